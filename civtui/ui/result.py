"""The latest result: what happened and what to do, then the working, then any buttons."""

from collections.abc import Iterator
from itertools import groupby

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Digits, Static

from civtui.core.game import Entry
from civtui.core.grid import Tone
from civtui.core.report import Highlight, Line, LineKind, Report
from civtui.core.words import printable
from civtui.language.menus import Menu
from civtui.play.result import Result
from civtui.ui.buttons import Buttons
from civtui.ui.cells import toned

LABEL_WIDTH = 20
FEW_ORDERS = 3  # which each have a line to themselves


class LargeFigure(Vertical):
    """A number to be read from across the table, with what it counts."""

    def __init__(self) -> None:
        super().__init__()
        self._digits, self._label = Digits(), Static()
        self._shown: tuple[str, str, str] | None = None

    def compose(self) -> ComposeResult:
        yield from (self._digits, self._label)

    def show(self, figure: str, label: str, tone: str) -> None:
        if (figure, label, tone) != self._shown:
            self._shown = figure, label, tone
            self.display = bool(figure)
            if figure:
                self._digits.update(figure)
                self._label.update(Content(label), layout=False)
                self.styles.width = max(3 * len(figure), min(len(label), LABEL_WIDTH))
                self.set_classes(tone)


class ResultPanel(Horizontal):
    def __init__(self) -> None:
        super().__init__()
        self.buttons = Buttons()
        self._figure, self._text = LargeFigure(), Static()
        self.scroller = VerticalScroll(self._text, self.buttons, can_focus=False)

    def compose(self) -> ComposeResult:
        yield from (self._figure, self.scroller)

    def show(self, result: Result, report: Report, menu: Menu | None, asking: str = "") -> None:
        """`asking` is the line whose question is open."""
        status = "asks" if asking else result.status
        entry = None if asking else result.entry
        titles = {"refused": "NOT PLAYED: ", "against": "AGAINST THE RULES: "}
        title = f"{titles.get(status, '')}{asking or (entry.text if entry else result.line)}"
        self.border_title = Content(printable(title[:200]))
        self.border_subtitle = Content(_marks(entry) if entry else "")
        if not self.has_class(status):
            self.set_classes(status)
        self._figure.show(*_figure(report.highlight))
        self._text.update(Content("\n").join(_paragraphs(report, result.stumbled and not asking)))
        self.buttons.show(menu)
        if self.scroller.scroll_y:
            self.scroller.scroll_home(animate=False, immediate=True)

    def show_entry(self, entry: Entry) -> None:
        """A past one, with how it has been mended."""
        notes = [f"Struck: {entry.struck}"] if entry.struck else []
        notes += [f"Mended: {entry.mended}."] if entry.mended else []
        lines = (*entry.report.lines, *(Line(note, LineKind.WARNING) for note in notes))
        self.show(Result("ok", entry=entry), evolve(entry.report, lines=lines), None)


def _figure(highlight: Highlight | None) -> tuple[str, str, str]:
    return (highlight.figure, highlight.label, highlight.mood) if highlight else ("", "", "")


def _marks(entry: Entry) -> str:
    return " · ".join(filter(None, (entry.marks, f"entry {entry.number}")))


def _paragraphs(report: Report, stumbled: bool) -> Iterator[Content]:
    told = [line for line in report.lines if line.kind in (LineKind.ORDER, LineKind.ITEM)]
    tone: Tone = "bad" if stumbled else "strong"
    few = len(report.of(LineKind.ORDER)) <= FEW_ORDERS
    for index, (kind, lines) in enumerate(groupby(told, lambda line: line.kind)):
        texts = [printable(line.text) for line in lines]
        if kind is LineKind.ITEM:
            yield Content("  ·  ".join(texts))
            continue
        if not index:
            yield toned(texts.pop(0), tone)
        if texts:
            yield Content(("\n" if few else " ").join(texts))
    for text in report.warnings:
        yield toned(printable(text), "warn")
    if due := report.of(LineKind.DUE):
        yield toned(" ".join(due), "info")
    yield from (toned(row, "info") for row in report.of(LineKind.CHART))
    if working := report.of(LineKind.WORKING):
        sentences = all(text.endswith(".") for text in working[:-1])
        yield toned(printable((" " if sentences else "  ·  ").join(working)), "soft")
