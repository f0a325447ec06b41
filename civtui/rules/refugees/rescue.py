"""Finding refugees and driving them to camp."""

from collections.abc import Callable

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, nearest, plain, quote, some
from civtui.rules.refugees.sheet import HOVER, PEOPLE_PER_PIP, Sheet, Town, Truck
from civtui.rules.refugees.verbs import VERBS

MOST_IN_A_TOWN = 50
CLEAR_ON = 3  # or less


@VERBS.add(
    "town-count HEXES", "How many town hexes could hold refugees; it sets the victory levels"
)
def town_count(sheet: Sheet, table: Table, count: int) -> Sheet:
    sheet = evolve(sheet, town_count=count)
    limited, complete = sheet.thresholds.values()
    table.order(
        f"{some(count, 'town hex', 'town hexes')}: {limited} VP for a limited success, "
        f"{complete} for a complete one."
    )
    table.say("Count every town hex but those of the town nearest the camp.", Basis.READING)
    return sheet


@VERBS.add(
    "town HEX [nearest]",
    "A truck first enters a town: who is there",
    answers="[d6 or =30]",
    on=("TOWNS",),
)
def town(sheet: Sheet, table: Table, hex: str, is_nearest: bool) -> Sheet:
    known = sheet.towns.get(fold(hex))
    if is_nearest:
        if known and not known.nearest:
            table.forbid(f"{known.name} has been rolled already, and a town is rolled once.")
        table.order(f"{hex} is in the town nearest the camp: empty, and not a counted hex.")
        table.say(f"It is not rolled for.{_unused(table)}")
        return sheet.with_town(Town(known.name if known else hex, 0, nearest=True))
    if known:
        table.order(f"{known.name}: {known.waiting or 'nobody'} waiting.")
        table.say(f"A town is rolled once.{_unused(table)}")
        return sheet
    waiting = table.outcome_count("town", 9_999)
    if waiting is None:
        die = table.die("town", "Town?")
        waiting = (die - 1) * PEOPLE_PER_PIP
        table.say(f"({die} - 1) x {PEOPLE_PER_PIP} = {waiting}.")
    elif waiting > MOST_IN_A_TOWN:
        table.forbid(f"A town hex holds at most {MOST_IN_A_TOWN} refugees.")
    table.order(f"{hex}: {waiting} REFUGEES waiting." if waiting else f"{hex} is EMPTY.")
    table.gist(f"{waiting} waiting")
    if not sheet.towns:
        table.say("The town nearest the camp is always empty. For that, type: town HEX nearest")
    if sheet.town_count and not sheet.unrolled:
        table.warn(f"That is more town hexes than the {sheet.town_count} counted. See town-count.")
    return sheet.with_town(Town(hex, waiting))


@VERBS.add("load TRUCK HEX [N]", "Load a truck in a town: as many as fit, or N")
def load(sheet: Sheet, table: Table, number: int, hex: str, count: int | None) -> Sheet:
    truck, town = sheet.truck(number), sheet.towns.get(fold(hex))
    if not town:
        close = nearest(hex, (town.name for town in sheet.towns.values()))
        raise Refused(f"No truck has entered {hex}.{close} To roll for it: town {quote(hex)}")
    if not town.waiting:
        raise Refused(f"Nobody is waiting in {town.name}. Try another town.")
    count = count or min(truck.free_seats, town.waiting)
    if not count:
        raise Refused(f"Truck {number} is full. Take it to camp, then: unload {number}")
    if count > town.waiting:
        raise Refused(f"Only {town.waiting} are waiting in {town.name}. Load that many or fewer.")
    if count > truck.free_seats:
        table.forbid(
            f"A {truck.model.name.lower()} holds {truck.model.seats} with its crew, "
            f"so this one has {some(truck.free_seats, 'seat')} free."
        )
    _enter(sheet, table, truck, town.name)
    if truck.stuck:
        table.warn(f"Truck {number} cannot drive away: {truck.stuck}.")
    aboard, left = truck.refugees + count, town.waiting - count
    table.order(f"TRUCK {number} LOADS {count} in {town.name}. It cannot move this turn.")
    table.say(
        f"{aboard} aboard. " + (f"{left} still waiting." if left else "The town is evacuated.")
    )
    sheet = sheet.with_town(evolve(town, waiting=left))
    return sheet.with_truck(
        number, refugees=aboard, at_camp=False, hex=town.name, stopped="loading"
    )


