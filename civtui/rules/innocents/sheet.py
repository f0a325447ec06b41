"""The record sheet: civilians, Bravo's purchases, who is under cover, and the score."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple, Self, TypeVar

from attrs import evolve, field, frozen

from civtui.core.verbs import variant
from civtui.core.words import fold, plain

T = TypeVar("T")
Side = Literal["alpha", "bravo"]

SIDES: tuple[Side, ...] = ("alpha", "bravo")
SUGGESTED_CIVILIANS = 12
CIVILIAN_LD = 9
STATS = f"CC9 MW9 PW- LD{CIVILIAN_LD} AC3 W1 ST0 MV3 A18"
CIVILIAN_VP = {"alpha": ("killed", 1), "bravo": ("evacuated", 2)}

TENTHS = 10  # in a point; prices are kept in them, so that they add up exactly
RATES = {1: 10, 2: 8, 3: 5, 4: 2}  # tenths paid for each point of cost, by turn of arrival
LAST_ARRIVAL = max(RATES)
REASONS_KEPT = 20  # on the sheet; the log has them all


class Zone(NamedTuple):
    cover: str
    shoots: str


ZONES = {
    "edge": Zone("-4", "out of that side"),
    "internal": Zone("-2", "into the edge, roof and basement zones only"),
    "roof": Zone("-2", "at anything in sight"),
    "basement": Zone("total", "into the internal zone only"),
}


@frozen
class Rules:
    buildings: Literal["zones", "none", "mapped"] = variant(
        "zones", "zones|none|mapped", "Buildings have zones, cannot be entered, or have floor plans"
    )
    sidearms: bool = variant(False, "on|off", "Some civilians carry sidearms")
    alpha_evacuation: bool = variant(False, "on|off", "Alpha scores forces that leave the table")
    price_rounding: Literal["exact", "up"] = variant(
        "exact", "exact|up", "A unit's price is kept in tenths, or rounded up as it is bought"
    )

    @property
    def coin(self) -> int:
        """The tenths that every price is a multiple of."""
        return TENTHS if self.price_rounding == "up" else 1

    def price(self, cost: int, turn: int) -> int:
        exact = cost * rate(turn)
        return exact + -exact % self.coin


@frozen
class Unit:
    name: str
    cost: int  # in points, as the army list has it
    turn: int
    price: int  # in tenths, as paid

    def is_due(self, turn: int) -> bool:
        return 1 < turn == self.turn


@frozen
class Traveller:
    name: str
    ld: int


@frozen
class Occupant:
    name: str
    zone: str


@frozen
class Award:
    """Points from the parent game."""

    side: Side
    why: str
    points: int


@frozen
class Sheet:
    rules: Rules = Rules()
    civilians: int = SUGGESTED_CIVILIANS  # in all, wherever they are now
    evacuated: int = 0
    killed: int = 0
    panicked: int = 0  # this turn
    activated: int = 0  # this turn
    budget: int = 600
    units: Mapping[str, Unit] = field(factory=dict)
    sewers: Mapping[str, Traveller] = field(factory=dict)
    indoors: Mapping[str, Occupant] = field(factory=dict)
    awards: Mapping[str, Award] = field(factory=dict)
    withdrawn: int = 0  # VP

    @property
    def on_table(self) -> int:
        return self.civilians - self.evacuated - self.killed

    def with_on_table(self, count: int) -> Self:
        return evolve(self, civilians=count + self.evacuated + self.killed)

    @property
    def spent(self) -> int:
        """In tenths."""
        return sum(unit.price for unit in self.units.values())

    @property
    def left(self) -> int:
        """In tenths."""
        return self.budget * TENTHS - self.spent

    @property
    def balance(self) -> str:
        return f"{in_points(abs(self.left))} {'left' if self.left >= 0 else 'over'}"

    def affordable(self, turn: int) -> int:
        """The dearest unit that what is left would buy for that turn."""
        left = max(0, self.left)
        return (left - left % self.rules.coin) // rate(turn)

    def arriving(self, turn: int) -> list[str]:
        return [unit.name for unit in self.units.values() if unit.is_due(turn)]

    def with_unit(self, unit: Unit) -> Self:
        return evolve(self, units={**self.units, fold(unit.name): unit})

    def figure(self, name: str) -> str:
        """The name as it was first typed."""
        key = fold(name)
        known = self.sewers.get(key) or self.indoors.get(key) or self.units.get(key)
        return known.name if known else name

    def in_the_open(self, name: str) -> Self:
        return evolve(self, sewers=without(self.sewers, name), indoors=without(self.indoors, name))

    def in_sewer(self, name: str, ld: int) -> Self:
        sewers = {**self.sewers, fold(name): Traveller(self.figure(name), ld)}
        return evolve(self, sewers=sewers, indoors=without(self.indoors, name))

    def in_zone(self, name: str, zone: str) -> Self:
        if zone not in ZONES:
            return self.in_the_open(name)
        indoors = {**self.indoors, fold(name): Occupant(self.figure(name), zone)}
        return evolve(self, indoors=indoors, sewers=without(self.sewers, name))

    def with_award(self, side: Side, points: int, why: str = "") -> Self:
        """Points given for the same reason share a line."""
        key = fold(f"{side} {why}")
        if key not in self.awards and len(self.awards) >= REASONS_KEPT:
            key, why = side, ""
        before = self.awards.get(key, Award(side, why, 0))
        award = evolve(before, points=before.points + points)
        awards = {**self.awards, key: award} if award.points else without(self.awards, key)
        return evolve(self, awards=awards)

    def subtotal(self, side: Side) -> int:
        """The side's points from the parent game."""
        return sum(award.points for award in self.awards.values() if award.side == side)

    def itemised(self, side: Side) -> list[tuple[str, int]]:
        fate, each = CIVILIAN_VP[side]
        count = getattr(self, fate)
        own = (f"{count} {fate} x{each}", count * each)
        withdrawn = [("forces withdrawn", self.withdrawn)] * (
            side == "alpha" and self.withdrawn > 0
        )
        awards = (award for award in self.awards.values() if award.side == side)
        return [own, *withdrawn, *((award.why or "WarZone VP", award.points) for award in awards)]

    def vp(self, side: Side) -> int:
        return sum(points for _, points in self.itemised(side))

    @property
    def tally(self) -> str:
        return ", ".join(f"{side.title()} {self.vp(side)}" for side in SIDES)


def rate(turn: int) -> int:
    return RATES[min(turn, LAST_ARRIVAL)]


def in_points(tenths: int) -> float:
    return plain(Fraction(tenths, TENTHS))


def without(named: Mapping[str, T], name: str) -> Mapping[str, T]:
    gone = fold(name)
    return {key: each for key, each in named.items() if key != gone} if gone in named else named
