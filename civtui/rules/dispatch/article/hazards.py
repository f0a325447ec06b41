"""What fire and smoke can do to a figure, and which tests are therefore due."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from civtui.core.leading import Due
from civtui.core.words import listed, quote
from civtui.rules.dispatch.lists import Status
from civtui.rules.dispatch.plan.walls import Walls, walls_of
from civtui.rules.dispatch.sheet import GRID, Figure, Fire, Sheet

FRIGHTENS_FROM = 3
HITS_FROM = 8  # a die plus the fire's rep
HARMS_FROM = HITS_FROM - 6
NAMED = 4  # tests, in one sentence

# The reaction tables, each by the dice passed, from 0. Where one holds None, see its comment.
Results = tuple[Status | None, Status | None, Status | None]
APPROACH: Results = ("ducked", "halted", "ok")
SIGHT: Results = ("hunkered", None, None)  # only the parent game's rulebook says
SMOKE: Results = (None, "ok", "ok")  # go on to OVERCOME
OVERCOME: Results = ("out", "out", "stunned")
KNOCKED_DOWN: Results = ("obviously-dead", "out", "stunned")


def attack_rating(rep: int) -> int:
    """A fire's target rating, which is also its impact."""
    return max(1, rep - 2)


def daunts(fire: Fire, figure: Figure) -> bool:
    """Whether it takes a test to come close."""
    return fire.rep >= figure.rep


class Test(NamedTuple):
    test: Literal["see", "smoke", "approach", "burn"]
    name: str
    fire: int | None = None

    @property
    def line(self) -> str:
        line = f"{self.test} {quote(self.name)}"
        return f"{line} {self.fire}" if self.fire else line

    @property
    def in_words(self) -> str:
        return f"{self.name}'s {'first sight' if self.test == 'see' else self.test} test"


def tests_due(sheet: Sheet, of: Container[str] | None = None) -> list[Test]:
    """Figure by figure, in the order to take them. `of` names the only figures that matter."""
    people = (figure for figure in sheet.people if of is None or figure.name in of)
    placed = [figure for figure in people if figure.square or figure.room]
    if not placed:
        return []
    walls = walls_of(sheet)
    return [due for figure in placed for due in due_for(sheet, walls, figure)]


def next_due(owing: list[Test]) -> Iterator[Due]:
    if owing:
        first, *others = owing
        label = f"take the {len(owing)} tests" if others else f"take {first.in_words}"
        # A first sight is still due in the next turn.
        lapsing = [test for test in owing if test.test != "see"]
        yield Due(label, "tests", f"take {named(lapsing)}" if lapsing else "")


def named(owing: list[Test]) -> str:
    """Or only counted, if there are many."""
    return listed(each.in_words for each in owing) if len(owing) <= NAMED else f"{len(owing)} tests"


def is_due(sheet: Sheet, due: Test) -> bool:
    return due in due_for(sheet, walls_of(sheet), sheet.figure(due.name), due.test == "see")


def due_for(sheet: Sheet, walls: Walls, figure: Figure, sights: bool = True) -> Iterator[Test]:
    if figure.safe or figure.dead:
        return
    name, room = figure.name, walls.room_of(figure)
    if figure.can_act:
        if sights and not figure.crew:
            yield from (Test("see", name, number) for number in _first_sights(sheet, walls, figure))
        if room and sheet.rooms[room].smoke and not (figure.gear or figure.smoke_tested):
            yield Test("smoke", name)
        for number in figure.approaching:
            if number in sheet.fires and daunts(sheet.fires[number], figure):
                yield Test("approach", name, number)
    for number in figure.exposed_to:
        if number in sheet.fires:
            yield Test("burn", name, number)


def _first_sights(sheet: Sheet, walls: Walls, figure: Figure) -> list[int]:
    room, seen = walls.room_of(figure), set(figure.seen)
    can_see = walls.view_from(figure.square) if figure.square else None
    return sorted(
        number
        for number, fire in sheet.fires.items()
        if fire.rep >= FRIGHTENS_FROM and number not in seen
        if (room and fire.room == room)
        or (can_see and fire.blaze == GRID and can_see((fire.x, fire.y)))
    )
