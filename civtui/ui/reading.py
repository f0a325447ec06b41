"""Grids to read, such as help and the record sheets. Rich lays them out."""

from collections.abc import Sequence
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
from civtui.ui.cells import content

SHORT = 16  # a column that is never wrapped


class ReadingView(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._lead, self._code, self._text = Static(), Static(id="code"), Static()
        self._grids: Sequence[Grid] = ()
        self._width = self._code_width = 0

    def compose(self) -> ComposeResult:
        yield self._lead
        yield Horizontal(self._code, self._text)

    def show(self, page: Reading) -> None:
        title, grids, lead, code = page
        self._lead.display = bool(lead)
        self._lead.update(Content.styled("\n".join(lead), "bold"))
        self._code.display, self._code_width = bool(code), len(code) + 2 if code else 0
        self._code.update(Content(_in_blocks(code)))
        self.border_title, self._grids, self._width = Content(title), grids, 0
        self.scroll_home(animate=False, immediate=True)
        self.on_resize()

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._lay_out())

    def on_resize(self) -> None:
        if self.size.width and self.size.width != self._width:
            self._width = self.size.width
            self._lay_out()

    def _lay_out(self) -> None:
        """As Content rather than as a table, so that it can be selected and copied."""
        console, text = self.app.console, Text()
        options = console.options.update_width(max(10, self._width - self._code_width - 2))
        heading = self.app.stylesheet.parse_style("bold $primary").rich_style
        for grid in self._grids:
            if grid.title:
                text.append(f"{grid.title}\n", heading)
            body = _picture(grid) if grid.plan else self._table(grid)
            for segment in console.render(body, options):
                text.append(segment.text, segment.style)
            text.append("\n")
        text.rstrip()
        self._text.update(Content.from_rich_text(text))

    def _table(self, grid: Grid) -> Table:
        rows = [[self._rich(cell) for cell in row] for row in grid.rows] or [[Text("None.")]]
        table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, show_header=bool(grid.head))
        table.header_style = self.app.stylesheet.parse_style("$soft").rich_style
        columns = max(map(len, rows))
        if columns == 1:
            table.padding, rows, columns = (0, 1, 0, 0), [[Text("·"), *row] for row in rows], 2
        for index in range(columns):
            widest = max(cell_len(row[index].plain) for row in rows if len(row) > index)
            table.add_column(
                Text(grid.head[index] if index < len(grid.head) else ""),
                style="" if index else "bold",
                overflow="fold",
                no_wrap=widest <= SHORT and widest * columns < self._width,
            )
        for row in rows:
            table.add_row(*row)
        return table

    def _rich(self, cell: Cell) -> Text:
        parts = content(cell).render(end="", parse_style=self._get_style)
        return Text.assemble(*((text, style.rich_style) for text, style in parts))


def _picture(grid: Grid) -> Text:
    return Text("\n".join(str(row[0]) for row in grid.rows), no_wrap=True, overflow="ellipsis")


def _in_blocks(code: Sequence[Sequence[int]]) -> str:
    """Two rows to a line. The light is drawn, so that it scans on a dark screen with no colour."""
    pairs = zip_longest(code[::2], code[1::2], fillvalue=[0] * len(code))
    return "\n".join(
        "".join("█▄▀ "[upper + 2 * lower] for upper, lower in zip(*pair, strict=True))
        for pair in pairs
    )
