"""The widget for every panel that is a picture: it scrolls one, and knows what is where in it."""

from importlib import import_module
from itertools import groupby, zip_longest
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
from civtui.ui.drawings import Patch, Picture
from civtui.ui.panels import PanelView

POINTED = Style(reverse=True, bold=True)
HOVERED = Style(underline=True, bold=True)

Run = tuple[str, tuple[str, Style | None]]  # some text, its style and any mark on it


class DrawingView(PanelView, ScrollView, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self.margin = Offset()  # a small picture stands in the middle
        self._picture: Picture = []
        self._drawn_for = Size()
        self._is_painting = False
        self._rows: list[list[Run]] = []
        self._styles: dict[tuple[str, Style | None], Style] = {}
        self._hovered: Thing | None = None

    def fill(self, old: Any = None) -> None:
        if not self.size:
            return
        self._drawn_for = self.size
        draw = import_module(f"civtui.ui.drawings.{self.panel.kind}").draw
        before, self._picture = self._picture, draw(self.panel, *self.size)
        self._repaint()
        widths = sorted(cell_len("".join(run[0] for run in row)) for row in self._rows) or [0]
        size = Size(widths[-1], len(self._rows))
        spare = self.size - size
        # By its usual row, so that a change to its key does not shift it.
        left = min(spare.width, max(0, self.size.width - widths[len(widths) // 2]) // 2)
        if (size, margin := Offset(left, spare.height // 2)) != (self.virtual_size, self.margin):
            self.virtual_size, self.margin = size, margin
            self._scroll_update(size)
            if not self._is_painting:
                self.refresh()
        scrolls = self.max_scroll_x or self.max_scroll_y
        if old and scrolls and (changes := _changes(before, self._picture)):
            self.scroll_to_region(changes, animate=False, immediate=True)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Here and not on a Resize event, which comes only after the old picture is shown again."""
        if self.size != self._drawn_for:
            self._is_painting = True
            self.fill()
            self._is_painting = False
        return super().render_lines(crop)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles = {}

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset - self.margin
        row = self._rows[y + top] if 0 <= y + top < len(self._rows) else []
        plain = self._style("", None)
        segments = [Segment(" " * max(0, -left), plain)]
        segments += (Segment(text, self._style(*look)) for text, look in row)
        left = max(0, left)
        return Strip(segments).crop_extend(left, left + self.size.width, plain)

    def _repaint(self) -> None:
        """Only the rows that look different."""
        marks = {self._hovered: HOVERED, self.pointed: POINTED, None: None}

        def look(patch: Patch) -> tuple[str, Style | None]:
            return patch.style, marks.get(patch.thing) if len(marks) > 1 else None

        old, self._rows = (
            self._rows,
            [
                [("".join(patch.text for patch in run), each) for each, run in groupby(row, look)]
                for row in self._picture
            ],
        )
        top = self.margin.y - self.scroll_offset.y
        changed = [y for y, (was, now) in enumerate(zip_longest(old, self._rows)) if was != now]
        if changed and not self._is_painting:
            self.refresh(*(Region(0, top + y, self.size.width, 1) for y in changed))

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
        self._repaint()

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

    def _hover(self, thing: Thing | None) -> None:
        if thing != self._hovered:
            self._hovered = thing
            self._repaint()

    def _style(self, text: str, mark: Style | None) -> Style:
        if (text, mark) not in self._styles:
            own = self.app.stylesheet.parse_style(text) if text else None
            self._styles[text, mark] = (self.visual_style + own).rich_style + mark
        return self._styles[text, mark]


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
