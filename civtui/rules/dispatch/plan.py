"""Plans of the fire: one for the lettered grid, and one for each blaze with no square."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from civtui.rules.dispatch import squares
from civtui.rules.dispatch.sheet import GRID, Sheet
from civtui.rules.dispatch.squares import Square

GAP = "…"
# The most empty columns or rows drawn together. A longer run becomes one gap.
EMPTY_RUN, EMPTY_RUN_CLOSE = 12, 2

Axis = tuple[int | None, ...]  # None is a gap


class Plan(NamedTuple):
    blaze: int
    columns: Axis
    rows: Axis
    patches: Mapping[Square, int]

    @property
    def lettered(self) -> bool:
        return self.blaze == GRID

    @property
    def letters(self) -> list[str]:
        return [GAP if x is None else squares.letters(x) for x in self.columns]

    @property
    def numbers(self) -> list[str]:
        return [GAP if y is None else str(y) for y in self.rows]

    def at(self, x: int | None, y: int | None) -> int | None:
        """The number of the fire there."""
        return None if x is None or y is None else self.patches.get((x, y))


def plans(sheet: Sheet, close: bool = False) -> list[Plan]:
    """A close plan has only the patches. Otherwise it takes in rooms, and ground to spread to."""
    areas = [] if close else [room.area for room in sheet.rooms.values() if room.area]
    blazes: dict[int, dict[Square, int]] = {GRID: {}} if areas else {}
    for number, fire in sheet.fires.items():
        blazes.setdefault(fire.blaze, {})[fire.x, fire.y] = number
    margin, run = ((0,), EMPTY_RUN_CLOSE) if close else ((-1, 0, 1), EMPTY_RUN)
    found = []
    for blaze, patches in sorted(blazes.items()):
        xs = {x + step for x, _ in patches for step in margin}
        ys = {y + step for _, y in patches for step in margin}
        if blaze == GRID:
            xs = xs.union(*((area.west, area.east) for area in areas)) - {0}
            ys = ys.union(*((area.north, area.south) for area in areas)) - {0}
        found.append(Plan(blaze, _axis(xs, run), _axis(ys, run), patches))
    return found


def _axis(wanted: Iterable[int], empty_run: int) -> Axis:
    lines = sorted(wanted)
    axis: list[int | None] = [lines[0]]
    for before, line in pairwise(lines):
        axis += range(before + 1, line + 1) if line - before <= empty_run + 1 else (None, line)
    return tuple(axis)
