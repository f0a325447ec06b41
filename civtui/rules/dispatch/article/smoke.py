"""How rooms come to be on the sheet, and to fill with smoke."""

from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, look_up, nearest
from civtui.rules.dispatch.sheet import SMOKES_FROM, Room, Sheet


def including(sheet: Sheet, table: Table, name: str) -> Sheet:
    """With the room, which need not have been mentioned before."""
    if look_up(name, sheet.rooms):
        return sheet
    close = nearest(name, (room.name for room in sheet.rooms.values()))
    table.say(f"{name} is a new room, and starts closed.{close}")
    return sheet.with_room(Room(name))


def cause_of_smoke(sheet: Sheet, room: Room) -> int | None:
    """The fire that would fill the room again."""
    return min((number for number, smoking in sheet.smoking() if smoking == room), default=None)


def cleared(sheet: Sheet, room: Room) -> Sheet:
    return sheet.with_room(room, smoke=False, ruled_clear=bool(cause_of_smoke(sheet, room)))


def fill_with_smoke(sheet: Sheet, table: Table) -> Sheet:
    filling = {
        room.name: room for _, room in sheet.smoking() if not (room.smoke or room.ruled_clear)
    }
    if filling:
        table.order(f"Smoke fills {listed(sorted(filling))}.")
        table.say(f"A closed room with a rep {SMOKES_FROM}+ fire fills at once.", Basis.READING)
    for room in filling.values():
        sheet = sheet.with_room(room, smoke=True)
    return sheet


def rulings_lapsed(sheet: Sheet) -> Sheet:
    """As a turn ends."""
    for room in sheet.rooms.values():
        if room.ruled_clear:
            sheet = sheet.with_room(room, ruled_clear=False)
    return sheet
