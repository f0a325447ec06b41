"""Rooms, and the smoke that fills them."""

from attrs import evolve

from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, nearest, quote
from civtui.rules.dispatch.sheet import GRID, SMOKES_FROM, Room, Sheet
from civtui.rules.dispatch.squares import Area
from civtui.rules.dispatch.verbs import VERBS


@VERBS.add("room ROOM [AREA]", "Add a room; give its corners, as a1:c3, to put it on the plan")
def room(sheet: Sheet, table: Table, name: str, area: Area | None) -> Sheet:
    room = sheet.rooms.get(fold(name), Room(name))
    room = evolve(room, area=area or room.area)
    table.order(f"ROOM {room.name}: {room.area or 'not mapped'}, {room.door}.")
    sheet = sheet.with_room(room)
    if not area:
        return sheet
    others = (each for each in sheet.rooms.values() if each.name != room.name)
    if shared := [each.name for each in others if each.area and each.area.overlaps(area)]:
        table.warn(f"It overlaps {listed(shared)}. A shared square is in the smaller room.")
    fires = dict(sheet.fires)
    for number, fire in sheet.fires.items():
        if fire.blaze == GRID and (fire.room == fold(name) or area.holds(fire.x, fire.y)):
            fires[number] = evolve(fire, room=sheet.room_at(fire.spot))
    return evolve(sheet, fires=fires)


@VERBS.add("open ROOM", "Open a room, so that no more smoke gathers")
def open_room(sheet: Sheet, table: Table, name: str) -> Sheet:
    room = sheet.room(name)
    table.order(f"{room.name} is OPEN.")
    if room.smoke:
        table.say(f"Its smoke stays until you type: vent {quote(room.name)}", Basis.READING)
    return sheet.with_room(room, closed=False)


@VERBS.add("close ROOM", "Close a room")
def close_room(sheet: Sheet, table: Table, name: str) -> Sheet:
    room = sheet.room(name)
    table.order(f"{room.name} is CLOSED.")
    return sheet.with_room(room, closed=True)


@VERBS.add("vent ROOM", "Clear a room's smoke, unless its cause remains", basis=Basis.READING)
def vent(sheet: Sheet, table: Table, name: str) -> Sheet:
    room = sheet.room(name)
    if keeps_smoking(sheet, table, room):
        table.order(f"SMOKE STAYS in {room.name}.")
        return sheet
    table.order(f"CLEAR THE SMOKE from {room.name}." if room.smoke else f"{room.name} is clear.")
    return sheet.with_room(room, smoke=False)


def keeps_smoking(sheet: Sheet, table: Table, room: Room) -> bool:
    causes = [number for number, smoking in sheet.smoking() if smoking == room]
    if causes:
        table.warn(
            f"{room.name} is closed and fire {min(causes)} is rep {SMOKES_FROM} or more. "
            f"Lower the fire, or first type: open {quote(room.name)}"
        )
    return bool(causes)


def including(sheet: Sheet, table: Table, name: str) -> Sheet:
    """With the room, which need not have been mentioned before."""
    if fold(name) in sheet.rooms:
        return sheet
    close = nearest(name, (room.name for room in sheet.rooms.values()))
    table.say(f"{name} is a new room, and starts closed.{close}")
    return sheet.with_room(Room(name))


def fill_with_smoke(sheet: Sheet, table: Table) -> Sheet:
    filling = {room.name: room for _, room in sheet.smoking() if not room.smoke}
    for name, room in sorted(filling.items()):
        table.order(f"SMOKE FILLS {name}")
        sheet = sheet.with_room(room, smoke=True)
    if filling:
        table.say(f"A closed room with a rep {SMOKES_FROM}+ fire fills at once.", Basis.READING)
    return sheet
