"""A widget for each plain kind of panel."""

from collections.abc import Sequence
from itertools import islice, zip_longest
from typing import Any

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from civtui.board.panels import Panel, RecordSheet, Roster, Row, Tally
from civtui.core.grid import Tone, Toned
from civtui.core.report import Highlight, Mood
from civtui.core.thing import Thing
from civtui.language.options import Menu
from civtui.ui.cells import aligned, column_widths, content, in_columns, toned
from civtui.ui.figure import LargeFigure, width_stacked
from civtui.ui.fitting import after_each_layout
from civtui.ui.messages import ThingClicked, is_meant

BORDER = 2  # rows
MOODS: dict[Tone, Mood] = {"good": "good", "bad": "bad"}
LARGE_FIGURE = 4  # rows, with its label


class PanelView(Widget):
    """Shows one panel, and can point at the things in it."""

    ALLOW_SELECT = False

    panel: Any = None
    pointed: Thing | None = None
    hovered: Thing | None = None

    def show(self, panel: Panel) -> None:
        if panel == self.panel:
            return
        old, self.panel = self.panel, panel
        if not old or (old.title, old.note) != (panel.title, panel.note):
            self.border_title, self.border_subtitle = Content(panel.title), Content(panel.note)
        self.fill(old)
        if not self.size:  # while it is hidden, it cannot tell which of its lines to paint again
            self.refresh()
        if was := self.pointed:
            same = (thing for thing in self.things() if thing[:2] == was[:2])
            self.point_at(next(same, None) or next(iter(self.things()), None))

    def fill(self, old: Any) -> None:
        raise NotImplementedError

    def things(self) -> list[Thing]:
        return [self.panel.thing] if self.panel.thing else []

    def point_at(self, thing: Thing | None) -> None:
        self.pointed = thing
        self.set_class(bool(thing), "pointed")

    def show_picking(self, menu: Menu | None, way: Sequence[Thing]) -> None:
        """For a picture: what has been picked, and where a piece can go."""

    def find_the_action(self) -> None:
        """For a picture that scrolls."""

    def next_thing(self, key: str) -> Thing | None:
        """Where an arrow key leads, if it is in this panel."""
        return None

    def thing_under(self, event: events.MouseEvent) -> Thing | None:
        thing: Thing | None = self.panel.thing
        return thing

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if is_meant(event) and (thing := self.thing_under(event)):
            self.post_message(ThingClicked(thing))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self.thing_under(event))

    def on_leave(self) -> None:
        self._hover(None)

    def show_hover(self, was: Thing | None) -> None:
        """For a panel that holds several things. The style sheet sees to the others."""

    def _hover(self, thing: Thing | None) -> None:
        if thing != self.hovered:
            was, self.hovered = self.hovered, thing
            self.show_hover(was)

    def _frame(self, old: RecordSheet | Tally | None) -> None:
        classes: dict[str, bool] = {old.tone: False} if old else {}
        classes |= {self.panel.tone: True, "clickable": bool(self.panel.thing)}
        self.update_classes(classes, update=self.is_attached)


class SheetView(PanelView):
    panel: RecordSheet

    def fill(self, old: RecordSheet | None) -> None:
        self._frame(old)
        self.refresh()

    def render(self) -> Content:
        rows = [
            (Toned(label, "soft"), value) if label else (value,)
            for label, value in self.panel.fields
        ]
        return Content("\n").join(aligned(rows))


class TallyView(PanelView):
    panel: Tally

    def __init__(self) -> None:
        super().__init__()
        self._figure, self._counts = LargeFigure(), Static()

    def compose(self) -> ComposeResult:
        yield from (self._counts, self._figure)

    def fill(self, old: Tally | None) -> None:
        self._frame(old)
        self._fit()

    def on_mount(self) -> None:
        after_each_layout(self, self._fit)

    def _fit(self) -> None:
        """The large digits give way if they would cut the words."""
        decides, large = self.panel.decides, None
        if decides and decides.value:
            large = Highlight(str(decides.value), decides.label, MOODS.get(decides.tone, "plain"))
            words = max((line.cell_length for line in tally_lines(self.panel, True)), default=0)
            if self.size and words + 1 + width_stacked(large) > self.size.width:
                large = None
        lines = Content("\n").join(tally_lines(self.panel, bool(large)))
        if lines != self._counts.content:
            self._counts.update(lines, layout=False)
        self._figure.show(large, width_stacked(large) if large else 0)


