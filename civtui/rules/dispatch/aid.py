"""The help that figures give each other."""

from typing import NamedTuple

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import quote
from civtui.rules.dispatch.acting import act, alongside, passed, roll_successes, successes
from civtui.rules.dispatch.lists import STABILISERS, Role, Status
from civtui.rules.dispatch.sheet import Figure, Sheet
from civtui.rules.dispatch.verbs import VERBS
from civtui.rules.dispatch.walls import walls_of


class Treatment(NamedTuple):
    aim: str
    by: tuple[Role, ...]
    who: str
    success: Status
    failure: Status | None


REVIVE = Treatment("revive", (*STABILISERS, "emt"), "medic", "stunned", None)
STABILISE = Treatment("stabilise", STABILISERS, "paramedic or physician", "critical", "dead")


@VERBS.add(
    "carry RESCUER WHO",
    "Pick up a figure who cannot walk",
    does="{RESCUER:someone} picks up {WHO:someone}",
)
def carry(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    rescuer, figure = _pair(sheet, helper, name)
    _check_crew(rescuer, table, "carry")
    sheet = _helping(sheet, table, rescuer, figure)
    if figure.can_walk:
        table.forbid(f"{figure.name} can walk, and only those who cannot are carried.")
    if figure.pinned:
        table.forbid(f"{figure.name} is pinned, until a firefighter cuts them free.")
    if sheet.objective and sheet.in_safety(figure):
        table.forbid(f"{figure.name} is in safety already.")
    for other in sheet.carried_by(rescuer):
        if sheet.objective:
            table.forbid(f"{rescuer.name} is carrying {other.name} already.")
        elif other.name != figure.name:
            table.warn(f"{rescuer.name} is carrying {other.name} too.")
    table.order(f"{rescuer.name} picks up {figure.name}.")
    if not sheet.objective:
        table.advise(f"Once they reach safety, type: rescue {quote(figure.name)}")
    place = rescuer if rescuer.square or rescuer.room else figure
    return sheet.with_figure(
        figure, carrier=rescuer.name, rescuer=rescuer.name, square=place.square, room=place.room
    )


@VERBS.add(
    "treat MEDIC WHO",
    "Revive a figure who is out of the fight, or stabilise one obviously dead",
    does="{MEDIC:a medic} treats {WHO:someone}",
    answers="[2d6] [2d6] or [=pass|=fail]",
)
def treat(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    medic, patient = _pair(sheet, helper, name)
    if patient.better_than("out"):
        raise Refused(
            f"{patient.name} is {patient.state}. Treat a figure out of the fight or obviously dead."
        )
    treatment = STABILISE if patient.dead else REVIVE
    sheet = _helping(sheet, table, medic, patient)
    if patient.status in ("critical", "dead"):
        table.forbid(f"{patient.name} is {patient.state}, and cannot be improved on this mission.")
    if medic.role not in treatment.by:
        table.forbid(f"Only a {treatment.who} can {treatment.aim}, and {medic.name} is not one.")
    failed = f"{medic.name} cannot {treatment.aim} {patient.name}"
    if _challenge(table, medic, f"Does {medic.name} {treatment.aim} {patient.name}?"):
        patient = patient.now(treatment.success)
        table.order(f"{medic.name} {treatment.aim}s {patient.name}, who is now {patient.state}.")
        table.highlight(1, f"{treatment.aim}d", "good")
        table.gist(f"{treatment.aim}d, now {patient.state}")
    elif treatment.failure:
        patient = patient.now(treatment.failure)
        table.order(f"{failed}, who is confirmed {patient.state}.")
        table.highlight(1, patient.state, "bad")
        table.gist(f"confirmed {patient.state}", rank=1)
    else:
        table.order(f"{failed}, who is still {patient.state}.")
        table.say("A medic may try again.", Basis.READING)
        table.gist(f"still {patient.state}", rank=1)
    return sheet.with_figure(patient)


@VERBS.add(
    "rally RESCUER WHO",
    "Try to rally a figure; you say if it worked, unless on a call-out",
    does="{RESCUER:someone} tries to rally {WHO:someone}",
    answers="[y/n]",
)
def rally(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    rescuer, figure = _pair(sheet, helper, name)
    if figure.status == "ok":
        raise Refused(f"{figure.name} is ok. Rally a figure who is hunkered down.")
    _check_crew(rescuer, table, "rally")
    sheet = _helping(sheet, table, rescuer, figure)
    if not figure.can_walk:
        table.forbid(f"{figure.name} is {figure.state}, which no rally cures.")
    if _rallies(sheet, table, rescuer, figure):
        table.order(f"{rescuer.name} rallies {figure.name}.")
        table.gist("rallied")
        return sheet.with_figure(figure.now("ok"))
    table.order(f"{rescuer.name} cannot rally {figure.name}, who is still {figure.state}.")
    table.gist(f"still {figure.state}", rank=1)
    return sheet


@VERBS.add(
    "cut RESCUER WHO",
    "A firefighter works to cut free a figure who is pinned",
    does="{RESCUER:someone} works to free {WHO:someone}",
    basis=Basis.HOUSE,
    answers="[d6... or =successes]",
)
def cut(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    rescuer, figure = _pair(sheet, helper, name)
    if not figure.pinned:
        raise Refused(f"{figure.name} is not pinned.")
    sheet = _helping(sheet, table, rescuer, figure)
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


@VERBS.add(
    "rescue WHO",
    "A figure is brought to safety",
    does="{WHO:someone} is now safe",
    basis=Basis.READING,
)
def rescue(sheet: Sheet, table: Table, name: str) -> Sheet:
    figure = sheet.figure(name)
    if figure.safe:
        raise Refused(
            f"{figure.name} is safe already. If not: set {quote(figure.name)} rescued off"
        )
    if sheet.objective and figure.square:
        table.forbid(f"On a call-out, people are safe once they reach {sheet.objective.safety}.")
    return _brought_out(sheet.under_way(), table, figure)


def put_down(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    """Carrying ends when the carrier falls, or the one carried comes round."""

    def turned(name: str, walking: bool) -> bool:
        return sheet.figure(name).can_walk == walking != before.figure(name).can_walk

    for figure in sheet.figures.values():
        if figure.carrier and (turned(figure.carrier, False) or turned(figure.name, True)):
            table.order(f"{figure.carrier} puts down {figure.name}.")
            sheet = sheet.with_figure(figure, carrier=None)
    return sheet


def reach_people(sheet: Sheet, table: Table) -> Sheet:
    """On a call-out, the crew reaches whoever it comes alongside, and safety is a place."""
    if not sheet.objective:
        return sheet
    walls = walls_of(sheet)
    crew = [(each.name, each.square) for each in sheet.people if each.crew and each.can_act]
    for figure in sheet.people:
        if figure.safe or not figure.square:
            continue
        if sheet.in_safety(figure) and not figure.crew:
            sheet = _brought_out(sheet, table, figure)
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


def _brought_out(sheet: Sheet, table: Table, figure: Figure) -> Sheet:
    square = None if sheet.objective else figure.square
    sheet = sheet.with_figure(figure, safe=True, carrier=None, square=square)
    if figure.dead:
        table.order(f"{figure.name} is brought out, but is {figure.state} and not counted.")
    else:
        by = f" by {figure.rescuer}" if figure.rescuer else ""
        table.order(f"{figure.name} is rescued{by}. That makes {sheet.rescued}.")
        table.highlight(sheet.rescued, "rescued", "good")
    return sheet


def _pair(sheet: Sheet, helper: str, helped: str) -> tuple[Figure, Figure]:
    one, other = sheet.figure(helper), sheet.figure(helped)
    if one is other:
        raise Refused("Name two different figures: the helper, then the one who needs help.")
    return one, other


def _check_crew(rescuer: Figure, table: Table, verb: str) -> None:
    if not rescuer.crew:
        table.forbid(f"Only firefighters and medics {verb} others, and {rescuer.name} is neither.")


def _helping(sheet: Sheet, table: Table, helper: Figure, figure: Figure) -> Sheet:
    if sheet.objective and not alongside(sheet, helper, figure):
        table.forbid(f"{helper.name} must come alongside {figure.name} first.")
    return act(sheet, table, helper)


def _rallies(sheet: Sheet, table: Table, rescuer: Figure, figure: Figure) -> bool:
    if sheet.objective:
        table.all_rests_on(Basis.HOUSE)
        stake = f"Does {rescuer.name} rally {figure.name}? One pass will do."
        return passed(table, rescuer, "rally", stake) > 0
    table.rests_on(Basis.RULING)
    return table.yes("rallied", f"Take the rally test in your rulebook. Does {figure.name} rally?")


def _challenge(table: Table, medic: Figure, stake: str) -> bool:
    if (given := table.outcome("challenge", {"=pass": True, "=fail": False})) is not None:
        return given
    passes = passed(table, medic, "challenge", f"{stake} It takes two passes.")
    if passes == 1:
        passes = passed(table, medic, "second roll", f"{stake} A last try for two passes.")
    return passes == 2
