"""Work that may be slow, and the threads that keep it from holding up a key."""

import time
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from civtui.core.checkpoints import Checkpoint

T = TypeVar("T")
Post = Callable[[Callable[[], None]], object]  # has the front end's own thread make a call


class CalledOff(BaseException):
    """Raised by a checkpoint, to stop work that is no longer wanted."""


class Worker(Generic[T]):
    """It begins at once. `done` is called in its thread, however the work ends."""

    def __init__(self, work: Callable[[Checkpoint], T], done: Callable[[], object]) -> None:
        self.has_ended = False
        self._is_called_off = self._is_awaited = False
        self._outcome: list[T] = []
        self._error: Exception | None = None
        self._thread = Thread(target=self._run, args=(work, done), daemon=True)
        self._thread.start()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has ended."""
        self._is_awaited = True
        self._thread.join(seconds)
        self._is_awaited = False
        return self.has_ended

    def call_off(self) -> None:
        """It stops at its next checkpoint. Past the last, it goes on to its end."""
        self._is_called_off = True

    def outcome(self) -> T | None:
        """None if it was stopped."""
        if self._error:
            raise self._error
        return self._outcome[0] if self._outcome else None

    def _run(self, work: Callable[[Checkpoint], T], done: Callable[[], object]) -> None:
        try:
            self._outcome.append(work(self._checkpoint))
        except CalledOff:
            pass
        except Exception as error:
            self._error = error
        self.has_ended = True
        done()

    def _checkpoint(self) -> None:
        if self._is_called_off:
            raise CalledOff
        if not self._is_awaited:
            time.sleep(0)  # lets a waiting key through
