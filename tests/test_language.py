"""The typed language: spelling, statuses, questions, dice and shared verbs."""

import pytest

from civtui.core.report import Basis
from civtui.core.words import LINE_LIMIT
from civtui.rules import BLURBS
from tests.player import Player


@pytest.fixture
def player():
    return Player("use refugees", 'town "Old Mill" 4', 'load 2 "Old Mill"')


@pytest.mark.parametrize(
    "line",
    ["NEAR 2 2 4", "  near   2 2  4 ", "near t2 2, 4", "Refugees near 2 2 4", "near\t2\xa02 4\r"],
)
def test_case_spaces_commas_and_initials_never_matter(player, line):
    assert player.ok(line)["refugees.dead"] == 14


@pytest.mark.parametrize("name", ['"old mill"', "“OLD  MILL”"])
def test_a_name_is_found_however_it_is_typed_and_shown_as_first_typed(player, name):
    player.ok(f"load 1 {name}")
    assert "Old Mill" in player.result.report.orders[0]


def test_accents_match_whether_composed_or_not():
    player = Player("use refugees", "town Cafe\u0301 3", "load 1 CAFÉ")
    assert player["refugees.towns"] == {"café": 0}


def test_free_text_is_kept_as_typed(player):
    assert player.ok('note Moved 6"!').result.report.orders == ('Moved 6"!',)
    assert not player.result.entry.ruling


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("lod 1 a", "as “load 1 a”, that will not do"),
        ("near 9", "no truck 9"),
        ("near 2 7", "not on a d6"),
        ("spill 2 3 3", "nothing here needs “3”"),
        ('load 1 "Old Mil"', "did you mean old mill"),
        ('load 1 "Old', "never closed"),
        ("use refugee", "did you mean refugees"),
        ("roll 101d6", "1 to 100 dice"),
        ("note \x07", "control character"),
        ("note " + "x" * LINE_LIMIT, "2,000 characters"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(player, line, advice):
    before = player.view
    assert player(line) == "refused"
    assert advice in player.said
    assert player.view == before


def test_a_ruling_goes_through_and_is_marked(player):
    assert player('load 1 "Old Mill" 10') == "ok"
    assert player("crew 1 2 1") == "against"
    assert "crew 1 2 1 !" in player.said
    assert (
        "overruled" in player.ok("crew 1 2 1!").said and Basis.RULING in player.result.report.basis
    )


def test_some_dice_typed_asks_for_the_rest(player):
    assert player("near 2 1") == "asks"
    assert player("load 1 a") == "refused"
    assert player("help") == "ok"
    assert player.ok("4").result.entry.text == "near 2 1 4"


def test_r_lets_the_app_roll_the_rest(player):
    player.ok("dice mine")
    assert (player("near 2"), player("1"), player("r")) == ("asks", "asks", "ok")
    assert player.result.entry.dice == "your dice and the app's"


@pytest.mark.parametrize("word", ["cancel", "undo", "U"])
def test_a_question_can_be_dropped_with_no_entry(player, word):
    before = player.view
    assert (player("near 2 1"), player(word)) == ("asks", "ok")
    assert (player.view, len(player.session.log), player.session.pending) == (before, 3, None)


def test_the_same_line_after_an_undo_rolls_the_same_dice(player):
    first = player.ok("roll 20d6").said
    assert player.ok("undo", "odds near 2", "help", "roll 20d6").said == first
    assert player.ok("roll 20d6").said != first


def test_a_new_entry_clears_redo(player):
    assert player.ok("undo", "note instead")("redo") == "refused"


def test_undo_says_what_to_put_back():
    player = Player("use dispatch", "fire 3 at c3", "undo")
    assert "fire 1 comes off the table" in player.said


def test_after_the_end_play_is_against_but_corrections_update_the_verdict():
    player = Player("use refugees", "town-count 1", "end")
    assert player("town a 4") == "against"
    assert player.ok("set saved 20").session.game.verdicts["refugees"].headline.endswith("20 VP")


def test_a_shared_verb_goes_to_the_one_named_or_in_focus_or_is_refused():
    player = Player("use innocents", "use evacuation", "kill", "innocents kill 2", "kill")
    assert (player["evacuation.killed"], player["innocents.killed"]) == (1, 3)
    assert player.ok("use refugees")("kill") == "refused"
    assert "innocents and evacuation" in player.said


@pytest.mark.parametrize("focus", BLURBS)
def test_set_reaches_its_own_rule_set_whichever_is_in_focus(focus):
    player = Player(*(f"use {name}" for name in BLURBS), "firefighter Ann")
    for line in ("set turn 3", "set saved 2", "set ann rep 2", "set dead local 1"):
        player.ok(f"use {focus}", line)
    paths = ("turn", "refugees.saved", "dispatch.figures.ann.rep", "civpop.dead")
    assert [player[path] for path in paths] == [3, 2, 2, 1]


def test_one_rule_set_ending_leaves_the_others_playable():
    player = Player("use civpop", "use dispatch", "civpop end", "fire 2", "next")
    assert (player("flip"), player["turn"], player.session.game.over) == ("against", 2, False)


def test_a_fault_in_the_app_leaves_the_game_as_it_was(player, monkeypatch):
    before = player.view
    with monkeypatch.context() as patch:
        patch.setattr("civtui.rules.refugees.enemy_fire._marked", lambda *_: 1 / 0)
        result = player.session.play("spill 2 4")
    assert (result.status, player.view) == ("refused", before)
    assert "ZeroDivisionError" in result.report.orders[0]
    assert player.ok("spill 2 4")["refugees.dead"] == 14


@pytest.mark.parametrize("topic", ["", "tables", "readings", "set", "rule", "near", *BLURBS])
def test_help_has_something_on_each_topic_and_makes_no_entry(player, topic):
    grids = list(player.ok(f"help {topic}").result.page.grids)
    assert all(grid.rows for grid in grids) and grids
    assert len(player.session.log) == 3


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("town Old Farm", 'goes in "quotes"'),
        ("buy Guns 12.5", "whole number"),
        ("move 1 4 6", "did you mean move 3 1 4 6"),
        ("move 31", "type: move"),
    ],
)
def test_a_common_slip_is_told_how_to_put_it_right(line, advice):
    player = Player("use refugees", "use innocents", "use evacuation")
    assert (player(line), advice in player.said) == ("refused", True), player.said


