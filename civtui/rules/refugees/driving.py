"""Finding refugees and driving them to camp."""

import re
from collections.abc import Callable, Iterator

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.leading import Due
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, nearest, plain, quote, some
from civtui.rules.refugees import hexes, journeys, movement, survey, townspeople
from civtui.rules.refugees.doubts import hex_meant
from civtui.rules.refugees.routes import this_turn
from civtui.rules.refugees.sheet import Sheet, Town, Truck
from civtui.rules.refugees.verbs import A_TOWN, SCORE, VERBS, any_hex, known_towns

FAR_OFF = 15  # hexes: the width of the usual map
THE_CAMP = args.Named(str, "the camp")


def _destinations(sheet: Sheet) -> list[str]:
    return list(dict.fromkeys([*known_towns(sheet), *sheet.camps]))


def _with_people(sheet: Sheet) -> list[str]:
    return [town.name for town in sheet.towns.values() if town.waiting]


def _town_or_camp(sheet: Sheet, word: str) -> args.Named | None:
    return A_TOWN(sheet, word) or (THE_CAMP if fold(word) in ("camp", THE_CAMP.word) else None)


def _town_or_count(sheet: Sheet, word: str) -> args.Named | None:
    """A town may be called 12, so only the sheet can tell that `load 1 12` gives a count."""
    count = args.Named(int, f"{int(word):+}") if re.fullmatch(r"[+-]?[0-9]{1,2}", word) else None
    return A_TOWN(sheet, word) or count


def _hex_or_camp(word: str) -> str | None:
    """Any other word is a die."""
    hex = hexes.spell(word.casefold())
    return hex if hexes.is_numbered(hex) or hex == "camp" else None


def _reach(sheet: Sheet, number: int) -> dict[str, bool] | None:
    truck = sheet.trucks[number]
    return movement.reach(sheet, truck) if movement.is_measured(sheet, truck) else None


@VERBS.add(
    "at TRUCK HEX",
    "A truck moves; a listed town is rolled for, and a camp is reached",
    does="{TRUCK:a truck} drives[ to {HEX}]",
    answers="[d6 or =30]",
    moves=True,
    reach=_reach,
    beyond="drive",
    clarify=hex_meant,
    HEX=any_hex(_destinations, _town_or_camp),
)
def at(sheet: Sheet, table: Table, number: int, hex: str) -> Sheet:
    if _town_or_camp(sheet, hex) == THE_CAMP:
        return camp(sheet, table, number)
    hex, truck = sheet.spelled(hex), sheet.truck(number)
    sheet = sheet.with_truck(number, bound_for=None)
    is_measured = movement.is_measured(sheet, truck) and hexes.is_numbered(hex)
    told = f"Truck {number} {'drives to' if is_measured and hex != truck.hex else 'is in'} {hex}"
    if is_measured:
        sheet, gets_there = journeys.travelled(sheet, table, number, hex)
        if not gets_there:
            return sheet
    elif hex not in sheet.camps:
        _on_trust(sheet, table, number, hex)
    if hex in sheet.camps:
        return _reach_camp(sheet, table, number, hex)
    if town := sheet.town(hex):
        table.order(f"{told}, where {townspeople.who_waits(town.waiting)}.")
        townspeople.spare_roll(table)
    elif hex in sheet.town_hexes:
        town = townspeople.roll(table, hex)
        table.order(f"Truck {number} enters {hex}, where {townspeople.who_waits(town.waiting)}.")
        sheet = survey.with_rolled(sheet, town)
    else:
        table.order(f"{told}.")
    return sheet.with_truck(number, at_camp=False, hex=hex, has_moved=True)


