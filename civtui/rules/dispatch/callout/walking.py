"""On a call-out, a figure walks: by the doors, round the fires, and only so far in a turn."""

from collections.abc import Callable
from itertools import pairwise

from attrs import evolve

from civtui.core.errors import Against, Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, quote, some
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.article.hazards import HARMS_FROM, daunts
from civtui.rules.dispatch.article.moving import arrive, placed, remind, with_load
from civtui.rules.dispatch.callout.house import in_place_of
from civtui.rules.dispatch.callout.reach import in_reach
from civtui.rules.dispatch.callout.surprises import searched
from civtui.rules.dispatch.callout.tests import tests_due
from civtui.rules.dispatch.plan.placing import (
    Heat,
    is_in,
    named_place,
    party,
    taken_squares,
    whereabouts,
)
from civtui.rules.dispatch.plan.routes import route
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import (
    Figure,
    Room,
    Sheet,
)
from civtui.rules.dispatch.squares import Square, around, spell
from civtui.rules.dispatch.verbs import SAFETY, VERBS

# Added to a step's cost, so that a figure goes well out of its way to avoid a fire.
CROWDED, HOT, EMBERS, DAUNTING, FLAMES = 20, 40, 50, 150, 600
DETOUR = 4  # squares, to end a walk out of the heat


def _reach(sheet: Sheet, name: str) -> dict[str, bool] | None:
    """A square is sure unless a fire would attack it there."""
    figure = sheet.figure(name)
    if not (sheet.objective and figure.square and figure.crew):
        return None
    walls, heat, ground = walls_of(sheet), Heat(sheet), sheet.ground
    found = {figure.square}
    for _ in range(0 if why_stuck(sheet, figure) else move_left(sheet, figure)):
        found |= {s for each in found for s in walls.steps(each) if not ground or ground.holds(*s)}
    found -= {figure.square, *taken_squares(sheet, figure), *heat.burning}
    return {spell(*square): not _is_hot(sheet, heat, square) for square in sorted(found)}


def _foreseen(sheet: Sheet, name: str, where: str) -> tuple[str, list[str]]:
    figure = sheet.figure(name)
    if not (sheet.objective and figure.square):
        return "", []
    told, way = journey(sheet, figure, named_place(sheet, where))
    return told, [spell(*square) for square in way]


@in_place_of(
    "at", reach=_reach, beyond="order go", foresees=_foreseen, answers="[d6, for a search]"
)
def at(sheet: Sheet, table: Table, name: str, where: str) -> Sheet:
    figure, place = sheet.figure(name), named_place(sheet, where)
    if figure.safe:
        table.forbid(f"{figure.name} is safe, and off the plan.")
    is_mapped = not isinstance(place, Room) or place.area
    if figure.square and is_mapped and not (table.ruling or figure.carrier):
        sheet = walk(sheet.under_way(), table, figure, place)
    else:
        sheet = placed(sheet, table, name, place)
    remind(table, tests_due(sheet, with_load(sheet, name)))
    return searched(sheet, table)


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
    for figure in sorted(walkers(sheet), key=lambda each: len(way_for(sheet, each, safety) or ())):
        if can_leave(sheet, figure):  # unless those ahead have filled the way
            sheet = walk(sheet.under_way(), table, figure, safety)
            moved.append(figure)
    if not moved:
        raise Refused("No civilian can walk any further now.", "Reach them, or rally them, first.")
    remind(table, tests_due(sheet, {figure.name for figure in moved}))
    return sheet


def journey(
    sheet: Sheet, figure: Figure, place: Room | Square, to_its_door: bool = False
) -> tuple[str, list[Square]]:
    """How long the way there is, and what it risks."""
    if not (way := way_for(sheet, figure, place, to_its_door)):
        return "There is no way there just now." if way is None else "It is within reach.", []
    rep, is_smoky = perils(sheet, figure, way)
    risks = [f"a rep {rep} fire"] * bool(rep) + ["smoke, with no gear"] * is_smoky
    risk = f"past {listed(risks)}" if risks else "at no risk"
    turns = some(turns_for(sheet, figure, way), "turn")
    return f"It is {some(len(way), 'square')}, {turns}, {risk}.", way


