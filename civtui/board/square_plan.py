"""A floor plan on a grid of squares. It is only geometry, and knows no rule."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from civtui.core.grid import Grid, Tone
from civtui.core.thing import Thing

SUMMARY_LIMIT = 40  # squares

Point = tuple[int, int]  # a column and a row of the plan, each from 0
Ground = Literal["floor", "smoke", "safe", "bare"]
Edge = Literal["wall", "scorched", "breach", "shut", "open", "outline"]


class Zone(NamedTuple):
    """A named rectangle of squares."""

    name: str
    x: int
    y: int
    width: int
    depth: int
    ground: Ground = "floor"
    remark: str = ""  # follows the name, where there is room
    danger: bool = False
    thing: Thing | None = None

    @property
    def points(self) -> Iterator[Point]:
        for y in range(self.y, self.y + self.depth):
            for x in range(self.x, self.x + self.width):
                yield x, y


class Flame(NamedTuple):
    heat: int  # from 1 to 6
    tag: str  # shown under that, where there is room


class Token(NamedTuple):
    name: str
    ours: bool  # one of the players' own, not somebody to be helped
    mark: str = ""  # one character for its state
    state: str = ""  # and the same in words
    tone: Tone = "plain"
    gauge: str = ""  # a few characters, on what it is to do or how long it can last


class SquarePlan(NamedTuple):
    title: str
    columns: tuple[str, ...]  # their labels
    rows: tuple[str, ...]
    zones: tuple[Zone, ...]  # each lies over those before it
    north: Mapping[Point, Edge]  # what runs along that side of a square, or of one just beyond
    west: Mapping[Point, Edge]
    flames: Mapping[Point, Flame]
    tokens: Mapping[Point, tuple[Token, ...]]
    things: Mapping[Point, Thing]
    inches: int  # along a square's side, on the table
    note: str = ""
    weight: int = 1

    @property
    def kind(self) -> str:
        return "square_plan"

    @property
    def marks(self) -> dict[str, str]:
        """What each mark on a token stands for."""
        states: dict[str, dict[str, None]] = {}
        for tokens in self.tokens.values():
            for token in tokens:
                if token.mark:
                    states.setdefault(token.mark, {})[token.state] = None
        return {mark: " or ".join(each) for mark, each in states.items()}

    @property
    def summary(self) -> str:
        """For those who cannot see the picture."""
        contents = [
            f"{self.columns[x]}{self.rows[y]} {self._in_words((x, y))}".strip()
            for x, y in sorted({*self.flames, *self.tokens})[:SUMMARY_LIMIT]
        ]
        return "; ".join([self.title, *contents])

    def name_run(self, zone: Zone) -> tuple[int, int]:
        """The first column and the length of its longest stretch of unbroken north wall."""
        columns = range(zone.x, zone.x + zone.width) if zone.ground != "safe" else ()
        runs = [
            list(run)
            for whole, run in groupby(
                columns, lambda x: self.north.get((x, zone.y)) in ("wall", "outline")
            )
            if whole
        ]
        longest = max(runs, key=len, default=[])
        return (longest[0], len(longest)) if longest else (zone.x, 0)

    def grids(self) -> Iterator[Grid]:
        yield from ()  # in text it is its picture, which `civtui.drawings` has

    def _in_words(self, point: Point) -> str:
        flame = [f"rep {self.flames[point].heat} fire"] if point in self.flames else []
        return " ".join([*flame, *(token.name for token in self.tokens.get(point, ()))])
