from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.rules.civpop.grouping import best_groups
from tests.rules.test_civpop import civpop
from tests.volume import examples


@cache
def most_groups(hand):
    """By trying every group."""
    sizes = range(2, len(hand) + 1)
    groups = (places for size in sizes for places in combinations(range(len(hand)), size))
    return max(
        (
            1 + most_groups(tuple(die for place, die in enumerate(hand) if place not in group))
            for group in groups
            if sum(hand[place] for place in group) >= 13
        ),
        default=0,
    )


@pytest.mark.parametrize(
    ("dice", "successes"),
    [("12", 0), ("6 6", 0), ("6 7", 1), ("12 12 12", 1), ("12 7 6 1", 2), ("=pass", 1)],
)
def test_each_separate_thirteen_is_a_success_and_one_allows_the_shot(dice, successes):
    player = civpop(f"crossfire {len(dice.split())} {dice}")
    assert player["civpop.crossfire"] == successes
    assert ("bonus action" in player.said) == bool(successes)
    assert ("second-hand" in player.said) == (dice != "=pass")


@pytest.mark.parametrize(
    ("dice", "shoots"), [("6 7 1 1", False), ("6 7 6 7", True), ("=pass", True), ("=fail", False)]
)
def test_the_shot_can_need_a_second_success(dice, shoots):
    assert ("bonus action" in civpop(f"rule crossfire-needs 2; crossfire 4 {dice}").said) == shoots


def test_a_reroll_stands_even_if_worse():
    assert civpop("crossfire 2 nonlethal 12 12; odds reroll; reroll 1 1")["civpop.crossfire"] == 0


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_the_odds_of_a_crossfire_test_and_its_reroll(size):
    rolls = Counter(most_groups(tuple(sorted(r))) for r in product(range(1, 13), repeat=size))
    exact = {successes: Fraction(ways, 12**size) for successes, ways in rolls.items()}
    player = civpop(f"crossfire {size} nonlethal =fail")
    assert player.odds(f"crossfire {size}", "civpop.crossfire") == exact
    assert player.odds("reroll", "civpop.crossfire") == exact


def test_the_best_grouping_of_every_hand_of_five():
    for hand in combinations_with_replacement(range(1, 13), 5):
        assert len(best_groups(hand)) == most_groups(hand), hand


@examples(150)
@given(st.lists(st.integers(1, 12), min_size=6, max_size=9))
def test_the_best_grouping_of_larger_hands(hand):
    groups = best_groups(hand)
    assert len(groups) == most_groups(tuple(sorted(hand)))
    assert all(sum(group) >= 13 for group in groups)
    assert Counter(die for group in groups for die in group) <= Counter(hand)
