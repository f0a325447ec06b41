"""What nobody knew when the alarm came: who is really there, and what happens half way."""

from collections.abc import Callable

from attrs import evolve

from civtui.core.table import Table
from civtui.core.words import listed
from civtui.rules.dispatch.callout import dangers
from civtui.rules.dispatch.callout.careers import STRENGTH
from civtui.rules.dispatch.callout.emergencies.crew import fresh_names, from_the_list
from civtui.rules.dispatch.callout.emergencies.draws import Draws
from civtui.rules.dispatch.callout.emergencies.kinds import CIVILIAN_NAMES, CREW_NAMES
from civtui.rules.dispatch.plan.placing import Heat
from civtui.rules.dispatch.plan.routes import route
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import Figure, Incident, Sheet
from civtui.rules.dispatch.squares import Square, read_side, spell

EVENT_TURNS = (4, 5, 7, 9, 11)  # at whose end, counted from the alarm
FUSE = 3  # turns
BLAST, RESPITE = 4, 8  # of the building's strength
JET_WITHIN = 5  # turns of the building going
BREAKS_OUT_AT = 4
NOBODY_ON, ELSEWHERE_ON = (1, 2), 3

Event = Callable[[Sheet, Table, Draws], Sheet | None]  # None if it cannot happen now


def searched(sheet: Sheet, table: Table) -> Sheet:
    """A report is put to the test when one of the crew enters its room, or when it is too late."""
    walls = walls_of(sheet)
    crew = [each.square for each in sheet.people if each.crew and each.can_act and each.square]
    for figure in [each for each in sheet.people if each.unconfirmed]:
        square = figure.square
        room = walls.room_at(square) if square else None
        is_found = any(walls.room_at(at) == room or walls.touching(at, square or at) for at in crew)
        if is_found or figure.dead or figure.safe:
            sheet = _report_on(sheet, table, evolve(figure, unconfirmed=False), room)
    return sheet


def event(sheet: Sheet, table: Table) -> Sheet:
    incident = sheet.incident
    assert incident
    sheet = _fuse_burnt(sheet, table, incident)
    if table.turn - incident.began + 1 not in EVENT_TURNS:
        return sheet
    if incident.hidden and not _is_hard_pressed(sheet):
        sheet = _hidden_seat_shows(sheet, table)
    die = table.die("event", "What happens now? Any face is an event.")
    events = WHILE_IT_RAGES if _is_hard_pressed(sheet) else WHILE_IT_IS_HELD
    for happens in (*events[die - 1 :], *events):
        if after := happens(sheet, table, _draws(sheet, "event", table.turn, die)):
            return after
    return sheet


def _is_hard_pressed(sheet: Sheet) -> bool:
    able = sum(each.crew and each.better_than("out") for each in sheet.people)
    return dangers.strength_lost(sheet) > 1 or able < sum(STRENGTH.values())


def _report_on(sheet: Sheet, table: Table, figure: Figure, room: str | None) -> Sheet:
    name, where = figure.name, sheet.rooms[room].name if room else "the open"
    prompt = f"Is {name} really in {where}? Not on 1-{NOBODY_ON[-1]}; {ELSEWHERE_ON} is elsewhere."
    die = table.die(f"search for {name}", prompt)
    if die in NOBODY_ON:
        table.order(f"The report was wrong: {name} was never in {where}.")
        return evolve(sheet, figures={k: f for k, f in sheet.figures.items() if f.name != name})
    places = _hiding_places(sheet, but=room)
    if die == ELSEWHERE_ON and places and not (figure.dead or figure.safe):
        square = _draws(sheet, "search", name, table.turn).pick(places)
        table.order(f"{name} is not in {where}, but is heard from {_room_at(sheet, square)}.")
        return sheet.with_figure(figure, square=square, rescuer=None)
    if not figure.dead:
        table.order(f"{name} is found in {where}.")
    return sheet.with_figure(figure)


def _hidden_seat_shows(sheet: Sheet, table: Table) -> Sheet:
    after = _breaks_out(sheet, table, _draws(sheet, "seat", table.turn))
    if not (after and after.incident):
        return sheet
    return evolve(after, incident=evolve(after.incident, hidden=after.incident.hidden - 1))


def _gas_bottle(sheet: Sheet, table: Table, draws: Draws) -> Sheet | None:
    rooms = sorted({fire.room for fire in sheet.fires.values() if fire.room})
    if not (rooms and sheet.incident) or sheet.incident.bottle:
        return None
    key = draws.pick(rooms)
    table.order(f"There is a gas bottle in {sheet.rooms[key].name}, and it is getting hot.")
    return evolve(sheet, incident=evolve(sheet.incident, bottle=key, fuse=FUSE))


def _fuse_burnt(sheet: Sheet, table: Table, incident: Incident) -> Sheet:
    if not (key := incident.bottle):
        return sheet
    name, safe = sheet.rooms[key].name, evolve(incident, bottle=None, fuse=0)
    if all(fire.room != key for fire in sheet.fires.values()):
        table.order(f"The gas bottle in {name} has cooled.")
        return evolve(sheet, incident=safe)
    if incident.fuse > 1:
        return evolve(sheet, incident=evolve(incident, fuse=incident.fuse - 1))
    table.order(f"The gas bottle in {name} blows up!")
    sheet = evolve(sheet, incident=evolve(safe, strength=max(1, incident.strength - BLAST)))
    return dangers.flashed(sheet, table, key)


