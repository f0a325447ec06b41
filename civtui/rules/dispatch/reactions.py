"""What fire and smoke do to people, and how they get over it."""

from attrs import evolve

from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import quote, some, spaced
from civtui.rules.dispatch.sheet import Figure, Sheet, Status, in_words
from civtui.rules.dispatch.verbs import VERBS

FRIGHTENS_FROM = 3
HITS_FROM = 8  # a die plus the fire's rep
# Each by the dice passed, from 0.
APPROACH: tuple[Status, ...] = ("ducked", "halted", "ok")
KNOCKED_DOWN: tuple[Status, ...] = ("obviously-dead", "out", "stunned")
OVERCOME_BY_SMOKE: tuple[Status, ...] = ("out", "out", "stunned")
BURNS: dict[str, Status] = {
    "=miss": "ok",
    "=stunned": "stunned",
    "=out": "out",
    "=dead": "obviously-dead",
}


def attack_rating(rep: int) -> int:
    """A fire's target rating, which is also its impact."""
    return max(1, rep - 2)


@VERBS.add(
    "see WHO FIRE",
    "A civilian first sees a fire: the Flock of Seagulls test",
    answers="[2d6 or =passed]",
)
def see(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    figure, fire = sheet.figure(name), sheet.fire(number)
    if figure.kind != "civilian" or fire.rep < FRIGHTENS_FROM:
        why = f"Only civilians test, and only for a fire of rep {FRIGHTENS_FROM} or more."
        return _no_test(sheet, table, figure, why)
    if number in figure.seen:
        table.warn(f"{figure.name} has seen fire {number} already. Only the first sight is tested.")
    seen = {number, *(each for each in figure.seen if each in sheet.fires)}
    figure = evolve(figure, seen=tuple(sorted(seen)))
    if passes := passed(table, figure, "Flock of Seagulls"):
        table.order(f"{figure.name} PASSES {passes}d6. See Flock of Seagulls in your rulebook.")
        table.say(f"I do not know that result. To record one: set {quote(figure.name)} status")
        table.gist(f"passes {passes}d6")
        return sheet.with_figure(figure)
    return _suffers(sheet, table, figure, "hunkered")


@VERBS.add(
    "approach WHO FIRE",
    'A figure tries to come within 2" of a fire',
    answers="[2d6 or =passed]",
    aliases=("ap",),
)
def approach(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    figure, fire = sheet.figure(name), sheet.fire(number)
    acting(figure, table)
    if fire.rep < figure.rep:
        why = f"Fire {number}, rep {fire.rep}, is below the figure's rep of {figure.rep}."
        return _no_test(sheet, table, figure, why)
    return _suffers(sheet, table, figure, APPROACH[passed(table, figure, "reaction")])


@VERBS.add(
    "burn WHO FIRE",
    'A fire attacks a figure who passes through it, or stops within 2"',
    answers="[to-hit dice] [damage dice] [2d6] or [=miss|=stunned|=out|=dead]",
)
def burn(sheet: Sheet, table: Table, name: str, number: int) -> Sheet:
    figure, fire = sheet.figure(name), sheet.fire(number)
    harm = table.outcome("to hit", BURNS) or _attack(table, figure, fire.rep)
    return _suffers(sheet, table, figure, harm, spared="is unharmed")


@VERBS.add("smoke WHO", "The test before acting in smoke", answers="[2d6 or =passed] [2d6]")
def smoke(sheet: Sheet, table: Table, name: str) -> Sheet:
    figure = acting(sheet.figure(name), table)
    if figure.gear:
        table.rests_on(Basis.READING)
        return _no_test(sheet, table, figure, "Breathing gear keeps the smoke out.")
    if passed(table, figure, "smoke test"):
        return _suffers(sheet, table, figure, "ok")
    return _suffers(sheet, table, figure, OVERCOME_BY_SMOKE[passed(table, figure, "knock-down")])


def acting(figure: Figure, table: Table) -> Figure:
    if not figure.can_act:
        table.forbid(f"{figure.name} is {figure.state}, and cannot act.")
    elif figure.status != "ok":
        table.warn(f"{figure.name} has {figure.state} this turn. New turn? next")
    return figure


def passed(table: Table, figure: Figure, test: str) -> int:
    """How many of 2d6 pass."""
    passes = table.outcome_count(test, 2)
    if passes is None:
        dice = table.dice(test, f"{test}?", 2, alike=lambda die: die <= figure.rep)
        passes = sum(die <= figure.rep for die in dice)
        working = f"{test[0].upper()}{test[1:]}: {spaced(dice)} against rep {figure.rep}"
        table.say(f"{working} passes {passes}d6.", Basis.PARENT)
    return passes


def recover(sheet: Sheet, table: Table) -> Sheet:
    """At the end of a turn."""
    for figure in sheet.people:
        if figure.stunned_for > 1:
            sheet = sheet.with_figure(figure, stunned_for=figure.stunned_for - 1)
        elif figure.status in ("halted", "ducked", "stunned"):
            table.order(f"{figure.name} RECOVERS: no longer {figure.state}")
            table.rests_on(Basis.PARENT)
            sheet = sheet.with_figure(figure.now("ok"))
    return sheet


def _attack(table: Table, figure: Figure, rep: int) -> Status:
    rating, needs = attack_rating(rep), HITS_FROM - rep
    if needs > 6:
        table.spare_die("to hit")
        table.say(f"A rep {rep} fire never hits: no die makes {HITS_FROM} with it.", Basis.PARENT)
        return "ok"
    shots = table.dice("to hit", "To hit?", rating, alike=lambda die: die >= needs)
    hits = sum(die >= needs for die in shots)
    table.say(f"To hit: {spaced(shots)}, needing {needs}: {some(hits, 'hit')}.", Basis.PARENT)
    if not hits:
        return "ok"
    damage = table.dice("damage", "Damage?", hits, worth=lambda dice: _wound(min(dice), rating))
    wound = _wound(min(damage), rating)
    result = in_words(wound) if wound else "knocked down"
    table.say(f"Damage: {spaced(damage)} against impact {rating}: {result}.", Basis.PARENT)
    return wound or KNOCKED_DOWN[passed(table, figure, "knock-down")]


def _wound(die: int, impact: int) -> Status | None:
    """None is knocked down."""
    return "obviously-dead" if die == 1 else "out" if die <= impact else None


def _suffers(
    sheet: Sheet, table: Table, figure: Figure, harm: Status, spared: str = "carries on"
) -> Sheet:
    """Harm never improves a status."""
    if harm == "ok":
        result = spared
    elif figure.better_than(harm) or figure.status == harm:
        figure = figure.now(harm)
        result = f"is {figure.state}"
    else:
        result = f"is still {figure.state}"
    table.order(f"{figure.name} {result.upper()}.")
    table.gist(result.removeprefix("is "))
    return sheet.with_figure(figure)


def _no_test(sheet: Sheet, table: Table, figure: Figure, why: str) -> Sheet:
    table.order(f"{figure.name} needs NO TEST.")
    table.say(why)
    return sheet
