"""Innocents: Bravo tries to get civilians out of a WarZone terror raid, and Alpha to stop it."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from civtui.core.game import Score, Verdict
from civtui.core.grid import Boxes, Grid
from civtui.core.report import Basis
from civtui.core.ruleset import Fact, RuleSet
from civtui.core.table import Table
from civtui.core.words import listed, some
from civtui.rules.innocents import civilians, forces, terrain  # noqa: F401 (they declare verbs)
from civtui.rules.innocents.reference import REFERENCE
from civtui.rules.innocents.sheet import SIDES, ZONES, Sheet, in_points
from civtui.rules.innocents.verbs import VERBS, travellers

MOST_BOXES = 60  # beyond that, a number is easier to read


class Innocents(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        if before.on_table and not sheet.on_table:
            table.say("No civilians are left. Once Alpha is destroyed or gone, type: end")
        return sheet

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        return evolve(sheet, panicked=0, activated=0)

    def due(self, sheet: Sheet, turn: int) -> Iterator[str]:
        if arriving := sheet.arriving(turn):
            yield f"ARRIVING through Bravo's deployment zone: {listed(arriving)}."
        if sheet.sewers:
            yield f"In the sewers: {listed(travellers(sheet))}. When activated, type: surface NAME"

    def verdict(self, sheet: Sheet) -> Verdict:
        loser, winner = sorted(SIDES, key=sheet.vp)
        high, low = sheet.vp(winner), sheet.vp(loser)
        working = [
            f"{side.title()} {sheet.vp(side)}: "
            + "; ".join(f"{what} = {points}" for what, points in sheet.itemised(side))
            + "."
            for side in SIDES
        ]
        if sheet.on_table:
            working.append(f"Nobody scores the {sheet.on_table} still on the table (our reading).")
        working.append("The higher total wins, and level is a draw (our reading).")
        basis = (Basis.ARTICLE, Basis.READING)
        if high == low:
            return Verdict(f"Draw, {high} all", tuple(working), "draw", basis)
        return Verdict(f"{winner.title()} wins, {high} to {low}", tuple(working), winner, basis)

    def score(self, sheet: Sheet) -> Score:
        return Score(sheet.tally, sheet.evacuated, sheet.killed)

    def view(self, sheet: Sheet, turn: int, verdict: Verdict | None) -> dict[str, Any]:
        return {
            "on_table": sheet.on_table,
            "evacuated": sheet.evacuated,
            "killed": sheet.killed,
            "panicked": sheet.panicked,
            "activated": sheet.activated,
            "budget": sheet.budget,
            "spent": in_points(sheet.spent),
            "due": sheet.arriving(turn),
            "in_sewers": travellers(sheet),
            "zones": {each.name.lower(): each.zone for each in sheet.indoors.values()},
            "vp": {side: sheet.vp(side) for side in SIDES},
            "winner": verdict.winner if verdict else None,
        }

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        yield from (Fact(name, count) for name, count in _counts(sheet))
        yield Fact("Bravo's budget", sheet.budget)
        for unit in sheet.units.values():
            terms = f"cost {unit.cost} for turn {unit.turn} at {in_points(unit.price)}"
            yield Fact(f"Unit {unit.name}", terms)
        yield Fact("Points spent", in_points(sheet.spent))
        yield from (Fact(f"Figure {name}", place) for name, place in _under_cover(sheet))
        yield Fact("VP for forces withdrawn", sheet.withdrawn)
        for side in SIDES:
            yield Fact(f"{side.title()}'s WarZone subtotal", sheet.subtotal(side))
            yield Fact(f"{side.title()} VP", sheet.vp(side))

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        yield f"Civilians: {sheet.evacuated} evacuated and {sheet.killed} killed."
        if sheet.activated or sheet.panicked:
            yield f"This turn {sheet.activated} have been activated and {sheet.panicked} panicked."
        if later := [f"{u.name} on turn {u.turn}" for u in sheet.units.values() if u.turn > turn]:
            yield f"Still to arrive: {listed(later)}."
        yield from (f"{name} is {place}." for name, place in _under_cover(sheet))

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        yield f"{some(sheet.on_table, 'civilian')}."

    def carry_over(self, sheet: Sheet) -> Iterator[str]:
        yield f"civilians {sheet.evacuated}"

    def records(self, sheet: Sheet) -> Iterator[Grid]:
        gone, total = sheet.civilians - sheet.on_table, sheet.civilians
        boxes = [("Off the table", Boxes(gone, total))] * (0 < total <= MOST_BOXES)
        counts = ((name, str(count)) for name, count in _counts(sheet))
        yield Grid(some(total, "civilian"), (*boxes, *counts))
        yield Grid(
            f"Bravo's {sheet.budget} points: {sheet.balance}",
            tuple(
                (unit.name, str(unit.turn), str(unit.cost), str(in_points(unit.price)))
                for unit in sorted(sheet.units.values(), key=lambda unit: unit.turn)
            ),
            head=("Unit", "Turn", "Cost", "Paid"),
        )
        yield Grid("Sewers and buildings", tuple(_under_cover(sheet)), head=("Figure", "Where"))
        for side in SIDES:
            items = tuple((what, str(points)) for what, points in sheet.itemised(side))
            yield Grid(f"{side.title()}: {sheet.vp(side)} VP", items)


def _counts(sheet: Sheet) -> list[tuple[str, int]]:
    return [
        ("Civilians on the table", sheet.on_table),
        ("Civilians evacuated", sheet.evacuated),
        ("Civilians killed", sheet.killed),
        ("Activated this turn", sheet.activated),
        ("Panicked this turn", sheet.panicked),
    ]


def _under_cover(sheet: Sheet) -> Iterator[tuple[str, str]]:
    for traveller in sheet.sewers.values():
        yield traveller.name, f"in the sewers, LD {traveller.ld}"
    for occupant in sheet.indoors.values():
        yield occupant.name, f"in the {occupant.zone} zone, cover {ZONES[occupant.zone].cover}"


RULESET = Innocents()
