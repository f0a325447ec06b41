"""Emergency Dispatch: the plan of the fire, with trackers for fires, smoke and people."""

from collections.abc import Iterator

from rich.cells import cell_len

from civtui.core.words import quote
from civtui.rules.dispatch.phase import Ground, outlook
from civtui.rules.dispatch.plan import plans
from civtui.rules.dispatch.sheet import Figure, Fire, Room, Sheet, in_words
from civtui.ui.drawing import (
    Offer,
    Part,
    Picture,
    Row,
    Span,
    apart,
    beside,
    box,
    clip,
    columns,
    offering,
    row,
    runs,
    shares,
    width_of,
)
from civtui.ui.panes import Scene
from civtui.ui.panes.dispatch_plan import (
    LARGE,
    MEDIUM,
    SMALL,
    TIGHT,
    Layout,
    fire_offer,
    lay_out,
    paint,
    room_offer,
)

NARROW_SIDE = 27  # just enough for a fire's number, rep, successes and chances
ROOM_NAME = 16
STATUS_INKS = {"halted": "warn", "ducked": "warn", "hunkered": "warn", "stunned": "warn"}


def draw(sheet: Sheet, scene: Scene) -> Picture:
    width, height = scene.width, scene.height
    side, layout = _best_layout(sheet, width, height)
    left = width - side
    spare = height - max(layout.height, 3) - 2
    if not side:
        below = _trackers_below(sheet, width, spare) if spare >= 4 else []
        return _plan(sheet, layout, width, height - len(below), alone=not below) + below
    rooms = _rooms(sheet, left, spare) if sheet.rooms and spare >= 3 else []
    plan = _plan(sheet, layout, left, height - len(rooms), alone=not rooms)
    return beside(plan + rooms, _trackers(sheet, side, height))


def _best_layout(sheet: Sheet, width: int, height: int) -> tuple[int, Layout]:
    """The width left for the trackers, and the largest plan that is whole, or else shows most."""
    tried = []
    for side, layout in _layouts(sheet, width, height):
        if layout.whole:
            return side, layout
        tried.append((side, layout))
    return max(tried, key=lambda attempt: attempt[1].shown)


