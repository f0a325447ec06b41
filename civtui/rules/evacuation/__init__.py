"""Evacuation: thirty stands of civilians flee Belleville while Martian tripods collect them."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from civtui.core.game import Score, Verdict
from civtui.core.grid import Boxes, Grid
from civtui.core.ruleset import Fact, RuleSet
from civtui.core.table import Table
from civtui.core.words import listed, some
from civtui.rules.evacuation import scoring
from civtui.rules.evacuation.armies import load
from civtui.rules.evacuation.column import ORDERS
from civtui.rules.evacuation.reference import REFERENCE
from civtui.rules.evacuation.sheet import (
    ARMIES,
    ARRIVAL_TURN,
    GATHERERS,
    HARVESTER,
    LAST_TURN,
    SIDES,
    TRIPODS,
    Sheet,
)
from civtui.rules.evacuation.verbs import VERBS


class Evacuation(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        if sheet.safe is None:
            for side in SIDES:
                if sheet.broken(side) and not before.broken(side):
                    army = ARMIES[side].name.upper()
                    table.order(f"THE {army} BREAK. Play this turn out; next then scores the game.")
        elif sheet.safe > sheet.on_table:
            # The scored game has been corrected, and safe stands are among those on the table.
            return evolve(sheet, safe=sheet.on_table)
        return sheet

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        return evolve(sheet, rolled=0)

    def ends_by_itself(self, sheet: Sheet, turn: int) -> bool:
        return turn >= LAST_TURN or sheet.any_broken

    def due(self, sheet: Sheet, turn: int) -> Iterator[str]:
        if turn == ARRIVAL_TURN:
            yield "AIRCRAFT ARRIVE at the human baseline."
            yield "MARTIAN RESERVES may enter: their baseline, or a side edge as far as halfway."
        if self.ends_by_itself(sheet, turn):
            yield "This is the LAST TURN of the evacuation: next scores it."
        if sheet.unescorted and not sheet.rolled:
            yield f"To roll for {some(sheet.unescorted, 'unescorted stand')}, type: move"

    def finish(self, sheet: Sheet, table: Table) -> Sheet:
        prompt = f'Of {sheet.on_table} on the table, how many are 12" or more from every tripod?'
        safe = sheet.on_table and table.count("safe stands", prompt, 0, sheet.on_table)
        return evolve(sheet, safe=safe)

    def verdict(self, sheet: Sheet) -> Verdict:
        return scoring.verdict(sheet)

    def score(self, sheet: Sheet) -> Score:
        saved = sheet.evacuated + (sheet.safe or 0)
        return Score(scoring.tally(sheet), saved, sheet.killed + sheet.captured)

    def view(self, sheet: Sheet, turn: int, verdict: Verdict | None) -> dict[str, Any]:
        return {
            "stands": sheet.stands,
            "on_table": sheet.on_table,
            "escorted": sheet.escorted,
            "evacuated": sheet.evacuated,
            "killed": sheet.killed,
            "safe": sheet.safe,
            "held": {key: _captives(sheet, key) for key in GATHERERS},
            "harvested": _captives(sheet, HARVESTER),
            "tripods": {key: tripod.fallen or "standing" for key, tripod in sheet.tripods.items()},
            "moves": list(sheet.moves),
            "lost": {side: sheet.lost(side) for side in SIDES},
            "broken": {side: sheet.broken(side) for side in SIDES},
            "vp": {side: scoring.vp(sheet, side) for side in SIDES},
            "winner": verdict.winner if verdict else None,
        }

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        yield Fact("Stands in the column", sheet.stands)
        yield from (Fact(f"Stands {where}", count) for where, count in _whereabouts(sheet))
        yield Fact("Stands rolled for this turn", sheet.rolled)
        if sheet.safe is not None:
            yield Fact("Stands safe", sheet.safe)
        for key, name in TRIPODS.items():
            tripod = sheet.tripods[key]
            yield Fact(name, tripod.fallen or "standing")
            yield Fact(f"{name} civilians", tripod.civilians)
            yield Fact(f"{name} infantry", tripod.infantry)
        for side in SIDES:
            yield Fact(f"{side.title()} units lost", sheet.lost(side))
            yield Fact(f"{side.title()} army", "broken" if sheet.broken(side) else "unbroken")
            yield Fact(f"{side.title()} VP", scoring.vp(sheet, side))

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        yield f"Stands: {sheet.evacuated} evacuated and {sheet.killed} killed."
        for key, name in TRIPODS.items():
            if (captives := sheet.captives(key)).civilians or captives.infantry:
                yield f"{name} has {load(captives)}."
        for side, army in ARMIES.items():
            losses = f"{some(sheet.lost(side), 'unit')} lost, and they break at {army.breaks_at}"
            prospect = f"; {scoring.outlook(sheet, side).words}" * (sheet.safe is None)
            yield f"{army.name}: {losses}{prospect}."

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        yield f"{some(sheet.on_table, 'stand')} of civilians, {sheet.escorted} of them escorted."
        states = (f"{key} {tripod.fallen or 'standing'}" for key, tripod in sheet.tripods.items())
        yield f"Tripods: {listed(states)}."

    def carry_over(self, sheet: Sheet) -> Iterator[str]:
        yield f"set stands {sheet.evacuated + sheet.on_table}"

    def records(self, sheet: Sheet) -> Iterator[Grid]:
        counts = tuple((where.capitalize(), str(count)) for where, count in _whereabouts(sheet))
        yield Grid(some(sheet.stands, "stand"), counts)
        yield Grid(
            "Captives",
            tuple(
                (
                    TRIPODS[key],
                    *map(str, _captives(sheet, key).values()),
                    tripod.fallen or "standing",
                )
                for key, tripod in sheet.tripods.items()
            ),
            head=("Tripod", "Civilians", "Infantry", "Now"),
        )
        for side, army in ARMIES.items():
            track = Boxes(min(sheet.lost(side), army.breaks_at), army.breaks_at)
            items = ((what.capitalize(), str(vp)) for what, vp in scoring.itemised(sheet, side))
            losses = f"Units lost: {sheet.lost(side)}"
            yield Grid(f"{army.name}: {scoring.vp(sheet, side)} VP", (*items, (losses, track)))
        if sheet.moves:
            yield Grid(
                "The last roll",
                tuple((order, listed(sheet.going(way))) for way, order in ORDERS.items()),
                head=("Move", "Stands"),
            )


def _captives(sheet: Sheet, key: str) -> dict[str, int]:
    tripod = sheet.captives(key)
    return {"civilians": tripod.civilians, "infantry": tripod.infantry}


def _whereabouts(sheet: Sheet) -> list[tuple[str, int]]:
    return [
        ("on the table", sheet.on_table),
        ("escorted", sheet.escorted),
        ("evacuated", sheet.evacuated),
        ("captured", sheet.captured),
        ("killed", sheet.killed),
    ]


RULESET = Evacuation()
