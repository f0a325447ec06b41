"""Table talk: what is played, what is only offered, and what is never guessed."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.core.attempt import Waiting
from civtui.core.checkpoints import carry_on
from civtui.core.errors import Against, Refused
from civtui.core.words import LINE_LIMIT
from civtui.language.spelling import spell
from civtui.play.session import LANGUAGE, Session
from civtui.play.talking import phrasebook
from civtui.rules import BLURBS, RULESETS
from civtui.storage.library import Library
from civtui.talk.numbers import Numbers
from civtui.talk.rehearsal import Rehearser
from civtui.talk.templates import Value, leaves
from tests.player import Player
from tests.random_play import random_line, settled
from tests.volume import examples
from tools.long_games import blaze
from tools.talk_score import after

TRUCKS = ("use refugees", "town 1412 6", "town 1513 6", "at 1 1412", "load 2 1513", "next")
CREW = (
    "use dispatch",
    "fire 3 at c3",
    "firefighter Bob =4",
    "firefighter Dee =4",
    "civilian Zoë 3",
)
BUILT_IN = {*Numbers([]).kinds, "name", "text", "word"}
CALL_OUT = ("use dispatch", "callout easy house code 12", "set Hal at j3", "carry Hal Dot")


@pytest.mark.parametrize(
    ("setup", "line", "short"),
    [
        (TRUCKS, "load 1", "load 1"),
        (TRUCKS, "/load truck one", "load 1"),
        (TRUCKS, "move 1 1413", "at 1 1413"),
        (TRUCKS, "t1 1315 t2 0909 t3 1010; next", "at 1 1315; at 2 0909; at 3 1010; next"),
        (TRUCKS, "the second truck goes to eleven oh nine", "at 2 1109"),
        (TRUCKS, "truck 1 loads 12 people; truck 2 unloads", "load 1 12; unload 2"),
        (TRUCKS, "t2 spill, I rolled a four", "spill 2 4"),
        (TRUCKS, "t2 adj double 1", "near 2 1 1"),
        (TRUCKS, "end turn", "next"),
        (TRUCKS, "end this turn", "next"),
        (TRUCKS, "end turn 2", "next"),
        (TRUCKS, "on to turn 3", "next"),
        (TRUCKS, "at 2 1412.", "at 2 1412"),
        (TRUCKS, "crater @2104", "crater 2104"),
        (TRUCKS, "at 2 ->1412", "at 2 1412"),
        (TRUCKS, "at 2 (1412)", "at 2 1412"),
        (TRUCKS, "town a: 4", "town a 4"),
        (TRUCKS, "at 2 →1412", "at 2 1412"),
        (TRUCKS, "at 2 1412;", "at 2 1412"),
        (TRUCKS, "town 0808: 4", "town 0808 4"),
        (TRUCKS, "spill 2; the die shows 4", "spill 2 4"),
        (TRUCKS, "next; note hit; rolled 4", "next; note hit; rolled 4"),
        (CREW, "the shop runs from d2 across to g5", "room shop d2:g5"),
        (TRUCKS, "use my dice", "dice mine"),
        (TRUCKS, "next; note a; b and c", "next; note a; b and c"),
        (TRUCKS, "NB: truck 1 destroyed; next", "note truck 1 destroyed; next"),
        (CREW, "ext c3 Bob 1266", "ext 1 Bob 1 2 6 6"),
        ((*CREW, "set Zoë status out"), "zoe is carried by dee", "carry Dee Zoë"),
        ((*CREW, "civilian Tom 3"), "rescue Zoë Tom", "rescue Zoë; rescue Tom"),
        (("use evacuation",), "the scout kills the cavalry", "lost cavalry"),
        (("use evacuation",), "five more unescorted make it to safety", "evac 5u"),
        (CALL_OUT, "Hal to safety", "at Hal safety"),
        (CALL_OUT, "Hal carries Dot to safety", "at Hal safety"),
        (("use civpop",), "no jokers", "rule jokers off"),
        (
            ("use civpop",),
            "deploy 6 locals, 2 faces, a vip",
            "deploy 6 local; deploy 2 face; deploy vip",
        ),
        (("use civpop",), "queen of diamonds", "flip qd"),
        (("use evacuation", "use innocents"), "2 civilians killed", "kill 2"),
        (("use evacuation", "use innocents"), "lost human 2", "lost human 2"),
    ],
)
def test_the_log_shows_the_short_form_as_one_entry(setup, line, short):
    player = Player(*setup, line)
    assert Player(*setup, short).view == player.view
    assert len(player.session.log) == len(setup) + 1
    assert (
        player.result.entry.commands[0].verb == Player(*setup, short).result.entry.commands[0].verb
    )


@pytest.mark.parametrize(
    ("setup", "line", "first"),
    [
        (TRUCKS, "unlaod 2", "unload 2"),
        (TRUCKS, "truck 2 unloads bananas", "unload 2"),
        (TRUCKS, "spill 2 3 3", "spill 2 3"),
        (TRUCKS, "truck 1 loads 12 people and truck 2 unloads", "load 1 12; unload 2"),
        (TRUCKS, "truck 2 unloads, then moves to 0909", "unload 2; at 2 0909"),
        (TRUCKS, "t1 to 1503, and truck 3 wobbles over to 1011", "at 1 1503; at 3 1011"),
        (TRUCKS, "end turn 7", "next"),
        (TRUCKS, "start turn 2", "next"),
        (TRUCKS, "n", "next"),
        (TRUCKS, "could you roll for truck 2 going into clear terrain?", "clear 2"),
        (TRUCKS, "load 1; unlaod 2; next", "load 1; unload 2; next"),
        (TRUCKS, "that turn is over; next turn", "next"),
        (TRUCKS, "amend 6 unlaod 2", "amend 6 unload 2"),
        (CREW, "approach Zoë 1 12", None),
        (CREW, "Firefighter: Fiona. Creation roll: 5, 2.", None),
        (CREW, "walts a rep 3 civilian", None),
        (
            ("use civpop", "deploy 2 locals", "deploy grunt"),
            "a grunt butchers a local",
            "dead local",
        ),
        (("use evacuation",), "I rolled 1 4 6", "move 3 1 4 6"),
        (("use evacuation",), "move 1 4 6", "move 3 1 4 6"),
        (("use civpop", "deploy 5 locals"), "locals die", "dead local"),
    ],
)
def test_a_doubtful_line_is_only_offered(setup, line, first):
    player = Player(*setup)
    before = player.view
    assert (player(line), player.view) == ("refused", before)
    choices = [choice.line for choice in player.result.choices]
    assert len(choices) <= 4
    if first:
        assert after(player.session, choices[0], "y") == after(player.session, first, "y")


@pytest.mark.parametrize(
    "line", ["truck 2 was not targeted", "is truck 2 detained", "detain truck 2?", "at 2 1412?"]
)
def test_a_denial_or_a_question_neither_plays_nor_offers_the_deed(line):
    player = Player(*TRUCKS)
    before = player.view
    player(line)
    assert (player.view, player.result.choices) == (before, ())


@pytest.mark.parametrize(
    "line", ["there", "Ed", "oops I think truck 9 is wrong", "they nearly shot t1"]
)
def test_nothing_is_suggested_by_spelling_alone(line):
    player = Player(*TRUCKS)
    assert player(line) == "refused"
    assert not {"theme", "end", "undo", "near 1"} & {
        choice.line for choice in player.result.choices
    }


@pytest.mark.parametrize("line", ["3", "4 15 12", "fire 1 is still rep 3 you know"])
def test_nothing_is_offered_for_numbers_alone_or_that_would_correct_nothing(line):
    player = Player(*CREW)
    player(line)
    assert player.result.choices == ()


@pytest.mark.parametrize(
    ("setup", "line"),
    [
        (TRUCKS, "truck 1 detains a soldier"),
        (TRUCKS, "1412 fires on the ogre"),
        (("use evacuation",), "g2 blew up the train"),
        (("use civpop", "deploy 3 locals", "support Omar 2"), "a local downs Omar"),
        (("use innocents",), "a civilian kills a legionnaire"),
    ],
)
def test_what_does_a_thing_is_not_offered_as_suffering_it(setup, line):
    player = Player(*setup)
    assert (player(line), player.result.choices) == ("refused", ())


def test_a_slip_for_mark_is_offered_so_that_it_plays():
    player = Player("use evacuation")
    assert player("makr a limps") == "refused"
    assert player(player.result.choices[-1].line) == "ok"


@pytest.mark.parametrize("line", ["players the dogs", "sides the cops"])
def test_names_that_an_earlier_release_took_stand_through_a_mend(line, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("civtui.core.words._IN_SENTENCES", ())
        player = Player("use civpop", "deploy 3 locals", line)
    assert (player(line), player("amend 2 deploy 4 locals")) == ("refused", "asks")
    assert [entry.struck for entry in player.ok("y").session.log if entry.struck] == []


def test_several_things_all_play_or_none_does_and_ask_in_turn():
    player = Player(*TRUCKS, "dice mine")
    before = player.view
    assert (player("load 1; unload 9"), player.view) == ("refused", before)
    assert (player("spill 1; spill 2"), player("a two"), player.view) == ("asks", "asks", before)
    assert player.ok("I rolled a 4").result.entry.text == "spill 1 2; spill 2 4"
    assert player.ok("undo").view == before


def test_again_repeats_the_last_action_past_next_and_notes():
    player = Player(*TRUCKS, "near 2 6", "next", "note rain")
    assert player.ok("again 1 1").result.entry.text == "near 2 1 1"
    assert player.ok("same again").result.entry.text.startswith("near 2 [")
    assert Player("use refugees")("again") == "refused"


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("where is 2", "1513"),
        ("truck 2", "1513"),
        ("Where's truck 2?", "1513"),
        ("status", "turn 2"),
        ("how do I fix a wrong roll", "undo"),
        ("score", "vp 0"),
        ("how do I pick people up?", "load truck"),
        ("what are the odds that truck 2 takes spillover", "17%"),
    ],
)
def test_looking_changes_nothing(line, text):
    player = Player(*TRUCKS, line)
    page = player.result.page
    assert text in player.said + str(page and list(page.grids)).lower()
    assert len(player.session.log) == len(TRUCKS)


@pytest.mark.parametrize(
    ("reply", "escorted"),
    [("none", 3), ("neither", 3), ("one was escorted", 2), ("two", 1), ("all of them", 1)],
)
def test_a_count_is_answered_in_words(reply, escorted):
    player = Player("use evacuation", "escort 3")
    assert (player("cap g1 2"), player("one was not escorted")) == ("asks", "refused")
    assert player.ok(reply)["evacuation.escorted"] == escorted


@pytest.mark.parametrize(
    ("setup", "line", "mended"),
    [
        (("use evacuation", "evac 5u"), "actually it was 4", "evac 4u"),
        (("use civpop", "7c 5"), "oops that was an 8", "flip 8c 5"),
        (("use civpop", "7c 5"), "oops that was the 7 of spades", "flip 7s 5"),
        (("use evacuation", "evac 5u"), "no wait, four not five", "evac 4u"),
        (("use evacuation", "cap g1 2u"), "actually it was only one", "cap g1 1u"),
        ((*TRUCKS, "truck 1 picks up 12 people"), "make that 10", "load 1 10"),
        (("use refugees", "detain 2"), "sorry that was truck 3 not truck 2", "detain 3"),
        (("use refugees", "near 2 4"), "oops the first die was a 5 not a 4", "near 2 5"),
        (("use refugees", "town 0705 6"), "sorry, I rolled a 3 not a 6", "town 0705 3"),
    ],
)
def test_a_slip_is_put_right_in_words(setup, line, mended):
    player = Player(*setup)
    assert (player(line), player.ok("y").session.log[-1].text) == ("asks", mended)


def test_a_card_that_was_meant_is_the_last_one_flipped():
    player = Player("use civpop", "deploy 3 locals", "7c", "dead local by Red")
    assert (player("meant 7s"), player("y")) == ("asks", "ok")
    assert [entry.text for entry in player.session.log[2:]] == ["flip 7s", "dead local by Red"]


def test_a_question_may_be_asked_while_one_is_open():
    player = Player(*TRUCKS, "dice mine")
    assert player("spill 2") == "asks"
    player("can a truck go through woods?")
    assert "swamp" in player.said
    assert player.ok("4").result.entry.text == "spill 2 4"


def test_a_bare_name_asks_after_its_figure():
    assert Player(*CREW, "Bob").said == Player(*CREW, "where Bob").said


def test_text_after_a_note_is_never_rearranged():
    assert Player(*TRUCKS, "next; note hit; rolled 4").said.endswith("hit; rolled 4")


def test_housekeeping_in_plain_words():
    player = Player(*CREW, "ext 1 Bob 1 2 6 6", "next")
    assert player("that was Dee not Bob") == "asks" and "ext 1 dee 1 2 6 6" in player.said
    assert player.ok("yes please").session.log[-2].text == "ext 1 Dee 1 2 6 6"
    assert (player("delete 7"), player("y"), bool(player.session.log[-1].struck)) == (
        "asks",
        "ok",
        True,
    )
    assert len(player.ok("oops", "undo 2").session.log) == len(CREW) + 1
    assert player.ok("game over").session.game.over


@pytest.mark.parametrize(
    ("line", "preview"),
    [
        ("load 1", "Truck 1 loads 20 refugees in 1412"),
        ("t2 spill 4", "on your 4"),
        ("truck 2 bananas", None),
    ],
)
def test_the_preview_says_what_enter_will_do(line, preview):
    said = next(Player(*TRUCKS).session.preview(line, carry_on), (None,))[0]
    assert said == preview or preview in said


def test_the_preview_never_gives_away_the_apps_dice():
    said = {
        next(Player(*TRUCKS, seed=seed).session.preview("spill 2", carry_on)) for seed in range(9)
    }
    assert len(said) == 1


@pytest.mark.parametrize("ruleset", [None, *BLURBS])
def test_a_phrasebook_names_only_kinds_that_exist(ruleset):
    book = phrasebook(ruleset)
    ways = [*book.phrasings, *book.replies, *(way for kind in book.kinds.values() for way in kind)]
    for way in ways:
        values = [leaf for leaf in leaves(way.template) if isinstance(leaf, Value)]
        assert {value.kind for value in values} <= {*book.kinds, *BUILT_IN}, way.pattern
        assert ":" not in "".join(re.findall(r"{.*?}", way.pattern)), "a line names only slots"
        assert way.needed <= {value.slot for value in values}, way.pattern


@examples(25)
@given(st.sampled_from(list(BLURBS)), st.integers(0, 10**6).map(Random))
def test_an_exact_line_that_plays_keeps_its_meaning(ruleset, random):
    session = settled(random, Player(session=Session.demo(ruleset)), 10).session
    for _ in range(20):
        line, game = random_line(random, session), session.game
        attempt = session.attempt(line)
        try:
            commands = LANGUAGE.commands(line, game.in_play, attempt.prefer)
            attempt.play(game, commands, len(session.log) + 1)
        except Waiting:
            pass
        except (Refused, Against):
            continue
        if LANGUAGE.verb(commands[0]).is_loose:
            line = spell(LANGUAGE.verb(commands[0]), commands[0].args)
            commands = LANGUAGE.commands(line, game.in_play, attempt.prefer)
        assert (
            session.understand(line, game, attempt.prefer, session.checkpoint).commands == commands
        )


@examples(30)
@given(st.sampled_from(list(BLURBS)), st.integers(0, 10**6).map(Random))
def test_no_jumble_raises_and_every_choice_plays_or_asks(tmp_path_factory, ruleset, random):
    library = Library(tmp_path_factory.mktemp("saves"))
    player = Player(session=Session(library.keep(Session.demo(ruleset).save), library))
    verbs = [verb.word for verb in RULESETS[ruleset].verbs]
    own = " ".join(entry.text for entry in player.session.log).split()
    pools = (
        sorted(phrasebook(ruleset).words),
        verbs,
        own,
        own,
        ["1", "2", "3", "and", ",", ";", "+", "->", "a"],
    )
    for _ in range(15):
        line = " ".join(random.choice(random.choice(pools)) for _ in range(random.randint(1, 6)))
        player(line)
        choices = player.result.choices if player.result.status == "refused" else ()
        player.ok("cancel")
        for choice in choices:
            entries = len(player.session.log)
            assert player(choice.line) in ("ok", "asks"), (line, choice)
            player.ok("cancel", *["undo"] * (len(player.session.log) - entries))


@pytest.mark.parametrize(
    "words", ["fire 1 and ", "ext 1 2, ", "1 ", "x", "a; ", "fire 2 rep 3; ", "hosing "]
)
def test_the_longest_line_takes_a_bounded_amount_of_work(words, monkeypatch):
    rehearsed = []
    real = Rehearser.rehearse
    monkeypatch.setattr(Rehearser, "rehearse", lambda *each: rehearsed.append(1) or real(*each))
    player = Player(session=blaze("Blaze", 60))
    assert player((words * LINE_LIMIT)[: LINE_LIMIT - 1]) == "refused" and len(rehearsed) < 1000
