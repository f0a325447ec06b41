"""A hex map in outlines. It keeps its shape at any size, and scrolls if it must."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from civtui.board.hex_map import TERRAIN, Counter, Hex, HexMap, Land, Lie, empty_hex
from civtui.drawings import Patch, Picture

HATCH = "░"
GUTTER = 3  # for a row's number
AXES = GUTTER, 1  # the columns and lines that stay put as it scrolls
MARGIN = 2  # hexes of open ground that a scale must leave room for, to be worth its size
ROOM_TO_MAP = 12  # columns and rows, while there is just one hex to show
# Other tones fill a hex with their own colour. In a light theme, warn's is too like bad's.
FILLS = {
    "soft": "$soft on $panel",
    "plain": "$foreground on $smoke",
    "strong": "bold $foreground on $smoke",
    "warn": "bold $ink-on-pale on $fire-2",
}
ROAD = "bold $primary"
STREAM = "bold $ink-on-deep on $stream"
# By which of up, down, left and right it joins, each a binary digit in that order.
JUNCTIONS = " ╺╸━╻┏┓┳╹┗┛┻┃┣┫╋"

Line = tuple[Patch, ...]


class Outline(NamedTuple):
    """Each hex draws its left side and its floor, and leaves the rest to its neighbours."""

    widths: tuple[int, ...]  # inside it, line by line
    numbered: bool  # in the hex itself, and not along the map's edges

    @property
    def half(self) -> int:
        return len(self.widths) // 2

    def columns_in(self, width: int) -> int:
        pitch = (self.widths[0] + self.widths[self.half]) // 2 + 1
        return (width - self.half - (0 if self.numbered else GUTTER)) // pitch

    def rows_in(self, height: int) -> int:
        return (height - 1 - self.half) // len(self.widths)


LARGE, MEDIUM = Outline((5, 7, 7, 5), True), Outline((4, 4), True)
WIDE, SMALL = Outline((4, 4), False), Outline((2, 2), False)  # whose insides are free for roads


def draw(panel: HexMap, width: int, height: int) -> Picture:
    key = _key(panel, width - 1)  # beside any scrollbar
    least = 0 if panel.hexes[1:] else ROOM_TO_MAP
    columns, rows = len(panel.columns(least)), len(panel.rows(least))
    for outline, margin in () if panel.is_whole else ((LARGE, MARGIN), (MEDIUM, 0), (SMALL, 0)):
        across, down = outline.columns_in(width), outline.rows_in(height - len(key))
        if columns + margin <= across and rows + margin <= down:
            return [*_outlined(panel, panel.columns(across), panel.rows(down), outline), *key]
    every_column, every_row = panel.whole()
    outline = WIDE if len(every_column) <= WIDE.columns_in(width - 1) else SMALL
    return [*_outlined(panel, every_column, every_row, outline), *key]


def _outlined(panel: HexMap, columns: range, rows: range, outline: Outline) -> Picture:
    """Each column is a strip of lines, and the strips are zipped together."""
    land, held = panel.land, dict.fromkeys(columns, tuple[Hex, ...]())
    for hex in panel.hexes:
        held[hex.column] = (*held.get(hex.column, ()), hex)
    strips = [] if outline.numbered else [_row_numbers(rows, land.is_lower(columns[0]))]
    strips += (
        _strip(land, held[each], each, rows, outline, each == columns[0]) for each in columns
    )
    strips.append(_right_edge(land.is_lower(columns[-1]), rows, outline))
    return [[patch for cell in line for patch in cell] for line in zip(*strips, strict=True)]


@lru_cache(maxsize=256)
def _strip(
    land: Land, held: tuple[Hex, ...], column: int, rows: range, outline: Outline, first: bool
) -> list[Line]:
    half, widths, is_lower = outline.half, outline.widths, land.is_lower(column)
    by_row = {hex.row: hex for hex in held}
    every = (by_row.get(row) or empty_hex(column, row) for row in rows)
    lines = [line for hex in every for line in _hex(hex, land.lie_of(hex), outline)]
    floor, number = "_" * widths[-1], "" if outline.numbered else f"{column:02}"
    # Where it has no hex, a column still draws the sides of those to its left.
    if is_lower:
        side = " " if first else "\\"
        heading = Patch(" " + number.center(widths[half - 1]), "$soft")
        above = [_side(side, width) for width in widths[half:-1]]
        lines = [(heading,), *above, (Patch(side + floor, "$frame"),), *lines]
    else:
        roof = (
            Patch(number.center(len(floor)), "underline $soft")
            if number
            else Patch(floor, "$frame")
        )
        below = [_side(" " if first else "/", width) for width in widths[:half]]
        lines = [(Patch(" "), roof), *lines, *below]
    if first and half > 1:
        indents = (_indent(outline, is_lower, y) for y in range(len(lines)))
        return [(Patch(" " * indent), *line) for indent, line in zip(indents, lines, strict=True)]
    return lines


def _side(side: str, width: int) -> Line:
    return (Patch(side.ljust(1 + width), "$frame"),)


def _indent(outline: Outline, is_lower: bool, y: int) -> int:
    line_of_hex = (y - 1 - (outline.half if is_lower else 0)) % len(outline.widths)
    return (max(outline.widths) - outline.widths[line_of_hex]) // 2


def _right_edge(is_lower: bool, rows: range, outline: Outline) -> list[Line]:
    half = outline.half
    sides = [side for _ in rows for side in ["\\"] * half + ["/"] * half]
    blank = [" "] * half
    sides = [" ", *blank, *sides] if is_lower else [" ", *sides, *blank]
    return [(Patch(side, "$frame"),) for side in sides]


def _row_numbers(rows: range, is_lower: bool) -> list[Line]:
    numbers = [text for row in rows for text in (f"{row:02}", "")]
    numbers = ["", "", *numbers] if is_lower else ["", *numbers, ""]
    return [(Patch(number.ljust(GUTTER), "$soft"),) for number in numbers]


@lru_cache(maxsize=4_096)
def _hex(hex: Hex, lie: Lie, outline: Outline) -> tuple[Line, ...]:
    """Its lines, each with its left side."""
    lines = []
    insides = zip(outline.widths, _insides(hex, outline), strict=True)
    for index, (width, inside) in enumerate(insides):
        is_upper, is_floor = index < outline.half, index == len(outline.widths) - 1
        if not isinstance(inside, str):
            patches = _counters(inside, width)
        elif inside or lie == Lie():
            patches = [_ground(hex, inside, width, is_floor)]
        else:
            patches = _country(hex, lie, width, is_floor)
        lines.append((_left_side(lie, "NW" if is_upper else "SW"), *patches))
    return tuple(lines)


def _left_side(lie: Lie, side: str) -> Patch:
    if side in lie.roads:
        return Patch("━", STREAM if side in lie.streams else ROAD)
    return Patch("/" if side == "NW" else "\\", STREAM if side in lie.streams else "$frame")


def _country(hex: Hex, lie: Lie, width: int, is_floor: bool) -> list[Patch]:
    """A line that has no mark to show: any road, over any terrain."""
    road, is_marked = _road(lie.roads, width, is_floor), hex.filled or hex.hatched
    under = f" on ${lie.terrain}" if lie.terrain else ""
    if is_floor and "S" in lie.streams:
        return [Patch(road if road.strip() else "_" * width, STREAM, hex.thing)]
    if road.strip() and is_marked:
        return [Patch(road.replace(" ", HATCH if hex.hatched else " "), _style(hex), hex.thing)]
    if road.strip():
        return [Patch(road, ROAD + under, hex.thing)]
    if lie.terrain and not is_marked:
        style = f"{'underline ' * is_floor}$soft{under}"
        return [Patch((TERRAIN[lie.terrain] * 2).center(width), style, hex.thing)]
    return [_ground(hex, "", width, is_floor)]


def _road(sides: frozenset[str], width: int, is_floor: bool) -> str:
    """A spine runs down the hex, with an arm to each side that a road crosses."""
    has_both = not (sides.isdisjoint(("N", "NW", "NE")) or sides.isdisjoint(("S", "SW", "SE")))
    up, down = (has_both, "S" in sides) if is_floor else ("N" in sides, has_both)
    left, right = (f"{'S' if is_floor else 'N'}{way}" in sides for way in "WE")
    junction = JUNCTIONS[8 * up + 4 * down + 2 * left + right]
    before = (width - 1) // 2
    return (
        ("━" if left else " ") * before + junction + ("━" if right else " ") * (width - before - 1)
    )


def _insides(hex: Hex, outline: Outline) -> Sequence[str | tuple[Counter, ...]]:
    counters = hex.counters
    if outline is LARGE:
        return hex.number, counters or (hex.word if hex.mark else ""), hex.mark, ""
    if outline is MEDIUM:
        return counters or hex.number, hex.mark
    if counters[1:]:
        return counters[:-1], counters[-1:]
    if counters and counters[0].figure:
        (counter,) = counters
        return counters, (counter._replace(letter="", number=counter.figure, figure=""),)
    return (counters, hex.mark) if counters else (hex.mark, "")


def _ground(hex: Hex, text: str, width: int, is_floor: bool = False) -> Patch:
    if not (hex.filled or hex.hatched):
        if is_floor:
            return Patch("_" * width, "$frame", hex.thing)
        return Patch(text.center(width), "$soft", hex.thing)
    text = text if len(text) <= width else "+" * width
    style = f"underline {_style(hex)}" if is_floor else _style(hex)
    return Patch(text.center(width, HATCH if hex.hatched else " "), style, hex.thing)


def _style(hex: Hex) -> str:
    if not hex.filled:
        return f"bold ${hex.tone}" if hex.mark else f"${hex.tone}"
    return FILLS.get(hex.tone, f"bold $background on ${hex.tone}")


def _counters(counters: Sequence[Counter], width: int) -> list[Patch]:
    """As fully as they fit. Any that still do not are left to a plus sign."""
    labels = next((each for each in _labels(counters) if sum(map(len, each)) <= width), None)
    labels = labels or [*(counter.number[0] for counter in counters[: width - 1]), "+"]
    spare = width - sum(map(len, labels))
    labels[0] = " " * (spare // 2) + labels[0]
    labels[-1] += " " * (spare - spare // 2)
    return [
        Patch(label, f"bold $background on ${counter.tone}", counter.thing)
        for label, counter in zip(labels, counters, strict=False)
    ]


def _labels(counters: Sequence[Counter]) -> Iterator[list[str]]:
    """The ways to label a stack, the fullest first."""
    first, *others = counters
    if first.figure and not others:
        yield [f"{first.letter}{first.number}:{first.figure}"]
        yield [f"{first.number}:{first.figure}"]
    yield [counter.letter + counter.number for counter in counters]
    yield [first.letter + first.number, *(counter.number for counter in others)]
    yield [counter.number for counter in counters]


def _key(panel: HexMap, width: int) -> Picture:
    """As many lines as it takes."""
    swatches = [
        (_ground(each, each.mark, max(2, len(each.mark) + 2 * each.filled)), each.word)
        for each in panel.key
    ]
    swatches += ((Patch(TERRAIN[k] * 2, f"$soft on ${k}"), k) for k in panel.land.kinds)
    swatches += [(Patch("━━", ROAD), "road")] if panel.land.roads else []
    swatches += [(Patch("\\_", STREAM), "stream")] if panel.land.streams else []
    lines: Picture = []
    for swatch, word in swatches:
        entry = [swatch._replace(thing=None), Patch(f" {word}  ", "$soft")]
        if not lines or sum(len(patch.text) for patch in (*lines[-1], *entry)) > width:
            lines.append([])
        lines[-1] += entry
    return lines
