"""Long sums, such as odds, done where they cannot hold up typing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event
from typing import TypeVar

from civtui.core.chances import Checkpoint

T = TypeVar("T")


class Interrupted(BaseException):
    """Not an Exception, so that it passes the guard that keeps a line's faults from the app."""


def within(seconds: float) -> Checkpoint:
    """Work that is given this is interrupted once the time is up."""
    deadline = time.monotonic() + seconds

    def checkpoint() -> None:
        if time.monotonic() > deadline:
            raise Interrupted

    return checkpoint


class Background:
    """One job at a time: starting another calls off the last."""

    def __init__(self) -> None:
        self._called_off = Event()
        self._task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._task and not self._task.done())

    def start(
        self, job: Callable[[Checkpoint], T], done: Callable[[T], None], wait: float = 0
    ) -> None:
        self.cancel()
        called_off = self._called_off = Event()

        def checkpoint() -> None:
            time.sleep(0)  # hands the interpreter to the screen, if it has a key to echo
            if called_off.is_set():
                raise Interrupted

        async def run() -> None:
            await asyncio.sleep(wait)
            with suppress(Interrupted):
                done(await asyncio.to_thread(job, checkpoint))

        self._task = asyncio.create_task(run())

    def cancel(self) -> None:
        self._called_off.set()
        if self._task:
            self._task.cancel()
            self._task = None
