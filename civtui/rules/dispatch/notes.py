"""The sheet in words: for the briefing, the board, and what an undo or a mend has changed."""

from collections.abc import Iterator

from civtui.core.ruleset import Fact
from civtui.core.words import listed, some
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.callout.careers import STANDINGS
from civtui.rules.dispatch.callout.outcome import aim
from civtui.rules.dispatch.callout.station import record
from civtui.rules.dispatch.callout.tests import tests_due
from civtui.rules.dispatch.lists import in_words
from civtui.rules.dispatch.plan.walls import BURNS_TO_BREACH, walls_of
from civtui.rules.dispatch.sheet import Career, Figure, Fire, Sheet, Station
from civtui.rules.dispatch.squares import INCHES, Square


def totals(sheet: Sheet) -> list[tuple[str, int]]:
    return [
        ("Rescued", sheet.rescued),
        ("Critical", sheet.critical),
        ("Dead", sheet.dead),
        ("Fires out", sheet.fires_out),
    ]


def this_turn(fire: Fire) -> str:
    if fire.fallen:
        return f"{'fought' if fire.fought else 'not fought'}, down {fire.fallen}"
    return "fought" if fire.fought else fire.news or ""


def condition(figure: Figure) -> str:
    if figure.stunned_for:
        return f"stunned until {some(figure.stunned_for, 'turn ends', 'turns end')}"
    return figure.state


def place(sheet: Sheet, figure: Figure) -> str:
    if figure.square:
        return squares.spell(*figure.square)
    return sheet.rooms[figure.room].name if figure.room else ""


def service(career: Career) -> str:
    return (
        f"{some(career.callouts, 'call-out')}, {some(career.rescues, 'rescue')}, "
        f"{some(career.injuries, 'injury', 'injuries')}; {STANDINGS[career.standing]}"
    )


def sections(sheet: Sheet) -> list[tuple[str, str]]:
    """Each door and each length of harmed wall, with its state."""
    states = ((side, _state_of(sheet, side)) for side in sheet.sections)
    return [(side, state) for side, state in states if state]


def facts(sheet: Sheet) -> Iterator[Fact]:
    if sheet.objective:
        yield Fact("Objective", aim(sheet))
    if incident := sheet.incident:
        yield Fact(f"Strength of the {incident.structure}", incident.strength)
    for number, fire in sheet.patches:
        yield Fact(f"Fire {number}", f"rep {fire.rep}{sheet.where(fire)}", True)
        if fire.bank:
            yield Fact(f"Fire {number} successes", fire.bank)
        if fire.fought or fire.fallen:
            yield Fact(f"Fire {number} this turn", this_turn(fire))
    for _, room in sorted(sheet.rooms.items()):
        yield Fact(f"Room {room.name}", f"{room.door} {room.area or ''}".strip())
        yield Fact(f"Air in {room.name}", "smoke" if room.smoke else "clear")
    yield from (Fact(f"Wall at {side}", state) for side, state in sections(sheet))
    for figure in sheet.people:
        yield from _figure_facts(sheet, figure)
    yield Fact("Tests due", len(tests_due(sheet)))
    for career in sheet.careers.values():
        yield Fact(f"{career.name}'s career", service(career))
    if sheet.station != Station():
        yield Fact(
            "The station",
            ", ".join([record(sheet.station), *sheet.station.kit, *sheet.station.medals]),
        )
    yield from (Fact(name, count) for name, count in totals(sheet))


def unseen(sheet: Sheet) -> Iterator[str]:
    if sheet.objective:
        yield f"Objective: {aim(sheet)}."
    if banks := [f"{f.bank} of {f.rep} on fire {n}" for n, f in sheet.patches if f.bank]:
        yield f"Successes banked: {listed(banks)}."
    for number, fire in sheet.patches:
        if fire.fought:
            yield f"Fire {number} this turn: {this_turn(fire)}."
    if sheet.smoky:
        yield f"Smoke in {listed(sheet.smoky)}."
    for figure in sheet.people:
        if figure.status != "ok":
            yield f"{figure.name} is {condition(figure)}."
    if resting := [each.name for each in sheet.careers.values() if each.standing == "resting"]:
        yield f"Hurt, and missing this game: {listed(resting)}."
    if acted := [figure.name for figure in sheet.people if figure.acted]:
        yield f"Acted this turn: {listed(acted)}."


