"""The end of a call-out's turn, and whatever follows from any step of one."""

from collections.abc import Iterator

from attrs import evolve

from civtui.core.leading import whether
from civtui.core.table import Table
from civtui.core.words import listed, look_up
from civtui.rules.dispatch.article import aid, reactions
from civtui.rules.dispatch.article.phase import fire_phase
from civtui.rules.dispatch.article.smoke import fill_with_smoke, rulings_lapsed
from civtui.rules.dispatch.callout import (
    careers,
    dangers,
    obeying,
    orders,
    outcome,
    station,
    surprises,
)
from civtui.rules.dispatch.callout.fighting import seep
from civtui.rules.dispatch.callout.helping import reach_people
from civtui.rules.dispatch.sheet import Sheet


def settle(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    sheet = reach_people(sheet, table)
    if sheet.incident and sheet.objective:
        save = max(0, len(outcome.civilians(sheet)) - sheet.incident.may_lose)
        sheet = evolve(sheet, objective=evolve(sheet.objective, save=save))
        if outcome.is_hopeless(sheet) and not is_over(sheet, table.turn):
            if not outcome.is_hopeless(before):
                table.order("Too many are lost: this call-out can no longer be won.")
                fallen = [each.name for each in outcome.left_lying(sheet)]
                cost = f", leaving {listed(fallen)}" if fallen else ""
                table.ask_next(whether(f"Pull out and end it here{cost}?", "end"))
            return sheet
    if before.objective and outcome.met(sheet) and not outcome.met(before):
        if sheet.incident and is_over(sheet, table.turn):
            return sheet  # the verdict says it
        if not outcome.nothing_left(sheet):
            table.order("The objective is met. Others still need help.")
        elif sheet.opening and not sheet.incident:
            table.order("The objective is met. End the turn for the verdict.")
    return sheet


def end_turn(sheet: Sheet, table: Table) -> Sheet:
    sheet = sheet.under_way()
    if sheet.incident:
        return _incident_turn(sheet, table)
    if any(figure.order for figure in sheet.people):
        sheet = _crew_phase(sheet, table)
    sheet = reactions.lapse(sheet)
    if is_over(sheet, table.turn):
        return sheet
    sheet = seep(rulings_lapsed(fire_phase(sheet, table, by_square=True)), table)
    return reactions.recover(sheet, table)


def finish(sheet: Sheet, table: Table) -> Sheet:
    """Whoever has been got out of doors is as good as safe."""
    for figure in sheet.people if sheet.incident else ():
        if (
            figure.rescuer
            and figure.square
            and not (figure.crew or outcome.is_indoors(sheet, figure))
        ):
            sheet = sheet.with_figure(figure, safe=True, carrier=None, square=None)
    table.highlight(outcome.grade(sheet), "grade", "good" if outcome.met(sheet) else "bad")
    sheet = sheet.under_way()
    question = " ".join([*station.news(sheet), *careers.news(sheet), "Back to the station?"])
    table.ask_next(whether(question, "next-game with-survivors"))
    return sheet


def is_over(sheet: Sheet, turn: int) -> bool:
    assert sheet.objective
    if turn >= (sheet.objective.last_turn or turn + 1):
        return True
    if sheet.incident:
        has_crew = any(each.crew and each.better_than("out") for each in sheet.people)
        return not (sheet.incident.strength and has_crew) or outcome.nothing_left(sheet)
    return outcome.blown(sheet) or outcome.nothing_left(sheet)


def reminders(sheet: Sheet, turn: int) -> Iterator[str]:
    """The plan shows the rest, and needs the room."""
    objective = sheet.objective
    assert objective
    if objective.last_turn and turn >= objective.last_turn:
        yield "This is the last turn."
    if objective.guard and any(fire.room == objective.guard for fire in sheet.fires.values()):
        yield f"Fire is in {sheet.rooms[objective.guard].name}: put it out before it grows."
    if sheet.incident:
        yield from dangers.warnings(sheet)
        yield from orders.retreat(sheet)


def _crew_phase(sheet: Sheet, table: Table) -> Sheet:
    sheet = obeying.obeyed(obeying.tested(surprises.searched(sheet, table), table, "first"), table)
    return obeying.walked_out(sheet, table)


def _incident_turn(start: Sheet, table: Table) -> Sheet:
    """A paragraph for what the crew did, and then one for what the fire did."""
    with table.as_a_story():
        sheet = reactions.lapse(_crew_phase(start, table))
        _tell_fates(start, sheet, table)
    if not is_over(before := sheet, table.turn):
        with table.as_a_story():
            sheet = _fire_phase(before, table)
            _tell_fates(before, sheet, table)
    table.highlight(len(outcome.saved(sheet)) - len(outcome.saved(start)), "safe", "good")
    table.highlight(max(0, sheet.dead - start.dead), "dead", "bad")
    sheet = orders.lapsed(sheet)
    if not is_over(sheet, table.turn):
        orders.ask_for_an_order(sheet, table)
        orders.ask_who_goes(start, sheet, table)
    return sheet


def _fire_phase(before: Sheet, table: Table) -> Sheet:
    sheet = before
    fought = {number for number, fire in sheet.patches if fire.fought}
    with table.aside():
        sheet = rulings_lapsed(fire_phase(sheet, table, by_square=True))
        sheet = reactions.recover(dangers.fanned(sheet, fought), table)
    for what, word in (("new", "New fire"), ("grew", "Hotter")):
        if patches := [f"{f.rep} at {f.square}" for _, f in sheet.patches if f.news == what]:
            table.item(f"{word}: {', '.join(patches)}.")
    sheet = dangers.heated(sheet, table)
    with table.aside():
        sheet = aid.put_down(sheet, dangers.smoked(dangers.choked(sheet)), table)
    standing, sheet = sheet, dangers.weakened(sheet, table)
    with table.aside():
        sheet = aid.put_down(standing, sheet, table)
    if not is_over(sheet, table.turn):
        with table.about("events"):
            sheet = surprises.event(sheet, table)
    with table.aside():
        sheet = fill_with_smoke(sheet, table)
    if smoky := [name for name in sheet.smoky if name not in before.smoky]:
        table.item(f"Smoke fills {listed(smoky)}.")
    return surprises.searched(obeying.tested(sheet, table, "last"), table)


def _tell_fates(before: Sheet, sheet: Sheet, table: Table) -> None:
    fates: dict[str, list[str]] = {
        "dead": [],
        "burnt, seemingly dead": [],
        "down": [],
        "stunned": [],
        "safe": [],
    }
    for figure in sheet.people:
        was = look_up(figure.name, before.figures) or figure
        if figure.safe and not (was.safe or figure.dead):
            fates["safe"].append(figure.name)
        elif figure.status != was.status and figure.dead:
            fates["dead" if figure.status == "dead" else "burnt, seemingly dead"].append(
                figure.name
            )
        elif figure.status != was.status and not (figure.can_walk or figure.unconfirmed):
            fates["stunned" if figure.status == "stunned" else "down"].append(figure.name)
    for fate, who in fates.items():
        if who:
            table.order(f"{listed(who)} {'are' if who[1:] else 'is'} {fate}.")
