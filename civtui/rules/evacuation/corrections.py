"""The verbs that correct the sheet."""

from typing import Literal

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.roster import MOST_BOXES
from civtui.core.table import Table
from civtui.core.words import listed
from civtui.rules.evacuation.sheet import Fall, Sheet
from civtui.rules.evacuation.troops import (
    ARMIES,
    GATHERERS,
    TRIPODS,
    TROOPS,
    Side,
    Troops,
    side_of,
)
from civtui.rules.evacuation.units import with_strength
from civtui.rules.evacuation.verbs import (
    COLUMN,
    VERBS,
    Stands,
    accounted_for,
    available,
    too_many_lost,
    unit_called,
)

VERBS.add_setters(on=(COLUMN,), rolled="Correct how many stands have rolled to move this turn")


@VERBS.correction(
    "set stands COUNT",
    "Correct the size of the whole column, wherever its stands are",
    does="stands in the whole column[: {COUNT}]",
    on=(COLUMN,),
)
def set_stands(sheet: Sheet, _: Table, count: int) -> Sheet:
    return accounted_for(evolve(sheet, stands=count))


@VERBS.correction(
    "set on-table COUNT",
    "Correct the stands on the table; the column grows or shrinks",
    does="stands on the table[: {COUNT}]",
    on=(COLUMN,),
)
def set_on_table(sheet: Sheet, table: Table, count: int) -> Sheet:
    return set_stands(sheet, table, sheet.stands + count - sheet.on_table)


@VERBS.correction(
    "set escorted COUNT",
    "Correct how many of the stands on the table are escorted",
    does="stands under escort[: {COUNT}]",
    on=(COLUMN,),
)
def set_escorted(sheet: Sheet, _: Table, count: int) -> Sheet:
    return accounted_for(evolve(sheet, escorted=available(sheet, Stands(count))))


@VERBS.correction(
    "set evacuated COUNT",
    "Correct the evacuated; the table makes up the difference",
    does="stands evacuated[: {COUNT}]",
    on=(COLUMN,),
)
def set_evacuated(sheet: Sheet, _: Table, count: int) -> Sheet:
    return accounted_for(evolve(sheet, evacuated=count))


@VERBS.correction(
    "set killed COUNT",
    "Correct the killed; the table makes up the difference",
    does="stands killed[: {COUNT}]",
    on=(COLUMN,),
)
def set_killed(sheet: Sheet, _: Table, count: int) -> Sheet:
    if count < sheet.killed_in_explosions:
        raise Refused(
            f"{sheet.killed_in_explosions} died in an exploding gatherer. "
            "Correct that first: set tripod TRIPOD civilians COUNT"
        )
    return accounted_for(evolve(sheet, killed_outright=count - sheet.killed_in_explosions))


@VERBS.correction(
    "set safe COUNT",
    'Correct how many stands ended 12" or more from every tripod',
    does="stands safe[: {COUNT}]",
    on=(COLUMN,),
)
def set_safe(sheet: Sheet, _: Table, count: int) -> Sheet:
    if sheet.safe is None:
        raise Refused("Safe stands are counted when the game is scored. To score it now: end")
    return evolve(sheet, safe=available(sheet, Stands(count)))


@VERBS.correction(
    "set tripod g1|g2|h civilians|infantry COUNT",
    "Correct a tripod's captives",
    does="the captives of {g1|g2|h:a tripod}[, {civilians|infantry}][: {COUNT}]",
)
def set_captives(sheet: Sheet, _: Table, key: str, kind: str, count: int) -> Sheet:
    if count and key in GATHERERS and sheet.tripods[key].fallen == "down":
        raise Refused(f"{TRIPODS[key]} is down, so holds nobody. If not: set tripod {key} standing")
    return accounted_for(sheet.with_tripod(key, **{kind: count}))


@VERBS.correction(
    "set tripod g1|g2|h standing|down|exploded",
    "Correct whether a tripod has fallen",
    does="whether {g1|g2|h:a tripod} stands[: {standing|down|exploded}]",
    id="set tripod fallen",
)
def set_fallen(sheet: Sheet, table: Table, key: str, state: Fall | Literal["standing"]) -> Sheet:
    return _mustered(sheet.with_fall(key, None if state == "standing" else state), table, "martian")


@VERBS.correction(
    "set lost human|martian COUNT",
    "Correct the units lost, fallen tripods included",
    does="all {human|martian:one army's} units lost[: {COUNT}]",
)
def set_lost(sheet: Sheet, table: Table, side: Side, count: int) -> Sheet:
    after = sheet.with_losses(side, count - sheet.lost(side))
    if after.others_lost[side] < 0:
        named = (
            troops.counted(sheet.casualties(troops))
            for troops in ARMIES[side].troops
            if troops.are_units and sheet.casualties(troops)
        )
        raise Refused(
            f"The count includes {listed(named)}.",
            "Correct those first: set lost TROOPS COUNT, or set tripod TRIPOD standing",
        )
    return _mustered(after, table, side)


@VERBS.correction(
    "set lost TROOPS COUNT",
    "Correct the losses of one kind of troops",
    does="losses of {TROOPS:some troops}[: {COUNT}]",
    id="set lost troops",
)
def set_troops_lost(sheet: Sheet, table: Table, troops: Troops, count: int) -> Sheet:
    if troops.tripods:
        raise Refused(
            f"Each {troops.name} has its own record.",
            f"Type: set tripod {troops.tripods[0]} standing, down or exploded",
        )
    if count > sheet.fielded(troops):
        raise Refused(
            f"The army began with {troops.counted(sheet.fielded(troops))}, not {count}.",
            f"If it had more, type: army {troops.key} COUNT",
        )
    after = sheet.with_troops_lost(troops, count - sheet.casualties(troops))
    if after.troops_lost[troops.key] < 0 or after.unnamed(troops) < 0:
        raise Refused(
            f"That does not fit the named units: {listed(u.name for u in sheet.named(troops))}.",
            "Correct those first: set unit UNIT left COUNT",
        )
    return _mustered(after, table, side_of(troops))


@VERBS.correction(
    "set unit UNIT left COUNT",
    "Correct how many elements a named unit has left",
    does="the elements left to {UNIT:a unit}[: {COUNT}]",
    COUNT=args.number("how many elements", 0, MOST_BOXES),
)
def set_left(sheet: Sheet, table: Table, name: str, left: int) -> Sheet:
    unit = unit_called(sheet, name)
    sheet = with_strength(sheet, unit, unit.strength.with_left(left))
    return _mustered(sheet, table, side_of(TROOPS[unit.troops]))


@VERBS.correction(
    "set unit UNIT off",
    "Take a unit's name away; the army list keeps it",
    does="stop naming {UNIT:a unit}",
)
def set_unnamed(sheet: Sheet, _: Table, name: str) -> Sheet:
    unit = unit_called(sheet, name)
    others = {key: each for key, each in sheet.units_named.items() if each != unit}
    return evolve(sheet, units_named=others).with_troops_lost(
        TROOPS[unit.troops], int(not unit.left)
    )


def _mustered(sheet: Sheet, table: Table, side: Side) -> Sheet:
    if fault := too_many_lost(sheet, side):
        table.warn(fault)
    return sheet
