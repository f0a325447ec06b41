"""Who turns out: the crew on the sheet, made up to strength from reserves and recruits."""

from collections.abc import Iterator
from itertools import count

from attrs import evolve

from civtui.core.words import fold
from civtui.rules.dispatch.callout.careers import STRENGTH, figure_of
from civtui.rules.dispatch.callout.emergencies.draws import Draws
from civtui.rules.dispatch.callout.emergencies.kinds import CREW_NAMES
from civtui.rules.dispatch.lists import HAS_GEAR, LIST_DICE, USUAL_REP, Kind, rank_for
from civtui.rules.dispatch.sheet import Figure, Sheet


def turn_out(sheet: Sheet, draws: Draws, paramedic: bool) -> list[Figure]:
    """The best firefighter has the hose."""
    crew = [Figure(f.name, f.role, f.rep, f.gear) for f in sheet.people if f.crew and not f.dead]
    reserves = [
        figure_of(career)
        for key, career in sheet.careers.items()
        if career.standing == "reserve" and key not in sheet.figures
    ]
    names = fresh_names(draws, CREW_NAMES, {*sheet.figures, *sheet.careers})
    for kind, strength in STRENGTH.items():
        ambulance = paramedic and kind == "medic"
        places = strength + 1 if ambulance else strength
        for place in range(sum(each.kind == kind for each in crew), places):
            if reserve := next((each for each in reserves if each.kind == kind), None):
                reserves.remove(reserve)
                crew.append(reserve)
            elif ambulance and place == strength:
                crew.append(Figure(next(names), "paramedic", USUAL_REP["paramedic"]))
            else:
                crew.append(from_the_list(draws, next(names), kind))
    crew.sort(key=lambda each: (each.kind, -each.rep, fold(each.name)))
    return [evolve(crew[0], hose=True), *crew[1:]]


def from_the_list(draws: Draws, name: str, kind: Kind) -> Figure:
    _, role, rep = rank_for(kind, sum(draws.between(1, 6) for _ in range(LIST_DICE[kind])))
    return Figure(name, role, rep, gear=kind == HAS_GEAR)


def fresh_names(draws: Draws, names: tuple[str, ...], used: set[str]) -> Iterator[str]:
    """A long campaign may use them all up, and goes on to Ann-2."""
    order = draws.shuffled(names)
    every = (name if lap == 1 else f"{name}-{lap}" for lap in count(1) for name in order)
    return (name for name in every if fold(name) not in used)
