"""The widget that shows a picture, and repaints only the rows that have changed."""

from collections.abc import Callable
from itertools import zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from civtui.ui import themes
from civtui.ui.drawing import Offer, Picture


class Canvas(Widget):
    """It never takes focus, so typing always lands in the prompt."""

    ALLOW_SELECT = False

    def __init__(self, id: str, clicked: Callable[[Offer], None]) -> None:
        super().__init__(id=id)
        self.picture: Picture = []
        self._clicked = clicked

    def show(self, picture: Picture) -> None:
        pairs = enumerate(zip_longest(self.picture, picture))
        changed = [Region(0, y, self.size.width, 1) for y, (old, new) in pairs if old != new]
        self.picture = picture
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        dark = self.app.theme == themes.DARK
        spans = self.picture[y] if y < len(self.picture) else ()
        strip = Strip([Segment(span.text, themes.style(span.ink, dark)) for span in spans])
        return strip.adjust_cell_length(self.size.width, themes.style("", dark))

    def on_click(self, event: events.Click) -> None:
        right = 0
        for span in self.picture[event.y] if 0 <= event.y < len(self.picture) else ():
            right += cell_len(span.text)
            if event.x < right:
                if span.offer:
                    self._clicked(span.offer)
                return
