"""The record sheet: every stand accounted for, each tripod's captives, and both armies' losses."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from attrs import evolve, field, frozen

from civtui.core import args
from civtui.core.roster import Marks, Strength
from civtui.core.verbs import variant
from civtui.core.words import fold, some
from civtui.rules.evacuation.troops import ARMIES, GATHERERS, SIDES, TRIPODS, Side, Troops
from civtui.rules.evacuation.ways import Move

Fall = Literal["down", "exploded"]

STANDS = 30
TURNS = 6
ARRIVAL_TURN = 2
INFANTRY_SPEED = 6


def _among(what: str, high: int, *usual: int) -> args.Arg:
    return args.number(what, 1, high, suggest=lambda _: map(str, usual))


@frozen
class Rules:
    exploded: Literal["killed", "captured"] = variant(
        "killed", "killed|captured", "Captives in an exploding gatherer die, or score as captives"
    )
    human_break: Literal["points", "captives"] = variant(
        "points", "points|captives", "If the humans break, Martians score as usual or captives only"
    )
    civilian_speed: int = variant(
        INFANTRY_SPEED,
        "INCHES",
        "How far a stand of civilians moves",
        INCHES=_among("a move in inches", 99, 4, 5, 6, 8),
    )
    stands: int = variant(
        STANDS,
        "STANDS",
        "How many stands of civilians start the game",
        STANDS=_among("how many stands", args.ROLL_LIMIT, 12, 18, 24, 30, 40),
    )
    turns: int = variant(
        TURNS,
        "TURNS",
        "How many turns the game lasts, unless an army breaks",
        TURNS=_among("how many turns", 99, 4, 5, 6, 7, 8, 10),
    )
    human_break_point: int = variant(
        ARMIES["human"].breaks_at,
        "UNITS",
        "How many lost units break the humans",
        UNITS=_among("how many units", 999, 8, 10, 12, 15, 18, 20),
    )
    martian_break_point: int = variant(
        ARMIES["martian"].breaks_at,
        "UNITS",
        "How many lost units break the Martians",
        UNITS=_among("how many units", 999, 2, 3, 4, 5, 6),
    )


@frozen
class Tripod:
    # An exploded gatherer keeps its counts, and `rule exploded` says what became of them.
    civilians: int = 0
    infantry: int = 0
    fallen: Fall | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.civilians or self.infantry)

    @property
    def load(self) -> str:
        held = []
        if self.civilians:
            held.append(some(self.civilians, "civilian stand"))
        if self.infantry:
            held.append(f"{self.infantry} infantry")
        return " and ".join(held) or "nobody"


@frozen
class Unit:
    """One of the army list that has been given a name."""

    name: str
    troops: str  # the key of its kind
    strength: Strength  # in elements
    escorting: int = 0  # stands, which are among the sheet's escorted
    held: Mapping[str, int] = field(factory=dict)  # elements, by the gatherer that has them

    @property
    def left(self) -> int:
        return self.strength.left


@frozen
class Sheet:
    rules: Rules = Rules()
    stands: int = STANDS  # in all, wherever they are now
    escorted: int = 0
    evacuated: int = 0
    killed_outright: int = 0  # rather than in an explosion
    tripods: Mapping[str, Tripod] = field(factory=lambda: dict.fromkeys(TRIPODS, Tripod()))
    # Units, by side, whose kind the players did not give.
    others_lost: Mapping[str, int] = field(factory=lambda: dict.fromkeys(SIDES, 0))
    moves: tuple[Move, ...] = ()  # the last roll
    rolled: int = 0  # stands, this turn
    safe: int | None = None  # counted at the end
    troops: Mapping[str, int] = field(factory=dict)  # at the start, if not as printed
    troops_lost: Mapping[str, int] = field(factory=dict)  # with no name or record of their own
    units_named: Mapping[str, Unit] = field(factory=dict)
    have_moved: bool = False  # every stand, this turn
    marks: Marks = field(factory=dict)

    def with_unit(self, unit: Unit) -> Self:
        return evolve(self, units_named={**self.units_named, fold(unit.name): unit})

    def named(self, troops: Troops) -> list[Unit]:
        return [unit for unit in self.units_named.values() if unit.troops == troops.key]

    def unnamed(self, troops: Troops) -> int:
        """Of those that are left."""
        return self.left(troops) - sum(1 for unit in self.named(troops) if unit.left)

    @property
    def escorts(self) -> list[Unit]:
        return [unit for unit in self.units_named.values() if unit.escorting]

    @property
    def with_unnamed_escorts(self) -> int:
        return self.escorted - sum(unit.escorting for unit in self.escorts)

    def with_tripod(self, key: str, **changes: Any) -> Self:
        return evolve(self, tripods={**self.tripods, key: evolve(self.tripods[key], **changes)})

    def with_fall(self, key: str, fall: Fall | None) -> Self:
        """Captives escape a gatherer that falls without exploding."""
        if key in GATHERERS and fall == "down":
            return self.with_tripod(key, fallen=fall, civilians=0, infantry=0)
        return self.with_tripod(key, fallen=fall)

    def with_losses(self, side: Side, more: int) -> Self:
        return evolve(self, others_lost={**self.others_lost, side: self.others_lost[side] + more})

    def with_troops_lost(self, troops: Troops, more: int) -> Self:
        count = self.troops_lost.get(troops.key, 0) + more
        return evolve(self, troops_lost={**self.troops_lost, troops.key: count})

    def captives(self, key: str) -> Tripod:
        """Those who score as this tripod's captives."""
        tripod = self.tripods[key]
        died = key in GATHERERS and tripod.fallen == "exploded" and self.rules.exploded == "killed"
        return Tripod(fallen=tripod.fallen) if died else tripod

    @property
    def captured(self) -> int:
        """Stands of civilians, held or harvested."""
        return sum(self.captives(key).civilians for key in TRIPODS)

    @property
    def infantry_captured(self) -> int:
        return sum(self.captives(key).infantry for key in TRIPODS)

    @property
    def killed_in_explosions(self) -> int:
        return sum(tripod.civilians for tripod in self.tripods.values()) - self.captured

    @property
    def killed(self) -> int:
        return self.killed_outright + self.killed_in_explosions

    @property
    def on_table(self) -> int:
        return self.stands - self.evacuated - self.killed - self.captured

    @property
    def unescorted(self) -> int:
        return self.on_table - self.escorted

    @property
    def to_roll(self) -> int:
        """Unescorted stands that have not rolled to move this turn."""
        return max(0, self.unescorted - self.rolled)

    @property
    def moves_due(self) -> int:
        """Stands that are let go once the turn's moves are over have missed them."""
        return 0 if self.have_moved else self.to_roll

    def going(self, move: Move) -> list[int]:
        """The places, in the last roll, of the stands that it sent that way."""
        return [place for place, each in enumerate(self.moves, 1) if each == move]

    def fielded(self, troops: Troops) -> int:
        return self.troops.get(troops.key, troops.number)

    def casualties(self, troops: Troops) -> int:
        if troops.tripods:
            return sum(1 for key in troops.tripods if self.tripods[key].fallen)
        return self.troops_lost.get(troops.key, 0) + sum(not u.left for u in self.named(troops))

    def left(self, troops: Troops) -> int:
        return self.fielded(troops) - self.casualties(troops)

    def units(self, side: Side) -> int:
        """At the start."""
        return sum(self.fielded(troops) for troops in ARMIES[side].troops if troops.are_units)

    def lost(self, side: Side) -> int:
        """The units that count towards breaking."""
        named = sum(self.casualties(troops) for troops in ARMIES[side].troops if troops.are_units)
        return named + self.others_lost[side]

    def break_point(self, side: Side) -> int:
        return self.rules.human_break_point if side == "human" else self.rules.martian_break_point

    def broken(self, side: Side) -> bool:
        return self.lost(side) >= self.break_point(side)

    @property
    def any_broken(self) -> bool:
        return any(map(self.broken, SIDES))
