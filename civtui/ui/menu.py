"""The menu that lies over the result while a line is being picked."""

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from civtui.language.options import Menu
from civtui.ui.buttons import Buttons
from civtui.ui.messages import BACK, OptionClicked
from civtui.ui.result import BORDER, ResultPanel


class MenuPanel(VerticalScroll, can_focus=False):
    def __init__(self, covers: ResultPanel) -> None:
        super().__init__()
        self._covers = covers
        self.buttons = Buttons()
        self._trail: list[Menu] = []

    @property
    def menu(self) -> Menu | None:
        return self._trail[-1] if self._trail else None

    def compose(self) -> ComposeResult:
        yield self.buttons

    def open(self, menu: Menu, by_key: bool) -> None:
        """A number pad takes the place of its last state, so that one step back leaves it."""
        again = bool(menu.repeats and self.menu and self.menu.repeats)
        self._trail[len(self._trail) - 1 if again else len(self._trail) :] = [menu]
        selected = self.buttons.selected if again else 0
        self._show(min(selected or 0, len(menu.options) - 1) if by_key else None)

    def on_click(self, event: events.Click) -> None:
        """The foot of the frame says how to go back, so a click there does."""
        if event.screen_y == self.region.bottom - 1:
            self.post_message(OptionClicked(BACK))

    def back(self) -> None:
        del self._trail[-1:]
        self._show(0)

    def close(self) -> None:
        if self._trail:
            self._trail = []
            self._show(None)

    def _show(self, selected: int | None) -> None:
        menu = self.menu
        self.display = bool(menu)
        self.buttons.show(menu, selected)
        if menu:
            self._covers.fold()
            self.styles.min_height = self._covers.usual_rows + BORDER
            self.border_title = Content(menu.title)
            how = "or click it on the board · " if menu.line else "to move it, click a place · "
            how = "click or drag on the map · " if menu.paints else how
            if menu.reach:
                chancy = "" if all(is_sure for _, is_sure in menu.reach) else ", pink is a risk"
                how = f"click where it goes: purple is in reach{chancy} · "
            ways = how if menu.pick else ""
            nothing = "" if menu.options else "Nothing can be done to it now · "
            self.border_subtitle = Content(f"{nothing}{ways}Esc: back")
            self.scroll_home(animate=False, immediate=True)
