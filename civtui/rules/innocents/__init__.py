"""Innocents: Bravo tries to get civilians out of a WarZone terror raid, and Alpha to stop it."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from civtui.core.game import Score, Verdict
from civtui.core.leading import Due, Usual
from civtui.core.report import Basis, marked
from civtui.core.ruleset import Calling, Fact, RuleSet, SetUpStep
from civtui.core.table import Table
from civtui.core.words import listed, quote, some
from civtui.rules.innocents import (  # noqa: F401 (they declare verbs)
    civilians,
    corrections,
    forces,
    losses,
    objectives,
    terrain,
)
from civtui.rules.innocents.reference import REFERENCE
from civtui.rules.innocents.sheet import LAST_ARRIVAL, SIDES, Sheet, Side, Unit, in_points
from civtui.rules.innocents.verbs import VERBS, travellers

RAID_IS_OVER = "Alpha has no unit left, so the raid is over."


class Innocents(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE
    also_set_up = ("strength",)

    def is_played_out(self, sheet: Sheet) -> bool:
        return sheet.raid_is_over or not sheet.on_table

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        if sheet.raid_is_over and not before.raid_is_over:
            table.remind(RAID_IS_OVER)
        elif before.on_table and not sheet.on_table:
            table.remind("No civilians are left. The game ends once Alpha is destroyed or gone.")
        return sheet

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        sewers = {key: evolve(each, has_acted=False) for key, each in sheet.sewers.items()}
        return evolve(sheet, panicked=0, activated=0, sewers=sewers)

    def due(self, sheet: Sheet, turn: int) -> Iterator[Due]:
        yield from losses.vp_due(sheet)
        yield from terrain.checks_due(sheet)

    def usual(self, sheet: Sheet) -> Iterator[Usual]:
        if sheet.on_table and not self.is_played_out(sheet):
            yield Usual("Alpha moves", ("spot",))
            yield Usual("one dies", line="kill")
            yield Usual("orders", ("order",))
            yield Usual("get away", ("evac",))
        if fighting := [unit for unit in sheet.units.values() if unit.fighting]:
            have_boxes = all(unit.strength for unit in fighting)
            yield Usual("unit hit", ("hit",) if have_boxes else ("hit", "lost"))

    def ends_by_itself(self, sheet: Sheet, turn: int) -> bool:
        return 0 < sheet.rules.turns <= turn

    def individuals(self, sheet: Sheet) -> Mapping[str, Unit]:
        return sheet.units

    def callings(self, sheet: Sheet) -> Iterator[Calling]:
        units = [unit.name for unit in sheet.units.values()]
        names = {
            "UNIT": units,
            "RAIDER": [unit.name for unit in sheet.roster("alpha")],
            "DEFENDER": [unit.name for unit in sheet.roster("bravo")],
            "BOXED": [unit.name for unit in sheet.units.values() if unit.strength],
            "GONE": [unit.name for unit in sheet.units.values() if unit.needs_vp],
            "WHO": [*units, *sheet.under_cover],
            "INDOORS": [each.name for each in sheet.indoors.values()],
            "BELOW": travellers(sheet),
            "OBJECTIVE": [each.name for each in sheet.objectives.values()],
        }
        yield from (Calling(kind, name, name) for kind, own in names.items() for name in own)
        yield from (Calling("HOLDER", unit.name, unit.side) for unit in sheet.units.values())
        for side, kind in (("alpha", "ALPHAS"), ("bravo", "BRAVOS")):
            held = (each.name for each in sheet.objectives.values() if each.holder == side)
            yield from (Calling(kind, name, name) for name in held)
        yield from (Calling("PRICE", str(unit.cost), "some") for unit in sheet.units.values())
        for kind, total in (("TOLL", sheet.killed), ("SAVED", sheet.evacuated)):
            if total > 1:
                yield Calling(kind, str(total), str(total))
        if not (sheet.killed or sheet.evacuated):
            yield from (
                Calling("INTACT", each, "all") for each in ("civilians", "civs", "innocents")
            )

    def reminders(self, sheet: Sheet, turn: int) -> Iterator[str]:
        if sheet.raid_is_over:
            yield RAID_IS_OVER
        if arriving := sheet.arriving(turn):
            yield f"Arriving through Bravo's deployment zone: {listed(arriving)}."
        if sheet.sewers:
            yield f"In the sewers, to seek a way out when activated: {listed(travellers(sheet))}."
        if turn == sheet.rules.turns:
            yield "This is the last turn."

    def verdict(self, sheet: Sheet) -> Verdict:
        loser, winner = sorted(SIDES, key=sheet.vp)
        high, low = sheet.vp(winner), sheet.vp(loser)
        working = [_itemised(sheet, side) for side in SIDES]
        if sheet.on_table:
            working.append(f"Nobody scores the {sheet.on_table} still on the table.")
        if unheld := [each.name for each in sheet.objectives.values() if each.holder == "nobody"]:
            working.append(f"Nobody holds {listed(unheld, 'or')}.")
        working.append(marked("The higher total wins, and level is a draw.", Basis.READING))
        basis = [Basis.ARTICLE, Basis.READING]
        if sheet.rules.turns or sheet.rules.points_per_vp:
            basis.append(Basis.HOUSE)
        headline = f"Draw, {high} all" if high == low else f"{winner.title()} wins, {high} to {low}"
        if unscored := [u.name for u in sheet.units.values() if u.fate == "lost" and not u.vp]:
            headline += f", with no VP for {some(len(unscored), 'lost unit')}"
            working.insert(0, f"Nobody has scored for {listed(unscored)}.")
        return Verdict(headline, tuple(working), "draw" if high == low else winner, tuple(basis))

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
            "spent": in_points(sheet.spent("bravo")),
            "alpha_spent": in_points(sheet.spent("alpha")),
            "units": {
                unit.name.lower(): {
                    "side": unit.side,
                    "fate": unit.fate,
                    "vp": unit.vp,
                    "left": unit.left,
                }
                for unit in sheet.units.values()
            },
            "objectives": {
                each.name.lower(): {"vp": each.vp, "holder": each.holder}
                for each in sheet.objectives.values()
            },
            "due": sheet.arriving(turn),
            "in_sewers": travellers(sheet),
            "zones": {each.name.lower(): each.zone for each in sheet.indoors.values()},
            "vp": {side: sheet.vp(side) for side in SIDES},
            "winner": verdict.winner if verdict else None,
        }

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        yield Fact("Civilians on the table", sheet.on_table)
        yield Fact("Civilians evacuated", sheet.evacuated)
        yield Fact("Civilians killed", sheet.killed)
        yield Fact("Activated this turn", sheet.activated)
        yield Fact("Panicked this turn", sheet.panicked)
        yield Fact("Budget", sheet.budget)
        for unit in sheet.units.values():
            name = f"{unit.side.title()}'s unit {unit.name}"
            yield Fact(name, _terms(unit), gone="off the roster")
            if unit.strength:
                yield Fact(f"Boxes of {unit.name}", str(unit.strength), gone="none")
            if not unit.fighting:
                yield Fact(f"Loss of {unit.name}", _loss(unit), gone="cancelled")
        for each in sheet.objectives.values():
            yield Fact(f"Objective {each.name}", f"worth {each.vp} VP", gone="removed")
            if each.holder != "nobody":
                yield Fact(f"Holder of {each.name}", each.holder.title(), gone="nobody")
        for name in sheet.under_cover:
            yield Fact(f"Figure {name}", sheet.place(name), gone="no longer under cover")
        yield Fact("VP for forces withdrawn", sheet.withdrawn)
        for side in SIDES:
            yield Fact(f"{side.title()}'s points spent", in_points(sheet.spent(side)))
            yield Fact(f"{side.title()}'s WarZone subtotal", sheet.subtotal(side))
            yield Fact(f"{side.title()} VP", sheet.vp(side))

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        yield f"Civilians: {sheet.evacuated} evacuated and {sheet.killed} killed."
        if sheet.activated or sheet.panicked:
            yield f"This turn: {sheet.activated} activated and {sheet.panicked} panicked."
        units = [unit for unit in sheet.units.values() if unit.fighting]
        if later := [f"{unit.name} on turn {unit.turn}" for unit in units if unit.turn > turn]:
            yield f"Still to arrive: {listed(later)}."
        yield from (f"{u.name}: {u.strength}." for u in units if u.strength and u.strength.lost)
        yield from (f"{name}: {sheet.place(name)}." for name in sheet.under_cover)
        for each in sheet.objectives.values():
            yield f"{each.name}, worth {each.vp} VP, is {each.held}."

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        yield f"{some(sheet.on_table, 'civilian')}."
        for side in SIDES:
            if units := [_with_arrival(unit) for unit in sheet.roster(side) if unit.fighting]:
                yield f"{side.title()}: {listed(units)}."

    def carry_over(self, sheet: Sheet) -> Iterator[str]:
        yield f"civilians {sheet.evacuated}"

    def checklist(self, sheet: Sheet) -> Iterator[SetUpStep]:
        yield SetUpStep("civilians", "civilians", str(sheet.civilians))
        yield SetUpStep("points", "points", str(sheet.budget))
        for verb, side in zip(("enlist", "buy"), SIDES, strict=True):
            units = sheet.roster(side)
            roster = (
                f"{some(len(units), 'unit')}, {in_points(sheet.spent(side))} points"
                if units
                else ""
            )
            yield SetUpStep(verb, f"{side.title()}'s forces", roster)
        names = ", ".join(each.name for each in sheet.objectives.values())
        yield SetUpStep("objective", "objectives", names)

    def set_up(self, sheet: Sheet) -> Iterator[str]:
        yield f"civilians {sheet.civilians}"
        yield f"points {sheet.budget}"
        mustered = Sheet(sheet.rules, budget=sheet.budget)
        for unit in sheet.units.values():
            yield from _muster(mustered, unit)
            mustered = mustered.with_unit(unit)
        for each in sheet.objectives.values():
            yield f"objective {quote(each.name)} {each.vp}"


def _itemised(sheet: Sheet, side: Side) -> str:
    lines = "; ".join(f"{line.what} = {line.points}" for line in sheet.itemised(side))
    return f"{side.title()} {sheet.vp(side)}: {lines}."


def _terms(unit: Unit) -> str:
    arrival = f"from turn {unit.turn}" if unit.turn > 1 else "from the start"
    paid = in_points(unit.price)
    if paid == unit.cost:
        return f"{some(unit.cost, 'point')} {arrival}"
    return f"{some(unit.cost, 'point')} {arrival} (paid {paid})"


def _loss(unit: Unit) -> str:
    return f"{unit.outcome} for {unit.vp} VP"


def _with_arrival(unit: Unit) -> str:
    return f"{unit.name} (from turn {unit.turn})" if unit.turn > 1 else unit.name


def _muster(sheet: Sheet, unit: Unit) -> Iterator[str]:
    """The lines that add a unit to this sheet, with any ruling that let it in."""
    name, price = quote(unit.name), sheet.rules.price(unit.cost, unit.turn)
    line = f"{'enlist' if unit.side == 'alpha' else 'buy'} {name} {unit.cost}"
    if unit.turn > 1:
        line += f" {unit.turn}"
    if unit.turn > LAST_ARRIVAL or price > sheet.left(unit.side):
        line += " !"
    yield line
    if price != unit.price:
        yield f"set unit {name} price {in_points(unit.price)}"
    if unit.strength:
        yield f"strength {name} {unit.strength.full}"


RULESET = Innocents()
