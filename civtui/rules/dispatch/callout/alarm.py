"""The verbs that make a game a call-out: a whole emergency, or an objective for your own."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import NEXT_GAME, Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, look_up
from civtui.rules.dispatch.article.phase import new_number
from civtui.rules.dispatch.callout import orders
from civtui.rules.dispatch.callout.careers import figure_of
from civtui.rules.dispatch.callout.emergencies.generator import emergency
from civtui.rules.dispatch.callout.outcome import aim
from civtui.rules.dispatch.sheet import Call, Career, Fire, Objective, Sheet
from civtui.rules.dispatch.squares import INCHES, Area, read_area
from civtui.rules.dispatch.verbs import A_ROOM, VERBS

LEVELS = ("easy", "normal", "hard")
EMERGENCIES = ("house", "flats", "warehouse", "crash")
CODES = range(1_000_000)
CODES_ROLLED = 9_999


def _streets(sheet: Sheet) -> list[str]:
    """The row to the south of the building."""
    areas = [room.area for room in sheet.rooms.values() if room.area] or [Area(1, 1, 10, 6)]
    row = max(area.south for area in areas) + 1
    return [str(Area(1, row, max(area.east for area in areas), row))]


@VERBS.add(
    "callout [easy|normal|hard] [KIND] [code N]",
    "Roll a whole emergency: a house, flats, a warehouse or a crash. A code always gives the same",
    does="roll a call-out[, {easy|normal|hard}][, {KIND}][, by code {N}]",
    basis=Basis.HOUSE,
    answers="[roll]",
    aliases=("call-out",),
    id="alarm",  # not "callout", whose saved entries were made by another generator
    on=("CALLOUT",),
    rarely=("N",),
    KIND=args.choice(
        *EMERGENCIES, also={"flat": "flats", "road": "crash", "road crash": "crash"}
    )._replace(left_out="any kind"),
    N=args.number("a code", CODES[0], CODES[-1], suggest=lambda _: ()),
)
def callout(
    sheet: Sheet, table: Table, level: str | None, kind: str | None, code: int | None
) -> Sheet:
    last = sheet.objective and sheet.objective.call
    if last:
        figures = {key: f for key, f in sheet.figures.items() if f.name not in last.recruits}
        careers = {k: c for k, c in sheet.careers.items() if c.callouts or k in figures}
        sheet = evolve(sheet, figures=figures, careers=careers)
    unplayed = last and not sheet.opening  # so it can be swapped for another
    if not unplayed and (sheet.fires or sheet.rooms or any(not f.crew for f in sheet.people)):
        table.forbid("A call-out needs a clear table, and would sweep this one.", (NEXT_GAME,))
    sheet = emergency(
        sheet, level or "normal", kind, _rolled_code(table) if code is None else code, table.turn
    )
    if unplayed:
        table.restart("fire")
    fires: dict[int, Fire] = {}
    for _, fire in table.each(sheet.patches, lambda patch: f"Patch {patch[0]}"):
        fires[new_number(fires, table)] = fire
    sheet = evolve(sheet, fires=fires)
    _announce(sheet, table)
    orders.ask_for_an_order(sheet, table)
    return sheet


def _reserves(sheet: Sheet) -> list[str]:
    careers = sheet.careers.items()
    return [c.name for key, c in careers if c.standing == "reserve" and key not in sheet.figures]


@VERBS.add(
    "send NAME for WHO",
    "Before a call-out begins, send a reserve in place of one of the crew",
    does="send {NAME:a reserve} in place of {WHO:one of the crew}",
    basis=Basis.RULING,
    id="send",
    on=("RESERVES",),
    NAME=args.name("a reserve", _reserves, kind="RESERVE"),
)
def send(sheet: Sheet, table: Table, name: str, who: str) -> Sheet:
    out, career = sheet.figure(who), look_up(name, sheet.careers)
    if not (career and career.name in _reserves(sheet)):
        raise Refused(f"{name} is not in reserve.")
    if not out.crew:
        raise Refused(f"{out.name} is not one of the crew.")
    if sheet.opening:
        table.forbid("The call-out has begun.")
    stays = look_up(out.name, sheet.careers) or Career(out.name, out.role, out.rep)
    figures = {key: each for key, each in sheet.figures.items() if each is not out}
    careers = {**sheet.careers, fold(out.name): evolve(stays, standing="reserve")}
    table.order(f"{career.name} turns out, and {out.name} stays at the station.")
    sheet = evolve(sheet, figures=figures, careers=careers)
    sheet = sheet.with_figure(figure_of(career), square=out.square, hose=out.hose)
    orders.ask_for_an_order(sheet, table)
    return sheet


@VERBS.correction(
    "set bare",
    "Take everything off the table, and number the fires afresh",
    does="clear the table",
    on=("CALLOUT",),
)
def bare(sheet: Sheet, table: Table) -> Sheet:
    table.restart("fire")
    return Sheet(sheet.rules, careers=sheet.careers, station=sheet.station)


@VERBS.correction(
    "set call easy|normal|hard KIND N TITLE MESSAGE",
    "Give your own call-out a level, a kind, a code and the dispatcher's words",
    does="the call[: {easy|normal|hard}][ {KIND}][, code {N}][, {TITLE}][: {MESSAGE}]",
    on=("CALLOUT",),
    KIND=args.choice(*EMERGENCIES),
    N=args.number("a code", CODES[0], CODES[-1]),
    TITLE=args.name("a title"),
    MESSAGE=args.text("what the dispatcher says"),
)
def set_call(
    sheet: Sheet, _: Table, level: str, kind: str, code: int, title: str, says: str
) -> Sheet:
    if not sheet.objective:
        raise Refused("This game is no call-out.", "Give it an objective first.")
    call = Call(level, kind, code, title, says)
    return evolve(sheet, objective=evolve(sheet.objective, call=call))


@VERBS.add(
    "objective COUNT to AREA by TURN [douse] [guard ROOM]",
    "Make your own plan a call-out: so many to be saved by then, perhaps with every fire out",
    does="set an objective[: {COUNT}][ to {AREA}][ by turn {TURN}]"
    "[{douse}, every fire out][, guarding {ROOM:a room}]",
    seldom=True,
    id="objective",
    basis=Basis.HOUSE,
    on=("CALLOUT",),
    rarely=("ROOM",),
    AREA=args.Arg("the place of safety, such as a7:k7", read_area, _streets),
    TURN=args.number("the last turn", 1, kind="LAST-TURN"),
    ROOM=args.name(
        "a room to guard",
        lambda sheet: [room.name for room in sheet.rooms.values()],
        kind="GUARD",
        finds=A_ROOM,
    ),
)
def objective(
    sheet: Sheet, table: Table, save: int, safety: Area, turn: int, douse: bool, guard: str | None
) -> Sheet:
    key = fold(sheet.room(guard).name) if guard else None
    sheet = evolve(sheet, objective=Objective(save, safety, turn, douse, key), incident=None)
    table.order(f"The objective is to {aim(sheet)}.")
    table.say("The house rules for call-outs now apply.", advice="See help dispatch.")
    if save > sum(not figure.crew for figure in sheet.people):
        table.warn("That is more civilians than there are so far.")
    if turn < table.turn:
        table.warn(f"Turn {turn} is past, so this turn is the last.")
    return sheet


def _rolled_code(table: Table) -> int:
    """Recorded like any roll, but made by the app whoever has the dice: nobody owns a d9999."""
    if (code := table.spare_die("code", CODES.__contains__)) is not None:
        return code
    answers = table.answers
    rolling, answers.rolling = answers.rolling, True
    code = table.die("code", "Which call-out?", CODES_ROLLED, alike=lambda _: 0)
    answers.rolling = rolling
    table.gist("an emergency of some kind")
    return code


def _announce(sheet: Sheet, table: Table) -> None:
    ground = sheet.ground
    assert sheet.objective and sheet.objective.call and ground
    call = sheet.objective.call
    table.order(f"{call.title}: “{call.message}” You must {aim(sheet)}.")
    table.advise("For any other order, click one of the crew, then a person or a fire.")
    size = f'{ground.width * INCHES}" by {ground.depth * INCHES}"'
    table.advise(f"To lay out its {size} table: sheet, or export plan.")
