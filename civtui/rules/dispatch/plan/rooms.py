"""Rooms and their doors."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, look_up
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import GRID, Room, Sheet
from civtui.rules.dispatch.squares import Area, Square, beside, spell
from civtui.rules.dispatch.verbs import NEW_ROOM, VERBS, WALL_SQUARE


@VERBS.add(
    "room ROOM [AREA]",
    "Add a room; give its corners, as a1:c3, to put it on the plan",
    does="add a room[: {ROOM}][, {AREA}]",
    on=("FIRES",),
    ROOM=NEW_ROOM,
)
def room(sheet: Sheet, table: Table, name: str, area: Area | None) -> Sheet:
    room = look_up(name, sheet.rooms) or Room(name)
    room, key = evolve(room, area=area or room.area), fold(room.name)
    table.order(f"Room {room.name} is {room.area or 'not mapped'}, and {room.door}.")
    sheet = sheet.with_room(room)
    if not area:
        return sheet
    others = (each for each in sheet.rooms.values() if each.name != room.name)
    if shared := [each.name for each in others if each.area and each.area.overlaps(area)]:
        table.warn(f"It overlaps {listed(shared)}. A shared square is in the smaller room.")
    fires = dict(sheet.fires)
    for number, fire in sheet.fires.items():
        if fire.blaze == GRID and (fire.room == key or area.holds(fire.x, fire.y)):
            fires[number] = evolve(fire, room=sheet.room_at(fire.spot))
    return evolve(sheet, fires=fires)


@VERBS.add(
    "door SQUARE BEYOND",
    "Put a door in the wall between two squares, as in door e2 f2",
    does="add a door[ from {SQUARE}][ to {BEYOND}]",
    basis=Basis.HOUSE,
    SQUARE=WALL_SQUARE,
    BEYOND=WALL_SQUARE,
)
def door(sheet: Sheet, table: Table, one: Square, other: Square) -> Sheet:
    walls, both = walls_of(sheet), f"{spell(*one)} and {spell(*other)}"
    if other not in beside(one):
        raise Refused(f"{both} do not share a side.", "Name a square on each side of the door.")
    if not walls.between(one, other):
        raise Refused(f"There is no wall between {both}.", "Map the room first: room hall a1:c3")
    if walls.section(one, other).door:
        raise Refused(f"There is a door between {both} already.")
    sheet = sheet.with_section(one, other, door=True)
    rooms = (walls.room_at(square) for square in (one, other))
    joins = listed(sheet.rooms[key].name if key else "the outside" for key in rooms)
    state = "shut" if walls_of(sheet).between(one, other) == "shut" else "open"
    table.order(f"A door joins {joins}, between {both}. It is {state}.")
    if not walls.solid:
        table.advise("Fire ignores walls and doors until you type: rule walls stop")
    return sheet
