"""Refugees: a record sheet for each truck, the towns, and everyone accounted for."""

from collections.abc import Iterator

from civtui.board.panels import Count, Part, RecordSheet, Roster, Row, Scene, Tally, across, down
from civtui.core.grid import Bar, Boxes, Cell, Tone, Toned
from civtui.core.thing import Thing
from civtui.core.words import plain, some
from civtui.rules.refugees.sheet import Sheet, Town, Truck

MOST_IN_A_TOWN = 50


def board(sheet: Sheet, scene: Scene) -> Part:
    trucks = (_truck(number, truck) for number, truck in sheet.trucks.items())
    return down(across(*trucks), across(_towns(sheet), _people(sheet)))


def _truck(number: int, truck: Truck) -> RecordSheet:
    model = truck.model
    tone: Tone = "bad" if truck.stuck else "warn" if truck.stopped else "plain"
    title = f"{model.name} {number}"
    return RecordSheet(
        title,
        (
            ("Crew", Boxes(max(0, model.crew - truck.crew), model.crew)),
            ("Refugees", Bar(truck.refugees, truck.refugees + truck.free_seats)),
            ("", Toned(truck.status.capitalize(), tone)),
        ),
        note="" if truck.destroyed else truck.place,
        thing=Thing("TRUCK", str(number), title),
        tone=tone,
    )


def _towns(sheet: Sheet) -> Roster:
    towns = sorted(sheet.towns.values(), key=lambda town: not town.waiting)
    rows = [Row((town.name, _state(town)), Thing("HEX", town.name, town.name)) for town in towns]
    rows += (Row((hex, Toned("closed", "bad")), Thing("HEX", hex, hex)) for hex in sheet.closed)
    counted = f" of {sheet.town_count}" if sheet.town_count else ""
    return Roster(
        "Towns",
        tuple(rows),
        note=f"{sheet.entered}{counted} entered",
        invitations=(Thing("TOWNS", title="Enter a town"),),
    )


def _state(town: Town) -> Cell:
    if town.waiting:
        return Bar(town.waiting, MOST_IN_A_TOWN, "warn")
    return Toned("nearest the camp" if town.nearest else "empty", "soft")


def _people(sheet: Sheet) -> Tally:
    return Tally(
        "Refugees",
        (
            Count("Saved", sheet.rescued, "good"),
            Count("On the way", sheet.aboard + sheet.saved - sheet.rescued, "info"),
            Count("Waiting", sheet.waiting, "warn"),
            Count("Dead", sheet.dead, "bad"),
        ),
        decides=Count("VP", plain(sheet.vp), "good"),
        remarks=tuple(_remarks(sheet)),
        note=f"{sheet.found} found",
        thing=Thing("SCORE", title="Refugees"),
    )


def _remarks(sheet: Sheet) -> Iterator[Cell]:
    for level, vp in sheet.thresholds.items():
        yield f"{level.capitalize()} success: {vp} VP"
    if sheet.crew_dead:
        yield Toned(f"{some(sheet.crew_dead, 'worker')} dead", "bad")
