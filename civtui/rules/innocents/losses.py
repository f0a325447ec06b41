"""What becomes of a unit: hits, its loss or its withdrawal, and what that scores."""

from collections.abc import Iterator

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Choice, Refused
from civtui.core.leading import Due, FollowUp
from civtui.core.report import Basis, Mood
from civtui.core.roster import BOXES, Strength
from civtui.core.table import Table
from civtui.core.verbs import Args
from civtui.core.words import look_up, quote
from civtui.rules.innocents.sheet import (
    ENEMY,
    Sheet,
    Unit,
)
from civtui.rules.innocents.verbs import USUAL_VP, VERBS, unit_called

AGREE = "rule alpha-evacuation on"


def _unit_meant(sheet: Sheet, table: Table, typed: Args) -> Args:
    """`lost Squad 2` may be Squad for 2 VP, or the unit that we named Squad 2."""
    if any(word.isdecimal() for word in table.answers.typed):
        return typed  # `lost Squad 2 5` has a number to spare, so table talk reads it
    (name,), vp = typed["UNIT"], int(typed.get("VP", "0")[0])
    first, other = look_up(name, sheet.units), look_up(f"{name} {vp}", sheet.units)
    if vp and first and first.fighting and other and other.fighting:
        prompt = f"Do you mean the unit {other.name}? If not, it is {first.name}, for {vp} VP."
        if table.clarify("numbered unit", f"{prompt} (y/n)") == "y":
            return {"UNIT": (other.name,)}
    return typed


@VERBS.add(
    "lost UNIT [VP]",
    "A unit is destroyed, and the other side scores the VP",
    does="destroyed: {UNIT:a unit}[, for {VP} VP]",
    answers="[y or n, if asked which]",
    clarify=_unit_meant,
)
def lost(sheet: Sheet, table: Table, name: str, vp: int | None) -> Sheet:
    return _destroyed(sheet, table, _on_the_table(sheet, table, name), vp)


@VERBS.add(
    "hit UNIT [N]",
    "Cross off a unit's boxes; the last one loses it",
    does="hit: {UNIT:a unit}[, losing {N:several}]",
    rarely=("N",),
    N=BOXES,
)
def hit(sheet: Sheet, table: Table, name: str, count: int | None) -> Sheet:
    unit, count = _on_the_table(sheet, table, name), count or 1
    if not unit.strength:
        raise Refused(
            f"{unit.name} has no boxes to cross off.",
            f"Give it some with strength {quote(unit.name)} N, or type: lost {quote(unit.name)}",
        )
    strength = unit.strength.hit(unit.name, count)
    unit = evolve(unit, strength=strength)
    if not strength.left:
        return _destroyed(sheet, table, unit, None)
    table.order(f"Cross {count} off {unit.name}: {strength}.")
    table.highlight(strength.left, "left")
    return sheet.with_unit(unit)


@VERBS.add(
    "strength UNIT N",
    "Give a unit boxes, for its models or wounds",
    does="boxes for {UNIT:a unit}[: {N}]",
    basis=Basis.RULING,
    N=BOXES._replace(asks="how many models or wounds"),
)
def strength(sheet: Sheet, table: Table, name: str, boxes: int) -> Sheet:
    unit = _still_fighting(sheet, name)
    strength = Strength(boxes, unit.strength.lost if unit.strength else 0)
    if strength.left < 1:
        raise Refused(
            f"{unit.name} has lost {strength.lost} already.",
            f"If not, type: set unit {quote(unit.name)} left {boxes}",
        )
    table.order(f"{unit.name} has {strength}.")
    return sheet.with_unit(evolve(unit, strength=strength))


@VERBS.add(
    "worth UNIT [VP]",
    "Say what a unit that has gone scores",
    does="the VP for {UNIT:a unit that has gone}[: {VP}]",
    seldom=True,
    VP=args.number("victory points", 0, suggest=lambda _: map(str, USUAL_VP)),
)
def worth(sheet: Sheet, table: Table, name: str, vp: int | None) -> Sheet:
    unit = unit_called(sheet, name)
    if not unit.scorer:
        raise Refused(f"{unit.name} scores nothing until it is lost or withdrawn.")
    if vp is None:
        vp = table.count("worth", _what_it_is_worth(unit), 0, args.COUNT_LIMIT)
    sheet = sheet.with_unit(evolve(unit, vp=vp, needs_vp=False))
    table.order(f"{unit.scorer.title()} scores {vp} VP for {unit.name}.")
    table.highlight(vp and f"+{vp}", f"VP to {unit.scorer.title()}", _mood(unit))
    table.say(f"{sheet.tally}.")
    return sheet