def test_a_kind_of_stand_can_be_spelled_out():
    player = Player(
        "use evacuation", "escort 5", "kill 2 escorted", "cap h infantry", "evac unescorted"
    )
    assert (player["evacuation.escorted"], player["evacuation.harvested.infantry"]) == (3, 1)


def test_a_question_comes_with_the_results_so_far_of_its_own_rule_set_only():
    player = Player("use innocents", "use evacuation", "dice mine")
    assert (player("move"), player("1 6")) == ("asks", "asks")
    assert "toward the human baseline. and the next? 28 left" in player.said
    assert (player("cancel"), player("end")) == ("ok", "asks")
    assert "alpha" not in player.said and "higher total" not in player.said
    assert "(our reading)" in player.ok("0").said


@pytest.mark.parametrize(
    ("setup", "replies", "entry"),
    [
        ("use innocents", "panic 3 15; erase; 4 5; erase; 6 7", "panic 3 4 6 7"),
        (
            "use dispatch; fire 1 at c3; fire 1 at f6",
            "next 6; 6; 5; erase; erase; 5; 6 6",
            "next 6 5 6 6",
        ),
        ("use refugees; dice mine", "spill 1;spill 2; 3; erase; 4; 5", "spill 1 4; spill 2 5"),
        ("use civpop; dice mine", "flip; 7c; erase; 8d; 4", "flip 8d 4"),
    ],
)
def test_an_answer_can_be_rubbed_out_until_the_line_is_played(setup, replies, entry):
    player = Player(*setup.split("; "))
    *earlier, last = replies.split("; ")
    assert {player(line) for line in earlier} == {"asks"}
    assert player.ok(last).result.entry.text == entry


@pytest.mark.parametrize("line", ["callout", "next", "end", "usher"])
def test_a_finished_game_is_never_offered_to_be_overruled(line):
    player = Player("use dispatch", "callout code 1", "next", "end")
    assert (player(line), player.result.choices[0].line) == ("against", "next-game")
    assert "!" not in player.said + "".join(each.line for each in player.result.choices)
