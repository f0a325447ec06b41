"""Help on a call-out is given from a touching square, and safety is a place."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.rules.dispatch.article import aid
from civtui.rules.dispatch.article.acting import act, passed, roll_successes, successes
from civtui.rules.dispatch.callout.house import in_place_of
from civtui.rules.dispatch.callout.reach import alongside
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import (
    Figure,
    Sheet,
)
from civtui.rules.dispatch.verbs import VERBS


@in_place_of("carry")
def carry(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    rescuer, figure = _check_alongside(sheet, table, helper, name)
    if sheet.in_safety(figure):
        table.forbid(f"{figure.name} is in safety already.")
    for other in sheet.carried_by(rescuer):
        table.forbid(f"{rescuer.name} is carrying {other.name} already.")
    return aid.picked_up(sheet, table, helper, name)


@in_place_of("treat")
def treat(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    _check_alongside(sheet, table, helper, name)
    return aid.treat(sheet, table, helper, name)


@in_place_of("rally")
def rally(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    _check_alongside(sheet, table, helper, name)
    return aid.rallied(sheet, table, helper, name, _rallies)


@in_place_of("rescue")
def rescue(sheet: Sheet, table: Table, name: str) -> Sheet:
    assert sheet.objective
    if sheet.figure(name).square and not sheet.figure(name).safe:
        table.forbid(f"On a call-out, people are safe once they reach {sheet.objective.safety}.")
    sheet = aid.rescue(sheet, table, name)
    return sheet.with_figure(sheet.figure(name), square=None)


@VERBS.add(
    "cut RESCUER WHO",
    "A firefighter works to cut free a figure who is pinned",
    does="{RESCUER:someone} works to free {WHO:someone}",
    basis=Basis.HOUSE,
    answers="[d6... or =successes]",
)
def cut(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    rescuer, figure = aid.pair(sheet, helper, name)
    if not figure.pinned:
        raise Refused(f"{figure.name} is not pinned.")
    if sheet.objective:
        _check_alongside(sheet, table, helper, name)
    sheet = act(sheet, table, rescuer)
    if rescuer.kind != "firefighter":
        table.forbid(f"Only firefighters have cutting tools, and {rescuer.name} is not one.")
    scored = table.outcome_count("attempt", args.POOL_LIMIT)
    if scored is None:
        stake = f"Does {rescuer.name} cut {figure.name} free? It takes {successes(figure.pinned)}."
        scored = roll_successes(sheet, table, rescuer, rescuer.rep, stake)
    left = max(0, figure.pinned - scored)
    if left:
        table.order(f"{rescuer.name} works to free {figure.name}: {successes(left)} to go.")
        table.highlight(left, "to go")
    else:
        table.order(f"{rescuer.name} cuts {figure.name} free.")
        table.highlight(1, "cut free", "good")
    table.gist(f"{left} to go" if left else "free", rank=left)
    return sheet.with_figure(figure, pinned=left)


def reach_people(sheet: Sheet, table: Table) -> Sheet:
    """The crew reaches whoever it comes alongside, and safety is a place."""
    walls = walls_of(sheet)
    crew = [(each.name, each.square) for each in sheet.people if each.crew and each.can_act]
    for figure in sheet.people:
        if figure.safe or not figure.square:
            continue
        if sheet.in_safety(figure) and not figure.crew:
            sheet = aid.brought_out(sheet, table, evolve(figure, square=None))
        elif sheet.in_safety(figure) and figure.carrier:
            table.order(f"{figure.carrier} lays {figure.name} down in safety.")
            sheet = sheet.with_figure(figure, carrier=None)
        elif not (figure.crew or figure.rescuer):
            near = (name for name, at in crew if at and walls.touching(at, figure.square))
            if name := next(near, None):
                table.order(f"{name} reaches {figure.name}, who {_needs(figure)}.")
                sheet = sheet.with_figure(figure, rescuer=name)
    return sheet


def _needs(figure: Figure) -> str:
    if figure.pinned:
        return "must be cut free"
    if figure.dead:
        return f"is {figure.state}"
    if not figure.can_walk:
        return "must be carried"
    return "can now walk out" if figure.can_act else "must be rallied"


def _check_alongside(sheet: Sheet, table: Table, helper: str, name: str) -> tuple[Figure, Figure]:
    rescuer, figure = aid.pair(sheet, helper, name)
    if not alongside(sheet, rescuer, figure):
        table.forbid(f"{rescuer.name} must come alongside {figure.name} first.")
    return rescuer, figure


def _rallies(table: Table, rescuer: Figure, figure: Figure) -> bool:
    table.all_rests_on(Basis.HOUSE)
    stake = f"Does {rescuer.name} rally {figure.name}? One pass will do."
    return passed(table, rescuer, "rally", stake) > 0
