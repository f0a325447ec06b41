"""Rooms and their doors."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, look_up, quote
from civtui.rules.dispatch.acting import act
from civtui.rules.dispatch.sheet import GRID, SMOKES_FROM, Figure, Room, Sheet
from civtui.rules.dispatch.smoke import cause_of_smoke, cleared
from civtui.rules.dispatch.squares import Area, Square, beside, spell
from civtui.rules.dispatch.verbs import NEW_ROOM, VERBS, WALL_SQUARE
from civtui.rules.dispatch.walls import walls_of


@VERBS.add(
    "open ROOM",
    "Open a room and its doors, so that no more smoke gathers",
    does="open {ROOM:a room}",
)
def open_room(sheet: Sheet, table: Table, name: str) -> Sheet:
    room = sheet.room(name)
    _check_attended(sheet, table, room)
    if sheet.objective and not room.closed:
        table.forbid(f"{room.name} is open already.")
    table.order(f"The crew opens {room.name}.")
    if room.smoke:
        table.advise(f"Its smoke stays until you type: vent {quote(room.name)}", Basis.READING)
    return sheet.with_room(room, closed=False)


@VERBS.add("close ROOM", "Close a room, and shut its doors", does="shut {ROOM:a room}")
def close_room(sheet: Sheet, table: Table, name: str) -> Sheet:
    room = sheet.room(name)
    _check_attended(sheet, table, room)
    table.order(f"The crew closes {room.name}.")
    doors = walls_of(sheet).doors_of(fold(room.name))
    sheet = sheet.with_room(room, closed=True)
    for door in doors:
        sheet = sheet.with_section(*door, ajar=False)
    walls = walls_of(sheet)
    beyond = {walls.room_at(door[1]) for door in doors if walls.between(*door) == "open"}
    if opened := sorted(sheet.rooms[key].name for key in beyond if key):
        table.warn(f"A door stays open until you close {listed(opened)} too.")
    return sheet


@VERBS.add(
    "vent ROOM",
    "Clear a room's smoke, unless its cause remains",
    does="clear the smoke from {ROOM:a room}",
    basis=Basis.READING,
)
def vent(sheet: Sheet, table: Table, name: str) -> Sheet:
    room = sheet.room(name)
    _check_attended(sheet, table, room)
    if sheet.objective and not room.smoke:
        table.forbid(f"There is no smoke in {room.name}.")
    if cause := cause_of_smoke(sheet, room):
        why = f"{room.name} is closed and fire {cause} is rep {SMOKES_FROM} or more."
        if not table.ruling:
            table.order(f"The smoke stays in {room.name}.")
            table.warn(f"{why}", advice=f"Lower the fire, or first type: open {quote(room.name)}")
            return sheet
        table.forbid(why)
    if sheet.objective and (crew := _attending(sheet, room)):
        table.order(f"{crew[0].name} clears the smoke from {room.name}.", Basis.HOUSE)
        sheet = act(sheet, table, crew[0])
    elif room.smoke:
        table.order(f"The smoke clears from {room.name}.")
    else:
        table.order(f"There is no smoke in {room.name}.")
    return cleared(sheet, room)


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


def _attending(sheet: Sheet, room: Room) -> list[Figure]:
    """The crew in a room or at its doors, those who have yet to act first."""
    walls, key = walls_of(sheet), fold(room.name)
    thresholds = [beyond for _, beyond in walls.doors_of(key)]
    crew = [
        figure
        for figure in sheet.people
        if figure.crew and figure.can_act
        if walls.room_of(figure) == key or figure.square in thresholds
    ]
    return sorted(crew, key=lambda figure: figure.acted)


def _check_attended(sheet: Sheet, table: Table, room: Room) -> None:
    if sheet.objective and not _attending(sheet, room):
        table.forbid(f"One of the crew must be in {room.name}, or at its door.")
