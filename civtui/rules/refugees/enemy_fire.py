"""Trucks under fire."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, some
from civtui.rules.refugees import hexes
from civtui.rules.refugees.doubts import hex_meant
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.tables import BLASTS, NEAR_HITS_ON, TOWN_SHELTER, Blast, blasts, faces
from civtui.rules.refugees.verbs import ATTACK, VERBS, any_hex, numbered_hex

BLAST_OUTCOMES = {"=d": Blast.D, "=x": Blast.X, "=miss": Blast.MISS}
BLAST_CAPTIONS = {Blast.D: "disabled", Blast.X: "destroyed", Blast.MISS: "missed"}
WORST = 1_000  # ranks a destroyed truck after any toll, in the odds


class Harm(NamedTuple):
    """What an attack does to one truck."""

    number: int
    fate: Literal["unharmed", "hit", "disabled", "destroyed"] = "unharmed"
    workers: int = 0
    refugees: int = 0

    @property
    def dead(self) -> int:
        return self.workers + self.refugees

    @property
    def toll(self) -> str:
        if not self.dead:
            return "nobody is aboard"
        if not self.workers:
            return f"{some(self.refugees, 'refugee')} dead"
        if not self.refugees:
            return f"{self.workers} crew dead"
        return f"{self.dead} dead ({self.workers} crew, {some(self.refugees, 'refugee')})"


def _in_harms_way(sheet: Sheet) -> list[str]:
    """The trucks' hexes, and then those around the first."""
    held = [truck.hex for truck in sheet.running.values() if truck.hex]
    return sheet.on_map(dict.fromkeys([*held, *(sheet.layout.neighbours(held[0]) if held else ())]))


def _measurable(sheet: Sheet) -> list[str]:
    return list(filter(hexes.is_numbered, _in_harms_way(sheet)))


@VERBS.add(
    "attack HEX [ap]",
    "An attack on a hex: damage to every placed truck",
    does="an [{ap}antipersonnel ]attack on {HEX:a hex}",
    answers="[dice]",
    on=(ATTACK,),
    clarify=hex_meant,
    HEX=any_hex(_in_harms_way),
)
def attack(sheet: Sheet, table: Table, hex: str, antipersonnel: bool) -> Sheet:
    hex = sheet.spelled(hex)
    roll_for = dict.fromkeys(sheet.layout.neighbours(hex), _near) | {fold(hex): _spill}
    places = {number: fold(truck.hex) for number, truck in sheet.running.items() if truck.hex}
    caught = [number for number, place in places.items() if place in roll_for]
    harms = [roll_for[places[n]](sheet, table, n) for n in table.each(caught, "Truck {}".format)]
    if not caught:
        table.order(f"No truck is known to be in or next to {hex}.")
    sheet = _suffered(sheet, table, harms).with_attack_on(hex)
    _warn_unchecked(sheet, table, places, "near or spill")
    if not sheet.layout.neighbours(hex):
        table.warn(f"I cannot tell what is next to {hex}.", advice="Use near for a truck that is.")
    if antipersonnel or not sheet.rules.radiation or fold(hex) in sheet.hot:
        return sheet
    table.order(f"Place a radiation marker in {hex}.")
    return evolve(sheet, hot={**sheet.hot, fold(hex): "attack"})


@VERBS.add(
    "near TRUCK",
    "An attack on a hex next to the truck",
    does="an attack next to {TRUCK:a truck}",
    answers="[check d6] [damage d6]",
)
def near(sheet: Sheet, table: Table, number: int) -> Sheet:
    harm = _near(sheet, table, number)
    if harm.fate == "unharmed" and (spare := table.spare_die("damage")):
        table.say(f"The {spare} is unused.")
    return _suffered(_under_fire(sheet, number), table, [harm])


@VERBS.add(
    "spill TRUCK",
    "An attack on another unit in the truck's hex",
    does="spillover hits {TRUCK:a truck}",
    answers="[damage d6]",
)
def spill(sheet: Sheet, table: Table, number: int) -> Sheet:
    return _suffered(_under_fire(sheet, number), table, [_spill(sheet, table, number)])


@VERBS.add(
    "target TRUCK",
    "The truck is fired on: destroyed with all aboard, a war crime",
    does="{TRUCK:a truck} is fired on",
    seldom=True,
)
def target(sheet: Sheet, table: Table, number: int) -> Sheet:
    sheet = _suffered(_under_fire(sheet, number), table, [_destroyed(sheet, table, number)])
    table.order("Firing on it is a war crime.")
    table.say("That costs nobody any VP.", Basis.READING)
    return evolve(sheet, war_crimes=sheet.war_crimes + 1)


