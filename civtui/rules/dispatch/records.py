"""The sheets as they would be kept in pencil."""

from collections.abc import Iterator

from civtui.core.grid import Boxes, Cell, Grid
from civtui.core.words import listed, some
from civtui.rules.dispatch.phase import Ground, outlook
from civtui.rules.dispatch.plan import Plan, plans
from civtui.rules.dispatch.sheet import Figure, Fire, Sheet, in_words


def records(sheet: Sheet) -> Iterator[Grid]:
    for plan in plans(sheet):
        yield _plan(sheet, plan)
    ground = Ground(sheet)
    yield Grid(
        f"Fires: {len(sheet.fires)} burning",
        tuple(
            (
                str(number),
                str(fire.rep),
                Boxes(min(fire.bank, fire.rep), fire.rep),
                *(("-", "-") if fire.fought else outlook(ground.lie(fire))),
                sheet.where(fire).strip(),
                this_turn(fire),
            )
            for number, fire in sheet.patches
        ),
        head=("Fire", "Rep", "Successes", "Grow", "Spread", "Where", "This turn"),
    )
    yield Grid(
        "Rooms",
        tuple(
            (room.name, str(room.area or ""), room.door, Boxes(int(room.smoke), 1))
            for _, room in sorted(sheet.rooms.items())
        ),
        head=("Room", "Squares", "Door", "Smoke"),
    )
    yield Grid(
        "People",
        tuple(
            (
                figure.name,
                in_words(figure.role),
                str(figure.rep),
                Boxes(int(figure.gear), 1),
                Boxes(int(figure.safe), 1),
                _notes(figure),
            )
            for figure in sheet.people
        ),
        head=("Name", "Role", "Rep", "Gear", "Safe", "Now"),
    )
    yield Grid("So far", tuple((name, str(count)) for name, count in totals(sheet)))


def totals(sheet: Sheet) -> list[tuple[str, int]]:
    return [
        ("Rescued", sheet.rescued),
        ("Critical", sheet.critical),
        ("Dead", sheet.dead),
        ("Fires out", sheet.fires_out),
    ]


def this_turn(fire: Fire) -> str:
    if fire.fallen:
        return f"{'fought' if fire.fought else 'not fought'}, down {fire.fallen}"
    return "fought" if fire.fought else fire.news or ""


def condition(figure: Figure) -> str:
    if figure.stunned_for:
        return f"stunned until {some(figure.stunned_for, 'turn ends', 'turns end')}"
    return figure.state


def _notes(figure: Figure) -> str:
    carried = f", carried by {figure.carrier}" * bool(figure.carrier)
    return (
        condition(figure) + carried + f", has seen fire {listed(figure.seen)}" * bool(figure.seen)
    )


def _plan(sheet: Sheet, plan: Plan) -> Grid:
    def cell(number: int | None) -> Cell:
        return f"{number}:{sheet.fires[number].rep}" if number else ""

    rows = tuple(tuple(cell(plan.at(x, y)) for x in plan.columns) for y in plan.rows)
    key = "(fire:rep, north up)"
    if not plan.lettered:
        return Grid(f"Blaze {plan.blaze} {key}", rows, plan=True)
    rows = tuple((number, *row) for number, row in zip(plan.numbers, rows, strict=True))
    return Grid(f"Fire plan {key}", rows, head=("", *plan.letters), plan=True)
