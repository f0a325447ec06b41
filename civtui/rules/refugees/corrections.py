"""The verbs that correct the sheets."""

from typing import Literal

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.table import Table
from civtui.core.words import fold, some
from civtui.rules.refugees import survey
from civtui.rules.refugees.doubts import hex_meant, town_meant
from civtui.rules.refugees.sheet import Sheet, Town
from civtui.rules.refugees.verbs import (
    MAP,
    SCORE,
    TOWNS,
    VERBS,
    a_truck,
    any_hex,
    known_towns,
    numbered_hex,
)


@VERBS.correction(
    "set saved COUNT",
    "Correct how many have been unloaded at camp",
    does="refugees unloaded at camp[: {COUNT}]",
    on=(SCORE,),
)
def set_saved(sheet: Sheet, table: Table, count: int) -> Sheet:
    if aboard := sheet.rescued - sheet.saved:
        table.say(f"That is {count} unloaded, and {aboard} more still aboard at camp.")
    return evolve(sheet, saved=count)


VERBS.add_setters(
    on=(SCORE,),
    dead="Correct how many refugees have died",
    crew_dead="Correct how many workers have died",
    war_crimes="Correct the count of war crimes",
)


@VERBS.correction(
    "set truck TRUCK crew COUNT",
    "Correct a truck's workers",
    does="workers in {TRUCK:a truck}[: {COUNT}]",
)
def set_crew(sheet: Sheet, table: Table, number: int, crew: int) -> Sheet:
    truck = sheet.record(number)
    lent = min(truck.lent, max(0, truck.model.crew - crew))
    return _checked(sheet.with_truck(number, crew=crew, lent=lent), table, number)


@VERBS.correction(
    "set truck TRUCK refugees COUNT",
    "Correct a truck's passengers; it is then not at camp",
    does="refugees in {TRUCK:a truck}[: {COUNT}]",
)
def set_refugees(sheet: Sheet, table: Table, number: int, refugees: int) -> Sheet:
    sheet = sheet.with_truck_away(number).with_truck(number, refugees=refugees)
    return _checked(sheet, table, number)


@VERBS.correction(
    "set truck TRUCK destroyed on|off",
    "Correct whether a truck is destroyed",
    does="whether {TRUCK:a truck} is destroyed[: {on|off}]",
    TRUCK=a_truck(lambda sheet: map(str, sheet.trucks)),
)
def set_destroyed(sheet: Sheet, table: Table, number: int, destroyed: bool) -> Sheet:
    return _checked(sheet.with_truck(number, destroyed=destroyed), table, number)


@VERBS.correction(
    "set truck TRUCK stopped on|off",
    "Correct whether a truck has spent its turn",
    does="whether {TRUCK:a truck} has spent its turn[: {on|off}]",
)
def set_stopped(sheet: Sheet, _: Table, number: int, stopped: bool) -> Sheet:
    if stopped:
        return sheet.with_truck(number, stopped="stopped")
    rested = evolve(sheet.record(number).rested(), disabled=0)
    return evolve(sheet, trucks={**sheet.trucks, number: rested})


@VERBS.correction(
    "set truck TRUCK held detained|commandeered|off",
    "Correct whether a truck is held",
    does="whether {TRUCK:a truck} is held[: {detained|commandeered|off}]",
)
def set_held(sheet: Sheet, _: Table, number: int, held: str) -> Sheet:
    return sheet.with_truck(number, held=None if held == "off" else held)


@VERBS.correction(
    "set truck TRUCK camp on|off",
    "Correct whether a truck is at camp",
    does="whether {TRUCK:a truck} is at camp[: {on|off}]",
)
def set_camp(sheet: Sheet, _: Table, number: int, at_camp: bool) -> Sheet:
    return sheet.with_truck_at_camp(number) if at_camp else sheet.with_truck_away(number)


@VERBS.correction(
    "set truck TRUCK at HEX",
    "Correct where a truck is, with nothing rolled",
    does="where {TRUCK:a truck} is[: {HEX}]",
    clarify=hex_meant,
)
def set_place(sheet: Sheet, _: Table, number: int, hex: str) -> Sheet:
    return sheet.with_truck(number, at_camp=hex in sheet.camps, hex=sheet.spelled(hex))


@VERBS.correction(
    "set truck TRUCK hover on|off",
    "Correct a truck's type, leaving its crew alone",
    does="whether {TRUCK:a truck} is a hovertruck[: {on|off}]",
)
def set_hover(sheet: Sheet, table: Table, number: int, hover: bool) -> Sheet:
    return _checked(sheet.with_truck(number, hover=hover), table, number)


