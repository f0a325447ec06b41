"""The most successes in a hand of d12s: separate groups that each reach the difficulty.

This is bin covering. Taking the first group that works is not always best, so the search is exact,
and stays quick by trying only groups that no other group is sure to equal.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

DIFFICULTY = 13

Dice = tuple[int, ...]  # highest first


def best_groups(dice: Iterable[int]) -> tuple[Dice, ...]:
    return _best(tuple(sorted(dice, reverse=True)))


def without(hand: Iterable[int], taken: Iterable[int]) -> Dice:
    left = list(hand)
    for die in taken:
        left.remove(die)
    return tuple(left)


@lru_cache(maxsize=16_384)
def _best(hand: Dice) -> tuple[Dice, ...]:
    best: tuple[Dice, ...] = ()
    for group in _first_groups(hand) if _ceiling(hand) else ():
        rest = without(hand, group)
        if _ceiling(rest) >= len(best):
            best = max(best, (group, *_best(rest)), key=len)
    return best


def _ceiling(hand: Dice) -> int:
    """No hand does better: a group takes 13 pips, and at least two dice."""
    return min(sum(hand) // DIFFICULTY, len(hand) // 2)


def _first_groups(hand: Dice) -> tuple[Dice, ...]:
    """Some best grouping holds one of these."""
    faces = set(hand)
    for die in hand:
        if DIFFICULTY - die in faces:
            return ((die, DIFFICULTY - die),)  # it wastes nothing
    # The highest die can stand in for any other, so it is never the one left over.
    highest, others = hand[0], hand[1:]
    needed = DIFFICULTY - highest
    # More of one face than would do the job alone make no difference to the choice.
    useful = tuple(
        d for d in sorted(faces, reverse=True) for _ in range(min(others.count(d), needed // d + 1))
    )
    return tuple((highest, *filling) for filling in _thrifty(useful, needed))


@lru_cache(maxsize=4096)
def _thrifty(hand: Dice, needed: int) -> list[Dice]:
    """The ways to make up what is needed that no swap would better, the least wasteful first."""
    fillings = _fillings(hand, needed)
    return sorted((each for each in fillings if not _wasteful(each, hand, needed)), key=sum)


def _fillings(hand: Dice, needed: int) -> Iterator[Dice]:
    for die in sorted(set(hand), reverse=True):
        if die >= needed:
            yield (die,)
        else:
            for rest in _fillings(hand[hand.index(die) + 1 :], needed - die):
                yield (die, *rest)


def _wasteful(filling: Dice, hand: Dice, needed: int) -> bool:
    """Whether one unused die could stand in for a higher die, or for several that total as much."""
    spare = sum(filling) - needed
    several = {sum(dice) for n in range(2, len(filling) + 1) for dice in combinations(filling, n)}
    swappable = several | set(filling)
    return any(
        other <= total <= other + spare and (total in several or other < total)
        for other in set(without(hand, filling))
        for total in swappable
    )
