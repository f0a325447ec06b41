"""Grids to read, such as help and the record sheets. Rich lays them out."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from civtui.core.grid import Cell, Grid
from civtui.play.result import Reading
from civtui.ui.cells import content, width_of
from civtui.ui.fitting import after_each_layout
from civtui.ui.long_text import LongText

SHORT = 16  # a column that is never wrapped
ROWS_AT_ONCE = 25
# By whether the upper and the lower module is dark.
BLOCKS = {
    (0, 0): (" ", "on #ffffff"),
    (0, 1): ("▄", "#000000 on #ffffff"),
    (1, 0): ("▄", "#ffffff on #000000"),
    (1, 1): (" ", "on #000000"),
}


class ReadingView(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._foot, self._code, self._text = Static(), Static(id="code"), LongText()
        self._grids: Sequence[Grid] = ()
        self._width = self._code_width = 0

    def compose(self) -> ComposeResult:
        yield Horizontal(self._code, self._text)
        yield self._foot

    def show(self, page: Reading) -> None:
        title, grids, foot, code = page
        self._foot.display = bool(foot)
        self._foot.update(Content.styled("\n".join(foot), "bold"))
        self.border_subtitle = Content(foot[-1] if foot else "")
        self._code.display, self._code_width = bool(code), len(code) + 2 if code else 0
        self._code.update(_in_blocks(code))
        self.border_title, self._grids, self._width = Content(title), grids, 0
        self.scroll_home(animate=False, immediate=True)
        self._fit()

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._lay_out())
        after_each_layout(self, self._fit)

    def _fit(self) -> None:
        if self.size.width and self.size.width != self._width:
            self._width = self.size.width
            self._lay_out()

    def _lay_out(self) -> None:
        self._text.show(self._lines(self._grids, max(10, self._width - self._code_width - 2)))

    def _lines(self, grids: Sequence[Grid], width: int) -> Iterator[Content]:
        """As Content rather than as a table, so that it can be selected and copied."""
        console = self.app.console
        options = console.options.update_width(width)
        for index, grid in enumerate(grids):
            if index:
                yield Content()
            if grid.title:
                yield from Content.styled(grid.title, "bold $primary").wrap(width)
            for part in [_picture(grid)] if grid.plan else self._tables(grid):
                for line in console.render_lines(part, options, pad=False):
                    text = Text.assemble(*((each.text, each.style or "") for each in line))
                    yield Content.from_rich_text(text)

    def _tables(self, grid: Grid) -> Iterator[Table]:
        """A long one comes in parts, whose columns line up unless they wrap."""
        rows = grid.rows or (("None.",),)
        if is_list := max(map(len, rows)) == 1:
            rows = tuple(("·", *row) for row in rows)
        widths = [max(map(width_of, column)) for column in zip_longest(*rows, fillvalue="")]
        for start in range(0, len(rows), ROWS_AT_ONCE):
            table = Table(box=None, padding=(0, 1 if is_list else 2, 0, 0), pad_edge=False)
            table.show_header = bool(grid.head) and not start
            table.header_style = self.app.stylesheet.parse_style("$soft").rich_style
            for index, widest in enumerate(widths):
                head = grid.head[index] if index < len(grid.head) else ""
                is_short = widest <= SHORT and widest * len(widths) < self._width
                table.add_column(
                    Text(head),
                    style="" if index else "bold",
                    overflow="fold",
                    no_wrap=is_short,
                    min_width=max(widest, cell_len(head)) if is_short else None,
                )
            for row in rows[start : start + ROWS_AT_ONCE]:
                table.add_row(*map(self._rich, row))
            yield table

    def _rich(self, cell: Cell) -> Text:
        parts = content(cell).render(end="", parse_style=self.app.stylesheet.parse_style)
        return Text.assemble(*((text, style.rich_style) for text, style in parts))


def _picture(grid: Grid) -> Text:
    return Text("\n".join(str(row[0]) for row in grid.rows), no_wrap=True, overflow="ellipsis")


def _in_blocks(code: Sequence[Sequence[int]]) -> Content:
    """Two rows to a line. It is mostly backgrounds, since only those fill any line spacing."""
    pairs = zip_longest(code[::2], code[1::2], fillvalue=[0] * len(code))
    return Content("\n").join(
        Content.assemble(*(BLOCKS[modules] for modules in zip(*pair, strict=True)))
        for pair in pairs
    )
