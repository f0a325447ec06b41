"""A number to be read from across the table, with what it counts."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Digits, Static

from civtui.core.report import Highlight

DIGIT = 3  # columns
LONGEST_LABEL = 16


class LargeFigure(Vertical):
    """With a width, it keeps that place even when it is blank, and nothing beside it moves."""

    def __init__(self, width: int = 0) -> None:
        super().__init__()
        self._digits, self._label = Digits(), Static()
        self._width = width
        self._shown: tuple[str, str, str] | None = None

    def compose(self) -> ComposeResult:
        yield from (self._digits, self._label)

    def show(self, highlight: Highlight | None) -> None:
        shown = (highlight.figure, highlight.label, highlight.mood) if highlight else ("", "", "")
        if shown == self._shown:
            return
        figure, label, mood = self._shown = shown
        width = self._width or max(DIGIT * len(figure), min(len(label), LONGEST_LABEL))
        self._digits.update(figure.rjust(self._width // DIGIT))
        self._label.update(Content(label), layout=False)
        self.styles.width = max(width, DIGIT * len(figure))
        if figure and not self.has_class(mood):
            self.set_classes(mood)
