"""Putting figures on the plan, and moving them about it."""

from collections.abc import Callable, Collection
from itertools import islice, pairwise

from attrs import evolve

from civtui.core.errors import Against, Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, nearest, quote, some
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.acting import in_reach
from civtui.rules.dispatch.hazards import HARMS_FROM, Heat, daunts, named, tests_due
from civtui.rules.dispatch.routes import SEARCH_LIMIT, route
from civtui.rules.dispatch.sheet import Figure, Room, Sheet
from civtui.rules.dispatch.squares import Area, Square, spell
from civtui.rules.dispatch.verbs import MOVER, SAFETY, VERBS, place_called
from civtui.rules.dispatch.walls import walls_of


@VERBS.add(
    "at WHO PLACE",
    "Put a figure, and whoever it carries, on a square or in a room",
    does="{WHO:someone} goes[ to {PLACE}]",
    moves=True,
    WHO=MOVER,
)
def at(sheet: Sheet, table: Table, name: str, where: str) -> Sheet:
    figure, place = sheet.figure(name), named_place(sheet, where)
    if figure.carrier:
        table.forbid(f"{figure.name} is being carried. Move {figure.carrier} instead.")
        figure = evolve(figure, carrier=None)
    if figure.square or figure.room:
        sheet = sheet.under_way()
    if sheet.objective and figure.safe:
        table.forbid(f"{figure.name} is safe, and off the plan.")
    if isinstance(place, Room) and not place.area:
        table.order(f"{_party(sheet, figure)} is in {place.name}.")
        sheet = put(sheet, figure, None, fold(place.name))
    elif sheet.objective and figure.square and not table.ruling:
        sheet = _walk(sheet, table, figure, place)
    else:
        square = spot_in(sheet, figure, place) if isinstance(place, Room) else place
        sheet = _set_down(sheet, table, figure, square)
    _remind(sheet, table, [figure, *sheet.carried_by(figure)])
    return sheet


@VERBS.add(
    "usher",
    "On a call-out, every civilian who can move walks towards safety",
    does="the civilians walk out",
    basis=Basis.HOUSE,
    on=("PEOPLE",),
)
def usher(sheet: Sheet, table: Table) -> Sheet:
    if not sheet.objective:
        raise Refused("Only a call-out has a place of safety.", "To bring somebody out: rescue WHO")
    safety, moved = Room(SAFETY, sheet.objective.safety), []
    for figure in sorted(walkers(sheet), key=lambda each: len(_way_to(sheet, each, safety) or ())):
        if can_leave(sheet, figure):  # unless those ahead have filled the way
            sheet = _walk(sheet.under_way(), table, figure, safety)
            moved.append(figure)
    if not moved:
        raise Refused("No civilian can walk any further now.", "Reach them, or rally them, first.")
    _remind(sheet, table, moved)
    return sheet


def walkers(sheet: Sheet) -> list[Figure]:
    """The civilians on a call-out who can get nearer to safety now."""
    civilians = (each for each in sheet.people if each.square and not (each.crew or each.carrier))
    return [each for each in civilians if can_leave(sheet, each)]


def can_leave(sheet: Sheet, figure: Figure) -> bool:
    if not sheet.objective or why_stuck(sheet, figure):
        return False
    way = _way_to(sheet, figure, Room(SAFETY, sheet.objective.safety))
    return bool(way and _stops(sheet, figure, way)[0])


def put(sheet: Sheet, figure: Figure, square: Square | None, room: str | None = None) -> Sheet:
    """The figure and whoever it carries are there, with no test owing from where they were."""
    for each in (figure, *sheet.carried_by(figure)):
        sheet = sheet.with_figure(
            each, square=square, room=room, came_from=None, approaching=(), exposed_to=()
        )
    return sheet


def move_left(sheet: Sheet, figure: Figure) -> int:
    move = sheet.rules.move - 1 if sheet.carried_by(figure) else sheet.rules.move
    return max(0, move - figure.moved)


def why_stuck(sheet: Sheet, figure: Figure) -> str | None:
    """Why a figure on a call-out cannot move now, if it cannot."""
    if figure.pinned:
        return f"{figure.name} is pinned, until a firefighter cuts them free."
    if figure.status != "ok":
        return f"{figure.name} cannot move: {figure.state}."
    if not (figure.crew or figure.rescuer):
        return f"{figure.name} stays put until one of the crew comes alongside."
    if not move_left(sheet, figure):
        return f"{figure.name} has no move left this turn."
    return None


def whereabouts(sheet: Sheet, square: Square) -> str:
    room = walls_of(sheet).room_at(square)
    return f"{spell(*square)} in {sheet.rooms[room].name}" if room else spell(*square)


