"""The column of civilians: under escort, leaving the table, and safe at the end."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.table import Table
from civtui.core.words import some
from civtui.rules.evacuation.scoring import SAFE, SAFE_PER_VP, tally
from civtui.rules.evacuation.sheet import Sheet
from civtui.rules.evacuation.verbs import (
    ASKED,
    COLUMN,
    ESCORTED,
    INFANTRY,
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
    "escort N",
    "Infantry organise stands of civilians, which then roll no more",
    does="infantry escort [{N} ]stands",
    on=(COLUMN,),
    N=up_to("how many stands", lambda sheet: sheet.unescorted),
)
def escort(sheet: Sheet, table: Table, count: int) -> Sheet:
    sheet = evolve(sheet, escorted=sheet.escorted + available(sheet, Stands(count, UNESCORTED)))
    table.order(f"Infantry take {some(count, 'stand')} under escort, one to an element.")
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
    "release N",
    "Escorted stands are let go, and roll again",
    does="[{N} ]stands leave their escort",
    on=(COLUMN,),
    N=up_to("how many stands", lambda sheet: sheet.escorted),
)
def release(sheet: Sheet, table: Table, count: int) -> Sheet:
    sheet = evolve(sheet, escorted=sheet.escorted - available(sheet, Stands(count, ESCORTED)))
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
        prompt += f" ({count}e or {count}u says so at once.)"
        fewest, most = max(0, count - sheet.unescorted), min(count, sheet.escorted)
        escorted = table.count("escorted", prompt, fewest, most)
    else:
        escorted = min(count, sheet.escorted)
    return evolve(sheet, escorted=sheet.escorted - escorted), count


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
