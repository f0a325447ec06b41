"""Emergency Dispatch: firefighters and medics against fire and smoke, for Chain Reaction 3.0."""

from collections.abc import Iterator
from typing import Any

from civtui.core.game import Score, Verdict
from civtui.core.grid import Grid
from civtui.core.ruleset import Fact, RuleSet
from civtui.core.table import Table
from civtui.core.words import listed, quote, some
from civtui.rules.dispatch import corrections, fires  # noqa: F401 (they declare their verbs)
from civtui.rules.dispatch.people import put_down
from civtui.rules.dispatch.phase import fire_phase
from civtui.rules.dispatch.reactions import recover
from civtui.rules.dispatch.records import condition, records, this_turn, totals
from civtui.rules.dispatch.reference import REFERENCE
from civtui.rules.dispatch.rooms import fill_with_smoke
from civtui.rules.dispatch.sheet import USUAL_REP, Figure, Fire, Sheet, in_words
from civtui.rules.dispatch.verbs import VERBS


class Dispatch(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        if sheet.fires_out > before.fires_out and before.fires and not sheet.fires:
            table.order("Every fire is out. Once everyone is safe, type end.")
        return put_down(before, fill_with_smoke(sheet, table), table)

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        return recover(fire_phase(sheet, table), table)

    def due(self, sheet: Sheet, turn: int) -> Iterator[str]:
        at_risk = [figure for figure in sheet.people if not figure.safe]
        for figure in at_risk:
            if figure.status == "stunned":
                yield f"{figure.name} is stunned: no action."
            elif figure.status == "hunkered":
                yield f"{figure.name} needs a rally."
        if sheet.smoky and any(figure.can_act and not figure.gear for figure in at_risk):
            yield "In smoke with no gear? smoke WHO"

    def verdict(self, sheet: Sheet) -> Verdict:
        fates = {
            "Rescued": [each.name for each in sheet.people if each.safe and not each.dead],
            "Critical": [each.name for each in sheet.people if each.status == "critical"],
            "Dead": [each.name for each in sheet.people if each.dead],
            "Not brought out": [
                each.name
                for each in sheet.people
                if each.kind == "civilian" and not (each.safe or each.dead)
            ],
        }
        return Verdict(
            f"{sheet.rescued} rescued, {sheet.critical} critical, {sheet.dead} dead, "
            f"{some(sheet.fires_out, 'fire')} out",
            (
                *(f"{fate}: {listed(names)}." for fate, names in fates.items() if names),
                f"Still burning: {len(sheet.fires)}. The article has no victory rule.",
            ),
        )

    def score(self, sheet: Sheet) -> Score:
        text = f"{some(len(sheet.fires), 'fire')}, {sheet.rescued} rescued, {sheet.dead} dead"
        return Score(text, sheet.rescued, sheet.dead)

    def view(self, sheet: Sheet, turn: int, verdict: Verdict | None) -> dict[str, Any]:
        return {
            "fires": {
                str(number): {
                    "rep": fire.rep,
                    "bank": fire.bank,
                    "square": fire.square,
                    "room": sheet.rooms[fire.room].name.lower() if fire.room else None,
                    "fought": fire.fought,
                }
                for number, fire in sheet.patches
            },
            "burning": len(sheet.fires),
            "fires_out": sheet.fires_out,
            "rooms": {
                room.name.lower(): {
                    "smoke": room.smoke,
                    "closed": room.closed,
                    "area": str(room.area) if room.area else None,
                }
                for room in sheet.rooms.values()
            },
            "figures": {
                figure.name.lower(): {
                    "rep": figure.rep,
                    "role": figure.role,
                    "status": figure.status,
                    "gear": figure.gear,
                    "carrier": figure.carrier.lower() if figure.carrier else None,
                    "safe": figure.safe,
                }
                for figure in sheet.people
            },
            "rescued": sheet.rescued,
            "critical": sheet.critical,
            "dead": sheet.dead,
        }

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        for number, fire in sheet.patches:
            yield Fact(f"Fire {number}", f"rep {fire.rep}{sheet.where(fire)}", True)
            if fire.bank:
                yield Fact(f"Fire {number} successes", fire.bank)
            if fire.fought or fire.fallen:
                yield Fact(f"Fire {number} this turn", this_turn(fire))
        for _, room in sorted(sheet.rooms.items()):
            yield Fact(f"Room {room.name}", f"{room.door} {room.area or ''}".strip())
            yield Fact(f"Air in {room.name}", "smoke" if room.smoke else "clear")
        for figure in sheet.people:
            yield from _figure_facts(figure)
        yield from (Fact(name, count) for name, count in totals(sheet))

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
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

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        for number, fire in sheet.patches:
            yield f"Fire {number}, rep {fire.rep}{sheet.where(fire)}{_bearing(fire)}."
        for _, room in sorted(sheet.rooms.items()):
            yield f"Room {room.name}: {room.door}{', full of smoke' * room.smoke}."
        for figure in sheet.people:
            if not figure.safe:
                carried = f", carried by {figure.carrier}" * bool(figure.carrier)
                yield f"{figure.name}: {in_words(figure.role)}, {figure.state}{carried}."

    def records(self, sheet: Sheet) -> Iterator[Grid]:
        return records(sheet)

    def carry_over(self, sheet: Sheet) -> Iterator[str]:
        for figure in sheet.people:
            if figure.kind != "civilian" and figure.better_than("critical"):
                name = quote(figure.name)
                yield f"{figure.kind} {name} ={figure.role}"
                if figure.rep != USUAL_REP[figure.role]:
                    yield f"set {name} rep {figure.rep}"
                if figure.odd_gear:
                    yield f"set {name} gear {figure.odd_gear}"


def _figure_facts(figure: Figure) -> Iterator[Fact]:
    name = f"{figure.kind.capitalize()} {figure.name}"
    yield Fact(name, f"{in_words(figure.role)}, rep {figure.rep}", True)
    marks = {
        "status": figure.status != "ok" and condition(figure),
        "gear": figure.odd_gear,
        "carrier": figure.carrier,
        "place": figure.safe and "in safety",
    }
    yield from (Fact(f"{name} {mark}", value) for mark, value in marks.items() if value)


def _bearing(fire: Fire) -> str:
    """Where a patch with no square lies in its blaze."""
    ways = {"north": -fire.y, "south": fire.y, "east": fire.x, "west": -fire.x}
    steps = [f"{count} {way}" for way, count in ways.items() if count > 0]
    return f", {listed(steps)} of where fire {fire.blaze} began" * bool(steps and not fire.square)


RULESET = Dispatch()
