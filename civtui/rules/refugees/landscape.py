"""Describing the ground: terrain, roads, streams and the map's edge."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, some
from civtui.rules.refugees import hexes, survey
from civtui.rules.refugees.ground import TERRAINS, Ground, Terrain
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.verbs import VERBS, numbered_hex

HEXES_TO_A_LINE = 40
NAMED = 12  # hexes; a result only counts any more
USUAL_CORNERS = ("1522", "2323", "3044")
GROUND_VERBS = ("road", "terrain", "stream", "road off", "stream off", "last-hex")


def _painted(asks: str) -> args.Arg:
    return numbered_hex(lambda _: ())._replace(asks=asks)


@VERBS.add(
    "terrain KIND HEX...",
    "Say what ground those hexes are; clear rubs it out",
    does="paint {KIND:woods, swamp, rubble or water}[: {HEX}]",
    basis=Basis.RULING,
    seldom=True,
    KIND=args.choice(*TERRAINS, also={"forest": "woods", "marsh": "swamp", "lake": "water"}),
    HEX=_painted("which hexes"),
)
def terrain(sheet: Sheet, table: Table, kind: Terrain, given: tuple[str, ...]) -> Sheet:
    painted = dict.fromkeys(given, kind)
    which = listed(painted) if len(painted) <= NAMED else f"{len(painted)} hexes"
    table.order(f"{which} {'is' if len(painted) == 1 else 'are'} {kind}.")
    if towns := [hex for hex in painted if sheet.is_town(hex) and kind != "clear"]:
        table.warn(f"A town counts as a town, whatever is under it: {listed(towns[:NAMED])}.")
    ground = evolve(sheet.ground, terrain={**sheet.ground.terrain, **painted})
    return _drawn(sheet, table, ground, given)


@VERBS.add(
    "road HEX...",
    "A road runs straight from each hex to the next",
    does="draw a road[: {HEX}]",
    basis=Basis.RULING,
    seldom=True,
    HEX=_painted("its ends and its bends, in order"),
)
def road(sheet: Sheet, table: Table, given: tuple[str, ...]) -> Sheet:
    way = _way_through(sheet, given)
    if not way[1:]:
        raise Refused("A road needs two hexes.", f"Name where it goes next: road {way[0]} HEX")
    between = f"by {listed(way[1:-1])}" if len(way) <= NAMED else f"by {len(way) - 2} hexes"
    table.order(f"A road runs from {way[0]} to {way[-1]}{f', {between}' if way[2:] else ''}.")
    roads = {**sheet.ground.roads, **_sides(way)}
    return _drawn(sheet, table, evolve(sheet.ground, roads=roads), given)


@VERBS.add(
    "road off HEX...",
    "Rub out that stretch of road, or all the roads of one hex",
    does="rub out a road[: {HEX}]",
    basis=Basis.RULING,
    seldom=True,
    HEX=_painted("from where to where"),
)
def road_off(sheet: Sheet, table: Table, given: tuple[str, ...]) -> Sheet:
    roads = _rubbed_out(table, "road", sheet.ground.roads, _way_through(sheet, given))
    return evolve(sheet, ground=evolve(sheet.ground, roads=roads))


@VERBS.add(
    "stream HEX...",
    "A stream runs between each hex and the next, which must touch",
    does="draw a stream[: {HEX}]",
    basis=Basis.RULING,
    seldom=True,
    HEX=_painted("zigzag from bank to bank: where"),
)
def stream(sheet: Sheet, table: Table, given: tuple[str, ...]) -> Sheet:
    if not given[1:]:
        raise Refused("A stream runs between two hexes.", f"Type: stream {given[0]} HEX")
    for one, other in pairwise(given):
        if other not in sheet.layout.neighbours(one):
            around = listed(sheet.on_map(sheet.layout.neighbours(one)), "or")
            raise Refused(f"{one} and {other} do not touch.", f"After {one}, give {around}.")
    sides = _sides(list(given))
    along = f"along {len(sides)} hexsides" if given[2:] else f"between {listed(given)}"
    table.order(f"A stream runs {along}.")
    streams = {**sheet.ground.streams, **sides}
    return _drawn(sheet, table, evolve(sheet.ground, streams=streams), given)


@VERBS.add(
    "stream off HEX...",
    "Rub out the stream between those hexes, or all round one",
    does="rub out a stream[: {HEX}]",
    basis=Basis.RULING,
    seldom=True,
    HEX=_painted("between which hexes"),
)
def stream_off(sheet: Sheet, table: Table, given: tuple[str, ...]) -> Sheet:
    streams = _rubbed_out(table, "stream", sheet.ground.streams, list(given))
    return evolve(sheet, ground=evolve(sheet.ground, streams=streams))


@VERBS.add(
    "last-hex HEX",
    "The map's bottom right hex, so that no route leaves the map",
    does="the map's bottom right hex[: {HEX}]",
    basis=Basis.RULING,
    seldom=True,
    HEX=numbered_hex(lambda _: USUAL_CORNERS),
)
def last_hex(sheet: Sheet, table: Table, hex: str) -> Sheet:
    ground = evolve(sheet.ground, last_hex=hex)
    trucks = (truck.hex for truck in sheet.running.values() if truck.hex)
    used = (*sheet.camps, *sheet.town_hexes, *trucks, *ground.corners)
    if not all(map(ground.holds, used)):
        raise Refused(f"Some of the map lies beyond {hex}.", "Give its last column and last row.")
    table.order(f"The map ends at column {hex[:2]} and row {hex[2:]}.")
    return evolve(sheet, ground=ground)


def restaggered(sheet: Sheet, table: Table) -> Sheet:
    """Whatever was drawn from hex to hex would no longer join up."""
    if sheet.ground.roads or sheet.ground.streams or sheet.craters:
        raise Refused(
            "The roads, streams and craters are drawn for the other way.",
            "Rub them out first, or insert this line before them.",
        )
    return survey.surveyed(sheet, table)


def ground_lines(ground: Ground) -> Iterator[str]:
    """The lines that describe it on a fresh sheet."""
    if ground.last_hex:
        yield f"last-hex {ground.last_hex}"
    is_all_clear = not (ground.rough or ground.roads or ground.streams)
    for kind in TERRAINS:
        painted = ground.hexes_of(kind) if kind != "clear" or is_all_clear else []
        for start in range(0, len(painted), HEXES_TO_A_LINE):
            yield " ".join(["terrain", kind, *painted[start : start + HEXES_TO_A_LINE]])
    yield from (" ".join(["road", *stroke]) for stroke in _strokes(ground.roads))
    yield from (" ".join(["stream", *stroke]) for stroke in _strokes(ground.streams))


def _strokes(sides: Mapping[str, bool]) -> Iterator[list[str]]:
    """Runs of hexes that between them cross each side once."""
    left: dict[str, list[str]] = {}
    for one, other in map(str.split, sorted(sides)):
        left.setdefault(one, []).append(other)
        left.setdefault(other, []).append(one)
    for start in sorted(left, key=lambda hex: len(left[hex]) % 2 == 0):  # dead ends first
        while left[start]:
            stroke = [start]
            while left[stroke[-1]] and len(stroke) < HEXES_TO_A_LINE:
                stroke.append(left[stroke[-1]].pop())
                left[stroke[-1]].remove(stroke[-2])
            yield stroke


def _way_through(sheet: Sheet, given: tuple[str, ...]) -> list[str]:
    stretches = (sheet.layout.line(one, other)[1:] for one, other in pairwise(given))
    return [given[0], *(hex for stretch in stretches for hex in stretch)]


def _sides(way: list[str]) -> dict[str, bool]:
    return {hexes.side(one, other): True for one, other in pairwise(way)}


def _rubbed_out(
    table: Table, what: str, sides: Mapping[str, bool], way: list[str]
) -> dict[str, bool]:
    gone = set(_sides(way)) if way[1:] else {side for side in sides if way[0] in side.split()}
    kept = {side: True for side in sides if side not in gone}
    if len(kept) == len(sides):
        raise Refused(f"No {what} is drawn there.")
    table.order(f"{some(len(sides) - len(kept), 'length')} of {what} rubbed out.")
    return kept


def _drawn(sheet: Sheet, table: Table, ground: Ground, given: tuple[str, ...]) -> Sheet:
    if beyond := [hex for hex in given if not ground.holds(hex)]:
        raise Refused(
            f"{beyond[0]} is off the map, which ends at {ground.last_hex}.",
            "If it is larger: last-hex HEX",
        )
    if not sheet.ground.is_described:
        table.say("Moves are checked from now on. Any hex not described is clear.", Basis.PARENT)
    return evolve(sheet, ground=ground)
