"""Putting things in the game: towns, camps and kinds of truck."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, some
from civtui.rules.refugees import hexes, survey, townspeople
from civtui.rules.refugees.doubts import town_meant
from civtui.rules.refugees.sheet import Sheet, Truck
from civtui.rules.refugees.tables import HOVER
from civtui.rules.refugees.variants import MOST_CAMPS
from civtui.rules.refugees.verbs import MAP, SCORE, TOWNS, VERBS, any_hex, numbered_hex

# Offered until the sheet knows better: the corners and the middle of a map 15 wide and 22 deep.
CORNERS = ("0101", "1501", "0122", "1522")
MIDDLE = "0811"


def _camp_sites(sheet: Sheet) -> list[str]:
    return [hex for hex in CORNERS if hex not in sheet.camps]


def _town_sites(sheet: Sheet) -> list[str]:
    """A town often runs on into the next hex."""
    beside = sheet.layout.neighbours(sheet.town_hexes[-1]) if sheet.town_hexes else ()
    sites = dict.fromkeys([*filter(hexes.is_numbered, sheet.towns), *beside])
    return [hex for hex in sheet.on_map(sites) if hex not in sheet.town_hexes] or [MIDDLE]


@VERBS.add(
    "town HEX [nearest]",
    "A truck first enters a town: who is there",
    does="see who waits in {HEX:a town}[{nearest}, counting it as nearest to camp]",
    answers="[d6 or =30]",
    on=(TOWNS,),
    clarify=town_meant,
    HEX=any_hex(lambda sheet: sheet.unentered),
)
def town(sheet: Sheet, table: Table, hex: str, is_nearest: bool) -> Sheet:
    known, hex = sheet.town(hex), sheet.spelled(hex)
    if is_nearest:
        if known and not known.nearest:
            table.forbid(f"{hex} has been rolled already, and a town is rolled once.")
        table.order(f"{hex} is in the town nearest the camp: empty, and not a counted hex.")
        townspeople.spare_roll(table)
        sheet = survey.with_nearest(sheet, table, hex)
        if sheet.town_hexes:
            survey.tell_survey(sheet, table)
        return sheet
    if known:
        table.order(f"In {hex}, {townspeople.who_waits(known.waiting)}.")
        table.say(
            "The nearest town is not rolled for." if known.nearest else "A town is rolled once."
        )
        townspeople.spare_roll(table)
        return sheet
    found = townspeople.roll(table, hex)
    table.order(f"In {hex}, {townspeople.who_waits(found.waiting)}.")
    if not sheet.towns:
        table.say(
            "The town nearest the camp is always empty.", advice="For that, type: town HEX nearest"
        )
    after = survey.with_rolled(sheet, found)
    if after.town_count != sheet.town_count:
        table.order(f"It was not on the map. {survey.levels(after)}")
    elif sheet.town_count and not sheet.unrolled:
        table.warn(
            f"That is more town hexes than the {sheet.town_count} counted.",
            advice="See town-count.",
        )
    return after


@VERBS.add(
    "camp at HEX",
    "Place a camp on the map; a second one halves the VP",
    does="add a camp[ in {HEX}]",
    answers="[hex, in a tie]",
    on=(MAP,),
    HEX=numbered_hex(_camp_sites),
)
def camp_at(sheet: Sheet, table: Table, hex: str) -> Sheet:
    if hex in sheet.camps:
        raise Refused(f"There is a camp in {hex} already.", f"To remove it: set hex {hex} clear")
    if len(sheet.camps) == MOST_CAMPS:
        raise Refused(f"A map holds at most {MOST_CAMPS} camps.")
    camps = (*sheet.camps, hex)
    sheet = evolve(sheet, camps=camps)
    if len(camps) == 1:
        table.order(f"The camp is in {hex}.")
        if sheet.has_several_camps:
            table.warn(
                "VP are halved, for several camps.", advice="If this is the only one: rule camps 1"
            )
    else:
        table.order(f"Another camp is in {hex}; with several, VP are halved.")
        table.say(
            "Trucks stay where they are.", advice=f"To start one here: set truck TRUCK at {hex}"
        )
    for number, truck in sheet.running.items():
        if truck.hex == hex:
            sheet = sheet.with_truck_at_camp(number)
    if not sheet.town_hexes:
        table.advise("List the town hexes, and I will find the nearest: towns HEX HEX ...")
        return sheet
    sheet = survey.surveyed(sheet, table)
    survey.tell_survey(sheet, table)
    return sheet


@VERBS.add(
    "towns HEX...",
    "Put town hexes on the map; the nearest town and the count are worked out",
    does="put towns on the map[: {HEX}]",
    answers="[: hex, in a tie]",
    on=(MAP,),
    HEX=numbered_hex(_town_sites),
)
def towns(sheet: Sheet, table: Table, given: tuple[str, ...]) -> Sheet:
    known = [*sheet.town_hexes, *filter(hexes.is_numbered, sheet.towns)]
    town_hexes = tuple(dict.fromkeys([*known, *given]))
    if len(town_hexes) > args.ROLL_LIMIT:
        raise Refused(f"A map holds at most {args.ROLL_LIMIT:,} town hexes.")
    sheet = survey.surveyed(evolve(sheet, town_hexes=town_hexes), table)
    table.order(
        f"The map has {some(len(sheet.layout.clusters(town_hexes)), 'town')}, "
        f"in {some(len(town_hexes), 'hex', 'hexes')}."
    )
    survey.tell_survey(sheet, table)
    if not sheet.camps:
        table.advise("Place the camp, and I will leave out the town nearest it: camp at HEX")
    return sheet


@VERBS.add(
    "town-count HEXES",
    "How many town hexes could hold refugees; it sets the victory levels",
    does="count the town hexes[: {HEXES}]",
    on=(TOWNS, SCORE),
)
def town_count(sheet: Sheet, table: Table, count: int) -> Sheet:
    sheet = evolve(sheet, town_count=count)
    table.order(survey.levels(sheet))
    table.say("Count every town hex but those of the town nearest the camp.", Basis.READING)
    return sheet


@VERBS.add(
    "hover TRUCK",
    "Make it a hovertruck, with a crew of two",
    does="make {TRUCK:a truck} a hovertruck",
    seldom=True,
)
def hover(sheet: Sheet, table: Table, number: int) -> Sheet:
    seats = sheet.rules.hover_seats
    if sheet.truck(number).refugees + HOVER.crew > seats:
        table.forbid(f"A hovertruck holds {seats} with its crew.")
    table.order(f"Truck {number} is a hovertruck: {HOVER.crew} workers, and {seats} seats in all.")
    return sheet.with_truck(number, hover=True, crew=HOVER.crew, lent=0)


def with_fleet(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    """The trucks that the variants now call for."""
    numbers = range(1, sheet.rules.trucks + 1)
    for number, truck in sheet.trucks.items():
        if number not in numbers and truck.refugees:
            raise Refused(
                f"Truck {number} has refugees aboard.", "Unload it before taking it away."
            )
    sheet = evolve(sheet, trucks={number: sheet.trucks.get(number, Truck()) for number in numbers})
    if overfull := [
        f"truck {number}"
        for number, truck in sheet.trucks.items()
        if before.seats(truck) >= truck.crew + truck.refugees > sheet.seats(truck)
    ]:
        table.warn(f"More are now aboard than fit: {listed(overfull)}.")
    return sheet
