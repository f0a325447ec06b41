"""The armies: what each side brings."""

from itertools import count

from attrs import evolve

from civtui.core import args
from civtui.core.leading import how_many
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, quote, some
from civtui.rules.innocents.sheet import (
    LAST_ARRIVAL,
    RATES,
    SIDES,
    Sheet,
    Unit,
    in_points,
    rate,
)
from civtui.rules.innocents.verbs import NEW_DEFENDER, NEW_RAIDER, VERBS


@VERBS.add(
    "buy UNIT COST [TURN]",
    "Bravo buys a unit; the later it arrives, the less it costs",
    does="Bravo buys {UNIT:a unit}[ costing {COST}][, for {TURN}]",
    on=("BRAVO", "FORCES"),
    UNIT=NEW_DEFENDER,
)
def buy(sheet: Sheet, table: Table, name: str, cost: int, turn: int | None) -> Sheet:
    turn = turn or 1
    if turn > LAST_ARRIVAL:
        table.forbid(f"Reinforcements arrive by turn {LAST_ARRIVAL}.")
    unit = Unit(_unused(sheet, table, name), cost, turn, sheet.rules.price(cost, turn))
    after, price = sheet.with_unit(unit), in_points(unit.price)
    if after.left("bravo") < 0:
        table.forbid(
            f"{_over_budget(after, unit)} "
            f"What is left buys a unit costing {sheet.affordable(turn)} for turn {turn}."
        )
    if table.turn > 1:
        table.warn(f"Bravo buys before the game begins, and this is turn {table.turn}.")
    arrival = f"to arrive on turn {turn}" if turn > 1 else "to deploy at the start"
    table.order(f"Bravo buys {unit.name} for {price}, {arrival}.")
    table.order(f"Bravo's points: {after.balance('bravo')}.")
    if turn > 1:
        exact = cost * rate(turn)
        working = f"{cost} x {in_points(rate(turn))} = {in_points(exact)}"
        table.say(
            f"{working}." if unit.price == exact else f"{working}, rounded up.", Basis.READING
        )
    _say_what_is_affordable(after, table)
    _ask_its_strength(unit, table)
    return after


@VERBS.add(
    "enlist UNIT COST",
    "Put a unit on Alpha's roster, which has no reinforcements",
    does="Alpha enlists {UNIT:a unit}[ costing {COST}]",
    on=("ALPHA", "FORCES"),
    UNIT=NEW_RAIDER,
)
def enlist(sheet: Sheet, table: Table, name: str, cost: int) -> Sheet:
    unit = Unit(_unused(sheet, table, name), cost, 1, sheet.rules.price(cost, 1), "alpha")
    sheet = sheet.with_unit(unit)
    if sheet.left("alpha") < 0:
        table.forbid(_over_budget(sheet, unit))
    table.order(f"Alpha enlists {unit.name} for {cost}.")
    table.order(f"Alpha's points: {sheet.balance('alpha')}.")
    _ask_its_strength(unit, table)
    return sheet


@VERBS.add(
    "points COUNT",
    "The budget, which is the same for each side",
    does="each side's budget[: {COUNT}]",
    seldom=True,
    on=("ALPHA", "BRAVO", "FORCES"),
    COUNT=args.number("a budget", 0, suggest=lambda _: ("500", "600", "750", "1000")),
)
def points(sheet: Sheet, table: Table, budget: int) -> Sheet:
    sheet = evolve(sheet, budget=budget)
    for side in SIDES:
        if sheet.left(side) < 0:
            table.forbid(f"{side.title()} has spent {in_points(sheet.spent(side))} already.")
    table.order(f"Each side has {some(budget, 'point')} to spend.")
    for side in SIDES:
        if sheet.roster(side):
            table.order(f"{side.title()}'s points: {sheet.balance(side)}.")
    _say_what_is_affordable(sheet, table)
    return sheet


def _ask_its_strength(unit: Unit, table: Table) -> None:
    question = f"How many models or wounds has {unit.name}, to cross off?"
    table.ask_next(how_many(question, f"strength {quote(unit.name)}", range(1, 9)))


def _over_budget(sheet: Sheet, unit: Unit) -> str:
    return (
        f"{unit.name} would cost {in_points(unit.price)}, which puts {unit.side.title()} "
        f"{sheet.balance(unit.side)} the budget of {sheet.budget}."
    )


def _unused(sheet: Sheet, table: Table, name: str) -> str:
    """A second squad of Hussars is Hussars 2, so that each can be found by name."""
    if not (first := sheet.units.get(fold(name))):
        return name
    stem = first.name[: args.NAME_LIMIT - 6].rstrip()
    free = next(f"{stem} {n}" for n in count(2) if fold(f"{stem} {n}") not in sheet.units)
    table.warn(f"{first.side.title()} has {first.name} already, so this one is {free}.")
    return free


def _say_what_is_affordable(sheet: Sheet, table: Table) -> None:
    if sheet.affordable(turn=1):
        costs = (f"{sheet.affordable(turn)} for turn {turn}" for turn in RATES if turn > 1)
        table.say(f"What Bravo has left buys a unit costing {listed(costs, 'or')}.")
