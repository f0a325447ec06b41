"""Models coming, going, falling and taking fright."""

from typing import Literal

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.leading import whether
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed
from civtui.rules.civpop import tolls
from civtui.rules.civpop.complications import arrivals, complicate
from civtui.rules.civpop.sheet import (
    ARMED,
    CIVILIANS,
    INDIVIDUALS,
    Harm,
    Kind,
    Sheet,
    counted,
    title,
)
from civtui.rules.civpop.verbs import ANY_KIND, VERBS

A_CROWD: dict[Kind, int] = {"local": 3, "face": 2, "vip": 1}
WHOSE = "[whose]"  # asked only when more than one side could have downed them


@VERBS.add(
    "alert [N] KIND",
    "Models become alert; a crowd breaks up",
    does="alert [{N:several} ]{KIND:models}",
    rarely=("N",),
    answers="[d12 a crowd]",
)
def alert(sheet: Sheet, table: Table, count: int | None, kind: Kind) -> Sheet:
    count, models, sheet = count or 1, sheet.models[kind], evolve(sheet, calmed=False)
    if kind in ARMED:
        raise Refused(f"{title(kind, 2)} are Red Force.", "Mark them alert on the table instead.")
    _need(count, models.calm, kind, "calm")
    if kind != "crowd":
        table.order(f"{_they(count, kind, 'becomes', 'become')} alert, and will move double.")
        return sheet.with_models(kind, alert=models.alert + count)
    for _ in table.each(range(1, count + 1), "Crowd {}".format):
        sheet = break_up(sheet, table)
    return sheet


@VERBS.add(
    "down [calm] [N] KIND [by SIDE]",
    "Models go down, the alert first unless you say calm",
    does="down: [{N:several} ]{KIND:models}[{calm}, not alert][, by {SIDE}]",
    rarely=("N",),
)
def down(
    sheet: Sheet, table: Table, calm: bool, count: int | None, kind: Kind, by: str | None
) -> Sheet:
    count = count or 1
    sheet = _from_standing(sheet, table, "down", count, kind, calm)
    return harmed(sheet, table, "down", count, kind, by)


@VERBS.add(
    "dead [calm] [downed] [N] KIND [by SIDE]",
    "Models die; say downed for any already down",
    does="dead: [{N:several} ]{KIND:models}[{calm}, not alert][{downed}, already down]"
    "[, by {SIDE}]",
    answers=WHOSE,
    rarely=("N",),
)
def dead(
    sheet: Sheet,
    table: Table,
    calm: bool,
    downed: bool,
    count: int | None,
    kind: Kind,
    by: str | None,
) -> Sheet:
    count = count or 1
    if downed:
        _need(count, sheet.models[kind].down, kind, "down")
        sheet = tolls.after_deaths(sheet, table, count, kind, by, likeliest=by)
        sheet = _from_down(sheet, "dead", count, kind)
    else:
        sheet = _from_standing(sheet, table, "dead", count, kind, calm)
    return harmed(sheet, table, "dead", count, kind, by)


@VERBS.add(
    "deploy [N] KIND",
    "Place locals, faces, vips, crowds, grunts, elites, bosses or mechs",
    does="deploy [{N} ]{KIND:models}",
    on=("POPULATION",),
    KIND=ANY_KIND,
)
def deploy(sheet: Sheet, table: Table, count: int | None, kind: Kind) -> Sheet:
    count = count or 1
    table.order(f"{arrivals(sheet, count, kind)} {'is' if count == 1 else 'are'} deployed.")
    sheet = sheet.arriving(count, kind)
    return sheet.joining(count, kind) if sheet.under_way else sheet


@VERBS.add(
    "alert all",
    "Every Local, Face and VIP becomes alert",
    does="alert everyone",
    on=("POPULATION",),
)
def alert_all(sheet: Sheet, table: Table) -> Sheet:
    if not sheet.total("standing", INDIVIDUALS):
        raise Refused("No Local, Face or VIP is standing.", "Place some with deploy.")
    if calm := [counted(n, kind) for kind in INDIVIDUALS if (n := sheet.models[kind].calm)]:
        table.order(f"The alarm spreads to {listed(calm)}, who will move double.")
    else:
        table.order("Every Local, Face and VIP is alert already.")
    if sheet.models["crowd"].standing:
        table.warn("Crowds stay as they are.", advice="To break one up: alert crowd")
    return evolve(_everyone_alert(sheet), calmed=False)


@VERBS.add(
    "leave [calm] [downed] [N] KIND",
    "Models leave the table",
    does="off the table: [{N} ]{KIND:models}[{calm}, not alert][{downed}, already down]",
    seldom=True,
    answers=WHOSE,
)
def leave(
    sheet: Sheet, table: Table, calm: bool, downed: bool, count: int | None, kind: Kind
) -> Sheet:
    count = count or 1
    table.order(f"{_they(count, kind, 'leaves', 'leave')} the table.")
    if not downed:
        return _from_standing(sheet, table, "left", count, kind, calm)
    _need(count, sheet.models[kind].down, kind, "down")
    return _from_down(tolls.relieve(sheet, table, count, kind), "left", count, kind)


@VERBS.add(
    "revive [N] KIND",
    "Downed models stand again, alert",
    does="up again: [{N} ]{KIND:models}",
    basis=Basis.READING,
    answers=WHOSE,
)
def revive(sheet: Sheet, table: Table, count: int | None, kind: Kind) -> Sheet:
    count, models = count or 1, sheet.models[kind]
    _need(count, models.down, kind, "down")
    stand = _they(count, kind, "stands", "stand")
    table.order(f"{stand} again, alert." if kind in INDIVIDUALS else f"{stand} again.")
    sheet = tolls.relieve(sheet, table, count, kind)
    return sheet.with_models(kind, down=models.down - count).arriving(count, kind, alert=True)


