"""The lists of firefighters, medics and civilians, and the help that they give each other."""

import re
from typing import NamedTuple

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, quote, spaced
from civtui.rules.dispatch.reactions import acting, passed
from civtui.rules.dispatch.sheet import (
    HAS_GEAR,
    LISTS,
    TOP_REP,
    USUAL_REP,
    Figure,
    Kind,
    Listing,
    Role,
    Sheet,
    Status,
    in_words,
)
from civtui.rules.dispatch.verbs import VERBS

UNNAMED = re.compile(r"r([0-9]+)", re.IGNORECASE)  # a firefighter known only by rep
LONE_TOTALS = range(7, 13)  # too high to be one die of the two
LEADERS = ("commander", "physician")  # given only by name: a bare rep 5 is the next in line


class Treatment(NamedTuple):
    aim: str
    done: str
    by: tuple[Role, ...]
    who: str
    success: Status
    failure: Status | None


REVIVE = Treatment("revive", "revived", ("physician", "paramedic", "emt"), "medic", "stunned", None)
STABILISE = Treatment(
    "stabilise",
    "stabilised",
    ("physician", "paramedic"),
    "paramedic or physician",
    "critical",
    "dead",
)


@VERBS.add("firefighter NAME", "A firefighter from the list", answers="[2d6, =rep or =role]")
def firefighter(sheet: Sheet, table: Table, name: str) -> Sheet:
    return _joins(sheet, table, name, "firefighter")


@VERBS.add("medic NAME", "A medic from the list", answers="[2d6, =rep or =role]")
def medic(sheet: Sheet, table: Table, name: str) -> Sheet:
    return _joins(sheet, table, name, "medic")


@VERBS.add("civilian NAME", "A civilian from the list", answers="[d6 or =rep]")
def civilian(sheet: Sheet, table: Table, name: str) -> Sheet:
    return _joins(sheet, table, name, "civilian")


