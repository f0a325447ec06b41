"""Giving standing orders, and asking for them."""

from collections.abc import Iterator

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.leading import FollowUp
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, look_up, quote
from civtui.rules.dispatch.callout import dangers, outcome
from civtui.rules.dispatch.callout.walking import journey, perils, turns_for, way_for
from civtui.rules.dispatch.plan.placing import Heat, named_place
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import AIR, FALLS_A_TURN, Figure, Fire, Order, Room, Sheet
from civtui.rules.dispatch.squares import Square, apart, spell
from civtui.rules.dispatch.verbs import A_FIGURE, SAFETY, VERBS

VENT_WITHIN = 2  # turns of a flashover, at which the busy are asked


def in_need(sheet: Sheet) -> list[Figure]:
    """Those who will not get out unaided, the nearest to death first."""
    heat = Heat(sheet)
    needy = [each for each in sheet.people if needs_help(sheet, each) and not each.carrier]

    def turns_left(figure: Figure) -> float:
        return (AIR - figure.choked) / max(0.5, dangers.air_lost(sheet, figure, heat))

    return sorted(needy, key=turns_left)


def needs_help(sheet: Sheet, figure: Figure) -> bool:
    if not figure.square or sheet.in_safety(figure) or outcome.is_lost(sheet, figure):
        return False
    if figure.crew:
        return not figure.better_than("out")
    return bool(figure.pinned or not (figure.can_act and figure.rescuer))


def _crew(sheet: Sheet) -> list[str]:
    able = (each for each in sheet.people if each.crew and each.better_than("out"))
    return [each.name for each in sorted(able, key=lambda each: bool(each.order))]


_CREW = args.name("one of the crew", _crew, kind="WHO", finds=A_FIGURE)._replace(asks="who")
_NEEDY = args.name(
    "whom", lambda sheet: [each.name for each in in_need(sheet)], kind="HELPLESS", finds=A_FIGURE
)


@VERBS.add(
    "order WHO rescue NAME",
    "A standing order: reach them, free or rally them, and carry them out if need be",
    does="{WHO:someone} is to rescue {NAME:someone}",
    basis=Basis.RULING,
    is_direct=True,
    WHO=_CREW,
    NAME=_NEEDY,
)
def rescue(sheet: Sheet, table: Table, who: str, name: str) -> Sheet:
    figure, other = _orderly(sheet, table, who), sheet.figure(name)
    if not (other.square and (needs_help(sheet, other) or other.carrier == figure.name)):
        raise Refused(f"{other.name} needs no rescue.")
    if other.pinned and figure.kind != "firefighter":
        table.warn(f"{other.name} is pinned, so a medic can only stay and give oxygen.")
    return _given(sheet, table, figure, Order("rescue", other.name), other.square)


@VERBS.add(
    "order WHO fight FIRE",
    "A standing order: fight that fire, and then the rest of its room",
    does="{WHO:someone} is to fight {FIRE:a fire}",
    basis=Basis.RULING,
    is_direct=True,
    WHO=_CREW,
)
def fight(sheet: Sheet, table: Table, who: str, number: int) -> Sheet:
    figure, fire = _orderly(sheet, table, who), sheet.fire(number)
    if not fire.square:
        raise Refused(f"Fire {number} is not on the plan.")
    return _given(sheet, table, figure, _fight(sheet, number), (fire.x, fire.y))


@VERBS.add(
    "order WHO vent ROOM",
    "A standing order: open the room, and clear its smoke",
    does="{WHO:someone} is to vent {ROOM:a room}",
    basis=Basis.RULING,
    is_direct=True,
    WHO=_CREW,
)
def vent(sheet: Sheet, table: Table, who: str, name: str) -> Sheet:
    figure, room = _orderly(sheet, table, who), _mapped(sheet, name)
    if not (room.closed or room.smoke):
        raise Refused(f"{room.name} is open, and clear of smoke.")
    return _given(sheet, table, figure, Order("vent", room.name), room)


