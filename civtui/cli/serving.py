"""`civtui serve`: sharing a game with no screen on the laptop."""

import asyncio
import signal

from civtui.cli.streams import print_lines, warn
from civtui.play.controller import Controller
from civtui.storage.library import Library
from civtui.storage.save import Save


def serve(library: Library, save: Save, host: str | None, port: int | None) -> int:
    with asyncio.Runner(loop_factory=event_loop) as runner:
        runner.run(_serving(library, save, host, port))
    return 0


def event_loop() -> asyncio.AbstractEventLoop:
    """Windows' usual one closes a listener after one failed accept: CPython issue 93821."""
    return asyncio.SelectorEventLoop()


async def _serving(library: Library, save: Save, host: str | None, port: int | None) -> None:
    controller = Controller(library, save, asyncio.get_running_loop().call_soon_threadsafe)
    try:
        await _until_stopped(controller, host, port)
    finally:
        warn(controller.close())


async def _until_stopped(controller: Controller, host: str | None, port: int | None) -> None:
    from civtui.sharing.invitation import IF_NONE_ARRIVES
    from civtui.sharing.server import Server

    def invite() -> None:
        (play, watch), *others = server.links()
        print_lines([f"To play:  {play}", f"To watch: {watch}"])
        warn(server.news())
        warn(["If no phone arrives:", *IF_NONE_ARRIVES, *(f"Or try {each}" for each, _ in others)])

    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], lambda *_: loop.call_soon_threadsafe(stopped.set))
    server = Server(controller, on_move=invite)
    await server.start(host, port)
    try:
        invite()
        warn(["It is not encrypted, so keep it to the room's own network. Ctrl+C ends it."])
        await stopped.wait()
    finally:
        await server.stop()
