"""Facts to look up or print, in rows and columns."""

from typing import Literal, NamedTuple

BAR = "▆"  # short of a whole block, so that a chart's bars stay apart

Tone = Literal["plain", "soft", "strong", "info", "good", "warn", "bad"]


class Toned(NamedTuple):
    """Text that stands out or back. Its words must say all that its colour does."""

    text: str
    tone: Tone


class Boxes(NamedTuple):
    """Boxes on a record sheet, the first of them ticked."""

    ticked: int
    total: int


class Bar(NamedTuple):
    """A number, and a bar for its share of the most."""

    value: int
    most: int
    tone: Tone = "info"

    def length(self, full: int) -> int:
        """Rounded up, so that anything above nothing shows."""
        return min(full, -(-self.value * full // (self.most or 1)))


Cell = str | Toned | Boxes | Bar


class Grid(NamedTuple):
    """A titled table. With one column it is a list."""

    title: str
    rows: tuple[tuple[Cell, ...], ...]
    head: tuple[str, ...] = ()
    plan: bool = False  # its rows are the lines of a picture, in letters of one width


def points(title: str, *lines: str) -> Grid:
    return Grid(title, tuple((line,) for line in lines))
