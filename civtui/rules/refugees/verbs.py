"""The kinds of argument in Refugees, and the verbs that correct its sheets."""

from typing import Literal

from attrs import evolve

from civtui.core import args
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.verbs import Verbs
from civtui.core.words import fold
from civtui.rules.refugees import hexes
from civtui.rules.refugees.sheet import Rules, Sheet, Town


def _trucks(sheet: Sheet) -> list[str]:
    return [str(number) for number, truck in sheet.trucks.items() if not truck.destroyed]


def _towns(sheet: Sheet) -> list[str]:
    return [town.name for town in sorted(sheet.towns.values(), key=lambda town: not town.waiting)]


_TRUCK = args.number("a truck", 1, 3, initial="t", suggest=_trucks)
VERBS = Verbs(
    Basis.ARTICLE,
    TRUCK=_TRUCK,
    FROM=_TRUCK,
    TO=_TRUCK,
    HEX=args.name("a hex number or a name", _towns, hexes.spell),
    HEXES=args.number("how many town hexes", 1, args.ROLL_LIMIT),
    DISTANCE=args.number("a distance in hexes", 0),
)
VERBS.add_rules(Rules)
VERBS.add_setters(
    saved="Correct how many have been unloaded at camp",
    dead="Correct how many refugees have died",
    crew_dead="Correct how many workers have died",
    war_crimes="Correct the count of war crimes",
)


@VERBS.correction("set truck TRUCK crew COUNT", "Correct a truck's workers")
def set_crew(sheet: Sheet, table: Table, number: int, crew: int) -> Sheet:
    return _checked(sheet.with_truck(number, crew=crew), table, number)


@VERBS.correction(
    "set truck TRUCK refugees COUNT", "Correct a truck's passengers; it is then not at camp"
)
def set_refugees(sheet: Sheet, table: Table, number: int, refugees: int) -> Sheet:
    return _checked(sheet.with_truck(number, refugees=refugees, at_camp=False), table, number)


@VERBS.correction("set truck TRUCK destroyed on|off", "Correct whether a truck is destroyed")
def set_destroyed(sheet: Sheet, table: Table, number: int, destroyed: bool) -> Sheet:
    return _checked(sheet.with_truck(number, destroyed=destroyed), table, number)


@VERBS.correction("set truck TRUCK stopped on|off", "Correct whether a truck has spent its turn")
def set_stopped(sheet: Sheet, _: Table, number: int, stopped: bool) -> Sheet:
    return sheet.with_truck(number, stopped="stopped" if stopped else None)


@VERBS.correction(
    "set truck TRUCK held detained|commandeered|off", "Correct whether a truck is held"
)
def set_held(sheet: Sheet, _: Table, number: int, held: str) -> Sheet:
    return sheet.with_truck(number, held=None if held == "off" else held)


@VERBS.correction("set truck TRUCK camp on|off", "Correct whether a truck is at camp")
def set_camp(sheet: Sheet, _: Table, number: int, at_camp: bool) -> Sheet:
    hex = None if at_camp else sheet.trucks[number].hex
    return sheet.with_truck(number, at_camp=at_camp, hex=hex)


@VERBS.correction("set truck TRUCK hover on|off", "Correct a truck's type, leaving its crew alone")
def set_hover(sheet: Sheet, table: Table, number: int, hover: bool) -> Sheet:
    return _checked(sheet.with_truck(number, hover=hover), table, number)


@VERBS.correction("set town HEX COUNT", "Correct how many are waiting in a town")
def set_town(sheet: Sheet, _: Table, hex: str, waiting: int) -> Sheet:
    known = sheet.towns.get(fold(hex), Town(hex, 0))
    return sheet.with_town(Town(known.name, waiting, known.nearest and not waiting))


@VERBS.correction("set town-count HEXES", "Correct how many town hexes could hold refugees")
def set_town_count(sheet: Sheet, _: Table, count: int) -> Sheet:
    return evolve(sheet, town_count=count)


@VERBS.correction("set hex HEX open|closed", "Correct whether radiation closes a hex")
def set_hex(sheet: Sheet, _: Table, hex: str, state: Literal["open", "closed"]) -> Sheet:
    if state == "closed":
        return evolve(sheet, hot={**sheet.hot, fold(hex): "crater"})
    return evolve(sheet, hot={key: why for key, why in sheet.hot.items() if key != fold(hex)})


def _checked(sheet: Sheet, table: Table, number: int) -> Sheet:
    truck = sheet.trucks[number]
    model, aboard = truck.model, truck.crew + truck.refugees
    if truck.destroyed and aboard:
        table.warn(f"Truck {number} is destroyed, yet has {aboard} aboard. Set them to 0.")
    elif truck.crew > model.crew or aboard > model.seats:
        table.warn(f"A {model.name.lower()} holds {model.seats}, of them {model.crew} workers.")
    return sheet
