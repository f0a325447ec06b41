"""One turn's orders for the trucks, each with its reason."""

from collections.abc import Iterator

from attrs import evolve

from civtui.core.verbs import Order
from civtui.rules.refugees import hexes, movement
from civtui.rules.refugees.auto.danger import dangers, safest_stop
from civtui.rules.refugees.auto.distances import can_set_off, drivers
from civtui.rules.refugees.auto.sharing import UNKNOWN, Towns, Trip, shared_out
from civtui.rules.refugees.sheet import Sheet, Truck


def orders(sheet: Sheet, turn: int) -> list[Order]:
    """Those that play nothing come last."""
    if not (sheet.camps and any(map(hexes.is_numbered, (*sheet.town_hexes, *sheet.towns)))):
        return [Order("There is nothing to drive to until the map has a camp and its towns.")]
    sheet, found = _recrewed(sheet)
    if any(truck.stuck or can_set_off(sheet, truck) for truck in sheet.running.values()):
        found += _for_each_truck(sheet, turn)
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


def _for_each_truck(sheet: Sheet, turn: int) -> Iterator[Order]:
    for number, truck in _able(sheet).items():
        if truck.at_camp and truck.refugees and truck.is_free:
            yield Order("", "unload", {"TRUCK": (str(number),)})
            sheet = sheet.with_truck(number, refugees=0, stopped="unloading")
    left = sheet.rules.last_turn - turn + (sheet.rules.scoring == "reach")
    towns = Towns(_waiting(sheet), dangers(sheet), left if turn <= sheet.rules.last_turn else None)
    rescues = _rescues(sheet, has_work=bool(towns.waiting))
    fetching = {n: truck for n, truck in _able(sheet).items() if n not in rescues}
    trips = shared_out(drivers(sheet, fetching, frozenset(towns.waiting)), towns)
    for number, truck in sheet.running.items():
        if truck.stuck:
            yield Order(f"Truck {number} stays {truck.place}: {truck.stuck}.")
        elif number in rescues and truck.is_free:
            why = f"Its job is to take crew to truck {rescues[number]}"
            yield _heading(sheet, number, why, sheet.trucks[rescues[number]].hex or "")
        elif number in fetching and can_set_off(sheet, truck):
            yield _on_its_trip(sheet, number, trips.get(number, Trip((), 0)))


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
        return Order("", "load", {"TRUCK": (str(number),)})
    return _heading(sheet, number, f"Its job is to load in {hex}", hex)


def _heading(sheet: Sheet, number: int, why: str, *goals: str) -> Order:
    truck = sheet.trucks[number]
    if not (route := movement.route_to(sheet, truck, *goals)):
        return Order(f"Truck {number} stays {truck.place}: no way is open.")
    way = movement.way_of(sheet, truck.hover, bool(truck.refugees))
    stop, is_wary = safest_stop(way, route, dangers(sheet))
    if stop == truck.hex and truck.has_moved:
        return Order(f"Truck {number} can get no further this turn.")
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


def _able(sheet: Sheet) -> dict[int, Truck]:
    return {n: truck for n, truck in _on_the_map(sheet).items() if not truck.stuck}


def _stranded(sheet: Sheet) -> dict[int, Truck]:
    """Those that want only a crew."""
    trucks = _on_the_map(sheet).items()
    return {n: truck for n, truck in trucks if truck.stuck and not evolve(truck, crew=1).stuck}


def _on_the_map(sheet: Sheet) -> dict[int, Truck]:
    return {n: truck for n, truck in sheet.running.items() if hexes.is_numbered(truck.hex or "")}


def _room(sheet: Sheet, truck: Truck) -> int:
    return min(sheet.free_seats(truck), truck.model.crew)
