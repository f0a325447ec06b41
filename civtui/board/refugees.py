"""Refugees: a record sheet for each truck, the towns, everyone accounted for, and the map."""

from collections.abc import Iterator

from civtui.board.hex_map import Counter, Hex, HexMap, Land, empty_hex
from civtui.board.panels import Count, Part, RecordSheet, Roster, Row, Scene, Tally, across, down
from civtui.core.grid import Bar, Boxes, Cell, Tone, Toned
from civtui.core.thing import Thing
from civtui.core.words import listed, percent, plain, some
from civtui.rules.refugees import hexes
from civtui.rules.refugees.sheet import LEVELS, Sheet, Town, Truck
from civtui.rules.refugees.tables import CLEAR_ON, MOST_IN_A_TOWN
from civtui.rules.refugees.verbs import ATTACK, MAP, SCORE, TOWNS

MAP_SHARE, SIDE_SHARE = 13, 7  # of 80 columns, the map then has room for 15 hexes across
MOST_SHEETS = 3  # more trucks than that are listed, a line each
SCORE_THING = Thing(SCORE, title="Count or correct")

_BLANK = empty_hex(1, 1)
_CAMP = _BLANK._replace(mark="+", word="camp", tone="good", filled=True)
_UNENTERED = _BLANK._replace(mark="?", word="town", tone="strong", filled=True)
_WAITING = _BLANK._replace(word="waiting", tone="warn", filled=True)
_CUT_OFF = _BLANK._replace(word="cut off", filled=True)
_EMPTIED = _BLANK._replace(mark="0", word="empty", tone="soft", filled=True)
_CRATER = _BLANK._replace(mark="()", word="crater", tone="bad", hatched=True)
_CLOSED = _BLANK._replace(word="closed", tone="bad", hatched=True)


def board(sheet: Sheet, scene: Scene) -> Part:
    towns = _towns(sheet, scene)
    if sheet.has_map and not scene.full:
        return across(
            _map(sheet, scene), down(*_trucks(sheet, brief=True), towns, weight=SIDE_SHARE)
        )
    sheets = down(across(*_trucks(sheet)), across(towns, _people(sheet, scene)))
    return down(_map(sheet, scene), sheets) if sheet.has_map else sheets


def _trucks(sheet: Sheet, brief: bool = False) -> list[Part]:
    if len(sheet.trucks) > MOST_SHEETS:
        return [_fleet(sheet)]
    record = _brief_record if brief else _record
    return [record(sheet, number, truck) for number, truck in sheet.trucks.items()]


def _record(sheet: Sheet, number: int, truck: Truck) -> RecordSheet:
    thing = _truck_thing(sheet, number)
    return RecordSheet(
        thing.title,
        (("Crew", _crew(truck)), ("Refugees", _load(sheet, truck)), ("", _movement(truck))),
        note="" if truck.destroyed else truck.place,
        thing=thing,
        tone=_tone(truck),
    )


def _brief_record(sheet: Sheet, number: int, truck: Truck) -> RecordSheet:
    """One line, to stand beside the map."""
    thing = _truck_thing(sheet, number)
    return RecordSheet(
        thing.title,
        ((f"{truck.refugees:>2} aboard, crew", _crew(truck)),),
        note=_where_or_why(truck),
        thing=thing,
        tone=_tone(truck),
    )


def _fleet(sheet: Sheet) -> Roster:
    rows = (
        Row(
            (
                f"{truck.model.name[0]}{number}",
                Toned(f"{truck.refugees:>2}", "info"),
                _crew(truck),
                Toned(_where_or_why(truck), _tone(truck)),
            ),
            _truck_thing(sheet, number),
        )
        for number, truck in sheet.trucks.items()
    )
    return Roster("Trucks", tuple(rows), note="aboard, crew", fits=True)


def _truck_thing(sheet: Sheet, number: int) -> Thing:
    truck = sheet.trucks[number]
    also = (_hex_thing(sheet, truck.hex),) if truck.hex and not truck.destroyed else ()
    return Thing("TRUCK", str(number), f"{truck.model.name} {number}", also)


def _hex_thing(sheet: Sheet, hex: str) -> Thing:
    if hex in sheet.camps:
        return Thing("HEX", hex, f"Camp {hex}")
    return Thing("HEX", hex, f"Town {hex}" if sheet.is_town(hex) else f"Hex {hex}")


def _crew(truck: Truck) -> Boxes:
    """A worker who left for another truck has no box here."""
    return Boxes(truck.workers_lost, truck.workers_lost + truck.crew)


def _load(sheet: Sheet, truck: Truck) -> Bar:
    return Bar(truck.refugees, truck.refugees + sheet.free_seats(truck))


def _tone(truck: Truck) -> Tone:
    if truck.stuck:
        return "bad"
    return "warn" if truck.stopped else "plain"


def _where_or_why(truck: Truck) -> str:
    if not truck.can_move:
        return truck.status
    if truck.bound_for:
        return f"{truck.hex} → {truck.bound_for}"
    return "at camp" if truck.at_camp else truck.place


def _movement(truck: Truck) -> Cell:
    if not truck.can_move:
        return Toned(truck.status.capitalize(), _tone(truck))
    if truck.refugees:
        return f"Move -1, clear on 1-{CLEAR_ON}"
    return Toned("Moves as normal", "soft")


def _towns(sheet: Sheet, scene: Scene) -> Roster:
    counted = f" of {sheet.town_count}" if sheet.town_count else ""
    return Roster(
        "Towns",
        tuple(_town_rows(sheet, scene)),
        note=f"{sheet.entered}{counted} entered",
        invitations=tuple(_invitations(sheet)),
    )