@VERBS.correction(
    "set standing|alert|down|dead|left KIND COUNT",
    "Correct a count of models",
    does="any count of {KIND:models}[, {standing|alert|down|dead|left}][: {COUNT}]",
    KIND=ANY_KIND,
)
def set_count(sheet: Sheet, _: Table, state: str, kind: Kind, count: int) -> Sheet:
    models = sheet.models[kind]
    if state == "alert":
        if kind not in INDIVIDUALS:
            raise Refused("Only Locals, Faces and VIPs are counted as alert.")
        _need(count, models.standing, kind, "standing")
        sheet = evolve(sheet, all_alert=sheet.all_alert and count == models.standing)
    elif state == "standing" and kind in INDIVIDUALS:
        alerts = count if sheet.all_alert else min(count, models.alert)
        sheet = sheet.with_models(kind, alert=alerts)
    sheet = tolls.trimmed(sheet.with_models(kind, **{state: count}), kind)
    if sheet.under_way:
        return sheet.joining(sheet.models[kind].in_all - models.in_all, kind)
    return sheet


@VERBS.correction(
    "set all-alert on|off",
    "Correct whether the whole population is alert for good",
    does="whether all are alert for good[: {on|off}]",
    on=("POPULATION",),
)
def set_all_alert(sheet: Sheet, _: Table, on: bool) -> Sheet:
    return evolve(_everyone_alert(sheet) if on else sheet, all_alert=on, calmed=not on)


def latch_alert(sheet: Sheet, table: Table) -> Sheet:
    everyone = sheet.total("standing", INDIVIDUALS) and not sheet.total("calm", INDIVIDUALS)
    if everyone and not (sheet.all_alert or sheet.calmed):
        table.order("Everyone is alert, and stays so. Take the alert markers off.")
        table.say("From now on, individuals arrive alert.", Basis.READING)
        return evolve(sheet, all_alert=True)
    return sheet


def break_up(sheet: Sheet, table: Table) -> Sheet:
    people = listed(counted(count, kind) for kind, count in A_CROWD.items())
    table.order(f"A crowd breaks up into {people}, all alert.")
    table.order("Deploy them from its place, then remove it.")
    for kind, count in A_CROWD.items():
        sheet = sheet.arriving(count, kind, alert=True).joining(count, kind)
    sheet = complicate(sheet, table)[0].joining(-1, "crowd")
    return sheet.with_models("crowd", standing=sheet.models["crowd"].standing - 1)


def _everyone_alert(sheet: Sheet) -> Sheet:
    for kind in INDIVIDUALS:
        sheet = sheet.with_models(kind, alert=sheet.models[kind].standing)
    return sheet


def _from_standing(
    sheet: Sheet, table: Table, fate: Harm | Literal["left"], count: int, kind: Kind, calm: bool
) -> Sheet:
    models = sheet.models[kind]
    _need(count, models.calm if calm else models.standing, kind, "calm" if calm else "standing")
    # Those with no name go first: the alert, and then the calm.
    past_unnamed = max(0, count - sheet.unnamed(kind, "calm", "alert"))
    alerts = (
        0 if calm else min(min(count, sheet.unnamed(kind, "alert")) + past_unnamed, models.alert)
    )
    if alerts and sheet.unnamed(kind, "calm") and count < models.standing:
        table.say("The alert go first.", Basis.READING, advice=f"For a calm one, say: calm {kind}")
        if count == 1:
            line = f"set alert {kind} {models.alert}"
            table.ask_next(whether("Was it a calm one, and not an alert one?", line))
    sheet = sheet.with_models(kind, standing=models.standing - count, alert=models.alert - alerts)
    return sheet.with_models(kind, **{fate: getattr(models, fate) + count})


def _from_down(sheet: Sheet, fate: Literal["dead", "left"], count: int, kind: Kind) -> Sheet:
    models = sheet.models[kind]
    sheet = sheet.with_models(kind, down=models.down - count)
    return sheet.with_models(kind, **{fate: getattr(models, fate) + count})


def harmed(
    sheet: Sheet, table: Table, harm: Harm, count: int, kind: Kind, by: str | None, name: str = ""
) -> Sheet:
    """Tell of the casualties, and put any civilians among them on a side's toll."""
    side, who = tolls.side_called(sheet, table, by) if by else None, name or counted(count, kind)
    if side:
        table.order(f"{side.name} {'downs' if harm == 'down' else 'kills'} {who}.")
    else:
        table.order(f"{who} {'is' if count == 1 else 'are'} {harm}.")
    if kind not in CIVILIANS:
        table.say(f"{title(kind, 2)} are armed, so the civilian toll is unchanged.", Basis.READING)
        return sheet.with_side(side) if side else sheet
    if side:
        side = side.charged(harm, kind, count)
        sheet = sheet.with_side(side)
        table.order(f"{side.name}'s toll is {side.tally}.")
    elif sheet.sides and sheet.uncharged(harm, (kind,)) >= count:
        table.ask_next(tolls.whose_doing(sheet, harm, count, kind))
    table.highlight(count, f"{title(kind, count)} {harm}", "bad")
    table.say(f"Civilians in all: {sheet.civilian_toll}. Your mission may set a price on that.")
    return sheet


def _they(count: int, kind: Kind, singular: str, plural: str) -> str:
    """`1 Local leaves`, `2 Locals leave`."""
    return f"{counted(count, kind)} {singular if count == 1 else plural}"


def _need(count: int, there: int, kind: Kind, state: str) -> None:
    if count > there:
        raise Refused(
            f"The sheet has {counted(there, kind)} {state}, not {count}.",
            "If the table has more, add them with deploy, or correct it with set.",
        )