@VERBS.add(
    "drive TRUCK [HEX]",
    "Go as far as it can by the quickest way; with no hex, carry on",
    does="{TRUCK:a truck} follows a route[ to {HEX}]",
    answers="[dice]",
    HEX=args.Arg("a hex number", _hex_or_camp, _destinations, "HEX", True, left_out="carry on"),
)
def drive(sheet: Sheet, table: Table, number: int, hex: str | None) -> Sheet:
    truck = sheet.truck(number)
    if not sheet.ground.is_described:
        raise Refused("That needs the map's roads or terrain.", f"Or just move it: at {number} HEX")
    if not movement.is_measured(sheet, truck):
        raise Refused(f"Truck {number} is not on the map.", f"Place it first: at {number} HEX")
    if not (
        goals := sheet.camps if hex == "camp" else tuple(filter(None, [hex or truck.bound_for]))
    ):
        raise Refused(f"Truck {number} has nowhere to head for.", f"Type: drive {number} HEX")
    if truck.stuck and not truck.disabled:
        table.forbid(f"Truck {number} cannot move: {truck.stuck}.")
    if not (route := movement.route_to(sheet, truck, *goals)):
        (table.forbid if hex else table.warn)(movement.why_closed(sheet, truck, goals[0]))
        table.order(f"Truck {number} stays {truck.place}, and is bound for nowhere.")
        return sheet.with_truck(number, bound_for=None)
    goal, stop = route[-1].hex, this_turn(route)[-1].hex
    if goal == truck.hex:
        table.order(f"Truck {number} is there already, and is bound for nowhere else.")
        return sheet.with_truck(number, bound_for=None)
    if stop == truck.hex:
        table.order(f"Truck {number} can go no further this turn.")
    else:
        sheet = at(sheet, table, number, stop)
    truck = sheet.trucks[number]
    if truck.hex == goal:
        return sheet
    arrival = movement.when(
        movement.route_to(sheet, truck, goal), table.turn + max(0, truck.disabled - 1)
    )
    table.order(f"It will reach {goal} {arrival}.")
    return sheet.with_truck(number, bound_for=goal)


@VERBS.add(
    "load TRUCK [HEX] [N]",
    "Load a truck where it stands, or in that town: as many as fit, or N",
    does="{TRUCK:a truck} loads[ {N:only some}][ in {HEX:another town}]",
    rarely=("HEX", "N"),
    HEX=args.name("a town", _with_people, hexes.spell, kind="HEX", finds=_town_or_count),
)
def load(sheet: Sheet, table: Table, number: int, hex: str | None, count: int | None) -> Sheet:
    truck = sheet.truck(number)
    if hex and count is None and (found := _town_or_count(sheet, hex)) and found.kind is int:
        count, hex = args.COMMON["N"].read(hex), None
    town, free = _loading_in(sheet, number, hex), sheet.free_seats(truck)
    count = count or min(free, town.waiting)
    if not count:
        raise Refused(f"Truck {number} is full.", f"Take it to camp, then: unload {number}")
    if count > town.waiting:
        raise Refused(
            f"In {town.name}, only {townspeople.who_waits(town.waiting)}.",
            "Load no more than that.",
        )
    if count > free:
        table.forbid(
            f"A {truck.model.name.lower()} holds {sheet.seats(truck)} with its crew, "
            f"so this one has {some(free, 'seat')} free."
        )
    journeys.must_stand_in(sheet, table, number, "loading", *filter(hexes.is_numbered, [town.name]))
    _enter(sheet, table, truck, town.name)
    if truck.stuck:
        table.warn(f"Truck {number} cannot drive away: {truck.stuck}.")
    aboard, left = truck.refugees + count, town.waiting - count
    table.order(f"Truck {number} loads {some(count, 'refugee')} in {town.name}.")
    table.order(
        "It cannot move this turn. " + (f"{left} still waiting." if left else "Nobody is left.")
    )
    table.highlight(aboard, "aboard")
    sheet = sheet.with_town(evolve(town, waiting=left))
    return sheet.with_truck(
        number, refugees=aboard, at_camp=False, hex=town.name, stopped="loading"
    )


@VERBS.add(
    "unload TRUCK",
    "A truck reaches camp and its passengers get off",
    does="{TRUCK:a truck} unloads at camp",
)
def unload(sheet: Sheet, table: Table, number: int) -> Sheet:
    return _unloaded(sheet, table, [number])


