"""The tripods that collect humans, and what becomes of their captives."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.leading import FollowUp, whether
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, quote, some
from civtui.rules.evacuation.column import taken
from civtui.rules.evacuation.morale import counted
from civtui.rules.evacuation.scoring import fate_in_explosion, tally
from civtui.rules.evacuation.sheet import Fall, Sheet, Tripod
from civtui.rules.evacuation.troops import HARVESTER, TRIPODS, TROOPS
from civtui.rules.evacuation.units import gone_from, rejoined
from civtui.rules.evacuation.verbs import ASKED, INFANTRY, VERBS, Stands, of_kind


@VERBS.add(
    "cap TRIPOD [CAPTIVES] [KIND]",
    "Stands are captured: 2, 2e, 2u, or 2i for infantry",
    does="{TRIPOD:a tripod} takes captives[: {CAPTIVES}][ {KIND}]",
    answers=ASKED,
    rarely=("KIND",),
)
def cap(sheet: Sheet, table: Table, key: str, count: Stands | None, kind: str | None) -> Sheet:
    tripod, stands = _standing(sheet, key), of_kind(count, kind)
    takes = "takes" if key == HARVESTER else "captures"
    if stands.kind == INFANTRY:
        sheet = sheet.with_tripod(key, infantry=tripod.infantry + stands.number)
        table.order(f"{TRIPODS[key]} {takes} {some(stands.number, 'infantry element')}.")
        _ask_whose(sheet, table, key, stands.number)
    else:
        sheet, _ = taken(sheet, table, stands, "captured")
        sheet = sheet.with_tripod(key, civilians=tripod.civilians + stands.number)
        table.order(f"{TRIPODS[key]} {takes} {some(stands.number, 'stand')} of civilians.")
    table.highlight(stands.number, "harvested" if key == HARVESTER else "captured", "bad")
    table.say(f"{tally(sheet)}. {TRIPODS[key]} has {sheet.tripods[key].load}.")
    return sheet


@VERBS.add(
    "transfer GATHERER",
    'A gatherer within 6" of the harvester hands over its captives',
    does="{GATHERER:a gatherer} feeds the harvester",
)
def transfer(sheet: Sheet, table: Table, key: str) -> Sheet:
    gatherer, harvester = _standing(sheet, key), _standing(sheet, HARVESTER)
    if gatherer.is_empty:
        raise Refused(f"{TRIPODS[key]} holds nobody.", f"To record a capture: cap {key}")
    table.order(f"{TRIPODS[key]} hands {gatherer.load} to the harvester.")
    table.order("They can no longer be freed.")
    table.highlight(gatherer.civilians + gatherer.infantry, "harvested", "bad")
    table.say("Each scores once, so the score is unchanged.", Basis.READING)
    return (
        gone_from(sheet, key)
        .with_tripod(key, civilians=0, infantry=0)
        .with_tripod(
            HARVESTER,
            civilians=harvester.civilians + gatherer.civilians,
            infantry=harvester.infantry + gatherer.infantry,
        )
    )


@VERBS.add(
    "down TRIPOD",
    "A tripod is destroyed without exploding; a gatherer's captives escape",
    does="{TRIPOD:a tripod} falls, not exploding",
)
def down(sheet: Sheet, table: Table, key: str) -> Sheet:
    tripod = _standing(sheet, key)
    if key == HARVESTER or tripod.is_empty:
        table.order(f"{TRIPODS[key]} is brought down.")
        return _fallen(sheet, table, key, "down")
    table.order(f"{TRIPODS[key]} is brought down, and its captives escape.")
    table.order(f"Place {tripod.load} in contact with it.")
    after = _fallen(rejoined(sheet, table, key), table, key, "down")
    table.highlight(tripod.civilians + tripod.infantry, "freed", "good")
    table.say("The freed score nothing, and the civilians are unescorted.", Basis.READING)
    named = sum(unit.held.get(key, 0) for unit in sheet.units_named.values())
    if tripod.infantry > named and after.lost("human"):
        table.warn(
            "", advice="If that brings back a unit counted as lost, correct it with set lost."
        )
    if sheet.rolled and not sheet.to_roll:  # they are too late for this turn's moves
        return evolve(after, rolled=max(sheet.rolled, after.unescorted))
    return after


@VERBS.add(
    "explode TRIPOD",
    "A tripod is destroyed and explodes; nobody escapes",
    does="{TRIPOD:a tripod} explodes",
)
def explode(sheet: Sheet, table: Table, key: str) -> Sheet:
    tripod = _standing(sheet, key)
    if key == HARVESTER or tripod.is_empty:
        table.order(f"{TRIPODS[key]} explodes.")
        return _fallen(sheet, table, key, "exploded")
    table.order(f"{TRIPODS[key]} explodes with {tripod.load} aboard. Nobody escapes.")
    after = _fallen(sheet, table, key, "exploded")
    table.highlight(tripod.civilians + tripod.infantry, "lost aboard", "bad")
    table.say(f"{fate_in_explosion(after, key)}.", Basis.READING)
    return after


def roll_call(sheet: Sheet) -> str:
    states = (f"{key} {tripod.fallen or 'standing'}" for key, tripod in sheet.tripods.items())
    return f"Tripods: {listed(states)}."


def _ask_whose(sheet: Sheet, table: Table, key: str, elements: int) -> None:
    by = "" if key == HARVESTER else f" by {key}"
    on_foot = (unit for unit in sheet.units_named.values() if TROOPS[unit.troops].can_escort)
    replies = {u.name: f"hit {quote(u.name)} {elements}{by}" for u in on_foot if u.left >= elements}
    if replies:
        table.ask_next(FollowUp("Which unit loses them?", replies, declined="another"))
    elif sheet.unnamed(TROOPS["infantry"]):
        table.ask_next(whether("Was that the last of its unit?", "lost infantry"))


def _standing(sheet: Sheet, key: str) -> Tripod:
    if sheet.tripods[key].fallen:
        raise Refused(
            f"{TRIPODS[key]} has fallen.", f"If it has not, type: set tripod {key} standing"
        )
    return sheet.tripods[key]


def _fallen(sheet: Sheet, table: Table, key: str, fall: Fall) -> Sheet:
    if key == HARVESTER and not sheet.tripods[key].is_empty:
        table.say("Nobody escapes the harvester: those it took still score.", Basis.READING)
    after = gone_from(sheet, key).with_fall(key, fall)
    if tally(after) != tally(sheet):
        table.say(f"The score is now {tally(after)}.")
    return counted(after, table, "martian")
