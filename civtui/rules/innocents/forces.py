"""The armies: what Bravo buys, and the points that either side wins by fighting."""

from itertools import count

from attrs import evolve

from civtui.core import args
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed
from civtui.rules.innocents.sheet import LAST_ARRIVAL, RATES, Sheet, Side, Unit, in_points, rate
from civtui.rules.innocents.verbs import VERBS


@VERBS.add("buy UNIT COST [TURN]", "Bravo buys a unit; the later it arrives, the less it costs")
def buy(sheet: Sheet, table: Table, name: str, cost: int, turn: int | None) -> Sheet:
    turn = turn or 1
    if turn > LAST_ARRIVAL:
        table.forbid(f"Reinforcements arrive by turn {LAST_ARRIVAL}.")
    unit = Unit(_unused(sheet, name), cost, turn, sheet.rules.price(cost, turn))
    after, price = sheet.with_unit(unit), in_points(unit.price)
    if after.left < 0:
        table.forbid(
            f"{name} would cost {price}, which is {after.balance} the budget of {sheet.budget}. "
            f"What is left buys a unit costing {sheet.affordable(turn)} for turn {turn}."
        )
    if unit.name != name:
        table.warn(f"Bravo has {name} already, so this one is {unit.name}.")
    if table.turn > 1:
        table.warn(f"Bravo buys before the game begins, and this is turn {table.turn}.")
    arrival = f"ARRIVES ON TURN {turn}" if turn > 1 else "DEPLOYS AT THE START"
    table.order(f"{unit.name} {arrival}. Paid {price}; {after.balance}.")
    if turn > 1:
        exact = cost * rate(turn)
        working = f"{cost} x {in_points(rate(turn))} = {in_points(exact)}"
        table.say(working + ", rounded up" * (unit.price != exact) + ".", Basis.READING)
    _say_what_is_affordable(after, table)
    return after


@VERBS.add("points COUNT", "Bravo's budget, which is the same as Alpha's")
def points(sheet: Sheet, table: Table, budget: int) -> Sheet:
    sheet = evolve(sheet, budget=budget)
    if sheet.left < 0:
        table.forbid(f"Bravo has spent {in_points(sheet.spent)} already.")
    table.order(f"Bravo has {budget} POINTS; {sheet.balance}.")
    _say_what_is_affordable(sheet, table)
    return sheet


@VERBS.add(
    "vp alpha|bravo POINTS [WHY]",
    "The parent game's points and objectives, plus or minus",
    WHY=args.text(
        "what they are for", lambda sheet: [a.why for a in sheet.awards.values() if a.why]
    ),
)
def vp(sheet: Sheet, table: Table, side: Side, points: int, why: str | None) -> Sheet:
    sheet = sheet.with_award(side, points, (why or "")[: args.NAME_LIMIT].strip())
    table.order(f"{side.upper()} {points:+} VP" + (f": {why}" if why else "."))
    table.say(f"{sheet.tally}. WarZone's own points give {side.title()} {sheet.subtotal(side)}.")
    return sheet


@VERBS.add("withdraw VP", "Alpha forces leave the table, and score their value for Alpha")
def withdraw(sheet: Sheet, table: Table, value: int) -> Sheet:
    if not sheet.rules.alpha_evacuation:
        table.forbid("Alpha scores for leaving only by agreement: rule alpha-evacuation on")
    sheet = evolve(sheet, withdrawn=sheet.withdrawn + value)
    table.order(f"ALPHA WITHDRAWS forces worth {value} VP. Remove them.")
    table.say(f"{sheet.tally}. Once Alpha has nothing on the table, type: end")
    return sheet


def _unused(sheet: Sheet, name: str) -> str:
    """A second squad of Hussars is Hussars 2, so that each can be corrected by name."""
    if fold(name) not in sheet.units:
        return name
    stem = sheet.units[fold(name)].name[: args.NAME_LIMIT - 6].rstrip()
    return next(f"{stem} {n}" for n in count(2) if fold(f"{stem} {n}") not in sheet.units)


def _say_what_is_affordable(sheet: Sheet, table: Table) -> None:
    if sheet.affordable(turn=1):
        costs = (f"{sheet.affordable(turn)} for turn {turn}" for turn in RATES if turn > 1)
        table.say(f"What is left buys a unit costing {listed(costs, 'or')}.")
