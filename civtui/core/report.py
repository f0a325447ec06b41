"""What the app says back about a line."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from attrs import evolve, frozen

from civtui.core.leading import FollowUp

Mood = Literal["plain", "good", "bad"]


class Basis(StrEnum):
    """Whose rule a result rests on, so that no invented rule passes as printed."""

    ARTICLE = "article"
    READING = "our reading"
    PARENT = "parent game, second-hand"
    HOUSE = "house rule"
    RULING = "table's ruling"


def marked(text: str, basis: Basis | None) -> str:
    """Only what does not rest on the article says what it does rest on."""
    if basis in (None, Basis.ARTICLE):
        return text
    return f"{text} ({'rulebook, second-hand' if basis is Basis.PARENT else basis})".strip()


class LineKind(StrEnum):
    ORDER = "order"  # what happened, or what to do with the models
    ITEM = "item"  # a short order, one of a list
    DUE = "due"  # a reminder of what comes next
    WARNING = "warning"
    WORKING = "working"
    CHART = "chart"  # a row that must not be wrapped or run on


_ORDERS = (LineKind.ORDER, LineKind.ITEM, LineKind.DUE)


@frozen
class Highlight:
    """The one figure of a result that should be read from across the table."""

    figure: str
    label: str
    mood: Mood = "plain"


@frozen
class Line:
    text: str
    kind: LineKind = LineKind.ORDER
    basis: Basis | None = None
    advice: str = ""  # what to type about it, which is nothing to those who only watch or read

    @property
    def in_full(self) -> str:
        return f"{self.text} {self.advice}".strip()


@frozen
class Report:
    lines: tuple[Line, ...] = ()  # in the order said
    basis: tuple[Basis, ...] = ()
    highlight: Highlight | None = None
    follow_up: FollowUp | None = None

    def of(self, *kinds: LineKind) -> tuple[str, ...]:
        return tuple(line.in_full for line in self.lines if line.kind in kinds)

    @property
    def orders(self) -> tuple[str, ...]:
        return self.of(*_ORDERS)

    @property
    def without_advice(self) -> "Report":
        lines = (evolve(line, advice="") for line in self.lines if line.text)
        return evolve(self, lines=tuple(lines))

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.of(LineKind.WARNING)

    @property
    def working(self) -> tuple[str, ...]:
        return self.of(LineKind.WORKING, LineKind.CHART)

    @property
    def with_marks(self) -> "Report":
        """As it is shown: a line that is not the article's says so."""
        lines = (
            evolve(line, text=marked(line.text, line.basis), basis=None) if line.text else line
            for line in self.lines
        )
        return evolve(self, lines=tuple(lines))

    @property
    def text(self) -> tuple[str, ...]:
        """Everything, as it is printed: the orders, the warnings, the working, any question."""
        shown, asked = self.with_marks, [self.follow_up.question] if self.follow_up else []
        return (*shown.orders, *shown.warnings, *shown.working, *asked)


def report_of(*orders: str, warnings: Iterable[str] = (), working: Iterable[str] = ()) -> Report:
    return Report(
        (
            *(Line(text) for text in orders),
            *(Line(text, LineKind.WARNING) for text in warnings),
            *(Line(text, LineKind.WORKING) for text in working),
        )
    )