class RosterView(PanelView, ScrollView, can_focus=False):
    """Only the rows in view are put together, so a list may be of any length."""

    COMPONENT_CLASSES = {"roster--hover", "roster--pointed"}  # noqa: RUF012
    panel: Roster

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Row] = []
        self._widths: list[int] = []

    def fill(self, old: Roster | None) -> None:
        was, self._rows = self._rows, roster_rows(self.panel)
        widths, self._widths = self._widths, column_widths(row.cells for row in self._rows)
        self._fit()
        if self.scroll_y:  # back to the top, where what has changed is
            self.scroll_home(animate=False, immediate=True)
        for y, (before, now) in enumerate(islice(zip_longest(was, self._rows), self.size.height)):
            if before != now or widths != self._widths:
                self.refresh_line(y)

    def on_mount(self) -> None:
        after_each_layout(self, self._fit)

    def _fit(self) -> None:
        """A new virtual size lays the screen out, so it is none while the rows fit."""
        self.virtual_size = Size(0, len(self._rows) if len(self._rows) > self.size.height else 0)

    def render_line(self, y: int) -> Strip:
        style, width = self.visual_style, self.scrollable_content_region.width
        if (index := y + self.scroll_offset.y) >= len(self._rows):
            return Strip.blank(width, style.rich_style)
        cells, thing, _ = self._rows[index]
        if thing and thing == self.pointed:
            style = self.get_visual_style("roster--pointed")
        elif thing and thing == self.hovered:
            style = self.get_visual_style("roster--hover")
        text = in_columns(cells, self._widths, 2).truncate(width, ellipsis=True, pad=True)
        parts = text.render(style, end="", parse_style=self.app.stylesheet.parse_style)
        return Strip(Segment(part, look.rich_style) for part, look in parts)

    def things(self) -> list[Thing]:
        return [row.thing for row in self._rows if row.thing]

    def point_at(self, thing: Thing | None) -> None:
        self.pointed = thing
        if thing:
            self._show_pointed()
            self.call_after_refresh(self._show_pointed)  # a new list has no size until then
        self.refresh()

    def _show_pointed(self) -> None:
        if self.pointed in self.things() and self.pointed and self.size:
            place = Region(0, self.row_of(self.pointed), 1, 1)
            self.scroll_to_region(place, animate=False, immediate=True)

    def show_hover(self, was: Thing | None) -> None:
        self.refresh()

    def row_of(self, thing: Thing) -> int:
        return [row.thing for row in self._rows].index(thing)

    def next_thing(self, key: str) -> Thing | None:
        page = max(1, self.size.height - 1)
        step = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(key)
        if not step or not self.pointed:
            return None
        things = list(dict.fromkeys(self.things()))
        here = things.index(self.pointed)
        there = max(0, min(len(things) - 1, here + step))
        return things[there] if there != here else None

    def thing_under(self, event: events.MouseEvent) -> Thing | None:
        offset = event.get_content_offset(self)
        rows = self._rows[offset.y + self.scroll_offset.y :] if offset is not None else []
        return rows[0].thing if rows else None


def tally_lines(tally: Tally, has_large_figure: bool) -> list[Content]:
    decides = tally.decides
    counts = (*tally.counts, decides) if decides and not has_large_figure else tally.counts
    width = max((len(str(count.value)) for count in counts), default=0)
    lines = [
        toned(f"{count.value:>{width}} ", _figure_tone(count.value, count.tone))
        + toned(count.label, "plain" if count.value else "soft")
        for count in counts
    ]
    return [*lines, *map(content, tally.remarks)]


def roster_rows(roster: Roster) -> list[Row]:
    head = [Row(tuple(Toned(text, "soft") for text in roster.head))]
    invitations = (Row((Toned(f"+ {each.title}", "info"),), each) for each in roster.invitations)
    return [*(head if roster.head and roster.rows else []), *roster.rows, *invitations]


def rows_needed(panel: Panel) -> int | None:
    """With its border, unless it takes whatever room it is given."""
    if isinstance(panel, RecordSheet):
        return len(panel.fields) + BORDER
    if isinstance(panel, Tally):
        lines = len(panel.counts) + len(panel.remarks)
        zero = bool(panel.decides and not panel.decides.value)
        return max(lines + 1 if zero else lines, LARGE_FIGURE if panel.decides else 0) + BORDER
    if isinstance(panel, Roster) and panel.fits:
        return len(roster_rows(panel)) + BORDER
    return None


def _figure_tone(value: float, tone: Tone) -> Tone:
    if not value:
        return "soft"
    return "strong" if tone == "plain" else tone
