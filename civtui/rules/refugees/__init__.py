"""Refugees: three trucks carry townspeople to a camp while a game of Ogre goes on around them."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from civtui.core import args
from civtui.core.game import Score, Verdict
from civtui.core.grid import Boxes, Grid
from civtui.core.ruleset import Fact, RuleSet
from civtui.core.table import Table
from civtui.core.words import listed, plain, some
from civtui.rules.refugees import rescue, under_fire  # noqa: F401 (they declare their verbs)
from civtui.rules.refugees.reference import REFERENCE
from civtui.rules.refugees.sheet import LEVELS, VP_PER_HEX, Sheet
from civtui.rules.refugees.verbs import VERBS


class Refugees(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        if sheet.exhausted and not before.exhausted:
            table.order("No more can be rescued. Type end to score the game.")
        return sheet

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        for number, truck in sheet.trucks.items():
            if truck.stopped:
                sheet = sheet.with_truck(number, stopped=None)
        return sheet

    def due(self, sheet: Sheet, turn: int) -> Iterator[str]:
        for number, truck in sheet.trucks.items():
            if truck.stuck and not truck.destroyed:
                yield f"Truck {number} cannot move: {truck.stuck}."

    def finish(self, sheet: Sheet, table: Table) -> Sheet:
        if sheet.town_count is None:
            prompt = "How many town hexes could hold refugees? Leave out the town nearest the camp."
            sheet = evolve(sheet, town_count=table.count("town count", prompt, 1, args.ROLL_LIMIT))
        for number, truck in sheet.trucks.items():
            unknown = truck.refugees and not truck.at_camp and truck.held != "commandeered"
            prompt = f"Has truck {number}, with {truck.refugees} aboard, reached camp?"
            if unknown and table.yes(f"truck {number} at camp", prompt):
                sheet = sheet.with_truck(number, at_camp=True, hex=None)
        return sheet

    def verdict(self, sheet: Sheet) -> Verdict:
        limited, complete = sheet.thresholds.values()
        return Verdict(
            f"{LEVELS[sheet.level or 'failure']}, {plain(sheet.vp)} VP",
            (
                f"{sheet.saved} unloaded and {sheet.rescued - sheet.saved} scoring aboard at camp, "
                f"at {plain(sheet.vp_each)} VP each: {plain(sheet.vp)}.",
                f"With {some(sheet.town_count or 0, 'town hex', 'town hexes')}, a limited success "
                f"takes {limited} and a complete one {complete}.",
                f"Of {sheet.found} found, {sheet.dead} died and {sheet.waiting} still wait. "
                f"Workers dead: {sheet.crew_dead}. War crimes: {sheet.war_crimes}.",
            ),
        )

    def score(self, sheet: Sheet) -> Score:
        text = f"VP {plain(sheet.vp)}"
        if short := [(name, vp) for name, vp in sheet.thresholds.items() if vp > sheet.vp]:
            name, vp = short[0]
            text += f", {plain(vp - sheet.vp)} short of {name}"
        return Score(text, sheet.rescued, sheet.dead)

    def view(self, sheet: Sheet, turn: int, verdict: Verdict | None) -> dict[str, Any]:
        reachable = sheet.reachable
        return {
            "trucks": {
                str(number): {
                    "crew": truck.crew,
                    "refugees": truck.refugees,
                    "can_move": truck.can_move,
                    "destroyed": truck.destroyed,
                    "hover": truck.hover,
                    "held": truck.held,
                    "at_camp": truck.at_camp,
                    "hex": truck.hex.lower() if truck.hex else None,
                }
                for number, truck in sheet.trucks.items()
            },
            "towns": {town.name.lower(): town.waiting for town in sheet.towns.values()},
            "town_count": sheet.town_count,
            "waiting": sheet.waiting,
            "aboard": sheet.aboard,
            "saved": sheet.saved,
            "dead": sheet.dead,
            "found": sheet.found,
            "crew_dead": sheet.crew_dead,
            "war_crimes": sheet.war_crimes,
            "closed": sheet.closed,
            "vp": plain(sheet.vp),
            "level": sheet.level,
            "reachable": {
                level: str(reachable[level]) if reachable else None for level in VP_PER_HEX
            },
        }

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        for number, truck in sheet.trucks.items():
            if not truck.destroyed:
                yield Fact(f"Truck {number}", f"{truck.model.name.lower()} {truck.place}", True)
                yield Fact(f"Truck {number} status", truck.status)
            yield Fact(f"Truck {number} crew", truck.crew)
            yield Fact(f"Truck {number} refugees", truck.refugees)
        yield from (Fact(f"Waiting in {town.name}", town.waiting) for town in sheet.towns.values())
        yield from (Fact(f"Marker in {hex}", "closed", True) for hex in sheet.closed)
        yield Fact("Town hexes", sheet.town_count or "not counted")
        yield from (Fact(name, value) for name, value in _totals(sheet))

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        for number, truck in sheet.trucks.items():
            if not truck.destroyed:
                yield (
                    f"{truck.model.name} {number}: {truck.crew} crew, "
                    f"{some(truck.refugees, 'refugee')}; {truck.status}."
                )
        if waiting := [f"{t.waiting} in {t.name}" for t in sheet.towns.values() if t.waiting]:
            yield f"Waiting: {listed(waiting)}."

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        for number, truck in sheet.trucks.items():
            if not truck.destroyed:
                yield f"{truck.model.name} {number}, {truck.place}."
        if sheet.closed:
            yield f"Closed hexes: {listed(sheet.closed)}."

    def carry_over(self, sheet: Sheet) -> Iterator[str]:
        for number, truck in sheet.trucks.items():
            if truck.hover:
                yield f"hover {number}"
            if truck.crew != truck.model.crew:
                yield f"set truck {number} crew {truck.crew}"
            if truck.destroyed:
                yield f"set truck {number} destroyed on"

    def records(self, sheet: Sheet) -> Iterator[Grid]:
        yield Grid(
            "Trucks",
            tuple(
                (
                    f"{truck.model.name} {number}",
                    Boxes(max(0, truck.model.crew - truck.crew), truck.model.crew),
                    str(truck.refugees),
                    str(truck.free_seats),
                    truck.status if truck.destroyed else f"{truck.place}, {truck.status}",
                )
                for number, truck in sheet.trucks.items()
            ),
            head=("Truck", "Workers lost", "Refugees", "Seats free", "Now"),
        )
        yield Grid(
            f"Towns: {sheet.entered} of {sheet.town_count or 'an unknown number'} entered",
            tuple(
                (town.name, "nearest the camp" if town.nearest else str(town.waiting))
                for town in sheet.towns.values()
            ),
            head=("Hex", "Waiting"),
        )
        totals = [*_totals(sheet), ("Closed hexes", listed(sheet.closed))]
        yield Grid("Everyone", tuple((name, str(value)) for name, value in totals))


def _totals(sheet: Sheet) -> list[tuple[str, float]]:
    return [
        ("Saved", sheet.saved),
        ("Refugees dead", sheet.dead),
        ("Workers dead", sheet.crew_dead),
        ("War crimes", sheet.war_crimes),
        ("VP", plain(sheet.vp)),
    ]


RULESET = Refugees()
