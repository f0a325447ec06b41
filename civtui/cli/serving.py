"""`civtui serve`: sharing a game with no screen on the laptop."""

import asyncio
import signal
from collections.abc import Callable
from threading import Event, Thread

from civtui.cli.streams import print_lines, warn
from civtui.play.controller import Controller
from civtui.play.result import Job
from civtui.sharing.invitation import IF_NONE_ARRIVES
from civtui.sharing.server import Server
from civtui.storage.library import Library
from civtui.storage.save import Save


def serve(library: Library, save: Save, host: str | None, port: int | None) -> int:
    controller = Controller(library, save, run_in_thread)
    try:
        asyncio.run(_until_stopped(Server(controller), host, port))
    finally:
        warn(controller.close())
    return 0


def run_in_thread(job: Job, done: Callable[[], None]) -> Callable[[], None]:
    loop, called_off = asyncio.get_running_loop(), Event()

    def work() -> None:
        if job.run_beside(called_off.is_set):
            loop.call_soon_threadsafe(done)

    Thread(target=work, daemon=True).start()
    return called_off.set


async def _until_stopped(server: Server, host: str | None, port: int | None) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    await server.start(host, port)
    try:
        (play, watch), *others = server.links()
        print_lines([f"To play:  {play}", f"To watch: {watch}"])
        warn(["If no phone arrives:", *IF_NONE_ARRIVES, *(f"Or try {each}" for each, _ in others)])
        warn(["It is not encrypted, so keep it to the room's own network. Ctrl+C ends it."])
        await stopped.wait()
    finally:
        await server.stop()
