"""The control deck: which model a card activates, and what that model does."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, some
from civtui.rules.civpop import cards
from civtui.rules.civpop.population import complicate
from civtui.rules.civpop.sheet import ARMED, INDIVIDUALS, Action, Activation, Kind, Sheet, title
from civtui.rules.civpop.verbs import VERBS

MOVE = 3  # inches; double when alert
LADDER: tuple[tuple[Kind, ...], ...] = (("local", "grunt"), ("face", "elite"), ("vip", "boss"))
RUNGS = {"j": 1, "q": 1, "k": 1, "a": 2}  # number cards start at the bottom
ACTIONS: dict[str, Action] = {
    "clubs": "carry-on",
    "diamonds": "trade",
    "hearts": "rest",
    "spades": "fight",
}
# What each action is called, which way the model goes, and what follows.
DEEDS: dict[Action, tuple[str, str, str]] = {
    "carry-on": ("carries on", "straight ahead", 'It keeps 1" from any obstacle or model.'),
    "trade": (
        "trades",
        "toward the nearest character",
        'A character within 2" at the end loses a support token.',
    ),
    "rest": ("rests", "toward the nearest terrain", "If it gets there, it turns its back on it."),
    "fight": ("fights", "toward the nearest civilian or character", "It stops if engaged."),
}


@VERBS.add(
    "flip",
    "Flip a card: the app draws, or just type yours, as qd, 10h or jk",
    answers="[card] [d12]",
    aliases=("f",),
    implied_by=cards.read,
)
def flip(sheet: Sheet, table: Table) -> Sheet:
    if not sheet.cards_left:
        table.forbid("The deck is empty, so time is up. Type end, or shuffle for a fresh deck.")
    unseen = sheet.unseen
    card = table.card(unseen or sheet.deck, cards.read)
    if card not in sheet.deck:
        raise Refused("This deck has no jokers. To put them in: rule jokers on")
    activation = activated(sheet, card)
    if activation.acts:
        for order in orders(activation):
            table.order(order)
    else:
        sheet, arrivals = complicate(sheet, table)
        activation = evolve(activation, arrivals=arrivals)
    if activation.crowd:
        table.order(f'A crowd also CARRIES ON: {MOVE}" straight ahead.')
    _explain(activation, table)
    if card not in unseen:
        table.warn(f"The {cards.in_words(card)} has been seen already. It still spends a card.")
    table.gist(headline(activation))
    seen = {**sheet.seen, card: sheet.seen.get(card, 0) + 1}
    return evolve(sheet, seen=seen, spent=min(sheet.spent + 1, len(sheet.deck)), last=activation)


@VERBS.add("discard [N]", "Spend cards unseen", basis=Basis.PARENT)
def discard(sheet: Sheet, table: Table, count: int | None) -> Sheet:
    count = count or 1
    if count > sheet.cards_left:
        raise Refused(f"The deck has only {some(sheet.cards_left, 'card')} left. Discard fewer.")
    table.order(f"DISCARD {some(count, 'card')}. {sheet.cards_left - count} left.")
    return evolve(sheet, spent=sheet.spent + count)


@VERBS.add("shuffle", "Start a fresh deck", basis=Basis.RULING)
def shuffle(sheet: Sheet, table: Table) -> Sheet:
    table.order(f"SHUFFLE all {len(sheet.deck)} cards into a fresh deck.")
    return evolve(sheet, seen={}, spent=0)


@VERBS.correction("set cards-left COUNT", "Correct how many cards are left")
def set_cards_left(sheet: Sheet, _: Table, count: int) -> Sheet:
    if count > len(sheet.deck):
        raise Refused(f"The deck holds {len(sheet.deck)} cards. Give that many or fewer.")
    return evolve(sheet, spent=len(sheet.deck) - count)


def activated(sheet: Sheet, card: str) -> Activation:
    """A card climbs the ladder until somebody is standing. Past the top is a complication."""
    if card == cards.JOKER:
        return Activation(card, "complication")
    start = RUNGS.get(cards.rank(card), 0)
    ladder = list(LADDER)
    if sheet.rules.crowds == "local":
        ladder[0] = ("local", "crowd", "grunt")
    drifts = sheet.rules.crowds == "drift" and not start and sheet.models["crowd"].standing > 0
    missing: tuple[Kind, ...] = ()
    for rung in ladder[start:]:
        if acts := tuple(kind for kind in rung if sheet.models[kind].standing):
            people = sheet.models[rung[0]]
            inches = (MOVE,) * bool(people.calm) + (2 * MOVE,) * bool(people.alert)
            action = "carry-on" if acts == ("crowd",) else ACTIONS[cards.suit(card)]
            return Activation(card, action, acts, inches, drifts, missing)
        missing += rung[:1]
    return Activation(card, "complication", crowd=drifts, missing=missing)


def outlook(sheet: Sheet) -> dict[str, Fraction]:
    """The chance that the next card reaches each kind, or brings a complication."""
    deck = sheet.unseen if sheet.cards_left else []
    # The suit never decides who acts, so one card stands for its rank.
    ranks = Counter(card if card == cards.JOKER else cards.rank(card) + "c" for card in deck)
    reached: Counter[str] = Counter()
    for card, count in ranks.items():
        reached[_who(activated(sheet, card)) or "Complication"] += count
    return {who: Fraction(count, len(deck)) for who, count in reached.most_common()}


def headline(activation: Activation) -> str:
    """`VIP trades`."""
    if not activation.acts:
        return "complication"
    return f"{title(activation.acts[0])} {_deed(activation, activation.acts[0])}"


def orders(activation: Activation) -> Iterator[str]:
    for index, kind in enumerate(activation.acts):
        article = ("Or a" if index else "A") + "n" * (kind == "elite")
        order = f"{article} {title(kind)} {_deed(activation, kind).upper()}"
        if kind in INDIVIDUALS:
            yield f"{order}: {distance(activation)} {DEEDS[activation.action][1]}."
        elif kind == "crowd":
            yield f'{order}: {MOVE}" straight ahead.'
        else:
            yield f"{order} on {cards.suit(activation.card)}: see your rulebook."


def distance(activation: Activation) -> str:
    calm, *alert = activation.inches
    return f'{calm}" ({alert[0]}" if alert)' if alert else f'{calm}"'


def promotion(activation: Activation) -> str:
    """Why the card did not go to its own kind, if it did not."""
    if not activation.missing:
        return ""
    nobody = listed((title(kind) for kind in activation.missing), "or")
    return f"No {nobody} is standing, so it {'is promoted' if activation.acts else 'complicates'}."


def _who(activation: Activation) -> str:
    return "/".join(map(title, activation.acts))


def _deed(activation: Activation, kind: Kind) -> str:
    if kind in ARMED:
        return "acts"
    return DEEDS["carry-on" if kind == "crowd" else activation.action][0]


def _explain(activation: Activation, table: Table) -> None:
    if activation.inches:
        table.say(DEEDS[activation.action][2])
    table.say(f"{cards.in_words(activation.card).capitalize()}. {promotion(activation)}".strip())
    if activation.card == cards.JOKER:
        table.rests_on(Basis.PARENT)
    if activation.crowd or not set(activation.acts) <= set(INDIVIDUALS):
        table.rests_on(Basis.READING)