@VERBS.add(
    "unload all",
    "Unload the trucks at camp; with no camp placed, every loaded truck",
    does="every truck unloads",
    seldom=True,
    on=("TRUCK", SCORE),
)
def unload_all(sheet: Sheet, table: Table) -> Sheet:
    loaded = [number for number, truck in sheet.running.items() if truck.refugees]
    if not loaded:
        raise Refused("No truck has refugees aboard.")
    there = [number for number in loaded if sheet.trucks[number].at_camp or not sheet.camps]
    if not there:
        raise Refused("No loaded truck is at camp.", f"If one has got there: unload {loaded[0]}")
    hindered = {n: why for n in there if (why := _hindrance(n, sheet.trucks[n]))}
    able = [number for number in there if number not in hindered]
    if table.ruling or not able:
        return _unloaded(sheet, table, there)
    for why in hindered.values():
        table.warn(f"Not unloaded. {why}")
    return _unloaded(sheet, table, able)


@VERBS.add(
    "camp TRUCK",
    "A truck reaches camp, and keeps its passengers for now",
    does="{TRUCK:a truck} reaches camp",
    answers="[d6]",
)
def camp(sheet: Sheet, table: Table, number: int) -> Sheet:
    if sheet.camps and movement.is_measured(sheet, truck := sheet.truck(number)):
        route = movement.route_to(sheet, truck, *sheet.camps)
        return at(sheet, table, number, route[-1].hex if route else sheet.camps[0])
    return _reach_camp(sheet, table, number, sheet.with_truck_at_camp(number).trucks[number].hex)


@VERBS.add(
    "clear TRUCK",
    "A loaded truck tries to enter a clear hex",
    does="{TRUCK:a truck} tries a clear hex",
    answers="[d6]",
)
def clear(sheet: Sheet, table: Table, number: int) -> Sheet:
    truck = _moving(sheet, table, number)
    if not truck.refugees:
        table.order(f"Truck {number} is empty, so it needs no roll.")
        return sheet
    if not journeys.gets_into_the_clear(table, number):
        return sheet.with_truck(number, stopped="bogged down")
    table.order(f"Truck {number} may enter the clear hex.")
    return sheet.with_truck(number, has_rolled=True)


def due(sheet: Sheet) -> Iterator[Due]:
    """Loading takes a whole turn, so is due of a truck that began the turn where it stands."""
    for number, truck in sheet.running.items():
        if truck.is_free:
            town = sheet.town(truck.hex) if truck.hex else None
            if truck.at_camp and truck.refugees:
                yield Due(f"unload truck {number}", f"unload {number}", f"unload truck {number}")
            elif truck.bound_for and movement.is_measured(sheet, truck):
                step = f"drive truck {number} on to {truck.bound_for}"
                yield Due(step, f"drive {number}", step)
            elif town and town.waiting and sheet.free_seats(truck):
                yield Due(f"load truck {number}", f"load {number}", f"load truck {number}")


def _on_trust(sheet: Sheet, table: Table, number: int, hex: str) -> None:
    """A move that the ground cannot be asked about."""
    if (far := _off_the_map_by(sheet, hex)) > FAR_OFF:
        table.warn(
            f"{hex} is {far} hexes from anything on the map.",
            advice="If that is a slip, type undo.",
        )
    _enter(sheet, table, _moving(sheet, table, number), hex)


def _loading_in(sheet: Sheet, number: int, hex: str | None) -> Town:
    truck = sheet.trucks[number]
    if not hex:
        if not (truck.hex and sheet.is_town(truck.hex)):
            advice = f"Name one: load {number} HEX"
            if truck.hex and not truck.at_camp:
                advice = f"If {truck.hex} is one, roll for it first: town {quote(truck.hex)}"
            raise Refused(f"Truck {number} is in no town that I know of.", advice)
        hex = truck.hex
    if not (town := sheet.town(hex)):
        close = "" if hex in sheet.town_hexes else nearest(hex, known_towns(sheet))
        raise Refused(f"No truck has entered {hex}.{close}", f"To roll for it: town {quote(hex)}")
    if not town.waiting:
        raise Refused(f"Nobody is waiting in {town.name}.", "Try another town.")
    return town