def on_table(sheet: Sheet) -> Iterator[str]:
    for number, fire in sheet.patches:
        yield f"Fire {number}, rep {fire.rep}{sheet.where(fire)}{_bearing(fire)}."
    for _, room in sorted(sheet.rooms.items()):
        yield f"Room {room.name}: {room.door}{', full of smoke' if room.smoke else ''}."
    yield from (f"Wall at {side}: {state}." for side, state in sections(sheet))
    for figure in sheet.people:
        if not figure.safe:
            marks = [in_words(figure.role), figure.state, place(sheet, figure)]
            if figure.carrier:
                marks.append(f"carried by {figure.carrier}")
            yield f"{figure.name}: {', '.join(filter(None, marks))}."


def in_inches(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """Each thing on the plan, and where to put it, measured from the north-west corner."""
    if ground := sheet.ground:
        size = f'{ground.width * INCHES}" by {ground.depth * INCHES}"'
        yield "Table", f"{size}; measure east and south from its north-west corner"
    for room in sheet.rooms.values():
        if area := room.area:
            corner = _inches((area.west - 1) * INCHES, (area.north - 1) * INCHES)
            size = f'{area.width * INCHES}" by {area.depth * INCHES}"'
            yield f"Room {room.name}", f"{size}, its corner {corner}"
    for side, section in sheet.sections.items():
        if section.door:
            yield f"Door {side}", _middle(*squares.read_side(side))
    for square, number in sheet.burning_squares.items():
        yield f"Fire {number}, rep {sheet.fires[number].rep}", _middle(square, square)
    for figure in sheet.people:
        if figure.square:
            yield f"{figure.name}, {figure.kind}", _middle(figure.square, figure.square)


def _middle(one: Square, other: Square) -> str:
    return _inches((one[0] + other[0] - 1) * INCHES // 2, (one[1] + other[1] - 1) * INCHES // 2)


def _inches(east: int, south: int) -> str:
    return f'{east}" east, {south}" south'


def _state_of(sheet: Sheet, side: str) -> str:
    section = sheet.sections[side]
    if section.burns >= BURNS_TO_BREACH:
        return "burnt through"
    is_open = walls_of(sheet).between(*squares.read_side(side)) == "open"
    door = "an open door" if is_open else "a shut door"
    marks = {door: section.door, "scorched": section.burns}
    return ", ".join(mark for mark, holds in marks.items() if holds)


def _figure_facts(sheet: Sheet, figure: Figure) -> Iterator[Fact]:
    name = f"{figure.kind.capitalize()} {figure.name}"
    yield Fact(name, f"{in_words(figure.role)}, rep {figure.rep}", True)
    marks = {
        "status": figure.status != "ok" and condition(figure),
        "gear": figure.odd_gear,
        "carrier": figure.carrier,
        "place": figure.safe and "in safety",
        "position": place(sheet, figure),
        "action": figure.acted and "taken",
        "move": figure.moved and some(figure.moved, "square"),
        "order": figure.order and str(figure.order),
        "air lost": figure.choked,
        "hose": figure.hose and "in hand",
        "pinned": figure.pinned and f"{figure.pinned} to go",
    }
    yield from (Fact(f"{name} {mark}", value) for mark, value in marks.items() if value)


def _bearing(fire: Fire) -> str:
    """Where a patch with no square lies in its blaze."""
    ways = {"north": -fire.y, "south": fire.y, "east": fire.x, "west": -fire.x}
    steps = [f"{count} {way}" for way, count in ways.items() if count > 0]
    if fire.square or not steps:
        return ""
    return f", {listed(steps)} of where fire {fire.blaze} began"
