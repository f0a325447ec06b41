"""Civpop: the card and what it means, the population, and what it has cost each side."""

from collections.abc import Iterator

from civtui.board.card import Card, Face, SuitSeen
from civtui.board.panels import Part, Roster, Row, Scene, across, down
from civtui.core import cards
from civtui.core.grid import Cell, Tone, Toned
from civtui.core.thing import Thing
from civtui.core.words import percent
from civtui.rules.civpop.activation import DEEDS, distance, drift, headline, outlook, promotion
from civtui.rules.civpop.sheet import (
    ARMED,
    CIVILIANS,
    HARMS,
    MODEL_STATES,
    Activation,
    Kind,
    Sheet,
    casualties,
    title,
)

FEW_SIDES = 3  # rows, which need not scroll
TOLLS = Thing("TOLLS", title="The sides")
DECK = Thing("DECK", title="The deck")


def board(sheet: Sheet, scene: Scene) -> Part:
    return across(
        down(_card(sheet, scene), _chances(sheet) if scene.full else _tolls(sheet)),
        down(
            _population(sheet, scene),
            _characters(sheet, scene),
            _tolls(sheet) if scene.full else None,
        ),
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
        if last.actors:
            yield Toned(last.actors, "info")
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
        yield Toned("Flip this deck, or name your own card.", "info")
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


def _population(sheet: Sheet, scene: Scene) -> Roster:
    to_deploy = () if sheet.under_way else CIVILIANS
    kinds = [kind for kind, each in sheet.models.items() if each.in_all or kind in to_deploy]
    # A kind with nobody left standing gives way to those that can still act.
    kinds.sort(key=lambda kind: sheet.under_way and not sheet.models[kind].standing)
    head = ("", "Standing", "Alert", "Down", "Dead")
    return Roster(
        "Population",
        tuple(row for kind in kinds for row in _rows_of(sheet, kind, scene.full)),
        (*head, "Left the table") if scene.full else head,
        "all alert" if sheet.all_alert else "",
        (Thing("POPULATION", title="deploy, name, alert all"),),
        weight=3,
    )


def _rows_of(sheet: Sheet, kind: Kind, full: bool) -> Iterator[Row]:
    yield _models(sheet, kind, full)
    for model in sheet.named_among(kind, *(MODEL_STATES if full else ("calm", "alert", "down"))):
        text = Toned(f"  {model.name}, {model.state}", "info" if model.state == "calm" else "warn")
        yield Row((text,), Thing("MODEL", model.name, model.name))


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


def _tolls(sheet: Sheet) -> Roster:
    """The figures come first, so that a long name cannot crowd them out."""
    rows = [
        Row((_toll(*map(side.toll, HARMS)), side.name), Thing("SIDE", side.name, side.name))
        for side in sheet.sides.values()
    ]
    if any(uncharged := [sheet.uncharged(harm) for harm in HARMS]) or not rows:
        rows.append(
            Row((_toll(*uncharged), Toned("no side's" if rows else "in all", "soft")), TOLLS)
        )
    return Roster("Civilian toll", tuple(rows), fits=len(rows) <= FEW_SIDES)


def _toll(downed: int, dead: int) -> Toned:
    return Toned(casualties(downed, dead), "bad" if downed or dead else "soft")


def _characters(sheet: Sheet, scene: Scene) -> Roster:
    rows = tuple(
        Row(
            (
                Toned(each.name, "strong"),
                "" if each.support is None else _figure(each.support, "good"),
                f"{each.discipline}d12" if each.discipline else "",
                each.side or "",
            ),
            Thing("CHARACTER", each.name, each.name),
        )
        for each in sheet.characters.values()
    )
    invitations = (Thing("SUPPORT", title="a character"),) if scene.setting_up or not rows else ()
    note = ""
    if test := sheet.crossfire:
        note = f"last test {'passed' if sheet.test_passed else 'failed'}, with {test.successes}"
    head = ("", "Support", "Test", "Side")
    return Roster("Characters", rows, head, note, invitations, weight=2)
