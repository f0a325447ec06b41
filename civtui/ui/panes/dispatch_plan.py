"""Emergency Dispatch: the plan of the fire, drawn as large as the space allows."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import set_cell_size

from civtui.core.words import quote
from civtui.rules.dispatch.plan import Axis, Plan
from civtui.rules.dispatch.sheet import GRID, Fire, Room, Sheet
from civtui.ui.drawing import Offer, Picture, Row, Span, beside, fit

MARKS = {"new": "+", "grew": "↑", "fell": "↓", None: ""}
GAP = 2  # cells between plans
_RAISED = dict(enumerate("¹²³⁴⁵⁶", 1))


class Scale(NamedTuple):
    """How a square is drawn."""

    spare: int  # its width, beyond the digits of a fire's number
    height: int
    key: str
    lines: Callable[[int, Fire], tuple[str, ...]]


def _mark(fire: Fire) -> str:
    return MARKS[fire.news] or "*" * fire.fought


_MARKS_KEY = "+new ↑grew ↓fell *fought"
LARGE = Scale(
    6,
    3,
    "",
    lambda n, fire: (f"fire {n}", f"rep {fire.rep}", (fire.news or "fought" * fire.fought).upper()),
)
MEDIUM = Scale(4, 2, _MARKS_KEY, lambda n, fire: (f"#{n}{_mark(fire)}", f"rep {fire.rep}"))
SMALL = Scale(3, 1, f"fire:rep {_MARKS_KEY}", lambda n, f: (f"{n}:{f.rep}{_mark(f) or ' '}",))
TIGHT = Scale(
    2,
    1,
    f"7³ is fire 7, rep 3 {_MARKS_KEY}",
    lambda n, f: (f"{n}{_RAISED[f.rep]}{_mark(f) or ' '}",),
)


class Layout(NamedTuple):
    """Plans on shelves, each cut down to what fits."""

    scale: Scale
    cell: int  # the width of a square
    shelves: list[list[Plan]]
    height: int
    shown: int  # patches
    whole: bool


def lay_out(sheet: Sheet, plans: Sequence[Plan], scale: Scale, width: int, height: int) -> Layout:
    cell = scale.spare + len(str(max(10, *sheet.fires, 0)))
    shelves: list[list[Plan]] = []
    top = bottom = shown = 0
    free, whole = 0, True
    for plan in _gathered(plans, (width // cell + 1) // 2):
        across = (width - _margin(plan)) // cell
        wide = _margin(plan) + cell * min(across, len(plan.columns))
        start = top if wide <= free else bottom
        down = (height - start - 1) // scale.height
        whole &= len(plan.columns) <= across and len(plan.rows) <= down
        if across < 1 or down < 1:
            continue
        if wide > free:
            shelves.append([])
            top, free = start, width
        plan = _cropped(sheet, plan, across, down)
        shelves[-1].append(plan)
        free -= wide + GAP
        bottom = max(bottom, top + 1 + scale.height * len(plan.rows))
        shown += len(plan.patches)
    return Layout(scale, cell, shelves, bottom, shown, whole)


def paint(sheet: Sheet, layout: Layout) -> Picture:
    gap: Picture = [(Span(" " * GAP),)]
    picture: Picture = []
    for shelf in layout.shelves:
        parts = [part for plan in shelf for part in (gap, list(_rows(sheet, plan, layout)))]
        picture += beside(*parts[1:]) if len(shelf) > 1 else parts[1]
    return picture


@lru_cache(maxsize=512)
def fire_offer(number: int) -> Offer:
    lines = (f"ext {number} ", f"ext {number} r4 hose", f"remove {number}", f"set fire {number} ")
    return Offer(f"Fire {number}", lines)


def room_offer(room: Room) -> Offer:
    name = quote(room.name)
    door = "open" if room.closed else "close"
    return Offer(room.name, (f"{door} {name}", f"vent {name}", f"room {name} "))


_LONE = -1  # stands for the blaze of patches that each lie alone


def _gathered(plans: Sequence[Plan], across: int) -> list[Plan]:
    """Several lone patches share one plan, a square apart, since they have no shape to show."""
    lone = [plan for plan in plans if len(plan.patches) == 1 and not plan.lettered]
    if len(lone) < 2 or across < 1:
        return list(plans)
    numbers = [number for plan in lone for number in plan.patches.values()]
    patches = {(2 * (i % across), i // across): number for i, number in enumerate(numbers)}
    columns, rows = (tuple(range(max(lines) + 1)) for lines in zip(*patches, strict=True))
    others = [plan for plan in plans if len(plan.patches) != 1 or plan.lettered]
    return [*others, Plan(_LONE, columns, rows, patches)]


def _margin(plan: Plan) -> int:
    """The width of its row numbers."""
    return len(str(plan.rows[-1])) + 1 if plan.lettered else 0


def _cropped(sheet: Sheet, plan: Plan, across: int, down: int) -> Plan:
    """The part with the most to see. A patch that has just changed counts for more."""
    if len(plan.columns) <= across and len(plan.rows) <= down:
        return plan

    def busiest(axis: Axis, side: int, size: int) -> Axis:
        weights = dict.fromkeys(axis, 0)
        for square, number in plan.patches.items():
            weights[square[side]] += 3 if sheet.fires[number].news else 1
        lines = [weights[line] for line in axis]
        starts = range(max(1, len(axis) - size + 1))
        start = max(starts, key=lambda start: sum(lines[start : start + size]))
        return axis[start : start + size]

    columns, rows = busiest(plan.columns, 0, across), busiest(plan.rows, 1, down)
    patches = {(x, y): n for (x, y), n in plan.patches.items() if x in columns and y in rows}
    return Plan(plan.blaze, columns, rows, patches)


def _rows(sheet: Sheet, plan: Plan, layout: Layout) -> Iterator[Row]:
    margin, cell, scale = _margin(plan), layout.cell, layout.scale
    if plan.lettered:
        heading = " " * margin + "".join(letter.center(cell) for letter in plan.letters)
    else:
        blaze = f"Blaze {plan.blaze}" if len(plan.columns) > 1 else f"#{plan.blaze}"
        heading = "Lone patches" if plan.blaze == _LONE else blaze
    yield fit(Span(heading, "soft"), margin + cell * len(plan.columns))
    mapped = plan.lettered and any(room.area for room in sheet.rooms.values())
    named: set[str] = set()
    for y, label in zip(plan.rows, plan.numbers, strict=True):
        labels = [label if line == (scale.height - 1) // 2 else "" for line in range(scale.height)]
        lines = [[Span(f"{text} ".rjust(margin), "soft")] if margin else [] for text in labels]
        squares = [
            plan.at(x, y) or (sheet.room_at((GRID, x, y)) if mapped and x and y else None)
            for x in plan.columns
        ]
        for there, run in groupby(zip(squares, plan.columns, strict=True), lambda pair: pair[0]):
            xs = [x for _, x in run]
            if isinstance(there, int):
                spans = _patch(there, sheet.fires[there], layout)
            elif there:
                spans = _floor(sheet.rooms[there], xs, y, layout, label=there not in named)
                named.add(there)
            else:
                dots = ("·" * (plan.blaze != _LONE and bool(text)) for text in labels)
                spans = [Span(dot.center(cell) * len(xs), "soft") for dot in dots]
            for line, span in zip(lines, spans, strict=True):
                line.append(span)
        yield from map(tuple, lines)


def _patch(number: int, fire: Fire, layout: Layout) -> list[Span]:
    ink = f"fire{fire.rep}" + " bold" * bool(fire.news)
    place = str.rjust if layout.scale.height == 1 else str.center
    lines = layout.scale.lines(number, fire)
    return [Span(place(line, layout.cell), ink, fire_offer(number)) for line in lines]


def _floor(
    room: Room, xs: list[int | None], y: int | None, layout: Layout, label: bool
) -> list[Span]:
    """A run of a room's squares that are not burning, with its north and west walls."""
    assert room.area
    width = layout.cell * len(xs)
    floor = "░" if room.smoke else " "
    top = "▔" if y == room.area.north and not room.smoke else floor
    wall = "▏" * (xs[0] == room.area.west)
    name = f"{room.name} " * label
    lines = [wall + name + top * width, *[wall + floor * width] * (layout.scale.height - 1)]
    ink, offer = "smoke" if room.smoke else "room", room_offer(room)
    return [Span(set_cell_size(line, width), ink, offer) for line in lines]
