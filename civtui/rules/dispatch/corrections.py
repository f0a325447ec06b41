"""The verbs that correct the sheets."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.table import Table
from civtui.core.words import fold
from civtui.rules.dispatch.article.phase import on_the_table
from civtui.rules.dispatch.article.smoke import cleared, including
from civtui.rules.dispatch.lists import Role, Status
from civtui.rules.dispatch.plan.placing import named_place, put, spot_in
from civtui.rules.dispatch.plan.walls import BURNS_TO_BREACH, walls_of
from civtui.rules.dispatch.sheet import (
    FALLS_A_TURN,
    GRID,
    STUNNED_FOR,
    TOP_REP,
    Room,
    Section,
    Sheet,
)
from civtui.rules.dispatch.squares import Square, beside, side
from civtui.rules.dispatch.verbs import FIGURE_REP, VERBS, WALL_SQUARE

_WALL_STATES = {
    "whole": Section(),
    "scorched": Section(burns=1),
    "breached": Section(burns=BURNS_TO_BREACH),
    "door": Section(door=True),
    "ajar": Section(door=True, ajar=True),
}

VERBS.add_setters(on=("FIRES",), fires_out="Correct how many fires have been put out")


@VERBS.correction(
    "set fire FIRE rep REP", "Correct a fire's rep", does="the rep of {FIRE:a fire}[: {REP}]"
)
def set_rep(sheet: Sheet, table: Table, number: int, rep: int) -> Sheet:
    return _checked(sheet.with_fire(number, rep=rep), table, number)


@VERBS.correction(
    "set fire FIRE bank COUNT",
    "Correct the successes banked against a fire",
    does="successes banked on {FIRE:a fire}[: {COUNT}]",
)
def set_bank(sheet: Sheet, table: Table, number: int, bank: int) -> Sheet:
    return _checked(sheet.with_fire(number, bank=bank), table, number)


@VERBS.correction(
    "set fire FIRE fought on|off",
    "Correct whether a fire was fought this turn",
    does="whether {FIRE:a fire} has been fought[: {on|off}]",
)
def set_fought(sheet: Sheet, _: Table, number: int, fought: bool) -> Sheet:
    return sheet.with_fire(number, fought=fought)


@VERBS.correction(
    "set fire FIRE fallen LEVELS",
    "Correct how many levels a fire has fallen this turn",
    does="levels that {FIRE:a fire} has fallen[: {LEVELS}]",
    LEVELS=args.number("how many levels", 0, FALLS_A_TURN, suggest=lambda _: "012"),
)
def set_fallen(sheet: Sheet, _: Table, number: int, fallen: int) -> Sheet:
    return sheet.with_fire(number, fallen=fallen)


@VERBS.correction(
    "set fire FIRE at SQUARE",
    "Move a patch; one with no square takes its blaze along",
    does="the square of {FIRE:a fire}[: {SQUARE}]",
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


@VERBS.correction(
    "set fire FIRE in ROOM",
    "Correct which room a fire is in",
    does="the room of {FIRE:a fire}[: {ROOM}]",
)
def set_room(sheet: Sheet, table: Table, number: int, room: str) -> Sheet:
    sheet = including(sheet, table, room)
    return sheet.with_fire(number, room=fold(sheet.room(room).name))


@VERBS.correction(
    "set fire FIRE outside", "Correct a fire to be in no room", does="{FIRE:a fire} is in no room"
)
def set_outside(sheet: Sheet, _: Table, number: int) -> Sheet:
    return sheet.with_fire(number, room=None)


@VERBS.correction(
    "set room ROOM smoke on|off",
    "Correct whether a room is full of smoke",
    does="whether {ROOM:a room} has smoke[: {on|off}]",
)
def set_smoke(sheet: Sheet, _: Table, name: str, smoke: bool) -> Sheet:
    room = sheet.room(name)
    return sheet.with_room(room, smoke=True) if smoke else cleared(sheet, room)


@VERBS.correction(
    "set room ROOM closed on|off",
    "Correct whether a room is closed",
    does="whether {ROOM:a room} is shut[: {on|off}]",
)
def set_closed(sheet: Sheet, _: Table, name: str, closed: bool) -> Sheet:
    return sheet.with_room(sheet.room(name), closed=closed)


@VERBS.correction(
    "set WHO rep REP",
    "Correct a figure's rep",
    does="{WHO:someone}'s rep[: {REP}]",
    REP=FIGURE_REP,
)
def set_figure_rep(sheet: Sheet, table: Table, name: str, rep: int) -> Sheet:
    if rep > TOP_REP:
        table.warn(f"Reps run to {TOP_REP}. This figure will pass every test.")
    return sheet.with_figure(sheet.figure(name), rep=rep)


@VERBS.correction(
    "set WHO role ROLE",
    "Correct a figure's role, leaving its rep and gear alone",
    does="{WHO:someone}'s role[: {ROLE}]",
)
def set_role(sheet: Sheet, _: Table, name: str, role: Role) -> Sheet:
    return sheet.with_figure(sheet.figure(name), role=role)


@VERBS.correction(
    "set WHO status STATUS",
    "Correct a figure's status, for better or worse",
    does="{WHO:someone}'s state[: {STATUS}]",
)
def set_status(sheet: Sheet, _: Table, name: str, status: Status) -> Sheet:
    return sheet.with_figure(evolve(sheet.figure(name), hurt=False).now(status))


@VERBS.correction(
    "set WHO stunned TURNS",
    "Stun a figure until that many turns have ended",
    does="turns that {WHO:someone} is stunned[: {TURNS}]",
    TURNS=args.number("how many turns", 1, STUNNED_FOR, suggest=lambda _: "12"),
)
def set_stunned(sheet: Sheet, _: Table, name: str, turns: int) -> Sheet:
    return sheet.with_figure(sheet.figure(name).now("stunned"), stunned_for=turns)


@VERBS.correction(
    "set WHO gear on|off",
    "Give a figure breathing gear, or take it away",
    does="whether {WHO:someone} has breathing gear[: {on|off}]",
)
def set_gear(sheet: Sheet, _: Table, name: str, gear: bool) -> Sheet:
    return sheet.with_figure(sheet.figure(name), gear=gear)


@VERBS.correction(
    "set WHO rescued on|off",
    "Correct whether a figure has been brought to safety",
    does="whether {WHO:someone} is safe[: {on|off}]",
)
def set_rescued(sheet: Sheet, _: Table, name: str, safe: bool) -> Sheet:
    return sheet.with_figure(sheet.figure(name), safe=safe)


@VERBS.correction(
    "set WHO carried off",
    "Put down a figure who was being carried",
    does="{WHO:someone} is put down",
)
def set_carried(sheet: Sheet, _: Table, name: str) -> Sheet:
    return sheet.with_figure(sheet.figure(name), carrier=None)


@VERBS.correction(
    "set WHO at PLACE",
    "Correct where a figure is, with no test or move",
    does="where {WHO:someone} is[: {PLACE}]",
)
def set_place(sheet: Sheet, _: Table, name: str, where: str) -> Sheet:
    figure, place = evolve(sheet.figure(name), carrier=None), named_place(sheet, where)
    if not isinstance(place, Room):
        return put(sheet, figure, place)
    if place.area:
        return put(sheet, figure, spot_in(sheet, figure, place))
    return put(sheet, figure, None, fold(place.name))


@VERBS.correction(
    "set WHO nowhere", "Take a figure off the plan", does="{WHO:someone} is off the plan"
)
def set_nowhere(sheet: Sheet, _: Table, name: str) -> Sheet:
    return put(sheet, sheet.figure(name), None)


@VERBS.correction(
    "set WHO acted on|off",
    "Correct whether a figure has acted this turn",
    does="whether {WHO:someone} has acted[: {on|off}]",
)
def set_acted(sheet: Sheet, _: Table, name: str, acted: bool) -> Sheet:
    return sheet.with_figure(sheet.figure(name), acted=acted)


@VERBS.correction(
    "set WHO moved COUNT",
    "Correct how many squares a figure has moved this turn",
    does="squares that {WHO:someone} has moved[: {COUNT}]",
)
def set_moved(sheet: Sheet, _: Table, name: str, moved: int) -> Sheet:
    return sheet.with_figure(sheet.figure(name), moved=moved)


@VERBS.correction(
    "set WHO hose on|off",
    "Give a figure a hose to keep, or take it away",
    does="whether {WHO:someone} has a hose[: {on|off}]",
)
def set_hose(sheet: Sheet, _: Table, name: str, hose: bool) -> Sheet:
    return sheet.with_figure(sheet.figure(name), hose=hose)


@VERBS.correction(
    "set WHO pinned COUNT",
    "Pin a figure, until so many successes cut it free",
    does="how badly {WHO:someone} is pinned[: {COUNT}]",
)
def set_pinned(sheet: Sheet, _: Table, name: str, pinned: int) -> Sheet:
    return sheet.with_figure(sheet.figure(name), pinned=pinned)


@VERBS.correction(
    "set wall SQUARE BEYOND STATE",
    "Correct a length of wall, or take a door out of it",
    does="the wall or door[ from {SQUARE}][ to {BEYOND}][: {STATE}]",
    BEYOND=WALL_SQUARE._replace(kind=""),
    STATE=args.choice(*_WALL_STATES),
)
def set_wall(sheet: Sheet, _: Table, one: Square, other: Square, state: str) -> Sheet:
    if other not in beside(one) or not walls_of(sheet).between(one, other):
        raise Refused(f"There is no wall at {side(one, other)}.", "Name a square on each side.")
    return evolve(sheet, sections={**sheet.sections, side(one, other): _WALL_STATES[state]})


@VERBS.correction(
    "set last-turn TURN",
    "Correct a call-out's turn limit",
    does="the turn limit[: {TURN}]",
    on=("CALLOUT",),
    TURN=args.number("the last turn", 1, kind="LAST-TURN"),
)
def set_last_turn(sheet: Sheet, _: Table, turn: int) -> Sheet:
    if not sheet.objective:
        raise Refused("This game has no turn limit.", "Give it one with callout or objective.")
    return evolve(sheet, objective=evolve(sheet.objective, last_turn=turn))


def _checked(sheet: Sheet, table: Table, number: int) -> Sheet:
    fire = sheet.fires[number]
    if fire.bank >= fire.rep:
        table.warn(
            f"{fire.bank} banked is enough to lower it.", advice=f"To apply them: ext {number} =0"
        )
    return sheet
