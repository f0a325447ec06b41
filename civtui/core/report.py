"""What the app says back about a line."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from attrs import evolve, frozen

Mood = Literal["plain", "good", "bad"]


class Basis(StrEnum):
    """Whose rule a result rests on, so that no invented rule passes as printed."""

    ARTICLE = "article"
    READING = "our reading"
    PARENT = "parent game, second-hand"
    HOUSE = "house rule"
    RULING = "table's ruling"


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
    opens: bool = False  # it is the first order of one of an entry's several actions
    highlight: Highlight | None = None  # that action's, or else that of a further event

    def __str__(self) -> str:
        return f"{self.text} ({self.basis})" if self.basis else self.text


@frozen
class Report:
    lines: tuple[Line, ...] = ()  # in the order said
    basis: tuple[Basis, ...] = ()
    highlight: Highlight | None = None

    def of(self, *kinds: LineKind) -> tuple[str, ...]:
        return tuple(line.text for line in self.lines if line.kind in kinds)

    @property
    def orders(self) -> tuple[str, ...]:
        return self.of(*_ORDERS)

    @property
    def headlines(self) -> tuple[Line, ...]:
        """What happened, in a line for each action: its first order, and any further events."""
        orders = [line for line in self.lines if line.kind in _ORDERS]
        if orders and not any(line.opens for line in orders):
            orders[0] = evolve(orders[0], opens=True, highlight=self.highlight)
        told: list[Line] = []
        for line in orders:
            if line.opens:
                told.append(line)
            elif line.highlight and told:
                told[-1] = evolve(told[-1], text=f"{told[-1].text} {line.text}")
        return tuple(told)

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.of(LineKind.WARNING)

    @property
    def working(self) -> tuple[str, ...]:
        return self.of(LineKind.WORKING, LineKind.CHART)

    @property
    def text(self) -> tuple[str, ...]:
        """Everything, as it is printed: the orders, the warnings, then the working."""
        working = (line for line in self.lines if line.kind in (LineKind.WORKING, LineKind.CHART))
        return (*self.orders, *self.warnings, *map(str, working))


def report_of(*orders: str, warnings: Iterable[str] = (), working: Iterable[str] = ()) -> Report:
    return Report(
        (
            *(Line(text) for text in orders),
            *(Line(text, LineKind.WARNING) for text in warnings),
            *(Line(text, LineKind.WORKING) for text in working),
        )
    )