def _town_rows(sheet: Sheet, scene: Scene) -> Iterator[Row]:
    """Where people wait, led by the towns with a truck in them; then the rest."""
    visited, cut_off = {truck.hex for truck in sheet.running.values()}, sheet.cut_off
    towns = sorted(sheet.towns.values(), key=lambda t: (t.name not in visited, t in cut_off))
    states: dict[str, Cell] = {t.name: _waiting(t, t in cut_off) for t in towns if t.waiting}
    for hex in sorted(sheet.unentered):
        states[hex] = Toned(
            "not entered, closed" if sheet.is_closed(hex) else "not entered", "soft"
        )
    for town in sorted(towns, key=lambda town: town.nearest):
        states.setdefault(town.name, Toned("nearest camp" if town.nearest else "empty", "soft"))
    for hex, state in states.items():
        yield Row((hex, state), _hex_thing(sheet, hex))
    if scene.full and sheet.closed:
        yield Row(("Closed hexes", listed(sheet.closed)))
        return
    for hex in sheet.closed:
        if not (sheet.has_map and hexes.is_numbered(hex)):
            what = "crater" if hex in sheet.craters else "closed hex"
            yield Row((sheet.spelled(hex), Toned(what, "bad")), _hex_thing(sheet, hex))


def _waiting(town: Town, cut_off: bool) -> Cell:
    if cut_off:
        return Toned(f"{town.waiting} cut off", "bad")
    return Bar(town.waiting, MOST_IN_A_TOWN, "warn")


def _invitations(sheet: Sheet) -> Iterator[Thing]:
    if not sheet.town_hexes:
        yield Thing(TOWNS, title="Enter a town")
    if not (sheet.camps and sheet.town_hexes):
        yield Thing(MAP, title="Map the camp and towns")
    if sheet.has_map:
        yield SCORE_THING
    else:
        yield Thing(ATTACK, title="Attack a hex")


def _people(sheet: Sheet, scene: Scene) -> Tally:
    return Tally(
        "Refugees",
        (
            Count("Saved", sheet.rescued, "good"),
            Count("On the way", sheet.on_the_way, "info"),
            Count("Waiting", sheet.waiting, "warn"),
            Count("Dead", sheet.dead, "bad"),
        ),
        decides=Count("VP", plain(sheet.vp), "good"),
        remarks=tuple(_remarks(sheet, scene)),
        note=f"{sheet.found} found",
        thing=SCORE_THING,
    )


def _remarks(sheet: Sheet, scene: Scene) -> Iterator[Cell]:
    tolls = [f"{some(sheet.crew_dead, 'worker')} dead"] if sheet.crew_dead else []
    if sheet.war_crimes:
        tolls.append(some(sheet.war_crimes, "war crime"))
    if tolls:
        yield Toned(", ".join(tolls), "bad")
    if not sheet.town_count:
        yield Toned("Town hexes not yet counted", "soft")
    for level, vp in sheet.thresholds.items():
        if sheet.vp >= vp:
            yield Toned(f"{LEVELS[level]}: {vp} VP, reached", "good")
        elif scene.full and not scene.verdict:
            chance = percent(sheet.reachable[level])
            yield f"{LEVELS[level]}: {vp} VP; {chance} that enough are left"
        else:
            yield f"{LEVELS[level]}: {vp} VP"


def _map(sheet: Sheet, scene: Scene) -> HexMap:
    looks = dict(_looks(sheet))
    counters: dict[str, list[Counter]] = {}
    for number, truck in sheet.running.items():
        if truck.hex:
            counters.setdefault(truck.hex, []).append(_counter(sheet, number, truck))
    placed = []
    for hex in looks | counters:
        if place := hexes.locate(hex):
            look, here = looks.get(hex, _BLANK), tuple(counters.get(hex, ()))
            thing, (column, row) = _hex_thing(sheet, hex), place
            if sheet.is_closed(hex):
                look = look._replace(hatched=True, tone="soft" if look is _EMPTIED else "bad")
            placed.append(look._replace(column=column, row=row, thing=thing, counters=here))
    used = {hex.word for hex in placed}
    key = tuple(look for look in (_CAMP, _UNENTERED, _CLOSED, _CRATER) if look.word in used)
    note = f"{sheet.rescued} saved, {sheet.waiting} waiting, {sheet.dead} dead"
    ground = sheet.ground
    land = Land(sheet.layout.is_lower(1), ground.last_hex, ground.rough, *ground.sides)
    is_being_drawn = scene.setting_up and not scene.full
    return HexMap("Map", tuple(placed), key, note, MAP_SHARE, land, is_being_drawn)


def _looks(sheet: Sheet) -> Iterator[tuple[str, Hex]]:
    """A later one covers an earlier."""
    yield from ((hex, _CLOSED) for hex in sheet.closed)
    yield from ((hex, _UNENTERED) for hex in sheet.town_hexes)
    yield from ((hex, _EMPTIED) for hex in sheet.towns)
    yield from ((hex, _CRATER) for hex in sheet.craters)
    yield from ((hex, _CAMP) for hex in sheet.camps)
    for hex, town in sheet.towns.items():
        if town.waiting:
            look = _CUT_OFF if sheet.is_closed(hex) else _WAITING
            yield hex, look._replace(mark=str(town.waiting))


def _counter(sheet: Sheet, number: int, truck: Truck) -> Counter:
    load = str(truck.refugees) if truck.refugees else ""
    tone: Tone = "good" if truck.at_camp else "info"  # as the camp is, which it may cover
    if truck.stuck:
        tone = "bad"
    return Counter(truck.model.name[0], str(number), load, tone, _truck_thing(sheet, number))
