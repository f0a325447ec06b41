"""What comes back from a line."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from civtui.core.game import Entry
from civtui.core.report import Grid, Report

if TYPE_CHECKING:
    from civtui.core.odds import Odds
    from civtui.play.session import Session

Status = Literal["ok", "asks", "against", "refused"]


class Page(NamedTuple):
    """Something to read. The screen has pages of its own for the log and the games."""

    title: str
    grids: Callable[[], Iterable[Grid]]


class Request(NamedTuple):
    """Something that only a front end can do."""

    action: Literal["log", "games", "theme", "more", "quit"]
    detail: str = ""


class Result(NamedTuple):
    status: Status
    report: Report
    line: str = ""
    entry: Entry | None = None
    odds: Odds | None = None
    page: Page | None = None
    request: Request | None = None
    successor: Session | None = None  # the campaign's next game, to play from now on
    failure: str | None = None  # the app's own fault, as a traceback

    @property
    def stumbled(self) -> bool:
        return self.status in ("against", "refused")


def said(*orders: str) -> Result:
    return Result("ok", Report(orders))


def failed(error: Exception) -> Result:
    """For a fault of the app's own, while it is being handled."""
    apology = (
        f"civtui failed on that line ({type(error).__name__}: {error}). The game is as it was. "
        "Use set to record the result, and please report the fault."
    )
    return Result("refused", Report((apology,)), failure=traceback.format_exc())