def named_place(sheet: Sheet, word: str) -> Room | Square:
    match place := place_called(sheet, word):
        case Room() | tuple():
            return place
        case Area():
            return Room(SAFETY, place)
        case Figure() if place.square:
            return place.square
    close = nearest(word, (room.name for room in sheet.rooms.values()))
    raise Refused(f"“{word}” is neither a square, such as c3, nor a room.{close}")


def _remind(sheet: Sheet, table: Table, moved: list[Figure]) -> None:
    if owing := tests_due(sheet, of={figure.name for figure in moved}):
        table.remind(f"Due: {named(owing)}.")


def _is_in(sheet: Sheet, room: Room, square: Square) -> bool:
    """A smaller room may lie within it. The place of safety is no room, and has none."""
    if not (room.area and room.area.holds(*square)):
        return False
    key = fold(room.name)
    return key not in sheet.rooms or walls_of(sheet).room_at(square) == key


def _party(sheet: Sheet, figure: Figure) -> str:
    carried = [each.name for each in sheet.carried_by(figure)]
    return f"{figure.name}, carrying {listed(carried)}," if carried else figure.name


def _taken(sheet: Sheet, figure: Figure) -> dict[Square, str]:
    """The squares that others stand or lie on. A civilian who reaches safety leaves the plan."""
    return {
        each.square: each.name
        for each in sheet.figures.values()
        if each.square and each.name != figure.name and not each.carrier
        if each.crew or not sheet.in_safety(each)
    }


def spot_in(sheet: Sheet, figure: Figure, room: Room) -> Square:
    """A free square, away from the fire if there is one, unless it is in the room already."""
    assert room.area
    if figure.square and _is_in(sheet, room, figure.square):
        return figure.square
    heat, taken = Heat(sheet), _taken(sheet, figure)
    return min(
        islice(room.area, SEARCH_LIMIT),
        key=lambda square: (
            not _is_in(sheet, room, square),
            square in heat.burning,
            square in taken,
            len(heat.near(square)),
        ),
    )


def _set_down(sheet: Sheet, table: Table, figure: Figure, square: Square) -> Sheet:
    table.order(f"{_party(sheet, figure)} is at {whereabouts(sheet, square)}.")
    if other := _taken(sheet, figure).get(square):
        table.warn(f"{other} is on that square too.")
    if table.ruling:
        table.rests_on(Basis.RULING)
    return _arrive(sheet, figure, square, figure.square, Heat(sheet).near(square))


def _arrive(
    sheet: Sheet, figure: Figure, square: Square, back: Square | None, attackers: Collection[int]
) -> Sheet:
    heat = Heat(sheet)
    faced = set(heat.near(figure.square)) - set(figure.approaching)
    fresh = [n for n in heat.near(square) if n not in faced and daunts(sheet.fires[n], figure)]
    if back and set(heat.near(back)) & set(fresh):  # it has shuffled along without testing
        back = figure.came_from
    exposed_to = tuple(sorted(attackers))
    sheet = put(sheet, figure, square)
    for carried in sheet.carried_by(figure):
        sheet = sheet.with_figure(carried, exposed_to=exposed_to)
    return sheet.with_figure(
        sheet.figure(figure.name), came_from=back, approaching=tuple(fresh), exposed_to=exposed_to
    )


def _walk(sheet: Sheet, table: Table, figure: Figure, place: Room | Square) -> Sheet:
    """On a call-out, a figure goes as far towards the place as its move allows."""
    assert figure.square
    table.rests_on(Basis.HOUSE)
    if reason := why_stuck(sheet, figure):
        table.forbid(reason)
    for other in sheet.people:
        if other.square == place and other.crew and other.can_act and other.name != figure.name:
            table.forbid(f"{other.name} is on that square.")
    heat, left = Heat(sheet), move_left(sheet, figure)
    way = _way_to(sheet, figure, place)
    if not way:
        raise _going_nowhere(sheet, figure, place, lost=way is None)
    stops, daunted = _stops(sheet, figure, way)
    if not stops:
        table.forbid(f"{figure.name} can get no nearer: the squares on the way are not free.")
    square = stops[-1]
    steps = way[: way.index(square) + 1]
    left -= len(steps)
    table.order(_move_in_words(sheet, figure, square, place if steps != way else None))
    if steps != way and figure.crew:
        table.say(f"The way there is {some(len(way), 'square')}, round any walls.")
        table.say(_why_short(sheet, figure, daunted, left))
    unloads = sheet.carried_by(figure) and sheet.objective and sheet.objective.safety.holds(*square)
    if figure.crew and (spare := left + 1 if unloads else left):
        table.say(f"{figure.name} may move {some(spare, 'more square')}.")
    attackers = {heat.burning[step] for step in steps if step in heat.burning}
    if not (daunted and left and steps != way):  # or else it is only pausing for the test
        attackers.update(heat.near(square))
    back = stops[-2] if len(stops) > 1 else figure.square
    walls = walls_of(sheet)
    for here, ahead in pairwise([figure.square, *steps]):
        if ahead in squares.beside(here) and walls.between(here, ahead) == "shut":
            table.order(f"Open the door between {spell(*here)} and {spell(*ahead)}.")
            sheet = sheet.with_section(here, ahead, ajar=True)
    return _arrive(sheet, evolve(figure, moved=figure.moved + len(steps)), square, back, attackers)


