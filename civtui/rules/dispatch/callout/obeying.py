"""Carrying out the standing orders, by the same steps that a player could take by hand."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from civtui.core.errors import Against, Refused
from civtui.core.table import Table
from civtui.core.words import fold, listed, look_up
from civtui.rules.dispatch.article import aid, reactions, venting
from civtui.rules.dispatch.article.moving import with_load
from civtui.rules.dispatch.callout import fighting, helping, surprises, walking
from civtui.rules.dispatch.callout.orders import needs_help
from civtui.rules.dispatch.callout.outcome import is_lost
from civtui.rules.dispatch.callout.reach import alongside, attending, in_reach
from civtui.rules.dispatch.callout.tests import tests_due
from civtui.rules.dispatch.plan.placing import named_place
from civtui.rules.dispatch.sheet import FALLS_A_TURN, Figure, Order, Room, Sheet
from civtui.rules.dispatch.squares import Square, apart, spell
from civtui.rules.dispatch.verbs import SAFETY

STEPS = 8  # in one figure's turn, since a walk pauses at each test


class Step(NamedTuple):
    take: Callable[[Sheet, Table], Sheet]
    told: Callable[[Sheet], str] | None = None  # from the sheet afterwards; a walk tells nothing


class Done(Exception):
    """The order needs no more."""


def obeyed(sheet: Sheet, table: Table) -> Sheet:
    for name in [each.name for each in sheet.people if each.order]:
        sheet = _turn_of(sheet, table, name)
    return sheet


def walked_out(sheet: Sheet, table: Table) -> Sheet:
    """Those who have been reached, and can, make their own way."""
    for name in [each.name for each in walking.walkers(sheet)]:
        for number in range(STEPS):
            figure = sheet.figure(name)
            can_go = figure.square and walking.can_leave(sheet, figure)
            if not (step := can_go and _towards(sheet, figure, named_place(sheet, SAFETY))):
                break
            sheet = _taken(sheet, table, name, number, step)
        if square := sheet.figure(name).square:
            table.item(f"{name} walks to {spell(*square)}.")
    return sheet


def tested(sheet: Sheet, table: Table, when: str, of: set[str] | None = None) -> Sheet:
    with table.aside(when):
        if owing := tests_due(sheet, of):
            return aid.put_down(sheet, reactions.take_all(sheet, table, owing, calm=True), table)
    return sheet


def _turn_of(sheet: Sheet, table: Table, name: str) -> Sheet:
    start = worked_at = sheet.figure(name).square
    deeds = list[str]()
    carried = sheet.carried_by(sheet.figure(name))
    was_stunned = sheet.figure(name).status == "stunned"
    for number in range(STEPS):
        figure = sheet.figure(name)
        if figure.status != "ok" or not (figure.order and figure.square):
            break
        try:
            if not (step := _next_step(sheet, figure, figure.order)):
                break
            sheet = _taken(sheet, table, name, number, step)
        except Done:
            sheet = sheet.with_figure(figure, order=None)
        except (Against, Refused) as why:
            if not (deeds or figure.square != start):  # or it may only be out of breath
                table.order(f"{name} cannot {figure.order}. {why.args[0]}")
                sheet = sheet.with_figure(figure, order=None)
            break
        else:
            if step.told:
                deeds.append(step.told(sheet))
                worked_at = sheet.figure(name).square
    figure = sheet.figure(name)
    who = f"{name} ({spell(*worked_at)})" if worked_at and worked_at != start else name
    if figure.square and figure.square != worked_at:
        loads = [f"carries {each.name}" for each in sheet.carried_by(figure) or carried]
        moves = listed(loads) if loads and not deeds else "goes"
        deeds.append(f"{moves} to {spell(*figure.square)}")
    if figure.status in ("halted", "ducked"):
        deeds.append("is held back by the heat")
    elif was_stunned:
        deeds.append("is too dazed to act")
    if deeds:
        table.item(f"{who} {listed(deeds)}.")
    return sheet if figure.better_than("out") else sheet.with_figure(figure, order=None)


def _taken(sheet: Sheet, table: Table, name: str, number: int, step: Step) -> Sheet:
    with table.aside(f"step {name} {number}"):
        sheet = step.take(sheet, table)
    sheet = tested(sheet, table, f"after {name} {number}", with_load(sheet, name))
    sheet = surprises.searched(sheet, table)
    with table.aside():
        return helping.reach_people(sheet, table)


def _next_step(sheet: Sheet, figure: Figure, order: Order) -> Step | None:
    """None if it must wait for the next turn."""
    if order.job == "go":
        place = named_place(sheet, order.target)
        if walking.way_for(sheet, figure, place) == []:
            raise Done
        return _towards(sheet, figure, place)
    for load in sheet.carried_by(figure):
        if is_lost(sheet, load):
            return _leaving(load)
        return _towards(sheet, figure, named_place(sheet, SAFETY))
    if order.job == "rescue":
        return _rescuing(sheet, figure, look_up(order.target, sheet.figures))
    if order.job == "fight":
        return _fighting(sheet, figure, order)
    return _at_the_door(sheet, figure, order.job == "vent", sheet.room(order.target))


def _leaving(load: Figure) -> Step:
    return Step(
        lambda sheet, _: sheet.with_figure(load, carrier=None), lambda _: f"leaves {load.name}"
    )


def _rescuing(sheet: Sheet, figure: Figure, other: Figure | None) -> Step | None:
    if not (other and other.square and needs_help(sheet, other)) or other.carrier:
        raise Done
    if not alongside(sheet, figure, other):
        return _towards(sheet, figure, other.square)
    name = other.name

    def help(verb: Callable[..., Sheet], did: str, failed: str = "") -> Step:
        def told(after: Sheet) -> str:
            return f"{failed if failed and _is_as_badly_off(after, other) else did} {name}"

        return Step(lambda sheet, table: verb(sheet, table, figure.name, name), told)

    if figure.acted or (other.pinned and figure.kind != "firefighter"):
        return None
    if other.pinned:
        return help(helping.cut, "cuts free", "works to free")
    if other.dead:
        return help(helping.treat, "treats")
    if other.status == "hunkered":
        return help(helping.rally, "rallies", "cannot rally")
    return help(helping.carry, "picks up")


def _is_as_badly_off(sheet: Sheet, was: Figure) -> bool:
    now = sheet.figure(was.name)
    return bool(now.pinned) if was.pinned else now.status == was.status


def _fighting(sheet: Sheet, figure: Figure, order: Order) -> Step | None:
    here = figure.square or (0, 0)
    fires = {n: f for n, f in sheet.patches if f.square and f.room == order.room}
    if not fires:
        raise Done

    def rank(number: int) -> tuple[bool, bool, int, int]:
        fire = fires[number]
        is_first = str(number) == order.target
        return (
            not is_first,
            not in_reach(sheet, figure, fire),
            fire.rep if order.smallest_first else -fire.rep,
            apart(here, fire.spot[1:]),
        )

    number = min((n for n in fires if fires[n].fallen < FALLS_A_TURN), key=rank, default=None)
    if not number:
        return None
    if not in_reach(sheet, figure, fires[number]):
        if step := _towards(sheet, figure, fires[number].spot[1:]):
            return step
        on_the_way = (n for n, f in sheet.patches if f.square and in_reach(sheet, figure, f))
        number = max(on_the_way, key=lambda each: sheet.fires[each].rep, default=None)
    if figure.acted or not number:
        return None
    take = partial(fighting.ext, number=number, who=figure.name, hose=False, extinguisher=False)
    return Step(take, partial(_fought, sheet, number))


def _fought(before: Sheet, number: int, after: Sheet) -> str:
    fire = before.fires[number]
    if out := [each.square for n, each in before.patches if n not in after.fires]:
        return f"puts out {listed(out)}"
    now = after.fires[number]
    if now.rep < fire.rep:
        return f"beats {fire.square} to {now.rep}"
    return f"holds {fire.square} at {now.rep} ({now.bank} of {now.rep} hits)"


def _at_the_door(sheet: Sheet, figure: Figure, vents: bool, room: Room) -> Step | None:
    if vents and not (room.closed or room.smoke):
        raise Done
    if figure not in attending(sheet, room):
        return _towards(sheet, figure, room, to_its_door=True)
    if vents and figure.acted:
        return None

    def take(sheet: Sheet, table: Table) -> Sheet:
        sheet = sheet.with_figure(figure, order=None, acted=figure.acted or vents)
        if not vents:
            return venting.close_room(sheet, table, room.name)
        return venting.vent(venting.open_room(sheet, table, room.name), table, fold(room.name))

    return Step(take, lambda _: f"{'vents' if vents else 'shuts'} {room.name}")


def _towards(
    sheet: Sheet, figure: Figure, place: Room | Square, to_its_door: bool = False
) -> Step | None:
    if not walking.move_left(sheet, figure) or walking.is_better_waiting(
        sheet, figure, place, to_its_door
    ):
        return None
    return _walk(figure.name, place, to_its_door)


def _walk(name: str, place: Room | Square, to_its_door: bool = False) -> Step:
    return Step(lambda s, table: walking.walk(s, table, s.figure(name), place, to_its_door))