@VERBS.add(
    "order WHO shut ROOM",
    "A standing order: close the room and its doors",
    does="{WHO:someone} is to shut {ROOM:a room}",
    basis=Basis.RULING,
    is_direct=True,
    WHO=_CREW,
)
def shut(sheet: Sheet, table: Table, who: str, name: str) -> Sheet:
    figure, room, walls = _orderly(sheet, table, who), _mapped(sheet, name), walls_of(sheet)
    if room.closed and not any(walls.section(*d).ajar for d in walls.doors_of(fold(room.name))):
        raise Refused(f"{room.name} is shut already.")
    return _given(sheet, table, figure, Order("shut", room.name), room)


@VERBS.add(
    "order WHO go PLACE",
    "A standing order: walk there",
    does="{WHO:someone} is to go to {PLACE:a place}",
    basis=Basis.RULING,
    WHO=_CREW,
)
def go(sheet: Sheet, table: Table, who: str, where: str) -> Sheet:
    figure, place = _orderly(sheet, table, who), named_place(sheet, where)
    if isinstance(place, Room) and not place.area:
        raise Refused(f"{place.name} is not on the plan.")
    target = place.name if isinstance(place, Room) else spell(*place)
    return _given(sheet, table, figure, Order("go", target), place)


@VERBS.add(
    "order WHO off",
    "Take back a standing order",
    does="{WHO:someone} is to wait",
    basis=Basis.RULING,
    WHO=_CREW,
)
def off(sheet: Sheet, table: Table, who: str) -> Sheet:
    figure = sheet.figure(who)
    table.order(f"{figure.name} waits, with no order.")
    sheet = sheet.with_figure(figure, order=None)
    ask_for_an_order(sheet, table, after=sheet.figure(who))
    return sheet


@VERBS.add(
    "all out",
    "Order the whole crew to safety, with whoever they carry",
    does="everyone out",
    basis=Basis.RULING,
    on=("CALLOUT",),
)
def all_out(sheet: Sheet, table: Table) -> Sheet:
    crew = [sheet.figure(name) for name in _crew(sheet)]
    if not (sheet.objective and crew):
        raise Refused("Orders are for the crew of a call-out.")
    if all_stand_by(sheet):
        raise Refused("The crew is all in safety already.")
    for figure in crew:
        sheet = sheet.with_figure(figure, order=Order("go", SAFETY))
    table.order("The whole crew is to make for safety.")
    return sheet


def all_stand_by(sheet: Sheet) -> bool:
    crew = map(sheet.figure, _crew(sheet))
    return all(sheet.in_safety(each) and not each.order for each in crew)


def idle(sheet: Sheet) -> list[Figure]:
    crew = (each for each in sheet.people if each.crew and each.square)
    return [each for each in crew if each.can_act and not each.order]


def ask_for_an_order(sheet: Sheet, table: Table, after: Figure | None = None) -> None:
    """Of the first of the crew who has none, or the first who comes after that one."""
    later = sheet.people[sheet.people.index(after) + 1 :] if after else sheet.people
    for figure in (each for each in idle(sheet) if each in later):
        outlooks = {each: _outlook(sheet, figure, each) for each in likely_orders(sheet, figure)}
        if likely := {_label(sheet, order): order for order, way in outlooks.items() if way}:
            trade = "medic" if figure.kind == "medic" else "hose" if figure.hose else "firefighter"
            replies = {label: line_for(figure, order) for label, order in likely.items()}
            if dangers.turns_to_collapse(sheet) and not all_stand_by(sheet):
                replies["everyone out"] = "all out"
            table.ask_next(
                FollowUp(
                    f"What is {figure.name} to do ({trade}, rep {figure.rep})? →turns to get there",
                    replies | {"wait": f"order {quote(figure.name)} off"},
                    remarks={label: outlooks[order] for label, order in likely.items()},
                )
            )
            return


