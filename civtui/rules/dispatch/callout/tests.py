"""On a call-out the plan is the table, so the app can tell which tests are due."""

from collections.abc import Container

from civtui.core.table import Table
from civtui.rules.dispatch.article import hazards, reactions
from civtui.rules.dispatch.article.hazards import HARMS_FROM, Test
from civtui.rules.dispatch.callout.house import in_place_of
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import (
    Sheet,
)


def tests_due(sheet: Sheet, of: Container[str] | None = None) -> list[Test]:
    """A call-out has many small patches, so it leaves out the tests that would matter least."""
    if not sheet.objective:
        return hazards.tests_due(sheet, of)
    walls, owing = walls_of(sheet), list[Test]()
    for figure in sheet.people:
        if (figure.square or figure.room) and (of is None or figure.name in of):
            own = list(hazards.due_for(sheet, walls, figure, sights=not figure.seen))
            owing += [each for each in own if each.test == "see"][:1]
            owing += (each for each in own if each.test != "see" and _can_harm(sheet, each))
    return owing


@in_place_of("tests")
def tests(sheet: Sheet, table: Table) -> Sheet:
    return reactions.take_all(sheet, table, tests_due(sheet), calm=True)


@in_place_of("approach")
def approach(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    _check_due(sheet, table, Test("approach", name, number))
    return reactions.approach(sheet, table, name, number)


@in_place_of("burn")
def burn(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    _check_due(sheet, table, Test("burn", name, number))
    return reactions.burn(sheet, table, name, number)


@in_place_of("smoke")
def smoke(sheet: Sheet, table: Table, name: str) -> Sheet:
    _check_due(sheet, table, Test("smoke", name))
    return reactions.smoke(sheet, table, name)


@in_place_of("see")
def see(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    _check_due(sheet, table, Test("see", name, number))
    return reactions.sight(sheet, table, name, number, calm=True).told(table)


def _can_harm(sheet: Sheet, due: Test) -> bool:
    return due.test != "burn" or sheet.fire(due.fire or 0).rep >= HARMS_FROM


def _check_due(sheet: Sheet, table: Table, due: Test) -> None:
    figure = sheet.figure(due.name)
    if due.fire:
        sheet.fire(due.fire)
    due = due._replace(name=figure.name)
    if figure.square and due not in tests_due(sheet, {figure.name}):
        table.forbid(f"As the plan stands, “{due.line}” is not due.")
