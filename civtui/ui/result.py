"""The latest result: what happened and what to do, then the working, then any buttons."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size

from civtui.core.game import Entry
from civtui.core.report import Line, LineKind, Report
from civtui.core.words import printable
from civtui.language.options import Menu, Option
from civtui.play.result import Result
from civtui.ui.buttons import Buttons
from civtui.ui.cells import toned
from civtui.ui.figure import LargeFigure, width_abreast
from civtui.ui.long_text import LongText

BORDER, FRAME = 2, 4  # rows, and columns with the padding
FIGURE_WIDTH, FIGURE_ROWS = 16, 3
TALL_ROOM = 34  # rows of terminal, from which the result has two more
MOST_OF_ROOM = 0.42
FEW_ORDERS = 3  # which each have a line to themselves
BETWEEN = "  ·  "
TITLES = {"refused": "NOT PLAYED: ", "against": "AGAINST THE RULES: "}


class ResultPanel(Vertical):
    """Its height is set and not automatic, so that a usual result moves nothing on the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.room = Size(80, 24)
        self.buttons = Buttons()
        self._figure, self._text = LargeFigure(), LongText()
        self.scroller = VerticalScroll(self._text, can_focus=False)
        self._shown: tuple[Result, Report, Menu | None, str] | None = None
        self._is_tall = False
        self._default: int | None = None  # the button that Enter presses, until another is picked

    @property
    def usual_rows(self) -> int:
        return 6 if self.room.height >= TALL_ROOM else 4

    def compose(self) -> ComposeResult:
        yield from (Horizontal(self.scroller, self._figure), self.buttons)

    def show(
        self,
        result: Result,
        report: Report,
        menu: Menu | None,
        asking: str = "",
        due: Option | None = None,
    ) -> None:
        """`asking` is the line whose question is open."""
        self._shown = result, report, menu, asking
        self._default = menu.options.index(due) if menu and due else None
        self._lay_out(int(self.room.height * MOST_OF_ROOM) - BORDER)

    def show_entry(self, entry: Entry) -> None:
        """A past one, with how it has been mended."""
        notes = [f"Struck: {entry.struck}"] if entry.struck else []
        notes += [f"Mended: {entry.mended}."] if entry.mended else []
        lines = (*entry.report.lines, *(Line(note, LineKind.WARNING) for note in notes))
        self.show(
            Result("ok", entry=entry),
            evolve(entry.report, lines=lines, follow_up=None).with_marks,
            None,
        )

    def give_up_enter(self, to_the_board: bool) -> None:
        """So that the marked button is always what Enter would press."""
        if self._default is not None and to_the_board != (self.buttons.selected is None):
            self.buttons.show(self.buttons.menu, None if to_the_board else self._default)

    def fold(self) -> bool:
        """Give the board back any rows that a long result took. Whether there were any."""
        was_tall = self._is_tall
        if was_tall:
            self._lay_out(self.usual_rows)
        return was_tall

    def _lay_out(self, most_rows: int) -> None:
        assert self._shown
        result, report, menu, asking = self._shown
        status, entry = ("asks", None) if asking else (result.status, result.entry)
        if not self.has_class(status):
            self.set_classes(status)
        menu = _with_keys(menu) if menu and result.choices and not asking else menu
        self.buttons.show(menu, 0 if result.offers and not asking else self._default)
        button_rows = self.buttons.get_content_height(self.room, self.room, self.room.width - FRAME)
        self.buttons.styles.height = button_rows
        width = self._width_beside_figure(report, status, self.usual_rows - button_rows)
        told, working = _told(report, status, width), _working(report, width)
        # The working alone takes no room from the board, unless it is what a question is about.
        if report.follow_up:  # so that the question stands just above its answers
            working = iter(())
        elif asking or not entry:
            told, working = chain(told, working), iter(())
        most_rows = max(most_rows - button_rows, least := self.usual_rows - button_rows, 2)
        first = [_wrapped(each, width) for each in islice(told, most_rows)]
        rows = max(1, min(max(sum(map(len, first)), least), most_rows))
        blocks = chain(first, (_wrapped(each, width) for each in chain(told, working)))
        if report.follow_up:
            lines = _with_the_last_in_view(list(blocks), rows)
        else:
            lines = _whole_blocks_first(blocks, rows)
        in_view = list(islice(lines, rows + 1))
        self._text.show(chain(in_view, lines), rows)
        self.styles.height = rows + button_rows + BORDER
        self._is_tall = rows + button_rows > self.usual_rows
        self._label(TITLES.get(status, "") + (asking or result.line), entry, len(in_view) > rows)
        if self.scroller.scroll_y:
            self.scroller.scroll_home(animate=False, immediate=True)

    def _width_beside_figure(self, report: Report, status: str, rows: int) -> int:
        """The large digits give way if they would crowd the words."""
        whole = max(10, self.room.width - FRAME - 1)  # one column is left for a scrollbar
        figure = max(FIGURE_WIDTH, width_abreast(report.highlight) if report.highlight else 0)
        told = islice(_told(report, status, whole - figure), rows + 1)
        fits = figure * 2 < whole and sum(len(_wrapped(t, whole - figure)) for t in told) <= rows
        # With room to spare it keeps its place even when blank, which saves a layout.
        keeps_its_place = report.highlight or sum(map(len, report.text)) <= whole - figure
        self._figure.display = bool(fits and rows >= FIGURE_ROWS and keeps_its_place)
        self._figure.show(report.highlight, figure)
        return whole - figure if self._figure.display else whole

    def _label(self, line: str, entry: Entry | None, has_more: bool) -> None:
        marks = ["PgDn: more" if has_more else ""]
        if entry:
            line, marks = entry.text, [*marks, entry.marks, f"entry {entry.number}"]
        self.border_title = Content(printable(line[:200]))
        self.border_subtitle = Content(" · ".join(filter(None, marks)))


