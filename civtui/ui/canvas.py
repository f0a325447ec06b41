"""The widget that shows a picture, and repaints only the rows that have changed."""

from collections.abc import Callable
from itertools import zip_longest

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from civtui.ui.drawing import Offer, Picture, Row
from civtui.ui.themes import Palette


class Canvas(Widget):
    """It never takes focus, so typing always lands in the prompt."""

    ALLOW_SELECT = False

    def __init__(self, id: str, palette: Palette, clicked: Callable[[Offer], None]) -> None:
        super().__init__(id=id)
        self.picture: Picture = []
        self._palette = palette
        self._clicked = clicked

    def show(self, picture: Picture) -> None:
        pairs = enumerate(zip_longest(self.picture, picture))
        changed = [Region(0, y, self.size.width, 1) for y, (old, new) in pairs if old != new]
        self.picture = picture
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        return self._palette.strip(self._row(y), self.size.width)

    def on_click(self, event: events.Click) -> None:
        right = 0
        for span in self._row(event.y):
            right += cell_len(span.text)
            if event.x < right:
                if span.offer:
                    self._clicked(span.offer)
                return

    def _row(self, y: int) -> Row:
        return self.picture[y] if 0 <= y < len(self.picture) else ()
