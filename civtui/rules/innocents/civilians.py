"""Civilians: getting them moving, and getting them out."""

from typing import Literal, NamedTuple

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, some, spaced
from civtui.rules.innocents.sheet import CIVILIAN_LD, SUGGESTED_CIVILIANS, Sheet
from civtui.rules.innocents.verbs import VERBS


class Check(NamedTuple):
    """A leadership check that civilians take together."""

    name: str
    acts_on_pass: bool
    verb: str
    order: str  # for those who act


PANIC = Check("panic", False, "panic", "RUN toward the nearest building")
SPOT = Check("spot", True, "activate", "MAY ACT as normal")


@VERBS.add("kill [N]", "Civilians are killed, by either side")
def kill(sheet: Sheet, table: Table, count: int | None) -> Sheet:
    count = _present(sheet, count or 1)
    sheet = evolve(sheet, killed=sheet.killed + count)
    table.order(f"{some(count, 'CIVILIAN').upper()} KILLED.")
    if sheet.on_table:
        table.order('Any within 6" must CHECK FOR PANIC. Count them and type: panic N')
    table.say(f"{sheet.tally}. Alpha scores the dead, whoever killed them.", Basis.READING)
    return sheet


@VERBS.add("evac [N]", "Civilians leave the table through Bravo's deployment zone")
def evac(sheet: Sheet, table: Table, count: int | None) -> Sheet:
    count = _present(sheet, count or 1)
    sheet = evolve(sheet, evacuated=sheet.evacuated + count)
    table.order(
        f"{some(count, 'CIVILIAN').upper()} EVACUATED. {sheet.on_table} still on the table."
    )
    table.say(f"{sheet.tally}. Only a way out through Bravo's deployment zone counts.")
    return sheet


@VERBS.add("panic N", 'Civilians within 6" of a death check LD', answers="[d20... or =2]")
def panic(sheet: Sheet, table: Table, count: int) -> Sheet:
    running = _check(table, PANIC, _present(sheet, count))
    return evolve(sheet, panicked=sheet.panicked + running)


@VERBS.add(
    "spot N", 'Civilians within 6" of a moving Alpha unit check LD', answers="[d20... or =2]"
)
def spot(sheet: Sheet, table: Table, count: int) -> Sheet:
    return _activated(sheet, table, _check(table, SPOT, _present(sheet, count)))


@VERBS.add("order hero|trooper N", "A Bravo model activates civilians by giving them orders")
def order(sheet: Sheet, table: Table, giver: Literal["hero", "trooper"], count: int) -> Sheet:
    who = some(_present(sheet, count), "CIVILIAN").upper()
    if giver == "hero":
        table.order(f'{who} ACTIVATED within 6" of the hero, for 1 action.')
        table.say("One action gives orders to everyone in an individual's range.", Basis.READING)
    else:
        table.order(f'{who} ACTIVATED within 3" of the trooper, for {some(count, "action")}.')
        table.say("A trooper spends an action on each civilian.")
    return _activated(sheet, table, count)


@VERBS.add("civilians COUNT", "How many civilians are on the table")
def civilians(sheet: Sheet, table: Table, count: int) -> Sheet:
    sheet = sheet.with_on_table(count)
    table.order(f"{some(count, 'CIVILIAN').upper()} on the table.")
    if sheet.civilians < SUGGESTED_CIVILIANS:
        table.warn(f"The article suggests {SUGGESTED_CIVILIANS} or more.")
    table.say('The players take turns to place them, each within 6" of a building.')
    return sheet


def _present(sheet: Sheet, count: int) -> int:
    if count > sheet.on_table:
        raise Refused(
            f"The table has {some(sheet.on_table, 'civilian')}, not {count}. "
            "If my count is wrong, type: civilians COUNT"
        )
    return count


def _check(table: Table, check: Check, count: int) -> int:
    """How many of them act."""

    def acts(die: int) -> bool:
        return (die <= CIVILIAN_LD) == check.acts_on_pass

    acting, who = table.outcome_count(check.name, count), "They"
    if acting is None:
        if count > args.ROLL_LIMIT:
            raise Refused(f"At most {args.ROLL_LIMIT:,} can check at once. Take them in groups.")
        dice = table.dice(check.name, f"{check.name}?", count, 20, alike=acts)
        places = [place for place, die in enumerate(dice, 1) if acts(die)]
        acting, who = len(places), f"Number{'s' * (len(places) > 1)} {listed(places)}"
        table.say(f"Rolled {spaced(dice)}; {CIVILIAN_LD} or less passes.", Basis.PARENT)
    table.gist(f"{acting} {check.verb}")
    if acting:
        table.order(f"{acting} OF {count} {check.verb.upper()}. {who}: {check.order}.")
    else:
        table.order(f"NONE OF {count} {check.verb.upper()}. Leave them where they are.")
    return acting


def _activated(sheet: Sheet, table: Table, count: int) -> Sheet:
    activated = sheet.activated + count
    if count and activated > sheet.civilians:
        table.warn(f"That is {activated} activated this turn, of {sheet.civilians}. New turn? next")
    return evolve(sheet, activated=activated)
