"""Refugees: a record sheet per truck, the towns, everyone accounted for, and the victory levels."""

from rich.cells import cell_len

from civtui.core.words import percent, plain, quote, some
from civtui.rules.refugees.sheet import LEVELS, Sheet, Town, Truck
from civtui.ui.drawing import (
    Offer,
    Part,
    Picture,
    Span,
    apart,
    bar,
    beside,
    box,
    clip,
    columns,
    fit,
    large,
    offering,
    row,
    shares,
)
from civtui.ui.panes import Scene

TRUCK_VERBS = ("load", "unload", "near", "spill", "clear", "camp", "at", "target")


def draw(sheet: Sheet, scene: Scene) -> Picture:
    tall = scene.height >= 16
    widths = shares(scene.width, len(sheet.trucks))
    trucks = beside(
        *(
            _truck(number, truck, width, tall)
            for (number, truck), width in zip(sheet.trucks.items(), widths, strict=True)
        )
    )
    left, right = shares(scene.width, 2)
    height = scene.height - len(trucks)
    score = _score(sheet, right, height)
    return trucks + beside(_towns(sheet, left, len(score)), score)


def _truck(number: int, truck: Truck, width: int, tall: bool) -> Picture:
    inner, model = width - 4, truck.model
    lost = max(0, model.crew - truck.crew)
    workers = row(Span("■ " * min(truck.crew, model.crew), "good"), Span("x " * lost, "bad"))
    seats = max(model.seats - truck.crew, truck.refugees)
    lines: list[Part] = [apart(row("Crew  ", workers), Span(str(truck.crew), "bold"), inner)]
    if tall:
        label: list[Part] = [
            "Refugees",
            bar(truck.refugees, seats, max(1, inner - 9)),
            _seats(truck),
        ]
        count = large(str(truck.refugees), "info" if truck.refugees else "soft")
        lines += [apart(left, right, inner) for left, right in zip(label, count, strict=True)]
    else:
        aboard = row("Refugees ", Span(str(truck.refugees), "bold info"))
        lines.append(apart(aboard, _seats(truck), inner))
    lines += _movement(truck)[: 1 + tall]
    verbs = [*TRUCK_VERBS, *["free"] * bool(truck.held)]
    return box(
        f"{model.name} {number}",
        lines,
        width,
        8 if tall else 5,
        corner="" if truck.destroyed else truck.place,
        ink="bad" if truck.stuck else "frame",
        offer=Offer(f"Truck {number}", tuple(f"{verb} {number} " for verb in verbs)),
    )


def _seats(truck: Truck) -> Span:
    free = f"{truck.free_seats} free" if truck.free_seats else "full"
    return Span("" if truck.destroyed else free, "soft")


def _movement(truck: Truck) -> list[Part]:
    if truck.destroyed:
        return [Span("DESTROYED", "bold bad")]
    if not truck.can_move:
        ink = "bad" if truck.stuck else "warn"
        return [Span(truck.status.upper(), f"bold {ink}"), Span("cannot move", ink)]
    if truck.refugees:
        return ["Move -1, clear on 1-3", "Stop to go on/off road"]
    return ["Moves as normal"]


def _towns(sheet: Sheet, width: int, height: int) -> Picture:
    towns = sorted(sheet.towns.values(), key=lambda town: not town.waiting)
    closed = [Span(f"Closed: {' '.join(sheet.closed)}", "warn")] * bool(sheet.closed)
    rows = max(1, height - 2 - len(closed))
    each = width - 4 if len(towns) <= rows else (width - 6) // 2
    name = min(
        max((cell_len(town.name) for town in towns), default=0), each - 10 if each > 20 else 9
    )
    lines: list[Part] = [
        *columns([_town(sheet, town, name, each) for town in towns], width - 4, rows, each)
    ]
    return box(
        "Towns",
        [*(lines or [Span("None entered. Type: town 1412", "soft")]), *closed],
        width,
        height,
        corner=f"{sheet.entered}{f' of {sheet.town_count}' * bool(sheet.town_count)} entered",
        offer=Offer("Towns", ("town ", "town-count ", "attack ", "crater ")),
    )


def _town(sheet: Sheet, town: Town, name: int, width: int) -> Part:
    left = width - name - 1
    state: Part = Span("nearest" if town.nearest else "empty", "soft")
    if town.waiting:
        count = Span(f" {town.waiting:>2}", "bold")
        state = apart(bar(town.waiting, 50, max(0, left - len(count.text)), "warn"), count, left)
    usable = [number for number, truck in sheet.trucks.items() if not truck.destroyed]
    lines = [f"{verb} {n} {quote(town.name)}" for verb in ("load", "at") for n in usable]
    line = fit(row(clip(town.name, name), " ", state), width)
    return offering(line, Offer(town.name, (*lines, f"set town {quote(town.name)} ")))


def _score(sheet: Sheet, width: int, height: int) -> Picture:
    inner = width - 4
    people = [
        ("saved", sheet.saved, "good"),
        ("aboard", sheet.aboard, "info"),
        ("waiting", sheet.waiting, "warn"),
        ("dead", sheet.dead, "bad"),
    ]
    counts = [row(f"{label:<8}", Span(f"{n:>3}", f"bold {ink}")) for label, n, ink in people]
    tolls = f"{some(sheet.crew_dead, 'worker')} dead"
    tolls += f", {some(sheet.war_crimes, 'war crime')}" * bool(sheet.war_crimes)
    title, vp = f"{sheet.found} found", str(plain(sheet.vp))
    levels = _levels(sheet, inner)
    if height < 8:
        pairs = columns(counts, inner, 2, 11)
        return box(title, [*pairs, *levels], width, height, corner=f"VP {vp}", foot=tolls)
    if height < 14:
        points = [*large(vp, "good"), row(Span("VP", "soft"))]
        lines = [apart(*pair, inner) for pair in zip(counts, points, strict=True)]
        return box(title, [*lines, *levels], width, height, corner=tolls)
    bars = [
        row(count, " ", bar(n, sheet.found, inner - 13, ink))
        for count, (_, n, ink) in zip(counts, people, strict=True)
    ]
    level = Span(LEVELS[sheet.level], "bold") if sheet.level in sheet.thresholds else ""
    words: list[Part] = [level, f"{sheet.rescued} rescued", f"{plain(sheet.vp_each)} VP each"]
    points = [apart(*pair, inner) for pair in zip(words, large(vp, "good"), strict=True)]
    return box(title, bars, width, corner=tolls) + box(
        "Victory points", [*points, "", *levels], width
    )


def _levels(sheet: Sheet, width: int) -> list[Part]:
    if not sheet.town_count:
        offer = Offer("", ("town-count ",))
        return [Span("For the victory levels, type:", "soft"), Span("town-count N", "bold", offer)]
    lines: list[Part] = []
    for level, chance in sheet.reachable.items():
        needs = sheet.thresholds[level]
        outlook = Span(f"{percent(chance)} enough left", "soft" if chance else "bad")
        reached = Span("reached", "bold good") if sheet.vp >= needs else outlook
        lines.append(apart(f"{level.capitalize():<8} {needs:>3} VP", reached, width))
    return lines