@VERBS.add(
    "withdraw VP",
    "Alpha forces leave the table, and score their value for Alpha",
    does="unlisted Alpha forces leave[, for {VP} VP]",
    seldom=True,
    on=("ALPHA",),
)
def withdraw(sheet: Sheet, table: Table, value: int) -> Sheet:
    if not sheet.rules.alpha_evacuation:
        _not_agreed(table, f"withdraw {value}")
    sheet = evolve(sheet, withdrawn=sheet.withdrawn + value)
    table.order(f"Alpha withdraws forces worth {value} VP.")
    table.order("Remove them.", advice="Once Alpha has nothing on the table, type end.")
    table.say(f"{sheet.tally}.")
    return sheet


@VERBS.add(
    "withdraw UNIT [VP]",
    "A unit on Alpha's roster leaves the table, and scores if that was agreed",
    does="withdrawn: {UNIT:an Alpha unit}[, for {VP} VP]",
    answers="[y or n, if asked which]",
    clarify=_unit_meant,
    id="withdraw unit",
)
def withdraw_unit(sheet: Sheet, table: Table, name: str, vp: int | None) -> Sheet:
    unit, agreed = _still_fighting(sheet, name), sheet.rules.alpha_evacuation
    if unit.side == "bravo":
        raise Refused(f"{unit.name} is Bravo's, and only Alpha withdraws.")
    if vp and not agreed:
        line = f"withdraw {quote(unit.name)}"
        _not_agreed(table, f"{line} {vp}", Choice(line, "It leaves, for no VP"))
    unit = evolve(unit, fate="withdrawn", vp=_worth(sheet, table, unit, vp) if agreed else vp or 0)
    if unit.vp:
        table.order(f"Alpha withdraws {unit.name}, and scores {unit.vp} VP.")
        table.highlight(f"+{unit.vp}", "VP to Alpha", _mood(unit))
    else:
        table.order(f"Alpha withdraws {unit.name}.")
    if not (agreed or vp):
        table.say("Leaving scores only if that was agreed.", advice=f"If so: {AGREE}")
    return _off_the_table(sheet, table, unit, unscored=agreed and vp is None and not unit.vp)


def vp_due(sheet: Sheet) -> Iterator[Due]:
    for unit in sheet.units.values():
        if unit.needs_vp:
            undone = f"say what {unit.name} is worth"
            yield Due(f"VP for {unit.name}", f"worth {quote(unit.name)}", undone)


def _not_agreed(table: Table, line: str, *others: Choice) -> None:
    agree = Choice(f"{AGREE}; {line}", "We agree to that: score it")
    table.forbid(f"Alpha scores for leaving only by agreement: {AGREE}", (agree, *others))


def _destroyed(sheet: Sheet, table: Table, unit: Unit, vp: int | None) -> Sheet:
    unit = evolve(unit, fate="lost", vp=_worth(sheet, table, unit, vp))
    owner, enemy = unit.side.title(), ENEMY[unit.side].title()
    if unit.vp:
        table.order(f"{owner} loses {unit.name}, and {enemy} scores {unit.vp} VP.")
        table.highlight(f"+{unit.vp}", f"VP to {enemy}", _mood(unit))
    else:
        table.order(f"{owner} loses {unit.name}.")
    return _off_the_table(sheet, table, unit, unscored=vp is None and not unit.vp)


def _mood(unit: Unit) -> Mood:
    return "good" if unit.scorer == "bravo" else "bad"


def _what_it_is_worth(unit: Unit) -> str:
    return f"How many VP is {unit.name} worth? It cost {unit.cost}: see your rulebook."


def _on_the_table(sheet: Sheet, table: Table, name: str) -> Unit:
    unit = _still_fighting(sheet, name)
    if unit.turn > table.turn:
        table.forbid(f"{unit.name} is not on the table until turn {unit.turn}.")
    return unit


def _still_fighting(sheet: Sheet, name: str) -> Unit:
    unit = unit_called(sheet, name)
    if not unit.fighting:
        raise Refused(
            f"{unit.name} has been {unit.outcome} already.",
            f"If that is wrong: set unit {quote(unit.name)} fighting",
        )
    return unit


def _worth(sheet: Sheet, table: Table, unit: Unit, given: int | None) -> int:
    if given is not None:
        return given
    if each := sheet.rules.points_per_vp:
        table.say(f"It cost {unit.cost}, and every full {each} is worth 1 VP.", Basis.HOUSE)
    return sheet.rules.worth(unit.cost)


def _off_the_table(sheet: Sheet, table: Table, unit: Unit, unscored: bool) -> Sheet:
    if unscored and not sheet.rules.points_per_vp:
        unit, line = evolve(unit, needs_vp=True), f"worth {quote(unit.name)}"
        replies = {str(vp): f"{line} {vp}" for vp in USUAL_VP}
        table.ask_next(FollowUp(_what_it_is_worth(unit), replies, line, declined="later"))
    sheet = sheet.in_the_open(unit.name).with_unit(unit)
    table.say(f"{sheet.tally}.")
    return sheet
