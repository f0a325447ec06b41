"""Sewers and buildings."""

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, nearest, quote
from civtui.rules.innocents.sheet import CIVILIAN_LD, ZONES, Sheet
from civtui.rules.innocents.verbs import VERBS, travellers

SURFACE_OUTCOMES = {"=pass": "pass", "=fail": "fail"}
NO_ZONES = {
    "none": "Nobody enters buildings in this game.",
    "mapped": "This game's buildings have floor plans in place of zones.",
}


@VERBS.add("sewer NAME [LD]", f"A figure or squad enters the sewers; LD {CIVILIAN_LD} unless given")
def sewer(sheet: Sheet, table: Table, name: str, ld: int | None) -> Sheet:
    name, ld = sheet.figure(name), ld or CIVILIAN_LD
    if fold(name) in sheet.sewers:
        raise Refused(f"{name} is in the sewers already. To look for a way out: {_way_out(name)}")
    table.order(f"{name} ENTERS THE SEWERS, for 1 action. Take the figure off the table.")
    table.say(f"Each time it is activated it may check LD {ld}. Type: {_way_out(name)}")
    return sheet.in_sewer(name, ld)


@VERBS.add(
    "surface NAME",
    "A figure in the sewers checks LD to find a way out",
    answers="[d20 or =pass or =fail]",
    NAME=args.name("a figure in the sewers", travellers),
)
def surface(sheet: Sheet, table: Table, name: str) -> Sheet:
    traveller = sheet.sewers.get(fold(name))
    if not traveller:
        close = nearest(name, travellers(sheet))
        raise Refused(f"{name} is not in the sewers.{close} To go down: sewer {quote(name)}")
    result = table.outcome("way out", SURFACE_OUTCOMES)
    if not result:
        die = table.die("way out", "Way out?", 20, alike=lambda die: die <= traveller.ld)
        table.say(f"Rolled {die}; {traveller.ld} or less passes.", Basis.PARENT)
        result = "pass" if die <= traveller.ld else "fail"
    if result == "fail":
        table.order(f"{traveller.name} is STILL IN THE SEWERS. Try again when next activated.")
        table.gist("stays below")
        return sheet
    table.order(f"{traveller.name} COMES OUT at another entrance, up to one full move from it.")
    table.order("It is ON WAIT, and its activation is over.")
    table.gist("comes out")
    return sheet.in_the_open(name)


@VERBS.add("zone NAME edge|internal|roof|basement|outside", "A figure moves within a building")
def zone(sheet: Sheet, table: Table, name: str, to: str) -> Sheet:
    name, before = sheet.figure(name), sheet.indoors.get(fold(name))
    if sheet.rules.buildings in NO_ZONES:
        table.forbid(f"{NO_ZONES[sheet.rules.buildings]} To use zones: rule buildings zones")
    below = fold(name) in sheet.sewers
    if below:
        table.forbid(f"{name} is in the sewers, and needs an LD check to leave: {_way_out(name)}")
    moves = below or to != (before.zone if before else "outside")
    cost = ", for 1 action" if moves else " already"
    if to in ZONES:
        cover, shoots = ZONES[to]
        exposed = ", except against the internal zone" * (to == "basement")
        table.order(f"{name} is in the {to.upper()} zone{cost}. COVER {cover}{exposed}.")
        # The article does not say whom the roof and the basement can shoot.
        table.say(f"It can shoot {shoots}.", Basis.READING if to in ("roof", "basement") else None)
    else:
        table.order(f"{name} is OUTSIDE{cost}. NO COVER from the building.")
        table.say("Leaving costs an action, as entering does.", Basis.READING)
    return sheet.in_zone(name, to)


def _way_out(name: str) -> str:
    return f"surface {quote(name)}"
