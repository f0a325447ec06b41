"""A map of flat-topped hexes, numbered by column then row, with even columns half a hex lower."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from civtui.board.panels import titled
from civtui.core.grid import Grid, Tone
from civtui.core.thing import Thing

LAST = 99  # column or row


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
    def depth(self) -> float:
        """How far down the map its middle is, in hexes."""
        return self.row if self.column % 2 else self.row + 0.5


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

    def within(self, columns: range, rows: range) -> Iterator[Hex]:
        """Every hex there, empty or not."""
        held = {(hex.column, hex.row): hex for hex in self.hexes}
        for column in columns:
            for row in rows:
                yield held.get((column, row)) or empty_hex(column, row)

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


def _span(used: list[int], least: int) -> range:
    """The room to spare is shared between its ends, unless one is the edge of the map."""
    first, last = min(used), max(used)
    length = min(LAST, max(least, last - first + 1))
    start = first - (length - (last - first + 1)) // 2
    start = max(1, min(start, LAST + 1 - length))
    return range(start, start + length)
