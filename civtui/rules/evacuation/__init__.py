"""Evacuation: thirty stands of civilians flee Belleville while Martian tripods collect them."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from civtui.core.game import Score, Verdict
from civtui.core.leading import Due, Usual
from civtui.core.ruleset import Calling, Fact, RuleSet, SetUpStep
from civtui.core.table import Table
from civtui.core.words import listed, some
from civtui.rules.evacuation import (  # noqa: F401 (they declare verbs)
    armies,
    column,
    corrections,
    morale,
    movement,
    scoring,
    tripods,
    units,
)
from civtui.rules.evacuation.reference import REFERENCE
from civtui.rules.evacuation.sheet import ARRIVAL_TURN, Sheet, Unit
from civtui.rules.evacuation.troops import (
    AIRCRAFT,
    ARMIES,
    GATHERERS,
    HARVESTER,
    SIDES,
    TRIPODS,
    TROOPS,
)
from civtui.rules.evacuation.verbs import VERBS, accounted_for

ESCAPING = "escape, escapes, escaped, saved, rescued, get away, got away, get out, got out"
SAVING = "save, saves, saved, rescue, rescues, rescued"


class Evacuation(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        if sheet.rules.stands != before.rules.stands:
            sheet = accounted_for(evolve(sheet, stands=sheet.rules.stands))
        if sheet.rolled < before.rolled and sheet.unescorted == before.unescorted:
            sheet = evolve(sheet, have_moved=False)  # by a correction
        if sheet.safe is None:
            morale.announce_breaks(before, sheet, table)
        elif sheet.safe > sheet.on_table:
            # The scored game has been corrected, and safe stands are among those on the table.
            return evolve(sheet, safe=sheet.on_table)
        return sheet

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        return evolve(sheet, rolled=0, have_moved=False)

    def due(self, sheet: Sheet, turn: int) -> Iterator[Due]:
        if sheet.moves_due:
            undone = f"roll for {some(sheet.to_roll, 'stand')}"
            yield Due("roll for a stand", "move 1", undone, in_one_go="move")

    def usual(self, sheet: Sheet) -> Iterator[Usual]:
        yield Usual("captured", ("cap",))
        yield Usual("losses", ("hit", "lost troops", "down", "explode"))
        if sheet.on_table:
            yield Usual("get away", ("evac",))
            yield Usual("escort", ("escort",))
            yield Usual("killed", ("kill",))

    def individuals(self, sheet: Sheet) -> Mapping[str, Unit]:
        return sheet.units_named

    def ends_by_itself(self, sheet: Sheet, turn: int) -> bool:
        return turn >= sheet.rules.turns or sheet.any_broken

    def callings(self, sheet: Sheet) -> Iterator[Calling]:
        """The tripods that are offered when the players do not say which."""
        for key, name in TRIPODS.items():
            if not sheet.tripods[key].fallen:
                yield Calling("TRIPOD", name, key)
                if key in GATHERERS:
                    yield Calling("GATHERER", name, key)
        yield from (Calling("UNIT", unit.name, unit.name) for unit in sheet.units_named.values())
        # Once a gatherer has fallen, those who escape may be its captives.
        if all(sheet.tripods[key].fallen is None for key in GATHERERS):
            yield from (Calling("ESCAPING", each, "1") for each in ESCAPING.split(", "))
            yield from (Calling("SAVING", each, "1") for each in SAVING.split(", "))
        if all(tripod.is_empty for tripod in sheet.tripods.values()):
            yield from (Calling("CAPTOR", each, "h") for each in ("harvester", "harvester tripod"))
        for kind, total in (("TOLL", sheet.killed), ("SAVED", sheet.evacuated)):
            if total > 1:
                yield Calling(kind, str(total), str(total))
        if not sheet.escorted:  # or "3 stands are escorted" may be the total
            yield from (Calling("FIRST", each, "1") for each in ("escorted", "under escort"))

    def reminders(self, sheet: Sheet, turn: int) -> Iterator[str]:
        if turn == ARRIVAL_TURN:
            if sheet.left(AIRCRAFT):
                yield "Aircraft arrive at the human baseline."
            yield "Martian reserves may enter: their baseline, or a side edge as far as halfway."
        if self.ends_by_itself(sheet, turn):
            yield "This is the last turn of the evacuation."
        if sheet.to_roll:
            yield f"{some(sheet.to_roll, 'stand')} to roll for."

    def finish(self, sheet: Sheet, table: Table) -> Sheet:
        return column.count_the_safe(sheet, table)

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
            "to_roll": sheet.to_roll,
            "armies": {
                side: {troops.key: sheet.left(troops) for troops in army.troops}
                for side, army in ARMIES.items()
            },
            "units": {
                unit.name.lower(): {
                    "troops": unit.troops,
                    "left": unit.left,
                    "escorting": unit.escorting,
                }
                for unit in sheet.units_named.values()
            },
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
        for troops in TROOPS.values():
            if not troops.tripods:
                yield Fact(f"{troops.title} at the start", sheet.fielded(troops))
                yield Fact(f"{troops.title} lost", sheet.casualties(troops))
        for unit in sheet.units_named.values():
            yield Fact(f"Unit {unit.name}", _standing(unit), gone="no longer named")
        for side in SIDES:
            yield Fact(f"{side.title()} units lost", sheet.lost(side))
            yield Fact(f"{side.title()} army", "broken" if sheet.broken(side) else "unbroken")
            yield Fact(f"{side.title()} VP", scoring.vp(sheet, side))

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        yield f"Stands: {sheet.evacuated} evacuated and {sheet.killed} killed."
        if sheet.rolled and sheet.safe is None:
            yield movement.progress(sheet)
        for key, name in TRIPODS.items():
            if not (captives := sheet.captives(key)).is_empty:
                yield f"{name} has {captives.load}."
        for side, army in ARMIES.items():
            yield morale.losses(sheet, side)
            if sheet.safe is None:
                yield f"{army.name}: {scoring.outlook(sheet, side).words}."

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        yield f"{some(sheet.on_table, 'stand')} of civilians, {sheet.escorted} of them escorted."
        for side, army in ARMIES.items():
            left = listed(
                each.counted(sheet.left(each)) for each in army.troops if sheet.left(each)
            )
            if unnamed := sheet.others_lost[side]:
                left += f", less {some(unnamed, 'unit')} lost but not named"
            yield f"{army.name}: {left}."
        yield tripods.roll_call(sheet)
        yield from (f"{u.name}: {_standing(u)}." for u in sheet.units_named.values() if u.left)

    def checklist(self, sheet: Sheet) -> Iterator[SetUpStep]:
        sizes = " v ".join(str(sheet.units(side)) for side in SIDES)
        yield SetUpStep("army", "armies", f"{sizes} units" if sheet.troops else "as printed")
        yield SetUpStep("unit", "named units", str(len(sheet.units_named) or ""))

    def set_up(self, sheet: Sheet) -> Iterator[str]:
        if sheet.stands != sheet.rules.stands:
            yield f"set stands {sheet.stands}"
        yield from armies.army_lines(sheet)

    def carry_over(self, sheet: Sheet) -> Iterator[str]:
        yield f"set stands {sheet.evacuated + sheet.on_table}"
        yield from armies.army_lines(sheet)


def _standing(unit: Unit) -> str:
    escorting = f", escorting {unit.escorting}" if unit.escorting else ""
    return f"{TROOPS[unit.troops].name}, {unit.strength}{escorting}"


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
