"""What the sheet allows a truck this turn, and why it allows no more."""

from collections.abc import Iterable

from civtui.core.words import some
from civtui.rules.refugees import hexes
from civtui.rules.refugees.routes import (
    DONE,
    FRESH,
    Arrival,
    Chart,
    Gait,
    Going,
    Pace,
    Way,
    at_best,
    this_turn,
)
from civtui.rules.refugees.sheet import Sheet, Truck
from civtui.rules.refugees.variants import Rules


def is_measured(sheet: Sheet, truck: Truck) -> bool:
    return sheet.ground.is_described and hexes.is_numbered(truck.hex or "")


def gait_of(rules: Rules, hovers: bool, is_loaded: bool) -> Gait:
    """A load takes a point from the last move."""
    road: tuple[Going, int] = ("road", rules.road_cost)
    if not hovers:
        costs: tuple[tuple[Going, int], ...]
        costs = (road, ("town", rules.town_cost), ("clear", rules.clear_cost))
        return Gait((rules.truck_points - is_loaded,), costs, is_loaded)
    level = rules.hover_clear_cost
    costs = (road, ("town", rules.hover_town_cost), ("clear", level), ("water", level))
    moves = (rules.hover_points, rules.hover_second_points - is_loaded)
    return Gait(moves, costs, is_loaded, hovers, int(rules.hover_road_bonus))


def way_of(sheet: Sheet, hovers: bool, is_loaded: bool, beyond: Iterable[str] = ()) -> Way:
    """With no edge given, it looks no further than is of any use in getting to those hexes."""
    ground, gait = sheet.ground, gait_of(sheet.rules, hovers, is_loaded)
    towns = frozenset([*sheet.town_hexes, *sheet.towns])
    chart = Chart(sheet.layout, ground.rough, *ground.sides, towns)
    closed = frozenset([*filter(sheet.is_closed, sheet.hot), *sheet.occupied])
    first = 0 if sheet.has_00 else 1
    if not (last := hexes.locate(ground.last_hex or "")):
        trucks = (truck.hex or "" for truck in sheet.running.values())
        known = (*ground.corners, *sheet.camps, *towns, *closed, *trucks, *beyond)
        places = [place for place in map(hexes.locate, known) if place]
        last = max(x for x, _ in places) + 1, max(y for _, y in places) + 1
    columns, rows = (range(first, min(each, hexes.LAST) + 1) for each in last)
    return Way(chart, gait, closed, columns, rows)


def pace_of(truck: Truck) -> Pace:
    return Pace(truck.moves_made, truck.spent, truck.off_road) if truck.can_move else DONE


def with_pace(sheet: Sheet, number: int, pace: Pace) -> Sheet:
    return sheet.with_truck(number, moves_made=pace.move, spent=pace.spent, off_road=pace.off_road)


def arrivals(sheet: Sheet, truck: Truck) -> dict[str, Arrival]:
    """In each hex where it could end this turn, its own among them."""
    return dict(_way_now(sheet, truck).reach(truck.hex or "", pace_of(truck)))


def reach(sheet: Sheet, truck: Truck) -> dict[str, bool]:
    """The other hexes where it could end this turn, and whether that is sure or takes a roll."""
    if not (is_measured(sheet, truck) and truck.can_move):
        return {}
    found = arrivals(sheet, truck)
    return {
        hex: truck.has_rolled or not found[hex].rolls for hex in sorted(found) if hex != truck.hex
    }


def route_to(sheet: Sheet, truck: Truck, *goals: str) -> list[Arrival]:
    way = way_of(sheet, truck.hover, bool(truck.refugees), goals)
    return way.route(truck.hex or "", pace_of(truck), goals)


def when(route: list[Arrival], turn: int) -> str:
    turns, rolls = at_best(route)
    luck = f", if it passes {some(rolls, 'roll')} for clear ground" if rolls else ""
    return f"on turn {turn + turns}{luck}"


def points_left(sheet: Sheet, truck: Truck) -> str:
    gait, pace = gait_of(sheet.rules, truck.hover, bool(truck.refugees)), pace_of(truck)
    left = [points - (0 if n else pace.spent) for n, points in enumerate(gait.moves[pace.move :])]
    if not (left := [points for points in left if points > 0]):
        return "no movement points"
    return f"{'+'.join(map(str, left))} movement point{'' if left == [1] else 's'}"


def why_closed(sheet: Sheet, truck: Truck, hex: str) -> str:
    """Why it could not get there in any number of turns."""
    terrain = "clear" if sheet.is_town(hex) else sheet.ground.terrain.get(hex, "clear")
    if not sheet.ground.holds(hex) or (hexes.is_in_00(hex) and not sheet.has_00):
        return f"{hex} is off the map."
    if sheet.is_closed(hex):
        return f"Radiation closes {hex} to trucks."
    if hex in sheet.occupied:
        return f"A combat unit is in {hex}, holding a truck."
    way = way_of(sheet, truck.hover, bool(truck.refugees), (hex,))
    if way._replace(closed=frozenset()).route(truck.hex or "", FRESH, (hex,)):
        return f"Every way to {hex} is closed, by radiation or by a unit that holds a truck."
    if terrain != "clear" and not (terrain == "water" and truck.hover):
        return f"{hex} is {terrain}, which a truck can enter only along a road."
    return f"No way leads to {hex}: a truck needs a road through rough ground, and over a stream."


def why_not(sheet: Sheet, number: int, hex: str, route: list[Arrival]) -> str:
    """Why it cannot get there this turn: the first rule without which it could."""
    truck = sheet.trucks[number]
    if truck.stuck:
        return f"Truck {number} cannot move: {truck.stuck}."
    if truck.stopped:
        return f"Truck {number} cannot move this turn: {truck.stopped}."
    if not route:
        return why_closed(sheet, truck, hex)
    way = _way_now(sheet, truck)
    empty = gait_of(sheet.rules, truck.hover, is_loaded=False)
    without = {
        "Radiation, or a unit that holds a truck, closes the short way": {"closed": frozenset()},
        "A stream is in the way": {"chart": way.chart._replace(streams=frozenset())},
        "Loaded, it moves one hex less": {"gait": way.gait._replace(moves=empty.moves)},
        "Loaded, it must stop before it joins or leaves a road": {
            "gait": empty._replace(moves=way.gait.moves)
        },
    }
    for rule, changes in without.items():
        if hex in way._replace(**changes).reach(truck.hex or "", pace_of(truck)):  # type: ignore[arg-type]
            return f"Truck {number} cannot reach {hex} this turn. {rule}."
    stop = this_turn(route)[-1].hex
    far = "no further" if stop == truck.hex else f"as far as {stop}"
    return (
        f"Truck {number} has {points_left(sheet, truck)} left, so gets {far} on the way to {hex}."
    )


def _way_now(sheet: Sheet, truck: Truck) -> Way:
    """With room for the longest move in any direction."""
    column, row = hexes.locate(truck.hex or "") or (0, 0)
    gait = gait_of(sheet.rules, truck.hover, bool(truck.refugees))
    most = sum(gait.moves) + len(gait.moves)
    far = f"{min(column + most, hexes.LAST):02}{min(row + most, hexes.LAST):02}"
    return way_of(sheet, truck.hover, bool(truck.refugees), (far,))
