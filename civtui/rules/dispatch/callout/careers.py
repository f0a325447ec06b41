"""The crew from game to game: its roster, its injuries and its promotions."""

from collections.abc import Iterator
from typing import get_args

from attrs import evolve

from civtui.core import args
from civtui.core.grid import Grid
from civtui.core.table import Table
from civtui.core.words import fold, quote
from civtui.rules.dispatch.callout.outcome import left_lying, saved
from civtui.rules.dispatch.lists import HAS_GEAR, KINDS, USUAL_REP, Kind, Role, in_words
from civtui.rules.dispatch.sheet import Career, Figure, Sheet, Standing
from civtui.rules.dispatch.verbs import FIGURE_REP, VERBS

STRENGTH: dict[Kind, int] = {"firefighter": 3, "medic": 1}
# From a role and rep to the next, once call-outs and rescues together come to so many.
PROMOTIONS: dict[tuple[Role, int], tuple[int, Role, int]] = {
    ("rookie", 3): (4, "seasoned", 4),
    ("seasoned", 4): (8, "veteran", 5),
    ("veteran", 5): (15, "commander", 5),
    ("emt", 3): (4, "emt", 4),
    ("emt", 4): (8, "paramedic", 5),
    ("paramedic", 5): (15, "physician", 5),
}
STANDINGS = {
    "fit": "on duty",
    "promoted": "promoted",
    "reserve": "in reserve",
    "resting": "hurt, misses a game",
    "dead": "died on duty",
}
_ON_DUTY = ("fit", "promoted")


@VERBS.correction(
    "career NAME ROLE REP call-outs CALLOUTS rescues RESCUES injuries INJURIES STANDING",
    "A line of the crew's roster, as it stood before this game",
    id="career",
    does="{NAME:someone}'s career[: {ROLE}][, {REP}][, {CALLOUTS} call-outs]"
    "[, {RESCUES} rescues][, {INJURIES} injuries][, {STANDING}]",
    on=("PEOPLE",),
    NAME=args.name("a name", lambda sheet: [each.name for each in roster(sheet)] or ["Ann"]),
    ROLE=args.choice(*(role for role, kind in KINDS.items() if kind != "civilian")),
    REP=FIGURE_REP,
    CALLOUTS=args.number("how many call-outs", 0),
    RESCUES=args.number("how many rescues", 0),
    INJURIES=args.number("how many injuries", 0),
    STANDING=args.choice(*get_args(Standing)),
)
def career(
    sheet: Sheet,
    _: Table,
    name: str,
    role: Role,
    rep: int,
    callouts: int,
    rescues: int,
    injuries: int,
    standing: Standing,
) -> Sheet:
    line = Career(name, role, rep, callouts, rescues, injuries, standing)
    return evolve(sheet, careers={**sheet.careers, fold(name): line})


def roster(sheet: Sheet) -> list[Career]:
    """Every career, with this game counted as it stands. Only a call-out begins one."""
    careers, lying = dict(sheet.careers), left_lying(sheet)
    for figure in sheet.people:
        if figure.on_loan:
            continue
        if figure.crew and (sheet.objective or fold(figure.name) in careers or figure in lying):
            careers[fold(figure.name)] = _after_this_game(sheet, figure)
    return sorted(careers.values(), key=lambda each: (each.standing == "dead", -_points(each)))


def to_promotion(career: Career) -> int:
    """In call-outs and rescues together. There is none for the dead, or at the top."""
    step = career.standing != "dead" and PROMOTIONS.get((career.role, career.rep))
    return max(1, step[0] - _points(career)) if step else 0


def news(sheet: Sheet) -> Iterator[str]:
    """What this game has meant for the crew's careers."""
    for each in roster(sheet):
        if fold(each.name) not in sheet.figures:
            continue
        if each.standing == "promoted":
            yield f"{each.name} earns promotion to {in_words(each.role)}, rep {each.rep}."
        elif each.standing == "resting":
            yield f"{each.name} is hurt, and will miss the next game."


def campaign_record(sheet: Sheet) -> Iterator[Grid]:
    rows = tuple(
        (
            each.name,
            f"{in_words(each.role)}, rep {each.rep}",
            *map(str, (each.callouts, each.rescues, each.injuries)),
            STANDINGS[each.standing],
        )
        for each in roster(sheet)
    )
    if rows:
        yield Grid("Careers", rows, ("Name", "Rank", "Call-outs", "Rescues", "Injuries", "Now"))


def carry_over(sheet: Sheet) -> Iterator[str]:
    careers = {fold(each.name): each for each in _next_watch(sheet)}
    for figure in sheet.people:
        is_ours = figure.crew and not figure.on_loan
        if is_ours and fold(figure.name) not in careers and figure.better_than("critical"):
            yield from joining(figure)
    for key, each in careers.items():
        if each.standing in _ON_DUTY:
            figure = sheet.figures.get(key) or figure_of(each)
            yield from joining(evolve(figure, role=each.role, rep=each.rep))
        yield (
            f"career {quote(each.name)} {each.role} {each.rep} call-outs {each.callouts} "
            f"rescues {each.rescues} injuries {each.injuries} {each.standing}"
        )


def joining(figure: Figure) -> Iterator[str]:
    """Lines that add the figure to a fresh sheet, unhurt."""
    name = quote(figure.name)
    if figure.crew:
        yield f"{figure.kind} {name} ={figure.role}"
        usual = USUAL_REP[figure.role]
    else:
        usual = min(figure.rep, 6)
        yield f"civilian {name} ={usual}"
    if figure.rep != usual:
        yield f"set {name} rep {figure.rep}"
    if figure.odd_gear:
        yield f"set {name} gear {figure.odd_gear}"


def figure_of(career: Career) -> Figure:
    return Figure(career.name, career.role, career.rep, gear=KINDS[career.role] == HAS_GEAR)


def _points(career: Career) -> int:
    return career.callouts + career.rescues


def _after_this_game(sheet: Sheet, figure: Figure) -> Career:
    was = sheet.careers.get(fold(figure.name)) or Career(figure.name, figure.role, figure.rep)
    if not (sheet.opening or figure.casualty):
        return was  # they have not turned out yet
    now = Career(
        figure.name,
        figure.role,
        figure.rep,
        was.callouts + 1,
        was.rescues + sum(each.rescuer == figure.name for each in saved(sheet)),
        was.injuries,
    )
    if figure.dead:
        return evolve(now, standing="dead")
    if figure.casualty:
        return evolve(now, injuries=now.injuries + 1, standing="resting")
    needed, role, rep = PROMOTIONS.get((now.role, now.rep), (0, now.role, now.rep))
    if needed and _points(now) >= needed:
        return evolve(now, role=role, rep=rep, standing="promoted")
    return now


def _next_watch(sheet: Sheet) -> Iterator[Career]:
    """Those who missed this game are back, and the least experienced make way for them."""
    places = dict(STRENGTH)
    for each in roster(sheet):
        played = fold(each.name) in sheet.figures
        if each.standing == "dead" or (played and each.standing == "resting"):
            yield each
            continue
        kind = KINDS[each.role]
        places[kind] -= 1
        if places[kind] < 0 and (sheet.objective or each.standing == "reserve"):
            yield evolve(each, standing="reserve")
        else:
            yield each if played and each.standing in _ON_DUTY else evolve(each, standing="fit")
