"""Putting fires out, and starting them."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, some
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.article.acting import act, roll_successes, successes
from civtui.rules.dispatch.article.phase import new_number
from civtui.rules.dispatch.article.smoke import including
from civtui.rules.dispatch.lists import UNNAMED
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


@VERBS.add(
    "ext FIRE [WHO] [hose] [extinguisher]",
    "Fight a fire: WHO is a figure, or r4 for any rep 4 firefighter",
    does="{WHO:someone} fights {FIRE:a fire}[{hose} with a hose][{extinguisher} without a hose]",
    rarely=("extinguisher",),
    answers="[d6... or =successes]",
    aliases=("x",),
    WHO=FIGHTER,
)
def ext(
    sheet: Sheet, table: Table, number: int, who: str | None, hose: bool, extinguisher: bool
) -> Sheet:
    hose = uses_a_hose(sheet, who, hose, extinguisher)
    return fought(sheet, table, number, who, hose)[0]


def uses_a_hose(sheet: Sheet, who: str | None, hose: bool, extinguisher: bool) -> bool:
    """Whoever keeps one does, unless told not to."""
    if hose and extinguisher:
        raise Refused("Say hose or extinguisher, and not both.")
    return hose or bool(who and not extinguisher and _fighter(sheet, who).hose)


def fought(
    sheet: Sheet, table: Table, number: int, who: str | None, hose: bool
) -> tuple[Sheet, int]:
    """And the successes to spare, if it has gone out."""
    fire, sheet = sheet.fire(number), sheet.under_way()
    fighter = _fighter(sheet, who) if who else None
    if fighter and who and not UNNAMED.fullmatch(who):
        sheet = act(sheet, table, fighter)
    scored = table.outcome_count("attempt", args.POOL_LIMIT)
    if scored is None:
        if not fighter:
            raise Refused(
                f"Say who fights it (ext {number} r4) or the successes (ext {number} =2)."
            )
        scored = _attempt(sheet, table, fighter, number, hose)
    name = fighter.name if fighter else "The crew"
    rep, bank, fallen = fire.rep, fire.bank + scored, fire.fallen
    while rep and bank >= rep and fallen < FALLS_A_TURN:
        rep, bank, fallen = rep - 1, bank - rep, fallen + 1
    if not rep:
        table.order(f"{name} puts out fire {number}{sheet.where(fire)}.")
        table.order("Take the patch off.")
        table.gist("out")
        table.highlight(1, "fire out", "plain" if len(sheet.fires) > 1 else "good")
        return evolve(sheet.without_fire(number), fires_out=sheet.fires_out + 1), bank
    if rep < fire.rep:
        table.order(f"{name} beats fire {number} down to rep {rep}.")
        table.highlight(rep, "rep now")
    else:
        table.order(f"{name} holds fire {number} at rep {rep}.")
    if fallen == FALLS_A_TURN:
        table.order("It can fall no further this turn.")
        if bank:
            table.say(f"Two levels is the most in a turn: {successes(bank)} lost.", Basis.READING)
        bank = 0
    else:
        if bank:
            table.order(f"{bank} banked, {rep - bank} more to lower it.")
        if not fire.bank:
            table.say("Successes keep. A fire fought neither grows nor spreads.", Basis.READING)
    table.gist(f"rep {rep}, {bank} banked" if bank else f"rep {rep}", rank=rep * TOP_REP - bank)
    news = "fell" if rep < fire.rep else fire.news
    return sheet.with_fire(number, rep=rep, bank=bank, fought=True, fallen=fallen, news=news), 0


# An exported script gives the number wherever a mend has left one out of sequence.
@VERBS.add(
    "fire REP [at SQUARE] [in ROOM]",
    "Start a patch of fire, of rep 1 to 6",
    does="start a[ {REP}] fire[ at {SQUARE}][ in {ROOM:a room}]",
    answers="[#number]",
    on=("FIRES",),
    rarely=("ROOM",),
)
def fire(sheet: Sheet, table: Table, rep: int, square: Square | None, room: str | None) -> Sheet:
    if len(sheet.fires) >= PATCH_LIMIT:
        raise Refused(f"{PATCH_LIMIT:,} patches are the most that I can track. Remove one first.")
    if square and (there := sheet.burning_squares.get(square)):
        raise Refused(
            f"Fire {there} is burning at {squares.spell(*square)}. "
            f"Pick another square, or type: set fire {there} rep {rep}"
        )
    number = new_number(sheet.fires, table)
    if any(other.blaze == number for other in sheet.fires.values()):
        raise Refused(f"Patches that spread from fire {number} still burn. Pick another number.")
    if stray := table.answers.typed:
        raise Refused(f"“{stray[0]}” needs at or in before it. Type: fire {rep} at c3 in kitchen")
    spot = (GRID, *square) if square else (number, 0, 0)
    key = sheet.room_at(spot)
    if room:
        sheet = including(sheet, table, room)
        known = sheet.room(room)
        key = fold(known.name)
        if square and known.area and not known.area.holds(*square):
            table.warn(f"{squares.spell(*square)} is outside {known.name}, which is {known.area}.")
    patch = Fire(rep, *spot, room=key, news="new")
    table.order(f"Fire {number} breaks out{sheet.where(patch)}: place a rep {rep} patch.")
    return evolve(sheet, fires={**sheet.fires, number: patch})


@VERBS.add(
    "out FIRE",
    "A fire is put out, with no roll and nobody's action",
    does="{FIRE:a fire} is out",
    seldom=True,
)
def call_it_out(sheet: Sheet, table: Table, number: int) -> Sheet:
    table.order(f"Fire {number}{sheet.where(sheet.fire(number))} is out. Take the patch off.")
    table.say("It counts as put out, on your word.", Basis.RULING)
    return evolve(sheet.under_way().without_fire(number), fires_out=sheet.fires_out + 1)


@VERBS.add(
    "remove FIRE",
    "Take a patch off, such as one that spread into a wall",
    does="take {FIRE:a fire} off the table",
    seldom=True,
)
def remove(sheet: Sheet, table: Table, number: int) -> Sheet:
    table.order(f"Fire {number}{sheet.where(sheet.fire(number))} comes off the table.")
    table.say("It does not count as put out.", Basis.RULING)
    return sheet.without_fire(number)


def _fighter(sheet: Sheet, who: str) -> Figure:
    if not (unnamed := UNNAMED.fullmatch(who)):
        return sheet.figure(who)
    if not 1 <= int(unnamed[1]) <= TOP_REP:
        raise Refused(f"{who} will not do: give a firefighter's rep, from r1 to r{TOP_REP}.")
    return Figure("A firefighter", "seasoned", int(unnamed[1]))


def _attempt(sheet: Sheet, table: Table, fighter: Figure, number: int, hose: bool) -> int:
    size, working = fighter.rep, f"{fighter.name}, rep {fighter.rep}"
    if hose:
        size, working = size + 1, f"{working}, +1 for the hose"
    if fighter.kind != "firefighter":
        size, working = size - 1, f"{working}, -1 as no firefighter"
    table.say(f"{working}: {some(size, 'die', 'dice')}.")
    fire = sheet.fires[number]
    needed = successes(max(1, fire.rep - fire.bank))
    stake = f"Does fire {number} fall a level? {fighter.name} needs {needed}."
    return roll_successes(sheet, table, fighter, size, stake)