@VERBS.add("unload TRUCK", "A truck reaches camp and its passengers get off")
def unload(sheet: Sheet, table: Table, number: int) -> Sheet:
    count = _arriving(sheet, table, number, table.forbid).refugees
    sheet = evolve(sheet, saved=sheet.saved + count)
    sheet = sheet.with_truck(number, refugees=0, at_camp=True, hex=None, stopped="unloading")
    table.order(f"TRUCK {number} UNLOADS: {count} SAVED. It cannot move this turn.")
    return _refilled(sheet, table, number)


@VERBS.add("camp TRUCK", "A truck reaches camp, and keeps its passengers for now")
def camp(sheet: Sheet, table: Table, number: int) -> Sheet:
    # It may have got there before it was hit or taken, so this only warns.
    truck = _arriving(sheet, table, number, table.warn)
    table.order(f"TRUCK {number} IS AT CAMP with {some(truck.refugees, 'refugee')}.")
    if truck.refugees and sheet.rules.scoring == "reach" and truck.held != "commandeered":
        table.say("Refugees score on reaching camp, unloaded or not.", Basis.READING)
    return _refilled(sheet.with_truck(number, at_camp=True, hex=None), table, number)


@VERBS.add("clear TRUCK", "A loaded truck tries to enter a clear hex", answers="[d6]")
def clear(sheet: Sheet, table: Table, number: int) -> Sheet:
    truck = _moving(sheet, table, number)
    if not truck.refugees:
        table.order(f"Truck {number} is empty, so it needs no roll.")
        return sheet
    die = table.die("clear", "Clear?", alike=lambda die: die <= CLEAR_ON)
    table.say(f"Rolled {die}; it needs 1-{CLEAR_ON}.")
    if die <= CLEAR_ON:
        table.order(f"TRUCK {number} MAY ENTER the clear hex.")
        table.gist("may enter")
        return sheet
    table.order(f"TRUCK {number} CANNOT MOVE this turn.")
    table.gist("cannot move")
    return sheet.with_truck(number, stopped="bogged down")


@VERBS.add("at TRUCK HEX", "Where a truck is, so that attack can find it")
def at(sheet: Sheet, table: Table, number: int, hex: str) -> Sheet:
    _enter(sheet, table, _moving(sheet, table, number), hex)
    town = sheet.towns.get(fold(hex))
    table.order(f"Truck {number} is in {hex}." + (f" {town.waiting} waiting." if town else ""))
    return sheet.with_truck(number, at_camp=False, hex=town.name if town else hex)


@VERBS.add("crew FROM TO N", "Move workers to a crewless truck in the same hex")
def crew(sheet: Sheet, table: Table, source: int, target: int, count: int) -> Sheet:
    giver, taker = sheet.truck(source), sheet.truck(target)
    if source == target:
        raise Refused("Name two different trucks: crew FROM TO N")
    if count > giver.crew:
        raise Refused(f"Truck {source} has only {some(giver.crew, 'worker')}. Move fewer.")
    if taker.crew:
        table.forbid(f"Workers move only to a truck with none, and truck {target} has a crew.")
    elif count > (room := min(taker.free_seats, taker.model.crew)):
        table.forbid(f"Truck {target} has room for {some(room, 'worker')}.")
    if giver.hex and taker.hex and fold(giver.hex) != fold(taker.hex):
        table.warn(f"They must start the turn in one hex; I have {giver.hex} and {taker.hex}.")
    table.order(f"{some(count, 'WORKER').upper()} from truck {source} to truck {target}.")
    table.say("Both may move this turn." if count < giver.crew else f"Truck {source} has no crew.")
    sheet = sheet.with_truck(source, crew=giver.crew - count)
    return sheet.with_truck(target, crew=taker.crew + count)


