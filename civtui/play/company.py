"""Who has made which step, and so what the sender of a line may not have seen."""

import time
from collections import deque
from typing import NamedTuple

from civtui.core.errors import MovedOn
from civtui.core.game import Entry
from civtui.play.open_game import Missed
from civtui.play.replies import on_one_pad, question_of
from civtui.play.session import Session

LAPTOP = ""
MOMENTS = 10  # seconds, within which two players may be entering one event
ENTRIES_KEPT = 20


class Seen(NamedTuple):
    """What a line's sender had in front of them."""

    steps: int
    question: str | None = None  # as `Snapshot.question` names it, if that is known
    focus: str | None = None
    tapped: bool = False  # so the line names its things as that screen did


class Entered(NamedTuple):
    device: str
    entry: Entry
    step: int
    time: float


class Company:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # by device
        self.steps = 0  # how often the game has changed, or another has been opened
        self.steps_elsewhere = 0  # so that the rest are as many as the open game's save holds
        self._opened_at = 0
        self._latest_steps: dict[tuple[str, Missed], int] = {}  # by device and sort
        self._entered: deque[Entered] = deque(maxlen=ENTRIES_KEPT)

    def name_of(self, device: str) -> str:
        return self.names.get(device, device)

    def begin(self, steps_saved: int) -> None:
        """A game has been opened."""
        self.steps = self._opened_at = self.steps + 1
        self.steps_elsewhere = self.steps - steps_saved
        self._latest_steps.clear()
        self._entered.clear()

    def note(self, device: str, sort: Missed, entry: Entry | None) -> None:
        self.steps += 1
        self._latest_steps[device, sort] = self.steps
        if sort is Missed.UPHEAVAL:
            self._entered.clear()
        if entry:
            self._entered.append(Entered(device, entry, self.steps, time.monotonic()))

    def prepare(self, session: Session, seen: Seen | None) -> None:
        """Tell it what its next line's sender has missed, or refuse a line that this spoils."""
        session.name = self.name_of(session.device)
        session.actor = session.name or ("the laptop" if self.names else "")
        session.missed = self._missed(session.device, seen.steps) if seen else Missed.NOTHING
        session.is_led = bool(seen)
        if seen:
            self._check(session, seen)
        if session.pending:
            session.missed = Missed.NOTHING  # its question has been put afresh after each step
        else:
            session.just_entered = self._just_entered(session.device, seen)
        if seen and seen.focus:
            session.look_at(seen.focus)

    def _missed(self, device: str, steps: int) -> Missed:
        if steps < self._opened_at:
            return Missed.UPHEAVAL
        latest = self._latest_steps.items()
        sorts = (sort for (by, sort), step in latest if by != device and step > steps)
        return max(sorts, default=Missed.NOTHING)

    def _check(self, session: Session, seen: Seen) -> None:
        asked, missed = question_of(session.pending), session.missed
        # The laptop's lines may run ahead of its screen, and so may quick taps on one pad.
        runs_ahead = session.device == LAPTOP or (
            seen.tapped and on_one_pad(seen.question or "", asked)
        )
        if seen.question not in (None, asked) and (missed or not runs_ahead):
            if not seen.question:
                raise MovedOn("A question came up first, and that is no answer to it.")
            raise MovedOn("That answers a question that is no longer being asked.")
        if seen.tapped and not asked and missed is Missed.UPHEAVAL:
            is_old = seen.steps < self._opened_at
            raise MovedOn("The game has been played on since then." if is_old else missed.why)

    def _just_entered(self, device: str, seen: Seen | None) -> list[Entry]:
        since, unseen_from = time.monotonic() - MOMENTS, seen.steps if seen else self.steps
        others = (each for each in self._entered if each.device != device)
        return [each.entry for each in others if each.time > since or each.step > unseen_from]