def _move_in_words(
    sheet: Sheet, figure: Figure, square: Square, bound_for: Room | Square | None
) -> str:
    if sheet.objective and sheet.objective.safety.holds(*square):
        if not figure.crew:
            return f"{figure.name} walks to safety."
        if carried := [each.name for each in sheet.carried_by(figure)]:
            return f"{figure.name} carries {listed(carried)} to safety at {spell(*square)}."
    moves = f"{_party(sheet, figure)} moves to {whereabouts(sheet, square)}"
    if not bound_for:
        return f"{moves}."
    goal = bound_for.name if isinstance(bound_for, Room) else spell(*bound_for)
    return f"{moves}, on the way to {goal}."


def _why_short(sheet: Sheet, figure: Figure, daunted: bool, left: int) -> str:
    if daunted:
        return "The fire ahead calls for a test before going on."
    if left:
        return "Any further would end the move in the heat, or on a taken square."
    load = ", carrying" if sheet.carried_by(figure) else ""
    return f"A move is {some(move_left(sheet, evolve(figure, moved=0)), 'square')} a turn{load}."


def _way_to(sheet: Sheet, figure: Figure, place: Room | Square) -> list[Square] | None:
    """To the place itself, up to whoever needs help on it, or to within reach of its fire."""
    walls, heat, taken = walls_of(sheet), Heat(sheet), _taken(sheet, figure)

    def way_to(arrived: Callable[[Square], bool]) -> list[Square] | None:
        return route(sheet, figure, lambda square: square not in taken and arrived(square))

    if isinstance(place, Room):
        return way_to(lambda square: _is_in(sheet, place, square) and square not in heat.burning)
    if place in taken:
        return way_to(lambda square: walls.touching(square, place))
    if not (figure.crew and place in heat.burning):
        return way_to(lambda square: square == place)
    fire = sheet.fires[heat.burning[place]]
    way = way_to(lambda square: in_reach(sheet, figure, fire, square))
    cool = way_to(
        lambda square: in_reach(sheet, figure, fire, square) and not _is_hot(sheet, heat, square)
    )
    return cool if way and cool and len(cool) <= max(len(way), move_left(sheet, figure)) else way


def _going_nowhere(sheet: Sheet, figure: Figure, place: Room | Square, lost: bool) -> Exception:
    if lost:
        return Against(f"{figure.name} can find no way there.")
    if isinstance(place, Room) or place == figure.square:
        return Refused(f"{figure.name} is there already.")
    if other := _taken(sheet, figure).get(place):
        return Refused(f"{figure.name} is alongside {other} already.")
    line = f"ext {sheet.burning_squares[place]} {quote(figure.name)}"
    return Refused(f"{figure.name} is in reach of that fire already.", f"To fight it: {line}")


def _is_hot(sheet: Sheet, heat: Heat, square: Square) -> bool:
    return any(sheet.fires[number].rep >= HARMS_FROM for number in heat.near(square))


def _stops(sheet: Sheet, figure: Figure, way: list[Square]) -> tuple[list[Square], bool]:
    """Where it could stop, the last being where it does, and whether a fire brought it up."""
    heat, taken = Heat(sheet), _taken(sheet, figure)
    left, faced = move_left(sheet, figure), set(heat.near(figure.square))
    stops = []
    for square in way[:left]:
        if square not in taken and (square not in heat.burning or square == way[-1]):
            stops.append(square)
            if any(n not in faced and daunts(sheet.fires[n], figure) for n in heat.near(square)):
                return stops, True
    if len(way) > left and not all(_is_hot(sheet, heat, stop) for stop in stops):
        while _is_hot(sheet, heat, stops[-1]):  # nobody chose to stop there
            stops.pop()
    return stops, False