@VERBS.add("detain TRUCK", "A combat unit holds a truck in its hex")
def detain(sheet: Sheet, table: Table, number: int) -> Sheet:
    sheet.truck(number)
    table.order(f"TRUCK {number} IS DETAINED. It cannot move until you type: free {number}")
    return sheet.with_truck(number, held="detained")


@VERBS.add("commandeer TRUCK", "A side takes a truck: it cannot move and scores nothing")
def commandeer(sheet: Sheet, table: Table, number: int) -> Sheet:
    sheet.truck(number)
    table.order(f"TRUCK {number} IS COMMANDEERED. It cannot move until you type: free {number}")
    table.say("Its passengers score nothing meanwhile.", Basis.READING)
    return sheet.with_truck(number, held="commandeered")


@VERBS.add("free TRUCK", "A detained or commandeered truck is let go")
def free(sheet: Sheet, table: Table, number: int) -> Sheet:
    held = sheet.truck(number).held
    table.order(f"TRUCK {number} IS FREE." if held else f"Truck {number} was not being held.")
    return sheet.with_truck(number, held=None)


@VERBS.add("hover TRUCK", "Make it a hovertruck, with a crew of two")
def hover(sheet: Sheet, table: Table, number: int) -> Sheet:
    if sheet.truck(number).refugees + HOVER.crew > HOVER.seats:
        table.forbid(f"A hovertruck holds {HOVER.seats} with its crew.")
    table.order(
        f"Truck {number} is a HOVERTRUCK: {HOVER.crew} workers, {HOVER.seats} seats in all."
    )
    return sheet.with_truck(number, hover=True, crew=HOVER.crew)


def _unused(table: Table) -> str:
    """A sentence to append about a town's die that was typed for nothing."""
    spare = table.spare_die("town") or table.outcome_count("town", 9_999)
    return "" if spare is None else f" The {spare} is unused."


def _moving(sheet: Sheet, table: Table, number: int) -> Truck:
    truck = sheet.truck(number)
    if truck.stuck:
        table.forbid(f"Truck {number} cannot move: {truck.stuck}.")
    elif truck.stopped:
        table.warn(f"Truck {number} should not move this turn ({truck.stopped}). New turn? next")
    return truck


def _enter(sheet: Sheet, table: Table, truck: Truck, hex: str) -> None:
    if sheet.is_closed(hex) and fold(truck.hex or "") != fold(hex):
        table.forbid(f"Radiation closes {hex} to trucks.")


def _arriving(sheet: Sheet, table: Table, number: int, object_to: Callable[[str], None]) -> Truck:
    truck = sheet.truck(number)
    if truck.held == "commandeered":
        object_to(f"Truck {number} is commandeered. If it has been let go: free {number}")
    elif not (truck.crew or truck.at_camp):
        object_to(f"Truck {number} has no crew to drive it to camp.")
    elif not (truck.can_move or truck.at_camp):
        table.warn(f"Truck {number} should not have moved ({truck.status}).")
    return truck


def _refilled(sheet: Sheet, table: Table, number: int) -> Sheet:
    truck = sheet.trucks[number]
    joining = min(truck.model.crew - truck.crew, truck.free_seats)
    if joining > 0 and not sheet.rules.limited_crew:
        table.order(f"{some(joining, 'worker joins', 'workers join')} the crew.")
        sheet = sheet.with_truck(number, crew=truck.crew + joining)
    table.say(f"{sheet.rescued} rescued so far: {plain(sheet.vp)} VP.")
    return sheet
