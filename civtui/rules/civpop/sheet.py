"""The population, the control deck, and the latest card and test."""

from collections.abc import Mapping
from typing import Literal, Self, get_args

from attrs import evolve, field, frozen

from civtui.core.verbs import variant
from civtui.core.words import some
from civtui.rules.civpop import cards

Kind = Literal["local", "face", "vip", "crowd", "grunt", "elite", "boss", "mech"]
Action = Literal["carry-on", "trade", "rest", "fight", "complication"]

KINDS: tuple[Kind, ...] = get_args(Kind)
INDIVIDUALS, CIVILIANS, ARMED = KINDS[:3], KINDS[:4], KINDS[4:]


def title(kind: Kind, count: int = 1) -> str:
    one = "VIP" if kind == "vip" else kind.capitalize()
    return one if count == 1 else one + ("es" if kind == "boss" else "s")


def counted(count: int, kind: Kind) -> str:
    """`3 Locals`."""
    return some(count, title(kind), title(kind, 2))


@frozen
class Rules:
    crowds: Literal["drift", "local"] = variant(
        "drift", "drift|local", "A crowd drifts on every number card, or counts as a Local"
    )
    red_force: Literal["armed", "civpop"] = variant(
        "armed", "armed|civpop", "Complications 9 to 11 bring armed models, or more civilians"
    )
    jokers: bool = variant(True, "on|off", "The deck holds two jokers, each a complication")
    crossfire_needs: Literal["1", "2"] = variant(
        "1", "1|2", "The successes that a crossfire test takes to allow the shot"
    )


@frozen
class Models:
    """All of one kind."""

    standing: int = 0
    alert: int = 0  # of those standing
    down: int = 0
    dead: int = 0
    left: int = 0

    @property
    def calm(self) -> int:
        return self.standing - self.alert


@frozen
class Activation:
    card: str
    action: Action
    acts: tuple[Kind, ...] = ()
    inches: tuple[int, ...] = ()
    crowd: bool = False  # one drifts as well
    missing: tuple[Kind, ...] = ()  # the kinds that the card was promoted past
    arrivals: str = ""  # a complication's


@frozen
class Crossfire:
    dice: int
    successes: int
    may_reroll: bool = False


@frozen
class Character:
    name: str
    support: int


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

    def with_models(self, kind: Kind, **counts: int) -> Self:
        return evolve(self, models={**self.models, kind: evolve(self.models[kind], **counts)})

    def arriving(self, count: int, kind: Kind, alert: bool = False) -> Self:
        now = self.models[kind]
        alerts = count if kind in INDIVIDUALS and (alert or self.all_alert) else 0
        return self.with_models(kind, standing=now.standing + count, alert=now.alert + alerts)

    def total(self, state: str, kinds: tuple[Kind, ...] = KINDS) -> int:
        return sum(getattr(self.models[kind], state) for kind in kinds)

    @property
    def deck(self) -> tuple[str, ...]:
        return cards.PACK + (cards.JOKER,) * (2 * self.rules.jokers)

    @property
    def cards_left(self) -> int:
        return max(0, len(self.deck) - self.spent)

    @property
    def unseen(self) -> list[str]:
        """What the next card could be. Discards are among them, since nobody saw those."""
        left = list(self.deck)
        for card, times in self.seen.items():
            for _ in range(min(times, left.count(card))):
                left.remove(card)
        return left
