"""What holds of every rule set, over random play."""

import json
import tempfile
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.board import board
from civtui.board.panels import Scene, panels
from civtui.export.markdown import game_post
from civtui.export.record import sheets
from civtui.export.story import story
from civtui.export.text import as_text
from civtui.language.hints import Hinter
from civtui.play.open_game import ENGINE
from civtui.play.session import LANGUAGE, Session
from civtui.rules import BLURBS
from civtui.storage.library import Library
from civtui.ui.board import VIEWS
from civtui.web.live import drawn
from civtui.web.rendering import render
from tests.player import Player, begun, reopened, script_of
from tests.random_play import play_randomly, random_mend, settled
from tests.volume import examples

MIXES = [*((name,) for name in BLURBS), tuple(BLURBS)]
each_mix = pytest.mark.parametrize("rulesets", MIXES, ids="+".join)
randoms = st.integers(0, 10**6).map(Random)
few = examples(12)


def playing(rulesets):
    return Player(session=Session.in_memory(*rulesets, seed=1))


# Making a random game is most of the work, so each is held to several things.
@each_mix
@few
@given(randoms)
def test_whatever_is_played_or_mended_can_be_taken_back(rulesets, random):
    player = playing(rulesets)
    undo_and_redo_retrace_every_view(random, player)
    player.ok("note last")
    amending_an_entry_to_itself_changes_nothing(random, player)
    for _ in range(4):
        undoing_any_mend_restores_the_game(random, player)


def undo_and_redo_retrace_every_view(random, player):
    views = [player.view]
    views += (player.view for _ in play_randomly(random, player, 80) if player.result.entry)
    player.ok("cancel")
    assert [player.ok("undo").view for _ in views[1:]] == views[-2::-1]
    assert player("undo") == "refused"
    assert [player.ok("redo").view for _ in views[1:]] == views[1:]


def amending_an_entry_to_itself_changes_nothing(random, player):
    view, log = player.view, list(player.session.log)
    entry = random.choice(log)
    line = "; ".join(f"{each.line} !" if each.ruling else each.line for each in entry.commands)
    assert player(f"amend {entry.number} {line}") == "asks", player.said
    assert "nothing on the sheets differs" in player.said
    assert (player.ok("y").view, list(player.session.log)) == (view, log)


def undoing_any_mend_restores_the_game(random, player):
    before = player.session.game, list(player.session.log)
    if random_mend(random, player):
        mended = player.session.game
        assert (player.ok("undo").session.game, list(player.session.log)) == before
        assert player.ok("redo").session.game == mended


@each_mix
@few
@given(randoms, st.integers(60, 130), st.integers(10, 45))
def test_any_game_can_be_drawn_written_out_and_reopened(rulesets, random, width, height):
    with tempfile.TemporaryDirectory() as folder:
        player = begun(Library(Path(folder)), "Game", "note first", rulesets=rulesets)
        for _ in range(4):
            random_mend(random, settled(random, player, 25))
            player(random.choice(("undo", "note on")))
            every_board_can_be_drawn(player.session, width, height)
        every_page_can_be_written(player)
        an_exported_script_replays_to_the_same_view(player)
        list(play_randomly(random, player, 5))
        the_reopened_save_is_the_live_game(player)


def every_board_can_be_drawn(session, width, height):
    for name, sheet in session.game.sheets.items():
        shown = board(name, sheet, Scene(1, session.game.verdicts.get(name), log=session.log))
        assert "<section" in drawn(shown, True).parts["lists"]
        for panel in (each for each in panels(shown) if each.kind not in VIEWS):
            assert import_module(f"civtui.drawings.{panel.kind}").draw(panel, width, height)


def every_page_can_be_written(player):
    assert list(as_text(sheets(player.session.game)))
    told = story(ENGINE, player.session.save)
    assert told.byline in render("report.html", story=told, credits=()) and game_post(told, ())
    assert list(as_text(player.ok("brief").result.page.grids))


def an_exported_script_replays_to_the_same_view(player):
    replay = Player(seed=2)
    for line in script_of(player):
        assert line.startswith("#") or replay(line) in ("ok", "asks"), f"{line}: {replay.said}"
    assert replay.view == player.view


def the_reopened_save_is_the_live_game(player):
    live, again = player.session, reopened(player).session
    assert (again.game, again.pending) == (live.game, live.pending)
    assert json.dumps(again.view) == json.dumps(live.view)
    assert list(again.log) == list(live.log)
    again.save.close()


KNOWN = sorted({word for name in LANGUAGE.vocabulary(MIXES[-1]) for word in name.split()})
_ODD = '1 2 -1 0 99999 ! = =1 =x " “ , : ; r y n qd #1 ² ١ a1 a1:zz999 on 0d0 fire'
ODD = (*BLURBS, *_ODD.split())
words = st.sampled_from(KNOWN) | st.sampled_from(ODD) | st.text(max_size=6)


@examples(400)
@given(st.lists(st.lists(words, max_size=6).map(" ".join) | st.text(), max_size=6))
def test_no_typed_line_raises_or_goes_unanswered(lines):
    player = playing(BLURBS).ok("fire 3", "firefighter Ann", "deploy local", "town a 4")
    for line in lines:
        hinter = Hinter(LANGUAGE, player.session.game.sheets, subject=ENGINE.rulesets)
        assert line.startswith(hinter.hint(line).stem)
        if not line.casefold().count("export"):
            player(line)
            assert player.said or player.result.page or player.result.request
