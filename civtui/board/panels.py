"""The kinds of panel, and how they are arranged. None of them knows a size, a colour or a rule."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from civtui.core.game import Entry, Verdict
from civtui.core.grid import Cell, Grid, Tone
from civtui.core.thing import Thing

MAPS = ("hex_map", "square_plan")  # the kinds of panel that show where things stand
BUTTON = "BUTTON"  # the kind of a thing that is a line worth playing now


class Scene(NamedTuple):
    """What a board may use besides its sheet."""

    turn: int = 1
    verdict: Verdict | None = None
    before: Any = None  # the sheet before the latest step, if known, to tell what has changed
    log: Sequence[Entry] = ()  # read from the save on demand, so look only at its end
    asking: bool = False  # a question is open, so what the last step showed is stale
    setting_up: bool = False  # play has not begun
    full: bool = False  # for `sheet` and the exports: enough to carry on in pencil, and chances


class Panel(Protocol):
    @property
    def kind(self) -> str:
        """Names the widget, drawing or template that shows it."""

    @property
    def title(self) -> str: ...

    @property
    def note(self) -> str:
        """A few words for its corner."""

    @property
    def weight(self) -> int:
        """Its share of the room, against its neighbours'."""

    def grids(self) -> Iterator[Grid]:
        """All that it says, for plain text and Markdown."""


class RecordSheet(NamedTuple):
    """One thing's own sheet. It takes a line for each field."""

    title: str
    fields: tuple[tuple[str, Cell], ...]  # with no label, the value has the line to itself
    note: str = ""
    thing: Thing | None = None
    tone: Tone = "plain"  # of its frame
    weight: int = 1

    @property
    def kind(self) -> str:
        return "sheet"

    def grids(self) -> Iterator[Grid]:
        yield Grid(titled(self), self.fields)


class Count(NamedTuple):
    label: str
    value: int | float
    tone: Tone = "plain"


class Tally(NamedTuple):
    """Numbers, a line each and then the remarks, beside the one that decides the game."""

    title: str
    counts: tuple[Count, ...]
    decides: Count | None = None  # in large type, three lines tall, unless it is zero
    remarks: tuple[Cell, ...] = ()
    note: str = ""
    thing: Thing | None = None
    tone: Tone = "plain"
    weight: int = 1

    @property
    def kind(self) -> str:
        return "tally"

    def grids(self) -> Iterator[Grid]:
        counts = (self.decides, *self.counts) if self.decides else self.counts
        rows = [(count.label, str(count.value)) for count in counts]
        yield Grid(titled(self), (*rows, *(("", remark) for remark in self.remarks)))


class Row(NamedTuple):
    cells: tuple[Cell, ...]  # what matters most comes first, since a narrow panel clips the last
    thing: Thing | None = None
    is_button: bool = False  # so it is nothing to those who only watch


class Roster(NamedTuple):
    """A list that scrolls, with what has changed or is due first."""

    title: str
    rows: tuple[Row, ...]
    head: tuple[str, ...] = ()
    note: str = ""
    invitations: tuple[Thing, ...] = ()  # last rows, such as "add a town", shown only in play
    weight: int = 1
    fits: bool = False  # it is short, so takes a line for each row as a record sheet does

    @property
    def kind(self) -> str:
        return "roster"

    def grids(self) -> Iterator[Grid]:
        yield Grid(titled(self), tuple(row.cells for row in self.rows), self.head)


class Group(NamedTuple):
    across: bool
    parts: tuple["Part", ...]
    weight: int = 1


Part = Panel | Group


def across(*parts: Part | None, weight: int = 1) -> Group:
    """Side by side."""
    return Group(True, tuple(part for part in parts if part), weight)


def down(*parts: Part | None, weight: int = 1) -> Group:
    """One above another. Record sheets and tallies take what they need, and the rest share."""
    return Group(False, tuple(part for part in parts if part), weight)


def panels(part: Part) -> Iterator[Panel]:
    if isinstance(part, Group):
        for each in part.parts:
            yield from panels(each)
    else:
        yield part


def things_in(value: object) -> Iterator[Thing]:
    """Wherever they are in a board, or in a panel of any kind."""
    if isinstance(value, Thing):
        yield value
    elif isinstance(value, tuple | list | Mapping):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from things_in(each)


def titled(panel: Panel) -> str:
    return f"{panel.title} ({panel.note})" if panel.note else panel.title
