"""Civpop: the card and what it means, the population, and what it has cost each side."""

from collections.abc import Iterator

from civtui.board.card import Card, Face, SuitSeen
from civtui.board.panels import Part, Roster, Row, Scene, across, down
from civtui.core import cards
from civtui.core.grid import Cell, Tone, Toned
from civtui.core.thing import Thing
from civtui.core.words import percent
from civtui.rules.civpop.activation import DEEDS, distance, drift, headline, outlook, promotion
from civtui.rules.civpop.characters import counted_successes
from civtui.rules.civpop.sheet import (
    ARMED,
    CIVILIANS,
    HARMS,
    Activation,
    Kind,
    Sheet,
    casualties,
    title,
)

DECK = Thing("DECK", title="The deck")
TEST = Thing("TEST", title="crossfire test")
NON_LETHAL = Thing("nonlethal", "nonlethal", "non-lethal test")
REROLL = Thing("REROLL", title="Roll again", line="reroll")


def board(sheet: Sheet, scene: Scene) -> Part:
    return across(
        down(_card(sheet, scene), _chances(sheet) if scene.full else _crossfire(sheet)),
        down(_population(sheet, scene), across(_tolls(sheet, scene), _support(sheet), weight=3)),
    )


def _card(sheet: Sheet, scene: Scene) -> Card:
    """Face up only while it is the latest thing played."""
    last = sheet.last
    if last and last.fresh and not (scene.verdict or scene.asking):
        name, face = cards.in_words(last.card).capitalize(), _face(last.card)
        caption = (*_time_up(sheet), *_meaning(last))
    else:
        name, face = "Control deck", None
        caption = tuple(_between_cards(sheet, scene))
    if scene.verdict:
        flip = None
    elif sheet.cards_left:
        flip = Thing("CARD", title="Flip the next card", line="flip")
    else:
        flip = Thing("CARD", title="Score the game", line="end")
    seen = tuple(_seen(sheet))
    return Card(name, face, caption, sheet.cards_left, sheet.mission_cards, seen, flip, DECK)


def _face(card: str) -> Face:
    if card == cards.JOKER:
        return Face("?", "joker")
    return Face(cards.rank(card).upper(), cards.suit(card), cards.suit(card) in cards.RED_SUITS)


def _meaning(last: Activation) -> Iterator[Toned]:
    if not last.acts:
        yield Toned("Complication", "bad")
        yield Toned(f"Deploy {last.arrivals}", "strong")
    else:
        yield Toned(headline(last), "warn")
        if last.inches:
            yield Toned(f"{distance(last)} {DEEDS[last.action].way}", "strong")
        elif last.acts[0] in ARMED:
            yield Toned("by your rulebook", "plain")
        for kind in last.acts[1:]:
            yield Toned(f"or one {title(kind)} instead", "info")
    if last.crowd:
        yield Toned(drift(last), "info")
    if last.missing:
        yield Toned(promotion(last), "soft")


def _time_up(sheet: Sheet) -> Iterator[Toned]:
    if not sheet.cards_left:
        yield Toned("Time is up.", "bad")


def _between_cards(sheet: Sheet, scene: Scene) -> Iterator[Toned]:
    if scene.verdict:
        yield Toned("The mission is over.", "strong")
    elif not sheet.cards_left:
        yield from _time_up(sheet)
    elif not scene.full:
        if not (sheet.under_way or sheet.total("standing")):
            yield Toned("No model is deployed.", "strong")
        yield Toned("Flip the deck, or name a card: qd.", "info")
    if last := sheet.last:
        yield Toned(f"Last: {cards.in_words(last.card)}, {headline(last)}.", "soft")


def _seen(sheet: Sheet) -> Iterator[SuitSeen]:
    for letter, suit in cards.SUITS.items():
        ranks = tuple((rank.upper(), rank + letter in sheet.seen) for rank in cards.RANKS)
        yield SuitSeen(suit, suit in cards.RED_SUITS, ranks)
    if sheet.rules.jokers:
        times = sheet.seen.get(cards.JOKER, 0)
        yield SuitSeen("joker", False, tuple(("?", n < times) for n in range(len(cards.JOKERS))))


def _chances(sheet: Sheet) -> Roster | None:
    rows = tuple(Row((who, percent(chance))) for who, chance in outlook(sheet).items())
    return Roster("The next card reaches", rows, fits=True) if rows else None


def _crossfire(sheet: Sheet) -> Roster:
    test, note = sheet.crossfire, ""
    if test:
        result = "passed" if sheet.test_passed else "failed"
        note = f"last {result}, {counted_successes(test.successes)}"
    offer = Row((Toned("Reroll, and keep the new result", "warn"),), REROLL, is_button=True)
    rows = (offer,) if test and test.may_reroll else ()
    return Roster("Crossfire", rows, note=note, invitations=(TEST, NON_LETHAL), fits=True)


def _population(sheet: Sheet, scene: Scene) -> Roster:
    to_deploy = () if sheet.under_way else CIVILIANS
    kinds = [kind for kind, each in sheet.models.items() if each.in_all or kind in to_deploy]
    # A kind with nobody left standing gives way to those that can still act.
    kinds.sort(key=lambda kind: sheet.under_way and not sheet.models[kind].standing)
    head = ("", "Standing", "Alert", "Down", "Dead")
    return Roster(
        "Population",
        tuple(_models(sheet, kind, scene.full) for kind in kinds),
        (*head, "Left the table") if scene.full else head,
        "all alert" if sheet.all_alert else "",
        (Thing("POPULATION", title="deploy, alert all, complication"),),
        weight=4,
    )


def _models(sheet: Sheet, kind: Kind, full: bool) -> Row:
    models, name = sheet.models[kind], title(kind, 2)
    tone: Tone = "bad" if kind in ARMED else "strong"
    cells = (
        Toned(name, tone if models.standing else "soft"),
        _figure(models.standing, tone),
        Toned("armed", "soft") if kind in ARMED else _figure(models.alert, "warn"),
        _figure(models.down, "warn"),
        _figure(models.dead, "bad"),
    )
    return Row((*cells, str(models.left)) if full else cells, Thing("KIND", kind, name))


def _figure(count: int, tone: Tone) -> Cell:
    return Toned(f"{count:>2}", tone if count else "soft")


def _tolls(sheet: Sheet, scene: Scene) -> Roster:
    """A name has a line to itself, so that a long one cannot crowd out the figures."""
    tolls: list[tuple[Toned, list[int], Thing | None]] = [
        (Toned(side.name, "strong"), [*map(side.toll, HARMS)], Thing("SIDE", side.name, side.name))
        for side in sheet.sides.values()
    ]
    if any(uncharged := [sheet.uncharged(harm) for harm in HARMS]):
        tolls.append((Toned("No side's" if tolls else "In all", "soft"), uncharged, None))
    rows = []
    for name, counts, thing in tolls:
        tally = Toned(casualties(*counts), "bad" if any(counts) else "soft")
        if scene.full:
            rows.append(Row((name, tally)))
        else:
            rows += [Row((name,), thing), Row((tally,), thing)]
    invitations = () if len(sheet.sides) >= 2 else (Thing("TOLLS", title="name the sides"),)
    return Roster("Civilian toll", tuple(rows), invitations=invitations)


def _support(sheet: Sheet) -> Roster:
    rows = tuple(
        Row((_figure(each.support, "good"), each.name), Thing("CHARACTER", each.name, each.name))
        for each in sheet.characters.values()
    )
    return Roster("Support", rows, invitations=(Thing("SUPPORT", title="a character"),))
