"""A map of flat-topped hexes, numbered by column then row, and the lie of the land on it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations, product
from typing import NamedTuple

from civtui.board.panels import titled
from civtui.core.grid import Grid, Tone
from civtui.core.thing import Thing

LAST = 99  # column or row
LEAST, USUAL = (9, 4), (15, 22)  # columns and rows: of a picture, and of a printed map
MARGIN = 2  # hexes to move into, beyond the last that has anything in it
MOST_HEXES = 1_600  # drawn on a page: a map of 30 by 44 and its margins fit
TERRAIN = {"woods": "♣", "swamp": '"', "rubble": "∴", "water": "≈"}  # and the sign for each
# By the columns and the half hexes to the neighbour on that side.
SIDES = {(0, -2): "N", (1, -1): "NE", (1, 1): "SE", (0, 2): "S", (-1, 1): "SW", (-1, -1): "NW"}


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


class Lie(NamedTuple):
    """Of the land in one hex."""

    terrain: str = ""
    roads: frozenset[str] = frozenset()  # the sides that one crosses
    streams: frozenset[str] = frozenset()


class Land(NamedTuple):
    """A hex is given by its number, and a hexside by two with a space between."""

    odd_is_lower: bool = False  # of the columns
    last_hex: str | None = None
    terrain: frozenset[tuple[str, str]] = frozenset()
    roads: frozenset[str] = frozenset()
    streams: frozenset[str] = frozenset()

    @property
    def kinds(self) -> list[str]:
        used = {lie.terrain for lie in _lies(self).values()}
        return [kind for kind in TERRAIN if kind in used]

    def is_lower(self, column: int) -> bool:
        return column % 2 == self.odd_is_lower

    def lie_of(self, hex: Hex) -> Lie:
        return _lies(self).get((hex.column, hex.row), Lie())


class Ground(NamedTuple):
    """The columns and rows to draw, each with where it goes, counted in hexes from the first."""

    across: tuple[tuple[int, int], ...]
    down: tuple[tuple[int, int], ...]
    land: Land

    @property
    def hexes(self) -> list[Hex]:
        """With nothing on them. If there would be too many, only those that are described."""
        places = list(product(dict(self.across), dict(self.down)))
        drawn = places if len(places) <= MOST_HEXES else sorted(_lies(self.land))
        return [empty_hex(*place) for place in drawn]


class HexMap(NamedTuple):
    title: str
    hexes: tuple[Hex, ...]  # those with something in them
    key: tuple[Hex, ...] = ()  # an example of each mark, whose word explains it
    note: str = ""
    weight: int = 1
    land: Land = Land()
    is_being_drawn: bool = False  # so any hex of it may be wanted
    any_hex: Thing = Thing("HEX")  # tells a menu that hexes can be picked, even on a bare map

    @property
    def kind(self) -> str:
        return "hex_map"

    @property
    def is_whole(self) -> bool:
        """Whether it is shown from its corner, and not only where things are."""
        return bool(self.is_being_drawn or self.land.last_hex or _lies(self.land) or not self.hexes)

    @property
    def legend(self) -> list[tuple[Hex, Lie]]:
        land, ends = self.land, frozenset(("SW", "NE"))
        lies = {kind: Lie(kind) for kind in land.kinds}
        lies |= {"road": Lie(roads=ends)} if land.roads else {}
        lies |= {"stream": Lie(streams=frozenset(("SW", "S")))} if land.streams else {}
        examples = [(empty_hex(1, 1)._replace(word=word), lie) for word, lie in lies.items()]
        return [*((hex, Lie()) for hex in self.key), *examples]

    def columns(self, least: int = 0) -> range:
        """From the first with something in it to the last, widened to at least so many."""
        return _span([column for column, _ in self._used], least)

    def rows(self, least: int = 0) -> range:
        return _span([row for _, row in self._used], least)

    def whole(self) -> tuple[range, range]:
        """It starts at its corner, so it stays put."""
        columns, rows = self.columns(), self.rows()
        if self.land.last_hex:
            last_column, last_row = _place(self.land.last_hex)
            return _up_to(columns, last_column, 0), _up_to(rows, last_row, 0)
        return _up_to(columns, USUAL[0], MARGIN), _up_to(rows, USUAL[1], MARGIN)

    def ground(self, whole: bool = False) -> Ground:
        """A vast map loses its empty stretches."""
        columns, rows = self.columns(LEAST[0]), self.rows(LEAST[1])
        if whole or self.land.last_hex:
            columns, rows = self.whole()
        used_columns, used_rows = set(columns), set(rows)
        if len(columns) * len(rows) > MOST_HEXES:
            used = (*self._used, *_lies(self.land))
            used_columns, used_rows = {x for x, _ in used}, {y for _, y in used}
        across, down = _places(columns, used_columns), _places(rows, used_rows)
        return Ground(tuple(across.items()), tuple(down.items()), self.land)

    @property
    def _used(self) -> list[tuple[int, int]]:
        return [*((hex.column, hex.row) for hex in self.hexes), *_corners(self.land)] or [(1, 1)]

    def grids(self) -> Iterator[Grid]:
        places: dict[str, list[str]] = {}
        for hex in sorted(self.hexes):
            if hex.word:
                places.setdefault(hex.word.capitalize(), []).append(hex.number)
            for counter in hex.counters:
                places[counter.thing.title] = [hex.number]
        for number, kind in sorted(self.land.terrain):
            places.setdefault(kind.capitalize(), []).append(number)
        for what, sides in (("Roads", self.land.roads), ("Streams", self.land.streams)):
            places |= {what: [side.replace(" ", "-") for side in sorted(sides)]} if sides else {}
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


def _up_to(used: range, least: int, margin: int) -> range:
    last = used[-1] + margin if used[-1] > least else least
    return range(min(1, used[0]), min(LAST, last) + 1)


def _place(number: str) -> tuple[int, int]:
    return int(number[:2]), int(number[2:])


@lru_cache(maxsize=8)
def _lies(land: Land) -> dict[tuple[int, int], Lie]:
    lies = {_place(number): Lie(kind) for number, kind in land.terrain}
    for side in land.roads | land.streams:
        for here, there in permutations(map(_place, side.split())):
            drop = 2 * (there[1] - here[1]) + land.is_lower(there[0]) - land.is_lower(here[0])
            way, lie = {SIDES[there[0] - here[0], drop]}, lies.get(here, Lie())
            roads = lie.roads | way if side in land.roads else lie.roads
            lies[here] = Lie(
                lie.terrain, roads, lie.streams | way if side in land.streams else lie.streams
            )
    return lies


@lru_cache(maxsize=8)
def _corners(land: Land) -> list[tuple[int, int]]:
    columns, rows = {x for x, _ in _lies(land)}, {y for _, y in _lies(land)}
    return [(min(columns), min(rows)), (max(columns), max(rows))] if columns else []


def _span(used: list[int], least: int) -> range:
    """The room to spare is shared between its ends, unless one is the edge of the map."""
    first, last = min(used), max(used)
    edge = min(1, first)  # only some maps count from 00
    length = min(LAST + 1 - edge, max(least, last - first + 1))
    start = first - (length - (last - first + 1)) // 2
    start = max(edge, min(start, LAST + 1 - length))
    return range(start, start + length)
