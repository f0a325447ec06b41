"""One turn's orders for the trucks, each with its reason."""

from collections.abc import Iterator
from functools import cache

from attrs import evolve

from civtui.core.verbs import Order
from civtui.rules.refugees import hexes, movement
from civtui.rules.refugees.auto.danger import dangers, safest_stop
from civtui.rules.refugees.auto.sharing import UNKNOWN, Driver, Towns, Trip, Turns, shared_out
from civtui.rules.refugees.routes import DONE, Arrivals, search
from civtui.rules.refugees.sheet import Sheet, Truck

NO_WAY = 1_000  # turns


def orders(sheet: Sheet) -> list[Order]:
    """Those that play nothing come last."""
    if not (sheet.camps and any(map(hexes.is_numbered, (*sheet.town_hexes, *sheet.towns)))):
        return [Order("There is nothing to drive to until the map has a camp and its towns.")]
    sheet, found = _recrewed(sheet)
    found += _for_each_truck(sheet)
    if not any(order.verb for order in found):
        return [Order("The trucks have nothing to do this turn."), *found]
    if not sheet.ground.is_described:
        why = "No road has been drawn, so all but the towns is taken to be."
        found.insert(0, Order(why, "terrain", {"KIND": ("clear",), "HEX": sheet.camps[:1]}))
    return sorted(found, key=lambda order: not order.verb)


