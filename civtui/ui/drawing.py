"""The widget for every panel that is a picture: it scrolls one, and knows what is where in it."""

from collections.abc import Iterable
from importlib import import_module
from itertools import groupby
from typing import Any, NamedTuple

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
from civtui.ui.fitting import after_each_layout
from civtui.ui.panels import PanelView

POINTED = Style(reverse=True, bold=True)
HOVERED = Style(underline=True, bold=True)


class Drawn(NamedTuple):
    """A picture, and all that it was drawn from."""

    panel: Any
    room: Size
    picture: Picture
    size: Size
    margin: Offset  # a small picture stands in the middle


class DrawingView(PanelView, ScrollView, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._last = _draw(None, Size())
        self._styles: dict[object, dict[tuple[str, Style | None], Style]] = {}  # by their ground

    @property
    def drawn(self) -> Drawn:
        if self._last.panel is not self.panel or self._last.room != self.size:
            self._last = _draw(self.panel, self.size)
        return self._last

    def fill(self, old: Any) -> None:
        before, now = self._last, self.drawn
        self._fit()
        if (before.room, before.size, before.margin) != (now.room, now.size, now.margin):
            self.refresh()
        else:
            self._refresh_rows(y for y, row in enumerate(now.picture) if row != before.picture[y])
        is_cropped = now.size.width > now.room.width or now.size.height > now.room.height
        follows = is_cropped and before.panel is old
        if follows and (changes := _changes(before.picture, now.picture)):
            self.call_after_refresh(self.scroll_to_region, changes, animate=False)

    def on_mount(self) -> None:
        after_each_layout(self, self._fit)

    def _fit(self) -> None:
        """A new virtual size lays the screen out, so it is none while the picture fits."""
        _, room, _, size, _ = self.drawn
        self.virtual_size = Size(
            size.width if size.width >= room.width else 0,
            size.height if size.height >= room.height else 0,
        )

    def render_line(self, y: int) -> Strip:
        drawn, plain = self.drawn, self.visual_style
        left, top = self.scroll_offset - drawn.margin
        marks = {self.hovered: HOVERED, self.pointed: POINTED, None: None}
        row = drawn.picture[y + top] if 0 <= y + top < len(drawn.picture) else []
        styles = self._styles.setdefault((self.app.theme, plain), {})
        segments = [Segment(" " * max(0, -left), plain.rich_style)]
        for (style, mark), run in groupby(row, lambda patch: (patch.style, marks.get(patch.thing))):
            if (style, mark) not in styles:
                own = plain + self.app.stylesheet.parse_style(style) if style else plain
                styles[style, mark] = own.rich_style + mark
            segments.append(Segment("".join(patch.text for patch in run), styles[style, mark]))
        left = max(0, left)
        return Strip(segments).crop_extend(left, left + drawn.room.width, plain.rich_style)

    def _refresh_rows(self, rows: Iterable[int]) -> None:
        top = self.drawn.margin.y - self.scroll_offset.y
        if regions := [Region(0, top + y, self.size.width, 1) for y in rows]:
            self.refresh(*regions)

    def _mark_changed(self, *things: Thing | None) -> None:
        marked = set(filter(None, things))
        rows = enumerate(self.drawn.picture) if marked else ()
        self._refresh_rows(y for y, row in rows if any(patch.thing in marked for patch in row))

    def things(self) -> list[Thing]:
        """Pieces before empty places, so that pointing begins where the action is."""
        places = self.places()
        return sorted(places, key=lambda thing: not thing.also)

    def places(self) -> dict[Thing, Region]:
        return _places(self.drawn.picture)

    def point_at(self, thing: Thing | None) -> None:
        was, self.pointed = self.pointed, thing
        if thing:
            self.scroll_to_region(self.places()[thing], animate=False, immediate=True)
        self._mark_changed(was, thing)

    def next_thing(self, key: str) -> Thing | None:
        places = self.places()
        if key not in STEPS or self.pointed not in places:
            return None
        assert self.pointed
        return nearest_that_way(places[self.pointed], key, places)

    def thing_under(self, event: events.MouseEvent) -> Thing | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        x, y = offset + self.scroll_offset - self.drawn.margin
        picture = self.drawn.picture
        for text, _, thing in picture[y] if x >= 0 and 0 <= y < len(picture) else ():
            if (x := x - cell_len(text)) < 0:
                return thing
        return None

    def show_hover(self, was: Thing | None) -> None:
        self._mark_changed(was, self.hovered)


def _draw(panel: Any, room: Size) -> Drawn:
    if not (panel and room):
        return Drawn(panel, room, [], Size(), Offset())
    picture = import_module(f"civtui.ui.drawings.{panel.kind}").draw(panel, *room)
    widths = sorted(cell_len("".join(patch.text for patch in row)) for row in picture) or [0]
    size = Size(widths[-1], len(picture))
    spare = room - size
    # By its usual row, so that a change to its key does not shift it.
    left = min(spare.width, max(0, room.width - widths[len(widths) // 2]) // 2)
    return Drawn(panel, room, picture, size, Offset(left, spare.height // 2))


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
