"""Innocents: the civilians, Bravo's timetable, both itemised scores, and who is under cover."""

from civtui.core.game import Verdict
from civtui.core.words import quote
from civtui.rules.innocents.sheet import (
    RATES,
    SIDES,
    STATS,
    ZONES,
    Occupant,
    Sheet,
    Side,
    Traveller,
    Unit,
    in_points,
)
from civtui.ui.drawing import (
    Offer,
    Part,
    Picture,
    Span,
    apart,
    beside,
    box,
    columns,
    fit,
    large,
    offering,
    row,
    shares,
    width_of,
    wrap,
)
from civtui.ui.panes import Scene

CIVILIAN_LINES = (
    "kill ",
    "evac ",
    "panic ",
    "spot ",
    "order hero ",
    "order trooper ",
    "civilians ",
)
INKS = {"alpha": "bad", "bravo": "good"}


def draw(sheet: Sheet, scene: Scene) -> Picture:
    left, right = shares(scene.width, 2)
    civilians = _civilians(sheet, left, tall=scene.height >= 13)
    timetable = _timetable(sheet, scene.turn, left, scene.height - len(civilians))
    # The scores may grow until only a few rows are left for those under cover.
    figures = min(len(sheet.sewers) + len(sheet.indoors), 4)
    rows = max((scene.height - 6 - max(figures, 1)) // 2, 3 if scene.height >= 14 else 1)
    scores = [line for side in SIDES for line in _score(sheet, side, scene.verdict, right, rows)]
    cover = _cover(sheet, right, scene.height - len(scores))
    return beside(civilians + timetable, scores + cover)


def _civilians(sheet: Sheet, width: int, tall: bool) -> Picture:
    count = large(str(sheet.on_table), "info" if sheet.on_table else "soft")
    counts: list[Part] = [
        Span("on the table", "bold"),
        row(Span(f"{sheet.evacuated}", "bold good"), " evacuated"),
        row(Span(f"{sheet.killed}", "bold bad"), " killed"),
    ]
    lines: list[Part] = [row(top, "  ", label) for top, label in zip(count, counts, strict=True)]
    turn = f"{sheet.activated} activated, {sheet.panicked} panicked"
    if tall:
        lines += [turn + " this turn" * (width >= 40), *wrap(STATS, width - 4, "soft")]
    return box(
        "Civilians",
        lines,
        width,
        corner="some armed" if sheet.rules.sidearms else f"of {sheet.civilians}",
        foot="" if tall else turn,
        offer=Offer("Civilians", CIVILIAN_LINES),
    )


def _timetable(sheet: Sheet, turn: int, width: int, height: int) -> Picture:
    inner, rows = width - 4, height - 2
    # What is due or still to come goes first, so that it is the last to be crowded out.
    units = sorted(sheet.units.values(), key=lambda u: (u.turn < max(turn, 2), u.turn))
    lines: list[Part] = [*columns([_unit(unit, turn, inner) for unit in units], inner, rows, inner)]
    lines = lines or [Span("Type: buy Hussars 100 2", "bold")]
    if (turn == 1 or not units) and (spare := rows - len(lines) - len(RATES)) >= 0:
        lines += [""] * spare
        lines += [
            Span(f"turn {t} {f'x{in_points(rate)}':<4} buys {sheet.affordable(t)} more", "soft")
            for t, rate in RATES.items()
        ]
    return box(
        f"Bravo's {sheet.budget} points",
        lines,
        width,
        height,
        foot=Span(sheet.balance, "bold bad" if sheet.left < 0 else "soft"),
        offer=Offer("Bravo's points", ("buy ", "points ")),
    )


def _unit(unit: Unit, turn: int, width: int) -> Part:
    if unit.is_due(turn):
        when, ink = "DUE NOW", "bold warn"
    elif unit.turn > turn:
        when, ink = f"turn {unit.turn}", ""
    else:
        when, ink = "arrived" if unit.turn > 1 else "at start", "soft"
    line = apart(Span(f"{when:<8} {unit.name}", ink), f" {in_points(unit.price)}", width)
    changes = ("cost ", "turn ", "price ", "off")
    lines = tuple(f"set unit {quote(unit.name)} {change}" for change in changes)
    return offering(line, Offer(unit.name, lines))


def _score(sheet: Sheet, side: Side, verdict: Verdict | None, width: int, rows: int) -> Picture:
    vp, items = str(sheet.vp(side)), sheet.itemised(side)
    figure = large(vp, INKS[side]) if rows >= 3 and len(vp) * 12 < width else []
    rows = max(1, len(figure), min(rows, len(items)))
    inner = width - 4 - (width_of(figure[0]) + 2 if figure else 0)
    if len(items) > rows:
        rest = items[rows - 1 :]
        what = (
            f"{rest[0][0]}, and {len(rest) - 1} more" if rows == 1 else f"+{len(rest)}: type sheet"
        )
        items = [*items[: rows - 1], (what, sum(points for _, points in rest))]
    lines = [apart(what, Span(f" {points}", "bold"), inner) for what, points in items]
    outcome = {side: " WINS", "draw": " DRAWS"}.get(verdict.winner or "", "") if verdict else ""
    return box(
        side.title() + outcome,
        beside(lines, [fit(row("  ", top), width - 4 - inner) for top in figure]),
        width,
        corner=Span(f"{vp} VP", f"bold {INKS[side]}"),
        offer=Offer(side.title(), (f"vp {side} ", *["withdraw "] * (side == "alpha"))),
    )


def _cover(sheet: Sheet, width: int, height: int) -> Picture:
    inner, zones = width - 4, sheet.rules.buildings == "zones"
    figures = [
        *(_traveller(each, inner) for each in sheet.sewers.values()),
        *(_occupant(each, inner) for each in sheet.indoors.values()),
    ]
    hints = ["Type: sewer Baker", *["  or: zone Baker roof"] * zones]
    lines: list[Part] = [*columns(figures, inner, height - 2, inner)]
    lines = lines or [Span(hint, "soft") for hint in hints]
    legend = [
        line
        for name, (cover, shoots) in ZONES.items()
        for line in wrap(f"{name}: {cover} cover; shoots {shoots}", inner, "soft", "  ")
    ]
    if zones and (spare := height - 2 - len(lines) - len(legend)) > 0:
        lines += [*[""] * spare, *legend]
    return box(
        "Sewers and buildings",
        lines,
        width,
        height,
        foot="" if zones else f"buildings: {sheet.rules.buildings}",
        offer=Offer("Sewers and buildings", ("sewer ", *["zone "] * zones)),
    )


def _traveller(traveller: Traveller, width: int) -> Part:
    line = apart(traveller.name, Span(f" SEWER, LD {traveller.ld}", "warn"), width)
    return offering(line, Offer(traveller.name, (f"surface {quote(traveller.name)} ",)))


def _occupant(occupant: Occupant, width: int) -> Part:
    place = Span(f" {occupant.zone}, {ZONES[occupant.zone].cover} cover", "info")
    others = (zone for zone in (*ZONES, "outside") if zone != occupant.zone)
    lines = tuple(f"zone {quote(occupant.name)} {zone}" for zone in others)
    return offering(apart(occupant.name, place, width), Offer(occupant.name, lines))
