"""What is due, the questions that follow an event, and what Enter does on an empty line."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.play.company import Seen
from civtui.play.controller import Controller
from civtui.play.result import Result
from civtui.play.session import Session
from civtui.play.snapshot import Snapshot
from civtui.play.starting import begin
from civtui.rules import BLURBS
from tests.player import PATIENT, Player, begun, reopened, script_of
from tests.random_play import settled
from tests.screen import showing
from tests.volume import examples

HAZARD = ("use dispatch", "fire 5 at c3", "firefighter Ann =3", "at Ann a1", "at Ann c2")


def lead_of(player):
    return Snapshot.of(player.session.save).seen_by(player.session, Result("ok")).lead


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr("civtui.ui.steering.READING_TIME", 0)


@pytest.mark.parametrize(
    ("lines", "answer", "entry"),
    [
        ("use innocents; kill", "3", "panic 3"),
        ("use innocents; kill", "Three.", "panic 3"),
        ("use innocents; kill", "11", "panic 11"),
        ("use innocents; buy Militia 100", "12", "strength Militia 12"),
        ('use innocents; buy "Old Guard" 100; lost "Old Guard"', "7", 'worth "Old Guard" 7'),
        ("use innocents; buy Militia 100; lost Militia", "0", "worth Militia 0"),
        ("use evacuation; escort 3; lost infantry", "2", "release 2"),
        ("use evacuation; escort 1; lost infantry", "y", "release"),
        ("use evacuation; cap g1 3i", "yes", "lost infantry"),
        ("use evacuation; unit Reds infantry; cap g1 2i", "reds", "hit Reds 2 by g1"),
        ("use civpop; deploy 3 locals; alert local; dead local", "y", "set alert local 1"),
        ("use civpop; sides A B; end", "b", "civpop set winner B"),
        ("use civpop; deploy local; support Zoë 2; 7d", "zoe", "trade Zoë"),
        ("use civpop; crossfire 2 nonlethal 1 1", "Y", "reroll"),
        ("use civpop; character Vega Blue 3", "0", "support Vega 0"),
        ("use civpop; sides A B; deploy 2 locals; dead local", "B", "set toll B dead local 1"),
        ("use evacuation; use innocents; kill; evacuation", "2", "innocents panic 2"),
    ],
)
def test_a_bare_answer_plays_the_follow_up(lines, answer, entry):
    player = Player(*lines.split("; "), answer)
    assert player.result.entry.commands[0].line == entry


@pytest.mark.parametrize("answer", ["0", "no", "none", "skip", "N"])
def test_declining_changes_nothing_and_closes_the_question(answer):
    player = Player("use innocents", "kill", answer)
    assert (len(player.session.log), player("3")) == (2, "refused")


@pytest.mark.parametrize("between", ["evac 2", "note x", "next", "undo"])
def test_another_step_passes_it_by(between):
    assert Player("use innocents", "kill", between)("3") == "refused"


def test_looking_something_up_leaves_it_open():
    player = Player("use innocents", "kill", "help", "odds panic 2", "2 ")
    assert player.result.entry.commands[0].line == "panic 2"


def test_it_comes_back_with_undo_and_after_a_restart(library):
    player = reopened(begun(library, "Game", "use innocents", "kill", "evac 2", "undo"))
    assert player.ok("3").result.entry.commands[0].line == "panic 3"


def test_an_answer_that_does_not_fit_is_refused_and_can_be_given_again():
    player = Player("use innocents", "kill")
    assert [player(answer) for answer in ("yes", "12", "2")] == ["refused", "refused", "ok"]


def test_a_verb_is_never_taken_for_a_name():
    player = Player("use civpop", "deploy local", "support Flip 2", "7d", "flip")
    assert player["civpop.support.flip"] == 2


def test_an_exported_script_has_the_lines_and_not_the_bare_answers():
    player = Player("use innocents", "dice mine", "kill")
    player("3")
    assert "panic 3 4 15 9" in script_of(player.ok("4 15 9"))


def test_an_answer_is_not_taken_for_somebody_elses_later_question(library):
    save = begun(library, "Game", "use innocents").session.save
    controller = Controller(library, save, lambda _: None)
    controller.patience = PATIENT
    controller.submit("kill", device="Ann")
    seen = Seen(controller.company.steps)
    controller.submit("buy Militia 100", device="Bob")
    controller.submit("3", device="Ann", seen=seen)
    assert controller.snapshot("Ann").result.status == "refused"


@pytest.mark.parametrize(
    ("lines", "due", "undone"),
    [
        (("use evacuation", "move 3"), "move 1", "roll for 27 stands"),
        (HAZARD, "tests", "ann's burn test"),
        (("use innocents", "sewer Baker", "next"), "surface Baker", "sewers for baker"),
        (("use innocents", "buy A 9", "lost A", "skip"), "worth A", "what a is worth"),
        (("use refugees", "town 0505 4", "at 1 0505", "next"), "load 1", "load truck 1"),
        (("use refugees", "town a 4", "load 2 a", "next", "camp 2", "next"), "unload 2", "unload"),
    ],
)
def test_what_is_due_is_named_if_the_turn_ends_without_it(lines, due, undone):
    player = Player(*lines)
    assert lead_of(player).due.line == due
    assert undone in player.ok("next").said.partition("left undone")[2]


@pytest.mark.parametrize(
    "lines",
    [
        ("use evacuation", "move"),
        ("use evacuation", "escort 2", "move", "release 2"),
        ("use innocents", "sewer Baker"),
        ("use innocents", "sewer Baker", "next", "surface Baker =fail"),
        ("use refugees", "town 0505 4", "at 1 0505"),
        ("use civpop",),
        ("use civpop", "deploy local", "discard 54"),
    ],
)
def test_nothing_is_due(lines):
    player = Player(*lines)
    assert lead_of(player).due is None
    assert "undone" not in player.ok("next").said


@examples(40)
@given(st.sampled_from(list(BLURBS)), st.integers(0, 10**6).map(Random))
def test_whatever_is_shown_as_next_can_be_played_and_ends_no_turn(ruleset, random):
    player = Player(session=Session.demo(ruleset))
    for _ in range(12):
        player = settled(random, player, 1)
        lead, game = lead_of(player), player.session.game
        options = [lead.due, *(lead.follow_up.options[:1] if lead.follow_up else ())]
        if (option := random.choice(options)) and not game.verdicts:
            assert player(option.line) in ("ok", "asks"), (option.line, player.said)
            assert (player.session.game.turn, player.session.game.verdicts) == (game.turn, {})


@pytest.mark.parametrize(
    ("lines", "replies", "told"),
    [
        ("use innocents; panic 3", ["15"], "on the 15, that one panics"),
        ("use innocents; spot 3", ["15", "2"], "on the 2, that one activates"),
        ("use evacuation; move", ["6"], "toward the human baseline"),
        ("use civpop; deploy 2 crowds; alert 2 crowds", ["3"], "1 vip"),
        ("use refugees; town a 4; load 1 a; near 1", ["2"], "rolled 2, and 1-3 hits"),
        ("use refugees; missile 1 4", ["3"], "a d"),
        ("use dispatch; fire 2; next", ["6"], "no growth on a 6"),
        ("roll d66", ["5"], "the tens: 5"),
    ],
)
def test_each_die_of_several_says_what_the_last_one_did(lines, replies, told):
    *setup, line = lines.split("; ")
    player = Player(*setup, "dice mine")
    assert [player(each) for each in (line, *replies)] == ["asks"] * (len(replies) + 1)
    assert told in player.said


async def test_enter_plays_what_is_due_again_and_again(library, at_once):
    async with showing(
        library, begun(library, "G", "use civpop", "deploy 3 locals").session.save
    ) as screen:
        assert "Enter: flip a card" in screen.text
        await screen.press("enter", "enter")
        assert screen.session.view["civpop"]["cards_left"] == 52


async def test_a_question_stays_in_view_above_its_answers_when_the_story_is_cut(library):
    lines = "use dispatch", "callout warehouse code 5", "next", "next"
    async with showing(library, begun(library, "G", *lines).session.save, (60, 20)) as screen:
        await screen.enter("next")
        assert "PgDn: more" in screen.text and "What is Uma to do" in screen.text


async def test_a_stray_second_enter_does_nothing(library, monkeypatch):
    monkeypatch.setattr("civtui.ui.steering.READING_TIME", PATIENT)
    async with showing(library, begun(library, "G", "use evacuation").session.save) as screen:
        await screen.enter("kill 2")
        before = screen.text
        await screen.press("enter", "enter")
        assert screen.text == before


@pytest.mark.parametrize("lines", [("use evacuation", "move"), ("use civpop", "discard 54")])
async def test_enter_never_ends_a_turn_or_a_game(library, at_once, lines):
    async with showing(library, begun(library, "G", *lines).session.save) as screen:
        await screen.press("enter", "enter", "enter")
        assert len(screen.session.log) == len(lines)


async def test_enter_is_the_boards_while_a_thing_is_pointed_at(library, at_once):
    async with showing(library, begun(library, "G", "use evacuation").session.save) as screen:
        await screen.enter("kill")
        await screen.press("down")
        assert "Enter: roll" not in screen.text and not screen.app.result.buttons.option
        await screen.press("escape")
        assert "Enter: roll for a stand" in screen.text


async def test_ending_the_turn_offers_what_is_undone_first(library, at_once):
    async with showing(
        library, begun(library, "G", "use evacuation", "move 3").session.save
    ) as screen:
        await screen.enter("next")
        assert "Still to do: roll for 27 stands" in screen.text
        await screen.press("enter")
        assert (screen.session.game.turn, screen.session.view["evacuation"]["to_roll"]) == (1, 0)
        await screen.enter("next", "next")
        assert screen.session.game.turn == 2
        await screen.click("End the turn anyway")
        assert screen.session.game.turn == 3


async def test_a_pasted_script_is_not_held_back(library):
    async with showing(library, begun(library, "G", "use evacuation").session.save) as screen:
        screen.app.play("next", "next")
        await screen.settle()
        assert screen.session.game.turn == 3


async def test_a_death_and_its_panic_check_are_two_clicks(library):
    async with showing(
        library, begun(library, "G", "use innocents", "evac").session.save
    ) as screen:
        await screen.click("one dies")
        await screen.click("  3  ")
        assert [e.commands[0].line for e in screen.session.log[-2:]] == ["kill", "panic 3"]


@pytest.mark.parametrize(("line", "is_large"), [("evac 2", True), ("zone Ann roof; evac 2", False)])
async def test_large_digits_give_way_to_the_words(library, line, is_large):
    async with showing(library, begun(library, "G", "use innocents").session.save) as screen:
        await screen.enter(line)
        result = screen.text[screen.text.index("┏━ ") :]
        assert ("┗━╸" in result) == is_large


@pytest.mark.parametrize(
    ("typed", "picks", "line"),
    [
        ("Ohio", ("infantry", "as usual"), "unit Ohio infantry"),
        ("1st  Ohio", ("cavalry", "as usual"), 'unit "1st Ohio" cavalry'),
        ("Ohio infantry 2", (), "unit Ohio infantry 2"),
    ],
)
async def test_picking_goes_on_after_a_name_is_typed(library, typed, picks, line):
    async with showing(library, begun(library, "G", "use evacuation").session.save) as screen:
        await screen.click("named units")
        await screen.click("type it")
        await screen.press(*typed, "enter")
        for pick in picks:
            await screen.click(f" {pick} ")
        assert screen.session.log[-1].text == line


@pytest.mark.parametrize(
    ("set_up", "path", "value"),
    [
        ("use innocents; buy Guard 90; lost Guard 2", "innocents.units.guard.vp", 0),
        ("use evacuation; unit Reds infantry; hit Reds", "evacuation.units.reds.left", 3),
        ("use civpop; deploy 4 locals; flip; dead local", "civpop.standing.local", 4),
    ],
)
def test_a_next_game_offers_the_same_forces_once(library, set_up, path, value):
    last = begun(library, "G", *set_up.split("; "))
    player = Player(session=Session(begin("H", after=last.session.save), library))
    assert player.ok(lead_of(player).due.line)[path] == value
    assert (player("same forces"), len(player.session.log)) == ("refused", 1)
    assert "same" not in getattr(lead_of(player).due, "line", "")


def test_the_same_forces_leave_the_survivors_alone(library):
    last = begun(library, "G", "use innocents", "civilians 20", "buy Guard 90", "evac 5")
    player = Player(session=Session(begin("H", after=last.session.save, carry=True), library))
    assert (player.ok("same forces")["innocents.on_table"], player["innocents.spent"]) == (5, 90)


async def test_esc_waves_away_the_choices_of_a_refusal(library):
    save = begun(library, "G", "use refugees", "detain 1").session.save
    async with showing(library, save) as screen:
        await screen.enter("at 1 0101")
        assert "Overrule it" in screen.text
        await screen.press("escape", "escape")
        assert "end turn 1" in screen.text
