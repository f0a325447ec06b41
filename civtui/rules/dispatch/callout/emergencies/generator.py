"""The building, its fires and its people, from a code."""

from itertools import cycle

from attrs import evolve

from civtui.core.words import fold, listed
from civtui.rules.dispatch.callout.emergencies.crew import (
    fresh_names,
    from_the_list,
    turn_out,
    with_reserves,
)
from civtui.rules.dispatch.callout.emergencies.draws import Draws
from civtui.rules.dispatch.callout.emergencies.floors import DEPTH, STREET, WIDTH, Floor
from civtui.rules.dispatch.callout.emergencies.kinds import (
    CIVILIAN_NAMES,
    KINDS,
    PROPS,
    STREETS,
    Casualty,
    Level,
)
from civtui.rules.dispatch.plan.placing import Heat
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import (
    GRID,
    Call,
    Figure,
    Fire,
    Incident,
    Kit,
    Objective,
    Room,
    Section,
    Sheet,
)
from civtui.rules.dispatch.squares import Area, Square, apart, side

ROAD = Area(1, 1, WIDTH, DEPTH - 1)
GUARD_MARGIN = range(2, 5)  # squares between a first fire and the way into a guarded room


def emergency(before: Sheet, level_name: str, kind_name: str | None, code: int, turn: int) -> Sheet:
    """Only the variants, the station and its crew come from the sheet as it was."""
    kind_name = kind_name or Draws(code, "kind").pick(list(KINDS))
    kind = KINDS[kind_name]
    level = kind.levels[level_name]

    def draws(topic: str) -> Draws:
        return Draws(code, kind_name, topic)

    floor = kind.floor(draws("floor"))
    if draws("mirror").one_in(2):
        floor = floor.mirrored()
    kit = before.station.kit
    strength = level.strength + PROPS * ("props" in kit)
    objective = Objective(0, STREET, None, guard=floor.guard)
    sheet = Sheet(
        rules=evolve(before.rules, walls="stop"),
        rooms={n: Room(n, area) for n, area in floor.rooms.items()},
        sections={side(*door): Section(door=True) for door in floor.doors},
        objective=objective,
        incident=Incident(kind.structure, strength, level.may_lose, turn, hidden=level.hidden),
        station=before.station,
    )
    sheet = _with_fires(sheet, floor, level, draws("fires"))
    crew = turn_out(before, draws("crew"))
    sheet = evolve(sheet, careers=with_reserves(before, crew, draws("reserves")))
    used = {*(fold(each.name) for each in crew), *sheet.careers}
    people = list(kind.casualties[: level.people + draws("head count").between(0, 1)])
    people = draws("casualties").shuffled(people)
    sheet = _with_people(sheet, floor, people, level.choked, draws("people"), used)
    sheet = _eased(sheet, kit, draws("camera"))
    sheet = _with_crew(sheet, floor, crew, draws("arrival"))
    words = draws("words")
    title = f"{kind.title}, {words.pick(STREETS)}"
    recruits = tuple(each.name for each in crew if fold(each.name) not in before.figures)
    message = _message(sheet, words.pick(kind.causes))
    call = Call(level_name, kind_name, code, title, message, recruits)
    smoky = [sheet.rooms[name] for name in floor.occupied[: level.smoky]]
    for room in (*smoky, *(room for _, room in sheet.smoking())):
        sheet = sheet.with_room(room, smoke=True)
    return evolve(sheet, objective=evolve(objective, call=call))


def _squares_of(sheet: Sheet, floor: Floor, room: str) -> list[Square]:
    if room:
        return list(floor.rooms[room])
    walls = walls_of(sheet)
    return [square for square in ROAD if not walls.room_at(square)]


def _with_fires(sheet: Sheet, floor: Floor, level: Level, draws: Draws) -> Sheet:
    """Away from the doors, and from each other, as far as the room allows."""
    walls = walls_of(sheet)
    doorways = {square for door in floor.doors for square in door}
    guarded = [beyond for _, beyond in walls.doors_of(floor.guard)] if floor.guard else []
    fires: dict[int, Fire] = {}

    def objections(square: Square) -> tuple[bool, ...]:
        return (
            square in doorways,
            any(apart(square, door) < GUARD_MARGIN[0] for door in guarded),
            any(apart(square, (fire.x, fire.y)) < 2 for fire in fires.values()),
            any(not walls.clear(square, door) for door in guarded),
            any(apart(square, door) not in GUARD_MARGIN for door in guarded),
        )

    for number, (rep, room) in enumerate(zip(level.fires, cycle(floor.seats)), 1):
        burning = {(fire.x, fire.y) for fire in fires.values()}
        free = [square for square in _squares_of(sheet, floor, room) if square not in burning]
        fires[number] = Fire(rep, GRID, *min(draws.shuffled(free), key=objections), room or None)
    return evolve(sheet, fires=fires)


def _with_people(
    sheet: Sheet, floor: Floor, people: list[Casualty], choked: int, draws: Draws, used: set[str]
) -> Sheet:
    """Spread through the rooms, and none within 2" of a fire."""
    heat, walls, names = Heat(sheet), walls_of(sheet), fresh_names(draws, CIVILIAN_NAMES, used)
    free = draws.shuffled(
        square for room in floor.occupied for square in floor.rooms[room] if not heat.near(square)
    )
    # If the fire has left too few squares, the rest have got as far as somewhere else.
    free += [square for square in ROAD if square not in free and not heat.near(square)]
    for casualty, room in zip(people, cycle(floor.occupied)):
        square = next((each for each in free if walls.room_at(each) == room), free[0])
        free.remove(square)
        figure = from_the_list(draws, next(names), "civilian").now(casualty.status)
        sheet = sheet.with_figure(
            figure,
            square=square,
            pinned=casualty.pinned,
            choked=choked,
            unconfirmed=casualty.unconfirmed,
        )
    return sheet


def _eased(sheet: Sheet, kit: tuple[Kit, ...], draws: Draws) -> Sheet:
    """The camera settles each report as a search would, and the cutters loosen each pin."""
    figures = {}
    for key, figure in sheet.figures.items():
        if "cutters" in kit and figure.pinned:
            figure = evolve(figure, pinned=1)
        if "camera" in kit and figure.unconfirmed:
            if draws.one_in(3):
                continue
            figure = evolve(figure, unconfirmed=False)
        figures[key] = figure
    return evolve(sheet, figures=figures)


def _with_crew(sheet: Sheet, floor: Floor, crew: list[Figure], draws: Draws) -> Sheet:
    """Near the way in. Any for whom the street has no room are for the players to place."""
    engine = floor.doors[0][0][0] + draws.between(-1, 1), STREET.north
    places = iter(sorted(STREET, key=lambda square: apart(square, engine)))
    for figure in crew:
        sheet = sheet.with_figure(figure, square=next(places, None))
    return sheet


def _message(sheet: Sheet, cause: str) -> str:
    burning = dict.fromkeys(fire.room for fire in sheet.fires.values())
    where = f"in {listed(burning)}" if all(burning) else "on the road"
    trapped = sum(not each.crew for each in sheet.figures.values())
    more = " and more to come" if sheet.incident and sheet.incident.hidden else ""
    return f"{cause}. Fire {where}{more}, {trapped} trapped."
