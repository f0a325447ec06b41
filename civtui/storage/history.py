"""What a game's records add up to: its state, its log, and the steps to undo and redo.

No rule runs here. Records hold the changes they made, so a later rule fix rewrites no old game.
"""

import json
import marshal
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, overload

from civtui.core.game import Entry, Game, Pending
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain, apply
from civtui.storage.records import MALFORMED

# An entry waits as JSON, or as plain data, until someone reads it.
Stored = Entry | Plain | bytes


class Log(Sequence[Entry]):
    def __init__(self) -> None:
        self.stored: list[Stored] = []

    def __len__(self) -> int:
        return len(self.stored)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        if not isinstance(entry := self.stored[index], Entry):
            entry = self.stored[index] = _read(entry, index % len(self))
        return entry

    def rulings(self, most: int) -> list[Entry]:
        """The last entries typed with a `!`, found without reading the rest."""
        likely = (
            self[position]
            for position in reversed(range(len(self)))
            if not isinstance(stored := self.stored[position], bytes) or b'"ruling":true' in stored
        )
        return list(islice((entry for entry in likely if entry.ruling), most))[::-1]


@dataclass(slots=True)
class Step:
    """An entry or a mend. Taking it turns it into the step that takes it back."""

    change: bytes  # marshalled, which takes a tenth of the memory
    position: int
    outside: Stored | None  # the entry that it adds to the log, while that is out of the log
    adds: bool
    revised: dict[int, Stored] | None = None  # a mend's other versions of entries
    line: str = ""  # a mend's

    def flip(self, state: Plain) -> None:
        self.change = marshal.dumps(apply(state, marshal.loads(self.change)))


class History:
    def __init__(self, start: Plain) -> None:
        self.state = start
        self.log = Log()
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.waiting: Plain = {}  # the half-answered line

    def add(self, record: Plain) -> None:
        kind = record["kind"]
        if kind == "pending":
            apply(self.waiting, record["change"])
            return
        if kind in ("entry", "mend"):
            self._take(record)
        elif kind == "redo":
            self.undone[-1].flip(self.state)
            self._enter(self.undone.pop())
        elif kind == "undo":
            self._back()
        elif kind == "name":
            return
        elif kind != "cancel":
            raise ValueError(f"there is no kind of record called {kind}")
        self.waiting = {}

    def game(self, after: int | None = None) -> Game:
        """The game now, or as it was after so many steps; one more than are done is a redo."""
        after = len(self.done) if after is None else after
        steps = self.undone[-1:] if after > len(self.done) else self.done[after:][::-1]
        self._flip(steps)
        try:
            return CONVERTER.structure(self.state, Game)
        finally:
            self._flip(steps[::-1])

    def pending(self) -> Pending | None:
        return CONVERTER.structure(self.waiting, Pending) if self.waiting else None

    def unmended(self, position: int) -> int:
        """The last position, at or before this one, that is still the step of the same number."""
        return min([position, *(step.position for step in self.done if step.line)])

    def describe(self, step: Step) -> str:
        if step.line:
            return f"the mend “{step.line}”"
        entry = _read(step.outside, step.position) if step.outside else self.log[step.position]
        return f"entry {entry.number}, “{entry.text}”"

    def _take(self, record: Plain) -> None:
        back = marshal.dumps(apply(self.state, record["change"]))
        step = Step(back, len(self.log), record.get("entry"), adds=True)
        if mend := record.get("mend"):
            step.revised = {int(position): entry for position, entry in mend["revised"].items()}
            step.position, step.line = mend["position"], mend["line"]
            step.outside, step.adds = mend["inserted"], bool(mend["inserted"])
        self.undone = []
        self._enter(step)

    def _enter(self, step: Step) -> None:
        if step.revised:
            self._swap(step.revised)
        if step.outside:
            self.log.stored.insert(step.position, step.outside)
            step.outside = None
        self.done.append(step)

    def _back(self) -> None:
        step = self.done.pop()
        step.flip(self.state)
        if step.adds:
            step.outside = self.log.stored.pop(step.position)
        if step.revised:
            self._swap(step.revised)
        self.undone.append(step)

    def _swap(self, others: dict[int, Stored]) -> None:
        stored = self.log.stored
        for position, other in others.items():
            stored[position], others[position] = other, stored[position]

    def _flip(self, steps: list[Step]) -> None:
        for step in steps:
            step.flip(self.state)


def _read(stored: Any, position: int) -> Entry:
    """An entry that cannot be read costs only its line of the log: its change has been applied."""
    try:
        if isinstance(stored, bytes):
            stored = json.loads(stored)
        return stored if isinstance(stored, Entry) else CONVERTER.structure(stored, Entry)
    except MALFORMED:
        return Entry(position + 1, 1, "?", struck="its record in the save cannot be read")
