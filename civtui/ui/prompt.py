"""The prompt. It acts on each key as it arrives, so that a burst of keys keeps its order."""

import unicodedata
from collections import deque
from collections.abc import Sequence
from typing import Protocol

from textual import events
from textual.geometry import Size
from textual.reactive import reactive
from textual.widgets import Input

from civtui.core.words import LINE_LIMIT, is_blank
from civtui.ui.terminal import run_binding_now

BURST = 0.03  # seconds between keys, which is quicker than anyone types
CHOICE_KEYS = tuple(f"f{number}" for number in range(1, 10))
STEERING = ("up", "down", "pageup", "pagedown", *CHOICE_KEYS)
STEERING_IF_EMPTY = ("left", "right")
EDITS_A_KEPT_LINE = ("backspace", "space", "exclamation_mark", "delete_left_word")
# Some terminals send these alone, as keys. Windows sends NUL.
MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock", "ctrl+@")
WORD_ERASERS = ("ctrl+w", "alt+backspace", "ctrl+backspace", "alt+ctrl+h")


class Listener(Protocol):
    def begin_typing(self) -> None: ...
    def typed(self, line: str) -> None: ...
    def submit(self, *lines: str) -> None: ...
    def undo(self) -> None: ...

    def is_busy(self) -> bool: ...
    def steer(self, key: str) -> bool: ...
    def completions(self, line: str) -> Sequence[str]: ...


class Prompt(Input, inherit_css=False):
    COMPONENT_CLASSES = Input.COMPONENT_CLASSES
    # It has no scrollbar and never changes size, so a longer line needs no layout.
    virtual_size = reactive(Size(0, 0))

    def __init__(self, listener: Listener) -> None:
        super().__init__(select_on_focus=False, max_length=LINE_LIMIT + 1, validate_on=())
        self.set_reactive(Input.cursor_blink, False)
        self.history: list[str] = []
        self._listener = listener
        self._recalled: int | None = None  # a place in the history
        self._draft = ""
        self._completions: list[str] = []
        self._kept = ""
        self._waiting: deque[events.Key] = deque()
        self._last_key_time = 0.0

    @property
    def is_idle(self) -> bool:
        """Whether it is empty, or holds only a refused line that has not been touched."""
        return not self.value or (self.value == self._kept == self.selected_text)

    def fill(self, line: str, gap: str = "") -> None:
        """The cursor goes to the gap, if the line has one."""
        before, _, after = line.partition(gap) if gap else (line, "", "")
        self.value, self._kept = before + after, ""
        self.cursor_position = len(before)

    def set_aside(self) -> None:
        """Empty it. Up brings back what was half typed."""
        if not self.is_idle:
            self.history.append(self.value)
        self._recalled = None
        self.fill("")

    def keep(self, line: str) -> None:
        """A refused line is selected, so that it can be edited or simply typed over."""
        self.fill(line)
        self._kept = line
        self.select_all()

    def watch_value(self, value: str) -> None:
        self._listener.typed(value)

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        in_burst, self._last_key_time = event.time - self._last_key_time < BURST, event.time
        self._waiting.append(event)
        await self.take_keys(patiently=in_burst)

    async def take_keys(self, patiently: bool = True) -> None:
        """In a burst, a key that acts on a line's result waits for it. A later key never waits."""
        while self._waiting and not (patiently and self._is_too_soon(self._waiting[0])):
            await self._take(self._waiting.popleft())

    def _is_too_soon(self, event: events.Key) -> bool:
        is_a_letter = event.is_printable and (self.value or event.key not in EDITS_A_KEPT_LINE)
        return not is_a_letter and self._listener.is_busy()

    async def _take(self, event: events.Key) -> None:
        key = "delete_left_word" if event.key in WORD_ERASERS else event.key
        character = _plain_spaces(event.character or "")
        if key.endswith(MODIFIERS) or character == "\0":
            return
        if self.is_idle and key in EDITS_A_KEPT_LINE:
            self.cursor_position = len(self.value)
        if key not in ("tab", "shift+tab"):
            self._completions = []
        if character and character.isprintable() and key != "delete_left_word":
            if self.is_idle:
                self._listener.begin_typing()
            self.replace(character, *self.selection)
        else:
            await self._act_on(key)

    def on_paste(self, event: events.Paste) -> None:
        """One line is typed in. A block is played."""
        event.stop()
        event.prevent_default()
        if self.is_idle:
            self._listener.begin_typing()
        start, end = sorted(self.selection)
        pasted = event.text.replace("\r\n", "\n").replace("\r", "\n")
        pasted = _plain_spaces(pasted.replace("\t", " "))
        whole = self.value[:start] + pasted + self.value[end:]
        if "\n" in pasted or len(whole) > LINE_LIMIT or not whole.isprintable():
            lines = [line for line in whole.split("\n") if not is_blank(line)]
            # An example from the manual has the app's replies between its lines.
            if lines := [line for line in lines if line.startswith("> ")] or lines:
                self._enter(*lines)
        else:
            self.replace(pasted, start, end)

    async def _act_on(self, key: str) -> None:
        if key in ("enter", "ctrl+j"):
            if not (self.is_idle and self._listener.steer("enter")) and not is_blank(self.value):
                self._enter(self.value)
        elif key in ("tab", "shift+tab"):
            if self.value or not self._listener.steer("tab"):
                self._complete(backward=key != "tab")
        elif key == "escape":
            if self.is_idle:
                self._listener.steer(key)
            self._recalled = None
            self.fill("")
        elif key == "ctrl+z":
            self._listener.undo()
        elif key == "delete_left_word":
            self.action_delete_left_word()
        elif key in STEERING or (key in STEERING_IF_EMPTY and not self.value):
            recalling = self._recalled is not None and key in ("up", "down")
            if (recalling or not self._listener.steer(key)) and key in ("up", "down"):
                self._recall(-1 if key == "up" else +1)
        else:
            await run_binding_now(self, key)

    def _enter(self, *lines: str) -> None:
        self.history += [line for line in lines if [line] != self.history[-1:]]
        self._recalled = None
        self.fill("")
        self._listener.submit(*lines)

    def _recall(self, step: int) -> None:
        if self._recalled is None:
            self._recalled, self._draft = len(self.history), self.value
        place = max(0, min(len(self.history), self._recalled + step))
        self._recalled = place if place < len(self.history) else None
        self.fill([*self.history, self._draft][place])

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


def _plain_spaces(text: str) -> str:
    """Option+Space types a no-break space."""
    return "".join(" " if unicodedata.category(each) == "Zs" else each for each in text)
