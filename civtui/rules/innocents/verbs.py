"""The kinds of argument in Innocents, and the verbs that correct its sheet."""

import re

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.verbs import Verbs
from civtui.core.words import fold, nearest, quote, some
from civtui.rules.innocents.sheet import (
    CIVILIAN_LD,
    LAST_ARRIVAL,
    RATES,
    TENTHS,
    Rules,
    Sheet,
    Side,
    Unit,
    without,
)


def _few(sheet: Sheet) -> list[str]:
    return [str(count) for count in range(1, min(sheet.on_table, 4) + 1)]


def _units(sheet: Sheet) -> list[str]:
    return [unit.name for unit in sheet.units.values()]


def travellers(sheet: Sheet) -> list[str]:
    return [traveller.name for traveller in sheet.sewers.values()]


def _figures(sheet: Sheet) -> list[str]:
    occupants = (occupant.name for occupant in sheet.indoors.values())
    return list(dict.fromkeys((*occupants, *travellers(sheet), *_units(sheet))))


def _read_tenths(word: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,5})(?:\.([0-9]))?", word)
    return int(found[1]) * TENTHS + int(found[2] or 0) if found else None


VERBS = Verbs(
    Basis.ARTICLE,
    N=args.number("how many civilians", 1, suggest=_few),
    NAME=args.name("a name for the figure or squad", _figures),
    UNIT=args.name("a unit that Bravo has bought", _units),
    COST=args.number("its cost in the army list", 0, suggest=lambda _: ("50", "100", "200")),
    PRICE=args.Arg("a price such as 39.4", _read_tenths, lambda _: ("80",)),
    TURN=args.number("the turn it arrives", 1, suggest=lambda _: map(str, RATES)),
    LD=args.number("a leadership", 1, 20, suggest=lambda _: (str(CIVILIAN_LD),)),
    VP=args.number("victory points", 0, suggest=lambda _: ("1", "5")),
    POINTS=args.number("points, plus or minus", -args.COUNT_LIMIT, suggest=lambda _: ("1", "5")),
)
VERBS.add_rules(Rules)
VERBS.add_setters(
    panicked="Correct how many have panicked this turn",
    activated="Correct how many have been activated this turn",
    withdrawn="Correct Alpha's VP for forces that left the table",
)


@VERBS.correction("set on-table COUNT", "Correct how many civilians are on the table")
def set_on_table(sheet: Sheet, _: Table, count: int) -> Sheet:
    return sheet.with_on_table(count)


@VERBS.correction("set evacuated COUNT", "Correct the evacuated; the table makes up the difference")
def set_evacuated(sheet: Sheet, _: Table, count: int) -> Sheet:
    return _accounted_for(evolve(sheet, evacuated=count))


@VERBS.correction("set killed COUNT", "Correct the killed; the table makes up the difference")
def set_killed(sheet: Sheet, _: Table, count: int) -> Sheet:
    return _accounted_for(evolve(sheet, killed=count))


@VERBS.correction("set budget COUNT", "Correct Bravo's budget")
def set_budget(sheet: Sheet, table: Table, budget: int) -> Sheet:
    return _audited(evolve(sheet, budget=budget), table)


@VERBS.correction("set unit UNIT cost COST", "Correct a unit's cost, and price it afresh")
def set_cost(sheet: Sheet, table: Table, name: str, cost: int) -> Sheet:
    return _repriced(sheet, table, evolve(_bought(sheet, name), cost=cost))


@VERBS.correction("set unit UNIT turn TURN", "Correct when a unit arrives, and price it afresh")
def set_arrival(sheet: Sheet, table: Table, name: str, turn: int) -> Sheet:
    if turn > LAST_ARRIVAL:
        table.warn(f"Reinforcements arrive by turn {LAST_ARRIVAL}.")
    return _repriced(sheet, table, evolve(_bought(sheet, name), turn=turn))


@VERBS.correction("set unit UNIT price PRICE", "Correct what was paid for a unit")
def set_price(sheet: Sheet, table: Table, name: str, price: int) -> Sheet:
    return _audited(sheet.with_unit(evolve(_bought(sheet, name), price=price)), table)


@VERBS.correction("set unit UNIT off", "Take a unit off the list, and refund it")
def set_unbought(sheet: Sheet, _: Table, name: str) -> Sheet:
    return evolve(sheet, units=without(sheet.units, _bought(sheet, name).name))


@VERBS.correction(
    "set sewer NAME on|off [LD]", "Correct whether a figure is in the sewers, and its LD"
)
def set_sewer(sheet: Sheet, _: Table, name: str, below: bool, ld: int | None) -> Sheet:
    if not below:
        return evolve(sheet, sewers=without(sheet.sewers, name))
    known = sheet.sewers.get(fold(name))
    return sheet.in_sewer(name, ld or (known.ld if known else CIVILIAN_LD))


@VERBS.correction("set zone NAME edge|internal|roof|basement|outside", "Correct where a figure is")
def set_zone(sheet: Sheet, _: Table, name: str, zone: str) -> Sheet:
    return sheet.in_zone(name, zone)


@VERBS.correction("set vp alpha|bravo POINTS", "Correct a side's subtotal from the parent game")
def set_subtotal(sheet: Sheet, _: Table, side: Side, points: int) -> Sheet:
    return sheet.with_award(side, points - sheet.subtotal(side))


def _accounted_for(sheet: Sheet) -> Sheet:
    if sheet.on_table < 0:
        raise Refused(
            f"The game has only {some(sheet.civilians, 'civilian')}, {-sheet.on_table} too few "
            "for that. Lower the other count first, or add some with: set on-table COUNT"
        )
    return sheet


def _bought(sheet: Sheet, name: str) -> Unit:
    if unit := sheet.units.get(fold(name)):
        return unit
    close = nearest(name, _units(sheet))
    raise Refused(f"Bravo has not bought {name}.{close} To buy it: buy {quote(name)} COST")


def _repriced(sheet: Sheet, table: Table, unit: Unit) -> Sheet:
    price = sheet.rules.price(unit.cost, unit.turn)
    return _audited(sheet.with_unit(evolve(unit, price=price)), table)


def _audited(sheet: Sheet, table: Table) -> Sheet:
    if sheet.left < 0:
        table.warn(f"Bravo is {sheet.balance} the budget of {sheet.budget}.")
    return sheet
