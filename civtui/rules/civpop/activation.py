"""The control deck: which model a card activates, and what that model does."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve

from civtui.core import cards
from civtui.core.errors import Refused
from civtui.core.leading import FollowUp
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import capitalised, listed, quote, some
from civtui.rules.civpop.complications import complicate
from civtui.rules.civpop.sheet import (
    ALERT_PACE,
    ARMED,
    INDIVIDUALS,
    KINDS,
    Action,
    Activation,
    Kind,
    Model,
    Sheet,
    State,
    title,
)
from civtui.rules.civpop.verbs import VERBS


class Deed(NamedTuple):
    verb: str
    way: str  # that the model goes
    then: str


LADDER: tuple[tuple[Kind, ...], ...] = (("local", "grunt"), ("face", "elite"), ("vip", "boss"))
STANDING: tuple[State, ...] = ("calm", "alert")
RUNGS = {"j": 1, "q": 1, "k": 1, "a": 2}  # number cards start at the bottom
ACTIONS: dict[str, Action] = {
    "clubs": "carry-on",
    "diamonds": "trade",
    "hearts": "rest",
    "spades": "fight",
}
DEEDS: dict[Action, Deed] = {
    "carry-on": Deed("carries on", "straight ahead", 'It keeps 1" from any obstacle or model.'),
    "trade": Deed(
        "trades",
        "toward the nearest character",
        'A character within 2" at the end loses a support token.',
    ),
    "rest": Deed(
        "rests", "toward the nearest terrain", "If it gets there, it turns its back on it."
    ),
    "fight": Deed("fights", "toward the nearest civilian or character", "It stops if engaged."),
}


@VERBS.add(
    "flip",
    "Flip a card: the app draws, or just type yours, as qd, 10h or jk",
    does="flip a card",
    answers="[card] [d12]",
    aliases=("f",),
    implied_by=cards.read,
    on=("DECK",),
)
def flip(sheet: Sheet, table: Table) -> Sheet:
    if not sheet.cards_left:
        table.forbid(
            "No card is left, so time is up.", advice="Type end, or shuffle for a fresh deck."
        )
    unseen = sheet.unseen
    card = table.card(unseen or sheet.deck, cards.read)
    if card not in sheet.deck:
        raise Refused("This deck has no jokers.", "To put them in: rule jokers on")
    activation = activated(sheet, card)
    table.say(f"{cards.in_words(card).capitalize()}. {promotion(activation)}".strip())
    if activation.acts:
        activation = evolve(activation, actors=_actors(sheet, activation, table))
        _give_orders(activation, sheet.rules.move, table)
        _ask_who_is_distracted(sheet, activation, table)
    else:
        sheet, arrivals = complicate(sheet, table)
        activation = evolve(activation, arrivals=arrivals)
    if activation.crowd:
        table.order(f'{drift(activation)}: {sheet.rules.move}" straight ahead.', Basis.READING)
    if card == cards.JOKER:
        table.say("A joker is a complication.", Basis.PARENT)
    if card not in unseen:
        table.warn(f"The {cards.in_words(card)} has been seen already. It still spends a card.")
    table.gist(headline(activation), _rank(activation))
    seen = {**sheet.seen, card: sheet.seen.get(card, 0) + 1}
    spent = sheet.spent + 1 if sheet.cards_left else sheet.spent
    return evolve(sheet, seen=seen, spent=spent, last=evolve(activation, fresh=True))


@VERBS.add(
    "comp",
    "A complication, from any cause",
    does="roll a complication",
    answers="[d12]",
    on=("DECK", "POPULATION"),
)
def comp(sheet: Sheet, table: Table) -> Sheet:
    return complicate(sheet, table)[0]


@VERBS.add(
    "discard [N]",
    "Spend cards unseen",
    does="spend [{N} ]cards unseen",
    basis=Basis.PARENT,
    on=("DECK",),
)
def discard(sheet: Sheet, table: Table, count: int | None) -> Sheet:
    count = count or 1
    if count > sheet.cards_left:
        raise Refused(f"The deck has {some(sheet.cards_left, 'card')} left, not {count}.")
    sheet = evolve(sheet, spent=sheet.spent + count)
    table.order(f"The deck loses {some(count, 'card')} unseen, leaving {sheet.cards_left}.")
    return sheet


@VERBS.add(
    "shuffle", "Start a fresh deck", does="shuffle a fresh deck", basis=Basis.RULING, on=("DECK",)
)
def shuffle(sheet: Sheet, table: Table) -> Sheet:
    table.order(f"All {len(sheet.deck)} cards are shuffled into a fresh deck.")
    return evolve(sheet, seen={}, spent=0)


@VERBS.correction(
    "set cards-left COUNT",
    "Correct how many cards are left",
    does="cards left[: {COUNT}]",
    on=("DECK",),
)
def set_cards_left(sheet: Sheet, _: Table, count: int) -> Sheet:
    if count > sheet.mission_cards:
        raise Refused(
            f"The mission lasts {some(sheet.mission_cards, 'card')}.", "Give that many or fewer."
        )
    return evolve(sheet, spent=sheet.mission_cards - count)


def activated(sheet: Sheet, card: str) -> Activation:
    """A card climbs the ladder until somebody is standing. Past the top is a complication."""
    if card == cards.JOKER:
        return Activation(card, "complication")
    start = RUNGS.get(cards.rank(card), 0)
    ladder = list(LADDER)
    if sheet.rules.crowds == "local":
        ladder[0] = ("local", "crowd", "grunt")
    crowds = sheet.models["crowd"].standing
    drifts = sheet.rules.crowds == "drift" and not start and crowds > 0
    missing: tuple[Kind, ...] = ()
    for rung in ladder[start:]:
        if acts := tuple(kind for kind in rung if sheet.models[kind].standing):
            action = "carry-on" if acts == ("crowd",) else ACTIONS[cards.suit(card)]
            inches = _inches(sheet, rung[0])
            return Activation(card, action, acts, inches, drifts, missing, crowds=crowds)
        missing += rung[:1]
    return Activation(card, "complication", crowd=drifts, missing=missing, crowds=crowds)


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


def drift(activation: Activation) -> str:
    """Which crowds move as well."""
    if activation.crowds == 1:
        return "The crowd also carries on"
    if activation.crowds == 2:
        return "Both crowds also carry on"
    return f"All {activation.crowds} crowds also carry on"


def distance(activation: Activation) -> str:
    calm, *alert = activation.inches
    return f'{calm}" ({alert[0]}" if alert)' if alert else f'{calm}"'


def promotion(activation: Activation) -> str:
    """Why the card did not go to its own kind, if it did not."""
    if not activation.missing:
        return ""
    nobody = listed((title(kind) for kind in activation.missing), "or")
    outcome = "is promoted" if activation.acts else "brings a complication"
    return f"No {nobody} is standing, so it {outcome}."


def _who(activation: Activation) -> str:
    return "/".join(map(title, activation.acts))


def _deed(activation: Activation, kind: Kind) -> str:
    if kind in ARMED:
        return "acts"
    return DEEDS["carry-on" if kind == "crowd" else activation.action].verb


def _inches(sheet: Sheet, kind: Kind) -> tuple[int, ...]:
    """The calm distance and the alert one, if anyone would move it."""
    models, move = sheet.models[kind], sheet.rules.move
    paces = ((models.calm, move), (models.alert, ALERT_PACE * move))
    return tuple(inches for count, inches in paces if count)


def _rank(activation: Activation) -> int:
    """The odds go up the ladder, and end with a complication."""
    return KINDS.index(activation.acts[0]) if activation.acts else len(KINDS)


def _actors(sheet: Sheet, activation: Activation, table: Table) -> str:
    """Those with names who could act, each with its distance; or the one that the app picks."""
    named = [model for kind in activation.acts for model in sheet.named_among(kind, *STANDING)]
    if not named:
        return ""
    names = [_with_its_move(sheet, model) for model in named]
    others = sum(sheet.unnamed(kind, *STANDING) for kind in activation.acts)
    if len(names) + others == 1:
        return f"That is {names[0]}."
    if sheet.rules.who_acts == "players":
        return f"It could be {listed([*names, *['one with no name'] * bool(others)], 'or')}."
    prompt = f"Who acts? Count along {listed(m.name for m in named)}, and then any others."
    place = table.die("who acts", prompt, len(names) + others)
    table.say(f"Picked by a d{len(names) + others}: {place}.", Basis.HOUSE)
    return f"That is {names[place - 1] if place <= len(names) else 'one with no name'}."


def _with_its_move(sheet: Sheet, model: Model) -> str:
    inches = sheet.rules.move * (ALERT_PACE if model.state == "alert" else 1)
    return model.name if model.kind in ARMED else f'{model.name} ({inches}")'


def _ask_who_is_distracted(sheet: Sheet, activation: Activation, table: Table) -> None:
    names = [each.name for each in sheet.characters.values() if each.support]
    if names and activation.action == "trade" and activation.acts[0] in INDIVIDUALS:
        replies = {name: f"trade {quote(name)}" for name in names}
        only = f"trade {quote(names[0])}" if len(names) == 1 else ""
        table.ask_next(FollowUp('Whom does it end within 2" of?', replies, "", "nobody", only))


def _give_orders(activation: Activation, move: int, table: Table) -> None:
    for kind in activation.acts:
        who = f"an {title(kind)}" if kind == "elite" else f"a {title(kind)}"
        if kind == "crowd" and activation.crowds > 1:
            who = f"one of the {activation.crowds} Crowds"
        who = f"Or {who}" if kind != activation.acts[0] else capitalised(who)
        does = f"{who} {_deed(activation, kind)}"
        if kind in INDIVIDUALS:
            deed = DEEDS[activation.action]
            table.order(f"{does}: {distance(activation)} {deed.way}.")
            table.order(deed.then)
        elif kind == "crowd":
            table.order(f'{does}: {move}" straight ahead.', Basis.READING)
            if activation.crowds > 1:
                table.order("Pick it as your rulebook would pick a Local.")
        else:
            suit = cards.suit(activation.card)
            table.order(f"{does} on {suit}: see your rulebook.", Basis.READING)
    if activation.actors:
        table.order(activation.actors)
    if activation.inches:
        inches, *alert = activation.inches
        table.highlight(inches, f"inches, or {alert[0]}" if alert else "inches")
