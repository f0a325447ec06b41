"""Sewers and buildings. A name may be singular or plural, so orders put it after the verb."""

from collections.abc import Iterator

from civtui.core.errors import Refused
from civtui.core.leading import Due
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, look_up, nearest, quote, some
from civtui.rules.innocents.sheet import ZONES, Sheet
from civtui.rules.innocents.verbs import TRAVELLER, VERBS, travellers

OUTSIDE = "outside"
SURFACE_OUTCOMES = {"=pass": True, "=fail": False}
NO_ZONES = {
    "none": "Nobody enters buildings in this game.",
    "mapped": "This game's buildings have floor plans in place of zones.",
}


@VERBS.add(
    "surface NAME",
    "A figure in the sewers checks LD to find a way out",
    does="seek a way out of the sewers[ for {NAME}]",
    answers="[d20 or =pass or =fail]",
    NAME=TRAVELLER,
)
def surface(sheet: Sheet, table: Table, name: str) -> Sheet:
    traveller = look_up(name, sheet.sewers)
    if not traveller:
        close = nearest(name, travellers(sheet))
        raise Refused(f"{name} is not in the sewers.{close}", f"To go down: sewer {quote(name)}")
    name, ld = traveller.name, traveller.ld
    passed = table.outcome("way out", SURFACE_OUTCOMES)
    if passed is None:
        prompt = f"Is there a way out for {name}? {ld} or less finds one."
        die = table.die("way out", prompt, 20, alike=lambda die: die <= ld)
        table.say(f"Rolled {die}; {ld} or less passes.", Basis.PARENT)
        passed = die <= ld
    if not passed:
        table.order(f"A failed check leaves {name} in the sewers.")
        table.order("Try again at the next activation.")
        table.gist("stays below", 1)
        return sheet.in_sewer(name, ld, has_acted=True)
    table.order(f"A passed check brings {name} out of the sewers.")
    table.order("Come up within one full move of another entrance.")
    table.order("Then go on wait: the activation is over.")
    table.gist("comes out")
    return sheet.in_the_open(name)


@VERBS.add(
    "zone NAME edge|internal|roof|basement|outside",
    "A figure moves within a building",
    does="move {NAME:a figure} in a building[: {edge|internal|roof|basement|outside}]",
    on=("COVER",),
)
def zone(sheet: Sheet, table: Table, name: str, to: str) -> Sheet:
    name = _in_play(sheet, table, name)
    if sheet.rules.buildings in NO_ZONES:
        table.forbid(f"{NO_ZONES[sheet.rules.buildings]} To use zones: rule buildings zones")
    before, below = sheet.indoors.get(fold(name)), fold(name) in sheet.sewers
    if below:
        table.forbid(f"{name} is in the sewers, and needs an LD check to leave: {_way_out(name)}")
    start = before.zone if before else OUTSIDE
    moves = below or to != start
    # A building is entered and left by its edge.
    actions = 2 if OUTSIDE in (start, to) and not {start, to} <= {OUTSIDE, "edge"} else 1
    if to == OUTSIDE:
        if moves:
            table.order(f"{_take(actions)} {name} outside.", Basis.READING)
        else:
            table.order(f"Outside already: {name}.")
        return sheet.in_the_open(name)
    if moves and actions > 1:
        table.order(f"2 actions take {name} to the {to} zone: 1 to enter, 1 to change zone.")
    elif moves:
        table.order(f"1 action takes {name} to the {to} zone.")
    else:
        table.order(f"In the {to} zone already: {name}.")
    cover, shoots = ZONES[to]
    exposed = ", except against the internal zone" if to == "basement" else ""
    table.order(f"That gives {cover} cover{exposed}.")
    # The article does not say whom the roof and the basement can shoot.
    table.order(
        f"From there, shoot {shoots}.", Basis.READING if to in ("roof", "basement") else None
    )
    return sheet.in_zone(name, to)


@VERBS.add(
    "sewer NAME [LD]",
    "A figure or squad enters the sewers, with the civilians' LD unless given",
    does="move {NAME:a figure} into the sewers[, LD {LD}]",
    on=("COVER",),
)
def sewer(sheet: Sheet, table: Table, name: str, ld: int | None) -> Sheet:
    name, ld = _in_play(sheet, table, name), ld or sheet.rules.civilian_ld
    if fold(name) in sheet.sewers:
        raise Refused(f"{name} is in the sewers already.", f"To seek a way out: {_way_out(name)}")
    table.order(f"1 action takes {name} into the sewers.")
    table.order(f"Lift them off the table. Each activation allows a check on LD {ld}.")
    return sheet.in_sewer(name, ld, has_acted=True)


def checks_due(sheet: Sheet) -> Iterator[Due]:
    for each in sheet.sewers.values():
        if not each.has_acted:
            undone = f"seek a way out of the sewers for {each.name}"
            yield Due(f"{each.name} seeks a way out", _way_out(each.name), undone)


def _take(actions: int) -> str:
    return some(actions, "action takes", "actions take")


def _in_play(sheet: Sheet, table: Table, name: str) -> str:
    """The figure's name, unless it is a unit that has gone."""
    name = sheet.figure(name)
    if (unit := sheet.units.get(fold(name))) and not unit.fighting:
        table.forbid(f"{name} has been {unit.outcome}.")
    return name


def _way_out(name: str) -> str:
    return f"surface {quote(name)}"
