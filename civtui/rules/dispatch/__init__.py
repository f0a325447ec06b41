"""Emergency Dispatch: firefighters and medics against fire and smoke, for Chain Reaction 3.0."""

from collections.abc import Iterator, Mapping
from typing import Any

from civtui.core.game import Score, Verdict
from civtui.core.grid import Grid
from civtui.core.leading import Due, Usual
from civtui.core.ruleset import Calling, Fact, RuleSet, SetUpStep
from civtui.core.table import Table
from civtui.core.words import listed, some

# Each of these declares verbs, and menus list them in this order.
# isort: off
from civtui.rules.dispatch import movement, fires, aid, reactions, rooms, people  # noqa: F401
from civtui.rules.dispatch import callouts, corrections, careers  # noqa: F401

# isort: on
from civtui.rules.dispatch import notes, outcome, set_up
from civtui.rules.dispatch.callings import callings
from civtui.rules.dispatch.hazards import next_due, tests_due
from civtui.rules.dispatch.phase import fire_phase
from civtui.rules.dispatch.reference import REFERENCE
from civtui.rules.dispatch.sheet import Figure, Sheet
from civtui.rules.dispatch.smoke import drift, fill_with_smoke
from civtui.rules.dispatch.verbs import VERBS
from civtui.rules.dispatch.view import view


class Dispatch(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE

    def is_played_out(self, sheet: Sheet) -> bool:
        return bool(sheet.fires_out) and not (sheet.fires or sheet.objective)

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        sheet = aid.put_down(before, fill_with_smoke(sheet, table), table)
        sheet = aid.reach_people(sheet, table)
        if not sheet.objective:
            if sheet.fires_out > before.fires_out and before.fires and not sheet.fires:
                table.order("Every fire is out. The game ends once everyone is safe.")
        elif before.objective and outcome.met(sheet) and not outcome.met(before):
            done = outcome.nothing_left(sheet)
            advice = "End the turn for the verdict." if done else "Others still need help."
            table.order(f"The objective is met. {advice}")
        return sheet

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        sheet = reactions.lapse(sheet.under_way())
        if not self.ends_by_itself(sheet, table.turn):
            sheet = drift(fire_phase(sheet, table), table)
            sheet = reactions.recover(sheet, table)
        return sheet

    def ends_by_itself(self, sheet: Sheet, turn: int) -> bool:
        if not (objective := sheet.objective):
            return False
        return turn >= objective.last_turn or outcome.blown(sheet) or outcome.nothing_left(sheet)

    def finish(self, sheet: Sheet, table: Table) -> Sheet:
        if sheet.objective:
            table.highlight(outcome.grade(sheet), "grade", "good" if outcome.met(sheet) else "bad")
        return sheet.under_way()

    def individuals(self, sheet: Sheet) -> Mapping[str, Figure]:
        return sheet.figures

    def callings(self, sheet: Sheet) -> Iterator[Calling]:
        return callings(sheet)

    def due(self, sheet: Sheet, turn: int) -> Iterator[Due]:
        return next_due(sheet)

    def usual(self, sheet: Sheet) -> Iterator[Usual]:
        if sheet.fires and sheet.figures:
            yield Usual("fight a fire", ("ext",))
        if sheet.figures:
            yield Usual("move", ("at",))

    def reminders(self, sheet: Sheet, turn: int) -> Iterator[str]:
        if objective := sheet.objective:
            if turn >= objective.last_turn:
                yield "This is the last turn."
            if objective.guard and any(f.room == objective.guard for f in sheet.fires.values()):
                yield f"Fire is in {sheet.rooms[objective.guard].name}: put it out before it grows."
        if owing := tests_due(sheet):
            yield f"{some(len(owing), 'test is', 'tests are')} due."
        if objective:
            return  # the plan shows the rest, and needs the room
        at_risk = [figure for figure in sheet.people if not figure.safe]
        if stunned := [figure.name for figure in at_risk if figure.status == "stunned"]:
            yield f"Stunned, so no action: {listed(stunned)}."
        if hunkered := [figure.name for figure in at_risk if figure.status == "hunkered"]:
            yield f"In need of a rally: {listed(hunkered)}."
        unplaced = [figure for figure in at_risk if not (figure.square or figure.room)]
        if sheet.smoky and any(figure.can_act and not figure.gear for figure in unplaced):
            yield "Anyone in smoke with no gear must test."

    def verdict(self, sheet: Sheet) -> Verdict:
        return outcome.verdict(sheet, list(careers.news(sheet)))

    def score(self, sheet: Sheet) -> Score:
        text = f"{some(len(sheet.fires), 'fire')}, {sheet.rescued} rescued, {sheet.dead} dead"
        return Score(text, sheet.rescued, sheet.dead)

    def view(self, sheet: Sheet, turn: int, verdict: Verdict | None) -> dict[str, Any]:
        return view(sheet, verdict)

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        return notes.facts(sheet)

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        return notes.unseen(sheet)

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        return notes.on_table(sheet)

    def checklist(self, sheet: Sheet) -> Iterator[SetUpStep]:
        return set_up.checklist(sheet)

    def set_up(self, sheet: Sheet) -> Iterator[str]:
        return set_up.lines(sheet)

    def same_again(self, sheet: Sheet) -> tuple[str, ...]:
        return ()  # the next alarm is somewhere else

    def carry_over(self, sheet: Sheet) -> Iterator[str]:
        return careers.carry_over(sheet)

    def campaign_record(self, sheet: Sheet) -> Iterator[Grid]:
        return careers.campaign_record(sheet)


RULESET = Dispatch()
