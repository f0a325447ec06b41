"""What Textual has no setting for: bytes that are not text, signals, and a needless layout."""

import asyncio
import codecs
import signal
import sys
from functools import partial
from typing import Any

from textual.app import App
from textual.widget import Widget


def tolerate_bad_bytes() -> None:
    """Textual's decoder is strict, and has no setting. A bad byte now shows as �."""
    if sys.platform != "win32":
        driver: Any = sys.modules["textual.drivers.linux_driver"]
        lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
        driver.getincrementaldecoder = lambda _: lenient


def lay_out_once() -> None:
    """Or each widget that a layout resizes would ask for another, of the whole screen."""
    size = vars(Widget)["virtual_size"]
    size._layout = size._repaint = False


def exit_on_signals(app: App[None]) -> None:
    """So that the terminal is put back as it was."""
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            leave = partial(app.exit, return_code=128 + number)
            asyncio.get_running_loop().add_signal_handler(number, leave)
