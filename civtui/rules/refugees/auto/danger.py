"""Keeping away from recent attacks. Only the hex in which a truck ends its turn can be hit."""

from collections.abc import Iterable

from civtui.rules.refugees.routes import Arrival, Way, this_turn
from civtui.rules.refugees.sheet import Sheet

NEXT_TO_IT, NEAR_IT = 0.7, 0.4  # how much of a load's worth is written off
DETOUR = 2  # turns that a safe way may lose


def dangers(sheet: Sheet) -> dict[str, float]:
    """Fighting moves about, so they reach a hex further than the attacks did."""
    around = sheet.layout.neighbours
    beside = {each for hex in sheet.attacked for each in (hex, *around(hex))}
    near = {each for hex in beside for each in around(hex)}
    return dict.fromkeys(near, NEAR_IT) | dict.fromkeys(beside, NEXT_TO_IT)


def safest_stop(way: Way, route: list[Arrival], dangerous: Iterable[str]) -> tuple[str, bool]:
    """Where to end this turn, and whether that is not where the quickest way would."""
    start, goal = route[0], route[-1]
    stretch, dangerous = this_turn(route), frozenset(dangerous) - {goal.hex}
    if stretch[-1].hex not in dangerous:
        return stretch[-1].hex, False
    detour = way._replace(closed=way.closed | dangerous).route(start.hex, start.pace, [goal.hex])
    if detour and detour[-1].turns <= goal.turns + DETOUR:
        return this_turn(detour)[-1].hex, True
    short = [each.hex for each in stretch[1:] if each.hex not in dangerous]
    return (short[-1], True) if short else (stretch[-1].hex, False)
