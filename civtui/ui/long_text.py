"""Text of any length, made only as the reader nears it, so that a long page holds up no key."""

from collections.abc import Iterable, Iterator
from itertools import islice

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

LEAST_ROWS = 24


class LongText(Vertical):
    """It stands in something that scrolls. Its lines are wrapped already."""

    def __init__(self) -> None:
        super().__init__()
        self._first, self._later = Static(), list[Static]()
        self._lines: Iterator[Content] = iter(())

    def compose(self) -> ComposeResult:
        yield self._first

    def on_mount(self) -> None:
        self._scroller = self.query_ancestor(VerticalScroll)
        self.watch(self._scroller, "scroll_y", self._read_on, init=False)

    def show(self, lines: Iterable[Content], least_rows: int = 0) -> None:
        while self._later:
            self._later.pop().remove()
        self._lines = iter(lines)
        first = self._two_screenfuls()
        self._first.update(Content("\n").join(first), layout=False)
        self._first.styles.height = max(len(first), least_rows)

    def _read_on(self, scroll_y: float) -> None:
        is_near_the_end = scroll_y and self._scroller.max_scroll_y - scroll_y < self.app.size.height
        if is_near_the_end and (lines := self._two_screenfuls()):
            self._later.append(Static(Content("\n").join(lines)))
            self.mount(self._later[-1])

    def _two_screenfuls(self) -> list[Content]:
        return list(islice(self._lines, 2 * max(self.app.size.height, LEAST_ROWS)))
