"""A hex map: with outlines where they fit, and otherwise a line of text to each row."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from civtui.board.hex_map import LAST, Counter, Hex, HexMap, empty_hex
from civtui.ui.drawings import Patch, Picture

HATCH = "░"
GUTTER = 3  # for a row's number
NARROWEST, WIDEST = 3, 6  # a column, without outlines
SCROLLBAR = 2
MARGIN = 2  # hexes of open ground that a scale must leave room for, to be worth its size
ROOM_TO_MAP = 12  # columns and rows, while there is just one hex to show
# Other tones fill a hex with their own colour. In a light theme, warn's is too like bad's.
FILLS = {
    "soft": "$soft on $panel",
    "plain": "$foreground on $smoke",
    "strong": "bold $foreground on $smoke",
    "warn": "bold $ink-on-pale on $fire-2",
}

Held = dict[tuple[int, int], Hex]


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


LARGE, MEDIUM, SMALL = Outline((5, 7, 7, 5), True), Outline((4, 4), True), Outline((2, 2), False)


def draw(panel: HexMap, width: int, height: int) -> Picture:
    key = _key(panel, width)
    height -= len(key)
    least = 0 if panel.hexes[1:] else ROOM_TO_MAP
    columns, rows = len(panel.columns(least)), len(panel.rows(least))
    held = {(hex.column, hex.row): hex for hex in panel.hexes}
    for outline, margin in ((LARGE, MARGIN), (MEDIUM, 0), (SMALL, 0)):
        across, down = outline.columns_in(width), outline.rows_in(height)
        if columns + margin <= across and rows + margin <= down:
            return [*_outlined(held, panel.columns(across), panel.rows(down), outline), *key]
    picture = _ruled(panel, held, width, height)
    # The key gives up its line if that saves scrolling.
    return picture if len(picture) == height + len(key) else [*picture, *key]


def _outlined(held: Held, columns: range, rows: range, outline: Outline) -> Picture:
    """Each column is a strip of lines, and the strips are zipped together."""
    strips = [] if outline.numbered else [_row_numbers(rows, columns[0])]
    strips += (_strip(held, column, rows, outline, column == columns[0]) for column in columns)
    strips.append(_right_edge(columns[-1], rows, outline))
    return [[patch for cell in line for patch in cell] for line in zip(*strips, strict=True)]


def _strip(
    held: Held, column: int, rows: range, outline: Outline, first: bool
) -> list[tuple[Patch, ...]]:
    half, widths = outline.half, outline.widths
    lines = [
        line
        for row in rows
        for line in _hex(held.get((column, row)) or empty_hex(column, row), outline)
    ]
    floor = "_" * widths[-1]
    # Where it has no hex, a column still draws the sides of those to its left.
    if column % 2:
        roof = (
            Patch(floor, "$frame") if outline.numbered else Patch(f"{column:02}", "underline $soft")
        )
        below = [_side(" " if first else "/", width) for width in widths[:half]]
        lines = [(Patch(" "), roof), *lines, *below]
    else:
        side = " " if first else "\\"
        heading = Patch(
            " " + ("" if outline.numbered else f"{column:02}").ljust(widths[half - 1]), "$soft"
        )
        above = [_side(side, width) for width in widths[half:-1]]
        lines = [(heading,), *above, (Patch(side + floor, "$frame"),), *lines]
    if first and half > 1:
        return [(Patch(" " * _indent(outline, column, y)), *line) for y, line in enumerate(lines)]
    return lines


def _side(side: str, width: int) -> tuple[Patch, ...]:
    return (Patch(side.ljust(1 + width), "$frame"),)


def _line_of_hex(outline: Outline, column: int, y: int) -> int:
    """Which of a hex's lines a column has on that line of the picture."""
    return (y - 1 - (0 if column % 2 else outline.half)) % len(outline.widths)


def _indent(outline: Outline, column: int, y: int) -> int:
    return (max(outline.widths) - outline.widths[_line_of_hex(outline, column, y)]) // 2


def _right_edge(column: int, rows: range, outline: Outline) -> list[tuple[Patch, ...]]:
    half = outline.half
    sides = [side for _ in rows for side in ["\\"] * half + ["/"] * half]
    blank = [" "] * half
    sides = [" ", *sides, *blank] if column % 2 else [" ", *blank, *sides]
    return [(Patch(side, "$frame"),) for side in sides]


