"""Pictures as plain values: rows of inked text. Nothing here is ever read as markup.

Inks are named for their meaning (see `themes`), and combine with spaces: "bold bad".
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from civtui.core.grid import BAR


class Offer(NamedTuple):
    """What a click offers: lines to put in the prompt. A lone line goes straight in."""

    title: str
    lines: tuple[str, ...]
    at_once: bool = False  # the click runs the line


class Span(NamedTuple):
    text: str
    ink: str = ""
    offer: Offer | None = None


Row = tuple[Span, ...]
Picture = list[Row]
Part = str | Span | Row

# Three rows of three cells each, to be read from across the table.
_LARGE = {
    "0": "█▀██ █▀▀▀", "1": "▀█  █ ▀▀▀", "2": "▀▀██▀▀▀▀▀", "3": "▀▀█ ▀█▀▀▀", "4": "█ █▀▀█  ▀",
    "5": "█▀▀▀▀█▀▀▀", "6": "█▀▀█▀█▀▀▀", "7": "▀▀█  █  ▀", "8": "█▀██▀█▀▀▀", "9": "█▀█▀▀█▀▀▀",
    "A": "▄▀▄█▀█▀ ▀", "J": "  █▄ █ ▀ ", "Q": "█▀██ █▀▀▄", "K": "█ ██▀▄▀ ▀", ".": "       ▀ ",
    "-": "   ▀▀▀   ", "?": "▀▀█ ▀  ▀ ",
}  # fmt: skip


def runs(line: str) -> Offer:
    return Offer("", (line,), at_once=True)


def row(*parts: Part) -> Row:
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, str):
            spans.append(Span(part))
        elif isinstance(part, Span):
            spans.append(part)
        else:
            spans += part
    return tuple(spans)


def width_of(line: Row) -> int:
    return sum(cell_len(span.text) for span in line)


def clip(text: str, width: int) -> str:
    """Exactly `width` cells of the text: padded, or cut with an ellipsis."""
    if cell_len(text) > width > 0:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, max(0, width))


def fit(part: Part, width: int) -> Row:
    """The same for a row."""
    line = row(part)
    spare = width - width_of(line)
    if spare >= 0:
        return (*line, Span(" " * spare)) if spare else line
    kept: list[Span] = []
    for span in line:
        if cell_len(span.text) >= width:
            return (*kept, span._replace(text=clip(span.text + " ", width)))
        kept.append(span)
        width -= cell_len(span.text)
    return tuple(kept)


def apart(left: Part, right: Part, width: int) -> Row:
    """One part at each end. The left gives way."""
    end = row(right)
    return fit(fit(left, width - width_of(end)) + end, width)


def centred(part: Part, width: int) -> Row:
    line = row(part)
    return fit(row(" " * ((width - width_of(line)) // 2), line), width)


def offering(part: Part, offer: Offer | None) -> Row:
    """Clickable, wherever it has no offer of its own."""
    return tuple(span if span.offer else Span(span.text, span.ink, offer) for span in row(part))


def inked(part: Part, ink: str) -> Row:
    """With an ink beneath its own."""
    return tuple(Span(span.text, f"{ink} {span.ink}", span.offer) for span in row(part))


def wrap(text: str, width: int, ink: str = "", indent: str = "") -> Picture:
    lines, line = [], ""
    for word in text.split(" ") if cell_len(text) > width else [text]:
        if line.strip() and cell_len(line + word) > width:
            lines.append(line.rstrip())
            line = indent
        if cell_len(line + word) > width:
            *whole, word = chop_cells(line + word, max(2, width))
            lines += whole
            line = ""
        line += word + " "
    return [(Span(each, ink),) for each in (*lines, line.rstrip())]


def box(
    title: Part,
    inside: Iterable[Part],
    width: int,
    height: int | None = None,
    *,
    corner: Part = "",
    foot: Part = "",
    ink: str = "frame",
    offer: Offer | None = None,
) -> Picture:
    """A round frame. Its inside is 4 cells narrower, and is cut or padded to fit."""
    lines = list(inside)
    if height is not None:
        lines = [*lines, *[""] * height][: max(0, height - 2)]
    left, right = Span("│ ", ink), Span(" │", ink)
    picture = [
        _edge("╭╮", Span(title, "title") if isinstance(title, str) else title, corner, width, ink),
        *((left, *fit(line, width - 4), right) for line in lines),
        _edge("╰╯", "", foot, width, ink),
    ]
    return [offering(line, offer) for line in picture] if offer else picture


def _edge(corners: str, title: Part, label: Part, width: int, ink: str) -> Row:
    start, end = (
        row(" ", part, " ") if width_of(row(part)) else ()
        for part in (title, Span(label, "soft") if isinstance(label, str) else label)
    )
    if width_of(start + end) > width - 3:
        end = ()
        start = fit(start, min(width_of(start), width - 2))
    line = Span("─" * (width - 2 - width_of(start + end)), ink)
    return (Span(corners[0], ink), *start, line, *end, Span(corners[1], ink))


def beside(*pictures: Picture) -> Picture:
    """Side by side. Each must be as wide in every row as in its first."""
    pictures = tuple(picture for picture in pictures if picture)
    blanks = [(Span(" " * width_of(picture[0])),) for picture in pictures]
    return [
        row(*(blank if line is None else line for line, blank in zip(lines, blanks, strict=True)))
        for lines in zip_longest(*pictures)
    ]


def shares(width: int, count: int) -> list[int]:
    """Nearly equal widths that fill it."""
    return [(width + index) // count for index in range(count)]


def columns(items: Sequence[Part], width: int, height: int, least: int, gap: int = 2) -> Picture:
    """Items down then across, in as few columns as hold them, none narrower than `least`.

    If they cannot all fit, the last place says how to see the rest.
    """
    most = max(1, (width + gap) // (least + gap))
    if height < 1 or not items:
        return []
    if len(items) > most * height:
        shown = most * height - 1
        items = [*items[:shown], Span(f"+{len(items) - shown}: type sheet", "soft", runs("sheet"))]
    count = -(-len(items) // height)
    depth, each = -(-len(items) // count), (width + gap) // count - gap
    return [
        row(*(row(fit(item, each), " " * gap) for item in items[top::depth]))[:-1]
        for top in range(depth)
    ]


def bar(value: float, full: float, width: int, ink: str = "info") -> Span:
    """Exactly `width` cells. Anything above nothing shows."""
    cells = max(1, round(min(1, value / full) * width)) if full and value > 0 else 0
    return Span((BAR * cells).ljust(width)[:width], ink)


def large(text: str, ink: str = "") -> Picture:
    """A number or a card's rank, three rows tall and four cells a figure."""
    return [
        (Span(" ".join(_LARGE[each][top : top + 3] for each in text), ink),) for top in (0, 3, 6)
    ]
