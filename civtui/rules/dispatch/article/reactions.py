"""The tests that fire and smoke call for, and how people get over them."""

from typing import NamedTuple

from attrs import evolve

from civtui.core.answers import ROLL_THE_REST
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, quote, some, spaced
from civtui.rules.dispatch.article import hazards
from civtui.rules.dispatch.article.acting import check_able, passed
from civtui.rules.dispatch.article.hazards import FRIGHTENS_FROM, HITS_FROM, Test, is_due, tests_due
from civtui.rules.dispatch.lists import STATUSES, Status, in_words
from civtui.rules.dispatch.plan.placing import put
from civtui.rules.dispatch.sheet import Figure, Sheet
from civtui.rules.dispatch.squares import spell
from civtui.rules.dispatch.verbs import VERBS

_REACTS = {"halted": "halts", "ducked": "ducks back", "hunkered": "hunkers down"}
BURNS: dict[str, Status] = {
    "=miss": "ok",
    "=stunned": "stunned",
    "=out": "out",
    "=dead": "obviously-dead",
}


class Tested(NamedTuple):
    sheet: Sheet
    orders: tuple[str, ...]
    worst: Status | None = None  # the harm done, which is "ok" for a plain pass

    @property
    def fells(self) -> bool:
        return STATUSES.index(self.worst or "ok") >= STATUSES.index("stunned")

    def told(self, table: Table) -> Sheet:
        for order in self.orders:
            table.order(order)
        if self.worst and self.fells:
            table.highlight(1, in_words(self.worst), "bad")
        return self.sheet


@VERBS.add(
    "tests",
    "Take every test that is due, figure by figure",
    does="take every test that is due",
    answers="[dice]",
    on=("PEOPLE",),
)
def tests(sheet: Sheet, table: Table) -> Sheet:
    return take_all(sheet, table, tests_due(sheet))


def take_all(sheet: Sheet, table: Table, owing: list[Test], calm: bool = False) -> Sheet:
    if not owing:
        raise Refused("No test is due.", "I can tell only for figures placed with at.")
    taken: list[tuple[Test, Tested]] = []
    for due in table.each(owing, lambda due: due.line):
        if not is_due(sheet, due):
            table.gist("no longer due", rank=len(STATUSES))
            continue
        if due.fire is None:
            tested = _smoke(sheet, table, due.name)
        elif due.test == "see":
            tested = sight(sheet, table, due.name, due.fire, calm)
        else:
            take = _approach if due.test == "approach" else _burn
            tested = take(sheet, table, due.name, due.fire)
        taken.append((due, tested))
        sheet = tested.sheet
    if len(taken) == 1:
        return taken[0][1].told(table)
    # The worst news comes first, and those who passed everything share a sentence.
    news = [(due, tested) for due, tested in taken if tested.worst != "ok"]
    down = {due.name for due, tested in news if tested.fells}
    for due, tested in sorted(news, key=lambda each: -STATUSES.index(each[1].worst or "ok")):
        if due.name in down and not tested.fells:  # it came first, and no longer matters
            table.say(" ".join(tested.orders))
        else:
            tested.told(table)
    troubled = {due.name for due, _ in news}
    if clear := list(dict.fromkeys(due.name for due, _ in taken if due.name not in troubled)):
        table.order(f"{listed(clear)} {'comes' if len(clear) == 1 else 'come'} through unharmed.")
    table.highlight(len(down), "down", "bad")
    return sheet