def ask_who_goes(before: Sheet, sheet: Sheet, table: Table) -> None:
    """To a crisis that has just arisen, if all the crew are busy and none is on the way."""
    in_hand = {each.order.aim for each in sheet.people if each.order}
    free = [
        f for f in sheet.people if f.crew and f.square and f.can_act and not sheet.carried_by(f)
    ]
    for question, order in _crises(before, sheet) if not idle(sheet) else ():
        outlooks = {each.name: way for each in free if (way := _outlook(sheet, each, order))}
        if outlooks and order.aim not in in_hand:
            replies = {name: line_for(sheet.figure(name), order) for name in outlooks}
            table.ask_next(FollowUp(question, replies, declined="nobody", remarks=outlooks))
            return


def _crises(before: Sheet, sheet: Sheet) -> Iterator[tuple[str, Order]]:
    if sheet.incident and before.incident and sheet.incident.bottle != before.incident.bottle:
        key = sheet.incident.bottle
        for order in (each for each in _hottest(sheet) if key and each.room == key):
            yield (
                f"Send whom to the fire in {sheet.rooms[key or ''].name}, before the gas blows?",
                order,
            )
    for key, turns in dangers.hot_rooms(sheet).items():
        if turns == VENT_WITHIN:
            name = sheet.rooms[key].name
            yield f"Send whom to vent {name}, before it flashes over?", Order("vent", name)
    for other in in_need(sheet):
        was = look_up(other.name, before.figures)
        if was and was.better_than("out") > other.better_than("out") and not other.unconfirmed:
            question = f"{other.name} is down, and nobody is on the way. Send whom?"
            yield question, Order("rescue", other.name)


def retreat(sheet: Sheet) -> Iterator[str]:
    """How long the deepest of the crew would take to get out, when that has come to matter."""
    walls, turns = walls_of(sheet), dict[str, int]()
    for figure in sheet.people if dangers.turns_to_collapse(sheet) else ():
        if figure.crew and figure.can_act and outcome.is_indoors(sheet, figure):
            way = way_for(sheet, figure, named_place(sheet, SAFETY)) or []
            if indoors := sum(bool(walls.room_at(each)) for each in way):
                turns[figure.name] = turns_for(sheet, figure, way[: indoors + 1])
    if (most := max(turns.values(), default=0)) > 1:
        deepest = [name for name, needed in turns.items() if needed == most]
        yield f"{listed(deepest)} would need {most} turns to get out."


def _label(sheet: Sheet, order: Order) -> str:
    if order.job == "fight" and not (order.room or order.smallest_first):
        return f"fight {sheet.fires[int(order.target)].square}"
    return str(order)


def _outlook(sheet: Sheet, figure: Figure, order: Order) -> str:
    """The turns until the work can begin, and the worst danger. Nothing if there is no way."""
    target = sheet.fires[int(order.target)].square if order.job == "fight" else order.target
    place = named_place(sheet, SAFETY if sheet.carried_by(figure) else target or "")
    if (way := way_for(sheet, figure, place, order.job == "vent")) is None:
        return ""
    rep, is_smoky = perils(sheet, figure, way)
    danger = f" past {rep}▲" if rep else " in smoke" * is_smoky
    return f"→{turns_for(sheet, figure, way)}{danger}"


def lapsed(sheet: Sheet) -> Sheet:
    """Less any order that has nothing left to do, so that another can be asked for."""
    for load in sheet.people:
        if load.carrier and outcome.is_lost(sheet, load):
            sheet = sheet.with_figure(load, carrier=None)
    rooms = {fire.room for fire in sheet.fires.values()}
    needy = {each.name for each in in_need(sheet)}
    for figure in sheet.people:
        if (order := figure.order) and not sheet.carried_by(figure):
            is_needless = order.job == "rescue" and order.target not in needy
            if is_needless or (order.job == "fight" and order.room not in rooms):
                sheet = sheet.with_figure(figure, order=None)
    return sheet


def line_for(figure: Figure, order: Order) -> str:
    return f"order {quote(figure.name)} {order.job} {quote(order.target)}"