@VERBS.correction(
    "set town HEX COUNT",
    "Correct how many are waiting in a town",
    does="how many wait in {HEX:a town}[: {COUNT}]",
    clarify=town_meant,
)
def set_town(sheet: Sheet, _: Table, hex: str, waiting: int) -> Sheet:
    known = sheet.town(hex) or Town(hex, 0)
    if known.nearest and not waiting:
        return sheet
    return survey.with_rolled(sheet, Town(known.name, waiting))


@VERBS.correction(
    "set town-count HEXES",
    "Correct how many town hexes could hold refugees",
    does="how many town hexes count[: {HEXES}]",
    on=(TOWNS, SCORE),
)
def set_town_count(sheet: Sheet, _: Table, count: int) -> Sheet:
    return evolve(sheet, town_count=count)


@VERBS.correction(
    "set hex HEX open|closed",
    "Correct whether radiation closes a hex",
    does="whether {HEX:a hex} is closed[: {open|closed}]",
    clarify=hex_meant,
    HEX=any_hex(lambda sheet: dict.fromkeys([*sheet.closed, *known_towns(sheet)])),
)
def set_hex(sheet: Sheet, _: Table, hex: str, state: Literal["open", "closed"]) -> Sheet:
    key = fold(sheet.spelled(hex))
    if state == "closed":
        return evolve(sheet, hot={**sheet.hot, key: "ruling"})
    hot = {each: why for each, why in sheet.hot.items() if each != key}
    return evolve(sheet, hot=hot, craters=_without(sheet.craters, key))


@VERBS.correction(
    "set hex HEX nearest|counted",
    "Correct whether one town hex is empty, for being nearest the camp",
    does="whether {HEX:a town} is the nearest town[: {nearest|counted}]",
    id="set hex standing",
    HEX=any_hex(lambda sheet: sheet.town_hexes),
)
def set_standing(sheet: Sheet, _: Table, hex: str, standing: str) -> Sheet:
    if hex not in sheet.town_hexes:
        raise Refused(f"The map has no town in {hex}.", f"To add it: towns {hex}")
    return survey.with_standing(sheet, hex, is_nearest=standing == "nearest")


@VERBS.correction(
    "set hex HEX clear",
    "Take a camp or a town hex off the map",
    does="no camp or town is in {HEX:a hex}",
    answers="[hex, in a tie]",
    HEX=any_hex(lambda sheet: dict.fromkeys([*sheet.camps, *sheet.town_hexes])),
)
def set_clear(sheet: Sheet, table: Table, hex: str) -> Sheet:
    if hex in sheet.camps:
        return survey.surveyed(_with_camps(sheet, _without(sheet.camps, hex)), table)
    if hex not in sheet.town_hexes:
        raise Refused(f"The map has no camp or town in {hex}.")
    towns = {key: town for key, town in sheet.towns.items() if key != hex}
    sheet = evolve(sheet, towns=towns, town_hexes=_without(sheet.town_hexes, hex), town_count=None)
    return survey.surveyed(sheet, table)


@VERBS.correction(
    "set camp HEX",
    "Move the only camp, and the trucks that are at it",
    does="move the camp[ to {HEX}]",
    answers="[hex, in a tie]",
    on=(MAP,),
    HEX=numbered_hex(lambda _: ()),
)
def move_camp(sheet: Sheet, table: Table, hex: str) -> Sheet:
    if len(sheet.camps) != 1:
        raise Refused(f"The map has {some(len(sheet.camps), 'camp')}.", "Use camp at, or set hex.")
    return survey.surveyed(_with_camps(sheet, (hex,)), table)


def _with_camps(sheet: Sheet, camps: tuple[str, ...]) -> Sheet:
    """Trucks at camp are still at camp, wherever that proves to be."""
    sheet = evolve(sheet, camps=camps)
    for number, truck in sheet.trucks.items():
        if truck.at_camp:
            sheet = sheet.with_truck_at_camp(number)
    return sheet


def _without(hexes: tuple[str, ...], hex: str) -> tuple[str, ...]:
    return tuple(each for each in hexes if each != hex)


def _checked(sheet: Sheet, table: Table, number: int) -> Sheet:
    truck = sheet.trucks[number]
    model, aboard = truck.model, truck.crew + truck.refugees
    if truck.destroyed and aboard:
        table.warn(f"Truck {number} is destroyed, yet has {aboard} aboard. Set them to 0.")
    elif truck.crew > model.crew or aboard > sheet.seats(truck):
        table.warn(
            f"A {model.name.lower()} holds {sheet.seats(truck)}, "
            f"of them {some(model.crew, 'worker')}."
        )
    return sheet
