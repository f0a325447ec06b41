"""The widget for every panel that is a picture: it scrolls one, and knows what is where in it."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size, Spacing
from textual.scroll_view import ScrollView
from textual.strip import Strip

from civtui.core.thing import Thing
from civtui.drawings import Patch, Picture
from civtui.language.options import Menu
from civtui.ui.arrows import STEPS, nearest_that_way
from civtui.ui.fitting import after_each_layout
from civtui.ui.messages import LEFT_BUTTON, ThingDragged, ThingHovered
from civtui.ui.panels import PanelView

POINTED = "reverse bold"
HELD = "bold $background on $primary"
HOVERED = "underline bold"
IN_REACH = {True: "$foreground on $in-reach", False: "$foreground on $on-a-roll"}  # if it is sure
AROUND = Spacing(2, 6, 2, 6)  # is kept in view with a piece


class Drawn(NamedTuple):
    """A picture, and all that it was drawn from."""

    panel: Any
    room: Size
    picture: Picture
    size: Size
    margin: Offset  # a small picture stands in the middle
    axes: Offset = Offset()  # the columns and lines that stay put as it scrolls

    @property
    def is_cropped(self) -> bool:
        return self.size.width > self.room.width or self.size.height > self.room.height


class DrawingView(PanelView, ScrollView, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._last = _draw(None, Size())
        self._styles: dict[object, dict[tuple[str, str], Style]] = {}  # by their ground
        self._picking: dict[tuple[str, str], str] = {}  # styles, by a thing's kind and word
        self._paints = self._has_dragged = self._has_looked = False
        self._pressed: Thing | None = None
        self._held: tuple[Thing, ...] = ()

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
        follows = now.is_cropped and before.panel is old
        if follows and (changes := _changes(before.picture, now.picture)):
            self.call_after_refresh(self._bring_into_view, changes)

    def show_picking(self, menu: Menu | None, way: Sequence[Thing]) -> None:
        held, reach = (menu.held, menu.reach) if menu else ((), ())
        picking = {place[:2]: IN_REACH[is_sure] for place, is_sure in reach}
        picking |= {thing[:2]: HELD for thing in (*way, *held)}
        self._paints, is_new = bool(menu and menu.paints), held != self._held
        self._held = held
        if picking != self._picking:
            changed = {place for place, _ in picking.items() ^ self._picking.items()}
            self._picking = picking
            self._mark_rows(lambda thing: any(e[:2] in changed for e in (thing, *thing.also)))
            if held and is_new and not self._paints and self.drawn.is_cropped:
                self._centre_on(lambda thing: thing[:2] == held[0][:2])

    def find_the_action(self) -> None:
        if self.drawn.is_cropped:
            self._centre_on(lambda thing: bool(thing.also))

    def _centre_on(self, wanted: Callable[[Thing], bool]) -> None:
        if place := next(iter(_places(self.drawn.picture, wanted).values()), None):
            x, y = place.center
            room = self.size + self.drawn.axes
            self.scroll_to(x - room.width // 2, y - room.height // 2, animate=False, immediate=True)

    def _bring_into_view(self, region: Region, around: Spacing = AROUND) -> None:
        axes = self.drawn.axes
        region = region.grow(around).grow((axes.y, 0, 0, axes.x))
        self.scroll_to_region(region, animate=False, immediate=True)

    def on_mount(self) -> None:
        after_each_layout(self, self._fit)

    def _fit(self) -> None:
        """A new virtual size lays the screen out, so it is none while the picture fits."""
        room, size = self.drawn.room, self.drawn.size
        self.virtual_size = Size(
            size.width if size.width >= room.width else 0,
            size.height if size.height >= room.height else 0,
        )
        if room and not self._has_looked:
            self._has_looked = True
            self.call_after_refresh(self.find_the_action)

    def render_line(self, y: int) -> Strip:
        drawn, plain = self.drawn, self.visual_style
        left, top = self.scroll_offset - drawn.margin
        y += top if y >= drawn.axes.y or top < 0 else 0
        row = drawn.picture[y] if 0 <= y < len(drawn.picture) else []
        styles = self._styles.setdefault((self.app.theme, plain), {})
        segments = [Segment(" " * max(0, -left), plain.rich_style)]
        for looks, run in groupby(row, lambda patch: (patch.style, self._mark_on(patch.thing))):
            if looks not in styles:
                own = map(self.app.stylesheet.parse_style, filter(None, looks))
                styles[looks] = sum(own, plain).rich_style
            segments.append(Segment("".join(patch.text for patch in run), styles[looks]))
        line, fixed = Strip(segments), drawn.axes.x if left > 0 else 0
        rest = line.crop_extend(
            max(0, left) + fixed, max(0, left) + drawn.room.width, plain.rich_style
        )
        return Strip.join([line.crop(0, fixed), rest]) if fixed else rest

    def _mark_on(self, thing: Thing | None) -> str:
        if not thing:
            return ""
        if thing == self.pointed:
            return POINTED
        for each in (thing, *thing.also) if self._picking else ():
            if each[:2] in self._picking:
                return self._picking[each[:2]]
        return HOVERED if thing == self.hovered else ""

    def _refresh_rows(self, rows: Iterable[int]) -> None:
        top = self.drawn.margin.y - self.scroll_offset.y
        if regions := [Region(0, top + y, self.size.width, 1) for y in rows]:
            self.refresh(*regions)

    def _mark_changed(self, *things: Thing | None) -> None:
        if marked := set(filter(None, things)):
            self._mark_rows(marked.__contains__)

    def _mark_rows(self, has_changed: Callable[[Thing], bool]) -> None:
        top = max(0, self.scroll_offset.y - self.drawn.margin.y)
        rows = enumerate(self.drawn.picture[top : top + self.size.height], top)
        self._refresh_rows(
            y for y, row in rows if any(has_changed(each.thing) for each in row if each.thing)
        )

    def things(self) -> list[Thing]:
        """Pieces before empty places, so that pointing begins where the action is."""
        places = self.places()
        return sorted(places, key=lambda thing: not thing.also)

    def places(self) -> dict[Thing, Region]:
        return _places(self.drawn.picture)

    def point_at(self, thing: Thing | None) -> None:
        was, self.pointed = self.pointed, thing
        if thing:
            self._bring_into_view(self.places()[thing], Spacing())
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
        axes, scrolled = self.drawn.axes, self.scroll_offset
        if (scrolled.x and offset.x < axes.x) or (scrolled.y and offset.y < axes.y):
            return None
        x, y = offset + self.scroll_offset - self.drawn.margin
        picture = self.drawn.picture
        for text, _, thing in picture[y] if x >= 0 and 0 <= y < len(picture) else ():
            if (x := x - cell_len(text)) < 0:
                return thing
        return None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed, self._has_dragged = self.thing_under(event), False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        thing = self.thing_under(event)
        if self._paints and event.button == LEFT_BUTTON and thing and thing != self._pressed:
            for each in filter(None, (self._pressed, thing)):
                self.post_message(ThingDragged(each))
            self._pressed, self._has_dragged = thing, True

    def on_click(self, event: events.Click) -> None:
        if self._has_dragged:  # which ends in a click, that would take the last one back
            event.prevent_default()

    def show_hover(self, was: Thing | None) -> None:
        self._mark_changed(was, self.hovered)
        if self._picking:
            self.post_message(ThingHovered(self.hovered))


def _draw(panel: Any, room: Size) -> Drawn:
    if not (panel and room):
        return Drawn(panel, room, [], Size(), Offset())
    drawing = import_module(f"civtui.drawings.{panel.kind}")
    picture, axes = drawing.draw(panel, *room), Offset(*getattr(drawing, "AXES", (0, 0)))
    widths = sorted(cell_len("".join(patch.text for patch in row)) for row in picture) or [0]
    size = Size(widths[-1], len(picture))
    spare = room - size
    # By its usual row, so that a change to its key does not shift it.
    left = min(spare.width, max(0, room.width - widths[len(widths) // 2]) // 2)
    return Drawn(panel, room, picture, size, Offset(left, spare.height // 2), axes)


def _places(picture: Picture, wanted: Callable[[Thing], bool] = bool) -> dict[Thing, Region]:
    found: dict[Thing, Region] = {}
    for y, row in enumerate(picture):
        x = 0
        for text, _, thing in row:
            width = cell_len(text)
            if thing and wanted(thing):
                region = Region(x, y, width, 1)
                found[thing] = found[thing].union(region) if thing in found else region
            x += width
    return found


def _changes(before: Picture, after: Picture) -> Region | None:
    """Where a piece has arrived or changed, so that a picture which scrolls can follow it."""
    rows = list(zip_longest(before, after, fillvalue=list[Patch]()))
    old = {patch for was, now in rows if was != now for patch in was}
    changed = [now if was != now else [] for was, now in rows]
    new = [patch.thing for row in changed for patch in row if patch.thing and patch not in old]
    piece = max(new, key=lambda thing: len(thing.also), default=None)
    return _places(changed, lambda thing: thing == piece)[piece] if piece else None
