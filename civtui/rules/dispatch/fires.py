"""Starting fires and putting them out."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, some, spaced
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.people import UNNAMED
from civtui.rules.dispatch.phase import new_number
from civtui.rules.dispatch.reactions import acting
from civtui.rules.dispatch.rooms import including
from civtui.rules.dispatch.sheet import (
    FALLS_A_TURN,
    GRID,
    PATCH_LIMIT,
    TOP_REP,
    Figure,
    Fire,
    Sheet,
)
from civtui.rules.dispatch.squares import Square
from civtui.rules.dispatch.verbs import FIGHTER, VERBS

SUCCESS_ON = 3  # or less


# An exported script gives the number wherever a mend has left one out of sequence.
@VERBS.add(
    "fire REP [at SQUARE] [in ROOM]", "Start a patch of fire, of rep 1 to 6", answers="[#number]"
)
def fire(sheet: Sheet, table: Table, rep: int, square: Square | None, room: str | None) -> Sheet:
    if len(sheet.fires) >= PATCH_LIMIT:
        raise Refused(f"{PATCH_LIMIT:,} patches are the most that I can track. Remove one first.")
    for number, other in sheet.fires.items() if square else ():
        if other.blaze == GRID and (other.x, other.y) == square:
            raise Refused(
                f"Fire {number} is burning at {other.square}. "
                f"Pick another square, or type: set fire {number} rep {rep}"
            )
    number = new_number(sheet.fires, table)
    if any(other.blaze == number for other in sheet.fires.values()):
        raise Refused(f"Patches that spread from fire {number} still burn. Pick another number.")
    if stray := table.answers.typed:
        raise Refused(f"“{stray[0]}” needs at or in before it. Type: fire {rep} at c3 in kitchen")
    spot = (GRID, *square) if square else (number, 0, 0)
    if room:
        sheet = including(sheet, table, room)
        known = sheet.room(room)
        if square and known.area and not known.area.holds(*square):
            table.warn(f"{squares.spell(*square)} is outside {known.name}, which is {known.area}.")
    patch = Fire(rep, *spot, room=fold(room) if room else sheet.room_at(spot), news="new")
    table.order(f"PLACE FIRE {number}, rep {rep}{sheet.where(patch)}.")
    return evolve(sheet, fires={**sheet.fires, number: patch})


@VERBS.add(
    "ext FIRE [WHO] [hose]",
    "Fight a fire: WHO is a figure, or r4 for any rep 4 firefighter",
    answers="[d6... or =successes]",
    aliases=("x",),
    WHO=FIGHTER,
)
def ext(sheet: Sheet, table: Table, number: int, who: str | None, hose: bool) -> Sheet:
    fire = sheet.fire(number)
    fighter = _fighter(sheet, table, who) if who else None
    successes = table.outcome_count("attempt", args.POOL_LIMIT)
    if successes is None:
        if not fighter:
            raise Refused(
                f"Say who fights it (ext {number} r4) or the successes (ext {number} =2)."
            )
        successes = _attempt(sheet, table, fighter, hose)
    rep, bank, fallen = fire.rep, fire.bank + successes, fire.fallen
    while rep and bank >= rep and fallen < FALLS_A_TURN:
        rep, bank, fallen = rep - 1, bank - rep, fallen + 1
    if not rep:
        table.order(f"REMOVE FIRE {number}: it is OUT.")
        table.gist("out")
        return evolve(sheet.without_fire(number), fires_out=sheet.fires_out + 1)
    fell, spent = rep < fire.rep, fallen == FALLS_A_TURN
    verdict = f"LOWER FIRE {number} to rep {rep}." if fell else f"FIRE {number} STAYS at rep {rep}."
    if spent:
        table.order(f"{verdict} It can fall no further this turn.")
        if bank:
            table.say(f"Two levels is the most in a turn: {_successes(bank)} lost.", Basis.READING)
        bank = 0
    else:
        table.order(f"{verdict} {bank} banked, {rep - bank} more to lower it.")
        table.say("Successes keep. A fire fought neither grows nor spreads.", Basis.READING)
    table.gist(f"rep {rep}" + f", {bank} banked" * bool(bank))
    news = "fell" if fell else fire.news
    return sheet.with_fire(number, rep=rep, bank=bank, fought=True, fallen=fallen, news=news)


@VERBS.add("remove FIRE", "Take a patch off, such as one that spread into a wall")
def remove(sheet: Sheet, table: Table, number: int) -> Sheet:
    table.order(f"REMOVE FIRE {number}{sheet.where(sheet.fire(number))}.")
    table.say("It does not count as put out.", Basis.RULING)
    return sheet.without_fire(number)


def _fighter(sheet: Sheet, table: Table, who: str) -> Figure:
    if not (unnamed := UNNAMED.fullmatch(who)):
        return acting(sheet.figure(who), table)
    if not 1 <= int(unnamed[1]) <= TOP_REP:
        raise Refused(f"{who} will not do: give a firefighter's rep, from r1 to r{TOP_REP}.")
    return Figure("A firefighter", "seasoned", int(unnamed[1]))


def _attempt(sheet: Sheet, table: Table, fighter: Figure, hose: bool) -> int:
    untrained = fighter.kind != "firefighter"
    best = fighter.rep if sheet.rules.success == "rep" else SUCCESS_ON
    dice = table.dice(
        "attempt", "Attempt?", fighter.rep + hose - untrained, alike=lambda die: die <= best
    )
    successes = sum(die <= best for die in dice)
    changes = ", +1 for the hose" * hose + ", -1 as no firefighter" * untrained
    table.say(f"{fighter.name}, rep {fighter.rep}{changes}: {some(len(dice), 'die', 'dice')}.")
    if dice:
        table.say(f"{spaced(dice)}: {_successes(successes)} on 1-{best}.", Basis.PARENT)
    return successes


def _successes(count: int) -> str:
    return some(count, "success", "successes")
