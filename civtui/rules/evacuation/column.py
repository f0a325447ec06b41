"""The column of civilians: under escort, leaving the table, and safe at the end."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.table import Table
from civtui.core.words import fold, some
from civtui.rules.evacuation.scoring import SAFE, SAFE_PER_VP, tally
from civtui.rules.evacuation.sheet import Sheet, Unit
from civtui.rules.evacuation.troops import TROOPS
from civtui.rules.evacuation.units import standing
from civtui.rules.evacuation.verbs import (
    ASKED,
    COLUMN,
    ESCORTED,
    INFANTRY,
    OTHER_INFANTRY,
    UNESCORTED,
    VERBS,
    Stands,
    available,
    of_kind,
    up_to,
)


@VERBS.add(
    "evac [STANDS] [KIND]",
    "Stands leave by the human baseline: 2, 2e or 2u",
    does="stands get away[: {STANDS}][ {KIND}]",
    answers=ASKED,
    on=(COLUMN,),
    rarely=("KIND",),
)
def evac(sheet: Sheet, table: Table, stands: Stands | None, kind: str | None) -> Sheet:
    after, count = taken(sheet, table, of_kind(stands, kind), "evacuated")
    after = evolve(after, evacuated=sheet.evacuated + count)
    table.order(f"{stands_are(count)} evacuated.")
    table.highlight(count, "evacuated", "good")
    table.say(f"{tally(after)}. {_still_there(after)}")
    # A stand leaves by moving, so it is not one of those still to roll.
    return evolve(after, rolled=max(0, sheet.rolled - (sheet.unescorted - after.unescorted)))


@VERBS.add(
    "escort N [by UNIT]",
    "Infantry organise stands of civilians, which then roll no more",
    does="escort [{N} ]stands[, by {UNIT}]",
    on=(COLUMN,),
    N=up_to("how many stands", lambda sheet: sheet.unescorted),
)
def escort(sheet: Sheet, table: Table, count: int, name: str | None) -> Sheet:
    sheet = evolve(sheet, escorted=sheet.escorted + available(sheet, Stands(count, UNESCORTED)))
    if name:
        unit = _escorting(standing(sheet, name), table, count)
        sheet = sheet.with_unit(unit)
    who = f"{unit.name} takes" if name else "Infantry take"
    table.order(f"{who} {some(count, 'stand')} under escort, one to an element.")
    table.order("An escorted stand moves with its infantry from the next turn.")
    if table.turn == 1 and not sheet.rolled:
        table.warn("No stand may start the game escorted.")
    table.highlight(sheet.escorted, "under escort")
    table.say(_still_there(sheet))
    return sheet


@VERBS.add(
    "kill [STANDS] [KIND]",
    "Stands are killed: 2e if escorted, 2u if not",
    does="stands are killed[: {STANDS}][ {KIND}]",
    answers=ASKED,
    on=(COLUMN,),
    rarely=("KIND",),
)
def kill(sheet: Sheet, table: Table, stands: Stands | None, kind: str | None) -> Sheet:
    sheet, count = taken(sheet, table, of_kind(stands, kind), "killed")
    sheet = evolve(sheet, killed_outright=sheet.killed_outright + count)
    table.order(f"{stands_are(count)} killed.")
    table.highlight(count, "killed", "bad")
    table.say(f"{tally(sheet)}. {_still_there(sheet)}")
    return sheet


@VERBS.add(
    "release [N] [by UNIT]",
    "Escorted stands are let go, and roll again",
    does="[{N} ]stands leave their escort[, {UNIT}]",
    answers="[how many]",
    on=(COLUMN,),
    N=up_to("how many stands", lambda sheet: sheet.escorted),
)
def release(sheet: Sheet, table: Table, count: int | None, name: str | None) -> Sheet:
    unit = standing(sheet, name) if name else None
    held = unit.escorting if unit else sheet.with_unnamed_escorts or sheet.escorted
    if not count:
        count = table.count("stands", "How many stands are let go?", 1, held) if held > 1 else 1
    if unit and count > held:
        raise Refused(f"{unit.name} is escorting {some(held, 'stand')}, not {count}.")
    available(sheet, Stands(count, ESCORTED))
    if unit:
        sheet = sheet.with_unit(evolve(unit, escorting=held - count))
    elif count > sheet.with_unnamed_escorts:
        sheet = _off_their_escorts(sheet, table, count)
    sheet = evolve(sheet, escorted=sheet.escorted - count)
    table.order(f"{stands_are(count)} released from escort, and must roll to move.")
    table.highlight(sheet.unescorted, "unescorted")
    table.say(_still_there(sheet))
    return sheet


def taken(sheet: Sheet, table: Table, stands: Stands, fate: str) -> tuple[Sheet, int]:
    """Free the escorts of civilians who are leaving the table. The caller says where they go."""
    if stands.kind == INFANTRY:
        raise Refused(
            "Infantry score only as captives.", "For a whole unit gone, type: lost infantry"
        )
    count = available(sheet, stands)
    if stands.kind:
        escorted = count if stands.kind == ESCORTED else 0
    elif sheet.escorted and sheet.unescorted:
        if count == 1:
            prompt = f"Was the {fate} stand escorted? (y/n)"
        else:
            prompt = f"How many of the {count} {fate} stands were escorted?"
        fewest, most = max(0, count - sheet.unescorted), min(count, sheet.escorted)
        escorted = table.count("escorted", prompt, fewest, most)
    else:
        escorted = min(count, sheet.escorted)
    sheet = _off_their_escorts(sheet, table, escorted)
    return evolve(sheet, escorted=sheet.escorted - escorted), count


def _escorting(unit: Unit, table: Table, count: int) -> Unit:
    if not TROOPS[unit.troops].can_escort:
        table.forbid(f"Only infantry escort, and {unit.name} is {TROOPS[unit.troops].plural}.")
    if unit.escorting + count > unit.left:
        free = some(max(0, unit.left - unit.escorting), "element")
        table.forbid(f"An element escorts one stand, and {unit.name} has {free} free.")
    return evolve(unit, escorting=unit.escorting + count)


def _off_their_escorts(sheet: Sheet, table: Table, count: int) -> Sheet:
    """Whose they were is asked only if the sheet cannot tell."""
    held = {unit.name: unit.escorting for unit in sheet.escorts}
    if sheet.with_unnamed_escorts:
        held[OTHER_INFANTRY] = sheet.with_unnamed_escorts
    while count:
        names = list(held)[:1] if count == sum(held.values()) else list(held)
        name = table.pick_name(f"escort of {count}", "Who was escorting?", names)
        own = held.pop(name)
        least, most = max(1, count - sum(held.values())), min(count, own)
        prompt = f"How many of those {count} were with {name}?"
        share = table.count(f"share of {count}", prompt, least, most) if least < most else most
        if unit := sheet.units_named.get(fold(name)):
            sheet = sheet.with_unit(evolve(unit, escorting=own - share))
        count -= share
    return sheet


def count_the_safe(sheet: Sheet, table: Table) -> Sheet:
    if not sheet.on_table:
        return evolve(sheet, safe=0)
    prompt = (
        f"Of {some(sheet.on_table, 'stand')} on the table, how many are {SAFE}? "
        f"The humans score 1 for every {SAFE_PER_VP}."
    )
    return evolve(sheet, safe=table.count("safe stands", prompt, 0, sheet.on_table))


def stands_are(count: int) -> str:
    return some(count, "stand of civilians is", "stands of civilians are")


def _still_there(sheet: Sheet) -> str:
    return f"On the table: {sheet.escorted} escorted, {sheet.unescorted} unescorted."
