import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.core.report import Highlight
from civtui.core.words import ordinal
from tests.player import Player
from tests.rules.test_evacuation import Evacuation
from tests.volume import examples


@pytest.mark.parametrize(
    ("die", "move", "where"),
    [
        (1, "martians", "toward the Martian baseline"),
        (2, "away", "away from the closest Martian in sight"),
        *((die, "cover", "to the nearest cover, or stays in it") for die in (3, 4, 5)),
        (6, "home", "toward the human baseline"),
    ],
)
def test_a_stand_is_told_where_to_go_and_how_far(die, move, where):
    player = Evacuation(f"move 1 {die}")
    assert player.has("moves") == [[move]]
    assert player.result.report.orders == (f'A stand moves 6" {where}.',)
    assert player.result.report.highlight == Highlight("29", "left to roll")


def test_a_few_stands_get_an_order_each():
    assert Evacuation("move 2 6 1").result.report.orders[1:] == (
        "1st: toward the human baseline",
        "2nd: toward the Martian baseline",
    )


def test_many_stands_are_grouped_by_the_way_that_they_go():
    assert Evacuation("move 6 6 5 1 3 6 4").result.report.orders[1:] == (
        "Toward the Martian baseline: 3rd.",
        "Toward the human baseline: 1st and 5th.",
        "Any other goes to the nearest cover, or stays in it.",
    )


def test_ordinals():
    places = (1, 2, 3, 4, 11, 12, 13, 21, 22, 111)
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 111th"


def test_a_bare_move_rolls_for_the_rest():
    player = Evacuation("move 3 1 4 6")
    assert "27 left" in player.said
    assert len(player.ok("move")["evacuation.moves"]) == 27
    assert player.has("to_roll") == [0] and not player.result.report.warnings


def test_rolling_for_them_all_again_takes_a_ruling_or_a_new_turn():
    player = Evacuation("move")
    assert player("move") == "against"
    assert len(player.ok("move !")["evacuation.moves"]) == 30
    assert player.ok("next").has("to_roll") == [30]


def test_a_count_beyond_those_left_only_warns():
    assert "1 stand had rolled already" in Evacuation("move 29; move 2").said


def test_with_their_own_dice_each_question_gives_the_last_move_and_the_number_left():
    player = Evacuation("dice mine; move 10 r")
    assert player("move") == "asks" and "20 left" in player.said
    assert player("1") == "asks"
    assert '6" toward the martian baseline. and the next? 19 left' in player.said


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("move 10; evac 1", 20),  # it left by moving
        ("escort 5; move 10; evac 2e", 15),
        ("kill 4", 26),
        ("move; cap g1 3; escort 2", 0),
        ("cap g1 3; next; move; down g1", 0),  # freed too late to move
        ("cap g1 3; next; down g1", 30),
    ],
)
def test_the_number_left_follows_what_happens_between_rolls(lines, left):
    assert Evacuation(lines).has("to_roll") == [left]


def test_ending_a_turn_part_way_through_the_moves_is_noticed():
    assert "undone in turn 1: roll for 28 stands" in Evacuation("move 2; next").said
    assert "undone" not in Evacuation("move; next").said


def test_the_odds_of_a_bare_move_are_for_the_rest():
    assert set(Evacuation("move 29").odds("move", "evacuation.moves")) == {
        ("martians",),
        ("away",),
        ("cover",),
        ("home",),
    }


@examples(25)
@given(st.integers(0, 10), st.lists(st.tuples(st.integers(1, 3), st.booleans()), max_size=6))
def test_however_it_is_stepped_through_each_stand_rolls_once(escorted, steps):
    player, dice = Evacuation(f"set escorted {escorted}"), 0
    for count, one_leaves in steps:
        dice += len(player.ok(f"move {count}")["evacuation.moves"])
        if one_leaves:
            player.ok("evac 1u")
    assert dice + len(player.ok("move")["evacuation.moves"]) == 30 - escorted


def test_rolling_a_stand_twice_costs_no_other_its_move():
    player = Player("use evacuation", "escort 2", "move", "move 1", "release 2", "move")
    assert len(player.session.game.sheets["evacuation"].moves) == 2