@VERBS.add(
    "missile at HEX",
    "A cruise missile explodes: the blast on every placed truck, and the crater",
    does="a cruise missile lands[ in {HEX}]",
    answers="[dice]",
    on=(ATTACK,),
    HEX=numbered_hex(_measurable),
)
def missile_at(sheet: Sheet, table: Table, hex: str) -> Sheet:
    distances = _distances(sheet, hex)
    caught = [number for number, distance in distances.items() if distance <= max(BLASTS)]
    harms = []
    if distances:
        ranges = listed(_measured(sheet, number, hex) for number in distances)
        table.say(f"Hexes away: {ranges}. {max(BLASTS) + 1} is out of reach.", Basis.PARENT)
    for number in table.each(caught, "Truck {}".format):
        distance = distances[number]
        given = (
            table.outcome("blast", BLAST_OUTCOMES, BLAST_CAPTIONS.__getitem__)
            if distance in BLASTS
            else None
        )
        harms.append(_blasted(sheet, table, number, given or _blast(table, number, distance)))
    if not caught:
        table.order(f"A cruise missile explodes in {hex}, and no placed truck is in reach.")
    sheet = _suffered(sheet, table, harms)
    _warn_unchecked(sheet, table, distances, "missile TRUCK DISTANCE")
    table.order(f"The missile leaves a crater in {hex}, which closes the hexes around it.")
    return _cratered(sheet, table, hex)


@VERBS.add(
    "missile TRUCK [DISTANCE]",
    f"A cruise missile's blast on one truck; add {TOWN_SHELTER} to the distance in a town",
    does="a missile's blast hits {TRUCK:a truck}[, at range {DISTANCE}]",
    seldom=True,
    answers="[d6 or =d or =x] [damage d6]",
)
def missile(sheet: Sheet, table: Table, number: int, distance: int | None) -> Sheet:
    sheet.truck(number)
    blast = table.outcome("blast", BLAST_OUTCOMES, BLAST_CAPTIONS.__getitem__)
    if not blast:
        if distance is None:
            raise Refused(f"Give the distance in hexes, or the result: missile {number} =d, or =x")
        blast = _blast(table, number, distance)
    return _suffered(sheet, table, [_blasted(sheet, table, number, blast)])


@VERBS.add(
    "crater HEX",
    "A cruise missile's crater closes its hex and the six around it",
    does="a crater[ in {HEX}], with no blast",
    seldom=True,
    on=(ATTACK,),
    clarify=hex_meant,
    HEX=any_hex(lambda sheet: ()),
)
def crater(sheet: Sheet, table: Table, hex: str) -> Sheet:
    hex = sheet.spelled(hex)
    if doomed := [n for n, distance in _distances(sheet, hex).items() if distance < min(BLASTS)]:
        trucks = f"Trucks {listed(doomed)}" if doomed[1:] else f"Truck {doomed[0]}"
        # With no map, players may be about to give the blast truck by truck.
        object_to = table.forbid if sheet.has_map else table.warn
        object_to(f"{trucks} could not have survived that missile. Use: missile at {hex}")
    table.order(f"A crater closes {hex} and the hexes around it.")
    if not sheet.layout.neighbours(hex):
        table.warn(f"I cannot tell what is next to {hex}.", advice="For each: set hex HEX closed")
    return _cratered(sheet, table, hex)


def _under_fire(sheet: Sheet, number: int) -> Sheet:
    return sheet.with_attack_on(sheet.truck(number).hex)


def _near(sheet: Sheet, table: Table, number: int) -> Harm:
    sheet.truck(number)
    prompt = f"Is truck {number} hit? 1-{NEAR_HITS_ON} hits."
    check = table.die("check", prompt, alike=lambda die: die <= NEAR_HITS_ON)
    table.say(f"Truck {number}: rolled {check}, and 1-{NEAR_HITS_ON} hits.")
    return _spill(sheet, table, number) if check <= NEAR_HITS_ON else _unharmed(table, number)


def _spill(sheet: Sheet, table: Table, number: int) -> Harm:
    truck = sheet.truck(number)
    model, aboard = truck.model, truck.crew + truck.refugees
    prompt = f"How many of the {aboard} in truck {number} die? {model.dead_per_pip} for each pip."
    die = table.die("damage", prompt)
    dead = min(die * model.dead_per_pip, aboard)
    workers = min(model.workers_lost[die - 1], truck.crew)
    refugees = min(dead - workers, truck.refugees)
    if dead - refugees > workers and dead < aboard:
        table.say("With no refugees left, the rest of the loss falls on the crew.", Basis.READING)
    harm = Harm(number, "hit", dead - refugees, refugees)
    table.gist(harm.toll if dead else "unharmed", rank=dead)
    table.say(
        f"Damage {die} x {model.dead_per_pip} = {die * model.dead_per_pip}. "
        f"Left in truck {number}: {truck.crew - harm.workers} crew, "
        f"{some(truck.refugees - refugees, 'refugee')}."
    )
    return harm


def _unharmed(table: Table, number: int) -> Harm:
    table.gist("unharmed")
    return Harm(number)


def _destroyed(sheet: Sheet, table: Table, number: int) -> Harm:
    truck = sheet.truck(number)
    table.gist("destroyed", rank=WORST)
    return Harm(number, "destroyed", truck.crew, truck.refugees)


