"""The prompt. It acts on each key as it arrives, so that a burst of keys keeps its order."""

from collections.abc import Sequence
from typing import Protocol

from textual import events
from textual.geometry import Size
from textual.reactive import var
from textual.strip import Strip
from textual.widgets import Input

from civtui.core.words import LINE_LIMIT, is_blank
from civtui.ui.drawing import Span
from civtui.ui.themes import Palette

PAGE_KEYS = ("up", "down", "pageup", "pagedown")


class Listener(Protocol):
    def typed(self, line: str) -> None: ...
    def submit(self, *lines: str) -> None: ...
    def steer(self, key: str) -> bool: ...
    def completions(self, line: str) -> Sequence[str]: ...


class Prompt(Input, inherit_css=False):
    """Input does the editing. The drawing is ours, in the same inks as the page."""

    virtual_size = var(Size(0, 0))  # Input's own lays out the whole screen again for every key

    def __init__(self, palette: Palette, listener: Listener) -> None:
        super().__init__(select_on_focus=False, max_length=LINE_LIMIT + 1)
        self.set_reactive(Input.cursor_blink, False)
        self.history: list[str] = []
        self._palette = palette
        self._listener = listener
        self._recalled: int | None = None  # a place in the history
        self._draft = ""
        self._completions: list[str] = []
        self._kept = False

    def fill(self, line: str, kept: bool = False) -> None:
        """A kept line is selected, so that it can be edited or simply typed over."""
        self.value = line
        self.cursor_position = len(line)
        self._kept = kept
        if kept:
            self.select_all()

    def render_line(self, y: int) -> Strip:
        start, end = sorted(self.selection)
        ink, end = ("picked", end) if start < end else ("cursor", end + 1)
        text, left = self.value + " ", self.scroll_offset.x
        line = (
            Span(text[:start], "bold strip"),
            Span(text[start:end], f"bold {ink}"),
            Span(text[end:], "bold strip"),
        )
        return self._palette.strip(line, left + self.size.width, "strip").crop(left)

    def watch_value(self, value: str) -> None:
        self._listener.typed(value)

    async def on_key(self, event: events.Key) -> None:
        key = event.key
        if self._kept and key in ("backspace", "space", "exclamation_mark", "ctrl+w"):
            self.cursor_position = len(self.value)
        self._kept = False
        if key not in ("tab", "shift+tab"):
            self._completions = []
        if not event.is_printable and await self._act_on(key):
            event.stop()
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        """One line is typed in. A block is played."""
        event.stop()
        event.prevent_default()
        start, end = sorted(self.selection)
        pasted = event.text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
        whole = self.value[:start] + pasted + self.value[end:]
        if "\n" in pasted or len(whole) > LINE_LIMIT or not whole.isprintable():
            self._enter(*(line for line in whole.split("\n") if not is_blank(line)))
        else:
            self.replace(pasted, start, end)

    async def _act_on(self, key: str) -> bool:
        if key in ("enter", "ctrl+j"):
            self._enter(*[self.value] * (not is_blank(self.value)))
        elif key in ("tab", "shift+tab"):
            self._complete(backward=key != "tab")
        elif key == "escape":
            self._listener.steer("clear" if self.value else key)
            self.fill("")
        elif key in PAGE_KEYS:
            if not self._listener.steer(key) and key in ("up", "down"):
                self._recall(-1 if key == "up" else +1)
        elif bindings := self._bindings.key_to_bindings.get(key):
            # Left to Textual, a binding runs later, after any letters that followed it.
            await self.run_action(bindings[0].action)
        else:
            return False
        return True

    def _enter(self, *lines: str) -> None:
        self.history += [line for line in lines if [line] != self.history[-1:]]
        self._recalled = None
        self.fill("")
        self._listener.submit(*lines)

    def _recall(self, step: int) -> None:
        if self._recalled is None:
            self._recalled, self._draft = len(self.history), self.value
        self._recalled = max(0, min(len(self.history), self._recalled + step))
        self.fill([*self.history, self._draft][self._recalled])

    def _complete(self, backward: bool) -> None:
        """The only completion is taken. Several come round in turn."""
        if self._completions:
            turn = -1 if backward else 1
            self._completions = self._completions[turn:] + self._completions[:turn]
        elif len(found := list(self._listener.completions(self.value))) > 1:
            self._completions = found
        elif found:
            self.fill(found[0] + " ")
        if self._completions:
            self.fill(self._completions[0])
