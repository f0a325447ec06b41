"""Objectives, and whatever else the parent game gives points for."""

from attrs import evolve

from civtui.core import args
from civtui.core.report import Basis, Mood
from civtui.core.table import Table
from civtui.core.words import look_up
from civtui.rules.innocents.sheet import Holder, Objective, Sheet, Side
from civtui.rules.innocents.verbs import NEW_OBJECTIVE, VERBS, objective_called


def _reasons(sheet: Sheet) -> list[str]:
    given = [award.why for award in sheet.awards.values() if award.why]
    return list(dict.fromkeys((*given, "casualties", "the mission")))


@VERBS.add(
    "hold OBJECTIVE alpha|bravo|nobody",
    "An objective changes hands, and its VP go with it",
    does="{alpha|bravo|nobody:a side} takes {OBJECTIVE:an objective}",
)
def hold(sheet: Sheet, table: Table, name: str, holder: Holder) -> Sheet:
    before = objective_called(sheet, name)
    name, worth = before.name, f"worth {before.vp} VP"
    if holder == before.holder:
        table.order(f"{name} is {before.held} already.")
        return sheet
    if holder == "nobody":
        table.order(f"{before.holder.title()} loses {name}, {worth}, and nobody holds it.")
    else:
        loser = "" if before.holder == "nobody" else f" from {before.holder.title()}"
        table.order(f"{holder.title()} takes {name}{loser}, {worth}.")
        if before.vp:
            mood: Mood = "good" if holder == "bravo" else "bad"
            table.highlight(f"+{before.vp}", f"VP to {holder.title()}", mood)
    sheet = sheet.with_objective(evolve(before, holder=holder))
    table.say(f"{sheet.tally}. An objective counts for whoever holds it now.", Basis.READING)
    return sheet


@VERBS.add(
    "objective NAME VP",
    "Nominate an objective, and say what holding it is worth",
    does="add an objective[: {NAME}][, worth {VP}]",
    on=("OBJECTIVES",),
    NAME=NEW_OBJECTIVE,
)
def objective(sheet: Sheet, table: Table, name: str, vp: int) -> Sheet:
    if known := look_up(name, sheet.objectives):
        table.order(f"{known.name} is now worth {vp} VP, and is {known.held}.")
        return sheet.with_objective(evolve(known, vp=vp))
    table.order(f"{name} is an objective, worth {vp} VP to the side that holds it.")
    return sheet.with_objective(Objective(name, vp))


@VERBS.add(
    "vp alpha|bravo POINTS [WHY]",
    "Any other points from the parent game, plus or minus",
    does="{alpha|bravo:a side} scores other points[: {POINTS}][, for {WHY:a reason}]",
    rarely=("WHY",),
    WHY=args.text("a reason", _reasons),
)
def vp(sheet: Sheet, table: Table, side: Side, points: int, why: str | None) -> Sheet:
    sheet = sheet.with_award(side, points, (why or "")[: args.NAME_LIMIT].strip())
    change = f"{side.title()} {'scores' if points >= 0 else 'loses'} {abs(points)} VP"
    table.order(f"{change}: {why}" if why else f"{change}.")
    if points:
        table.highlight(f"{points:+}", f"VP to {side.title()}")
    table.say(f"{sheet.tally}.")
    return sheet
