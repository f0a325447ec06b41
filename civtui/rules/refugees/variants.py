"""The variants of Refugees. Every number of movement is one, since they are second-hand."""

from typing import Any, Literal

from attrs import frozen

from civtui.core import args
from civtui.core.verbs import variant
from civtui.rules.refugees.tables import HOVER, TRUCKS, WHEELED, Model

MOST_TRUCKS = 9
MOST_CAMPS = 99


def _points(default: int, help: str) -> Any:
    return variant(default, "POINTS", help, POINTS=args.number("movement points", 1, 12))


def _seats(model: Model) -> args.Arg:
    usual = [str(model.seats + more) for more in range(-8, 13, 4)]
    return args.number("how many seats", model.crew + 1, 99, suggest=lambda _: usual)


@frozen
class Rules:
    radiation: bool = variant(False, "on|off", "Attacks close their hex, and VP are doubled")
    camps: int = variant(
        1,
        "CAMPS",
        "With several camps, VP are halved",
        CAMPS=args.number("how many camps", 1, MOST_CAMPS),
    )
    limited_crew: bool = variant(False, "on|off", "Camps have no workers to replace the dead")
    scoring: Literal["reach", "unload"] = variant(
        "reach", "reach|unload", "Refugees score on reaching camp, or only once unloaded"
    )
    trucks: int = variant(
        TRUCKS,
        "TRUCKS",
        "How many trucks there are",
        TRUCKS=args.number("how many trucks", 1, MOST_TRUCKS),
    )
    seats: int = variant(
        WHEELED.seats, "SEATS", "A truck's seats, with its crew's", SEATS=_seats(WHEELED)
    )
    hover_seats: int = variant(
        HOVER.seats, "SEATS", "A hovertruck's seats, with its crew's", SEATS=_seats(HOVER)
    )
    auto: bool = variant(False, "on|off", "The app drives the trucks every turn")
    last_turn: int = variant(
        0,
        "TURN",
        "The turn that the app drives to be home by; 0 if unknown",
        TURN=args.number("a turn", 0, 999),
    )
    lower_columns: Literal["even", "odd"] = variant(
        "even", "even|odd", "Which columns of the map sit half a hex lower"
    )
    truck_points: int = _points(4, "An empty truck's movement points")
    road_cost: int = _points(1, "A hex along a road")
    town_cost: int = _points(2, "A town hex, off the road")
    clear_cost: int = _points(4, "A clear hex, off the road")
    hover_points: int = _points(3, "A hovertruck's first move")
    hover_second_points: int = _points(2, "A hovertruck's second move")
    hover_clear_cost: int = _points(1, "Clear or water, for a hovertruck")
    hover_town_cost: int = _points(2, "A town hex, for a hovertruck off the road")
    hover_road_bonus: bool = variant(True, "on|off", "A hover move all by road gains a point")
    disabled_turns: int = variant(
        1, "TURNS", "Turns that a disabled truck misses", TURNS=args.number("how many turns", 0, 9)
    )
