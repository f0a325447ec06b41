"""Trucks under fire."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, some
from civtui.rules.refugees import hexes
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.verbs import VERBS

NEAR_HITS_ON = 3  # or less
# A cruise missile's effect by distance, then by die: nothing, a D, or destroyed.
BLAST = {3: "dxxxxx", 4: "-ddxxx", 5: "--ddxx"}
BLAST_OUTCOMES = {"=d": "d", "=x": "x", "=miss": "-"}


@VERBS.add("near TRUCK", "An attack on a hex next to the truck", answers="[check d6] [damage d6]")
def near(sheet: Sheet, table: Table, number: int) -> Sheet:
    after = _near(sheet, table, number)
    if after is sheet and (spare := table.spare_die("damage")):
        table.say(f"The {spare} is unused.")
    return after


@VERBS.add("spill TRUCK", "An attack on another unit in the truck's hex", answers="[damage d6]")
def spill(sheet: Sheet, table: Table, number: int) -> Sheet:
    truck = sheet.truck(number)
    model, aboard = truck.model, truck.crew + truck.refugees
    die = table.die("damage", "Damage?")
    dead = min(die * model.dead_per_pip, aboard)
    workers = min(model.workers_lost[die - 1], truck.crew)
    refugees = min(dead - workers, truck.refugees)
    if dead - refugees > workers and dead < aboard:
        table.say("With no refugees left, the rest of the loss falls on the crew.", Basis.READING)
    workers = dead - refugees
    crewless = " NO CREW LEFT." * (workers == truck.crew)
    table.order(f"TRUCK {number} HIT: {_toll(workers, refugees)}.{crewless}")
    table.gist(_toll(workers, refugees).lower())
    table.say(
        f"Damage {die} x {model.dead_per_pip} = {die * model.dead_per_pip}. Left aboard: "
        f"{truck.crew - workers} crew, {some(truck.refugees - refugees, 'refugee')}."
    )
    return _killed(sheet, number, workers, refugees)


@VERBS.add("target TRUCK", "The truck is fired on: destroyed with all aboard, a war crime")
def target(sheet: Sheet, table: Table, number: int) -> Sheet:
    sheet = _destroyed(sheet, table, number)
    table.order("That is a WAR CRIME.")
    table.say("It costs nobody any VP.", Basis.READING)
    return evolve(sheet, war_crimes=sheet.war_crimes + 1)


@VERBS.add(
    "missile TRUCK [DISTANCE]",
    "A cruise missile's blast; add 2 to the distance in a town",
    answers="[d6 or =d or =x] [damage d6]",
)
def missile(sheet: Sheet, table: Table, number: int, distance: int | None) -> Sheet:
    sheet.truck(number)
    effect = table.outcome("blast", BLAST_OUTCOMES) or _blast(table, number, distance)
    if effect == "x":
        return _destroyed(sheet, table, number)
    if effect == "-":
        return _unharmed(sheet, table, number)
    sheet = spill(sheet, table, number)
    table.say("A D result also disables the truck.", Basis.PARENT)
    return sheet


@VERBS.add("attack HEX [ap]", "An attack on a hex: damage to every placed truck", answers="[dice]")
def attack(sheet: Sheet, table: Table, hex: str, antipersonnel: bool) -> Sheet:
    trucks = {number: truck for number, truck in sheet.trucks.items() if not truck.destroyed}
    harm = dict.fromkeys(hexes.neighbours(hex), _near) | {fold(hex): spill}
    places = {number: fold(truck.hex) for number, truck in trucks.items() if truck.hex}
    caught = [number for number, place in places.items() if place in harm]
    for number in table.each(caught, "Truck {}".format):
        sheet = harm[places[number]](sheet, table, number)
    if not caught:
        table.order(f"No truck is known to be in or next to {hex}.")
    if unplaced := [number for number in trucks if number not in places]:
        where = listed(f"truck {number} ({trucks[number].place})" for number in unplaced)
        table.warn(f"In no hex, so not checked: {where}. Use near or spill if need be.")
    if not hexes.neighbours(hex):
        table.warn(f"I cannot tell what is next to {hex}. Use near for a truck that is.")
    if antipersonnel or not sheet.rules.radiation:
        return sheet
    table.order(f"PLACE A RADIATION MARKER in {hex}.")
    return evolve(sheet, hot={**sheet.hot, fold(hex): sheet.hot.get(fold(hex), "attack")})


@VERBS.add("crater HEX", "A cruise missile's crater closes its hex and the six around it")
def crater(sheet: Sheet, table: Table, hex: str) -> Sheet:
    around = hexes.neighbours(hex)
    table.order(f"CLOSED TO TRUCKS: {listed([hex, *around])}.")
    if not around:
        table.warn(f"I cannot tell what is next to {hex}. For each: set hex HEX closed")
    return evolve(sheet, hot={**sheet.hot, **dict.fromkeys([fold(hex), *around], "crater")})


def _near(sheet: Sheet, table: Table, number: int) -> Sheet:
    sheet.truck(number)
    check = table.die("check", "Check?", alike=lambda die: die <= NEAR_HITS_ON)
    table.say(f"Truck {number}: check {check}, and 1-{NEAR_HITS_ON} hits.")
    return (spill if check <= NEAR_HITS_ON else _unharmed)(sheet, table, number)


def _blast(table: Table, number: int, distance: int | None) -> str:
    if distance is None:
        raise Refused(f"Give the distance in hexes, or the result: missile {number} =d, or =x")
    if distance not in BLAST:
        table.say(f"At {some(distance, 'hex', 'hexes')} there is no roll.", Basis.PARENT)
        return "x" if distance < min(BLAST) else "-"
    die = table.die("blast", "Blast?", alike=lambda die: BLAST[distance][die - 1])
    table.say(f"Blast die {die} at {distance} hexes.", Basis.PARENT)
    return BLAST[distance][die - 1]


def _unharmed(sheet: Sheet, table: Table, number: int) -> Sheet:
    table.order(f"TRUCK {number} IS UNHARMED.")
    table.gist("unharmed")
    return sheet


def _destroyed(sheet: Sheet, table: Table, number: int) -> Sheet:
    truck = sheet.truck(number)
    table.order(f"TRUCK {number} DESTROYED: {_toll(truck.crew, truck.refugees)}. Remove it.")
    table.gist("destroyed")
    sheet = _killed(sheet, number, truck.crew, truck.refugees)
    return sheet.with_truck(number, destroyed=True, at_camp=False, hex=None, held=None)


def _killed(sheet: Sheet, number: int, workers: int, refugees: int) -> Sheet:
    truck = sheet.trucks[number]
    sheet = evolve(sheet, dead=sheet.dead + refugees, crew_dead=sheet.crew_dead + workers)
    return sheet.with_truck(number, crew=truck.crew - workers, refugees=truck.refugees - refugees)


def _toll(workers: int, refugees: int) -> str:
    return f"{workers + refugees} DEAD ({workers} crew, {some(refugees, 'refugee')})"
