"""The latest result. It grows to hold a long list of orders, and pages through a longer one."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from string import digits
from typing import Literal

from rich.cells import cell_len

from civtui.core.game import Entry
from civtui.core.report import Basis, Report
from civtui.core.words import printable, some
from civtui.play.result import Reading, Result
from civtui.ui.drawing import Picture, Row, Span, box, clip, runs, wrap
from civtui.ui.grids import draw_grids

FRAME_INKS = {"ok": "frame", "asks": "info", "against": "warn", "refused": "bad"}
LABELS = {"ok": "", "asks": "QUESTION", "against": "AGAINST THE RULES", "refused": "NOT PLAYED"}
SHORT_MARKS = {
    Basis.READING: "reading",
    Basis.PARENT: "parent",
    Basis.RULING: "ruling",
    "your dice and the app's": "mixed dice",
    " · ": "·",
}
GAP = 2
PROSE_UP_TO = 4  # lines of an entry's working, which then read as one paragraph


class ResultBox:
    """`whole` asks for room for the working too. `pages` is whether Enter reaches it."""

    def __init__(self, result: Result, whole: bool = False, pages: bool = True) -> None:
        self.result = result
        self._pages = pages
        self._prose = not whole  # otherwise the working is what was asked for, line by line
        self._size: Literal["least", "orders", "whole"] = "whole" if whole else "orders"
        self._top = 0
        self._shown = 1
        self._laid_out: tuple[int, Picture, int] = (0, [], 0)

    def wants(self, width: int) -> int:
        """The height that it would like."""
        lines, orders = self._lines(width - 4)
        return 2 + {"least": 0, "orders": orders, "whole": len(lines)}[self._size]

    def draw(self, width: int, height: int, grows: bool = False) -> Picture:
        (lines, orders), result = self._lines(width - 4), self.result
        self._shown = max(1, height - 2)
        self._top = min(self._top, max(0, len(lines) - 1)) if len(lines) > self._shown else 0
        entry, ink = result.entry, FRAME_INKS[result.status]
        label = Span(LABELS[result.status], f"bold {ink}")
        title = f"{entry.number}  {entry.text}" if entry else result.line
        corner = Span(_marks(entry, width - 8 - cell_len(title)), "soft") if entry else label
        return box(
            clip(printable(title), max(12, width - 8 - cell_len(corner.text))).rstrip(),
            lines[self._top : self._top + self._shown],
            width,
            height,
            corner=corner,
            foot=self._foot(len(lines), orders, grows),
            ink=ink,
        )

    def onward(self) -> None:
        """Open out, then page to the end, then fold away."""
        _, lines, orders = self._laid_out
        if self._top + self._shown >= len(lines):
            self.fold()
        elif self._size == "whole" or (self._size == "orders" and orders > self._shown):
            self._size, self._top = "whole", self._top + self._shown
        else:
            self._size = "whole"

    def scroll(self, lines: int) -> None:
        last = max(0, len(self._laid_out[1]) - self._shown, self._top)
        self._top = max(0, min(last, self._top + lines))

    def back(self) -> None:
        self.scroll(-self._shown)

    def fold(self) -> None:
        self._size, self._top = "least", 0

    def _foot(self, lines: int, orders: int, grows: bool) -> Span:
        """Orders out of sight must not be missed. Working can be."""
        key, bottom, more = "Enter: " * self._pages, self._top + self._shown, runs("more")
        if bottom < lines and not self.result.entry:
            return Span(key + some(lines - bottom, "more line"), "bold warn", more)
        if bottom < orders:
            return Span(f" {key}more orders, {some(orders - bottom, 'line')} ", "bold mark", more)
        if bottom < lines:
            return Span(f"{key}more working", "soft", more)
        folds = (self._top or grows) and self.result.status == "ok"
        return Span("Enter folds this away" * bool(folds), "soft", more)

    def _lines(self, width: int) -> tuple[Picture, int]:
        """Every line, and how many of them are orders and warnings."""
        if self._laid_out[0] != width:
            report = self.result.report
            first = list(_orders(report.orders, width))
            first += _wrapped(report.warnings, width, "warn")
            rest = _working(report, width, self._prose)
            if isinstance(page := self.result.page, Reading):
                rest += filter(None, draw_grids(page.grids, width))
            self._laid_out = width, first + rest, len(first)
        return self._laid_out[1:]


def _marks(entry: Entry, room: int) -> str:
    """Shortened if need be, since the title is where the players check their dice."""
    marks = entry.marks
    for whole, short in SHORT_MARKS.items() if len(marks) > room else ():
        marks = marks.replace(whole, short)
    return marks


def _orders(orders: Sequence[str], width: int) -> Iterator[Row]:
    """Orders of a kind flow into columns, read across. Sentences run on while they fit."""
    sentences: list[str] = []
    for _, run in groupby(orders, lambda order: order.partition(" ")[0].strip(digits)):
        alike = list(run)
        across = (width + GAP) // (max(map(cell_len, alike)) + GAP)
        if len(alike) > 1 and across > 1:
            yield from _wrapped(sentences, width, "bold")
            sentences, column = [], (width + GAP) // across
            for start in range(0, len(alike), across):
                text = "".join(clip(order, column) for order in alike[start : start + across])
                yield (Span(text.rstrip(), "bold"),)
            continue
        for order in alike:
            joined = f"{sentences[-1]} {order}" if sentences else ""
            if joined and sentences[-1][-1:] == order[-1:] == "." and cell_len(joined) <= width:
                sentences[-1] = joined
            else:
                sentences.append(order)
    yield from _wrapped(sentences, width, "bold")


def _working(report: Report, width: int, prose: bool) -> Picture:
    working = report.working
    if prose and len(working) <= PROSE_UP_TO and all(each[-1:] in ".)" for each in working):
        working = (" ".join(working),) * bool(working)
    return _wrapped(working, width, "soft" if prose else "")


def _wrapped(texts: Sequence[str], width: int, ink: str) -> Picture:
    return [line for text in texts for line in wrap(printable(text), width, ink, indent="  ")]
