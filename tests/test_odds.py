"""Odds against closed forms, and against the app's own dice."""

from collections import Counter
from fractions import Fraction
from math import comb, sqrt

import pytest

from civtui.core.checkpoints import carry_on
from tests.player import Player, field

LOADED = ("use refugees", "town a 6", "load 1 a")


def binomial(size, chance):
    return {k: comb(size, k) * chance**k * (1 - chance) ** (size - k) for k in range(size + 1)}


def test_a_near_miss_is_half_of_a_spill():
    spill = {20 - 4 * die + max(0, die - 2): Fraction(1, 12) for die in range(1, 7)}
    expected = {20: Fraction(1, 2)} | spill
    assert Player(*LOADED).odds("near 1", "refugees.trucks.1.refugees") == expected


def test_a_typed_die_is_held():
    assert Player(*LOADED).odds("near 1 6", "refugees.dead") == {0: 1}


def test_thirty_leadership_checks_are_binomial():
    player = Player("use innocents", "civilians 30")
    assert player.odds("panic 30", "innocents.panicked") == binomial(30, Fraction(11, 20))


def test_two_fires_are_independent():
    player = Player("use dispatch", "fire 1 at c3", "fire 3 at k9")
    one, other = Fraction(5, 6) * Fraction(2, 3), Fraction(1, 2) * Fraction(2, 3)
    expected = {2: (1 - one) * (1 - other), 3: one + other - 2 * one * other, 4: one * other}
    assert player.odds("next", "dispatch.burning") == expected


def test_past_two_thousand_outcomes_each_patch_is_taken_alone():
    player = Player("use dispatch", *(f"fire 2 at c{3 * row}" for row in range(1, 61)), "odds next")
    assert player.result.odds.outcomes is None
    assert player.result.odds.charts["Fire 60"]["grows"] == Fraction(1, 3)
    assert "fire 1 to 60, each" in player.said


def test_a_question_that_is_not_chance_is_asked_once_and_held():
    player = Player("use dispatch", "fire 4", "fire 1", "fire 1")
    assert (player("odds next"), player("y")) == ("asks", "ok")
    assert player.result.odds.charts["Fire 1"]["grows"] == Fraction(2, 3)
    assert len(player.session.log) == 4


@pytest.mark.parametrize(
    ("setup", "line", "path"),
    [
        (LOADED, "missile 1 4", "refugees.dead"),
        (("use dispatch", "fire 3"), "ext 1 r4 hose", "dispatch.fires.1.rep"),
        (("use dispatch", "fire 4", "medic M =3"), "burn M 1", "dispatch.figures.m.status"),
        (("use civpop", "deploy face"), "flip", "civpop.last.action"),
        (("use civpop",), "crossfire 4", "civpop.crossfire"),
        (("use innocents",), "panic 4", "innocents.panicked"),
    ],
)
def test_the_apps_dice_fall_as_the_odds_say(setup, line, path):
    games = 400
    odds = Player(*setup).odds(line, path)
    seen = Counter(field(Player(*setup, line, seed=seed).view, path) for seed in range(games))
    assert seen.keys() <= odds.keys()
    for outcome, chance in odds.items():
        assert abs(seen[outcome] - games * chance) <= 4 * sqrt(games * chance * (1 - chance)) + 1


@pytest.mark.parametrize(
    ("line", "headline"), [("clear 1", "50%"), ("near 9", ""), ("unload 1", ""), ("undo", "")]
)
def test_only_a_line_that_rolls_has_a_headline(line, headline):
    found = "".join(odds for _, odds in Player(*LOADED).session.preview(line, carry_on))
    assert headline in found and bool(found) == bool(headline)
