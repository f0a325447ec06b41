"""Loose rolls, as wargamers write them."""

from fractions import Fraction

import pytest

from civtui.core.errors import Refused
from civtui.play.session import LANGUAGE
from tests.player import Player


def total(player):
    return int(player.result.report.highlight.figure)


def chart(line):
    return Player(f"odds {line}").result.odds.charts[""]


@pytest.mark.parametrize(
    ("roll", "expected"),
    [
        ("d66 3 4", 34),
        ("D66 61", 61),
        ("d666 1 2 3", 123),
        ("2d6+1 3 4", 8),
        ("2d6 + 1 3 4", 8),
        ("2d6−3 1 1", -1),
        ("d6+d4 6 4", 10),
        ("d6-d6 1 6", -5),
        ("d% 07", 7),
        ("d% 00", 100),
        ("d10 0", 10),
        ("2d10 0 9", 19),
        ("2d6 3 4 morale", 7),
    ],
)
def test_the_players_dice_are_read_as_they_are_meant(roll, expected):
    assert total(Player(f"roll {roll}")) == expected


@pytest.mark.parametrize(
    "roll", ["d66 37", "d66 7", "d6+d4 4 6", "d20 0", "d6 4 +1", "2d6 x2", "d6 =3", "d1"]
)
def test_a_roll_that_would_be_misread_is_refused(roll):
    assert Player()(f"roll {roll}") == "refused"


def test_more_dice_are_not_taken_for_a_label():
    with pytest.raises(Refused, match="more of the roll"):
        LANGUAGE.parse("roll d6 d6", ())


def test_a_d66_is_two_d6s_read_as_tens_and_units():
    faces = {f"{tens}{units}" for tens in "123456" for units in "123456"}
    assert chart("roll d66") == dict.fromkeys(faces, Fraction(1, 36))
    assert {str(total(Player("roll d66", seed=seed))) for seed in range(300)} == faces


@pytest.mark.parametrize("replies", [("5", "2"), ("52",), ("5 2",)])
def test_a_d66_can_be_answered_whole_or_die_by_die(replies):
    player = Player("dice mine")
    statuses = [player(line) for line in ("roll d66", *replies)]
    assert (statuses[0], statuses[-1], total(player)) == ("asks", "ok", 52)


@pytest.mark.parametrize("label", ["morale", "for morale", '"morale 2"'])
def test_a_label_is_kept_and_can_be_searched_for(label):
    player = Player("roll d6", f"roll 2d6 3 4 {label}")
    assert player.said.startswith("morale")
    assert [entry.number for entry in player.ok("log morale").result.page.entries] == [2]


@pytest.mark.parametrize("roll", ["d6! 6", "d6 6 !", "d6!+0 6"])
def test_dice_do_not_explode_and_the_app_says_so(roll):
    player = Player(f"roll {roll}")
    assert (total(player), "do not explode" in player.said) == (6, True)


def test_the_odds_of_mixed_dice_and_a_modifier():
    assert chart("roll d6+d4-1")["1"] == Fraction(1, 24)
    assert chart("roll 2d6+1")["8"] == Fraction(1, 6)


@pytest.mark.parametrize("sides", [200, 201, 1000])
def test_the_odds_of_a_die_of_many_sides_come_in_bands(sides):
    rows = Player(f"odds roll 1d{sides}").result.report.working
    assert 10 < len(rows) <= 20
    assert (" 1 to " in rows[0], rows[-1].endswith(f" to {sides}")) == (True, True)


def test_odds_that_cannot_be_counted_say_so():
    assert "too many outcomes" in Player("odds roll 3d66").said


@pytest.mark.parametrize("label", ["plus one", "Less one", "plus d4"])
def test_a_modifier_in_words_is_no_label_unless_it_is_quoted(label):
    player = Player("use dispatch")
    assert (player(f"roll 2d6 {label}"), player(f'roll 2d6 "{label}"')) == ("refused", "ok")
