"""The population, the control deck, the latest card and test, and what each side has cost."""

from collections.abc import Mapping
from typing import Literal, Self, get_args

from attrs import evolve, field, frozen

from civtui.core import args, cards
from civtui.core.roster import Marks
from civtui.core.verbs import variant
from civtui.core.words import fold, some

Kind = Literal["local", "face", "vip", "crowd", "grunt", "elite", "boss", "mech"]
Action = Literal["carry-on", "trade", "rest", "fight", "complication"]
Harm = Literal["down", "dead"]
State = Literal["calm", "alert", "down", "dead", "left"]  # of one model

KINDS: tuple[Kind, ...] = get_args(Kind)
INDIVIDUALS, CIVILIANS, ARMED = KINDS[:3], KINDS[:4], KINDS[4:]
HARMS: tuple[Harm, ...] = get_args(Harm)
MODEL_STATES: tuple[State, ...] = get_args(State)
STATES = ("standing", "alert", "down", "dead", "left")
MOVE = 3  # inches
ALERT_PACE = 2  # times as far


def title(kind: Kind, count: int = 1) -> str:
    one = "VIP" if kind == "vip" else kind.capitalize()
    return one if count == 1 else one + ("es" if kind == "boss" else "s")


def counted(count: int, kind: Kind) -> str:
    """`3 Locals`."""
    return some(count, title(kind), title(kind, 2))


def casualties(down: int, dead: int) -> str:
    return f"{down} down, {dead} dead"


@frozen
class Rules:
    crowds: Literal["drift", "local"] = variant(
        "drift", "drift|local", "Every crowd drifts on a number card, or each counts as a Local"
    )
    red_force: Literal["armed", "civpop"] = variant(
        "armed", "armed|civpop", "Complications 9 to 11 bring armed models, or more civilians"
    )
    jokers: bool = variant(True, "on|off", "The deck holds two jokers, each a complication")
    crossfire_needs: Literal["1", "2"] = variant(
        "1", "1|2", "The successes that a crossfire test takes to allow the shot"
    )
    who_acts: Literal["players", "app"] = variant(
        "players", "players|app", "Who picks the model that acts, once some have names"
    )
    move: int = variant(
        MOVE,
        "INCHES",
        "How far a calm civilian moves; an alert one moves double",
        INCHES=args.number("a distance in inches", 1, 24, suggest=lambda _: "23456"),
    )
    mission_cards: int = variant(
        len(cards.PACK + cards.JOKERS),
        "CARDS",
        "How many cards the mission lasts, for a shorter game",
        CARDS=args.number(
            "how many cards",
            1,
            len(cards.PACK + cards.JOKERS),
            suggest=lambda _: ("20", "30", "40", "54"),
        ),
    )


@frozen
class Models:
    """All of one kind."""

    standing: int = 0
    alert: int = 0  # of those standing
    down: int = 0
    dead: int = 0
    left: int = 0
    joined: int = 0  # since the set-up; a crowd that breaks up counts as minus one

    @property
    def in_all(self) -> int:
        return self.standing + self.down + self.dead + self.left

    @property
    def at_start(self) -> int:
        return max(0, self.in_all - self.joined)

    @property
    def calm(self) -> int:
        return self.standing - self.alert

    def adding(self, state: State, count: int) -> Self:
        counted_in = {"calm": ("standing",), "alert": ("standing", "alert")}.get(state, (state,))
        return evolve(self, **{each: getattr(self, each) + count for each in counted_in})


@frozen
class Model:
    """One that has been given a name. It is among those that its kind counts."""

    name: str
    kind: Kind
    state: State = "calm"
    harmed_by: str | None = None  # a side

    @property
    def is_standing(self) -> bool:
        return self.state in ("calm", "alert")


@frozen
class Activation:
    card: str
    action: Action
    acts: tuple[Kind, ...] = ()
    inches: tuple[int, ...] = ()
    crowd: bool = False  # the crowds drift as well
    missing: tuple[Kind, ...] = ()  # the kinds that the card was promoted past
    arrivals: str = ""  # a complication's
    crowds: int = 1  # standing when it was flipped
    fresh: bool = False  # nothing has been played since
    actors: str = ""  # the named models that could act, or the one that was picked


@frozen
class Crossfire:
    dice: int
    successes: int
    may_reroll: bool = False


@frozen
class Character:
    name: str
    support: int | None = None  # unless its tokens are not counted
    at_start: int | None = None  # if the tokens have changed in play
    side: str | None = None
    discipline: int | None = None

    @property
    def starting_support(self) -> int | None:
        return self.support if self.at_start is None else self.at_start


