"""The kinds of argument in Emergency Dispatch."""

from civtui.core import args
from civtui.core.report import Basis
from civtui.core.verbs import Verbs
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.sheet import KINDS, STATUSES, TOP_REP, Rules, Sheet

_SPARE_NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Finn", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee")


def _fires(sheet: Sheet) -> list[str]:
    return [str(number) for number in sorted(sheet.fires)]


def _rooms(sheet: Sheet) -> list[str]:
    return [room.name for room in sheet.rooms.values()] or ["kitchen", "hall"]


def _figures(sheet: Sheet) -> list[str]:
    return [figure.name for figure in sheet.people]


def _rescuers(sheet: Sheet) -> list[str]:
    return [each.name for each in sheet.people if each.kind != "civilian" and each.can_act]


def _medics(sheet: Sheet) -> list[str]:
    return [each.name for each in sheet.people if each.kind == "medic" and each.can_act]


def _spare_names(sheet: Sheet) -> list[str]:
    return [name for name in _SPARE_NAMES if name.lower() not in sheet.figures]


FIGHTER = args.name("a figure, or r4 for a rep 4 firefighter", lambda s: [*_rescuers(s), "r4"])
VERBS = Verbs(
    Basis.ARTICLE,
    FIRE=args.number("a fire's number", 1, 999_999, initial="f", suggest=_fires),
    REP=args.number("a rep", 1, TOP_REP, initial="r", suggest=lambda _: "123456"),
    SQUARE=args.Arg("a square such as c3", squares.read, lambda _: ("a1", "c3", "e5")),
    AREA=args.Arg("two corners such as a1:c3", squares.read_area, lambda _: ("a1:c3", "d1:f5")),
    ROOM=args.name("a room", _rooms),
    NAME=args.name("a name", _spare_names),
    WHO=args.name("a figure", _figures),
    RESCUER=args.name("a firefighter or medic", _rescuers),
    MEDIC=args.name("a medic", _medics),
    ROLE=args.choice(*KINDS),
    STATUS=args.choice(*STATUSES, also={"obviously dead": "obviously-dead"}),
)
VERBS.add_rules(Rules)