def _recrewed(sheet: Sheet) -> tuple[Sheet, list[Order]]:
    """Workers change trucks before anything moves."""
    found = []
    for number, truck in _stranded(sheet).items():
        beside = (n for n, t in _able(sheet).items() if t.hex == truck.hex and not t.has_moved)
        giver = max(beside, key=lambda each: sheet.trucks[each].crew, default=None)
        if truck.at_camp and not sheet.rules.limited_crew:
            verb = "unload" if truck.refugees else "camp"
            found.append(Order("It takes on a new crew.", verb, {"TRUCK": (str(number),)}))
        elif giver and (count := min(sheet.trucks[giver].crew // 2, _room(sheet, truck))):
            args = {"FROM": (str(giver),), "TO": (str(number),), "N": (str(count),)}
            found.append(Order("Now both can drive.", "crew", args))
            sheet = sheet.with_workers(number, count)
            sheet = sheet.with_truck(giver, crew=sheet.trucks[giver].crew - count)
    return sheet, found


def _for_each_truck(sheet: Sheet) -> Iterator[Order]:
    for number, truck in _able(sheet).items():
        if truck.at_camp and truck.refugees and _is_free(truck):
            yield Order("It stays there this turn.", "unload", {"TRUCK": (str(number),)})
            sheet = sheet.with_truck(number, refugees=0, stopped="unloading")
    towns = Towns(_waiting(sheet), dangers(sheet))
    rescues = _rescues(sheet, has_work=bool(towns.waiting))
    fetching = {n: truck for n, truck in _able(sheet).items() if n not in rescues}
    trips = shared_out({n: _driver(sheet, t, towns) for n, t in fetching.items()}, towns)
    for number, truck in sheet.running.items():
        if truck.stuck:
            yield Order(f"Truck {number} stays {truck.place}: {truck.stuck}.")
        elif number in rescues and _is_free(truck):
            why = f"Its job is to take crew to truck {rescues[number]}"
            yield _heading(sheet, number, why, sheet.trucks[rescues[number]].hex or "")
        elif number in trips and _is_free(truck):
            yield _on_its_trip(sheet, number, trips[number])


def _on_its_trip(sheet: Sheet, number: int, trip: Trip) -> Order:
    truck = sheet.trucks[number]
    if not trip.towns:
        if truck.refugees:
            return _heading(
                sheet, number, f"Its job is to bring {truck.refugees} to camp", *sheet.camps
            )
        if truck.hex in dangers(sheet) and not truck.at_camp:
            return _heading(sheet, number, "No town needs it, so it makes for camp", *sheet.camps)
        return Order(f"Truck {number} stays {truck.place}: no town that it can reach needs it.")
    hex = trip.towns[0]
    if not sheet.town(hex):
        return _heading(sheet, number, f"Its job is to explore {hex}", hex)
    if hex == truck.hex:
        return Order("It stays there this turn.", "load", {"TRUCK": (str(number),)})
    return _heading(sheet, number, f"Its job is to load in {hex}", hex)


def _heading(sheet: Sheet, number: int, why: str, *goals: str) -> Order:
    truck = sheet.trucks[number]
    if not (route := movement.route_to(sheet, truck, *goals)):
        return Order(f"Truck {number} stays {truck.place}: no way is open.")
    way = movement.way_of(sheet, truck.hover, bool(truck.refugees))
    stop, is_wary = safest_stop(way, route, dangers(sheet))
    why = f"{why}{', and keeps clear of the fighting' if is_wary else ''}."
    return Order(why, "at", {"TRUCK": (str(number),), "HEX": (stop,)})


def _rescues(sheet: Sheet, has_work: bool) -> dict[int, int]:
    """Each helper's stranded truck. A loaded truck takes its own people to camp first."""
    sent: dict[int, int] = {}
    for stranded, truck in _stranded(sheet).items():
        has_own_help = truck.at_camp and not sheet.rules.limited_crew
        if has_own_help or not (_room(sheet, truck) and (truck.refugees or has_work)):
            continue
        routes = {
            number: movement.route_to(sheet, helper, truck.hex or "")
            for number, helper in _able(sheet).items()
            if helper.crew > 1 and not helper.refugees and number not in sent
        }
        if times := [(route[-1].turns, number) for number, route in routes.items() if route]:
            sent[min(times)[1]] = stranded
    return sent


def _waiting(sheet: Sheet) -> dict[str, tuple[int, ...]]:
    known = {hex: (town.waiting,) for hex, town in sheet.towns.items() if town.waiting}
    every = known | dict.fromkeys(sheet.unentered, UNKNOWN)
    return {hex: counts for hex, counts in every.items() if hex not in sheet.camps}


def _driver(sheet: Sheet, truck: Truck, towns: Towns) -> Driver:
    empty, loaded = (movement.way_of(sheet, truck.hover, is_loaded) for is_loaded in (False, True))
    seats, here = truck.refugees + sheet.free_seats(truck), (truck.hex or "",)
    pace = movement.pace_of(truck) if _is_free(truck) else DONE

    def turns(arrivals: Arrivals) -> dict[str, int]:
        return {hex: arrivals[hex].turns + 1 for hex in towns.waiting if hex in arrivals}

    @cache
    def onward(hex: str) -> Turns:
        return turns(search(loaded, (hex,), most_turns=0 if truck.hover else 1))

    homeward = search(loaded, sheet.camps, inward=True)
    home, outward = turns(homeward), turns(search(empty, sheet.camps))
    by_round_trip = sorted(home.keys() & outward, key=lambda hex: (outward[hex] + home[hex], hex))
    to_towns = {}
    if sheet.free_seats(truck):
        to_towns = turns(search(loaded if truck.refugees else empty, here, pace))
    if here[0] in to_towns and _is_free(truck):
        to_towns[here[0]] = 0
    to_camp = homeward[here[0]].turns + 1 if here[0] in homeward else NO_WAY
    from_camp = {hex: outward[hex] for hex in by_round_trip}
    return Driver(seats, truck.refugees, to_towns, to_camp, from_camp, home, onward)


def _able(sheet: Sheet) -> dict[int, Truck]:
    return {n: truck for n, truck in _on_the_map(sheet).items() if not truck.stuck}


def _stranded(sheet: Sheet) -> dict[int, Truck]:
    """Those that want only a crew."""
    trucks = _on_the_map(sheet).items()
    return {n: truck for n, truck in trucks if truck.stuck and not evolve(truck, crew=1).stuck}


def _on_the_map(sheet: Sheet) -> dict[int, Truck]:
    return {n: truck for n, truck in sheet.running.items() if hexes.is_numbered(truck.hex or "")}


def _is_free(truck: Truck) -> bool:
    return truck.can_move and not truck.has_moved


def _room(sheet: Sheet, truck: Truck) -> int:
    return min(sheet.free_seats(truck), truck.model.crew)