def _row_numbers(rows: range, first_column: int) -> list[tuple[Patch, ...]]:
    numbers = [text for row in rows for text in (f"{row:02}", "")]
    numbers = ["", *numbers, ""] if first_column % 2 else ["", "", *numbers]
    return [(Patch(number.ljust(GUTTER), "$soft"),) for number in numbers]


@lru_cache(maxsize=2_048)
def _hex(hex: Hex, outline: Outline) -> tuple[tuple[Patch, ...], ...]:
    """Its lines, each with its left side."""
    lines = []
    for index, (width, inside) in enumerate(
        zip(outline.widths, _insides(hex, outline), strict=True)
    ):
        side = Patch("/" if index < outline.half else "\\", "$frame")
        is_floor = index == len(outline.widths) - 1
        if isinstance(inside, str):
            patches = [_ground(hex, inside, width, is_floor)]
        else:
            patches = _counters(inside, width)
        lines.append((side, *patches))
    return tuple(lines)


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


def _ruled(panel: HexMap, held: Held, width: int, height: int) -> Picture:
    """Columns and rows with nothing in them are left out, if that is what it takes to fit."""
    pieces = [hex for hex in panel.hexes if hex.counters] or list(panel.hexes)
    rows = _kept(
        panel.rows(height - 1), height - 1, {row for _, row in held}, [hex.row for hex in pieces]
    )
    room = width - GUTTER - (SCROLLBAR if len(rows) > height else 0)
    spacious = room // NARROWEST - MARGIN  # leaves room to widen the columns with pieces in them
    wanted = len(panel.columns()) + MARGIN if panel.hexes[1:] else spacious
    columns = panel.columns(max(room // WIDEST, min(wanted, spacious)))
    used = {column for column, _ in held}
    widths = _widths(
        _kept(columns, room // NARROWEST, used, [hex.column for hex in pieces]), pieces, room
    )
    head = [Patch(" " * GUTTER)]
    for column, size in widths.items():
        skips = column + 1 in columns and column + 1 not in widths
        gap = "~" if skips else " " if size == NARROWEST else ""  # or 09 10~ would run together
        head.append(Patch(f"{column:02}{gap}".center(size), "$soft"))
    picture, shown = [head], set(rows)
    for row in rows:
        skips = row < rows[-1] and row + 1 not in shown
        line = [Patch(f"{row:02}{'~' if skips else ' '}", "$soft")]
        for column, size in widths.items():
            hex = held.get((column, row))
            line += _cell(hex, size) if hex else _open_ground(column, row, size)
        picture.append(line)
    return picture


def _kept(span: range, most: int, used: set[int], near: list[int]) -> list[int]:
    """All that are used, and then those closest to the pieces, which is where they may move."""
    spare = sorted(set(span) - used, key=lambda each: (min(abs(each - n) for n in near), each))
    return sorted([*used, *spare[: max(0, most - len(used))]])


def _widths(columns: list[int], pieces: list[Hex], room: int) -> dict[int, int]:
    """A column with a piece in it has first call on any room to spare, to show its figure."""
    wanted = {
        hex.column: len("".join(next(_labels(hex.counters)))) for hex in pieces if hex.counters
    }
    for each in range(WIDEST, NARROWEST, -1):
        widths = {column: max(each, min(WIDEST, wanted.get(column, 0))) for column in columns}
        if sum(widths.values()) <= room:
            return widths
    for most in range(WIDEST, NARROWEST, -1):
        widths = {column: max(NARROWEST, min(most, wanted.get(column, 0))) for column in columns}
        if sum(widths.values()) <= room:
            return widths
    return dict.fromkeys(columns, NARROWEST)


def _cell(hex: Hex, width: int) -> list[Patch]:
    return _counters(hex.counters, width) if hex.counters else [_ground(hex, hex.mark, width)]


@lru_cache(maxsize=LAST * LAST)
def _open_ground(column: int, row: int, width: int) -> tuple[Patch]:
    """The dot of an even column sits low, as its hex does."""
    dot = "·" if column % 2 else "."
    return (Patch(dot.center(width), "$frame", empty_hex(column, row).thing),)


def _key(panel: HexMap, width: int) -> Picture:
    """One line, or none if it does not fit."""
    line: list[Patch] = []
    for example in panel.key:
        swatch = _ground(example, example.mark, max(2, len(example.mark) + 2 * example.filled))
        line += [swatch._replace(thing=None), Patch(f" {example.word}  ", "$soft")]
    return [line] if 0 < sum(len(patch.text) for patch in line) <= width else []
