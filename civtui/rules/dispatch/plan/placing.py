"""What stands where on the plan."""

from itertools import islice

from civtui.core.errors import Refused
from civtui.core.words import fold, listed, nearest
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.plan.routes import SEARCH_LIMIT
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import Figure, Room, Sheet
from civtui.rules.dispatch.squares import Area, Square, apart, spell
from civtui.rules.dispatch.verbs import SAFETY, place_called


class Heat:
    """Which patches are within 2" of a square."""

    def __init__(self, sheet: Sheet) -> None:
        self.burning = sheet.burning_squares
        self._walls = walls_of(sheet)

    def near(self, square: Square | None) -> list[int]:
        if not square:
            return []
        return sorted(
            self.burning[each]
            for each in squares.around(square)
            if each in self.burning and self._walls.clear(square, each)
        )


def put(sheet: Sheet, figure: Figure, square: Square | None, room: str | None = None) -> Sheet:
    """The figure and whoever it carries are there, with no test owing from where they were."""
    for each in (figure, *sheet.carried_by(figure)):
        sheet = sheet.with_figure(
            each, square=square, room=room, came_from=None, approaching=(), exposed_to=()
        )
    return sheet


def whereabouts(sheet: Sheet, square: Square) -> str:
    room = walls_of(sheet).room_at(square)
    return f"{spell(*square)} in {sheet.rooms[room].name}" if room else spell(*square)


def named_place(sheet: Sheet, word: str) -> Room | Square:
    match place := place_called(sheet, word):
        case Room() | tuple():
            return place
        case Area():
            return Room(SAFETY, place)
        case Figure() if place.square:
            return place.square
    close = nearest(word, (room.name for room in sheet.rooms.values()))
    raise Refused(f"“{word}” is neither a square, such as c3, nor a room.{close}")


def is_in(sheet: Sheet, room: Room, square: Square) -> bool:
    """A smaller room may lie within it. The place of safety is no room, and has none."""
    if not (room.area and room.area.holds(*square)):
        return False
    key = fold(room.name)
    return key not in sheet.rooms or walls_of(sheet).room_at(square) == key


def party(sheet: Sheet, figure: Figure) -> str:
    carried = [each.name for each in sheet.carried_by(figure)]
    return f"{figure.name}, carrying {listed(carried)}," if carried else figure.name


def taken_squares(sheet: Sheet, figure: Figure) -> dict[Square, str]:
    """The squares that others stand or lie on. A civilian who reaches safety leaves the plan."""
    return {
        each.square: each.name
        for each in sheet.figures.values()
        if each.square and each.name != figure.name and not each.carrier
        if each.crew or not sheet.in_safety(each)
    }


def spot_in(sheet: Sheet, figure: Figure, room: Room) -> Square:
    """A free square, away from the fire if there is one, unless it is in the room already."""
    assert room.area
    if figure.square and is_in(sheet, room, figure.square):
        return figure.square
    heat, taken = Heat(sheet), taken_squares(sheet, figure)
    return min(
        islice(room.area, SEARCH_LIMIT),
        key=lambda square: (
            not is_in(sheet, room, square),
            square in heat.burning,
            square in taken,
            len(heat.near(square)),
            apart(square, figure.square) if figure.square and room.name == SAFETY else 0,
        ),
    )
