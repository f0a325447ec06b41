"""Exact chances, by running a rule once for each answer that could make a difference."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from math import comb
from typing import TypeVar

from civtui.core.answers import Answers, Question
from civtui.core.checkpoints import Checkpoint, carry_on
from civtui.core.errors import Refused
from civtui.core.table import Table

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

Branch = tuple[list[str], Fraction]

HANDS_LIMIT = 400_000  # different hands of one pool: ten d12s fit


class Explorer(Answers):
    """Answers chance with each of its branches in turn. The player's answers are held."""

    def __init__(self, start: Answers | None = None, checkpoint: Checkpoint = carry_on) -> None:
        start = start or Answers()
        super().__init__("", start.typed, start.recorded, rolling=start.rolling)
        self.is_reply = start.is_reply
        self._checkpoint = checkpoint
        self._forks: list[list[Branch]] = []  # at each, the branch being taken is the last
        self._depth = 0

    @property
    def app_rolls(self) -> bool:
        return True

    def chance(self, question: Question, so_far: list[str]) -> list[str]:
        if self._depth == len(self._forks):
            self._forks.append(branches(question, so_far, self._checkpoint)[::-1])
        self._depth += 1
        return self._forks[self._depth - 1][-1][0]

    def paths(self, rule: Callable[[], T]) -> Iterator[tuple[T, Fraction]]:
        """What the rule returns down each path, with that path's chance."""
        self._forks = []
        while True:
            self._checkpoint()
            self._depth, self.given = 0, {}
            try:
                result = rule()
            finally:
                self._hold()
            chance = Fraction(1)
            for fork in self._forks:
                chance *= fork[-1][1]
            yield result, chance
            while self._forks and len(self._forks[-1]) == 1:
                self._forks.pop()
            if not self._forks:
                return
            self._forks[-1].pop()

    def _hold(self) -> None:
        self.recorded = {**self.recorded, **self.just_typed}


def chances(rule: Callable[[Table], H]) -> dict[H, Fraction]:
    """The chance of each thing that a rule can return."""
    explorer = Explorer()
    found: dict[H, Fraction] = {}
    for result, chance in explorer.paths(lambda: rule(Table(explorer))):
        found[result] = found.get(result, 0) + chance
    return found


def branches(question: Question, so_far: list[str], checkpoint: Checkpoint) -> list[Branch]:
    """One way to finish the answer for each that the question tells apart, with its chance."""
    size, alike = question.size - len(so_far), question.alike or str
    examples = {alike(face): face for face in question.options}
    kinds = list(Counter(examples[alike(face)] for face in question.options).items())
    every = len(question.options) ** size
    if question.worth is sum:
        hands = _totals(len(question.options), size, checkpoint)
    elif comb(size + len(kinds) - 1, size) > HANDS_LIMIT:
        raise Refused(f"{question.size} dice have too many hands to count exactly. Try fewer.")
    else:
        hands = _hands(kinds, size)
    merged: dict[Hashable, tuple[list[str], int]] = {}
    for index, (hand, ways) in enumerate(hands):
        if index % 16 == 0:
            checkpoint()
        worth = question.worth(tuple(map(int, so_far + hand))) if question.worth else index
        example, before = merged.get(worth, (hand, 0))
        merged[worth] = example, before + ways
    return [(hand, Fraction(ways, every)) for hand, ways in merged.values()]


def _hands(kinds: list[tuple[str, int]], size: int) -> Iterator[tuple[list[str], int]]:
    """Every hand, ignoring order, with the number of rolls that give it."""
    (face, faces), *others = kinds
    if not others or not size:
        yield [face] * size, faces**size
        return
    for these in range(size, -1, -1):
        ways = comb(size, these) * faces**these
        for rest, more in _hands(others, size - these):
            yield [face] * these + rest, ways * more


def _totals(sides: int, size: int, checkpoint: Checkpoint) -> Iterator[tuple[list[str], int]]:
    """One hand for each total. There are far fewer totals than hands."""
    if size * (sides - 1) >= 2_000:
        raise Refused("That roll has over 2,000 totals. Try fewer dice.")
    for over in range(size * (sides - 1) + 1):
        checkpoint()
        hand = [1 + max(0, min(sides - 1, over - i * (sides - 1))) for i in range(size)]
        yield (
            list(map(str, hand)),
            rolls_up_to(size + over, size, sides) - rolls_up_to(size + over - 1, size, sides),
        )


def rolls_up_to(total: int, size: int, sides: int = 6) -> int:
    """How many rolls of `size` dice total no more than `total`, by inclusion and exclusion."""
    return sum(
        (-1 if high % 2 else 1) * comb(size, high) * comb(total - high * sides, size)
        for high in range(min(size, (total - size) // sides) + 1)
    )
