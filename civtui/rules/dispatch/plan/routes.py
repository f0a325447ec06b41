"""Finding a figure's way across the plan."""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush

from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import Sheet
from civtui.rules.dispatch.squares import Square

SEARCH_LIMIT = 2_500  # squares: a table eight feet each way
STEP, SLANT, SHUT_DOOR = 100, 1, 10  # what a step costs


def route(
    sheet: Sheet, start: Square, arrived: Callable[[Square], bool], risks: Mapping[Square, int]
) -> list[Square] | None:
    """The steps to the nearest square that will do, or None if there is no way."""
    walls, ground = walls_of(sheet), sheet.ground
    came_from: dict[Square, Square] = {}
    queue = [(0, start, start)]
    while queue and len(came_from) < SEARCH_LIMIT:
        cost, here, before = heappop(queue)
        if here in came_from:
            continue
        came_from[here] = before
        if arrived(here):
            steps = []
            while here != start:
                steps.append(here)
                here = came_from[here]
            return steps[::-1]
        for ahead in walls.steps(here):
            if ahead in came_from or (ground and not ground.holds(*ahead)):
                continue
            price = STEP + risks.get(ahead, 0)
            if ahead[0] != here[0] and ahead[1] != here[1]:
                price += SLANT
            elif walls.stops(here, ahead):
                price += SHUT_DOOR
            heappush(queue, (cost + price, ahead, here))
    return None
