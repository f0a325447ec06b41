"""Grids as pictures, wrapped to a width."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from math import inf

from rich.cells import cell_len

from civtui.core.grid import Bar, Cell, Grid
from civtui.export.text import cell_text
from civtui.ui.drawing import Picture, Row, Span, beside, fit, row, wrap

GAP = 2


def draw_grids(grids: Iterable[Grid], width: int) -> Picture:
    picture: Picture = []
    for grid in grids:
        picture += [()] * bool(picture) + (wrap(grid.title, width, "title") if grid.title else [])
        picture += _plan(grid, width) if grid.plan else _table(grid, width)
    return picture


def _table(grid: Grid, width: int) -> Iterator[Row]:
    if not grid.rows:
        yield (Span("none", "soft"),)
    elif len(grid.rows[0]) == 1:
        for (cell,) in grid.rows:
            yield from wrap(f"· {cell_text(cell)}", width, indent="  ")
    else:
        texts = [[cell_text(cell).rstrip() for cell in line] for line in grid.rows]
        widths = _widths([*texts, *[grid.head] * bool(grid.head)], width)
        if grid.head:
            yield from _line(grid.head, ["soft"] * len(widths), widths)
        for cells, line in zip(grid.rows, texts, strict=True):
            yield from _line(line, [_ink(each, index) for index, each in enumerate(cells)], widths)


def _ink(cell: Cell, column: int) -> str:
    if isinstance(cell, Bar):
        return "good" if cell.tone == "good" else "bad"
    return "" if column else "info"


def _widths(lines: Sequence[Sequence[str]], width: int) -> list[int]:
    """Until the table fits, narrow the column where that wraps the fewest cells for its width."""
    lengths = [sorted(map(cell_len, column)) for column in zip(*lines, strict=True)]
    widths = [max(2, min(column[-1], width)) for column in lengths]

    def cost(index: int) -> float:
        wrapped = len(lines) - bisect_left(lengths[index], widths[index])
        return wrapped / widths[index] ** 2 if widths[index] > 2 else inf

    while sum(widths) + GAP * (len(widths) - 1) > width and max(widths) > 2:
        widths[min(range(len(widths)), key=cost)] -= 1
    return widths


def _line(texts: Sequence[str], inks: Sequence[str], widths: Sequence[int]) -> Picture:
    cells = [
        [fit(part, width + GAP) for part in wrap(text, width, ink, indent=" " * (width > 20))]
        for text, ink, width in zip(texts, inks, widths, strict=True)
    ]
    return [_unpadded(line) for line in beside(*cells)]


def _unpadded(line: Row) -> Row:
    return line[:-1] if not line[-1].text.strip() else line


def _plan(grid: Grid, width: int) -> Iterator[Row]:
    """A plan too wide for the screen comes in strips, west to east."""
    lines = [*[grid.head] * bool(grid.head), *([cell_text(c) for c in line] for line in grid.rows)]
    cell = max(len(text) for line in lines for text in line) + 1
    labels = int(bool(grid.head))
    across = max(1, width // cell - labels)
    for west in range(labels, len(lines[0]), across):
        yield from [()] * (west > labels)
        for line in lines:
            texts = (*line[:labels], *line[west : west + across])
            yield row(*(_square(text, cell) for text in texts))


def _square(text: str, width: int) -> Span:
    _, burning, rep = text.partition(":")
    return Span((text or "·").center(width), f"fire{rep}" if burning else "soft")
