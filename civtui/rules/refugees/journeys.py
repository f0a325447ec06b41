"""Holding a move to the ground, once that has been described."""

from civtui.core.errors import Choice
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed
from civtui.rules.refugees import movement
from civtui.rules.refugees.routes import DONE, at_best, path_to
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.tables import CLEAR_ON


def travelled(sheet: Sheet, table: Table, number: int, hex: str) -> tuple[Sheet, bool]:
    """With the move paid for, and whether the truck gets there."""
    truck = sheet.truck(number)
    if hex == truck.hex:
        return sheet, True
    arrivals = movement.arrivals(sheet, truck)
    if hex not in arrivals:
        _out_of_reach(sheet, table, number, hex)
        return movement.with_pace(sheet, number, DONE), True
    if arrivals[hex].rolls and not (truck.has_rolled or gets_into_the_clear(table, number)):
        return sheet.with_truck(number, stopped="bogged down"), False
    sheet = movement.with_pace(sheet, number, arrivals[hex].pace)
    passed = [each.hex for each in path_to(arrivals, hex)[1:-1]]
    by = f"goes by {listed(passed)}, and has" if passed else "has"
    table.say(f"Truck {number} {by} {movement.points_left(sheet, sheet.trucks[number])} left.")
    table.rests_on(Basis.PARENT)
    if unseen := [each for each in passed if each in sheet.unentered]:
        table.advise(f"To see who waits in a town on the way: town {unseen[0]}")
    return sheet, True


def gets_into_the_clear(table: Table, number: int) -> bool:
    prompt = f"Can truck {number} enter the clear hex? It needs 1-{CLEAR_ON}."
    die = table.die("clear", prompt, alike=lambda die: die <= CLEAR_ON)
    table.say(f"Rolled {die}; it needs 1-{CLEAR_ON}.")
    if die > CLEAR_ON:
        table.order(f"Truck {number} bogs down, and cannot move this turn.")
    table.gist("may enter" if die <= CLEAR_ON else "cannot move", rank=die > CLEAR_ON)
    return die <= CLEAR_ON


def must_stand_in(sheet: Sheet, table: Table, number: int, doing: str, *places: str) -> None:
    """For what takes a truck's whole turn."""
    truck = sheet.truck(number)
    if truck.disabled:
        table.forbid(f"Truck {number} is disabled, and misses its turn.")
    if not (places and movement.is_measured(sheet, truck)):
        return
    if truck.hex not in places:
        table.forbid(
            f"Truck {number} is in {truck.hex}, and {doing} takes a whole turn in "
            f"{listed(places, 'or')}.",
            advice=f"To set off: drive {number} {places[0]}",
        )
    elif truck.has_moved:
        table.warn(
            f"Truck {number} has moved, and {doing} takes a whole turn.", advice="New turn? next"
        )


def _out_of_reach(sheet: Sheet, table: Table, number: int, hex: str) -> None:
    route = movement.route_to(sheet, sheet.trucks[number], hex)
    why, ways_on = movement.why_not(sheet, number, hex, route), []
    if route and not sheet.trucks[number].stuck:
        soonest = table.turn + at_best(route)[0]
        ways_on.append(Choice(f"drive {number} {hex}", f"Head there, by turn {soonest} at best"))
        ways_on.append(Choice(f"at {number} {hex} !", "Overrule it"))
    table.forbid(why, tuple(ways_on))
