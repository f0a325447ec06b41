"""The record sheet: every stand accounted for, each tripod's captives, and both armies' losses."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, Self

from attrs import evolve, field, frozen

from civtui.core import args
from civtui.core.verbs import variant

Side = Literal["human", "martian"]
Move = Literal["martians", "away", "cover", "home"]
Fall = Literal["down", "exploded"]

SIDES: tuple[Side, ...] = ("human", "martian")
MOVES: tuple[Move, ...] = ("martians", "away", "cover", "cover", "cover", "home")  # by die, from 1
ARRIVAL_TURN = 2
LAST_TURN = 6
INFANTRY_SPEED = 6

GATHERERS = ("g1", "g2")
HARVESTER = "h"
TRIPODS = {"g1": "Gatherer g1", "g2": "Gatherer g2", HARVESTER: "Harvester h"}


class Troops(NamedTuple):
    number: int
    name: str
    points: int
    are_units: bool = True


class Army(NamedTuple):
    name: str
    troops: tuple[Troops, ...]
    breaks_at: int
    command: int

    @property
    def units(self) -> int:
        return sum(troops.number for troops in self.troops if troops.are_units)


ARMIES: Mapping[Side, Army] = {
    "human": Army(
        "Humans",
        (
            Troops(12, "Infantry", 360),
            Troops(8, "Forlorn Hope", 120, are_units=False),
            Troops(3, "Infantry command", 90),
            Troops(2, "Machine gun", 90),
            Troops(5, "Cavalry", 175),
            Troops(1, "Flivver with MG", 25),
            Troops(6, "Armored car", 270),
            Troops(1, "Aeroplane", 60),
        ),
        breaks_at=15,
        command=5,
    ),
    "martian": Army(
        "Martians",
        (
            Troops(1, "Harvester tripod", 150),
            Troops(2, "Gatherer tripod", 100),
            Troops(3, "Assault tripod", 600),
            Troops(2, "Scout tripod", 300),
        ),
        breaks_at=4,
        command=5,
    ),
}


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
        INCHES=args.number("a move in inches", 1, 99, suggest=lambda _: ("4", "6")),
    )


@frozen
class Tripod:
    # An exploded gatherer keeps its counts, and `rule exploded` says what became of them.
    civilians: int = 0
    infantry: int = 0
    fallen: Fall | None = None


@frozen
class Sheet:
    rules: Rules = Rules()
    stands: int = 30  # in all, wherever they are now
    escorted: int = 0
    evacuated: int = 0
    killed_outright: int = 0  # rather than in an explosion
    tripods: Mapping[str, Tripod] = field(factory=lambda: dict.fromkeys(TRIPODS, Tripod()))
    others_lost: Mapping[str, int] = field(factory=lambda: dict.fromkeys(SIDES, 0))  # units
    moves: tuple[Move, ...] = ()  # the last roll
    rolled: int = 0  # stands, this turn
    safe: int | None = None  # counted at the end

    def with_tripod(self, key: str, **changes: Any) -> Self:
        return evolve(self, tripods={**self.tripods, key: evolve(self.tripods[key], **changes)})

    def with_fall(self, key: str, fall: Fall | None) -> Self:
        """Captives escape a gatherer that falls without exploding."""
        if key in GATHERERS and fall == "down":
            return self.with_tripod(key, fallen=fall, civilians=0, infantry=0)
        return self.with_tripod(key, fallen=fall)

    def with_losses(self, side: Side, more: int) -> Self:
        return evolve(self, others_lost={**self.others_lost, side: self.others_lost[side] + more})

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

    def going(self, way: Move) -> list[int]:
        """The stands that the last roll sent that way."""
        return [stand for stand, move in enumerate(self.moves, 1) if move == way]

    def lost(self, side: Side) -> int:
        fallen = sum(bool(tripod.fallen) for tripod in self.tripods.values())
        return self.others_lost[side] + fallen * (side == "martian")

    def broken(self, side: Side) -> bool:
        return self.lost(side) >= ARMIES[side].breaks_at

    @property
    def any_broken(self) -> bool:
        return any(map(self.broken, SIDES))
