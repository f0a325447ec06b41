"""The end of a call-out's turn, and whatever follows from any step of one."""

from collections.abc import Iterator

from civtui.core.table import Table
from civtui.rules.dispatch.article import reactions
from civtui.rules.dispatch.article.phase import fire_phase
from civtui.rules.dispatch.article.smoke import rulings_lapsed
from civtui.rules.dispatch.callout import outcome
from civtui.rules.dispatch.callout.fighting import seep
from civtui.rules.dispatch.callout.helping import reach_people
from civtui.rules.dispatch.sheet import Sheet


def settle(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    sheet = reach_people(sheet, table)
    if before.objective and outcome.met(sheet) and not outcome.met(before):
        done = outcome.nothing_left(sheet)
        advice = "End the turn for the verdict." if done else "Others still need help."
        table.order(f"The objective is met. {advice}")
    return sheet


def end_turn(sheet: Sheet, table: Table) -> Sheet:
    sheet = reactions.lapse(sheet.under_way())
    if is_over(sheet, table.turn):
        return sheet
    sheet = seep(rulings_lapsed(fire_phase(sheet, table, by_square=True)), table)
    return reactions.recover(sheet, table)


def is_over(sheet: Sheet, turn: int) -> bool:
    assert sheet.objective
    return turn >= sheet.objective.last_turn or outcome.blown(sheet) or outcome.nothing_left(sheet)


def reminders(sheet: Sheet, turn: int) -> Iterator[str]:
    """The plan shows the rest, and needs the room."""
    objective = sheet.objective
    assert objective
    if turn >= objective.last_turn:
        yield "This is the last turn."
    if objective.guard and any(fire.room == objective.guard for fire in sheet.fires.values()):
        yield f"Fire is in {sheet.rooms[objective.guard].name}: put it out before it grows."
