"""A game's opening position, as a checklist and as the lines that would set it up again."""

from collections.abc import Iterator

from attrs import evolve

from civtui.core.ruleset import SetUpStep
from civtui.core.words import quote
from civtui.rules.dispatch.callout import station
from civtui.rules.dispatch.callout.careers import joining
from civtui.rules.dispatch.lists import LISTS
from civtui.rules.dispatch.notes import place
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import Figure, Objective, Sheet
from civtui.rules.dispatch.squares import read_side


def checklist(sheet: Sheet) -> Iterator[SetUpStep]:
    if sheet.objective or station.is_waiting(sheet):
        return  # it is ready to play, and the plan needs the room
    yield SetUpStep("alarm", "roll a call-out")
    kinds = [figure.kind for figure in sheet.people]
    counts = {"room": len(sheet.rooms), "fire": len(sheet.fires)}
    counts |= {kind: kinds.count(kind) for kind in LISTS}
    for verb, count in counts.items():
        yield SetUpStep(verb, f"{verb}s", str(count) if count else "")


def lines(sheet: Sheet) -> Iterator[str]:
    if opening := sheet.opening:
        # Rooms and people that were first mentioned later had been there all along.
        later = {key: _unharmed(figure) for key, figure in sheet.figures.items()}
        rooms = {key: evolve(room, smoke=False) for key, room in sheet.rooms.items()}
        sheet = evolve(
            sheet,
            fires=opening.fires,
            rooms={**rooms, **opening.rooms},
            figures={**later, **opening.figures},
        )
    if sheet.incident and sheet.objective and sheet.objective.call:
        for figure in sheet.figures.values():
            if (
                figure.crew
                and not figure.on_loan
                and figure.name not in sheet.objective.call.recruits
            ):
                yield from joining(figure)
        yield from station.lines(sheet.station)
        yield sheet.objective.call.line
        return
    yield from _building(sheet)
    for figure in sheet.figures.values():
        yield from _person(sheet, figure)
    for place_in_order, (number, fire) in enumerate(sheet.patches, 1):
        square = f" at {fire.square}" if fire.square else ""
        room = f" in {quote(sheet.rooms[fire.room].name)}" if fire.room else ""
        kept = "" if number == place_in_order else f" #{number}"
        yield f"fire {fire.rep}{square}{room}{kept}"
    if sheet.objective:
        yield _objective(sheet, sheet.objective)
        if call := sheet.objective.call:
            words = f"{quote(call.title)} {call.message}"
            yield f"set call {call.level} {call.kind} {call.code} {words}"


def _unharmed(figure: Figure) -> Figure:
    return Figure(figure.name, figure.role, figure.rep, figure.gear)


def _building(sheet: Sheet) -> Iterator[str]:
    for room in sheet.rooms.values():
        name = quote(room.name)
        yield f"room {name} {room.area}" if room.area else f"room {name}"
        if not room.closed:
            yield f"open {name}"
        if room.smoke:
            yield f"set room {name} smoke on"
    walls = walls_of(sheet)
    for side, section in sheet.sections.items():
        if section.door and walls.between(*read_side(side)):
            yield f"door {side}"


def _person(sheet: Sheet, figure: Figure) -> Iterator[str]:
    name = quote(figure.name)
    yield from joining(figure)
    if figure.status != "ok":
        yield f"set {name} status {figure.status}"
    if figure.pinned:
        yield f"set {name} pinned {figure.pinned}"
    if figure.hose:
        yield f"set {name} hose on"
    if where := place(sheet, figure):
        yield f"set {name} at {quote(where)}"


def _objective(sheet: Sheet, objective: Objective) -> str:
    line = f"objective {objective.save} to {objective.safety} by {objective.last_turn}"
    if objective.douse:
        line += " douse"
    if objective.guard:
        line += f" guard {quote(sheet.rooms[objective.guard].name)}"
    return line
