"""Cells as Textual's Content, which is never read as markup."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.content import Content

from civtui.core.grid import BAR, Bar, Boxes, Cell, Tone, Toned

BAR_WIDTH = 10
STYLES: dict[Tone, str] = {
    "plain": "",
    "soft": "$soft",
    "strong": "bold",
    "info": "$info",
    "good": "bold $good",
    "warn": "bold $warn",
    "bad": "bold $bad",
}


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


def aligned(rows: Sequence[Sequence[Content]], gap: int = 2) -> list[Content]:
    """Each row on one line, its cells under those above. A row's last cell may be any length."""
    columns = zip_longest(*(row[:-1] for row in rows), fillvalue=Content())
    widths = [max(cell.cell_length for cell in column) for column in columns]
    lines = []
    for row in rows:
        padded = (
            cell.pad_right(width + gap - cell.cell_length)
            for cell, width in zip(row[:-1], widths, strict=False)
            if width
        )
        lines.append(Content().join([*padded, *row[-1:]]))
    return lines
