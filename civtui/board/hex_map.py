"""A map of flat-topped hexes, numbered by column then row, with even columns half a hex lower."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from civtui.board.panels import titled
from civtui.core.grid import Grid, Tone
from civtui.core.thing import Thing

LAST = 99  # column or row
LEAST, USUAL = (9, 4), (15, 22)  # columns and rows: of a picture, and of a printed map
MARGIN = 2  # hexes to move into, beyond the last that has anything in it
MOST_HEXES = 1_600  # drawn on a page: a map of 30 by 44 and its margins fit


class Counter(NamedTuple):
    """A piece, such as T1 with 20 aboard. Where room is short, only its number is shown."""

    letter: str
    number: str
    figure: str
    tone: Tone
    thing: Thing


class Hex(NamedTuple):
    column: int
    row: int
    thing: Thing
    mark: str = ""  # of up to two characters, or a larger number
    word: str = ""  # what the mark means, in up to seven
    tone: Tone = "plain"
    filled: bool = False
    hatched: bool = False
    counters: tuple[Counter, ...] = ()

    @property
    def number(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @property
    def target(self) -> Thing:
        """For a finger, which cannot tell one counter of a stack from another."""
        pieces = tuple(counter.thing for counter in self.counters)
        if pieces[1:]:
            return Thing("STACK", self.number, f"In {self.number}", (*pieces, self.thing))
        return pieces[0] if pieces else self.thing


class Ground(NamedTuple):
    """The columns and rows to draw, each with where it goes, counted in hexes from the first."""

    across: tuple[tuple[int, int], ...]
    down: tuple[tuple[int, int], ...]

    @property
    def hexes(self) -> list[Hex]:
        """Empty, and none at all if there would be too many."""
        places = list(product(dict(self.across), dict(self.down)))
        return [empty_hex(*place) for place in places] if len(places) <= MOST_HEXES else []


class HexMap(NamedTuple):
    title: str
    hexes: tuple[Hex, ...]  # those with something in them: at least one
    key: tuple[Hex, ...] = ()  # an example of each mark, whose word explains it
    note: str = ""
    weight: int = 1

    @property
    def kind(self) -> str:
        return "hex_map"

    def columns(self, least: int = 0) -> range:
        """From the first with something in it to the last, widened to at least so many."""
        return _span([hex.column for hex in self.hexes], least)

    def rows(self, least: int = 0) -> range:
        return _span([hex.row for hex in self.hexes], least)

    def ground(self, whole: bool = False) -> Ground:
        """A whole map starts at its corner, so it stays put. A vast one loses empty stretches."""
        columns, rows = self.columns(LEAST[0]), self.rows(LEAST[1])
        if whole:
            columns, rows = (
                _from_the_edge(self.columns(), USUAL[0]),
                _from_the_edge(self.rows(), USUAL[1]),
            )
        is_vast = len(columns) * len(rows) > MOST_HEXES
        across = _places(columns, {hex.column for hex in self.hexes} if is_vast else set(columns))
        down = _places(rows, {hex.row for hex in self.hexes} if is_vast else set(rows))
        return Ground(tuple(across.items()), tuple(down.items()))

    def grids(self) -> Iterator[Grid]:
        places: dict[str, list[str]] = {}
        for hex in sorted(self.hexes):
            if hex.word:
                places.setdefault(hex.word.capitalize(), []).append(hex.number)
            for counter in hex.counters:
                places[counter.thing.title] = [hex.number]
        yield Grid(titled(self), tuple((what, " ".join(places[what])) for what in sorted(places)))


@cache
def empty_hex(column: int, row: int) -> Hex:
    number = f"{column:02}{row:02}"
    return Hex(column, row, Thing("HEX", number, f"Hex {number}"))


def _places(span: range, used: set[int]) -> dict[int, int]:
    """Those that are used and those beside them, with a gap for any that are left out."""
    places: dict[int, int] = {}
    place = 0
    for line in span:
        if not used.isdisjoint((line - 1, line, line + 1)):
            place += 1 if places and line - 1 not in places else 0
            places[line], place = place, place + 1
    return places


def _from_the_edge(used: range, least: int) -> range:
    last = used[-1] + MARGIN if used[-1] > least else least
    return range(min(1, used[0]), min(LAST, last) + 1)


def _span(used: list[int], least: int) -> range:
    """The room to spare is shared between its ends, unless one is the edge of the map."""
    first, last = min(used), max(used)
    edge = min(1, first)  # only some maps count from 00
    length = min(LAST + 1 - edge, max(least, last - first + 1))
    start = first - (length - (last - first + 1)) // 2
    start = max(edge, min(start, LAST + 1 - length))
    return range(start, start + length)