def _with_keys(choices: Menu) -> Menu:
    options = (
        each._replace(label=f"F{key} {each.label}", help=f"({each.line})")
        for key, each in enumerate(choices.options, 1)
    )
    return choices._replace(options=tuple(options))


def _told(report: Report, status: str, width: int) -> Iterator[Content]:
    """All but the working, in blocks that each end with a sentence or an item."""
    told = [line for line in report.lines if line.kind in (LineKind.ORDER, LineKind.ITEM)]
    if told:
        yield toned(printable(told.pop(0).in_full), "bad" if status in TITLES else "strong")
    few = len(told) < FEW_ORDERS
    for kind, lines in groupby(told, lambda line: line.kind):
        texts = [printable(line.in_full) for line in lines]
        yield from map(Content, texts if few and kind is LineKind.ORDER else _packed(texts, width))
    yield from (toned(printable(text), "warn") for text in report.warnings)
    yield from (toned(text, "info") for text in _packed(report.of(LineKind.DUE), width))
    yield from (toned(row, "info") for row in report.of(LineKind.CHART))
    if report.follow_up:
        yield Content.styled(printable(report.follow_up.question), "bold $info")


def _working(report: Report, width: int) -> Iterator[Content]:
    for text in _packed(report.of(LineKind.WORKING), width):
        yield toned(printable(text), "soft")


def _packed(texts: Iterable[str], width: int) -> Iterator[str]:
    """As many to a line as fit whole."""
    line = ""
    for text in texts:
        longer = f"{line}{' ' if line.endswith(('.', '?')) else BETWEEN}{text}" if line else text
        if line and len(longer) > width:
            yield line
            longer = text
        line = longer
    if line:
        yield line


def _wrapped(block: Content, width: int) -> list[Content]:
    return [block] if block.cell_length <= width else block.wrap(width)


def _whole_blocks_first(blocks: Iterable[list[Content]], rows: int) -> Iterator[Content]:
    """A block that the last row would cut starts below it."""
    used = 0
    for block in blocks:
        padding = rows - used if 0 < used < rows < used + len(block) else 0
        yield from [Content()] * padding + block
        used += padding + len(block)


def _with_the_last_in_view(blocks: list[list[Content]], rows: int) -> Iterator[Content]:
    """Which is a question, and so must be seen with its answers whatever is cut."""
    *others, question = blocks
    lines = list(chain.from_iterable(others))
    above = max(0, rows - len(question))
    return chain(lines[:above], question, lines[above:])
