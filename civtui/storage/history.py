"""What a game's records add up to: its state, its log, and the steps to undo and redo.

No rule runs here. Records hold the changes they made, so a later rule fix rewrites no old game.
Entries and changes wait as bytes until they are needed: at 5,000 entries, that saves a third of a
second and 30 MB.
"""

import marshal
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, overload

from civtui.core.command import Command
from civtui.core.game import Action, Entry, Game, Pending
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain, apply
from civtui.storage.records import MALFORMED, decode

# An entry, its plain data, the line of the save that holds it, or a way to get the plain data.
Stored = Entry | Plain | bytes | Callable[[], Plain]


class Log(Sequence[Entry]):
    def __init__(self, stored: Sequence[Stored] = ()) -> None:
        self.stored = list(stored)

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
            entry = self.stored[index] = _entry(entry, index % len(self))
        return entry

    def copy(self) -> "Log":
        """For a job to read while play goes on."""
        return Log(self.stored)


class Step(NamedTuple):
    """An entry or a mend, and what it takes to cross it: back if it is done, on if it is undone."""

    change: bytes
    position: int
    entry: Stored | None  # that it adds to the log
    revised: dict[int, Stored] | None = None  # a mend's other versions of entries
    mend: str = ""  # a mend's line


class History:
    def __init__(self, start: Plain) -> None:
        self.state = start
        self.before = start  # the state before the latest step, whichever way that went
        self.log = Log()
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.waiting: Plain = {}  # the half-answered line
        self.steps = 0  # that have ever been made, each undo among them

    def add(self, record: Plain, entry: Stored) -> None:
        """`entry` is where to find the record's entry, if it has one."""
        before = self.state
        match record["kind"]:
            case "entry":
                self._take(record["change"], len(self.log.stored), entry)
                self.undone = []
            case "mend":
                mend = record["mend"]
                revised = {int(position): each for position, each in mend["revised"].items()}
                self._take(
                    record["change"], mend["position"], mend["inserted"], revised, mend["line"]
                )
                self.undone = []
            case "redo":
                for _ in range(record.get("steps", 1)):
                    step = self.undone.pop()
                    self._take(marshal.loads(step.change), *step[1:])
            case "undo":
                for _ in range(record.get("steps", 1)):
                    self._take_back()
            case "pending":
                self.waiting = apply(self.waiting, record["change"])[0]
                return
            case "name":
                return
            case "cancel":
                before = self.before
            case unknown:
                raise ValueError(f"there is no kind of record called {unknown}")
        self.before, self.waiting = before, {}
        self.steps += record["kind"] != "cancel"

    def game(self, crossing: Sequence[Step] = ()) -> Game:
        """The game now, or as it would be with those steps crossed in turn."""
        return game_after(self.state, crossing)

    def pending(self) -> Pending | None:
        return CONVERTER.structure(self.waiting, Pending) if self.waiting else None

    def unmended(self, position: int) -> int:
        """The last position, at or before this one, that is still the step of the same number."""
        return min([position, *(step.position for step in self.done if step.mend)])

    def describe(self, step: Step) -> str:
        if step.mend or not step.entry:
            return f"the mend “{step.mend}”"
        entry = _entry(step.entry, step.position)
        whose = f"{entry.by}'s " if entry.by else ""
        return f"{whose}entry {entry.number}, “{entry.text}”"

    def _take(
        self,
        change: Plain,
        position: int,
        entry: Stored | None,
        revised: dict[int, Stored] | None = None,
        mend: str = "",
    ) -> None:
        self.state, back = apply(self.state, change)
        replaced = revised and self._revise(revised)
        if entry:
            self.log.stored.insert(position, entry)
        self.done.append(Step(marshal.dumps(back), position, entry, replaced, mend))

    def _take_back(self) -> None:
        step = self.done.pop()
        self.state, again = apply(self.state, marshal.loads(step.change))
        if step.entry:
            del self.log.stored[step.position]
        replaced = step.revised and self._revise(step.revised)
        self.undone.append(step._replace(change=marshal.dumps(again), revised=replaced))

    def _revise(self, entries: dict[int, Stored]) -> dict[int, Stored]:
        """Put the entries in the log, and give those that they replace."""
        replaced = {position: self.log.stored[position] for position in entries}
        for position, entry in entries.items():
            self.log.stored[position] = entry
        return replaced


def game_after(state: Plain, crossing: Sequence[Step]) -> Game:
    for step in crossing:
        state = _crossed(state, step)
    return CONVERTER.structure(state, Game)


def games_before(history: History, steps: Collection[int]) -> dict[int, Game]:
    """The game as it was before each of those steps, counted from 0."""
    state, games = history.state, {}
    for step in range(len(history.done), min(steps) - 1, -1):
        if step in steps:
            games[step] = CONVERTER.structure(state, Game)
        if step:
            state = _crossed(state, history.done[step - 1])
    return games


def _crossed(state: Plain, step: Step) -> Plain:
    crossed: Plain = apply(state, marshal.loads(step.change))[0]
    return crossed


def _entry(stored: Stored, position: int) -> Entry:
    """An entry that cannot be read costs only its line of the log: its change has been applied."""
    if isinstance(stored, Entry):
        return stored
    try:
        if isinstance(stored, bytes):
            stored = decode(stored)["entry"]
        entry = CONVERTER.structure(stored() if callable(stored) else stored, Entry)
        if entry.actions:
            return entry
    except MALFORMED:
        pass
    unknown = Action(Command("note", "?", {"TEXT": ("?",)}))
    return Entry(position + 1, 1, (unknown,), struck="its record in the save cannot be read")
