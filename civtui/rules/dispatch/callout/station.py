"""The station between call-outs: its record, the stars that wins earn, and the kit they buy."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import some
from civtui.rules.dispatch.callout import outcome
from civtui.rules.dispatch.callout.emergencies.draws import Draws
from civtui.rules.dispatch.callout.emergencies.kinds import KINDS, PROPS
from civtui.rules.dispatch.sheet import Kit, Sheet, Station
from civtui.rules.dispatch.verbs import VERBS

STARS = {"normal": 3, "hard": 4, "easy": 2}  # for a win


class Ware(NamedTuple):
    price: int
    does: str


WARES: dict[Kit, Ware] = {
    "camera": Ware(3, "no wrong reports"),
    "cutters": Ware(3, "quick to cut free"),
    "props": Ware(4, f"buildings last {PROPS} more"),
    "oxygen": Ware(4, "all the crew give air"),
    "hose": Ware(5, "a second hose"),
}


class Alarm(NamedTuple):
    level: str
    kind: str

    @property
    def line(self) -> str:
        return f"callout {self.level} {self.kind}"

    def __str__(self) -> str:
        return f"{self.kind.capitalize()}, {self.level}"


@VERBS.add(
    "kit WARE",
    "Between call-outs, spend the station's stars on kit that it keeps",
    does="buy kit[: {WARE}]",
    basis=Basis.HOUSE,
    on=("STATION",),
    WARE=args.choice(*WARES)._replace(asks="which kit"),
)
def buy(sheet: Sheet, table: Table, kit: Kit) -> Sheet:
    station, ware = sheet.station, WARES[kit]
    if kit in station.kit:
        raise Refused(f"The station has the {kit} already.")
    if sheet.incident:
        raise Refused("Kit is bought at the station, before the alarm is answered.")
    if station.stars < ware.price:
        raise Refused(f"That costs {ware.price} stars, and the station has {station.stars}.")
    has = tuple(each for each in WARES if each in (*station.kit, kit))
    station = evolve(station, stars=station.stars - ware.price, kit=has)
    table.order(
        f"The station has the {kit}: {ware.does}. It has {some(station.stars, 'star')} left."
    )
    return evolve(sheet, station=station)


@VERBS.correction(
    "station won WON lost LOST stars STARS [last KIND] [HOLDING...]",
    "The station's record, kit and medals, as they stood before this game",
    id="station",
    does="the station's record[: {WON} won][, {LOST} lost][, {STARS} stars]"
    "[, last at {KIND}][, with {HOLDING}]",
    on=("STATION",),
    WON=args.number("how many won", 0),
    LOST=args.number("how many lost", 0),
    STARS=args.number("how many stars", 0),
    KIND=args.choice(*KINDS),
    HOLDING=args.choice(*WARES, *KINDS),
)
def set_station(
    sheet: Sheet, _: Table, won: int, lost: int, stars: int, last: str | None, has: tuple[str, ...]
) -> Sheet:
    kit, medals = (each for each in WARES if each in has), (each for each in KINDS if each in has)
    return evolve(sheet, station=Station(won, lost, stars, last, tuple(kit), tuple(medals)))


def is_waiting(sheet: Sheet) -> bool:
    """Whether the crew is back at the station, with nothing on the table."""
    on_the_table = sheet.objective or sheet.fires or sheet.rooms or sheet.fires_out
    return bool(sheet.careers and not (on_the_table or outcome.civilians(sheet)))


def alarms(station: Station) -> Iterator[Alarm]:
    """One at each level, none of the kind last answered, and the hard one for a medal if it can."""
    draws = Draws(station.won, "alarms", station.lost, station.last)
    kinds = draws.shuffled(kind for kind in KINDS if kind != station.last)
    hard, normal, easy = sorted(kinds, key=lambda kind: kind in station.medals)[:3]
    return map(Alarm, STARS, (normal, hard, easy))


def stars_earned(sheet: Sheet) -> int:
    call = sheet.objective and sheet.objective.call
    if not (call and sheet.incident):
        return 0
    for_a_win = STARS[call.level]
    stars = {"A": for_a_win + 1, "D": 1, "F": 0}.get(outcome.grade(sheet), for_a_win)
    return max(0, stars - _crew_lost(sheet))


def _crew_lost(sheet: Sheet) -> int:
    return sum(each.crew and each.dead for each in sheet.people)


def after_this_game(sheet: Sheet) -> Station:
    station, call = sheet.station, sheet.objective and sheet.objective.call
    if not (call and sheet.incident and sheet.opening):
        return station
    won = outcome.met(sheet)
    medals = {*station.medals, *([call.kind] if won and call.level == "hard" else [])}
    return evolve(
        station,
        won=station.won + won,
        lost=station.lost + (not won),
        stars=station.stars + stars_earned(sheet),
        last=call.kind,
        medals=tuple(kind for kind in KINDS if kind in medals),
    )


def news(sheet: Sheet) -> Iterator[str]:
    was, now = sheet.station, after_this_game(sheet)
    if now.stars > was.stars or now.medals != was.medals:
        medal = " and a medal" * (now.medals != was.medals)
        yield f"The station earns {some(now.stars - was.stars, 'star')}{medal}."
    if _crew_lost(sheet) and outcome.met(sheet):
        yield "Each of the crew who died has cost a star."
    if now.medals != was.medals and len(now.medals) == len(KINDS):
        yield f"That is every medal, in {now.won + now.lost} call-outs: the campaign is won!"


def record(station: Station) -> str:
    return f"won {station.won}, lost {station.lost}, {some(station.stars, 'star')}"


def lines(station: Station) -> Iterator[str]:
    """That give a fresh sheet the same."""
    if station != Station():
        last = f" last {station.last}" if station.last else ""
        kit = "".join(f" {each}" for each in (*station.kit, *station.medals))
        yield f"station won {station.won} lost {station.lost} stars {station.stars}{last}{kit}"
