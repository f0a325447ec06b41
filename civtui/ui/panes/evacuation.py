"""Evacuation: the turn track, every stand accounted for, the captives and both armies."""

from itertools import zip_longest

from civtui.core.words import some
from civtui.rules.evacuation import scoring
from civtui.rules.evacuation.column import ORDERS
from civtui.rules.evacuation.sheet import (
    ARMIES,
    ARRIVAL_TURN,
    GATHERERS,
    LAST_TURN,
    SIDES,
    TRIPODS,
    Sheet,
    Side,
)
from civtui.ui.drawing import (
    Offer,
    Part,
    Picture,
    Row,
    Span,
    apart,
    beside,
    box,
    centred,
    columns,
    fit,
    large,
    offering,
    row,
    shares,
)
from civtui.ui.panes import Scene

STAND_LINES = ("move", "evac ", "kill ", "escort ", "release ")
TURN_NOTES = {ARRIVAL_TURN: " arrivals", LAST_TURN: " last"}
INKS = {"human": "good", "martian": "bad"}
FULL_HEIGHT = 15  # of everything but the last roll


def draw(sheet: Sheet, scene: Scene) -> Picture:
    tall, ledger = scene.height >= FULL_HEIGHT, scene.width * 9 // 20
    stands = _stands(sheet, scene.width - ledger, tall)
    picture = [_turns(sheet, scene), *beside(stands, _tripods(sheet, ledger, len(stands)))]
    roomy = scene.height - len(picture) >= 7
    armies = zip(SIDES, shares(scene.width, len(SIDES)), strict=True)
    picture += beside(*(_army(sheet, side, scene, width, roomy) for side, width in armies))
    return picture + _movement(sheet, scene, scene.height - len(picture))


def _turns(sheet: Sheet, scene: Scene) -> Row:
    if scene.verdict:
        return centred(Span(f" {scene.verdict.headline.upper()} ", "bold mark"), scene.width)
    track = [Span(" Turn ", "title")]
    for turn in range(1, LAST_TURN + 1):
        label = f"{turn}{TURN_NOTES.get(turn, '')}"
        if turn == min(scene.turn, LAST_TURN):
            track.append(Span(f"[{label}]", "bold mark"))
        else:
            track.append(Span(f" {label} ", "soft" if turn < scene.turn else ""))
    if sheet.any_broken or scene.turn >= LAST_TURN:
        note = Span("LAST TURN: next scores ", "bold warn")
    elif sheet.unescorted and not sheet.rolled:
        note = Span(f"{sheet.unescorted} to roll. Type: move ", "bold", Offer("", ("move",)))
    else:
        note = Span(f"{LAST_TURN - scene.turn} more after this ", "soft")
    return offering(apart(tuple(track), note, scene.width), Offer("Turn", ("next", "end")))


def _stands(sheet: Sheet, width: int, tall: bool) -> Picture:
    inner = width - 4
    counts = [
        ("on table", sheet.on_table, "info"),
        ("evacuated", sheet.evacuated, "good"),
        ("captured", sheet.captured, "warn"),
        ("killed", sheet.killed, "bad"),
    ]
    if tall and inner >= 40 and sheet.stands < 100:
        widths = shares(inner, len(counts))
        lines = beside(*(_figure(*each, w) for each, w in zip(counts, widths, strict=True)))
    else:
        small = [
            row(Span(f"{count:>2}", f"bold {ink}"), f" {label}") for label, count, ink in counts
        ]
        lines = columns(small, inner, 4 if tall else 2, 12)
    escorts = row(Span(f"{sheet.escorted:>2}", "bold"), f" escorted, {sheet.unescorted} unescorted")
    title = some(sheet.stands, "stand")
    return box(title, [*lines, escorts], width, offer=Offer(title, STAND_LINES))


def _figure(label: str, count: int, ink: str, width: int) -> Picture:
    figure = large(str(count), ink if count else "soft")
    return [centred(line, width) for line in (*figure, row(label))]


def _tripods(sheet: Sheet, width: int, height: int) -> Picture:
    notes = [Span('Capture within 6"', "soft"), Span('Transfer within 6" of h', "soft")]
    ledger = [_tripod(sheet, key, width - 4) for key in TRIPODS]
    return box("Captives", [*ledger, *notes], width, height)


