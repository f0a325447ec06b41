"""Nothing depends on how anything is put."""

from random import Random

import pytest
from attrs import evolve

from civtui.core.table import Table
from civtui.play.session import Session
from civtui.rules import BLURBS
from tests.player import Player
from tests.random_play import random_mend, settled


def reword(monkeypatch):
    """Every prompt and every line of every report."""
    tell, reply, dice = Table._tell, Table._reply, Table.dice
    monkeypatch.setattr(
        Table, "_tell", lambda self, line: tell(self, evolve(line, text="Hm (article).", advice=""))
    )
    monkeypatch.setattr(Table, "_reply", lambda self, id, _, *more: reply(self, id, "Eh?", *more))
    monkeypatch.setattr(Table, "dice", lambda self, id, _, *a, **k: dice(self, id, "Eh?", *a, **k))


def story(player):
    return player.view, [
        (entry.text, bool(entry.struck), entry.report.basis) for entry in player.session.log
    ]


def played(ruleset):
    random, player = Random(3), Player(session=Session.demo(ruleset))
    for _ in range(3):
        random_mend(random, settled(random, player, 25))
    return player


@pytest.mark.parametrize("ruleset", BLURBS)
def test_rewording_changes_no_die_or_mend(ruleset, monkeypatch):
    before = story(played(ruleset))
    reword(monkeypatch)
    assert story(played(ruleset)) == before


@pytest.mark.parametrize("ruleset", BLURBS)
def test_a_game_played_in_the_old_words_mends_the_same_in_the_new(ruleset, monkeypatch):
    player = played(ruleset)
    view = player.view
    reword(monkeypatch)
    assert (player("insert 1 note forgotten"), player("y"), player.view) == ("asks", "ok", view)


def test_a_players_words_change_no_basis():
    plain, sly = (
        Player("use innocents", f"vp alpha 5 {why}", "end")
        for why in ("x", "(parent game, second-hand)")
    )
    assert plain.result.report.basis == sly.result.report.basis
