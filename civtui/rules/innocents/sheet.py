"""The record sheet: civilians, both forces, who is under cover, objectives and the score."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple, Self, TypeVar

from attrs import evolve, field, frozen

from civtui.core import args
from civtui.core.roster import Marks, Strength
from civtui.core.verbs import variant
from civtui.core.words import fold, look_up, plain

T = TypeVar("T")
Side = Literal["alpha", "bravo"]
Holder = Literal["alpha", "bravo", "nobody"]
Fate = Literal["fighting", "lost", "withdrawn"]
Source = Literal["civilians", "objectives", "other"]

SIDES: tuple[Side, ...] = ("alpha", "bravo")
ENEMY: dict[Side, Side] = {"alpha": "bravo", "bravo": "alpha"}
SUGGESTED_CIVILIANS = 12
CIVILIAN_LD = 9
KILLED_VP = 1  # to Alpha
EVACUATED_VP = 2  # to Bravo
HERO_RANGE, TROOPER_RANGE, CHECK_RANGE = 6, 3, 6  # inches
LEADERSHIP = args.number("a leadership", 1, 20, suggest=lambda _: map(str, range(7, 17)))

TENTHS = 10  # in a point; prices are kept in them, so that they add up exactly
RATES = {1: 10, 2: 8, 3: 5, 4: 2}  # tenths paid for each point of cost, by turn of arrival
LAST_ARRIVAL = max(RATES)
REASONS_KEPT = 20  # on the sheet; the log has them all


class Zone(NamedTuple):
    cover: str
    shoots: str


class Scored(NamedTuple):
    """A line of a side's score."""

    what: str
    points: int
    source: Source = "other"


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
    civilian_ld: int = variant(CIVILIAN_LD, "LD", "The civilians' leadership", LD=LEADERSHIP)
    evacuated_vp: int = variant(EVACUATED_VP, "COUNT", "Bravo's VP for each civilian evacuated")
    killed_vp: int = variant(KILLED_VP, "COUNT", "Alpha's VP for each civilian killed")
    points_per_vp: int = variant(
        0,
        "COST",
        "A unit is worth a VP for each this much of its cost; at 0, only the VP that you give",
        COST=args.number("points of cost", 0, suggest=lambda _: ("0", "1", "10", "25", "50")),
    )
    turns: int = variant(0, "COUNT", "The game ends after this turn; at 0, only when you end it")

    @property
    def stats(self) -> str:
        return f"CC9 MW9 PW- LD{self.civilian_ld} AC3 W1 ST0 MV3 A18"

    @property
    def key_stats(self) -> str:
        """Those needed to move a civilian or shoot at one."""
        return f"LD{self.civilian_ld} MV3 A18"

    def worth(self, cost: int) -> int:
        """A unit's VP, if the players give none."""
        return cost // self.points_per_vp if self.points_per_vp else 0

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
    side: Side = "bravo"
    fate: Fate = "fighting"
    vp: int = 0  # that its fate scores
    strength: Strength | None = None
    needs_vp: bool = False  # it has gone, and nobody has said what that scores

    @property
    def left(self) -> int | None:
        """Of its boxes, if it has any."""
        if not self.strength:
            return None
        return 0 if self.fate == "lost" else self.strength.left

    @property
    def fighting(self) -> bool:
        return self.fate == "fighting"

    @property
    def scorer(self) -> Side | None:
        if self.fighting:
            return None
        return ENEMY[self.side] if self.fate == "lost" else self.side

    @property
    def outcome(self) -> str:
        return "destroyed" if self.fate == "lost" else self.fate

    def is_due(self, turn: int) -> bool:
        return self.fighting and 1 < turn == self.turn


@frozen
class Objective:
    name: str
    vp: int
    holder: Holder = "nobody"

    @property
    def held(self) -> str:
        return "held by nobody" if self.holder == "nobody" else f"held by {self.holder.title()}"


@frozen
class Traveller:
    name: str
    ld: int
    has_acted: bool = False  # this turn, by going down or by seeking a way out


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
    withdrawn: int = 0  # VP, for forces that are on no roster
    objectives: Mapping[str, Objective] = field(factory=dict)
    marks: Marks = field(factory=dict)

    @property
    def on_table(self) -> int:
        return self.civilians - self.evacuated - self.killed

    def with_on_table(self, count: int) -> Self:
        return evolve(self, civilians=count + self.evacuated + self.killed)

    def roster(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    @property
    def raid_is_over(self) -> bool:
        """Whether every unit on Alpha's roster, if it has one, is destroyed or gone."""
        raiders = self.roster("alpha")
        return bool(raiders) and not any(unit.fighting for unit in raiders)

    def spent(self, side: Side) -> int:
        """In tenths."""
        return sum(unit.price for unit in self.roster(side))

    def left(self, side: Side) -> int:
        """In tenths."""
        return self.budget * TENTHS - self.spent(side)

    def balance(self, side: Side) -> str:
        left = self.left(side)
        return f"{in_points(abs(left))} {'left' if left >= 0 else 'over'}"

    def affordable(self, turn: int) -> int:
        """The dearest unit that what Bravo has left would buy for that turn."""
        left = max(0, self.left("bravo"))
        return (left - left % self.rules.coin) // rate(turn)

    def arriving(self, turn: int) -> list[str]:
        return [unit.name for unit in self.units.values() if unit.is_due(turn)]

    def with_unit(self, unit: Unit) -> Self:
        return evolve(self, units={**self.units, fold(unit.name): unit})

    def with_objective(self, objective: Objective) -> Self:
        return evolve(self, objectives={**self.objectives, fold(objective.name): objective})

    def figure(self, name: str) -> str:
        """The name as it was first typed."""
        names = [*(unit.name for unit in self.units.values()), *self.under_cover]
        return look_up(name, {fold(each): each for each in names}) or name

    def place(self, name: str) -> str:
        """Where a figure is, unless it is in the open."""
        if traveller := self.sewers.get(fold(name)):
            return f"in the sewers, LD {traveller.ld}"
        if occupant := self.indoors.get(fold(name)):
            return f"in the {occupant.zone} zone, cover {ZONES[occupant.zone].cover}"
        return ""

    @property
    def under_cover(self) -> list[str]:
        return [each.name for each in self.sewers.values()] + [
            each.name for each in self.indoors.values()
        ]

    def in_the_open(self, name: str) -> Self:
        return evolve(self, sewers=without(self.sewers, name), indoors=without(self.indoors, name))

    def in_sewer(self, name: str, ld: int, has_acted: bool = False) -> Self:
        sewers = {**self.sewers, fold(name): Traveller(self.figure(name), ld, has_acted)}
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

    def itemised(self, side: Side) -> list[Scored]:
        if side == "alpha":
            fate, count, each = "killed", self.killed, self.rules.killed_vp
        else:
            fate, count, each = "evacuated", self.evacuated, self.rules.evacuated_vp
        lines = [Scored(f"{count} {fate} x{each}", count * each, "civilians")]
        for objective in self.objectives.values():
            if objective.holder == side:
                lines.append(Scored(f"holding {objective.name}", objective.vp, "objectives"))
        for unit in self.units.values():
            if unit.scorer == side and unit.vp:
                lines.append(Scored(f"{unit.name} {unit.outcome}", unit.vp))
        if side == "alpha" and self.withdrawn:
            lines.append(Scored("forces withdrawn", self.withdrawn))
        for award in self.awards.values():
            if award.side == side:
                lines.append(Scored(award.why or "WarZone VP", award.points))
        return lines

    def vp(self, side: Side) -> int:
        return sum(line.points for line in self.itemised(side))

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
