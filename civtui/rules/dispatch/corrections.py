"""The verbs that correct the sheets."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.table import Table
from civtui.core.words import fold
from civtui.rules.dispatch.phase import on_the_table
from civtui.rules.dispatch.rooms import including, keeps_smoking
from civtui.rules.dispatch.sheet import (
    FALLS_A_TURN,
    GRID,
    STUNNED_FOR,
    TOP_REP,
    Role,
    Sheet,
    Status,
)
from civtui.rules.dispatch.squares import Square
from civtui.rules.dispatch.verbs import VERBS

VERBS.add_setters(fires_out="Correct how many fires have been put out")


@VERBS.correction("set fire FIRE rep REP", "Correct a fire's rep")
def set_rep(sheet: Sheet, table: Table, number: int, rep: int) -> Sheet:
    return _checked(sheet.with_fire(number, rep=rep), table, number)


@VERBS.correction("set fire FIRE bank COUNT", "Correct the successes banked against a fire")
def set_bank(sheet: Sheet, table: Table, number: int, bank: int) -> Sheet:
    return _checked(sheet.with_fire(number, bank=bank), table, number)


@VERBS.correction("set fire FIRE fought on|off", "Correct whether a fire was fought this turn")
def set_fought(sheet: Sheet, _: Table, number: int, fought: bool) -> Sheet:
    return sheet.with_fire(number, fought=fought)


@VERBS.correction(
    "set fire FIRE fallen LEVELS",
    "Correct how many levels a fire has fallen this turn",
    LEVELS=args.number("how many levels", 0, FALLS_A_TURN, suggest=lambda _: "012"),
)
def set_fallen(sheet: Sheet, _: Table, number: int, fallen: int) -> Sheet:
    return sheet.with_fire(number, fallen=fallen)


@VERBS.correction(
    "set fire FIRE at SQUARE", "Move a patch; one with no square takes its blaze along"
)
def set_square(sheet: Sheet, _: Table, number: int, square: Square) -> Sheet:
    anchor, fires = sheet.fire(number), dict(sheet.fires)
    east, south = square[0] - anchor.x, square[1] - anchor.y
    blaze = [each for each, fire in sheet.patches if fire.blaze == anchor.blaze]
    taken = {fire.spot: each for each, fire in fires.items() if each != number}
    for each in [number] if anchor.blaze == GRID else blaze:
        fire = fires[each]
        _grid, x, y = spot = GRID, fire.x + east, fire.y + south
        if spot in taken or not on_the_table(spot):
            where = f"on fire {taken[spot]}" if spot in taken else "off the north or west edge"
            raise Refused(f"That puts fire {each} {where}. Pick another square, or remove it.")
        fires[each] = evolve(fire, blaze=GRID, x=x, y=y, room=sheet.room_at(spot, fire.room))
    return evolve(sheet, fires=fires)


@VERBS.correction("set fire FIRE in ROOM", "Correct which room a fire is in")
def set_room(sheet: Sheet, table: Table, number: int, room: str) -> Sheet:
    return including(sheet, table, room).with_fire(number, room=fold(room))


@VERBS.correction("set fire FIRE outside", "Correct a fire to be in no room")
def set_outside(sheet: Sheet, _: Table, number: int) -> Sheet:
    return sheet.with_fire(number, room=None)


@VERBS.correction("set room ROOM smoke on|off", "Correct whether a room is full of smoke")
def set_smoke(sheet: Sheet, table: Table, name: str, smoke: bool) -> Sheet:
    room = sheet.room(name)
    return sheet.with_room(room, smoke=smoke or keeps_smoking(sheet, table, room))


@VERBS.correction("set room ROOM closed on|off", "Correct whether a room is closed")
def set_closed(sheet: Sheet, _: Table, name: str, closed: bool) -> Sheet:
    return sheet.with_room(sheet.room(name), closed=closed)


@VERBS.correction(
    "set WHO rep REP",
    "Correct a figure's rep",
    REP=args.number("a rep", 1, 9, initial="r", suggest=lambda _: "2345"),
)
def set_figure_rep(sheet: Sheet, table: Table, name: str, rep: int) -> Sheet:
    if rep > TOP_REP:
        table.warn(f"Reps run to {TOP_REP}. This figure will pass every test.")
    return sheet.with_figure(sheet.figure(name), rep=rep)


@VERBS.correction("set WHO role ROLE", "Correct a figure's role, leaving its rep and gear alone")
def set_role(sheet: Sheet, _: Table, name: str, role: Role) -> Sheet:
    return sheet.with_figure(sheet.figure(name), role=role)


@VERBS.correction("set WHO status STATUS", "Correct a figure's status, for better or worse")
def set_status(sheet: Sheet, _: Table, name: str, status: Status) -> Sheet:
    return sheet.with_figure(sheet.figure(name).now(status))


@VERBS.correction(
    "set WHO stunned TURNS",
    "Stun a figure until that many turns have ended",
    TURNS=args.number("how many turns", 1, STUNNED_FOR, suggest=lambda _: "12"),
)
def set_stunned(sheet: Sheet, _: Table, name: str, turns: int) -> Sheet:
    return sheet.with_figure(sheet.figure(name).now("stunned"), stunned_for=turns)


@VERBS.correction("set WHO gear on|off", "Give a figure breathing gear, or take it away")
def set_gear(sheet: Sheet, _: Table, name: str, gear: bool) -> Sheet:
    return sheet.with_figure(sheet.figure(name), gear=gear)


@VERBS.correction("set WHO rescued on|off", "Correct whether a figure has been brought to safety")
def set_rescued(sheet: Sheet, _: Table, name: str, safe: bool) -> Sheet:
    return sheet.with_figure(sheet.figure(name), safe=safe)


@VERBS.correction("set WHO carried off", "Put down a figure who was being carried")
def set_carried(sheet: Sheet, _: Table, name: str) -> Sheet:
    return sheet.with_figure(sheet.figure(name), carrier=None)


def _checked(sheet: Sheet, table: Table, number: int) -> Sheet:
    fire = sheet.fires[number]
    if fire.bank >= fire.rep:
        table.warn(f"{fire.bank} banked is enough to lower it. To apply them: ext {number} =0")
    return sheet
