"""Where an arrow key leads, among things laid out on the screen."""

from collections.abc import Mapping
from typing import TypeVar

from textual.geometry import Region

T = TypeVar("T")

STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CELL_SHAPE = 2  # a cell is about twice as tall as it is wide
ASIDE = 2  # how much farther a thing seems for being off the line


def nearest_that_way(here: Region, key: str, places: Mapping[T, Region]) -> T | None:
    across, down = STEPS[key]
    distances = {}
    for thing, there in places.items():
        x = there.center[0] - here.center[0]
        y = (there.center[1] - here.center[1]) * CELL_SHAPE
        gaps = {
            "left": here.x - there.right,
            "right": there.x - here.right,
            "up": (here.y - there.bottom) * CELL_SHAPE,
            "down": (there.y - here.bottom) * CELL_SHAPE,
        }
        if x * across + y * down > 0 and gaps[key] >= -CELL_SHAPE:
            sides = ("up", "down") if across else ("left", "right")
            aside = max(0, *(gaps[side] + 1 for side in sides))
            distances[thing] = (max(0, gaps[key]) + ASIDE * aside, abs(x) + abs(y))
    return min(distances, key=distances.__getitem__, default=None)