def _blast(table: Table, number: int, distance: int) -> Blast:
    results, away = blasts(distance), some(distance, "hex", "hexes")
    if distance not in BLASTS:
        table.say(f"Truck {number}: at {away} there is no roll.", Basis.PARENT)
        return results[0]
    needs = f"{faces(distance, Blast.D)} is a D, and {faces(distance, Blast.X)} destroys it"
    prompt = f"What does the blast do to truck {number}? At {away}, {needs}."
    die = table.die("blast", prompt, alike=lambda die: results[die - 1])
    blast = results[die - 1]
    outcome = {Blast.D: "a D", Blast.X: "destroyed"}.get(blast, "no effect")
    table.say(f"Truck {number}: rolled {die} at {away}, {outcome}.", Basis.PARENT)
    return blast


def _blasted(sheet: Sheet, table: Table, number: int, blast: Blast) -> Harm:
    if blast is Blast.X:
        return _destroyed(sheet, table, number)
    if blast is Blast.MISS:
        return _unharmed(table, number)
    harm = _spill(sheet, table, number)
    table.gist(f"disabled, {harm.toll}" if harm.dead else "disabled", rank=1 + harm.dead)
    return harm._replace(fate="disabled")


def _distances(sheet: Sheet, hex: str) -> dict[int, int]:
    """How far from a blast each truck counts as being, where that can be measured."""
    return {
        number: sheet.layout.distance(hex, truck.hex)
        + (TOWN_SHELTER if sheet.is_town(truck.hex) else 0)
        for number, truck in sheet.running.items()
        if truck.hex and hexes.locate(truck.hex) and hexes.locate(hex)
    }


def _measured(sheet: Sheet, number: int, hex: str) -> str:
    place = sheet.trucks[number].hex or ""
    shelter = f" + {TOWN_SHELTER} in town" if sheet.is_town(place) else ""
    return f"{sheet.layout.distance(hex, place)}{shelter} (truck {number})"


def _warn_unchecked(sheet: Sheet, table: Table, checked: Iterable[int], remedy: str) -> None:
    if unchecked := [number for number in sheet.running if number not in checked]:
        where = listed(f"truck {number} ({sheet.trucks[number].place})" for number in unchecked)
        table.warn(
            f"In no hex that I can find, so not checked: {where}.",
            advice=f"Use {remedy} if need be.",
        )


def _suffered(sheet: Sheet, table: Table, harms: list[Harm]) -> Sheet:
    """Mark the sheets, and tell the worst first."""
    harmed = [harm for harm in harms if harm.fate != "unharmed"]
    for harm in sorted(harmed, key=lambda harm: (harm.fate != "destroyed", -harm.dead)):
        sheet = _marked(sheet, table, harm)
    if spared := [harm.number for harm in harms if harm not in harmed]:
        who = f"Trucks {listed(spared)} are" if spared[1:] else f"Truck {spared[0]} is"
        table.order(f"{who} unharmed.")
    table.highlight(sum(harm.dead for harm in harmed), "dead", "bad")
    return sheet


def _marked(sheet: Sheet, table: Table, harm: Harm) -> Sheet:
    number, truck = harm.number, sheet.trucks[harm.number]
    sheet = evolve(sheet, dead=sheet.dead + harm.refugees, crew_dead=sheet.crew_dead + harm.workers)
    sheet = sheet.with_truck(
        number, crew=truck.crew - harm.workers, refugees=truck.refugees - harm.refugees
    )
    if harm.fate == "destroyed":
        table.order(f"Truck {number} is destroyed: {harm.toll}.")
        table.order(f"Take truck {number} off the map.")
        return sheet.with_truck(
            number, destroyed=True, at_camp=False, hex=None, held=None, disabled=0
        )
    table.order(f"Truck {number} is hit: {harm.toll}.")
    if harm.fate == "disabled":
        sheet = _disabled(sheet, table, number)
    if harm.workers and harm.workers == truck.crew:
        table.order(f"Truck {number} has no crew left, and cannot move.")
    return sheet


def _disabled(sheet: Sheet, table: Table, number: int) -> Sheet:
    """Trucks move last, so one that has done nothing yet still has this turn to miss."""
    truck, missed = sheet.trucks[number], sheet.rules.disabled_turns
    if not (sheet.ground.is_described and missed):
        table.order(f"The D also disables truck {number}.", Basis.PARENT)
        return sheet
    turns = max(truck.disabled, missed + bool(truck.has_moved or truck.stopped))
    told = f"The D also disables truck {number}, until turn {table.turn + turns}."
    table.order(told, Basis.PARENT)
    return sheet.with_truck(number, disabled=turns)


def _cratered(sheet: Sheet, table: Table, hex: str) -> Sheet:
    closed = [fold(hex), *sheet.layout.neighbours(hex)]
    craters = tuple(dict.fromkeys([*sheet.craters, fold(hex)]))
    sheet = evolve(sheet, craters=craters, hot={**sheet.hot, **dict.fromkeys(closed, "crater")})
    if not sheet.has_map:
        table.say(f"Closed to trucks: {listed([hex, *sheet.on_map(closed[1:])])}.")
    return sheet
