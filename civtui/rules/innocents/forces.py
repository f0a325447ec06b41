"""The armies: what each side brings, and what becomes of it."""

from itertools import count

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.verbs import Args
from civtui.core.words import fold, listed, look_up, quote, some
from civtui.rules.innocents.sheet import (
    ENEMY,
    LAST_ARRIVAL,
    RATES,
    SIDES,
    Sheet,
    Unit,
    in_points,
    rate,
)
from civtui.rules.innocents.verbs import NEW_DEFENDER, NEW_RAIDER, VERBS, unit_called

BY_AGREEMENT = "Alpha scores for leaving only by agreement: rule alpha-evacuation on"


def _unit_meant(sheet: Sheet, table: Table, typed: Args) -> Args:
    """`lost Squad 2` may be Squad for 2 VP, or the unit that we named Squad 2."""
    if any(word.isdecimal() for word in table.answers.typed):
        return typed  # `lost Squad 2 5` has a number to spare, so table talk reads it
    (name,), vp = typed["UNIT"], int(typed.get("VP", "0")[0])
    first, other = look_up(name, sheet.units), look_up(f"{name} {vp}", sheet.units)
    if vp and first and first.fighting and other and other.fighting:
        prompt = f"Do you mean the unit {other.name}? If not, it is {first.name}, for {vp} VP."
        if table.clarify("numbered unit", f"{prompt} (y/n)") == "y":
            return {"UNIT": (other.name,)}
    return typed


@VERBS.add(
    "lost UNIT [VP]",
    "A unit is destroyed, and the other side scores the VP",
    does="destroyed: {UNIT:a unit}[, for {VP} VP]",
    answers="[y or n, if asked which]",
    clarify=_unit_meant,
)
def lost(sheet: Sheet, table: Table, name: str, vp: int | None) -> Sheet:
    unit = _still_fighting(sheet, name)
    if unit.turn > table.turn:
        table.forbid(f"{unit.name} is not on the table until turn {unit.turn}.")
    unit = evolve(unit, fate="lost", vp=_worth(sheet, table, unit, vp))
    owner, enemy = unit.side.title(), ENEMY[unit.side].title()
    if unit.vp:
        table.order(f"{owner} loses {unit.name}, and {enemy} scores {unit.vp} VP.")
        table.highlight(f"+{unit.vp}", f"VP to {enemy}", "good" if unit.side == "alpha" else "bad")
    else:
        table.order(f"{owner} loses {unit.name}.")
    return _off_the_table(sheet, table, unit, unscored=vp is None and not unit.vp)


@VERBS.add(
    "withdraw VP",
    "Alpha forces leave the table, and score their value for Alpha",
    does="unlisted Alpha forces leave[, for {VP} VP]",
    seldom=True,
    on=("ALPHA",),
)
def withdraw(sheet: Sheet, table: Table, value: int) -> Sheet:
    if not sheet.rules.alpha_evacuation:
        table.forbid(BY_AGREEMENT)
    sheet = evolve(sheet, withdrawn=sheet.withdrawn + value)
    table.order(f"Alpha withdraws forces worth {value} VP.")
    table.order("Remove them.", advice="Once Alpha has nothing on the table, type end.")
    table.say(f"{sheet.tally}.")
    return sheet


@VERBS.add(
    "withdraw UNIT [VP]",
    "A unit on Alpha's roster leaves the table, and scores if that was agreed",
    does="withdrawn: {UNIT:an Alpha unit}[, for {VP} VP]",
    answers="[y or n, if asked which]",
    clarify=_unit_meant,
    id="withdraw unit",
)
def withdraw_unit(sheet: Sheet, table: Table, name: str, vp: int | None) -> Sheet:
    unit, agreed = _still_fighting(sheet, name), sheet.rules.alpha_evacuation
    if unit.side == "bravo":
        raise Refused(f"{unit.name} is Bravo's, and only Alpha withdraws.")
    if vp and not agreed:
        table.forbid(BY_AGREEMENT)
    unit = evolve(unit, fate="withdrawn", vp=_worth(sheet, table, unit, vp) if agreed else vp or 0)
    if unit.vp:
        table.order(f"Alpha withdraws {unit.name}, and scores {unit.vp} VP.")
        table.highlight(f"+{unit.vp}", "VP to Alpha")
    else:
        table.order(f"Alpha withdraws {unit.name}.")
    return _off_the_table(sheet, table, unit, unscored=agreed and vp is None and not unit.vp)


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


def _still_fighting(sheet: Sheet, name: str) -> Unit:
    unit = unit_called(sheet, name)
    if not unit.fighting:
        raise Refused(
            f"{unit.name} has been {unit.outcome} already.",
            f"If that is wrong: set unit {quote(unit.name)} fighting",
        )
    return unit


def _worth(sheet: Sheet, table: Table, unit: Unit, given: int | None) -> int:
    if given is not None:
        return given
    if each := sheet.rules.points_per_vp:
        table.say(f"It cost {unit.cost}, and every full {each} is worth 1 VP.", Basis.HOUSE)
    return sheet.rules.worth(unit.cost)


def _off_the_table(sheet: Sheet, table: Table, unit: Unit, unscored: bool) -> Sheet:
    if unscored and not sheet.rules.points_per_vp:
        table.order(
            "No VP were given.", advice=f"To score 3, say: set unit {quote(unit.name)} vp 3"
        )
    sheet = sheet.in_the_open(unit.name).with_unit(unit)
    table.say(f"{sheet.tally}.")
    return sheet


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
