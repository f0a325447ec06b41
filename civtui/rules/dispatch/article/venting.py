"""Opening and closing rooms, and clearing their smoke."""

from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, quote
from civtui.rules.dispatch.article.smoke import cause_of_smoke, cleared
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import SMOKES_FROM, Sheet
from civtui.rules.dispatch.verbs import VERBS


@VERBS.add(
    "open ROOM",
    "Open a room and its doors, so that no more smoke gathers",
    does="open {ROOM:a room}",
)
def open_room(sheet: Sheet, table: Table, name: str) -> Sheet:
    room = sheet.room(name)
    table.order(f"The crew opens {room.name}.")
    if room.smoke:
        table.advise(f"Its smoke stays until you type: vent {quote(room.name)}", Basis.READING)
    return sheet.with_room(room, closed=False)


@VERBS.add("close ROOM", "Close a room, and shut its doors", does="shut {ROOM:a room}")
def close_room(sheet: Sheet, table: Table, name: str) -> Sheet:
    room = sheet.room(name)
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
    if cause := cause_of_smoke(sheet, room):
        why = f"{room.name} is closed and fire {cause} is rep {SMOKES_FROM} or more."
        if not table.ruling:
            table.order(f"The smoke stays in {room.name}.")
            table.warn(f"{why}", advice=f"Lower the fire, or first type: open {quote(room.name)}")
            return sheet
        table.forbid(why)
    if room.smoke:
        table.order(f"The smoke clears from {room.name}.")
    else:
        table.order(f"There is no smoke in {room.name}.")
    return cleared(sheet, room)
