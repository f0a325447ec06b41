"""What the app says back: a report on a line, or grids of facts to look up."""

from enum import StrEnum
from typing import NamedTuple

from attrs import frozen

BAR = "▆"  # short of a whole block, so that a chart's bars stay apart


class Basis(StrEnum):
    """Whose rule a result rests on, so that no invented rule passes as printed."""

    ARTICLE = "article"
    READING = "our reading"
    PARENT = "parent game, second-hand"
    RULING = "table's ruling"


@frozen
class Report:
    orders: tuple[str, ...] = ()  # what happened, and what to do on the table
    warnings: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    basis: tuple[Basis, ...] = ()

    @property
    def lines(self) -> tuple[str, ...]:
        return self.orders + self.warnings + self.working


class Boxes(NamedTuple):
    """Boxes on a record sheet, the first of them ticked."""

    ticked: int
    total: int


class Bar(NamedTuple):
    """One bar of a chart."""

    value: int
    most: int
    good: bool = False


Cell = str | Boxes | Bar


class Grid(NamedTuple):
    """A titled table. With one column it is a list."""

    title: str
    rows: tuple[tuple[Cell, ...], ...]
    head: tuple[str, ...] = ()
    plan: bool = False  # the cells are squares of a map


def points(title: str, *lines: str) -> Grid:
    return Grid(title, tuple((line,) for line in lines))
