"""Fire and smoke on a call-out are fought from within reach."""

from attrs import evolve

from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.article import fires, venting
from civtui.rules.dispatch.article.acting import act
from civtui.rules.dispatch.callout.house import in_place_of
from civtui.rules.dispatch.callout.reach import attending, check_attended, in_reach, reach
from civtui.rules.dispatch.lists import UNNAMED
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import FALLS_A_TURN, GRID, Figure, Sheet


@in_place_of("ext")
def ext(
    sheet: Sheet,
    table: Table,
    number: int,
    who: str | None,
    hose: bool,
    extinguisher: bool,
) -> Sheet:
    sheet.fire(number)
    if not who or UNNAMED.fullmatch(who):
        table.warn("None of the crew is named, so reach is not checked and nobody is ticked.")
        return fires.ext(sheet, table, number, who, hose, extinguisher)
    hose, fighter = fires.uses_a_hose(sheet, who, hose, extinguisher), sheet.figure(who)
    if hose and not fighter.hose:
        table.forbid(f"{fighter.name} has an extinguisher, and no hose.")
    fighter = evolve(fighter, hose=hose and fighter.hose)
    _check_reach(sheet, table, fighter, number)
    after, spare = fires.fought(sheet, table, number, who, hose)
    if swept := _swept(sheet, fighter, number, spare):
        places = listed(sheet.fires[each].square for each in swept)
        table.order(f"Successes to spare put out {places} too.", Basis.HOUSE)
        table.gist(f"out, with {len(swept)} more", rank=-1 - len(swept))
        table.highlight(1 + len(swept), "fires out", "good")
    for each in swept:
        after = evolve(after.without_fire(each), fires_out=after.fires_out + 1)
    return after


@in_place_of("open")
def open_room(sheet: Sheet, table: Table, name: str) -> Sheet:
    check_attended(sheet, table, room := sheet.room(name))
    if not room.closed:
        table.forbid(f"{room.name} is open already.")
    return venting.open_room(sheet, table, name)


@in_place_of("close")
def close_room(sheet: Sheet, table: Table, name: str) -> Sheet:
    check_attended(sheet, table, sheet.room(name))
    return venting.close_room(sheet, table, name)


@in_place_of("vent")
def vent(sheet: Sheet, table: Table, name: str) -> Sheet:
    check_attended(sheet, table, room := sheet.room(name))
    if not room.smoke:
        table.forbid(f"There is no smoke in {room.name}.")
    sheet, crew = venting.vent(sheet, table, name), attending(sheet, room)
    if sheet.room(name).smoke or not crew:
        return sheet
    table.order(f"That is {crew[0].name}'s action.", Basis.HOUSE)
    return act(sheet, table, crew[0])


def seep(sheet: Sheet, table: Table) -> Sheet:
    """Smoke goes on by one room a turn."""
    if not any(sheet.smoking()):
        return sheet
    walls = walls_of(sheet)
    reached = {
        walls.room_at(beyond)
        for key, room in sheet.rooms.items()
        if room.smoke
        for _, beyond in walls.doors_of(key)
    }
    for key, room in sheet.rooms.items():
        if key in reached and room.closed and not room.smoke:
            table.order(f"Smoke seeps into {room.name}.", Basis.HOUSE)
            return sheet.with_room(room, smoke=True)
    return sheet


def _check_reach(sheet: Sheet, table: Table, fighter: Figure, number: int) -> None:
    if not in_reach(sheet, fighter, sheet.fires[number]):
        table.forbid(
            f"{fighter.name} must be within {reach(sheet, fighter)} squares of fire {number}, "
            "with no wall or shut door between."
        )


def _swept(sheet: Sheet, fighter: Figure, number: int, spare: int) -> list[int]:
    """Each success to spare puts out a rep 1 patch in reach that touches one just put out."""
    burning, out = sheet.burning_squares, [number]
    for each in out:
        fire = sheet.fires[each]
        for square in squares.around((fire.x, fire.y)) if fire.blaze == GRID else ():
            other = burning.get(square)
            if other and other not in out and len(out) <= spare:
                patch = sheet.fires[other]
                small = patch.rep == 1 and patch.fallen < FALLS_A_TURN
                if small and in_reach(sheet, fighter, patch):
                    out.append(other)
    return out[1:]
