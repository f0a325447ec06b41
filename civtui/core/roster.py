"""A named model's line on a roster: boxes to cross off, and marks for anything else."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Self

from attrs import evolve, frozen

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.ruleset import Fact
from civtui.core.table import Table
from civtui.core.verbs import Verbs
from civtui.core.words import fold, listed, look_up, nearest, some

MOST_BOXES = 999
MARK_LIMIT = 80  # characters
MARKS_LIMIT = 40  # on one thing
MARKED = "MARKED"  # the kind of a thing that has nothing on the board but its marks
USUAL_MARKS = ("damaged", "pinned", "hidden", "has acted", "out of ammo")

BOXES = args.number("how many", 1, MOST_BOXES, suggest=lambda _: map(str, range(1, 11)))


@frozen
class Strength:
    """Boxes for models, elements or wounds."""

    full: int
    lost: int = 0

    @property
    def left(self) -> int:
        return self.full - self.lost

    def __str__(self) -> str:
        return f"{self.left} of {self.full} left"

    def hit(self, name: str, count: int) -> Self:
        if count > self.left:
            raise Refused(f"{name} has {self}, so cannot lose {count}.")
        return evolve(self, lost=self.lost + count)

    def with_left(self, left: int) -> Self:
        """More than it began with means that it began with more."""
        full = max(self.full, left)
        return evolve(self, full=full, lost=full - left)


@frozen
class Marked:
    name: str
    marks: tuple[str, ...]

    def __str__(self) -> str:
        times = Counter(self.marks).items()
        return ", ".join(mark if count == 1 else f"{mark} x{count}" for mark, count in times)


Marks = Mapping[str, Marked]  # by the fold of each name
Called = Callable[[Any, Any], str]  # takes a sheet, and the value of the slot that names a thing


def marks_on(sheet: object) -> Marks:
    """A rule set need keep none."""
    return getattr(sheet, "marks", {})


def mark_facts(sheet: object) -> Iterator[Fact]:
    for each in marks_on(sheet).values():
        yield Fact(f"Marks on {each.name}", str(each), gone="none")


def add_marks(verbs: Verbs, slot: str, thing: args.Arg, called: Called | None = None) -> None:
    """Declare `mark` and `unmark`, for a sheet that has `marks`."""

    def name_of(sheet: object, value: Any) -> str:
        if called:
            return called(sheet, value)
        found = thing.finds and thing.finds(sheet, value)
        return found.word if found else str(value)

    kinds: dict[str, Any] = {slot: thing._replace(kind=f"{thing.kind} {MARKED}")}

    @verbs.add(
        f"mark {slot} TEXT",
        "Keep anything else beside a name, such as damage",
        does=f"mark {{{slot}:something}}[: {{TEXT}}]",
        basis=Basis.RULING,
        seldom=True,
        is_loose=True,
        TEXT=args.text("what to keep", _likely),
        **kinds,
    )
    def mark(sheet: Any, table: Table, value: Any, text: str) -> Any:
        name = name_of(sheet, value)
        marked = look_up(name, sheet.marks) or Marked(name, ())
        if len(text) > MARK_LIMIT or len(marked.marks) >= MARKS_LIMIT:
            raise Refused(
                f"A thing holds {MARKS_LIMIT} marks, of {MARK_LIMIT} characters each.",
                "For more, use note.",
            )
        marked = evolve(marked, marks=(*marked.marks, text))
        table.order(f"{marked.name} is marked: {marked}.")
        return _with(sheet, marked)

    @verbs.add(
        f"unmark {slot} [TEXT]",
        "Rub out that mark, or all of them",
        does=f"rub out marks on {{{slot}:something}}[: {{TEXT}}]",
        basis=Basis.RULING,
        TEXT=args.text("which mark", _in_use)._replace(left_out="all of them"),
        **kinds,
    )
    def unmark(sheet: Any, table: Table, value: Any, text: str | None) -> Any:
        name = name_of(sheet, value)
        if not (marked := look_up(name, sheet.marks)):
            close = nearest(name, (each.name for each in sheet.marks.values()))
            raise Refused(f"{name} has no marks.{close}")
        kept = _without(marked, text) if text else ()
        after = evolve(marked, marks=kept)
        gone = some(len(marked.marks) - len(kept), "mark")
        table.order(f"{marked.name} loses {gone}, leaving {after if kept else 'none'}.")
        return _with(sheet, after)


def _in_use(sheet: object) -> list[str]:
    return list(dict.fromkeys(mark for each in marks_on(sheet).values() for mark in each.marks))


def _likely(sheet: object) -> list[str]:
    return list(dict.fromkeys((*_in_use(sheet), *USUAL_MARKS)))


def _without(marked: Marked, text: str) -> tuple[str, ...]:
    """Less the latest of that mark."""
    places = [place for place, mark in enumerate(marked.marks) if fold(mark) == fold(text)]
    if not places:
        marks = listed(dict.fromkeys(f"“{mark}”" for mark in marked.marks))
        raise Refused(f"{marked.name} is not marked “{text}”, but {marks}.")
    return marked.marks[: places[-1]] + marked.marks[places[-1] + 1 :]


def _with(sheet: Any, marked: Marked) -> Any:
    marks = {**sheet.marks, fold(marked.name): marked}
    return evolve(sheet, marks={key: each for key, each in marks.items() if each.marks})
