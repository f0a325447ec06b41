"""What fire does to a building and to those in it. Each danger can be seen a turn or more ahead."""

from collections import Counter

from attrs import evolve

from civtui.core.table import Table
from civtui.core.words import listed
from civtui.rules.dispatch.article.hazards import HARMS_FROM
from civtui.rules.dispatch.article.phase import TOP_REP_ALONE, new_number
from civtui.rules.dispatch.callout import outcome
from civtui.rules.dispatch.plan.placing import Heat
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import AIR, GRID, TOP_REP, Figure, Fire, Sheet
from civtui.rules.dispatch.squares import Square, apart, around, read_side

PASSES_OUT = 2  # with that much air left
FILLS_AT = 2  # haze; a shut door lets in one a turn, and an open one two
HOT_FROM = 6  # the reps of a room's patches, together
FLASHES_AT = 3  # hot turns in a row
FLASH_PATCHES, FLASH_REP, FLASH_AIR = 3, 2, 2
FEW_TURNS = 3  # that a building has left, from which the crew is warned
REPS_TO_WEAKEN = 4  # of all the patches together, for each point of strength lost in a turn


def air_lost(sheet: Sheet, figure: Figure, heat: Heat) -> int:
    """At the end of this turn, as things stand. The crew can look after itself, until it falls."""
    if not figure.square or figure.status == "dead" or sheet.in_safety(figure):
        return 0
    if figure.crew and figure.better_than("out"):
        return 0
    walls = walls_of(sheet)
    room = walls.room_at(figure.square)
    kinds = ("medic", "firefighter") if "oxygen" in sheet.station.kit else ("medic",)
    givers = (each.square for each in sheet.people if each.kind in kinds and each.can_act)
    has_oxygen = any(at and walls.touching(at, figure.square) for at in givers)
    chokes = bool(room and sheet.rooms[room].smoke and not (figure.gear or has_oxygen))
    burns = any(sheet.fires[number].rep >= HARMS_FROM for number in heat.near(figure.square))
    return chokes + burns


def strength_lost(sheet: Sheet) -> int:
    return sum(fire.rep for fire in sheet.fires.values()) // REPS_TO_WEAKEN


