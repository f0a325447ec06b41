"""Civpop: the card and what it means, the population, and the deck as the mission's clock."""

from collections.abc import Iterator

from civtui.core.words import percent, quote
from civtui.rules.civpop import cards
from civtui.rules.civpop.activation import DEEDS, MOVE, headline, orders, outlook, promotion
from civtui.rules.civpop.population import casualties
from civtui.rules.civpop.sheet import ARMED, CIVILIANS, Activation, Kind, Sheet, counted, title
from civtui.ui.drawing import (
    Offer,
    Part,
    Picture,
    Row,
    Span,
    apart,
    bar,
    beside,
    box,
    columns,
    fit,
    large,
    offering,
    row,
    wrap,
)
from civtui.ui.panes import Scene

CARD_WIDTH = 15
LOW_DECK = 6
RECENT = 40  # entries looked through
FLIP = Offer("Deck", ("flip", "comp", "crossfire ", "discard ", "odds flip", "shuffle"))
PIPS = {
    "clubs": ("  ███  ", "██▄█▄██", "▀▀▄█▄▀▀"),
    "diamonds": ("  ▄█▄  ", " █████ ", "  ▀█▀  "),
    "hearts": ("▄██▄██▄", "▀█████▀", "  ▀█▀  "),
    "spades": ("  ▄█▄  ", "▄█████▄", "▀▀▄█▄▀▀"),
}


