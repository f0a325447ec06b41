"""A menu's options as buttons. They are one widget, since a question may have fifty."""

from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.style import Style
from textual.widget import Widget

from civtui.core.grid import Toned
from civtui.language.options import Menu, Option
from civtui.ui.arrows import STEPS, nearest_that_way
from civtui.ui.cells import aligned
from civtui.ui.messages import OptionClicked, is_meant

NO_MENU = Menu("", ())
GAP = 1
ONE_COLUMN = 4  # options
MOST_COLUMNS = 4
FEW = 8  # options, which hide none of the board
NARROW = 37  # cells, for two columns in 80


class Buttons(Widget):
    """Single words run on in rows. Options that are explained stand in columns."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES = {"buttons--button", "buttons--hover", "buttons--selected"}  # noqa: RUF012

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.menu = NO_MENU
        self.selected: int | None = None
        self._lead = Content()
        self._faces: list[Content] = []
        self._hovered: int | None = None

    @property
    def option(self) -> Option | None:
        return None if self.selected is None else self.menu.options[self.selected]

    def show(
        self, menu: Menu | None, selected: int | None = None, lead: Content | None = None
    ) -> None:
        self.menu, was_selected = menu or NO_MENU, self.selected
        self.selected = selected if self.menu.options else None
        faces, lead = _faces(self.menu), lead or Content()
        if (faces, lead, self.selected) == (self._faces, self._lead, was_selected):
            return
        self._hovered = None
        widths = [[each.cell_length for each in shown] for shown in (faces, self._faces)]
        resized = widths[0] != widths[1] and self.styles.auto_dimensions
        self._faces, self._lead = faces, lead
        self.refresh(layout=resized)

    def move(self, key: str) -> bool:
        """Whether there was a button that way."""
        if not self._faces:
            return False
        if self.selected is None:
            self._select(len(self._faces) - 1 if key in ("up", "left") else 0)
            return True
        places = self._places(self.size.width or self.app.size.width)
        across, down = STEPS[key]
        index: int | None = self.selected + across + down
        if down if self.menu.buttons else across:  # across the order in which they run
            index = nearest_that_way(places[self.selected], key, dict(enumerate(places)))
        if index is None or not 0 <= index < len(places):
            return False
        self._select(index)
        return True

    def region_of(self, index: int) -> Region:
        return self._places(self.size.width)[index]

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return max((place.right for place in self._places(viewport.width)), default=0)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max((place.bottom for place in self._places(width)), default=0)

    def render(self) -> Content:
        lines = [self._lead]
        for index, place in enumerate(self._places(self.size.width)):
            if place.y < self.size.height:
                lines += [Content()] * (place.bottom - len(lines))
                line = lines[place.y].pad_right(place.x - lines[place.y].cell_length)
                face = self._faces[index].truncate(place.width, ellipsis=True, pad=True)
                lines[place.y] = line + self._styled(face, index)
        return Content("\n").join(lines)

    def on_click(self, event: events.Click) -> None:
        index = self._under(event)
        if index is not None and is_meant(event, self.menu.repeats):
            self.post_message(OptionClicked(self.menu.options[index]))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._under(event))

    def on_leave(self) -> None:
        self._hover(None)

    def _styled(self, face: Content, index: int) -> Content:
        if index == self.selected:
            return Content.styled(face.plain, self._part("selected"))
        if index == self._hovered:
            return face.stylize_before(self._part("hover"))
        return face.stylize_before(self._part("button")) if self.menu.buttons else face

    def _part(self, name: str) -> Style:
        return self.get_visual_style(f"buttons--{name}")

    def _places(self, width: int) -> list[Region]:
        widths = [min(face.cell_length, max(width, 1)) for face in self._faces]
        if not self.menu.buttons and widths:
            # Clipping a little from the longest is better than hiding the board.
            usual = sorted(widths)[len(widths) * 3 // 4] if len(widths) > ONE_COLUMN else width
            if len(widths) > FEW and not any(option.help for option in self.menu.options):
                usual = min(usual, NARROW)
            columns = max(1, min(MOST_COLUMNS, (width + GAP) // (max(usual, 1) + GAP)))
            rows = -(-len(widths) // columns)
            each = min(max(widths), (width + GAP) // columns - GAP) or 1
            return [Region(i // rows * (each + GAP), i % rows, each, 1) for i in range(len(widths))]
        places, x, y = [], self._lead.cell_length, 0
        for each in widths:
            if x and x + each > width:
                x, y = 0, y + 1
            places.append(Region(x, y, each, 1))
            x += each + GAP
        return places

    def _under(self, event: events.MouseEvent) -> int | None:
        x, y = event.get_content_offset_capture(self)
        places = self._places(self.size.width)
        return next((index for index, place in enumerate(places) if place.contains(x, y)), None)

    def _hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self.refresh()

    def _select(self, index: int) -> None:
        self.selected = index
        self.refresh()
        if isinstance(self.parent, Widget) and self.parent.max_scroll_y:
            region = self.region_of(index).translate(self.virtual_region.offset)
            self.parent.scroll_to_region(region, animate=False)


def _faces(menu: Menu) -> list[Content]:
    if menu.buttons:
        wide = (
            2 if len(menu.options) < 16 and all(len(o.label) < 3 for o in menu.options[:2]) else 1
        )
        return [Content(f"{o.label} {o.help}".strip()).pad(wide, wide) for o in menu.options]
    rows = [(Toned(option.label, "strong"), Toned(option.help, "soft")) for option in menu.options]
    return [line.rstrip().pad(1, 1) for line in aligned(rows)]