def likely_orders(sheet: Sheet, figure: Figure) -> Iterator[Order]:
    """The most pressing of each job, and the nearest rescues. Only a fire is work for two."""
    pinned = {("rescue", each.name) for each in sheet.people if each.pinned}
    given = {
        each.order.aim
        for each in sheet.people
        if each.order and each is not figure
        if each.kind == "firefighter" or each.order.aim not in pinned  # a medic only gives air
    }
    for load in sheet.carried_by(figure):
        yield Order("rescue", load.name)
        return
    is_medic = figure.kind == "medic"
    waiting = [
        f for f in in_need(sheet) if ("rescue", f.name) not in given and not (is_medic and f.pinned)
    ]
    nearest = sorted(waiting[1:], key=lambda f: apart(f.square or (0, 0), figure.square or (0, 0)))
    needy = (Order("rescue", each.name) for each in (*waiting[:1], *nearest))
    to_vent = 2 if dangers.hot_rooms(sheet) else 1
    for jobs, most in ((needy, 3), (_fights(sheet, figure), 2), (vents(sheet), to_vent)):
        ranked = sorted(jobs, key=lambda order: order.aim in given)
        yield from [each for each in ranked if each.job == "fight" or each.aim not in given][:most]


def vents(sheet: Sheet) -> Iterator[Order]:
    """Rooms about to flash over, that where most people choke, any that are hot, and the rest."""
    walls = walls_of(sheet)
    rooms = [walls.room_of(each) for each in in_need(sheet)]
    smoky = sorted((k for k in sheet.rooms if k in rooms and sheet.rooms[k].smoke), key=rooms.count)
    hot = dangers.hot_rooms(sheet)
    keys = dict.fromkeys([*(key for key in hot if hot[key] == 1), *smoky[-1:], *hot, *smoky[::-1]])
    return (Order("vent", sheet.rooms[key].name) for key in keys)


def _fights(sheet: Sheet, figure: Figure) -> Iterator[Order]:
    """The hottest patch of each room, and then the nearest of those that a turn can put out."""
    here = figure.square or (1, 1)
    patches = sorted(sheet.patches, key=lambda p: (apart(here, p[1].spot[1:]), -p[1].rep))
    small = [n for n, f in patches if f.square and f.rep <= FALLS_A_TURN and _is_lesser(sheet, f)]
    yield from _hottest(sheet, here)
    yield from (_fight(sheet, number) for number in small[:1])


def _hottest(sheet: Sheet, near: Square = (1, 1)) -> Iterator[Order]:
    hottest = dict[str | None, int]()
    for number, fire in sorted(
        sheet.patches, key=lambda p: (-p[1].rep, apart(near, p[1].spot[1:]))
    ):
        if fire.square:
            hottest.setdefault(fire.room, number)
    return (_fight(sheet, number) for number in hottest.values())


def _fight(sheet: Sheet, number: int) -> Order:
    fire = sheet.fires[number]
    return Order("fight", str(number), fire.room, _is_lesser(sheet, fire))


def _is_lesser(sheet: Sheet, fire: Fire) -> bool:
    return any(each.room == fire.room and each.rep > fire.rep for each in sheet.fires.values())


def _orderly(sheet: Sheet, table: Table, name: str) -> Figure:
    figure = sheet.figure(name)
    if not sheet.objective:
        raise Refused("Orders are for a call-out.", "Roll one with callout.")
    if not (figure.crew and figure.square):
        raise Refused(f"{figure.name} is not one of the crew on the plan.")
    if not figure.better_than("out"):
        table.forbid(f"{figure.name} is {figure.state}, and cannot act.")
    return figure


def _mapped(sheet: Sheet, name: str) -> Room:
    if not (room := sheet.room(name)).area:
        raise Refused(f"{room.name} is not on the plan.")
    return room


def _given(sheet: Sheet, table: Table, figure: Figure, order: Order, place: Room | Square) -> Sheet:
    told, _ = journey(sheet, figure, place, to_its_door=order.job in ("vent", "shut"))
    table.order(f"{figure.name} is to {order}. {told}")
    sheet = sheet.with_figure(figure, order=order)
    ask_for_an_order(sheet, table, after=sheet.figure(figure.name))
    return sheet
