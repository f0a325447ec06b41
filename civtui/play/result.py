"""What comes back from a line."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from civtui.core.checkpoints import Checkpoint
from civtui.core.errors import Choice, Refused, Unclear
from civtui.core.game import Entry
from civtui.core.grid import Grid
from civtui.core.report import Report, report_of
from civtui.storage.save import Save

if TYPE_CHECKING:
    from civtui.core.odds import Odds

Status = Literal["ok", "asks", "against", "refused"]
# What only a front end can do.
Request = Literal["games", "light", "dark", "theme", "more", "quit"]


class Reading(NamedTuple):
    """Something to read: help, the record sheets, a campaign."""

    title: str
    grids: Sequence[Grid]
    foot: Sequence[str] = ()  # lines under it all, the last of which is also on its frame
    code: Sequence[Sequence[int]] = ()  # a QR code to stand beside it, row by row


class Share(NamedTuple):
    """What the players ask of the server."""

    how: str  # on, off or new
    address: int  # which of the laptop's, from 1


class Excerpt(NamedTuple):
    """The log, or the part of it that a search found."""

    title: str
    entries: Sequence[Entry]


class Job(NamedTuple):
    """Slow looking. It reads nothing that play changes, so play need not wait for it."""

    doing: str
    work: Callable[[Checkpoint], Any]
    then: Callable[[Any], Result]  # takes what the work found


class Result(NamedTuple):
    status: Status
    report: Report = Report()
    line: str = ""
    entry: Entry | None = None
    odds: Odds | None = None
    page: Reading | Excerpt | None = None
    request: Request | None = None
    share: Share | None = None
    successor: Save | None = None  # another game, to play from now on
    refusal: Refused | None = None
    choices: tuple[Choice, ...] = ()
    job: Job | None = None  # the line is not over until this is
    is_news: bool = False  # for everyone, and not an answer to one player
    failure: str | None = None  # the app's own fault, as a traceback

    @property
    def offers(self) -> bool:
        """Whether its choices are likelier than the line itself, so that Enter takes the first."""
        return self.status != "against" and bool(self.choices)

    @property
    def stumbled(self) -> bool:
        return self.status in ("against", "refused")


def said(*orders: str) -> Result:
    return Result("ok", report_of(*orders))


def refused(refusal: Refused) -> Result:
    choices = refusal.choices if isinstance(refusal, Unclear) else ()
    return Result("refused", report_of(str(refusal)), refusal=refusal, choices=choices)


def failed(error: Exception) -> Result:
    """For a fault of the app's own, while it is being handled."""
    apology = (
        f"civtui failed on that line ({type(error).__name__}: {error}). The game is as it was. "
        "Use set to record the result, and please report the fault."
    )
    return Result("refused", report_of(apology), failure=traceback.format_exc())
