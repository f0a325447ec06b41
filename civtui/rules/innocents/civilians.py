"""Civilians: getting them moving, and getting them out."""

from typing import Literal, NamedTuple

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.leading import how_many
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, ordinal, some, spaced
from civtui.rules.innocents.sheet import (
    CHECK_RANGE,
    HERO_RANGE,
    SUGGESTED_CIVILIANS,
    TROOPER_RANGE,
    Sheet,
)
from civtui.rules.innocents.verbs import VERBS, few, near


class Check(NamedTuple):
    """A leadership check that civilians take together."""

    id: str
    acts_on_pass: bool
    singular: str
    plural: str
    order: str  # with a place for those who act

    def verb(self, count: int) -> str:
        return self.plural if count > 1 else self.singular

    def caption(self, count: int) -> str:
        return f"{count or 'nobody'} {self.verb(count)}"


PANIC = Check("panic", False, "panics", "panic", "Run {} toward the nearest building.")
SPOT = Check("spot", True, "activates", "activate", "Bravo may act with {}.")


@VERBS.add(
    "kill [N]",
    "Civilians are killed, by either side",
    does="civilians are killed[: {N}]",
    on=("CIVILIANS",),
)
def kill(sheet: Sheet, table: Table, count: int | None) -> Sheet:
    count = _present(sheet, count or 1)
    sheet = evolve(sheet, killed=sheet.killed + count)
    table.order(f"{_civilians_are(count)} killed, leaving {sheet.on_table or 'none'} on the table.")
    if sheet.on_table:
        question = f'Panic check: how many others are within {CHECK_RANGE}"?'
        table.ask_next(how_many(question, "panic", few(sheet), declined="none"))
    table.highlight(count, "killed", "bad")
    table.say(f"{sheet.tally}. Alpha scores the dead, whoever killed them.", Basis.READING)
    return sheet


@VERBS.add(
    "evac [N]",
    "Civilians leave the table through Bravo's deployment zone",
    does="civilians get away[: {N}]",
    on=("CIVILIANS",),
)
def evac(sheet: Sheet, table: Table, count: int | None) -> Sheet:
    count = _present(sheet, count or 1)
    sheet = evolve(sheet, evacuated=sheet.evacuated + count)
    left = sheet.on_table or "none"
    table.order(f"{_civilians_are(count)} evacuated, leaving {left} on the table.")
    table.highlight(count, "evacuated", "good")
    table.say(f"{sheet.tally}. Only a way out through Bravo's deployment zone counts.")
    return sheet


@VERBS.add(
    "panic N",
    f'Civilians within {CHECK_RANGE}" of a death check LD',
    does="a panic check[ for {N}], after a death",
    N=near(f'how many are within {CHECK_RANGE}"'),
    answers="[d20... or =2]",
    on=("CIVILIANS",),
)
def panic(sheet: Sheet, table: Table, count: int) -> Sheet:
    return evolve(sheet, panicked=sheet.panicked + _check(sheet, table, PANIC, count))


@VERBS.add(
    "spot N",
    f'Civilians within {CHECK_RANGE}" of a moving Alpha unit check LD',
    does="Alpha comes near[ {N}] civilians",
    N=near(f'how many are within {CHECK_RANGE}"'),
    answers="[d20... or =2]",
    on=("CIVILIANS",),
)
def spot(sheet: Sheet, table: Table, count: int) -> Sheet:
    return _activated(sheet, table, _check(sheet, table, SPOT, count))


@VERBS.add(
    "order hero|trooper N",
    "A Bravo model activates civilians by giving them orders",
    does="a {hero|trooper:Bravo model} gives orders[ to {N}]",
    on=("CIVILIANS",),
)
def order(sheet: Sheet, table: Table, giver: Literal["hero", "trooper"], count: int) -> Sheet:
    who = some(_present(sheet, count), "civilian")
    if giver == "hero":
        table.order(f'A hero activates {who} within {HERO_RANGE}", for 1 action.')
        table.say("One action gives orders to everyone in an individual's range.", Basis.READING)
    else:
        actions = some(count, "action")
        table.order(f'A trooper activates {who} within {TROOPER_RANGE}", for {actions}.')
        table.say("A trooper spends an action on each civilian.")
    return _activated(sheet, table, count)


@VERBS.add(
    "civilians COUNT",
    "How many civilians are on the table",
    does="how many civilians there are[: {COUNT}]",
    seldom=True,
    on=("CIVILIANS",),
    COUNT=args.number("how many civilians", 0, suggest=lambda _: ("12", "16", "20", "24", "30")),
)
def civilians(sheet: Sheet, table: Table, count: int) -> Sheet:
    sheet = sheet.with_on_table(count)
    table.order(f"{_civilians_are(count)} on the table.")
    if count and count == sheet.civilians:
        table.order('Take turns to place them, each within 6" of a building.')
    if sheet.civilians < SUGGESTED_CIVILIANS:
        table.warn(f"The article suggests {SUGGESTED_CIVILIANS} or more.")
    return sheet


def _civilians_are(count: int) -> str:
    return some(count, "civilian is", "civilians are")


def _present(sheet: Sheet, count: int) -> int:
    if count > sheet.on_table:
        raise Refused(
            f"The table has {some(sheet.on_table, 'civilian')}, not {count}.",
            "If my count is wrong, type: civilians COUNT",
        )
    return count


def _check(sheet: Sheet, table: Table, check: Check, count: int) -> int:
    """How many of them act."""
    acting, who = table.outcome_count(check.id, _present(sheet, count), check.caption), ""
    if acting is None:
        places = _roll(table, check, count, sheet.rules.civilian_ld)
        acting = len(places)
        if acting < count:
            who = f"the {listed(map(ordinal, places))} that you checked"
    verb, who = check.verb(acting), who or ("that one" if acting == 1 else "them")
    if count == 1:
        table.order(f"The civilian {verb if acting else f'does not {check.plural}'}.")
    else:
        table.order(f"{acting or 'None'} of {count} civilians {verb}.")
    table.order(check.order.format(who) if acting else "Leave them where they are.")
    table.highlight(acting, verb)
    table.gist(f"{acting or 'nobody'} {verb}", acting)
    return acting


def _roll(table: Table, check: Check, count: int, ld: int) -> list[int]:
    """Which of them act, counting from 1."""

    def acts(die: int) -> bool:
        return (die <= ld) == check.acts_on_pass

    def does(die: int) -> str:
        return f"On the {die}, that one {check.singular if acts(die) else 'stays put'}."

    if count > args.ROLL_LIMIT:
        raise Refused(f"At most {args.ROLL_LIMIT:,} can check at once.", "Take them in groups.")
    needed = f"{ld} or less" if check.acts_on_pass else f"Over {ld}"
    who = f"Does the civilian {check.plural}?" if count == 1 else f"Who {check.singular}?"
    prompt = f"{who} {needed} {check.singular}."
    dice = table.dice(check.id, prompt, count, 20, alike=acts, does=does)
    table.say(f"Rolled {spaced(dice)}; {ld} or less passes.", Basis.PARENT)
    return [place for place, die in enumerate(dice, 1) if acts(die)]


def _activated(sheet: Sheet, table: Table, count: int) -> Sheet:
    activated = sheet.activated + count
    if count and activated > sheet.civilians:
        table.warn(
            f"That makes {activated} activated this turn, of {some(sheet.civilians, 'civilian')}.",
            advice="If a turn has ended, type next.",
        )
    return evolve(sheet, activated=activated)