def turns_to_collapse(sheet: Sheet) -> int:
    """At this rate, or 0 unless they are few."""
    if not (sheet.incident and (lost := strength_lost(sheet))):
        return 0
    turns = -(-sheet.incident.strength // lost)
    return turns if turns <= FEW_TURNS else 0


def hot_rooms(sheet: Sheet) -> dict[str, int]:
    """Each closed room that is building to a flashover, and the ends of turn until it comes."""
    reps = Counter[str]()
    for fire in sheet.fires.values():
        reps[fire.room or ""] += fire.rep
    rooms = sheet.rooms.items()
    return {k: FLASHES_AT - r.heat for k, r in rooms if r.closed and reps[k] >= HOT_FROM}


def fanned(sheet: Sheet, fought: set[int]) -> Sheet:
    """In each open room, and out of doors, the draught raises the hottest small unfought patch."""
    for key in (None, *(key for key, room in sheet.rooms.items() if not room.closed)):
        small = [
            (fire.rep, number)
            for number, fire in sheet.patches
            if fire.room == key and number not in fought and fire.rep < TOP_REP_ALONE
        ]
        if small:
            rep, number = max(small)
            sheet = sheet.with_fire(number, rep=rep + 1, news="grew")
    return sheet


def heated(sheet: Sheet, table: Table) -> Sheet:
    hot = hot_rooms(sheet)
    for key, room in sheet.rooms.items():
        if hot.get(key) == 1:
            table.order(f"Flashover! The whole of {room.name} goes up, and its doors are blown in.")
            sheet = flashed(sheet, table, key)
        elif key in hot or room.heat:
            sheet = sheet.with_room(room, heat=room.heat + 1 if key in hot else 0)
    return sheet


def flashed(sheet: Sheet, table: Table, key: str) -> Sheet:
    room, walls = sheet.rooms[key], walls_of(sheet)
    for number, fire in sheet.patches:
        if fire.room == key:
            sheet = sheet.with_fire(number, rep=min(TOP_REP, fire.rep + 1), news="grew")
    doors, burning = walls.doors_of(key), sheet.burning_squares
    free = [square for square in room.area or () if square not in burning]
    free.sort(key=lambda square: min((apart(square, inside) for inside, _ in doors), default=0))
    for square in free[:FLASH_PATCHES]:
        sheet = lit(sheet, table, square, FLASH_REP)
    for door in doors:
        sheet = sheet.with_section(*door, ajar=True)
    heat = Heat(sheet)
    for figure in sheet.people:
        if figure.square and walls.room_at(figure.square) == key and figure.status != "dead":
            near = sorted(heat.near(figure.square), key=lambda number: sheet.fires[number].rep)
            choked = min(AIR, figure.choked + (0 if figure.crew else FLASH_AIR))
            sheet = sheet.with_figure(figure, exposed_to=tuple(near[-1:]), choked=choked)
    return sheet.with_room(room, heat=0)


def lit(sheet: Sheet, table: Table, square: Square, rep: int) -> Sheet:
    with table.aside(f"patch {square[0]} {square[1]}"):
        number = new_number(sheet.fires, table)
    patch = Fire(rep, GRID, *square, room=sheet.room_at((GRID, *square)), news="new")
    return evolve(sheet, fires={**sheet.fires, number: patch})


def smoked(sheet: Sheet) -> Sheet:
    """Smoke gathers in a closed room from its neighbours, and from a fire against its wall."""
    walls, haze = walls_of(sheet), Counter[str | None]()
    for one, other in map(read_side, sheet.sections) if sheet.fires else ():
        leak = {"shut": 1, "open": FILLS_AT, "breach": FILLS_AT}.get(
            walls.between(one, other) or ""
        )
        for source, into in ((one, other), (other, one)):
            if leak and (key := walls.room_at(source)) and sheet.rooms[key].smoke:
                haze[walls.room_at(into)] += leak
    outdoors = (f for f in sheet.fires.values() if not f.room and f.rep >= HARMS_FROM)
    haze.update({walls.room_at(each) for fire in outdoors for each in around((fire.x, fire.y))})
    for key, room in sheet.rooms.items():
        if room.closed and not room.smoke and haze[key]:
            total = room.haze + haze[key]
            sheet = sheet.with_room(room, haze=total % FILLS_AT, smoke=total >= FILLS_AT)
    return sheet


def choked(sheet: Sheet) -> Sheet:
    heat = Heat(sheet)
    for figure in sheet.people:
        left = AIR - figure.choked - air_lost(sheet, figure, heat)
        if left < AIR - figure.choked or left <= 0:
            if left <= PASSES_OUT and figure.better_than("out"):
                figure = figure.now("out")
            figure = figure.now("dead") if left <= 0 else figure
            sheet = sheet.with_figure(figure, choked=AIR - max(0, left))
    return sheet


def weakened(sheet: Sheet, table: Table) -> Sheet:
    incident = sheet.incident
    assert incident and sheet.objective
    strength = max(0, incident.strength - strength_lost(sheet))
    if (guard := sheet.objective.guard) and outcome.blown(sheet):
        table.order(f"The fire takes hold in {sheet.rooms[guard].name}, and it blows up.")
        strength = 0
    elif not strength:
        table.order(f"The {incident.structure} goes.")
    sheet = evolve(sheet, incident=evolve(incident, strength=strength))
    inside = [each for each in sheet.people if outcome.is_indoors(sheet, each) and not each.safe]
    for figure in () if strength else inside:
        sheet = sheet.with_figure(figure.now("dead"))
    return sheet


def warnings(sheet: Sheet) -> list[str]:
    """The most pressing first."""
    incident, heat = sheet.incident, Heat(sheet)
    assert incident
    found = []
    if turns := turns_to_collapse(sheet):
        found.append(f"The {incident.structure} will go {_within(turns)} at this rate.")
    dying = [f.name for f in sheet.people if 0 < AIR - f.choked <= air_lost(sheet, f, heat)]
    if dying:
        found.append(f"{listed(dying)} will die this turn without air.")
    if incident.bottle:
        room = sheet.rooms[incident.bottle].name
        found.append(f"The gas in {room} blows {_within(incident.fuse)}, unless its fires are out.")
    for key, turns in hot_rooms(sheet).items():
        over = sum(fire.rep for fire in sheet.fires.values() if fire.room == key) - HOT_FROM + 1
        remedy = f"vent it, or take {over} off its fires" if over <= HOT_FROM else "vent it"
        found.append(f"Flashover in {sheet.rooms[key].name} {_within(turns)}: {remedy}.")
    return found


def _within(turns: int) -> str:
    return f"in {turns} turns" if turns > 1 else "this turn"
