"""A number to be read from across the table, with what it counts."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Digits, Static

from civtui.core.report import Highlight

DIGIT = 3  # columns


class LargeFigure(Container):
    """Its label goes beneath it, or beside it where there are only three rows."""

    def __init__(self) -> None:
        super().__init__()
        self._digits, self._label = Digits(), Static()
        self._shown: tuple[Highlight | None, int] | None = None

    def compose(self) -> ComposeResult:
        yield from (self._digits, self._label)

    def show(self, highlight: Highlight | None, width: int) -> None:
        if (highlight, width) == self._shown:
            return
        self._shown, self.styles.width = (highlight, width), width
        self._digits.update(highlight.figure if highlight else "")
        self._label.update(Content(highlight.label if highlight else ""), layout=False)
        if highlight and not self.has_class(highlight.mood):
            self.set_classes(highlight.mood)


def width_stacked(highlight: Highlight) -> int:
    return max(DIGIT * len(highlight.figure), len(highlight.label))


def width_abreast(highlight: Highlight) -> int:
    return DIGIT * len(highlight.figure) + 2 + max(map(len, highlight.label.split()), default=0)