@VERBS.add(
    "treat MEDIC WHO",
    "Revive a figure who is out of the fight, or stabilise one obviously dead",
    answers="[2d6] [2d6] or [=pass|=fail]",
)
def treat(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    medic, patient = _pair(sheet, helper, name)
    if patient.better_than("out"):
        raise Refused(
            f"{patient.name} is {patient.state}. Treat a figure out of the fight or obviously dead."
        )
    treatment = STABILISE if patient.dead else REVIVE
    acting(medic, table)
    if patient.status in ("critical", "dead"):
        table.forbid(f"{patient.name} is {patient.state}, and cannot be improved on this mission.")
    if medic.role not in treatment.by:
        table.forbid(f"Only a {treatment.who} can {treatment.aim}, and {medic.name} is not one.")
    if _challenge(table, medic):
        patient = patient.now(treatment.success)
        result = f"{treatment.done}, now {patient.state}"
    elif treatment.failure:
        patient = patient.now(treatment.failure)
        result = f"confirmed {patient.state}"
    else:
        result = f"still {patient.state}"
        table.say("A medic may try again.", Basis.READING)
    table.order(f"{patient.name} IS {result.upper()}.")
    table.gist(result)
    return sheet.with_figure(patient)


@VERBS.add("rally RESCUER WHO", "Try to rally a figure; you say if it worked", answers="[y/n]")
def rally(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    rescuer, figure = _pair(sheet, helper, name)
    if figure.status == "ok":
        raise Refused(f"{figure.name} is ok. Rally a figure who is hunkered down.")
    _helping(rescuer, table, "rally")
    if not figure.can_walk:
        table.forbid(f"{figure.name} is {figure.state}, which no rally cures.")
    table.rests_on(Basis.RULING)
    if table.yes("rallied", f"Take the rally test in your rulebook. Does {figure.name} rally?"):
        table.order(f"{figure.name} IS RALLIED.")
        return sheet.with_figure(figure.now("ok"))
    table.order(f"{figure.name} IS STILL {figure.state.upper()}.")
    return sheet


@VERBS.add("carry RESCUER WHO", "Pick up a figure who cannot walk")
def carry(sheet: Sheet, table: Table, helper: str, name: str) -> Sheet:
    rescuer, figure = _pair(sheet, helper, name)
    _helping(rescuer, table, "carry")
    if figure.can_walk:
        table.forbid(f"{figure.name} can walk, and only those who cannot are carried.")
    for other in sheet.people:
        if other.carrier == rescuer.name and other is not figure:
            table.warn(f"{rescuer.name} is carrying {other.name} too.")
    table.order(f"{rescuer.name} CARRIES {figure.name}.")
    table.say(f"Once they reach safety, type: rescue {quote(figure.name)}")
    return sheet.with_figure(figure, carrier=rescuer.name)


@VERBS.add("rescue WHO", "A figure is brought to safety", basis=Basis.READING)
def rescue(sheet: Sheet, table: Table, name: str) -> Sheet:
    figure = sheet.figure(name)
    if figure.safe:
        raise Refused(
            f"{figure.name} is safe already. If not: set {quote(figure.name)} rescued off"
        )
    sheet = sheet.with_figure(figure, safe=True, carrier=None)
    if figure.dead:
        table.order(f"{figure.name} IS BROUGHT OUT, but is {figure.state} and not counted.")
    else:
        table.order(f"{figure.name} IS RESCUED. That makes {sheet.rescued}.")
    return sheet


def put_down(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    """Carrying ends when the carrier falls, or the one carried comes round."""

    def turned(name: str, walking: bool) -> bool:
        return sheet.figure(name).can_walk == walking != before.figure(name).can_walk

    for figure in sheet.figures.values():
        if figure.carrier and (turned(figure.carrier, False) or turned(figure.name, True)):
            table.order(f"{figure.carrier} PUTS DOWN {figure.name}")
            sheet = sheet.with_figure(figure, carrier=None)
    return sheet


def _joins(sheet: Sheet, table: Table, name: str, kind: Kind) -> Sheet:
    if taken := sheet.figures.get(fold(name)):
        raise Refused(f"There is a {taken.kind} called {taken.name} already. Pick another name.")
    if UNNAMED.fullmatch(name) or name.isdecimal():
        raise Refused(f"“{name}” would read as a rep or a die. Give a name first: {kind} Ann")
    role, rep = table.outcome("list", _outcomes(LISTS[kind])) or _rolled(table, kind)
    table.order(f"{name} JOINS: {in_words(role)}, rep {rep}.")
    table.gist(f"{in_words(role)}, rep {rep}")
    return sheet.with_figure(Figure(name, role, rep, gear=kind == HAS_GEAR))


def _outcomes(listings: tuple[Listing, ...]) -> dict[str, tuple[Role, int]]:
    """`=4` takes the role with the nearest rep, and `=emt` the role's usual rep."""
    ranks = [listing for listing in listings if listing.role not in LEADERS]

    def role_for(rep: int) -> Role:
        return min(ranks, key=lambda listing: abs(listing.rep - rep)).role

    by_rep = {f"={rep}": (role_for(rep), rep) for rep in range(1, TOP_REP + 1)}
    return by_rep | {f"={role}": (role, USUAL_REP[role]) for _, role, _ in listings}


def _rolled(table: Table, kind: Kind) -> tuple[Role, int]:
    size = 1 if kind == "civilian" else 2
    lone = size == 2 and table.spare_die("list", LONE_TOTALS.__contains__)
    dice = (lone,) if lone else table.dice("list", "List?", size, worth=sum)
    rolls, role, rep = next(listing for listing in LISTS[kind] if sum(dice) in listing.rolls)
    total = f" = {sum(dice)}" * (len(dice) > 1)
    table.say(f"Rolled {spaced(dice)}{total}: {rolls[0]}-{rolls[-1]} on the {kind} list.")
    return role, rep


def _pair(sheet: Sheet, helper: str, helped: str) -> tuple[Figure, Figure]:
    one, other = sheet.figure(helper), sheet.figure(helped)
    if one is other:
        raise Refused("Name two different figures: the helper, then the one who needs help.")
    return one, other


def _helping(rescuer: Figure, table: Table, verb: str) -> None:
    acting(rescuer, table)
    if rescuer.kind == "civilian":
        table.forbid(f"Only firefighters and medics {verb} others, and {rescuer.name} is neither.")


def _challenge(table: Table, medic: Figure) -> bool:
    if (given := table.outcome("challenge", {"=pass": True, "=fail": False})) is not None:
        return given
    passes = passed(table, medic, "challenge")
    if passes == 1:
        passes = passed(table, medic, "second roll")
    return passes == 2
