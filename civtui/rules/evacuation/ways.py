"""The movement table: which way an unescorted stand goes."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from civtui.core.words import capitalised

Move = Literal["martians", "away", "cover", "home"]


class Way(NamedTuple):
    dice: tuple[int, ...]
    where: str
    briefly: str
    or_else: str = ""

    @property
    def roll(self) -> str:
        low, high = self.dice[0], self.dice[-1]
        return str(low) if low == high else f"{low}-{high}"

    @property
    def in_full(self) -> str:
        return f"{self.where}, or {self.or_else}" if self.or_else else self.where

    @property
    def title(self) -> str:
        return capitalised(self.in_full)


WAYS: Mapping[Move, Way] = {
    "martians": Way((1,), "toward the Martian baseline", "Martian edge"),
    "away": Way((2,), "away from the closest Martian in sight", "flees Martian"),
    "cover": Way((3, 4, 5), "to the nearest cover", "cover", or_else="stays in it"),
    "home": Way((6,), "toward the human baseline", "human edge"),
}


def move_on(die: int) -> Move:
    return next(move for move, way in WAYS.items() if die in way.dice)
