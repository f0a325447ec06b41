"""A board on the screen. Its widgets are made once for each shape, and then only refilled."""

from collections.abc import Hashable, Iterator, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget

from civtui.board.panels import Group, Panel, Part, panels
from civtui.core.thing import Thing
from civtui.language.options import Menu
from civtui.ui.arrows import STEPS, nearest_that_way
from civtui.ui.panels import PanelView, RosterView, SheetView, TallyView, rows_needed

VIEWS: dict[str, type[PanelView]] = {"sheet": SheetView, "tally": TallyView, "roster": RosterView}
LEAST_ROWS = 4  # of a panel that shares out the room
SHAPES_KEPT = 8


class BoardView(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self.views: list[PanelView] = []
        self._built: dict[Hashable, list[Widget]] = {}  # by shape, in the order of `_parts`
        self._shape: Hashable = None
        self._sizes: list[tuple[str, str, int]] = []

    @property
    def pointed(self) -> Thing | None:
        return next((view.pointed for view in self.views if view.pointed), None)

    def compose(self) -> ComposeResult:
        yield from (widgets[0] for widgets in self._built.values())

    def show(self, board: Part) -> None:
        if (shape := _shape(board)) != self._shape:
            self._turn_to(shape, board)
        widgets, sizes = self._built[shape], list(_sizes(board, "1fr", "1fr"))
        if sizes != self._sizes:
            self._sizes = sizes
            for widget, (width, height, least) in zip(widgets, sizes, strict=True):
                widget.styles.width, widget.styles.height = width, height
                widget.styles.min_height = least
        for widget, part in zip(widgets, _parts(board), strict=True):
            if isinstance(widget, PanelView) and not isinstance(part, Group):
                widget.show(part)

    def point_at(self, thing: Thing | None) -> None:
        """At the thing of that kind and word, or at nothing."""
        for view in self.views:
            same = (each for each in view.things() if thing and each[:2] == thing[:2])
            found = next(same, None) if thing else None
            if found or view.pointed:
                view.point_at(found)
            thing = None if found else thing

    def show_picking(self, menu: Menu | None, way: Sequence[Thing]) -> None:
        for view in self.views:
            view.show_picking(menu, way)

    def start_afresh(self) -> None:
        """For another game: nothing is pointed at, or scrolled to."""
        self.point_at(None)
        for widget in (self, *self.query(PanelView)):
            widget.scroll_home(animate=False, immediate=True)
        for view in self.views:
            view.find_the_action()

    def move(self, key: str) -> bool:
        """Whether there was a thing that way."""
        here = next((view for view in self.views if view.pointed), None)
        if here and (thing := here.next_thing(key)):
            here.point_at(thing)
            return True
        others = {view: view.region for view in self.views if view is not here and view.things()}
        if not here:
            there = next(iter(others), None)
        else:
            there = nearest_that_way(here.region, key, others) if key in STEPS else None
        if not there:
            return False
        if here:
            here.point_at(None)
        there.point_at(there.things()[-1 if here and key == "up" else 0])
        if self.max_scroll_y:
            self.scroll_to_widget(there, animate=False)
        return True

    def _turn_to(self, shape: Hashable, board: Part) -> None:
        pointed = self.pointed
        self.point_at(None)
        if self._shape:
            self._built[self._shape][0].display = False
        if shape not in self._built:
            if len(self._built) == SHAPES_KEPT:
                self._built.pop(next(iter(self._built)))[0].remove()
            self._built[shape] = _build(board)
            if self.is_attached:
                self.mount(self._built[shape][0])
        self._shape, self._sizes = shape, []
        self._built[shape][0].display = True
        self.views = [each for each in self._built[shape] if isinstance(each, PanelView)]
        for view, part in zip(self.views, panels(board), strict=True):
            view.show(part)
        self.point_at(pointed)


def _shape(part: Part) -> Hashable:
    return (part.across, *map(_shape, part.parts)) if isinstance(part, Group) else part.kind


def _parts(part: Part) -> Iterator[Part]:
    yield part
    for each in part.parts if isinstance(part, Group) else ():
        yield from _parts(each)


def _build(part: Part) -> list[Widget]:
    if not isinstance(part, Group):
        return [_view(part)]
    built = [_build(each) for each in part.parts]
    container = Horizontal if part.across else Vertical
    return [
        container(*(each[0] for each in built), classes="group"),
        *(w for each in built for w in each),
    ]


def _view(panel: Panel) -> PanelView:
    if panel.kind in VIEWS:
        return VIEWS[panel.kind]()
    from civtui.ui.drawing import DrawingView

    return DrawingView()


def _rows(part: Part) -> tuple[int, bool]:
    """The fewest that it can do with, and whether it has a use for more."""
    if not isinstance(part, Group):
        needed = rows_needed(part)
        return needed or LEAST_ROWS, needed is None
    rows = [_rows(each) for each in part.parts] or [(0, False)]
    least = (max if part.across else sum)(least for least, _ in rows)
    return least, any(grows for _, grows in rows)


def _sizes(part: Part, width: str, height: str) -> Iterator[tuple[str, str, int]]:
    """The width, height and least height of each part, as CSS has them."""
    yield width, height, _rows(part)[0]
    if not isinstance(part, Group):
        return
    spare = not _rows(part)[1]  # so the last of them takes what is left
    for each in part.parts:
        least, grows = _rows(each)
        if part.across:
            yield from _sizes(each, f"{each.weight}fr", "1fr")
        elif grows or (spare and each is part.parts[-1]):
            yield from _sizes(each, "1fr", f"{each.weight}fr")
        else:
            yield from _sizes(each, "1fr", str(least))
