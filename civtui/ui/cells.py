"""Cells as Textual's Content, which is never read as markup."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from textual.content import Content

from civtui.core.grid import BAR, Bar, Boxes, Cell, Tone, Toned
from civtui.drawings import STYLES

BAR_WIDTH = 10


def toned(text: str, tone: Tone = "plain") -> Content:
    return Content.styled(text, STYLES[tone]) if STYLES[tone] else Content(text)


def content(cell: Cell) -> Content:
    match cell:
        case Toned(text, tone):
            return toned(text, tone)
        case Boxes(ticked, total):
            return toned("✗ " * ticked, "bad") + Content("□ " * (total - ticked))
        case Bar(value, _, tone):
            return toned(f"{value:>2} ", "strong") + toned(BAR * cell.length(BAR_WIDTH), tone)
    return Content(cell)


def width_of(cell: Cell) -> int:
    if isinstance(cell, str | Toned):
        return cell_len(cell if isinstance(cell, str) else cell.text)
    return content(cell).cell_length


def column_widths(rows: Iterable[Sequence[Cell]]) -> list[int]:
    """A row's last cell may be any length, so it does not count."""
    columns = zip_longest(*(row[:-1] for row in rows), fillvalue="")
    return [max(map(width_of, column)) for column in columns]


def in_columns(row: Sequence[Cell], widths: Sequence[int], gap: int) -> Content:
    padded = (
        content(cell).pad_right(width + gap - width_of(cell))
        for cell, width in zip(row[:-1], widths, strict=False)
        if width
    )
    return Content().join([*padded, *map(content, row[-1:])])


def aligned(rows: Sequence[Sequence[Cell]]) -> list[Content]:
    """Each row on one line, its cells under those above."""
    widths = column_widths(rows)
    return [in_columns(row, widths, 1) for row in rows]
