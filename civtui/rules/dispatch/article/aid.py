"""The help that figures give each other."""

from collections.abc import Callable
from typing import NamedTuple

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import quote
from civtui.rules.dispatch.article.acting import act, passed
from civtui.rules.dispatch.lists import STABILISERS, Role, Status
from civtui.rules.dispatch.sheet import Figure, Sheet
from civtui.rules.dispatch.verbs import VERBS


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
    sheet = picked_up(sheet, table, helper, name)
    table.advise(f"Once they reach safety, type: rescue {quote(sheet.figure(name).name)}")
    return sheet


def picked_up(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    rescuer, figure = pair(sheet, helper, name)
    _check_crew(rescuer, table, "carry")
    sheet = act(sheet, table, rescuer)
    if figure.can_walk:
        table.forbid(f"{figure.name} can walk, and only those who cannot are carried.")
    if figure.pinned:
        table.forbid(f"{figure.name} is pinned, until a firefighter cuts them free.")
    for other in sheet.carried_by(rescuer):
        if other.name != figure.name:
            table.warn(f"{rescuer.name} is carrying {other.name} too.")
    table.order(f"{rescuer.name} picks up {figure.name}.")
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
    medic, patient = pair(sheet, helper, name)
    if patient.better_than("out"):
        raise Refused(
            f"{patient.name} is {patient.state}. Treat a figure out of the fight or obviously dead."
        )
    treatment = STABILISE if patient.dead else REVIVE
    sheet = act(sheet, table, medic)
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
    "Try to rally a figure; you say if it worked, unless the app rolls it",
    does="{RESCUER:someone} tries to rally {WHO:someone}",
    answers="[y/n]",
)
def rally(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    return rallied(sheet, table, helper, name, _by_the_rulebook)


def _by_the_rulebook(table: Table, _rescuer: Figure, figure: Figure) -> bool:
    table.rests_on(Basis.RULING)
    return table.yes("rallied", f"Take the rally test in your rulebook. Does {figure.name} rally?")


def rallied(
    sheet: Sheet,
    table: Table,
    helper: str,
    name: str,
    test: Callable[[Table, Figure, Figure], bool],
) -> Sheet:
    rescuer, figure = pair(sheet, helper, name)
    if figure.status == "ok":
        raise Refused(f"{figure.name} is ok. Rally a figure who is hunkered down.")
    _check_crew(rescuer, table, "rally")
    sheet = act(sheet, table, rescuer)
    if not figure.can_walk:
        table.forbid(f"{figure.name} is {figure.state}, which no rally cures.")
    if test(table, rescuer, figure):
        table.order(f"{rescuer.name} rallies {figure.name}.")
        table.gist("rallied")
        return sheet.with_figure(figure.now("ok"))
    table.order(f"{rescuer.name} cannot rally {figure.name}, who is still {figure.state}.")
    table.gist(f"still {figure.state}", rank=1)
    return sheet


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
    return brought_out(sheet.under_way(), table, figure)


def put_down(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    """Carrying ends when the carrier falls, or the one carried comes round."""

    def turned(name: str, walking: bool) -> bool:
        return sheet.figure(name).can_walk == walking != before.figure(name).can_walk

    for figure in sheet.figures.values():
        if figure.carrier and (turned(figure.carrier, False) or turned(figure.name, True)):
            table.order(f"{figure.carrier} puts down {figure.name}.")
            sheet = sheet.with_figure(figure, carrier=None)
    return sheet


def brought_out(sheet: Sheet, table: Table, figure: Figure) -> Sheet:
    sheet = sheet.with_figure(figure, safe=True, carrier=None)
    if figure.dead:
        table.order(f"{figure.name} is brought out, but is {figure.state} and not counted.")
    else:
        by = f" by {figure.rescuer}" if figure.rescuer else ""
        table.order(f"{figure.name} is rescued{by}. That makes {sheet.rescued}.")
        table.highlight(sheet.rescued, "rescued", "good")
    return sheet


def pair(sheet: Sheet, helper: str, helped: str) -> tuple[Figure, Figure]:
    one, other = sheet.figure(helper), sheet.figure(helped)
    if one is other:
        raise Refused("Name two different figures: the helper, then the one who needs help.")
    return one, other


def _check_crew(rescuer: Figure, table: Table, verb: str) -> None:
    if not rescuer.crew:
        table.forbid(f"Only firefighters and medics {verb} others, and {rescuer.name} is neither.")


def _challenge(table: Table, medic: Figure, stake: str) -> bool:
    if (given := table.outcome("challenge", {"=pass": True, "=fail": False})) is not None:
        return given
    passes = passed(table, medic, "challenge", f"{stake} It takes two passes.")
    if passes == 1:
        passes = passed(table, medic, "second roll", f"{stake} A last try for two passes.")
    return passes == 2