@VERBS.add(
    "approach WHO FIRE",
    'A figure tries to come within 2" of a fire',
    does="{WHO:someone} dares go near {FIRE:a fire}",
    answers="[2d6 or =passed]",
    aliases=("ap",),
)
def approach(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    return _approach(sheet, table, name, number).told(table)


@VERBS.add(
    "burn WHO FIRE",
    'A fire attacks a figure who passes through it, or stops within 2"',
    does="{FIRE:a fire} attacks {WHO:someone}",
    answers="[to-hit dice] [damage dice] [2d6] or [=miss|=stunned|=out|=dead]",
)
def burn(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    return _burn(sheet, table, name, number).told(table)


@VERBS.add(
    "smoke WHO",
    "The test before acting in smoke",
    does="{WHO:someone} tests against smoke",
    answers="[2d6 or =passed] [2d6]",
)
def smoke(sheet: Sheet, table: Table, name: str) -> Sheet:
    return _smoke(sheet, table, name).told(table)


@VERBS.add(
    "see WHO FIRE",
    "A civilian first sees a fire: the Flock of Seagulls test",
    does="{WHO:someone} first sees {FIRE:a fire}",
    answers="[2d6 or =passed]",
)
def see(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    return sight(sheet, table, name, number).told(table)


def lapse(sheet: Sheet) -> Sheet:
    """As a turn ends, its ticks are wiped off, and so are the tests that nobody took."""
    figures = {
        key: evolve(
            figure,
            acted=False,
            moved=0,
            smoke_tested=False,
            came_from=None,
            approaching=(),
            exposed_to=(),
        )
        for key, figure in sheet.figures.items()
    }
    return evolve(sheet, figures=figures)


def recover(sheet: Sheet, table: Table) -> Sheet:
    """At the end of a turn."""
    for figure in sheet.people:
        if figure.stunned_for > 1:
            sheet = sheet.with_figure(figure, stunned_for=figure.stunned_for - 1)
        elif figure.status in ("halted", "ducked", "stunned"):
            table.order(f"{figure.name} recovers, and is no longer {figure.state}.", Basis.PARENT)
            sheet = sheet.with_figure(figure.now("ok"))
    return sheet


def _approach(sheet: Sheet, table: Table, name: str, number: int) -> Tested:
    figure, fire = sheet.figure(name), sheet.fire(number)
    check_able(figure, table)
    if not hazards.daunts(fire, figure):
        why = f"Fire {number}, rep {fire.rep}, is below the figure's rep of {figure.rep}."
        return _no_test(sheet, table, figure, why)
    stake = f"Does {figure.name} dare go near fire {number}? It takes two passes."
    harm = hazards.APPROACH[passed(table, figure, "reaction", stake)]
    arriving = number in figure.approaching
    figure = evolve(figure, approaching=_without(figure.approaching, number))
    tested = _suffers(sheet, table, figure, harm, f"faces fire {number}")
    if harm == "ok" or not arriving:
        return tested
    table.say("Whoever halts does not reach the square.", Basis.READING)
    sheet = put(tested.sheet, tested.sheet.figure(figure.name), figure.came_from or figure.square)
    back = [f"Move {figure.name} back to {spell(*figure.came_from)}."] if figure.came_from else []
    return Tested(sheet, (*tested.orders, *back), harm)


def _burn(sheet: Sheet, table: Table, name: str, number: int) -> Tested:
    figure, fire = sheet.figure(name), sheet.fire(number)
    harm = table.outcome("to hit", BURNS, _burnt) or _attack(table, figure, number, fire.rep)
    figure = evolve(figure, exposed_to=_without(figure.exposed_to, number))
    event = f"is near fire {number}" if harm == "ok" else f"is caught by fire {number}"
    return _suffers(sheet, table, figure, harm, event, spared="is unharmed")


def _burnt(harm: Status) -> str:
    return "unharmed" if harm == "ok" else in_words(harm)


def _smoke(sheet: Sheet, table: Table, name: str) -> Tested:
    figure = sheet.figure(name)
    check_able(figure, table)
    if figure.gear:
        table.all_rests_on(Basis.READING)
        return _no_test(sheet, table, figure, "Breathing gear keeps the smoke out.")
    stake = f"Does {figure.name} withstand the smoke? One pass will do."
    harm = hazards.SMOKE[passed(table, figure, "smoke test", stake)]
    harm = harm or _knocked_down(table, figure, hazards.OVERCOME)
    return _suffers(sheet, table, evolve(figure, smoke_tested=True), harm, "breathes smoke")


def sight(sheet: Sheet, table: Table, name: str, number: int, calm: bool = False) -> Tested:
    """With `calm`, any pass is taken to be enough, and is not left to the rulebook."""
    figure, fire = sheet.figure(name), sheet.fire(number)
    if figure.crew or fire.rep < FRIGHTENS_FROM:
        why = f"Only civilians test, and only for a fire of rep {FRIGHTENS_FROM} or more."
        return _no_test(sheet, table, figure, why)
    if number in figure.seen:
        table.warn(f"{figure.name} has seen fire {number} already. Only the first sight is tested.")
    seen = {number, *(each for each in figure.seen if each in sheet.fires)}
    figure = evolve(figure, seen=tuple(sorted(seen)))
    stake = f"Does {figure.name} hunker down at the sight of fire {number}? One pass prevents it."
    passes = passed(table, figure, "Flock of Seagulls", stake)
    harm = hazards.SIGHT[passes]
    if not harm and calm:
        table.say("One pass is enough to keep calm.", Basis.HOUSE)
        harm = "ok"
    if harm:
        return _suffers(sheet, table, figure, harm, f"sees fire {number}", spared="keeps calm")
    table.say(
        "I do not know that result.", advice=f"To record one: set {quote(figure.name)} status"
    )
    table.gist(f"passes {passes}d6", rank=-passes)
    orders = (
        f"{figure.name} sees fire {number} and passes {passes}d6.",
        "See Flock of Seagulls in your rulebook.",
    )
    return Tested(sheet.under_way().with_figure(figure), orders)


def _without(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    return tuple(each for each in numbers if each != number)


def _attack(table: Table, figure: Figure, number: int, rep: int) -> Status | None:
    rating, needs = hazards.attack_rating(rep), HITS_FROM - rep
    if rep < hazards.HARMS_FROM:
        # A die typed for it is let pass, unless it could be meant for the next test.
        if not table.subjects:
            table.spare_die("to hit")
        table.say(f"A rep {rep} fire never hits: no die makes {HITS_FROM} with it.", Basis.PARENT)
        return "ok"
    prompt = f"Does fire {number} hit {figure.name}? Each {needs}+ hits."
    shots = table.dice("to hit", prompt, rating, alike=lambda die: die >= needs)
    hits = sum(die >= needs for die in shots)
    table.say(f"To hit: {spaced(shots)}, needing {needs}: {some(hits, 'hit')}.", Basis.PARENT)
    if not hits:
        return "ok"
    out = f", up to {rating} is out of the fight" if rating > 1 else ""
    prompt = f"How badly is {figure.name} burnt? 1 is obviously dead{out}, more is knocked down."
    damage = table.dice("damage", prompt, hits, worth=lambda dice: _wound(min(dice), rating))
    wound = _wound(min(damage), rating)
    result = in_words(wound) if wound else "knocked down"
    table.say(f"Damage: {spaced(damage)} against impact {rating}: {result}.", Basis.PARENT)
    return wound or _knocked_down(table, figure, hazards.KNOCKED_DOWN)


def _wound(die: int, impact: int) -> Status | None:
    """None is knocked down."""
    return "obviously-dead" if die == 1 else "out" if die <= impact else None


def _knocked_down(table: Table, figure: Figure, results: hazards.Results) -> Status | None:
    stake = f"{figure.name} is knocked down. Only stunned? It takes two passes."
    return results[passed(table, figure, "knock-down", stake)]


def _suffers(
    sheet: Sheet,
    table: Table,
    figure: Figure,
    harm: Status | None,
    event: str,
    spared: str = "carries on",
) -> Tested:
    """Harm never improves a status."""
    assert harm
    if harm == "ok":
        result = spared
    elif figure.better_than(harm) or figure.status == harm:
        figure = figure.now(harm)
        result = _REACTS.get(harm, f"is {figure.state}")
    else:
        result, harm = f"is still {figure.state}", None
    table.gist(result.removeprefix("is "), rank=STATUSES.index(harm or figure.status))
    order = f"{figure.name} {event}, and {result}."
    return Tested(sheet.under_way().with_figure(figure), (order,), harm)


def _no_test(sheet: Sheet, table: Table, figure: Figure, why: str) -> Tested:
    if any(word != ROLL_THE_REST for word in table.answers.typed):
        raise Refused(f"{figure.name} needs no test, so no dice. {why}")
    return Tested(sheet, (f"{figure.name} needs no test.", why))
