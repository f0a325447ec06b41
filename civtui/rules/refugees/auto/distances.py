"""How long each truck would take to get about, for the towns that are worth thinking of."""

from collections.abc import Mapping
from functools import cache, partial

from civtui.rules.refugees import movement
from civtui.rules.refugees.auto.sharing import Driver, Turns
from civtui.rules.refugees.routes import DONE, FRESH, Arrivals, Way, search
from civtui.rules.refugees.sheet import Sheet, Truck

NEAR_A_TRUCK, NEAR_THE_CAMP = 8, 10  # towns
NO_WAY = 1_000  # turns


def drivers(sheet: Sheet, trucks: Mapping[int, Truck], towns: frozenset[str]) -> dict[int, Driver]:
    found: dict[int, Driver] = {}
    for hovers in {truck.hover for truck in trucks.values()} if towns else ():
        alike = {number: truck for number, truck in trucks.items() if truck.hover == hovers}
        found |= _of_one_kind(sheet, alike, towns, hovers)
    return dict(sorted(found.items()))


def can_set_off(sheet: Sheet, truck: Truck) -> bool:
    """It has its whole turn, or has found a town empty and has some of its move left."""
    town = sheet.town(truck.hex or "")
    is_let_down = town and not (town.waiting or town.nearest or truck.refugees)
    return truck.is_free or bool(is_let_down and movement.reach(sheet, truck))


def _of_one_kind(
    sheet: Sheet, trucks: Mapping[int, Truck], towns: frozenset[str], hovers: bool
) -> dict[int, Driver]:
    empty, loaded = (movement.way_of(sheet, hovers, is_loaded) for is_loaded in (False, True))
    outward = _turns(search(empty, sheet.camps, FRESH, towns, NEAR_THE_CAMP), towns)
    to_towns = {
        number: _to_towns(sheet, loaded if truck.refugees else empty, truck, towns)
        for number, truck in trucks.items()
        if sheet.free_seats(truck)
    }
    places = frozenset(outward).union(*to_towns.values(), (t.hex or "" for t in trucks.values()))
    homeward = search(loaded, sheet.camps, FRESH, places, len(places), inward=True)
    home = _turns(homeward, places | towns)
    by_round_trip = sorted(home.keys() & outward, key=lambda hex: (outward[hex] + home[hex], hex))
    from_camp = {hex: outward[hex] for hex in by_round_trip}
    onward = cache(partial(_close_by, loaded, towns))
    return {
        number: Driver(
            truck.refugees + sheet.free_seats(truck),
            truck.refugees,
            to_towns.get(number, {}),
            0 if truck.at_camp else home.get(truck.hex or "", NO_WAY),
            from_camp,
            home,
            onward,
        )
        for number, truck in trucks.items()
    }


def _to_towns(sheet: Sheet, way: Way, truck: Truck, towns: frozenset[str]) -> Turns:
    here, pace = truck.hex or "", movement.pace_of(truck) if can_set_off(sheet, truck) else DONE
    turns = _turns(search(way, (here,), pace, towns, NEAR_A_TRUCK), towns)
    return turns | {here: 0} if here in turns and truck.is_free else turns


def _close_by(way: Way, towns: frozenset[str], hex: str) -> Turns:
    return _turns(search(way, (hex,), most_turns=0 if way.gait.hovers else 1), towns)


def _turns(arrivals: Arrivals, hexes: frozenset[str]) -> dict[str, int]:
    return {hex: arrivals[hex].turns + 1 for hex in sorted(hexes) if hex in arrivals}
