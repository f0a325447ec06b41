"""Adding firefighters, medics and civilians from their lists."""

from itertools import count as counting
from itertools import islice
from typing import get_args

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.table import Table
from civtui.core.words import fold, listed, spaced
from civtui.rules.dispatch.article.smoke import including
from civtui.rules.dispatch.lists import (
    HAS_GEAR,
    LIST_DICE,
    LISTS,
    UNNAMED,
    USUAL_REP,
    Kind,
    Rank,
    Role,
    Status,
    in_words,
    rank_for,
)
from civtui.rules.dispatch.plan.placing import put, spot_in
from civtui.rules.dispatch.sheet import TOP_REP, Figure, Sheet
from civtui.rules.dispatch.verbs import SPARE_NAMES, VERBS

LONE_TOTALS = range(7, 13)  # too high to be one die of the two
LEADERS = ("commander", "physician")  # given only by name: a bare rep 5 is the next in line
_NEWS = {
    *get_args(Status),
    *("down", "hurt", "injured", "wounded", "unconscious", "burned", "burnt", "killed", "dies"),
    *("trapped", "pinned", "missing", "found", "safe", "saved", "rescued", "evacuated", "escapes"),
    *("needed", "wanted", "please", "here", "there", "inside", "outside", "moves", "arrives"),
}


@VERBS.add(
    "firefighter NAME",
    "A firefighter from the list",
    does="add a firefighter[: {NAME}]",
    answers="[2d6, =rep or =role]",
    on=("PEOPLE",),
)
def firefighter(sheet: Sheet, table: Table, name: str) -> Sheet:
    return _joins(sheet, table, name, "firefighter")


@VERBS.add(
    "medic NAME",
    "A medic from the list",
    does="add a medic[: {NAME}]",
    answers="[2d6, =rep or =role]",
    on=("PEOPLE",),
)
def medic(sheet: Sheet, table: Table, name: str) -> Sheet:
    return _joins(sheet, table, name, "medic")


@VERBS.add(
    "civilian NAME",
    "A civilian from the list",
    does="add a civilian[: {NAME}]",
    answers="[d6 or =rep]",
    on=("PEOPLE",),
)
def civilian(sheet: Sheet, table: Table, name: str) -> Sheet:
    return _joins(sheet, table, name, "civilian")


@VERBS.add(
    "people N in ROOM",
    "Add that many civilians to a room, with names of the app's choosing",
    does="add [{N} ]civilians to {ROOM:a room}",
    answers="[a d6 each]",
    on=("PEOPLE",),
    N=args.number("how many", 1, len(SPARE_NAMES)),
)
def people(sheet: Sheet, table: Table, count: int, where: str) -> Sheet:
    sheet = including(sheet, table, where)
    room, used = sheet.room(where), {*sheet.figures, *sheet.careers}
    laps = (name if lap == 1 else f"{name}-{lap}" for lap in counting(1) for name in SPARE_NAMES)
    names = list(islice((name for name in laps if fold(name) not in used), count))
    for name in table.each(names, "civilian {}".format):
        figure = Figure(name, *_rolled(table, name, "civilian"))
        square = spot_in(sheet, figure, room) if room.area else None
        sheet = put(sheet, figure, square, None if square else fold(room.name))
    who = listed(f"{name} (rep {sheet.figure(name).rep})" for name in names)
    table.order(f"{who} {'are' if names[1:] else 'is'} in {room.name}.")
    return sheet


def _joins(sheet: Sheet, table: Table, name: str, kind: Kind) -> Sheet:
    if taken := sheet.figures.get(fold(name)):
        raise Refused(f"There is a {taken.kind} called {taken.name} already. Pick another name.")
    if UNNAMED.fullmatch(name) or name.isdecimal():
        raise Refused(f"“{name}” would read as a rep or a die. Give a name first: {kind} Ann")
    is_news = name.casefold() in _NEWS or name.startswith(("+", "-"))
    if is_news and not (table.ruling or table.answers.is_replay):
        raise Refused(f"“{kind} {name}” reads as news. If that is a name, end the line with !")
    career = sheet.careers.get(fold(name))
    if career and career.standing in ("resting", "dead"):
        table.forbid(f"{career.name} of the crew is {career.standing}. Pick another name.")
    role, rep = table.outcome("list", _outcomes(LISTS[kind]), _caption) or _rolled(
        table, name, kind
    )
    joins = "is at the scene" if kind == "civilian" else "joins the crew"
    table.order(f"{name} {joins}: {in_words(role)}, rep {rep}.")
    table.highlight(rep, "rep")
    table.gist(f"{in_words(role)}, rep {rep}", rank=-rep)
    return sheet.with_figure(Figure(name, role, rep, gear=kind == HAS_GEAR))


def _caption(outcome: tuple[Role, int]) -> str:
    return f"{in_words(outcome[0])}, rep {outcome[1]}"


def _outcomes(ranks: tuple[Rank, ...]) -> dict[str, tuple[Role, int]]:
    """`=4` takes the role with the nearest rep, and `=emt` the role's usual rep."""
    followers = [rank for rank in ranks if rank.role not in LEADERS]

    def role_for(rep: int) -> Role:
        return min(followers, key=lambda rank: abs(rank.rep - rep)).role

    by_rep = {f"={rep}": (role_for(rep), rep) for rep in range(1, TOP_REP + 1)}
    return by_rep | {f"={role}": (role, USUAL_REP[role]) for _, role, _ in ranks}


def _rolled(table: Table, name: str, kind: Kind) -> tuple[Role, int]:
    size = LIST_DICE[kind]
    lone = size == 2 and table.spare_die("list", LONE_TOTALS.__contains__)
    prompt = f"What is {name}'s rep? Low is best on the {kind} list."
    dice = (lone,) if lone else table.dice("list", prompt, size, worth=sum)
    rolls, role, rep = rank_for(kind, sum(dice))
    total = f" = {sum(dice)}" if len(dice) > 1 else ""
    table.say(f"Rolled {spaced(dice)}{total}: {rolls[0]}-{rolls[-1]} on the {kind} list.")
    return role, rep
