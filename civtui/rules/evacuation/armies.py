"""The armies' rosters: what each side brings, and what it loses."""

from collections.abc import Iterator

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.leading import how_many
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, quote, some
from civtui.rules.evacuation.morale import counted
from civtui.rules.evacuation.sheet import Sheet
from civtui.rules.evacuation.tripods import down, explode
from civtui.rules.evacuation.troops import ARMIES, HARVESTER, TRIPODS, TROOPS, Side, Troops, side_of
from civtui.rules.evacuation.units import lost_unit
from civtui.rules.evacuation.verbs import VERBS, too_many_lost, troops_arg

MOST_OF_A_KIND = 99


@VERBS.add(
    "lost [UNITS] TROOPS",
    "Troops are crossed off their army's list, as in lost 2 armored cars",
    does="cross off [{UNITS:several} ]{TROOPS:troops}",
    id="lost troops",
    answers="[which, y/n]",
    rarely=("UNITS",),
    TROOPS=troops_arg(lambda sheet, troops: sheet.left(troops) > 0),
)
def lost_troops(sheet: Sheet, table: Table, count: int | None, troops: Troops) -> Sheet:
    count, side = count or 1, side_of(troops)
    name = ARMIES[side].name
    if count > sheet.left(troops):
        mend = (
            f"tripod {troops.tripods[0]} standing" if troops.tripods else f"lost {troops.key} COUNT"
        )
        raise Refused(
            f"The {name} have {troops.counted(sheet.left(troops))} left, so cannot lose {count}.",
            f"If my count is wrong, type: set {mend}",
        )
    if troops.tripods:
        return _collectors_lost(sheet, table, troops, count)
    if count > sheet.unnamed(troops):
        return _named_lost(sheet, table, troops, count)
    sheet = sheet.with_troops_lost(troops, count)
    if troops.can_escort and sheet.with_unnamed_escorts:
        _ask_if_escorting(sheet, table, count * troops.elements)
    table.order(f"The {name} lose {troops.counted(count)}, leaving {sheet.left(troops) or 'none'}.")
    if not troops.are_units:
        table.say(f"{troops.title} do not count towards breaking.", Basis.PARENT)
        return sheet
    return counted(sheet, table, side)


@VERBS.add(
    "lost human|martian [UNITS]",
    "Units are lost, without saying which; for g1, g2 and h use down or explode",
    does="[{human|martian} ]units are lost, kind unknown[: {UNITS}]",
    seldom=True,
)
def lost(sheet: Sheet, table: Table, side: Side, count: int | None) -> Sheet:
    count = count or 1
    table.order(f"The {ARMIES[side].name} lose {some(count, 'unit')}.")
    sheet = counted(sheet.with_losses(side, count), table, side)
    if side == "human":
        table.say("Civilians and Forlorn Hope are not units.", Basis.PARENT)
    elif sheet.others_lost[side] > (others := sheet.units(side) - len(TRIPODS)):
        table.warn(
            f"The list has {others} besides g1, g2 and h.",
            advice="For those, undo and use down or explode.",
        )
    return sheet


@VERBS.add(
    "army TROOPS NUMBER",
    "An army starts with more or fewer of some troops than the article lists",
    does="change the army list[: {TROOPS}][, {NUMBER}]",
    seldom=True,
    basis=Basis.HOUSE,
    NUMBER=args.number("how many start the game", 0, MOST_OF_A_KIND),
)
def army(sheet: Sheet, table: Table, troops: Troops, number: int) -> Sheet:
    if troops.tripods:
        raise Refused(
            f"The Martians always have {troops.counted(troops.number)}.",
            "Only assault and scout tripods can be changed.",
        )
    if 0 <= number - sheet.casualties(troops) < sheet.left(troops) - sheet.unnamed(troops):
        raise Refused(f"More {troops.plural} than that have names.", "First: set unit UNIT off")
    if number < sheet.casualties(troops):
        raise Refused(
            f"They have lost {troops.counted(sheet.casualties(troops))} already.",
            f"If not, type: set lost {troops.key} COUNT",
        )
    side, numbers = side_of(troops), {**sheet.troops, troops.key: number}
    sheet = evolve(sheet, troops={key: n for key, n in numbers.items() if n != TROOPS[key].number})
    units, point = sheet.units(side), sheet.break_point(side)
    table.order(f"The {ARMIES[side].name} start with {troops.counted(number)}.")
    table.say(f"They have {some(units, 'unit')}, and break at {point}.")
    if fault := too_many_lost(sheet, side):
        table.warn(fault)
    if point > units:
        table.warn(
            "They cannot break.", advice=f"To change that, type: rule {side}-break-point UNITS"
        )
    return sheet


def army_lines(sheet: Sheet) -> Iterator[str]:
    """Lines that turn the printed lists into this sheet's."""
    yield from (f"army {key} {sheet.troops[key]}" for key in TROOPS if key in sheet.troops)
    for unit in sheet.units_named.values():
        yield f"unit {quote(unit.name)} {unit.troops} {unit.strength.full}"


def _ask_if_escorting(sheet: Sheet, table: Table, elements: int) -> None:
    most = min(sheet.with_unnamed_escorts, elements, args.OFFERED)
    question = "Was that infantry escorting? If so, how many stands?"
    asked = how_many(question, "release", range(1, most + 1), declined="no")
    table.ask_next(evolve(asked, if_yes="release"))


def _named_lost(sheet: Sheet, table: Table, troops: Troops, count: int) -> Sheet:
    """Those with no name go first, and the players say which others."""
    if unnamed := sheet.unnamed(troops):
        sheet = lost_troops(sheet, table, unnamed, troops)
    for place in range(unnamed, count):
        names = [unit.name for unit in sheet.named(troops) if unit.left]
        names = names[:1] if len(names) == count - place else names
        sheet = lost_unit(sheet, table, table.pick_name(f"unit {place}", "Which is lost?", names))
    return sheet


def _collectors_lost(sheet: Sheet, table: Table, troops: Troops, count: int) -> Sheet:
    """Which tripod it was, and how it fell, are asked only if they could matter."""
    keys = [key for key in troops.tripods if not sheet.tripods[key].fallen]
    if count < len(keys):
        keys = [table.pick("which", f"Which is lost, {listed(keys, 'or')}?", keys)]
    for key in keys:
        tripod = sheet.tripods[key]
        prompt = f"Did {key} explode? If not, it frees {tripod.load}."
        if key != HARVESTER and not tripod.is_empty and table.yes(f"{key} exploded", prompt):
            sheet = explode(sheet, table, key)
        else:
            sheet = down(sheet, table, key)
    return sheet
