"""The column of civilians: moving, under escort, and leaving the table."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import some
from civtui.rules.evacuation.scoring import tally
from civtui.rules.evacuation.sheet import INFANTRY_SPEED, MOVES, Move, Sheet
from civtui.rules.evacuation.verbs import (
    ASKED,
    ESCORTED,
    INFANTRY,
    UNESCORTED,
    VERBS,
    Stands,
    available,
    of_kind,
)

# Short, so that thirty of them fit on a small screen in four columns.
ORDERS: dict[Move, str] = {
    "martians": "to MARTIANS",
    "away": "AWAY",
    "cover": "to COVER",
    "home": "HOME",
}


@VERBS.add(
    "move [N]",
    "A die for each unescorted stand; with your own dice, first say how many",
    answers="[d6...]",
)
def move(sheet: Sheet, table: Table, count: int | None) -> Sheet:
    if count and count > sheet.unescorted:
        there = some(sheet.unescorted, "unescorted stand")
        raise Refused(f"The table has {there}, not {count}. To roll for them all, type: move")
    count = count or sheet.unescorted
    if not count:
        table.order("No stand is unescorted, so there is nothing to roll.")
        return evolve(sheet, moves=())
    moves = []
    for stand in table.each(range(1, count + 1), "Stand {}".format):
        way = MOVES[table.die("move", "Move?", alike=lambda die: MOVES[die - 1]) - 1]
        table.order(f"{stand} {ORDERS[way]}")
        table.gist(ORDERS[way].lower())
        moves.append(way)
    if sheet.rolled + count > sheet.unescorted:
        table.warn(f"{some(sheet.rolled, 'stand')} rolled already this turn. New turn? next")
    speed = sheet.rules.civilian_speed
    table.rests_on(Basis.PARENT if speed == INFANTRY_SPEED else Basis.RULING)
    table.say(f'Each {speed}". MARTIANS: to their baseline. AWAY: from the closest one in sight.')
    table.say("COVER: to the nearest, or stay in it. HOME: to the human baseline.")
    return evolve(sheet, moves=tuple(moves), rolled=sheet.rolled + count)


@VERBS.add("escort N", "Infantry organise stands of civilians, which then roll no more")
def escort(sheet: Sheet, table: Table, count: int) -> Sheet:
    sheet = evolve(sheet, escorted=sheet.escorted + available(sheet, Stands(count, UNESCORTED)))
    table.order(f"{some(count, 'STAND').upper()} ESCORTED, one to each infantry element.")
    table.warn("They move with the infantry from the next turn. None starts the game escorted.")
    table.say(_still_there(sheet))
    return sheet


@VERBS.add("release N", "Escorted stands are let go, and roll again")
def release(sheet: Sheet, table: Table, count: int) -> Sheet:
    sheet = evolve(sheet, escorted=sheet.escorted - available(sheet, Stands(count, ESCORTED)))
    table.order(f"{some(count, 'STAND').upper()} RELEASED, to roll for movement again.")
    table.say(_still_there(sheet))
    return sheet


@VERBS.add("kill [STANDS] [KIND]", "Stands are killed: 2e if escorted, 2u if not", answers=ASKED)
def kill(sheet: Sheet, table: Table, stands: Stands | None, kind: str | None) -> Sheet:
    sheet, count = taken(sheet, table, of_kind(stands, kind))
    sheet = evolve(sheet, killed_outright=sheet.killed_outright + count)
    table.order(f"{some(count, 'STAND').upper()} KILLED.")
    table.say(f"{tally(sheet)}. {_still_there(sheet)}")
    return sheet


@VERBS.add("evac [STANDS] [KIND]", "Stands leave by the human baseline: 2, 2e or 2u", answers=ASKED)
def evac(sheet: Sheet, table: Table, stands: Stands | None, kind: str | None) -> Sheet:
    sheet, count = taken(sheet, table, of_kind(stands, kind))
    sheet = evolve(sheet, evacuated=sheet.evacuated + count)
    table.order(f"{some(count, 'STAND').upper()} EVACUATED.")
    table.say(f"{tally(sheet)}. {_still_there(sheet)}")
    return sheet


def taken(sheet: Sheet, table: Table, stands: Stands) -> tuple[Sheet, int]:
    """Free the escorts of civilians who are leaving the table. The caller says where they go."""
    if stands.kind == INFANTRY:
        raise Refused("Infantry score only as captives. For a whole unit gone, type: lost human")
    count = available(sheet, stands)
    if stands.kind:
        escorted = count if stands.kind == ESCORTED else 0
    elif sheet.escorted and sheet.unescorted:
        prompt = f"How many of the {count} were escorted? ({count}e or {count}u says so at once.)"
        fewest, most = max(0, count - sheet.unescorted), min(count, sheet.escorted)
        escorted = table.count("escorted", prompt, fewest, most)
    else:
        escorted = min(count, sheet.escorted)
    return evolve(sheet, escorted=sheet.escorted - escorted), count


def _still_there(sheet: Sheet) -> str:
    return f"On the table: {sheet.escorted} escorted, {sheet.unescorted} unescorted."
