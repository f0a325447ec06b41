"""Emergency Dispatch: firefighters and medics against fire and smoke, for Chain Reaction 3.0."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from civtui.core.game import Score, Verdict
from civtui.core.grid import Grid
from civtui.core.leading import Due, Usual
from civtui.core.ruleset import Calling, Fact, RuleSet, SetUpStep
from civtui.core.table import Table
from civtui.core.words import some

# Each of these declares verbs, and menus list them in this order.
# isort: off
from civtui.rules.dispatch.article import moving, fires, aid, reactions, venting, people  # noqa: F401
from civtui.rules.dispatch.plan import rooms  # noqa: F401
from civtui.rules.dispatch.callout import orders, walking, fighting, helping, alarm  # noqa: F401
from civtui.rules.dispatch import corrections  # noqa: F401
from civtui.rules.dispatch.callout import careers, station

# isort: on
from civtui.rules.dispatch import notes, set_up
from civtui.rules.dispatch.article import turn as article_turn
from civtui.rules.dispatch.article.hazards import next_due
from civtui.rules.dispatch.article.smoke import fill_with_smoke
from civtui.rules.dispatch.callings import callings
from civtui.rules.dispatch.callout import outcome
from civtui.rules.dispatch.callout import turn as callout_turn
from civtui.rules.dispatch.callout.tests import tests_due
from civtui.rules.dispatch.reference import REFERENCE
from civtui.rules.dispatch.sheet import Figure, Sheet
from civtui.rules.dispatch.verbs import VERBS
from civtui.rules.dispatch.view import view

JOBS = ("rescue", "fight", "vent", "shut", "go", "off")


class Turn(Protocol):
    """The article has one, and a call-out has another."""

    def settle(self, before: Sheet, sheet: Sheet, table: Table, /) -> Sheet: ...
    def end_turn(self, sheet: Sheet, table: Table, /) -> Sheet: ...
    def is_over(self, sheet: Sheet, turn: int, /) -> bool: ...
    def reminders(self, sheet: Sheet, turn: int, /) -> Iterator[str]: ...


def _turn_of(sheet: Sheet) -> Turn:
    if sheet.objective:
        return callout_turn
    return article_turn


class Dispatch(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE

    def is_played_out(self, sheet: Sheet) -> bool:
        return bool(sheet.fires_out) and not (sheet.fires or sheet.objective)

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        sheet = aid.put_down(before, fill_with_smoke(sheet, table), table)
        return _turn_of(sheet).settle(before, sheet, table)

    def end_turn(self, sheet: Sheet, table: Table) -> Sheet:
        return _turn_of(sheet).end_turn(sheet, table)

    def ends_by_itself(self, sheet: Sheet, turn: int) -> bool:
        return _turn_of(sheet).is_over(sheet, turn)

    def finish(self, sheet: Sheet, table: Table) -> Sheet:
        return (callout_turn.finish(sheet, table) if sheet.objective else sheet).under_way()

    def individuals(self, sheet: Sheet) -> Mapping[str, Figure]:
        return sheet.figures

    def callings(self, sheet: Sheet) -> Iterator[Calling]:
        return callings(sheet)

    def due(self, sheet: Sheet, turn: int) -> Iterator[Due]:
        if station.is_waiting(sheet):
            yield from (Due(str(each), each.line) for each in station.alarms(sheet.station))
        elif not sheet.incident:  # in which the end of the turn takes the tests
            yield from next_due(tests_due(sheet))

    def usual(self, sheet: Sheet) -> Iterator[Usual]:
        if sheet.incident:
            yield Usual("an order", tuple(f"order {job}" for job in JOBS))
            yield from [] if orders.all_stand_by(sheet) else [Usual("everyone out", line="all out")]
            yield from [Usual("call it a day", line="end")] if outcome.met(sheet) else []
        elif sheet.figures and not station.is_waiting(sheet):
            yield from [Usual("fight a fire", ("ext",))] if sheet.fires else []
            yield Usual("move", ("at",))

    def reminders(self, sheet: Sheet, turn: int) -> Iterator[str]:
        if not sheet.incident and (owing := tests_due(sheet)):
            yield f"{some(len(owing), 'test is', 'tests are')} due."
        yield from _turn_of(sheet).reminders(sheet, turn)

    def verdict(self, sheet: Sheet) -> Verdict:
        return outcome.verdict(sheet, list(careers.news(sheet)))

    def score(self, sheet: Sheet) -> Score:
        text = f"{some(len(sheet.fires), 'fire')}, {sheet.rescued} rescued, {sheet.dead} dead"
        if station.is_waiting(sheet):
            text = station.record(sheet.station).capitalize()
        elif incident := sheet.incident:
            out = f"{len(outcome.saved(sheet))} of {len(outcome.civilians(sheet))} out"
            text = (
                f"{incident.structure.capitalize()} {incident.strength}, {out}, {sheet.dead} dead"
            )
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
        yield from careers.carry_over(sheet)
        yield from station.lines(station.after_this_game(sheet))

    def campaign_record(self, sheet: Sheet) -> Iterator[Grid]:
        return careers.campaign_record(sheet)


RULESET = Dispatch()
