"""Refugees: three trucks carry townspeople to a camp while a game of Ogre goes on around them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from civtui.core import args
from civtui.core.game import Score, Verdict
from civtui.core.leading import Due, Usual
from civtui.core.report import Basis
from civtui.core.ruleset import Calling, Fact, RuleSet, SetUpStep
from civtui.core.table import Table
from civtui.core.words import listed, plain, quote, some
from civtui.rules.refugees import (  # noqa: F401 (they declare their verbs, the commonest first)
    corrections,
    driving,
    enemy_fire,
    holdups,
    landscape,
    movement,
    setting_up,
    survey,
)
from civtui.rules.refugees.auto import auto_due
from civtui.rules.refugees.callings import callings
from civtui.rules.refugees.ground import TERRAINS, Ground
from civtui.rules.refugees.reference import REFERENCE
from civtui.rules.refugees.sheet import LEVELS, Sheet, Truck
from civtui.rules.refugees.tables import VP_PER_HEX
from civtui.rules.refugees.verbs import VERBS


class Refugees(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE
    table_is = "map"
    scars = ("crater", "set hex", "set town")
    also_set_up = landscape.GROUND_VERBS

    def is_played_out(self, sheet: Sheet) -> bool:
        return sheet.exhausted

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        if sheet.rules != before.rules:
            sheet = setting_up.with_fleet(before, sheet, table)
        if sheet.layout != before.layout:
            sheet = landscape.restaggered(sheet, table)
        if len(sheet.camps) == 1:
            for number, truck in sheet.running.items():
                if truck.at_camp and not truck.hex:
                    sheet = sheet.with_truck_at_camp(number)
        already = {town.name for town in before.cut_off}
        if cut_off := [town for town in sheet.cut_off if town.name not in already]:
            table.order(f"Cut off: {listed(f'{t.waiting} in {t.name}' for t in cut_off)}.")
        if sheet.exhausted and not before.exhausted:
            table.order("No more can be rescued.")
        return sheet

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        for number, truck in sheet.running.items():
            if truck.disabled == 1:
                table.remind(f"Truck {number} is no longer disabled.")
        trucks = {number: truck.rested() for number, truck in sheet.trucks.items()}
        attacked = {hex: turns - 1 for hex, turns in sheet.attacked.items() if turns > 1}
        return evolve(sheet, trucks=trucks, attacked=attacked)

    def due(self, sheet: Sheet, turn: int) -> Iterator[Due]:
        return auto_due(sheet, turn) if sheet.rules.auto else driving.due(sheet)

    def usual(self, sheet: Sheet) -> Iterator[Usual]:
        if sheet.running:
            yield Usual("a truck drives", ("at",))
            yield Usual("enemy fire", ("attack", "near", "spill", "target", "missile at"))
        if sheet.running and sheet.ground.is_described:
            yield Usual("auto-drive", line="auto")

    def callings(self, sheet: Sheet) -> Iterator[Calling]:
        return callings(sheet)

    def reminders(self, sheet: Sheet, turn: int) -> Iterator[str]:
        for number, truck in sheet.running.items():
            if truck.stuck:
                yield f"Truck {number} cannot move: {truck.stuck}."

    def finish(self, sheet: Sheet, table: Table) -> Sheet:
        if sheet.town_count is None:
            prompt = "How many town hexes could hold refugees? Leave out the town nearest the camp."
            sheet = evolve(sheet, town_count=table.count("town count", prompt, 1, args.ROLL_LIMIT))
        for number, truck in sheet.trucks.items():
            unknown = truck.refugees and not truck.at_camp and truck.held != "commandeered"
            prompt = f"Has truck {number}, with {truck.refugees} aboard, reached camp?"
            unknown = unknown and not movement.is_measured(sheet, truck)
            if unknown and table.yes(f"truck {number} at camp", prompt):
                sheet = sheet.with_truck_at_camp(number)
        return sheet

    def verdict(self, sheet: Sheet) -> Verdict:
        still_aboard = sheet.rescued - sheet.saved
        aboard = f" ({still_aboard} of them still aboard at camp)" if still_aboard else ""
        return Verdict(
            f"{LEVELS[sheet.level or 'failure']}, {plain(sheet.vp)} VP",
            (
                f"{sheet.rescued} saved{aboard}, at {plain(sheet.vp_each)} VP each: "
                f"{plain(sheet.vp)}.",
                survey.levels(sheet),
                f"Found: {sheet.found}. Dead: {sheet.dead}. Left waiting: {sheet.waiting}. "
                f"Left on the way: {sheet.on_the_way}.",
                f"Workers dead: {sheet.crew_dead}. War crimes: {sheet.war_crimes}.",
            ),
            basis=(Basis.ARTICLE, Basis.READING) if still_aboard else (Basis.ARTICLE,),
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
                    **_on_the_ground(sheet, truck),
                }
                for number, truck in sheet.trucks.items()
            },
            "towns": {town.name.lower(): town.waiting for town in sheet.towns.values()},
            **_ground_in_view(sheet.ground),
            "town_count": sheet.town_count,
            "waiting": sheet.waiting,
            "aboard": sheet.aboard,
            "saved": sheet.saved,
            "dead": sheet.dead,
            "found": sheet.found,
            "crew_dead": sheet.crew_dead,
            "war_crimes": sheet.war_crimes,
            "closed": sheet.closed,
            "camps": list(sheet.camps),
            "town_hexes": sorted(sheet.town_hexes),
            "nearest": sorted(key for key, town in sheet.towns.items() if town.nearest),
            "craters": sorted(sheet.craters),
            "cut_off": sum(town.waiting for town in sheet.cut_off),
            "vp": plain(sheet.vp),
            "level": sheet.level,
            "reachable": {
                level: str(reachable[level]) if reachable else None for level in VP_PER_HEX
            },
        }

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        for number, truck in sheet.trucks.items():
            if not truck.destroyed:
                place = "at camp" if truck.at_camp and not sheet.camps[1:] else truck.place
                yield Fact(f"Truck {number}", f"{truck.model.name.lower()} {place}", True)
                if not truck.can_move:
                    yield Fact(f"Truck {number} status", truck.status, gone="back to normal")
                if truck.bound_for:
                    yield Fact(f"Truck {number} bound for", truck.bound_for, gone="nowhere")
            yield Fact(f"Truck {number} crew", truck.crew)
            yield Fact(f"Truck {number} refugees", truck.refugees)
        yield from (Fact(f"Camp in {hex}", "placed", True) for hex in sheet.camps)
        for hex in sheet.town_hexes:
            yield Fact(f"Town hex {hex}", "on the map")
        for town in sheet.towns.values():
            if town.nearest:
                yield Fact(town.name, "nearest the camp")
            else:
                yield Fact(f"Waiting in {town.name}", town.waiting, gone="no longer known")
        yield from (Fact(f"Marker in {hex}", "closed", True) for hex in sheet.closed)
        yield from _ground_facts(sheet.ground)
        yield Fact("Town hexes", sheet.town_count or "not counted")
        yield Fact("Saved", sheet.rescued)
        yield Fact("Refugees dead", sheet.dead)
        yield Fact("Workers dead", sheet.crew_dead)
        yield Fact("War crimes", sheet.war_crimes)
        yield Fact("VP", plain(sheet.vp))

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        for number, truck in sheet.running.items():
            yield (
                f"{truck.model.name} {number}: {truck.crew} crew, "
                f"{some(truck.refugees, 'refugee')}; {truck.status}."
            )
        if waiting := [f"{t.waiting} in {t.name}" for t in sheet.towns.values() if t.waiting]:
            yield f"Waiting: {listed(waiting)}."
        if sheet.cut_off:
            yield f"Cut off: {listed(town.name for town in sheet.cut_off)}."

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        yield from (f"A camp in {hex}." for hex in sheet.camps)
        for number, truck in sheet.running.items():
            yield f"{truck.model.name} {number}, {truck.place}."
        yield from (f"A crater in {hex}." for hex in sheet.craters)
        if sheet.closed:
            yield f"Closed hexes: {listed(sheet.closed)}."

    def checklist(self, sheet: Sheet) -> Iterator[SetUpStep]:
        if len(sheet.camps) == 1:
            yield SetUpStep("set camp", "camp", *sheet.camps)
        yield SetUpStep("camp at", "another camp" if sheet.camps else "camp")
        mapped = some(len(sheet.town_hexes), "hex", "hexes") if sheet.town_hexes else ""
        yield SetUpStep("towns", "towns", mapped)
        first, *others = landscape.GROUND_VERBS
        yield SetUpStep(first, "roads and terrain", others=tuple(others))
        hovering = [number for number, truck in sheet.trucks.items() if truck.hover]
        yield SetUpStep("hover", "hovertrucks", listed(hovering) if hovering else "")

    def set_up(self, sheet: Sheet) -> Iterator[str]:
        yield from (f"hover {number}" for number, truck in sheet.trucks.items() if truck.hover)
        yield from survey.map_lines(sheet)
        yield from landscape.ground_lines(sheet.ground)

    def same_again(self, sheet: Sheet) -> Iterator[str]:
        # The craters come first, since one may not be made where it would have caught a truck.
        yield from (f"crater {quote(hex)}" for hex in sheet.craters)
        around = {each for hex in sheet.craters for each in (hex, *sheet.layout.neighbours(hex))}
        closed = set(filter(sheet.is_closed, sheet.hot))
        yield from (f"set hex {quote(hex)} closed" for hex in sorted(closed - around))
        yield from (f"set hex {hex} open" for hex in sorted(around - closed))
        yield from survey.map_lines(sheet)
        yield from landscape.ground_lines(sheet.ground)
        for town in sheet.towns.values():
            if not town.nearest:
                yield f"set town {quote(town.name)} {town.waiting}"

    def carry_over(self, sheet: Sheet) -> Iterator[str]:
        for number, truck in sheet.trucks.items():
            if truck.hover:
                yield f"hover {number}"
            # Every truck starts at camp, which makes up its crew if it has workers to spare.
            if (truck.destroyed or sheet.rules.limited_crew) and truck.crew != truck.model.crew:
                yield f"set truck {number} crew {truck.crew}"
            if truck.destroyed:
                yield f"set truck {number} destroyed on"


def _on_the_ground(sheet: Sheet, truck: Truck) -> dict[str, Any]:
    """Where moves are not checked, reach is not known."""
    is_known = movement.is_measured(sheet, truck) or (sheet.ground.is_described and truck.destroyed)
    return {
        "reach": list(movement.reach(sheet, truck)) if is_known else None,
        "bound_for": truck.bound_for,
        "disabled": bool(truck.disabled),
    }


def _ground_in_view(ground: Ground) -> dict[str, Any]:
    return {
        "terrain": dict(sorted(ground.rough)),
        "roads": sorted(ground.roads),
        "streams": sorted(ground.streams),
    }


def _ground_facts(ground: Ground) -> Iterator[Fact]:
    counts = Counter(kind for _, kind in ground.rough)
    yield from (Fact(f"Hexes of {kind}", counts[kind]) for kind in TERRAINS if kind != "clear")
    yield Fact("Lengths of road", len(ground.roads))
    yield Fact("Lengths of stream", len(ground.streams))
    if ground.last_hex:
        yield Fact("The map's last hex", ground.last_hex)


RULESET = Refugees()
