"""Models coming, going and taking fright."""

from typing import NamedTuple

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed
from civtui.rules.civpop.sheet import ARMED, INDIVIDUALS, Kind, Sheet, counted, title
from civtui.rules.civpop.verbs import VERBS


class Complication(NamedTuple):
    rolls: range
    number: int
    kind: Kind
    name: str = ""


COMPLICATIONS = (
    Complication(range(1, 2), 3, "local"),
    Complication(range(2, 3), 2, "face"),
    Complication(range(3, 4), 1, "vip"),
    Complication(range(4, 9), 1, "crowd"),
    Complication(range(9, 10), 3, "grunt", "peace keeping"),
    Complication(range(10, 11), 2, "elite", "peace enforcement"),
    Complication(range(11, 12), 1, "boss", "crime scene"),
    Complication(range(12, 13), 1, "mech", "shutdown"),
)
DISARMED: dict[Kind, Kind] = {"grunt": "local", "elite": "face", "boss": "vip"}
A_CROWD: dict[Kind, int] = {"local": 3, "face": 2, "vip": 1}
ALERT_FOR_GOOD = "Everyone is ALERT, and stays so. Take the alert markers off."


@VERBS.add("deploy [N] KIND", "Place locals, faces, vips, crowds, grunts, elites, bosses or mechs")
def deploy(sheet: Sheet, table: Table, count: int | None, kind: Kind) -> Sheet:
    table.order(f"DEPLOY {_arrivals(sheet, count or 1, kind)}.")
    return sheet.arriving(count or 1, kind)


@VERBS.add("comp", "A complication, from any cause", answers="[d12]")
def comp(sheet: Sheet, table: Table) -> Sheet:
    return complicate(sheet, table)[0]


@VERBS.add("alert all", "Every Local, Face and VIP becomes alert")
def alert_all(sheet: Sheet, table: Table) -> Sheet:
    if not sheet.total("standing", INDIVIDUALS):
        raise Refused("No Local, Face or VIP is standing. Place some with deploy.")
    table.order(f"{sheet.total('calm', INDIVIDUALS)} more ALERT. They move double.")
    if sheet.models["crowd"].standing:
        table.warn("Crowds stay as they are. To break one up: alert crowd")
    return evolve(_everyone_alert(sheet), calmed=False)


@VERBS.add("alert [N] KIND", "Models become alert; a crowd breaks up", answers="[d12 a crowd]")
def alert(sheet: Sheet, table: Table, count: int | None, kind: Kind) -> Sheet:
    count, models, sheet = count or 1, sheet.models[kind], evolve(sheet, calmed=False)
    if kind in ARMED:
        raise Refused(f"{title(kind, 2)} are Red Force: mark them alert on the table instead.")
    _need(count, models.calm, kind, "calm")
    if kind != "crowd":
        table.order(f"MARK {counted(count, kind)} ALERT. They move double.")
        return sheet.with_models(kind, alert=models.alert + count)
    for _ in table.each(range(1, count + 1), "Crowd {}".format):
        sheet = _break_up(sheet, table)
    return sheet


@VERBS.add("down [calm] [N] KIND", "Models go down, the alert first unless you say calm")
def down(sheet: Sheet, table: Table, calm: bool, count: int | None, kind: Kind) -> Sheet:
    return _lose(sheet, table, "down", calm, False, count or 1, kind)


@VERBS.add("dead [calm] [downed] [N] KIND", "Models die; say downed for any already down")
def dead(
    sheet: Sheet, table: Table, calm: bool, downed: bool, count: int | None, kind: Kind
) -> Sheet:
    return _lose(sheet, table, "dead", calm, downed, count or 1, kind)


@VERBS.add("leave [calm] [downed] [N] KIND", "Models leave the table")
def leave(
    sheet: Sheet, table: Table, calm: bool, downed: bool, count: int | None, kind: Kind
) -> Sheet:
    return _lose(sheet, table, "left", calm, downed, count or 1, kind)


@VERBS.add("revive [N] KIND", "Downed models stand again, alert", basis=Basis.READING)
def revive(sheet: Sheet, table: Table, count: int | None, kind: Kind) -> Sheet:
    count, models = count or 1, sheet.models[kind]
    _need(count, models.down, kind, "down")
    table.order(f"STAND UP {counted(count, kind)}{', alert' * (kind in INDIVIDUALS)}.")
    return sheet.with_models(kind, down=models.down - count).arriving(count, kind, alert=True)


