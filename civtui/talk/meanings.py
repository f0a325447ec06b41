"""What a line could mean, once it has been rehearsed, and whether one meaning is beyond doubt."""

from itertools import pairwise
from typing import NamedTuple

from civtui.core.command import Command
from civtui.core.errors import Against, Refused
from civtui.core.game import Game

MARGIN = 1.5  # by which the best reading must be cheaper than any that means something else


class Meaning(NamedTuple):
    commands: tuple[Command, ...]
    line: str  # their short form
    does: str  # in plain words
    game: Game  # afterwards
    cost: float = 0
    unsure: bool = False
    fault: Refused | Against | None = None
    by_chance: bool = False  # so `game` is only one way that it may turn out
    idle: bool = False  # it changes nothing that can be seen yet

    def then(self, later: "Meaning") -> "Meaning":
        if not self.commands:
            return later
        line, does = f"{self.line}; {later.line}", f"{self.does}; {later.does}"
        unsure, fault = self.unsure or later.unsure, self.fault or later.fault
        commands, cost = (*self.commands, *later.commands), self.cost + later.cost
        by_chance, idle = self.by_chance or later.by_chance, self.idle and later.idle
        return Meaning(commands, line, does, later.game, cost, unsure, fault, by_chance, idle)


def may_play(meaning: Meaning) -> bool:
    return not (meaning.unsure or isinstance(meaning.fault, Refused))


def surest(meanings: list[Meaning]) -> Meaning | None:
    """The best, if nothing else comes near it. One that the rules refuse may still be meant."""
    best = next((each for each in meanings if may_play(each)), None)
    if not best:
        return None
    for other in meanings:
        if isinstance(other.fault, Refused):
            if not other.unsure and other.cost + MARGIN <= best.cost:
                return None
        elif other.cost < best.cost + (0 if other.unsure else MARGIN) and not same(other, best):
            return None
    return best


def same(one: Meaning, other: Meaning) -> bool:
    if one.line == other.line:
        return True
    return one.game == other.game and not (one.idle or other.idle)


def says_it_twice(meaning: Meaning) -> bool:
    """As "that turn is over; next turn" does, which ends only one."""
    lines = {each.line for each in meaning.commands}
    if len(lines) == 1:
        return len(meaning.commands) > 1
    # Or it is said, and then said again with its dice.
    return any(a.line == b.line and b.typed and not a.typed for a, b in pairwise(meaning.commands))


def stands(exact: Meaning | Refused) -> bool:
    """Whether the exact form plays, asks or is against the rules, and so keeps its meaning."""
    if isinstance(exact, Refused) or isinstance(exact.fault, Refused):
        return False
    return not (exact.fault and any(map(_is_wordy, exact.commands)))


def _is_wordy(command: Command) -> bool:
    """Whether its answers hold words, which the rule objected too early to read."""
    return any(word.isalpha() and len(word) > 3 for word in command.typed)