def _way_blocked(sheet: Sheet, table: Table, draws: Draws) -> Sheet | None:
    """An inner door, and only where another way remains."""
    doors = [read_side(side) for side, section in sheet.sections.items() if section.door]
    walls = walls_of(sheet)
    for one, other in draws.shuffled(each for each in doors if all(map(walls.room_at, each))):
        blocked = sheet.with_section(one, other, door=False, ajar=False, burns=0)
        if route(blocked, one, other.__eq__, {}):
            table.order(
                f"Falling debris blocks the door between {spell(*one)} and {spell(*other)}."
            )
            return blocked
    return None


def _second_engine(sheet: Sheet, table: Table, draws: Draws) -> Sheet | None:
    assert sheet.objective
    taken = {each.square for each in sheet.people}
    if not (places := [square for square in sheet.objective.safety if square not in taken]):
        return None
    name = next(fresh_names(draws, CREW_NAMES, {*sheet.figures, *sheet.careers}))
    table.order(f"Another engine pulls up, with {name} and another hose.")
    newcomer = from_the_list(draws, name, "firefighter")
    return sheet.with_figure(newcomer, square=draws.pick(places), hose=True, on_loan=True)


def _jet_from_outside(sheet: Sheet, table: Table, _: Draws) -> Sheet | None:
    incident = sheet.incident
    assert incident
    if incident.strength > JET_WITHIN * dangers.strength_lost(sheet):
        return None
    table.order(f"A jet from the street cools the {incident.structure}, which gains {RESPITE}.")
    return evolve(sheet, incident=evolve(incident, strength=incident.strength + RESPITE))


def _wind_turns(sheet: Sheet, table: Table, _: Draws) -> Sheet | None:
    walls = walls_of(sheet)
    keys = {walls.room_of(each) for each in sheet.people if not (each.crew or each.dead)}
    if not (rooms := [room for key, room in sheet.rooms.items() if key in keys and not room.smoke]):
        return None
    table.order(f"The wind turns, and drives smoke into {listed(room.name for room in rooms)}.")
    for room in rooms:
        sheet = sheet.with_room(room, smoke=True)
    return sheet


def _fan_arrives(sheet: Sheet, table: Table, _: Draws) -> Sheet | None:
    if not sheet.smoky:
        return None
    table.order("A fan is set up in the street. It thins the smoke, and all gain 1 air.")
    for room in sheet.rooms.values():
        sheet = sheet.with_room(room, smoke=False, haze=0)
    for figure in (each for each in sheet.people if not each.dead):
        sheet = sheet.with_figure(figure, choked=max(0, figure.choked - 1))
    return sheet


def _another_voice(sheet: Sheet, table: Table, draws: Draws) -> Sheet | None:
    if not (places := _hiding_places(sheet)):
        return None
    square = draws.pick(places)
    name = next(fresh_names(draws, CIVILIAN_NAMES, {*sheet.figures, *sheet.careers}))
    is_seen = "camera" in sheet.station.kit
    news = f"The camera picks out {name}" if is_seen else f"A neighbour says that {name} may be"
    table.order(f"{news} in {_room_at(sheet, square)}.")
    return sheet.with_figure(
        from_the_list(draws, name, "civilian"), square=square, unconfirmed=not is_seen
    )


def _breaks_out(sheet: Sheet, table: Table, draws: Draws) -> Sheet | None:
    if not (places := _hiding_places(sheet)):
        return None
    square = draws.pick(places)
    table.order(f"Fire breaks out at {spell(*square)}, in {_room_at(sheet, square)}.")
    return dangers.lit(sheet, table, square, BREAKS_OUT_AT)


def _beam_falls(sheet: Sheet, table: Table, draws: Draws) -> Sheet | None:
    waiting = [f for f in sheet.people if f.square and not (f.crew or f.carrier or f.unconfirmed)]
    if not (waiting := [each for each in waiting if not (each.dead or each.pinned)]):
        return None
    figure = draws.pick(waiting)
    table.order(f"Something gives way, and pins {figure.name}.")
    return sheet.with_figure(figure, pinned=1 if "cutters" in sheet.station.kit else 3)


def _hiding_places(sheet: Sheet, but: str | None = None) -> list[Square]:
    """Free squares, away from the fire, in rooms where none of the crew is."""
    walls, heat, taken = walls_of(sheet), Heat(sheet), {each.square for each in sheet.people}
    known = {walls.room_of(each) for each in sheet.people if each.crew}
    known |= {but, sheet.objective.guard if sheet.objective else None}
    areas = (room.area or () for key, room in sheet.rooms.items() if key not in known)
    return [each for area in areas for each in area if not (each in taken or heat.near(each))]


def _room_at(sheet: Sheet, square: Square) -> str:
    return sheet.rooms[walls_of(sheet).room_at(square) or ""].name


def _draws(sheet: Sheet, *topic: object) -> Draws:
    call = sheet.objective and sheet.objective.call
    return Draws(call.code if call else 0, *topic)


# By a die. One that cannot happen gives way to the next. Help is sent only where it is needed.
WHILE_IT_IS_HELD: tuple[Event, ...] = (
    *(_gas_bottle, _breaks_out, _wind_turns),
    *(_beam_falls, _another_voice, _way_blocked),
)
WHILE_IT_RAGES: tuple[Event, ...] = (
    *(_gas_bottle, _fan_arrives, _jet_from_outside),
    *(_jet_from_outside, _second_engine, _second_engine),
)
