"""The widget for every panel that is a picture: it scrolls one, and knows what is where in it."""

from importlib import import_module
from typing import Any

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from civtui.core.thing import Thing
from civtui.ui.arrows import STEPS, nearest_that_way
from civtui.ui.drawings import Picture
from civtui.ui.panels import PanelView

POINTED = Style(reverse=True, bold=True)
HOVERED = Style(underline=True, bold=True)


class DrawingView(PanelView, ScrollView, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._picture: Picture = []
        self._usual = 0  # width of its rows, so that a change to its key does not shift it
        self._styles: dict[str, Style] = {}
        self._hovered: Thing | None = None

    def fill(self, old: Any = None) -> None:
        if self.size:
            draw = import_module(f"civtui.ui.drawings.{self.panel.kind}").draw
            before, self._picture = self._picture, draw(self.panel, *self.size)
            widths = [cell_len("".join(patch.text for patch in row)) for row in self._picture]
            self._usual = sorted(widths or [0])[len(widths) // 2]
            self.virtual_size = Size(max(widths, default=0), len(self._picture))
            if (
                old
                and (self.max_scroll_x or self.max_scroll_y)
                and (changes := _changes(before, self._picture))
            ):
                self.call_after_refresh(self.scroll_to_region, changes, animate=False)
            self.refresh()

    def on_resize(self) -> None:
        self.fill()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles = {}

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset - self.margin
        row = self._picture[y + top] if 0 <= y + top < len(self._picture) else []
        marks = {self._hovered: HOVERED, self.pointed: POINTED}
        segments = [Segment(" " * max(0, -left), self.rich_style)]
        for text, style, thing in row:
            marked = marks.get(thing) if thing and (self._hovered or self.pointed) else None
            segments.append(Segment(text, self._style(style) + marked))
        left = max(0, left)
        return Strip(segments).crop_extend(left, left + self.size.width, self.rich_style)

    def things(self) -> list[Thing]:
        """Pieces before empty places, so that pointing begins where the action is."""
        places = self.places()
        return sorted(places, key=lambda thing: not thing.also)

    def places(self) -> dict[Thing, Region]:
        return _places(self._picture)

    def point_at(self, thing: Thing | None) -> None:
        self.pointed = thing
        if thing:
            self.scroll_to_region(self.places()[thing], animate=False, immediate=True)
        self.refresh()

    def next_thing(self, key: str) -> Thing | None:
        places = self.places()
        if key not in STEPS or self.pointed not in places:
            return None
        assert self.pointed
        return nearest_that_way(places[self.pointed], key, places)

    def thing_under(self, event: events.MouseEvent) -> Thing | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        x, y = offset + self.scroll_offset - self.margin
        for text, _, thing in self._picture[y] if x >= 0 and 0 <= y < len(self._picture) else ():
            if (x := x - cell_len(text)) < 0:
                return thing
        return None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self.thing_under(event))

    def on_leave(self) -> None:
        self._hover(None)

    @property
    def margin(self) -> Offset:
        """A small picture stands in the middle."""
        spare = self.size - self.virtual_size
        return Offset(
            min(spare.width, max(0, self.size.width - self._usual) // 2), spare.height // 2
        )

    def _hover(self, thing: Thing | None) -> None:
        if thing != self._hovered:
            self._hovered = thing
            self.refresh()

    def _style(self, text: str) -> Style:
        if text not in self._styles:
            own = self.app.stylesheet.parse_style(text) if text else None
            self._styles[text] = (self.visual_style + own).rich_style
        return self._styles[text]


def _places(picture: Picture) -> dict[Thing, Region]:
    found: dict[Thing, Region] = {}
    for y, row in enumerate(picture):
        x = 0
        for text, _, thing in row:
            region = Region(x, y, cell_len(text), 1)
            if thing:
                found[thing] = found[thing].union(region) if thing in found else region
            x = region.right
    return found


def _changes(before: Picture, after: Picture) -> Region | None:
    """Where a piece has arrived or changed, so that a picture which scrolls can follow it."""
    old = {patch for row in before for patch in row}
    new = [patch.thing for row in after for patch in row if patch.thing and patch not in old]
    return _places(after)[max(new, key=lambda thing: len(thing.also))] if new else None
