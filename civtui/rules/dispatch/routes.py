"""Finding a figure's way across a call-out's plan."""

from collections.abc import Callable
from heapq import heappop, heappush

from civtui.rules.dispatch.hazards import HARMS_FROM, Heat, daunts
from civtui.rules.dispatch.sheet import Figure, Sheet
from civtui.rules.dispatch.squares import Square, around
from civtui.rules.dispatch.walls import walls_of

SEARCH_LIMIT = 2_500  # squares: a table eight feet each way
# What a step costs. A figure goes well out of its way to avoid a fire, and keeps doors shut.
STEP, SLANT, SHUT_DOOR, CROWDED, EMBERS, DAUNTING, FLAMES = 100, 1, 10, 20, 50, 150, 600


def route(sheet: Sheet, figure: Figure, arrived: Callable[[Square], bool]) -> list[Square] | None:
    """The steps to the nearest square that will do, or None if there is no way."""
    assert figure.square
    walls, ground, risks = walls_of(sheet), sheet.ground, _risks(sheet, figure)
    came_from: dict[Square, Square] = {}
    queue = [(0, figure.square, figure.square)]
    while queue and len(came_from) < SEARCH_LIMIT:
        cost, here, before = heappop(queue)
        if here in came_from:
            continue
        came_from[here] = before
        if arrived(here):
            steps = []
            while here != figure.square:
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


def _risks(sheet: Sheet, figure: Figure) -> dict[Square, int]:
    walls, heat = walls_of(sheet), Heat(sheet)
    risks = {other.square: CROWDED for other in sheet.figures.values() if other.square}
    for square, number in heat.burning.items():
        fire = sheet.fires[number]
        if daunts(fire, figure):
            for each in around(square):
                if walls.clear(each, square):
                    risks[each] = max(risks.get(each, 0), DAUNTING)
        own = FLAMES if fire.rep >= HARMS_FROM else EMBERS
        risks[square] = max(risks.get(square, 0), own)
    return risks