def _tripod(sheet: Sheet, key: str, width: int) -> Part:
    tripod = sheet.captives(key)
    name = Span(TRIPODS[key] if width >= 26 else key)
    lines = [
        f"cap {key} ",
        *[f"transfer {key}"] * (key in GATHERERS),
        f"down {key}",
        f"explode {key}",
    ]
    if tripod.fallen:
        name = Span(f"{key} {tripod.fallen.upper()}", "bold bad")
        lines = [f"set tripod {key} "]
    words = (" civilians", " infantry") if width >= 42 else (" civ", " inf")
    counts = (
        Span(f" {count:>2}{word}", "bold warn" if count else "soft")
        for count, word in zip((tripod.civilians, tripod.infantry), words, strict=True)
    )
    return offering(apart(name, row(*counts), width), Offer(TRIPODS[key], tuple(lines)))


def _army(sheet: Sheet, side: Side, scene: Scene, width: int, roomy: bool) -> Picture:
    inner, vp = width - 4, str(scoring.vp(sheet, side))
    lines: list[Part] = [*_itemised(sheet, side, inner)] if roomy else []
    lines += [_break_track(sheet, side, inner), _prospect(sheet, side, scene, inner)]
    return box(
        ARMIES[side].name,
        lines,
        width,
        corner=Span(f"{vp} VP", f"bold {INKS[side]}"),
        ink="bad" if sheet.broken(side) else "frame",
        offer=Offer(ARMIES[side].name, (f"lost {side} ", f"set lost {side} ")),
    )


def _itemised(sheet: Sheet, side: Side, width: int) -> Picture:
    figure = large(str(scoring.vp(sheet, side)), INKS[side])
    items = (row(Span(f"{n:>2}", "bold"), f" {what}") for what, n in scoring.itemised(sheet, side))
    return [
        apart(item, top if width >= 34 else "", width)
        for item, top in zip_longest(items, figure, fillvalue=())
    ]


def _break_track(sheet: Sheet, side: Side, width: int) -> Part:
    lost, breaks_at = sheet.lost(side), ARMIES[side].breaks_at
    gap = " " * (2 * breaks_at <= width - 18)
    track = row(
        Span(f"x{gap}" * min(lost, breaks_at), "bold bad"),
        Span(f"■{gap}" * (breaks_at - lost), "good"),
    )
    if sheet.broken(side):
        return apart(track, Span(" BROKEN", "bold bad"), width)
    words = f"lost {lost}, break at {breaks_at}" if width >= 36 else f"lost {lost}/{breaks_at}"
    return apart(track, f" {words}", width)


def _prospect(sheet: Sheet, side: Side, scene: Scene, width: int) -> Part:
    if scene.verdict:
        outcomes = {side: Span("WON", "bold good"), "draw": Span("DREW", "bold")}
        return outcomes.get(scene.verdict.winner or "", Span("LOST", "bold bad"))
    most, can_win, words = scoring.outlook(sheet, side)
    reach = f" up to {most}" + "+" * (side == "martian")
    return apart(
        Span(words.capitalize(), "" if can_win else "bold warn"), Span(reach, "soft"), width
    )


def _movement(sheet: Sheet, scene: Scene, height: int) -> Picture:
    """The last roll stays in view, since other lines may be typed before every stand has moved."""
    if height < 1 or not sheet.moves or scene.verdict:
        return []
    title = "This turn's roll" if sheet.rolled else "An earlier roll"
    ink = "" if sheet.rolled else "soft"
    if height < 5:
        ways = ", ".join(f"{way} x{len(sheet.going(way))}" for way in ORDERS)
        return [fit(Span(f" {title}: {ways}", "soft"), scene.width)]
    orders = [Span(f"{n:>2} {ORDERS[way]}", ink) for n, way in enumerate(sheet.moves, 1)]
    lines = columns(orders, scene.width - 4, height - 2, 14, gap=1)
    return box(title, lines, scene.width, corner=f'{sheet.rules.civilian_speed}" each')
