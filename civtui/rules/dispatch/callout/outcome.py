"""How a game stands against its objective, and the verdict."""

from civtui.core.game import Verdict
from civtui.core.report import Basis
from civtui.core.words import listed, some
from civtui.rules.dispatch.lists import STABILISERS
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import Figure, Sheet

BLOWS_AT = 2  # the rep of a patch that sets off a guarded room, so that there is time to react
GRADES = {
    "A": "objective met, everyone out alive and none of the crew hurt",
    "B": "objective met and nobody dead, but someone not out or one of the crew hurt",
    "C": "objective met, at a price",
    "D": "objective not met, but at least half of the people out alive",
    "F": "objective not met",
}


def civilians(sheet: Sheet) -> list[Figure]:
    return [figure for figure in sheet.people if not figure.crew]


def saved(sheet: Sheet) -> list[Figure]:
    return [figure for figure in civilians(sheet) if figure.safe and not figure.dead]


def is_indoors(sheet: Sheet, figure: Figure) -> bool:
    return bool(walls_of(sheet).room_of(figure))


def left_lying(sheet: Sheet) -> list[Figure]:
    """The crew who are alive, but cannot get out by themselves."""
    return [
        figure
        for figure in sheet.people
        if figure.crew and not (figure.better_than("out") or figure.dead or sheet.in_safety(figure))
    ]


def blown(sheet: Sheet) -> bool:
    guard = sheet.objective and sheet.objective.guard
    return bool(guard) and any(f.room == guard and f.rep >= BLOWS_AT for f in sheet.fires.values())


def met(sheet: Sheet) -> bool:
    objective = sheet.objective
    if not objective or (blown(sheet) and not sheet.incident) or (objective.douse and sheet.fires):
        return False
    needed = len(civilians(sheet)) - sheet.incident.may_lose if sheet.incident else objective.save
    return len(saved(sheet)) >= needed


def is_lost(sheet: Sheet, figure: Figure) -> bool:
    """One who is obviously dead is not, while a paramedic is there to try."""
    hope = (each.role in STABILISERS and each.better_than("out") for each in sheet.people)
    return figure.status == "dead" or (figure.dead and not any(hope))


def is_hopeless(sheet: Sheet) -> bool:
    """A rolled call-out, that is. Those only reported may yet prove not to have been there."""
    lost = sum(is_lost(sheet, each) and not each.unconfirmed for each in civilians(sheet))
    return bool(sheet.incident and lost > sheet.incident.may_lose)


def left_inside(sheet: Sheet) -> list[Figure]:
    return [
        *(each for each in civilians(sheet) if not (each.safe or each.dead)),
        *left_lying(sheet),
    ]


def nothing_left(sheet: Sheet) -> bool:
    """Whether the crew has done all that it can."""
    assert sheet.objective
    hope = any(figure.role in STABILISERS and figure.can_act for figure in sheet.people)
    waiting = [
        figure
        for figure in sheet.people
        if (hope and figure.status == "obviously-dead")
        or not (figure.crew or figure.safe or figure.dead)
    ]
    return not (waiting or left_lying(sheet) or (sheet.objective.douse and sheet.fires))


def grade(sheet: Sheet) -> str:
    out, everyone = len(saved(sheet)), len(civilians(sheet))
    if not met(sheet):
        return "D" if out and 2 * out >= everyone else "F"
    if sheet.dead or left_lying(sheet):
        return "C"
    crew_hurt = any(figure.crew and figure.casualty for figure in sheet.people)
    return "B" if crew_hurt or out < everyone else "A"


def verdict(sheet: Sheet, career_news: list[str]) -> Verdict:
    people = sheet.people
    fates = {
        "Rescued": [each for each in people if each.safe and not each.dead],
        "Hurt": [each for each in people if each.casualty and each.better_than("critical")],
        "Critical": [each for each in people if each.status == "critical"],
        "Dead": [each for each in people if each.dead],
        "Not brought out": [each for each in civilians(sheet) if not (each.safe or each.dead)],
        "Crew left lying inside": left_lying(sheet),
    }
    named = [f"{fate}: {listed(each.name for each in who)}." for fate, who in fates.items() if who]
    named += career_news
    if not (objective := sheet.objective):
        return Verdict(
            f"{sheet.rescued} rescued, {sheet.critical} critical, {sheet.dead} dead, "
            f"{some(sheet.fires_out, 'fire')} out",
            (*named, f"Still burning: {len(sheet.fires)}. The article has no victory rule."),
            basis=(Basis.ARTICLE, Basis.HOUSE) if career_news else (Basis.ARTICLE,),
        )
    inside = f", {len(left_inside(sheet))} left inside" if left_inside(sheet) else ""
    fallen = sum(each.crew and each.dead for each in people)
    of_the_crew = f" ({fallen} crew)" if fallen else ""
    working = [*named, f"The objective was to {aim(sheet)}."]
    if objective.guard and blown(sheet):
        working.insert(0, f"The fire took hold in {sheet.rooms[objective.guard].name}.")
    if sheet.fires:
        working.append(f"Still burning: {some(len(sheet.fires), 'patch', 'patches')}.")
    working.append(f"Grade {grade(sheet)}: {GRADES[grade(sheet)]}.")
    if objective.call and sheet.incident:
        working.append(f"To pass it on: {objective.call.line}")
    return Verdict(
        f"Objective {'met' if met(sheet) else 'not met'}, grade {grade(sheet)}: "
        f"{len(saved(sheet))} of {len(civilians(sheet))} saved, "
        f"{sheet.dead} dead{of_the_crew}{inside}",
        tuple(working),
        winner="crew" if met(sheet) else "fire",
        basis=(Basis.HOUSE,),
    )


def aim(sheet: Sheet) -> str:
    """The objective, as an order."""
    objective = sheet.objective
    assert objective
    aims = []
    if objective.save:
        aims.append(f"get {some(objective.save, 'person', 'people')} to safety")
    if objective.douse:
        aims.append("put out every fire")
    text = f"{listed(aims) if aims else 'hold out'} by turn {objective.last_turn}"
    if incident := sheet.incident:
        spare = f", losing no more than {incident.may_lose}," if incident.may_lose else ""
        text = f"get them out{spare} before the {incident.structure} goes"
        text += f", and by turn {objective.last_turn}" if objective.last_turn else ""
    if objective.guard:
        text += f", and keep the fire out of {sheet.rooms[objective.guard].name}"
    return text
