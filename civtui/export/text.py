"""Grids as plain text."""

from collections.abc import Iterable, Iterator

from civtui.core.grid import BAR, Bar, Boxes, Cell, Grid, Toned

BAR_WIDTH = 20
ALIGNED_UP_TO = 60  # a longer cell pushes only its own row along


def cell_text(cell: Cell) -> str:
    if isinstance(cell, Boxes):
        return "☒ " * cell.ticked + "☐ " * (cell.total - cell.ticked)
    if isinstance(cell, Bar):
        return f"{cell.value:>3} {BAR * cell.length(BAR_WIDTH)}"
    return cell.text if isinstance(cell, Toned) else cell


def as_text(grids: Iterable[Grid]) -> Iterator[str]:
    for index, grid in enumerate(grids):
        if index:
            yield ""
        if grid.title:
            yield grid.title
        rows = [[cell_text(cell) for cell in row] for row in grid.rows]
        if grid.head and rows:
            rows.insert(0, list(grid.head))
        widths = [min(ALIGNED_UP_TO, max(map(len, each))) for each in zip(*rows, strict=False)]
        for row in rows or [["none"]]:
            yield "  " + "  ".join(map(str.ljust, row, widths or [0])).rstrip()