@frozen
class Side:
    """A player or team, and the share of the civilians now down or dead that is its doing."""

    name: str
    down: Mapping[Kind, int] = field(factory=dict)
    dead: Mapping[Kind, int] = field(factory=dict)

    def share(self, harm: Harm) -> Mapping[Kind, int]:
        return self.down if harm == "down" else self.dead

    def toll(self, harm: Harm) -> int:
        return sum(self.share(harm).values())

    @property
    def tally(self) -> str:
        return casualties(self.toll("down"), self.toll("dead"))

    def charged(self, harm: Harm, kind: Kind, more: int) -> Self:
        counts = {**self.share(harm), kind: self.share(harm).get(kind, 0) + more}
        share = {kind: count for kind, count in counts.items() if count}
        return evolve(self, down=share) if harm == "down" else evolve(self, dead=share)


@frozen
class Sheet:
    rules: Rules = Rules()
    models: Mapping[Kind, Models] = field(factory=lambda: dict.fromkeys(KINDS, Models()))
    all_alert: bool = False
    calmed: bool = False  # a ruling has lifted all_alert, until somebody is next alerted
    seen: Mapping[str, int] = field(factory=dict)  # how often each card has come up
    spent: int = 0
    last: Activation | None = None
    crossfire: Crossfire | None = None
    characters: Mapping[str, Character] = field(factory=dict)
    sides: Mapping[str, Side] = field(factory=dict)
    named: Mapping[str, Model] = field(factory=dict)
    winner: str | None = None  # a side's name, as the players' mission has it
    marks: Marks = field(factory=dict)

    def with_model(self, model: Model) -> Self:
        return evolve(self, named={**self.named, fold(model.name): model})

    def without_model(self, model: Model) -> Self:
        return evolve(self, named={key: each for key, each in self.named.items() if each != model})

    def with_character(self, character: Character) -> Self:
        return evolve(self, characters={**self.characters, fold(character.name): character})

    def named_among(self, kind: Kind, *states: State) -> list[Model]:
        return [each for each in self.named.values() if each.kind == kind and each.state in states]

    def unnamed(self, kind: Kind, *states: State) -> int:
        in_all: int = sum(getattr(self.models[kind], state) for state in states)
        return in_all - len(self.named_among(kind, *states))

    def with_models(self, kind: Kind, **counts: int) -> Self:
        return evolve(self, models={**self.models, kind: evolve(self.models[kind], **counts)})

    def arriving(self, count: int, kind: Kind, alert: bool = False) -> Self:
        now = self.models[kind]
        alerts = count if kind in INDIVIDUALS and (alert or self.all_alert) else 0
        return self.with_models(kind, standing=now.standing + count, alert=now.alert + alerts)

    def joining(self, count: int, kind: Kind) -> Self:
        """Note that some models are no part of the set-up."""
        return self.with_models(kind, joined=self.models[kind].joined + count)

    def with_side(self, side: Side) -> Self:
        return evolve(self, sides={**self.sides, fold(side.name): side})

    def uncharged(self, harm: Harm, kinds: tuple[Kind, ...] = CIVILIANS) -> int:
        """Those down, or dead, who are on no side's toll."""
        shares = [side.share(harm) for side in self.sides.values()]
        return self.total(harm, kinds) - sum(each.get(k, 0) for each in shares for k in kinds)

    def total(self, state: str, kinds: tuple[Kind, ...] = KINDS) -> int:
        return sum(getattr(self.models[kind], state) for kind in kinds)

    @property
    def civilian_toll(self) -> str:
        return casualties(self.total("down", CIVILIANS), self.total("dead", CIVILIANS))

    @property
    def deck(self) -> tuple[str, ...]:
        return cards.PACK + cards.JOKERS if self.rules.jokers else cards.PACK

    @property
    def mission_cards(self) -> int:
        return min(len(self.deck), self.rules.mission_cards)

    @property
    def under_way(self) -> bool:
        """The set-up ends with the first card."""
        return self.last is not None

    @property
    def cards_left(self) -> int:
        return max(0, self.mission_cards - self.spent)

    @property
    def test_passed(self) -> bool:
        return bool(self.crossfire and self.crossfire.successes >= int(self.rules.crossfire_needs))

    @property
    def unseen(self) -> list[str]:
        """What the next card could be. Discards are among them, since nobody saw those."""
        left = list(self.deck)
        for card, times in self.seen.items():
            for _ in range(min(times, left.count(card))):
                left.remove(card)
        return left
