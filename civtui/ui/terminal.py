"""What Textual has no public way to do. Nothing else reaches past its API.

tests/test_textual.py fails if what these rely on changes, or if one is no longer needed.
"""

import codecs
import sys
from functools import partial
from typing import Any

from textual.widget import Widget


def tolerate_bad_bytes() -> None:
    """Textual's decoder is strict, and has no setting. A bad byte now shows as �."""
    if sys.platform != "win32":
        driver: Any = sys.modules["textual.drivers.linux_driver"]
        lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
        driver.getincrementaldecoder = lambda _: lenient


async def run_binding_now(widget: Widget, key: str) -> None:
    """Left to Textual, a binding runs later, after any letters that followed its key."""
    if bindings := widget._bindings.key_to_bindings.get(key):
        await widget.run_action(bindings[0].action)