def _moving(sheet: Sheet, table: Table, number: int) -> Truck:
    truck = sheet.truck(number)
    if truck.stuck:
        table.forbid(f"Truck {number} cannot move: {truck.stuck}.")
    elif truck.stopped:
        table.warn(
            f"Truck {number} should not move this turn ({truck.stopped}).", advice="New turn? next"
        )
    return truck


def _off_the_map_by(sheet: Sheet, hex: str) -> int:
    placed = [*_destinations(sheet), *(truck.hex or "" for truck in sheet.trucks.values())]
    mapped = filter(hexes.locate, placed) if sheet.camps and hexes.locate(hex) else ()
    return min((sheet.layout.distance(hex, other) for other in mapped), default=0)


def _enter(sheet: Sheet, table: Table, truck: Truck, hex: str | None) -> None:
    if hex and sheet.is_closed(hex) and fold(truck.hex or "") != fold(hex):
        table.forbid(f"Radiation closes {hex} to trucks.")


def _hindrance(number: int, truck: Truck) -> str | None:
    """Why it could not have come in to camp."""
    if truck.held == "commandeered":
        return f"Truck {number} is commandeered. If it has been let go: free {number}"
    if not (truck.crew or truck.at_camp):
        return f"Truck {number} has no crew to drive it to camp."
    return None


def _arrived(
    sheet: Sheet, table: Table, number: int, hex: str | None, object_to: Callable[[str], None]
) -> Sheet:
    truck = sheet.truck(number)
    if why := _hindrance(number, truck):
        object_to(why)
    elif not (truck.can_move or truck.at_camp):
        table.warn(f"Truck {number} should not have moved ({truck.status}).")
    _enter(sheet, table, truck, hex)
    if sheet.camps and not hex:
        table.warn(
            f"Which camp is truck {number} at?", advice=f"To put it on the map: at {number} HEX"
        )
    return sheet.with_truck(number, at_camp=True, hex=hex)


def _reach_camp(sheet: Sheet, table: Table, number: int, hex: str | None) -> Sheet:
    # It may have got there before it was hit or taken, so this only warns.
    after = _arrived(sheet, table, number, hex, table.warn)
    after = after.with_truck(number, has_moved=True)
    refugees = after.trucks[number].refugees
    load = f" with {some(refugees, 'refugee')}" if refugees else ", empty"
    table.order(f"Truck {number} reaches camp{load}.")
    if after.rescued > sheet.rescued:
        table.highlight(after.rescued - sheet.rescued, "saved", "good")
        table.say("Refugees score on reaching camp, unloaded or not.", Basis.READING)
    return _refilled(after, table, [number])


def _unloaded(sheet: Sheet, table: Table, numbers: list[int]) -> Sheet:
    count = sum(sheet.truck(number).refugees for number in numbers)
    after = evolve(sheet, saved=sheet.saved + count)
    for number in numbers:
        journeys.must_stand_in(sheet, table, number, "unloading", *sheet.camps)
        hex = after.with_truck_at_camp(number).trucks[number].hex
        after = _arrived(after, table, number, hex, table.forbid)
        after = after.with_truck(number, refugees=0, stopped="unloading")
    who = f"Trucks {listed(numbers)} unload" if numbers[1:] else f"Truck {numbers[0]} unloads"
    table.order(f"{who} {some(count, 'refugee') if count else 'nobody'} at camp.")
    table.order(f"{'They' if numbers[1:] else 'It'} cannot move this turn.")
    # Those who scored on arriving are not news a second time.
    table.highlight(count, "unloaded", "good" if after.rescued > sheet.rescued else "plain")
    return _refilled(after, table, numbers)


def _refilled(sheet: Sheet, table: Table, numbers: list[int]) -> Sheet:
    for number in numbers:
        truck = sheet.trucks[number]
        joining = min(truck.model.crew - truck.crew, sheet.free_seats(truck))
        if joining > 0 and not sheet.rules.limited_crew:
            table.order(f"{some(joining, 'worker joins', 'workers join')} truck {number}.")
            sheet = sheet.with_workers(number, joining)
    table.say(f"{sheet.rescued} saved so far: {plain(sheet.vp)} VP.")
    return sheet