@VERBS.correction("set standing|alert|down|dead|left KIND COUNT", "Correct a count of models")
def set_count(sheet: Sheet, _: Table, state: str, kind: Kind, count: int) -> Sheet:
    models = sheet.models[kind]
    if state == "alert":
        if kind not in INDIVIDUALS:
            raise Refused("Only Locals, Faces and VIPs are counted as alert.")
        _need(count, models.standing, kind, "standing")
        sheet = evolve(sheet, all_alert=sheet.all_alert and count == models.standing)
    elif state == "standing" and kind in INDIVIDUALS:
        sheet = sheet.with_models(
            kind, alert=count if sheet.all_alert else min(count, models.alert)
        )
    return sheet.with_models(kind, **{state: count})


@VERBS.correction("set all-alert on|off", "Correct whether the whole population is alert for good")
def set_all_alert(sheet: Sheet, _: Table, on: bool) -> Sheet:
    return evolve(_everyone_alert(sheet) if on else sheet, all_alert=on, calmed=not on)


def complicate(sheet: Sheet, table: Table) -> tuple[Sheet, str]:
    """The sheet after a complication, and who has arrived."""
    roll = table.die("complication", "Complication?", 12, alike=_complication)
    _, count, kind, name = _complication(roll)
    if kind in DISARMED and sheet.rules.red_force == "civpop":
        kind = DISARMED[kind]
    arrivals = _arrivals(sheet, count, kind)
    table.order(f"COMPLICATION{f', {name}' * bool(name)}: DEPLOY {arrivals}.")
    table.say(f"Complication die {roll}.")
    if kind in ARMED:
        table.say("They are armed Red Force, and act by your rulebook.", Basis.READING)
    table.gist(counted(count, kind))
    return sheet.arriving(count, kind), arrivals


def latch_alert(sheet: Sheet, table: Table) -> Sheet:
    everyone = sheet.total("standing", INDIVIDUALS) and not sheet.total("calm", INDIVIDUALS)
    if everyone and not (sheet.all_alert or sheet.calmed):
        table.order(ALERT_FOR_GOOD)
        table.say("From now on, individuals arrive alert.", Basis.READING)
        return evolve(sheet, all_alert=True)
    return sheet


def _complication(roll: int) -> Complication:
    return next(each for each in COMPLICATIONS if roll in each.rolls)


def _arrivals(sheet: Sheet, count: int, kind: Kind) -> str:
    return counted(count, kind) + ", alert" * (sheet.all_alert and kind in INDIVIDUALS)


def _break_up(sheet: Sheet, table: Table) -> Sheet:
    people = listed(counted(count, kind) for kind, count in A_CROWD.items())
    table.order(f"REPLACE THE CROWD with {people}, all alert.")
    for kind, count in A_CROWD.items():
        sheet = sheet.arriving(count, kind, alert=True)
    sheet = complicate(sheet, table)[0]
    return sheet.with_models("crowd", standing=sheet.models["crowd"].standing - 1)


def _everyone_alert(sheet: Sheet) -> Sheet:
    for kind in INDIVIDUALS:
        sheet = sheet.with_models(kind, alert=sheet.models[kind].standing)
    return sheet


def _lose(
    sheet: Sheet, table: Table, fate: str, calm: bool, downed: bool, count: int, kind: Kind
) -> Sheet:
    models = sheet.models[kind]
    if downed:
        _need(count, models.down, kind, "down")
        counts = {"down": models.down - count}
    else:
        _need(count, models.calm if calm else models.standing, kind, "calm" if calm else "standing")
        alerts = 0 if calm else min(count, models.alert)
        counts = {"standing": models.standing - count, "alert": models.alert - alerts}
        if alerts and models.calm:
            table.say(f"The alert go first. For a calm one, say: calm {kind}", Basis.READING)
    sheet = sheet.with_models(kind, **counts, **{fate: getattr(models, fate) + count})
    table.order(f"{counted(count, kind)} {'OFF THE TABLE' if fate == 'left' else fate.upper()}.")
    if fate != "left":
        table.say(f"{casualties(sheet)} in all. Your mission may set a price on that.")
    return sheet


def casualties(sheet: Sheet) -> str:
    return f"{sheet.total('down')} down, {sheet.total('dead')} dead"


def _need(count: int, there: int, kind: Kind, state: str) -> None:
    if count > there:
        raise Refused(
            f"The sheet has {counted(there, kind)} {state}, not {count}. "
            f"If the table has more, add them with deploy, or correct it with set."
        )
