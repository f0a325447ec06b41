"""The kinds of argument in Emergency Dispatch."""

import re
from itertools import islice

from civtui.core import args
from civtui.core.report import Basis
from civtui.core.roster import add_marks
from civtui.core.verbs import Verbs
from civtui.core.words import fold, look_up
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.lists import KINDS, STATUSES, UNNAMED, in_words
from civtui.rules.dispatch.sheet import TOP_REP, Figure, Room, Rules, Sheet
from civtui.rules.dispatch.squares import Area, Square

SAFETY = "safety"  # names a call-out's place of safety, as if it were a room

SPARE_NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Finn", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee")
_SPARE_ROOMS = ("kitchen", "hall", "lounge", "bedroom", "store", "office")
_SPARE_AREAS = tuple(Area(x, y, x + 2, y + 2) for y in (1, 4, 7) for x in (1, 4, 7))
_NUMBERED = re.compile(r"t?[0-9]+", re.IGNORECASE)
_WALL_SQUARES_OFFERED = 120


def _fires(sheet: Sheet) -> list[str]:
    return [str(number) for number in sorted(sheet.fires)]


def _rooms(sheet: Sheet) -> list[str]:
    return [room.name for room in sheet.rooms.values()] or list(_SPARE_ROOMS[:2])


def _spare_rooms(sheet: Sheet) -> list[str]:
    unmapped = [room.name for room in sheet.rooms.values() if not room.area]
    return unmapped + [name for name in _SPARE_ROOMS if name not in sheet.rooms]


def _spare_areas(sheet: Sheet) -> list[str]:
    mapped = [room.area for room in sheet.rooms.values() if room.area]
    return [str(area) for area in _SPARE_AREAS if not any(map(area.overlaps, mapped))]


def _squares(_sheet: Sheet) -> list[str]:
    return ["a1", "c3", "e5"]


def _wall_squares(sheet: Sheet) -> list[str]:
    """Those on either side of a room's walls, while the plan is still being drawn."""
    mapped = [room.area for room in sheet.rooms.values() if room.area and not sheet.objective]
    found = {
        square
        for area in mapped
        for inside in islice(area, _WALL_SQUARES_OFFERED)
        for beyond in squares.beside(inside)
        if not area.holds(*beyond)
        for square in (inside, beyond)
    }
    return [squares.spell(*square) for square in sorted(found)[:_WALL_SQUARES_OFFERED]]


def _places(sheet: Sheet) -> list[str]:
    rooms = [room.name for room in sheet.rooms.values()]
    return [SAFETY, *rooms] if sheet.objective else rooms + _squares(sheet)


def _figures(sheet: Sheet) -> list[str]:
    return [figure.name for figure in sheet.people]


def _rescuers(sheet: Sheet) -> list[str]:
    """Those who have yet to act come first."""
    able = [each for each in sheet.people if each.crew and each.can_act]
    return [each.name for each in sorted(able, key=lambda each: each.acted)]


def _fighters(sheet: Sheet) -> list[str]:
    return _rescuers(sheet) if sheet.objective else [*_rescuers(sheet), "r4"]


def _medics(sheet: Sheet) -> list[str]:
    return [each.name for each in sheet.people if each.kind == "medic" and each.can_act]


def _spare_names(sheet: Sheet) -> list[str]:
    used = {*sheet.figures, *sheet.careers}
    return [name for name in SPARE_NAMES if name.lower() not in used]


def place_called(sheet: Sheet, word: str) -> Room | Square | Area | Figure | None:
    """On a call-out, safety is a place too, and so is wherever a figure stands."""
    if place := look_up(word, sheet.rooms) or squares.read(word):
        return place
    if sheet.objective and fold(word) == SAFETY:
        return sheet.objective.safety
    return look_up(word, sheet.figures) if sheet.objective else None


def _finds_place(sheet: Sheet, word: str) -> args.Named | None:
    match place := place_called(sheet, word):
        case Room() | Figure():
            return args.Named(type(place), place.name)
        case Area():
            return args.Named(Area, SAFETY)
        case (x, y):
            return args.Named(tuple, f"{squares.letters(x)}{y:03}")  # no room is called c003
    return None


A_FIGURE = args.among(lambda sheet: sheet.figures)
A_ROOM = args.among(lambda sheet: sheet.rooms)
_FIGURE = args.name("a figure", _figures, kind="WHO HELPLESS", finds=A_FIGURE)


def _read_mover(word: str) -> str | None:
    """Other rule sets move numbered pieces with `at`, and their lines must not fit this one."""
    return None if _NUMBERED.fullmatch(word) else _FIGURE.read(word)


def _fighter_called(name: str) -> str:
    return f"a rep {found[1]} firefighter" if (found := UNNAMED.fullmatch(name)) else name


MOVER = _FIGURE._replace(read=_read_mover, kind="WHO")
FIGHTER = args.name("a figure, or r4 for a rep 4 firefighter", _fighters, finds=A_FIGURE)._replace(
    label=_fighter_called, asks="who"
)
FIGURE_REP = args.number("a rep", 1, 9, initial="r", suggest=lambda _: "2345")._replace(
    label="rep {}".format
)
NEW_ROOM = args.name("a room", _spare_rooms, kind="NEW-ROOM", finds=A_ROOM)
WALL_SQUARE = args.Arg("a square beside a wall", squares.read, _wall_squares, kind="SQUARE")
VERBS = Verbs(
    Basis.ARTICLE,
    FIRE=args.number(
        "a fire's number", 1, 999_999, initial="f", suggest=_fires, kind="FIRE"
    )._replace(label="fire {}".format),
    REP=args.number("a rep", 1, TOP_REP, initial="r", suggest=lambda _: "123456")._replace(
        label="rep {}".format
    ),
    SQUARE=args.Arg("a square such as c3", squares.read, _squares, left_out="no square"),
    AREA=args.Arg(
        "two corners such as a1:c3", squares.read_area, _spare_areas, left_out="not on the plan"
    ),
    PLACE=args.name("a square or a room", _places, kind="SQUARE ROOM", finds=_finds_place),
    ROOM=args.name("a room", _rooms, finds=A_ROOM),
    NAME=args.name("a name", _spare_names),
    WHO=_FIGURE,
    RESCUER=args.name("a firefighter or medic", _rescuers, kind="WHO", finds=A_FIGURE),
    MEDIC=args.name("a medic", _medics, kind="WHO", finds=A_FIGURE),
    ROLE=args.choice(*KINDS)._replace(label=in_words, asks="which role"),
    STATUS=args.choice(*STATUSES, also={"obviously dead": "obviously-dead"})._replace(
        label=in_words, asks="which state"
    ),
)
VERBS.add_rules(Rules)
add_marks(VERBS, "WHO", _FIGURE)