def draw(sheet: Sheet, scene: Scene) -> Picture:
    width = scene.width
    top = 9 if scene.height >= 14 else 5
    card = [offering(line, FLIP) for line in _card(sheet.last, top)]
    picture = beside(card, _meaning(sheet.last, width - CARD_WIDTH, top))
    height = min(scene.height - top, 14)
    people, deck = (28, 26) if width >= 76 else (width // 2, width - width // 2)
    boxes = [_population(sheet, people, height), _deck(sheet, deck, height)]
    if rest := width - people - deck:
        boxes.append(box("Recent", _recent(scene), rest, height))
    return picture + beside(*boxes)


def _card(last: Activation | None, height: int) -> Picture:
    inner, ink = CARD_WIDTH - 2, "card"
    if not last:
        face = ["░" * (inner - 2)] * (height - 2)
    elif last.card == cards.JOKER:
        face = [*(line[0].text for line in large("?")), "", "JOKER"][5 - min(5, height - 2) :]
    else:
        suit = cards.suit(last.card)
        ink = "card-red" if suit in ("hearts", "diamonds") else "card"
        rank = cards.rank(last.card).upper()
        figure = [line[0].text.ljust(inner - 2) for line in large(rank)]
        face = [*figure, *(pip.rjust(inner - 2) for pip in PIPS[suit]), suit.upper()]
        face = face if height >= 9 else ["", f"{rank} {suit.upper()}"]
    face = [*face, *[""] * height][: height - 2]
    return [
        fit(Span(" " + "▄" * inner, "card-edge"), CARD_WIDTH),
        *(row(" ", Span(line.center(inner), f"bold {ink}"), " ") for line in face),
        fit(Span(" " + "▀" * inner, "card-edge"), CARD_WIDTH),
    ]


def _meaning(last: Activation | None, width: int, height: int) -> Picture:
    inner = width - 4
    if not last:
        advice = "After each activation, type f and the app flips a card. Or type yours, as qd."
        return box("No card yet", wrap(advice, inner, "soft"), width, height, offer=FLIP)
    notes = [Span(order) for order in list(orders(last))[bool(last.inches) :]]
    notes += [Span("A crowd also carries on.", "info")] * last.crowd
    notes += [Span(promotion(last), "warn")] * bool(last.missing)
    words = [Span(headline(last).upper(), "bold" if last.acts else "bold bad")]
    if last.inches:
        _, way, then = DEEDS[last.action]
        words.append(Span(way, "bold"))
        notes.insert(0, Span(then))
    elif last.arrivals:
        words.append(Span(f"Deploy {last.arrivals}", "bold"))
    if height >= 9 and last.inches:
        figures = _distances(last)
        room = inner - len(last.inches) * 11
        said = [fit(line, room) for text, ink, _ in words for line in wrap(text, room, ink)]
        lines = beside(figures, said)
    else:
        inches = "".join(f' {each}"' for each in last.inches)
        lines = [row(words[0], Span(inches, "bold info")), *map(row, words[1:])]
    for text, ink, _ in notes:
        lines += wrap(text, inner, ink)
    return box(cards.in_words(last.card).capitalize(), lines, width, height, offer=FLIP)


def _distances(last: Activation) -> Picture:
    figures = []
    for inches in last.inches:
        ink, mood = ("warn", "alert") if inches > MOVE else ("info", "calm")
        labels = ('"', "", f" {mood}")
        lines = zip(large(str(inches), ink), labels, strict=True)
        figures.append([fit(row(line, Span(label, f"bold {ink}")), 11) for line, label in lines])
    return beside(*figures)


def _population(sheet: Sheet, width: int, height: int) -> Picture:
    inner, depth = width - 4, height - 2
    kinds = [k for k in CIVILIANS if depth > 4 or sheet.models[k].standing] or ["local"]
    lines: list[Part] = [_kind(sheet, kind, inner) for kind in kinds]
    armed = [(count, kind) for kind in ARMED if (count := sheet.models[kind].standing)]
    tokens = [
        Span(f"{each.name}: {each.support} support", "", Offer("", (f"trade {quote(each.name)}",)))
        for each in sheet.characters.values()
    ]
    if len(lines) + len(armed) <= depth:
        lines += [_kind(sheet, kind, inner) for _, kind in armed]
    elif armed:
        lines.append(Span(", ".join(counted(*each) for each in armed), "bad"))
    return box(
        "Population",
        columns(lines + tokens[: max(0, depth - len(lines))], inner, depth, inner),
        width,
        height,
        corner=Span("ALL ALERT" * sheet.all_alert, "bold warn"),
        foot=casualties(sheet),
        offer=Offer("Population", ("deploy ", "alert all", "comp", "support ")),
    )


def _kind(sheet: Sheet, kind: Kind, width: int) -> Row:
    models = sheet.models[kind]
    ink = "soft" if not models.standing else "bold bad" if kind in ARMED else "bold"
    mood = "armed" if kind in ARMED else "calm"
    calm = Span(f"{models.calm:>2} {mood}", ink if models.calm else "soft")
    alert = Span(f" {models.alert:>2} alert" if models.alert else "", "bold warn")
    verbs = ["deploy", *["alert"] * (kind not in ARMED), "down", "dead", "leave"]
    verbs += ["revive"] * bool(models.down)
    line = fit(row(Span(f"{title(kind, 2):<7}", ink), calm, alert), width)
    return offering(line, Offer(title(kind, 2), tuple(f"{verb} {kind}" for verb in verbs)))


def _deck(sheet: Sheet, width: int, height: int) -> Picture:
    inner, left = width - 4, sheet.cards_left
    ink = "bad" if left <= LOW_DECK else "info"
    chances = [apart(who, f" {percent(chance)}", inner) for who, chance in outlook(sheet).items()]
    lines: list[Part] = [bar(left, len(sheet.deck), inner, ink)] * bool(left)
    if height >= 11:
        lines = [
            *large(str(left), ink),
            *lines,
            Span("The next card reaches:" * bool(left), "soft"),
        ]
    return box(
        Span(f"{left} cards left" if left else "TIME IS UP", f"bold {ink}"),
        [*lines, *chances] if left else [*lines, "Type end, or shuffle."],
        width,
        height,
        foot="next card" * bool(left and height < 11),
        offer=FLIP,
    )


def _recent(scene: Scene) -> Iterator[Part]:
    for back in range(1, min(RECENT, len(scene.log)) + 1):
        entry = scene.log[-back]
        card = entry.actions[0].answers.get("card")
        complications = [o for o in entry.report.orders if o.startswith("COMPLICATION")]
        if entry.commands[0].ruleset == "civpop" and not entry.struck and (card or complications):
            label = Span(f"{card.words.upper() if card else 'd12':<4}", "bold")
            if complications:
                yield row(label, Span("+" + complications[0].partition("DEPLOY ")[2][:-1], "warn"))
            else:
                yield row(label, entry.report.orders[0].partition(":")[0].partition(" ")[2])