def perils(sheet: Sheet, figure: Figure, way: list[Square]) -> tuple[int, bool]:
    """The rep of the worst fire beside the way that can harm, and whether smoke on it can."""
    walls, heat = walls_of(sheet), Heat(sheet)
    reps = (sheet.fires[number].rep for square in way for number in heat.near(square))
    rooms = (sheet.rooms[key] for key in map(walls.room_at, way) if key)
    worst = max((rep for rep in reps if rep >= HARMS_FROM), default=0)
    return worst, not figure.gear and any(room.smoke for room in rooms)


def is_better_waiting(
    sheet: Sheet, figure: Figure, place: Room | Square, to_its_door: bool = False
) -> bool:
    """Whether what is left of its move would only strand it in the heat, short of the place."""
    if not (figure.moved and figure.square) or _is_hot(sheet, heat := Heat(sheet), figure.square):
        return False
    way = way_for(sheet, figure, place, to_its_door) or []
    stops = way[: move_left(sheet, figure)]
    return stops != way and all(_is_hot(sheet, heat, square) for square in stops)


def turns_for(sheet: Sheet, figure: Figure, way: list[Square]) -> int:
    """At the least, counting this one."""
    pace = move_left(sheet, evolve(figure, moved=0))
    return 1 - min(0, (move_left(sheet, figure) - len(way)) // pace)


def walkers(sheet: Sheet) -> list[Figure]:
    """The civilians on a call-out who can get nearer to safety now."""
    civilians = (each for each in sheet.people if each.square and not (each.crew or each.carrier))
    return [each for each in civilians if can_leave(sheet, each)]


def can_leave(sheet: Sheet, figure: Figure) -> bool:
    if not sheet.objective or why_stuck(sheet, figure):
        return False
    way = way_for(sheet, figure, Room(SAFETY, sheet.objective.safety))
    return bool(way and _stops(sheet, figure, way)[0])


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


def walk(
    sheet: Sheet, table: Table, figure: Figure, place: Room | Square, to_its_door: bool = False
) -> Sheet:
    """On a call-out, a figure goes as far towards the place as its move allows."""
    assert figure.square
    table.rests_on(Basis.HOUSE)
    if reason := why_stuck(sheet, figure):
        table.forbid(reason)
    for other in sheet.people:
        if other.square == place and other.crew and other.can_act and other.name != figure.name:
            table.forbid(f"{other.name} is on that square.")
    heat, left = Heat(sheet), move_left(sheet, figure)
    way = way_for(sheet, figure, place, to_its_door)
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
        table.advise(f"The way there is {some(len(way), 'square')}, round any walls.")
        table.advise(_why_short(sheet, figure, daunted, left))
    unloads = sheet.carried_by(figure) and sheet.objective and sheet.objective.safety.holds(*square)
    if figure.crew and (spare := left + 1 if unloads else left):
        table.advise(f"{figure.name} may move {some(spare, 'more square')}.")
    attackers = {heat.burning[step] for step in steps if step in heat.burning}
    if not (daunted and left and steps != way):  # or else it is only pausing for the test
        attackers.update(heat.near(square))
    back = stops[-2] if len(stops) > 1 else figure.square
    walls = walls_of(sheet)
    for here, ahead in pairwise([figure.square, *steps]):
        if ahead in squares.beside(here) and walls.between(here, ahead) == "shut":
            table.order(f"Open the door between {spell(*here)} and {spell(*ahead)}.")
            sheet = sheet.with_section(here, ahead, ajar=True)
    return arrive(sheet, evolve(figure, moved=figure.moved + len(steps)), square, back, attackers)


def _move_in_words(
    sheet: Sheet, figure: Figure, square: Square, bound_for: Room | Square | None
) -> str:
    if sheet.objective and sheet.objective.safety.holds(*square):
        if not figure.crew:
            return f"{figure.name} walks to safety."
        if carried := [each.name for each in sheet.carried_by(figure)]:
            return f"{figure.name} carries {listed(carried)} to safety at {spell(*square)}."
    moves = f"{party(sheet, figure)} moves to {whereabouts(sheet, square)}"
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


def way_for(
    sheet: Sheet, figure: Figure, place: Room | Square, to_its_door: bool = False
) -> list[Square] | None:
    """To the place itself, up to whoever needs help on it, or to within reach of its fire."""
    walls, heat, taken = walls_of(sheet), Heat(sheet), taken_squares(sheet, figure)
    start, risks = figure.square, _risks(sheet, figure)
    assert start

    def way_to(arrived: Callable[[Square], bool]) -> list[Square] | None:
        return route(sheet, start, lambda square: square not in taken and arrived(square), risks)

    def coolest(arrived: Callable[[Square], bool], is_a_fight: bool = False) -> list[Square] | None:
        """Out of the heat, if that is not much further."""
        way = way_to(arrived)
        if not (way and (sheet.incident or is_a_fight) and _is_hot(sheet, heat, way[-1])):
            return way
        cool = way_to(lambda square: arrived(square) and not _is_hot(sheet, heat, square))
        longest = len(way) + DETOUR if sheet.incident else max(len(way), move_left(sheet, figure))
        return cool if cool and len(cool) <= longest else way

    if isinstance(place, Room):
        doors = walls.doors_of(fold(place.name)) if to_its_door else ()
        sides = {square for door in doors for square in door}
        return coolest(lambda s: (s in sides or is_in(sheet, place, s)) and s not in heat.burning)
    if place in taken:
        return coolest(lambda square: walls.touching(square, place))
    if not (figure.crew and place in heat.burning):
        return way_to(lambda square: square == place)
    fire = sheet.fires[heat.burning[place]]
    return coolest(lambda square: in_reach(sheet, figure, fire, square), is_a_fight=True)


def _going_nowhere(sheet: Sheet, figure: Figure, place: Room | Square, lost: bool) -> Exception:
    if lost:
        return Against(f"{figure.name} can find no way there.")
    if isinstance(place, Room) or place == figure.square:
        return Refused(f"{figure.name} is there already.")
    if other := taken_squares(sheet, figure).get(place):
        return Refused(f"{figure.name} is alongside {other} already.")
    line = f"ext {sheet.burning_squares[place]} {quote(figure.name)}"
    return Refused(f"{figure.name} is in reach of that fire already.", f"To fight it: {line}")


def _is_hot(sheet: Sheet, heat: Heat, square: Square) -> bool:
    return any(sheet.fires[number].rep >= HARMS_FROM for number in heat.near(square))


def _stops(sheet: Sheet, figure: Figure, way: list[Square]) -> tuple[list[Square], bool]:
    """Where it could stop, the last being where it does, and whether a fire brought it up."""
    heat, taken = Heat(sheet), taken_squares(sheet, figure)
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


def _risks(sheet: Sheet, figure: Figure) -> dict[Square, int]:
    walls, heat = walls_of(sheet), Heat(sheet)
    risks = {other.square: CROWDED for other in sheet.figures.values() if other.square}
    for square, number in heat.burning.items():
        fire = sheet.fires[number]
        is_hot = sheet.incident and fire.rep >= HARMS_FROM
        if beside := DAUNTING if daunts(fire, figure) else HOT if is_hot else 0:
            for each in around(square):
                if walls.clear(each, square):
                    risks[each] = max(risks.get(each, 0), beside)
        own = FLAMES if fire.rep >= HARMS_FROM else EMBERS
        risks[square] = max(risks.get(square, 0), own)
    return risks
