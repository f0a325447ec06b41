"""The armies: tripods collecting humans, and the losses that break either side."""

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import some
from civtui.rules.evacuation.column import taken
from civtui.rules.evacuation.scoring import fate_in_explosion, tally
from civtui.rules.evacuation.sheet import ARMIES, HARVESTER, TRIPODS, Fall, Sheet, Side, Tripod
from civtui.rules.evacuation.verbs import ASKED, INFANTRY, VERBS, Stands, of_kind, too_many_lost


@VERBS.add(
    "cap TRIPOD [CAPTIVES] [KIND]",
    "Stands are captured: 2, 2e, 2u, or 2i for infantry",
    answers=ASKED,
)
def cap(sheet: Sheet, table: Table, key: str, count: Stands | None, kind: str | None) -> Sheet:
    tripod, stands = _standing(sheet, key), of_kind(count, kind)
    fate = "HARVESTED" if key == HARVESTER else f"CAPTURED by {key}"
    if stands.kind == INFANTRY:
        sheet = sheet.with_tripod(key, infantry=tripod.infantry + stands.number)
        table.order(f"{stands.number} INFANTRY {fate}.")
        table.warn("If that was the last of its unit, type: lost human")
    else:
        sheet, _ = taken(sheet, table, stands)
        sheet = sheet.with_tripod(key, civilians=tripod.civilians + stands.number)
        table.order(f"{some(stands.number, 'CIVILIAN STAND').upper()} {fate}.")
    table.say(f"{tally(sheet)}. {TRIPODS[key]} has {load(sheet.tripods[key])}.")
    return sheet


@VERBS.add("transfer GATHERER", 'A gatherer within 6" of the harvester hands over its captives')
def transfer(sheet: Sheet, table: Table, key: str) -> Sheet:
    gatherer, harvester = _standing(sheet, key), _standing(sheet, HARVESTER)
    if gatherer == Tripod():
        raise Refused(f"{TRIPODS[key]} holds nobody. To record a capture: cap {key}")
    table.order(f"HARVESTED from {key}: {load(gatherer)}. They can no longer be freed.")
    table.say("Each scores once, so the score is unchanged.", Basis.READING)
    return sheet.with_tripod(key, civilians=0, infantry=0).with_tripod(
        HARVESTER,
        civilians=harvester.civilians + gatherer.civilians,
        infantry=harvester.infantry + gatherer.infantry,
    )


@VERBS.add("down TRIPOD", "A tripod is destroyed without exploding; a gatherer's captives escape")
def down(sheet: Sheet, table: Table, key: str) -> Sheet:
    after, tripod = _fallen(sheet, table, key, "down"), sheet.tripods[key]
    if key != HARVESTER and tripod != Tripod():
        table.order(f"CAPTIVES ESCAPE: place {load(tripod)} in contact with it.")
        table.say("They score nothing, and the civilians are unescorted.", Basis.READING)
        if tripod.infantry and sheet.lost("human"):
            table.warn("If that brings back a unit counted as lost, type: set lost human COUNT")
    return after


@VERBS.add("explode TRIPOD", "A tripod is destroyed and explodes; nobody escapes")
def explode(sheet: Sheet, table: Table, key: str) -> Sheet:
    after, tripod = _fallen(sheet, table, key, "exploded"), sheet.tripods[key]
    if key != HARVESTER and tripod != Tripod():
        table.order("NOBODY ESCAPES.")
        table.say(f"{fate_in_explosion(after, key)}.", Basis.READING)
    return after


@VERBS.add("lost human|martian [UNITS]", "Units are lost; for g1, g2 and h use down or explode")
def lost(sheet: Sheet, table: Table, side: Side, count: int | None) -> Sheet:
    count = count or 1
    table.order(f"{some(count, f'{side} unit').upper()} LOST.")
    sheet = _counted(sheet.with_losses(side, count), table, side)
    if side == "human":
        table.say("Civilians and Forlorn Hope are not units.")
    elif sheet.others_lost[side] > (others := ARMIES[side].units - len(TRIPODS)):
        table.warn(f"Only {others} are not g1, g2 or h. For those, undo and use down or explode.")
    return sheet


def load(tripod: Tripod) -> str:
    civilians = [some(tripod.civilians, "civilian stand")] * bool(tripod.civilians)
    infantry = [f"{tripod.infantry} infantry"] * bool(tripod.infantry)
    return " and ".join(civilians + infantry) or "nobody"


def _standing(sheet: Sheet, key: str) -> Tripod:
    if sheet.tripods[key].fallen:
        raise Refused(f"{TRIPODS[key]} has fallen. If it has not, type: set tripod {key} standing")
    return sheet.tripods[key]


def _fallen(sheet: Sheet, table: Table, key: str, fall: Fall) -> Sheet:
    tripod = _standing(sheet, key)
    table.order(f"{TRIPODS[key]}: {fall.upper()}. I have counted it as one Martian unit lost.")
    if key == HARVESTER and tripod != Tripod():
        table.say("Nobody escapes the harvester: those it took still score.", Basis.READING)
    after = sheet.with_fall(key, fall)
    if tally(after) != tally(sheet):
        table.order(f"The score is now {tally(after)}.")
    return _counted(after, table, "martian")


def _counted(sheet: Sheet, table: Table, side: Side) -> Sheet:
    if fault := too_many_lost(sheet, side):
        table.forbid(fault)
    army = ARMIES[side]
    table.say(
        f"{army.name}: {sheet.lost(side)} lost; they break at {army.breaks_at}.", Basis.PARENT
    )
    return sheet
