"""The station between call-outs: the alarms to choose from, the kit to buy, and the crew."""

from civtui.board.dispatch_things import figure_thing
from civtui.board.panels import BUTTON, Part, RecordSheet, Roster, Row, across, down
from civtui.core.grid import Cell, Toned
from civtui.core.thing import Thing
from civtui.core.words import look_up, some
from civtui.rules.dispatch.callout import careers
from civtui.rules.dispatch.callout.emergencies.kinds import KINDS
from civtui.rules.dispatch.callout.station import STARS, WARES, Alarm, alarms
from civtui.rules.dispatch.lists import in_words
from civtui.rules.dispatch.sheet import Career, Kit, Sheet, Station

STAR = "★"
RECORD = Thing("STATION", title="kit, or put the record right")


def station_board(sheet: Sheet) -> Part:
    station = sheet.station
    ringing = tuple(
        Row(
            (Toned(f"► {alarm}", "info"), _prize(station, alarm)),
            Thing(BUTTON, alarm.line, str(alarm), line=alarm.line),
            is_button=True,
        )
        for alarm in alarms(station)
    )
    kit = tuple(_ware(station, each) for each in WARES)
    crew = tuple(_member(sheet, each) for each in careers.roster(sheet))
    return across(
        down(
            Roster("Answer an alarm", ringing, fits=True),
            Roster(f"Kit: {station.stars}{STAR} to spend", kit, note="it is kept for good"),
        ),
        down(
            _medals(station),
            Roster(
                "The crew",
                crew,
                ("", "Rep", "Rises in", ""),
                "a call-out or rescue counts 1",
                (RECORD,),
            ),
        ),
    )


def _prize(station: Station, alarm: Alarm) -> str:
    has_a_medal = alarm.level == "hard" and alarm.kind not in station.medals
    return f"{STARS[alarm.level]}{STAR}" + ", medal" * has_a_medal


def _medals(station: Station) -> RecordSheet:
    to_win = [kind for kind in KINDS if kind not in station.medals]
    goal = Toned("The campaign is won!", "good")
    if to_win:
        goal = Toned(", ".join(to_win), "strong")
    title = f"Medals: {len(station.medals)} of {len(KINDS)}"
    return RecordSheet(title, (("", goal),), "still to beat on hard" * bool(to_win))


def _ware(station: Station, kit: Kit) -> Row:
    price, does = WARES[kit]
    if kit in station.kit:
        return Row((Toned(f"✓ {kit}", "good"), "", does))
    if price > station.stars:
        return Row(tuple(Toned(each, "soft") for each in (f"  {kit}", f"{price}{STAR}", does)))
    thing = Thing(
        BUTTON, f"kit {kit}", f"Buy the {kit}, for {some(price, 'star')}", line=f"kit {kit}"
    )
    return Row((Toned(f"► {kit}", "info"), f"{price}{STAR}", does), thing, is_button=True)


def _member(sheet: Sheet, career: Career) -> Row:
    figure, to_go = look_up(career.name, sheet.figures), careers.to_promotion(career)
    now: Cell = Toned("promoted", "good") if career.standing == "promoted" else ""
    if career.standing in ("reserve", "resting", "dead"):
        now = Toned(career.standing, "soft" if career.standing == "reserve" else "bad")
    cells = (
        Toned(career.name, "info" if figure else "soft"),
        f"{career.rep} {in_words(career.role)}",
        str(to_go or ""),
        now,
    )
    return Row(cells, figure_thing(sheet, figure) if figure else None)
