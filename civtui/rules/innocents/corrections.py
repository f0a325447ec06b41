"""The verbs that correct the sheet."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.roster import BOXES, Strength
from civtui.core.table import Table
from civtui.core.words import fold, some
from civtui.rules.innocents.sheet import (
    LAST_ARRIVAL,
    SIDES,
    Fate,
    Holder,
    Sheet,
    Side,
    Unit,
    without,
)
from civtui.rules.innocents.verbs import VERBS, objective_called, unit_called


@VERBS.correction(
    "set on-table COUNT",
    "Correct how many civilians are on the table",
    does="civilians on the table[: {COUNT}]",
    on=("CIVILIANS",),
)
def set_on_table(sheet: Sheet, _: Table, count: int) -> Sheet:
    return sheet.with_on_table(count)


@VERBS.correction(
    "set evacuated COUNT",
    "Correct the evacuated; the table makes up the difference",
    does="civilians evacuated[: {COUNT}]",
    on=("CIVILIANS",),
)
def set_evacuated(sheet: Sheet, _: Table, count: int) -> Sheet:
    return _accounted_for(evolve(sheet, evacuated=count))


@VERBS.correction(
    "set killed COUNT",
    "Correct the killed; the table makes up the difference",
    does="civilians killed[: {COUNT}]",
    on=("CIVILIANS",),
)
def set_killed(sheet: Sheet, _: Table, count: int) -> Sheet:
    return _accounted_for(evolve(sheet, killed=count))


@VERBS.correction(
    "set panicked COUNT",
    "Correct how many have panicked this turn",
    does="panicked this turn[: {COUNT}]",
    on=("CIVILIANS",),
)
def set_panicked(sheet: Sheet, _: Table, count: int) -> Sheet:
    return evolve(sheet, panicked=count)


@VERBS.correction(
    "set activated COUNT",
    "Correct how many have been activated this turn",
    does="activated this turn[: {COUNT}]",
    on=("CIVILIANS",),
)
def set_activated(sheet: Sheet, _: Table, count: int) -> Sheet:
    return evolve(sheet, activated=count)


@VERBS.correction(
    "set budget COUNT",
    "Correct each side's budget",
    does="the budget[: {COUNT}]",
    on=("ALPHA", "BRAVO"),
)
def set_budget(sheet: Sheet, table: Table, budget: int) -> Sheet:
    return _audited(evolve(sheet, budget=budget), table)


@VERBS.correction(
    "set unit UNIT cost COST",
    "Correct a unit's cost, and price it afresh",
    does="the list cost of {UNIT:a unit}[: {COST}]",
)
def set_cost(sheet: Sheet, table: Table, name: str, cost: int) -> Sheet:
    return _repriced(sheet, table, evolve(unit_called(sheet, name), cost=cost))


@VERBS.correction(
    "set unit UNIT turn TURN",
    "Correct when a unit arrives, and price it afresh",
    does="the arrival of {UNIT:a unit}[: {TURN}]",
)
def set_arrival(sheet: Sheet, table: Table, name: str, turn: int) -> Sheet:
    unit = unit_called(sheet, name)
    if unit.side == "alpha" and turn > 1:
        raise Refused(f"{unit.name} is Alpha's, and only Bravo has reinforcements.")
    if turn > LAST_ARRIVAL:
        table.warn(f"Reinforcements arrive by turn {LAST_ARRIVAL}.")
    return _repriced(sheet, table, evolve(unit, turn=turn))


@VERBS.correction(
    "set unit UNIT price PRICE",
    "Correct what was paid for a unit",
    does="the price paid for {UNIT:a unit}[: {PRICE}]",
)
def set_price(sheet: Sheet, table: Table, name: str, price: int) -> Sheet:
    return _audited(sheet.with_unit(evolve(unit_called(sheet, name), price=price)), table)


@VERBS.correction(
    "set unit UNIT fighting|lost|withdrawn",
    "Correct what has become of a unit",
    does="the fate of {UNIT:a unit}[: {fighting|lost|withdrawn}]",
    id="set unit fate",
)
def set_fate(sheet: Sheet, _: Table, name: str, fate: Fate) -> Sheet:
    unit = unit_called(sheet, name)
    if fate == "fighting":
        strength = unit.strength and unit.strength.with_left(max(1, unit.strength.left))
        return sheet.with_unit(evolve(unit, fate=fate, vp=0, needs_vp=False, strength=strength))
    if fate == "withdrawn" and unit.side == "bravo":
        raise Refused(f"{unit.name} is Bravo's, and only Alpha withdraws.")
    return sheet.in_the_open(unit.name).with_unit(evolve(unit, fate=fate))


@VERBS.correction(
    "set unit UNIT vp VP",
    "Correct what a lost or withdrawn unit scores",
    does="the VP for {UNIT:a unit}[: {VP}]",
)
def set_unit_vp(sheet: Sheet, _: Table, name: str, vp: int) -> Sheet:
    unit = unit_called(sheet, name)
    if unit.fighting:
        raise Refused(f"{unit.name} scores nothing until it is lost or withdrawn.")
    return sheet.with_unit(evolve(unit, vp=vp, needs_vp=False))


@VERBS.correction(
    "set unit UNIT left N",
    "Correct how many of a unit's boxes are left",
    does="the boxes left to {UNIT:a unit}[: {N}]",
    N=BOXES,
)
def set_left(sheet: Sheet, table: Table, name: str, left: int) -> Sheet:
    if unit_called(sheet, name).fate == "lost":
        sheet = set_fate(sheet, table, name, "fighting")
    unit = unit_called(sheet, name)
    return sheet.with_unit(evolve(unit, strength=(unit.strength or Strength(left)).with_left(left)))


@VERBS.correction(
    "set unit UNIT off",
    "Take a unit off its roster, and refund it",
    does="remove and refund {UNIT:a unit}",
)
def set_unbought(sheet: Sheet, _: Table, name: str) -> Sheet:
    return evolve(sheet, units=without(sheet.units, unit_called(sheet, name).name))


@VERBS.correction(
    "set objective OBJECTIVE vp VP",
    "Correct what an objective is worth",
    does="the worth of {OBJECTIVE:an objective}[: {VP}]",
)
def set_objective_vp(sheet: Sheet, _: Table, name: str, vp: int) -> Sheet:
    return sheet.with_objective(evolve(objective_called(sheet, name), vp=vp))


@VERBS.correction(
    "set objective OBJECTIVE alpha|bravo|nobody",
    "Correct who holds an objective",
    does="who holds {OBJECTIVE:an objective}[: {alpha|bravo|nobody}]",
    id="set objective holder",
)
def set_holder(sheet: Sheet, _: Table, name: str, holder: Holder) -> Sheet:
    return sheet.with_objective(evolve(objective_called(sheet, name), holder=holder))


@VERBS.correction(
    "set objective OBJECTIVE off", "Remove an objective", does="remove {OBJECTIVE:an objective}"
)
def set_objective_off(sheet: Sheet, _: Table, name: str) -> Sheet:
    return evolve(sheet, objectives=without(sheet.objectives, objective_called(sheet, name).name))


@VERBS.correction(
    "set sewer NAME on|off [LD]",
    "Correct whether a figure is in the sewers, and its LD",
    does="{NAME:a figure}: in the sewers or not[: {on|off}][, LD {LD}]",
)
def set_sewer(sheet: Sheet, _: Table, name: str, below: bool, ld: int | None) -> Sheet:
    name = sheet.figure(name)
    if not below:
        return evolve(sheet, sewers=without(sheet.sewers, name))
    known = sheet.sewers.get(fold(name))
    ld = ld or (known.ld if known else sheet.rules.civilian_ld)
    return sheet.in_sewer(name, ld, has_acted=bool(known and known.has_acted))


@VERBS.correction(
    "set zone NAME edge|internal|roof|basement|outside",
    "Correct where a figure is",
    does="the zone of {NAME:a figure}[: {edge|internal|roof|basement|outside}]",
)
def set_zone(sheet: Sheet, _: Table, name: str, zone: str) -> Sheet:
    return sheet.in_zone(sheet.figure(name), zone)


@VERBS.correction(
    "set vp alpha|bravo POINTS",
    "Correct the subtotal that vp has given a side",
    does="{alpha|bravo:a side}'s other points[: {POINTS}]",
)
def set_subtotal(sheet: Sheet, _: Table, side: Side, points: int) -> Sheet:
    return sheet.with_award(side, points - sheet.subtotal(side))


@VERBS.correction(
    "set withdrawn COUNT",
    "Correct Alpha's VP for unlisted forces that left the table",
    does="VP for forces withdrawn[: {COUNT}]",
    on=("ALPHA",),
)
def set_withdrawn(sheet: Sheet, _: Table, vp: int) -> Sheet:
    return evolve(sheet, withdrawn=vp)


def _accounted_for(sheet: Sheet) -> Sheet:
    if sheet.on_table < 0:
        raise Refused(
            f"The game has only {some(sheet.civilians, 'civilian')}, {-sheet.on_table} too few "
            "for that.",
            "Lower the other count first, or add some with: set on-table COUNT",
        )
    return sheet


def _repriced(sheet: Sheet, table: Table, unit: Unit) -> Sheet:
    price = sheet.rules.price(unit.cost, unit.turn)
    return _audited(sheet.with_unit(evolve(unit, price=price)), table)


def _audited(sheet: Sheet, table: Table) -> Sheet:
    for side in SIDES:
        if sheet.left(side) < 0:
            table.warn(f"{side.title()} is {sheet.balance(side)} the budget of {sheet.budget}.")
    return sheet