def _layouts(sheet: Sheet, width: int, height: int) -> Iterator[tuple[int, Layout]]:
    """From the roomiest down. The trackers give way to the plan, since it shows every patch."""
    side = min(width // 2 - 4, 50) if width >= 2 * NARROW_SIDE + 8 else min(NARROW_SIDE, width // 2)
    wide, rooms = plans(sheet), 3 * bool(sheet.rooms)
    for scale in (LARGE, MEDIUM, SMALL):
        yield side, lay_out(sheet, wide, scale, width - side - 4, height - 2 - rooms)
    close = plans(sheet, close=True)
    narrow = min(side, NARROW_SIDE)
    for taken, scale in ((side, SMALL), (narrow, SMALL), (narrow, TIGHT), (0, SMALL), (0, TIGHT)):
        yield taken, lay_out(sheet, close, scale, width - taken - 4, height - 2)


def _plan(sheet: Sheet, layout: Layout, width: int, height: int, alone: bool) -> Picture:
    """`alone` means that no smoke tracker is drawn with it."""
    lines: list[Part] = [*paint(sheet, layout)]
    foot: Part = layout.scale.key if sheet.fires else ""
    if hidden := len(sheet.fires) - layout.shown:
        foot = Span(f"+{hidden} out of view: type sheet", "warn", runs("sheet"))
    elif not lines:
        lines = [Span("Nothing is burning. Type:", "soft"), _hint("fire 3 at c3", "fire ")]
    title, corner = "Plan: north ↑", ""
    if alone and sheet.smoky:
        corner = f"SMOKE: {', '.join(sheet.smoky)}"
        corner = clip(corner, width - len(title) - 7).rstrip()
    return box(title, lines, width, height, corner=Span(corner, "bold warn"), foot=foot)


def _trackers(sheet: Sheet, width: int, height: int) -> Picture:
    """Fires above people. Each takes what the other does not need, and at least about half."""
    if height < 8:
        return _fires(sheet, width, height)
    wanted = max(1, len(sheet.figures)) + 2
    people = min(wanted, max(height // 2 - 1, height - max(1, len(sheet.fires)) - 3))
    return _fires(sheet, width, height - people) + _people(sheet, width, people)


def _trackers_below(sheet: Sheet, width: int, height: int) -> Picture:
    left, right = shares(width, 2)
    return beside(_fires(sheet, left, height), _people(sheet, right, height))


def _fires(sheet: Sheet, width: int, height: int) -> Picture:
    inner, depth, patches = width - 4, height - 3, sheet.patches
    if len(patches) > depth:  # then those being fought, and the fiercest, come first
        patches.sort(key=lambda patch: (not patch[1].bank, -patch[1].rep))
    ground, digits = Ground(sheet), len(str(max(10, *sheet.fires, 0)))
    lines: list[Part] = [
        _fire(sheet, number, fire, ground, digits, inner) for number, fire in patches[:depth]
    ]
    lines += [""] * (len(patches) - len(lines))  # counted, but never shown
    heading = Span(f"{'#':>{digits}} Rep Hit Grow Spread", "soft")
    return box(
        f"{len(patches)} burning",
        [heading, *columns(lines, inner, depth, inner)] if patches else [],
        width,
        height,
        corner=f"{sheet.fires_out} out" * bool(sheet.fires_out),
        offer=Offer("Fires", ("fire ", "next", "odds next")),
    )


def _fire(sheet: Sheet, number: int, fire: Fire, ground: Ground, digits: int, width: int) -> Row:
    if fire.fought:
        chances = Span(f"{'fought':^11}", "good")
    else:
        chances = Span("{:>4} {:>6}".format(*outlook(ground.lie(fire))))
    line = row(
        Span(f"{number:>{digits}} ", "bold"),
        Span(f" {fire.rep} ", f"fire{fire.rep}"),
        Span(f" {fire.bank}/{fire.rep} ", "bold good" if fire.bank else "soft"),
        chances,
    )
    if width >= digits + 25:
        line += (Span(f" {(fire.news or '').upper():<4}", "good" if fire.fallen else "bold warn"),)
    room = sheet.rooms[fire.room].name if fire.room and width >= digits + 36 else ""
    if width >= digits + 29:
        line += (Span(" " + " ".join(filter(None, (fire.square, room))), "soft"),)
    return offering(line, fire_offer(number))


def _rooms(sheet: Sheet, width: int, most: int) -> Picture:
    rooms = sorted(sheet.rooms.values(), key=lambda room: (not room.smoke, room.name))
    inner = width - 4
    lines = [offering(_room(room), room_offer(room)) for room in rooms]
    least = min(inner, max(map(width_of, lines)))
    across = (inner + 2) // (least + 2)
    depth = min(most - 2, -(-len(rooms) // across))
    return box("Smoke", columns(lines, inner, depth, least), width, offer=Offer("", ("room ",)))


def _room(room: Room) -> Row:
    door = Span("" if room.smoke and room.closed else f" {room.door}", "soft")
    return row(clip(room.name, ROOM_NAME).rstrip(), door, Span(" SMOKE" * room.smoke, "bold warn"))


def _people(sheet: Sheet, width: int, height: int) -> Picture:
    """Those who need help come first, and those who are safe or past help last."""
    people = sorted(sheet.people, key=lambda f: (f.safe or f.status == "dead", f.status == "ok"))
    inner, depth = width - 4, height - 2
    across = max(1, min((inner + 2) // 16, -(-len(people) // max(1, depth))))
    each = (inner + 2) // across - 2
    names = max((cell_len(figure.name) for figure in people), default=0)
    lines: list[Part] = [_person(figure, names, each) for figure in people[: across * depth]]
    lines += [""] * (len(people) - len(lines))
    return box(
        "People",
        columns(lines, inner, depth, each) or [_hint("Type: firefighter Ann", "firefighter ")],
        width,
        height,
        corner=f"{sheet.rescued} rescued" * bool(people),
        offer=Offer("People", ("firefighter ", "medic ", "civilian ")),
    )


def _person(figure: Figure, names: int, width: int) -> Row:
    role = Span(f" {in_words(figure.role)}", "soft")
    word = "obv. dead" if figure.status == "obviously-dead" else figure.status
    status = Span(f" {word.upper()}", f"bold {STATUS_INKS.get(word, 'bad')}")
    place = (
        Span(" safe", "good") if figure.safe else Span(" carried" * bool(figure.carrier), "info")
    )
    state = row(*[status] * (figure.status != "ok"), place)
    names = min(names, max(4, width - 13))
    line = row(clip(figure.name, names), Span(f" {figure.rep}", "bold"))
    # What will not fit goes: first the role, then the place.
    for left, right in ((row(line, role), state), (line, state), (line, state[:1])):
        if width_of(left + right) <= width:
            break
    return offering(apart(left, right, width), _figure_offer(figure))


def _figure_offer(figure: Figure) -> Offer:
    name = quote(figure.name)
    verbs = ["approach", "burn", *(["see"] if figure.kind == "civilian" else ["rally", "carry"])]
    verbs += ["treat"] * (figure.kind == "medic")
    lines = (f"smoke {name}", f"rescue {name}", f"set {name} ")
    return Offer(figure.name, (*(f"{verb} {name} " for verb in verbs), *lines))


def _hint(text: str, line: str) -> Span:
    return Span(text, "soft", Offer("", (line,)))
