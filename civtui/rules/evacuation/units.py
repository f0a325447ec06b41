"""Units that have been given names: their elements, and the stands that those escort."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.roster import BOXES, Strength
from civtui.core.table import Table
from civtui.core.words import fold, quote, some
from civtui.rules.evacuation.morale import counted
from civtui.rules.evacuation.sheet import Sheet, Unit
from civtui.rules.evacuation.troops import ARMIES, TRIPODS, TROOPS, Troops, side_of
from civtui.rules.evacuation.verbs import VERBS, is_reserved, troops_arg, unit_called

# For a game played without typing.
NAMES = ("Reds", "Blues", "Greens", "Greys", "Able", "Baker", "Charlie", "Dog", "Easy", "Fox")
NAMES_OFFERED = 8


def _spare_names(sheet: Sheet) -> list[str]:
    names = (*NAMES, *(f"Unit {number}" for number in range(1, len(sheet.units_named) + 2)))
    return [name for name in names if fold(name) not in sheet.units_named][:NAMES_OFFERED]


@VERBS.add(
    "unit NAME TROOPS [N]",
    "Name one unit of an army list, with N elements to cross off",
    does="name a unit[ of {TROOPS}][: {NAME}][, with {N} elements]",
    basis=Basis.RULING,
    NAME=args.name("its name", _spare_names, kind="NEW"),
    TROOPS=troops_arg(lambda sheet, troops: not troops.tripods and sheet.unnamed(troops) > 0),
    N=BOXES._replace(left_out="as usual", asks="how many elements or wounds"),
)
def unit(sheet: Sheet, table: Table, name: str, troops: Troops, elements: int | None) -> Sheet:
    if is_reserved(name) or fold(name) in sheet.units_named:
        raise Refused(f"“{name}” means something else already.", "Give the unit another name.")
    if troops.tripods:
        raise Refused(f"Each {troops.name} has its own record already.", "For damage, use mark.")
    if not sheet.unnamed(troops):
        raise Refused(
            f"The {ARMIES[side_of(troops)].name} have no {troops.plural} left without a name.",
            f"If the army has more, type: army {troops.key} COUNT",
        )
    strength = Strength(elements or troops.elements)
    table.order(
        f"{name} is a unit of {troops.plural}, with {some(strength.full, 'element')}.",
        None if elements else Basis.PARENT,
    )
    return sheet.with_unit(Unit(name, troops.key, strength))


@VERBS.add(
    "hit UNIT [N] [by GATHERER]",
    "Cross off a named unit's elements; the last one loses the unit",
    does="hit: {UNIT:a unit}[, losing {N:several}][, held by {GATHERER:a gatherer}]",
    rarely=("N", "GATHERER"),
    N=BOXES,
)
def hit(sheet: Sheet, table: Table, name: str, count: int | None, by: str | None = None) -> Sheet:
    unit, count = standing(sheet, name), count or 1
    if by:
        known = sum(each.held.get(by, 0) for each in sheet.units_named.values())
        if known + count > sheet.tripods[by].infantry:
            raise Refused(f"{TRIPODS[by]} has not taken that many.", f"First: cap {by} {count}i")
        unit = evolve(unit, held={**unit.held, by: unit.held.get(by, 0) + count})
    strength, troops = unit.strength.hit(unit.name, count), TROOPS[unit.troops]
    after, side = with_strength(sheet, unit, strength), side_of(troops)
    if strength.left:
        table.order(f"Take {some(count, 'element')} off {unit.name}: {strength}.")
        table.highlight(strength.left, "left")
    else:
        table.order(f"The {ARMIES[side].name} lose {unit.name}, a unit of {troops.plural}.")
    if freed := sheet.escorted - after.escorted:
        when = "this turn" if after.to_roll else "from next turn"
        table.order(f"That lets go of {some(freed, 'stand')}, to be rolled for {when}.")
    return after if strength.left or not troops.are_units else counted(after, table, side)


@VERBS.add(
    "lost UNIT", "A named unit is lost whole", does="wiped out: {UNIT:a unit}", id="lost unit"
)
def lost_unit(sheet: Sheet, table: Table, name: str) -> Sheet:
    return hit(sheet, table, name, standing(sheet, name).left)


def gone_from(sheet: Sheet, key: str) -> Sheet:
    """That gatherer holds none of their elements now."""
    for unit in sheet.units_named.values():
        if key in unit.held:
            held = {each: count for each, count in unit.held.items() if each != key}
            sheet = sheet.with_unit(evolve(unit, held=held))
    return sheet


def rejoined(sheet: Sheet, table: Table, key: str) -> Sheet:
    for unit in sheet.units_named.values():
        if back := min(unit.held.get(key, 0), unit.strength.lost):
            strength = evolve(unit.strength, lost=unit.strength.lost - back)
            told = f"{some(back, 'element rejoins', 'elements rejoin')} {unit.name}: {strength}."
            table.order(told, Basis.READING)
            sheet = with_strength(sheet, unit, strength)
    return sheet


def standing(sheet: Sheet, name: str) -> Unit:
    unit = unit_called(sheet, name)
    if not unit.left:
        raise Refused(
            f"{unit.name} has been lost.", f"If not, type: set unit {quote(unit.name)} left 1"
        )
    return unit


def with_strength(sheet: Sheet, unit: Unit, strength: Strength) -> Sheet:
    """Elements with no stand to escort are lost first."""
    freed = max(0, unit.escorting - strength.left)
    unit = evolve(unit, strength=strength, escorting=unit.escorting - freed)
    return evolve(sheet.with_unit(unit), escorted=sheet.escorted - freed)
