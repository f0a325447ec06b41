"""Who turns out: the crew on the sheet, made up to strength from reserves and recruits."""

from collections.abc import Iterator
from itertools import count

from attrs import evolve

from civtui.core.words import fold
from civtui.rules.dispatch.callout.careers import STRENGTH, figure_of
from civtui.rules.dispatch.callout.emergencies.draws import Draws
from civtui.rules.dispatch.callout.emergencies.kinds import CREW_NAMES
from civtui.rules.dispatch.lists import HAS_GEAR, KINDS, LIST_DICE, Kind, Role, rank_for
from civtui.rules.dispatch.sheet import Career, Figure, Sheet

# A first crew is the same for every code, so that the emergency decides how hard it is.
# Whoever joins it later is of the lowest rank.
RECRUITS: dict[Kind, tuple[tuple[Role, int], ...]] = {
    "firefighter": (("veteran", 5), ("seasoned", 4), ("rookie", 3)),
    "medic": (("emt", 4),),
}


def turn_out(sheet: Sheet, draws: Draws) -> list[Figure]:
    """The best firefighter has the hose, and the next best any second one."""
    crew = [Figure(f.name, f.role, f.rep, f.gear) for f in sheet.people if f.crew and not f.dead]
    reserves = [
        figure_of(career)
        for key, career in sheet.careers.items()
        if career.standing == "reserve" and key not in sheet.figures
    ]
    names = fresh_names(draws, CREW_NAMES, {*sheet.figures, *sheet.careers})
    for kind, strength in STRENGTH.items():
        for place in range(sum(each.kind == kind for each in crew), strength):
            if reserve := next((each for each in reserves if each.kind == kind), None):
                reserves.remove(reserve)
                crew.append(reserve)
            else:
                role, rep = RECRUITS[kind][-1 if sheet.station.last else place]
                crew.append(Figure(next(names), role, rep, gear=kind == HAS_GEAR))
    crew.sort(key=lambda each: (each.kind, -each.rep, fold(each.name)))
    hoses = 1 + ("hose" in sheet.station.kit)
    return [evolve(each, hose=place < hoses) for place, each in enumerate(crew)]


def with_reserves(sheet: Sheet, crew: list[Figure], draws: Draws) -> dict[str, Career]:
    """The station keeps one more of each kind, so that there is a choice of whom to send."""
    careers, sent = dict(sheet.careers), {fold(each.name) for each in crew}
    names = fresh_names(draws, CREW_NAMES, {*sent, *careers})
    waiting = {
        KINDS[c.role] for k, c in careers.items() if c.standing == "reserve" and k not in sent
    }
    for kind in STRENGTH:
        if kind not in waiting:
            name = next(names)
            careers[fold(name)] = Career(name, *RECRUITS[kind][-1], standing="reserve")
    return careers


def from_the_list(draws: Draws, name: str, kind: Kind) -> Figure:
    _, role, rep = rank_for(kind, sum(draws.between(1, 6) for _ in range(LIST_DICE[kind])))
    return Figure(name, role, rep, gear=kind == HAS_GEAR)


def fresh_names(draws: Draws, names: tuple[str, ...], used: set[str]) -> Iterator[str]:
    """A long campaign may use them all up, and goes on to Ann-2."""
    order = draws.shuffled(names)
    every = (name if lap == 1 else f"{name}-{lap}" for lap in count(1) for name in order)
    return (name for name in every if fold(name) not in used)
