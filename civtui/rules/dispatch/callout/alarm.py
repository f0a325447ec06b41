"""The verbs that make a game a call-out: a whole emergency, or an objective for your own."""

from attrs import evolve

from civtui.core import args
from civtui.core.errors import NEXT_GAME
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold
from civtui.rules.dispatch.article.phase import new_number
from civtui.rules.dispatch.callout.outcome import aim
from civtui.rules.dispatch.sheet import Fire, Objective, Sheet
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
    from civtui.rules.dispatch.callout.emergencies import emergency

    last = sheet.objective and sheet.objective.call
    if last:
        figures = {key: f for key, f in sheet.figures.items() if f.name not in last.recruits}
        sheet = evolve(sheet, figures=figures)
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
    return sheet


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
    sheet = evolve(sheet, objective=Objective(save, safety, turn, douse, key))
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
    table.order(f"{call.title}: “{call.message}”")
    table.order(f"You must {aim(sheet)}.")
    size = f'{ground.width * INCHES}" by {ground.depth * INCHES}"'
    table.advise(f"To lay out its {size} table: sheet, or export plan.")
