"""Something to read: help, the record sheets, the briefing or a campaign."""

from civtui.core.grid import Grid
from civtui.ui import bars
from civtui.ui.drawing import Picture, Row, Span, box, runs
from civtui.ui.grids import draw_grids
from civtui.ui.pages import stride


class ReadingPage:
    def __init__(self, title: str, grids: list[Grid]) -> None:
        self.title = title
        self._grids = grids
        self._lines: Picture = []
        self._width = self._top = self._shown = 0

    def draw(self, width: int, height: int) -> Picture:
        if width != self._width:
            self._width, self._lines = width, draw_grids(self._grids, max(8, width - 4))
        self._shown = height - 2
        top = self._top = max(0, min(self._top, len(self._lines) - self._shown))
        below = len(self._lines) - top - self._shown
        foot = Span(f"{below} more below" * (below > 0), "bold warn", runs("more"))
        return box(self.title, self._lines[top : top + self._shown], width, height, foot=foot)

    def hint(self) -> Row:
        scroll = bars.key("↑ ↓ PgUp PgDn Enter", "scroll")
        return bars.keys(scroll, bars.key("Esc", "goes back"), Span("or just play on", "soft"))

    def steer(self, key: str) -> bool:
        """Enter turns the page, and on the last one closes it."""
        if key == "enter" and self._top + self._shown < len(self._lines):
            key = "pagedown"
        lines = stride(key, self._shown - 1)
        self._top += lines
        return bool(lines)
