"""Slow work, in Textual's workers."""

from collections.abc import Callable

from textual.app import App
from textual.worker import get_current_worker

from civtui.play.result import Job


def run_in_worker(app: App[None], job: Job, done: Callable[[], None]) -> Callable[[], None]:
    """Gives the way to call it off."""

    def work() -> None:
        worker = get_current_worker()

        if job.run_beside(lambda: worker.is_cancelled):
            app.call_later(done)

    return app.run_worker(work, name=job.doing, description=job.doing, thread=True).cancel
