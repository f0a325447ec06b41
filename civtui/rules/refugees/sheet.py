"""The record sheets for trucks and towns, and all that follows from them."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import Any, Literal, NamedTuple, Self

from attrs import evolve, field, frozen

from civtui.core import args
from civtui.core.chances import rolls_up_to
from civtui.core.errors import Refused
from civtui.core.verbs import variant
from civtui.core.words import fold

PEOPLE_PER_PIP = 10  # in a town, for each pip above 1
VP_PER_HEX = {"limited": 10, "complete": 20}
LEVELS = {"failure": "Failure", "limited": "Limited success", "complete": "Complete success"}


class Model(NamedTuple):
    name: str
    crew: int
    seats: int
    dead_per_pip: int
    workers_lost: tuple[int, ...]  # by damage die, from 1


WHEELED = Model("Truck", crew=4, seats=24, dead_per_pip=4, workers_lost=(0, 0, 1, 2, 3, 4))
HOVER = Model("Hovertruck", crew=2, seats=18, dead_per_pip=3, workers_lost=(0, 0, 1, 1, 2, 2))


@frozen
class Rules:
    radiation: bool = variant(False, "on|off", "Attacks close their hex, and VP are doubled")
    camps: int = variant(
        1, "CAMPS", "With several camps, VP are halved", CAMPS=args.number("how many camps", 1, 99)
    )
    limited_crew: bool = variant(False, "on|off", "Camps have no workers to replace the dead")
    scoring: Literal["reach", "unload"] = variant(
        "reach", "reach|unload", "Refugees score on reaching camp, or only once unloaded"
    )


@frozen
class Truck:
    hover: bool = False
    crew: int = WHEELED.crew
    refugees: int = 0
    at_camp: bool = True
    hex: str | None = None
    held: Literal["detained", "commandeered"] | None = None
    stopped: str | None = None  # what it has spent this turn on
    destroyed: bool = False

    @property
    def model(self) -> Model:
        return HOVER if self.hover else WHEELED

    @property
    def free_seats(self) -> int:
        return max(0, self.model.seats - self.crew - self.refugees)

    @property
    def stuck(self) -> str | None:
        """Why it cannot move, this turn or any other."""
        return "destroyed" if self.destroyed else self.held or (None if self.crew else "no crew")

    @property
    def can_move(self) -> bool:
        return not (self.stuck or self.stopped)

    @property
    def place(self) -> str:
        return "at camp" if self.at_camp else f"in {self.hex}" if self.hex else "not placed"

    @property
    def status(self) -> str:
        return self.stuck or self.stopped or "can move"


@frozen
class Town:
    name: str
    waiting: int
    nearest: bool = False  # to the camp, so empty and not counted


@frozen
class Sheet:
    rules: Rules = Rules()
    trucks: Mapping[int, Truck] = field(factory=lambda: dict.fromkeys((1, 2, 3), Truck()))
    towns: Mapping[str, Town] = field(factory=dict)
    town_count: int | None = None
    saved: int = 0
    dead: int = 0
    crew_dead: int = 0
    war_crimes: int = 0
    hot: Mapping[str, Literal["crater", "attack"]] = field(factory=dict)  # hexes, and why

    def truck(self, number: int) -> Truck:
        """A truck that can still be used."""
        if self.trucks[number].destroyed:
            raise Refused(
                f"Truck {number} is destroyed. If it is not: set truck {number} destroyed off"
            )
        return self.trucks[number]

    def with_truck(self, number: int, **changes: Any) -> Self:
        return evolve(self, trucks={**self.trucks, number: evolve(self.trucks[number], **changes)})

    def with_town(self, town: Town) -> Self:
        return evolve(self, towns={**self.towns, fold(town.name): town})

    def is_closed(self, hex: str) -> bool:
        cause = self.hot.get(fold(hex))
        return cause == "crater" or (cause == "attack" and self.rules.radiation)

    @property
    def closed(self) -> list[str]:
        return sorted(filter(self.is_closed, self.hot))

    @property
    def waiting(self) -> int:
        return sum(town.waiting for town in self.towns.values())

    @property
    def aboard(self) -> int:
        return sum(truck.refugees for truck in self.trucks.values())

    @property
    def found(self) -> int:
        return self.waiting + self.aboard + self.saved + self.dead

    @property
    def entered(self) -> int:
        """How many of the counted town hexes have been rolled."""
        return sum(not town.nearest for town in self.towns.values())

    @property
    def unrolled(self) -> int:
        return max(0, (self.town_count or 0) - self.entered)

    @property
    def rescued(self) -> int:
        """The refugees who score."""
        if self.rules.scoring == "unload":
            return self.saved
        arrived = (t for t in self.trucks.values() if t.at_camp and t.held != "commandeered")
        return self.saved + sum(truck.refugees for truck in arrived)

    @property
    def vp_each(self) -> Fraction:
        return Fraction(2 if self.rules.radiation else 1, 2 if self.rules.camps > 1 else 1)

    @property
    def vp(self) -> Fraction:
        return self.rescued * self.vp_each

    @property
    def thresholds(self) -> dict[str, int]:
        """The VP for each level of success, once the town hexes have been counted."""
        hexes = self.town_count
        return {level: vp * hexes for level, vp in VP_PER_HEX.items()} if hexes else {}

    @property
    def level(self) -> str | None:
        reached = [level for level, vp in self.thresholds.items() if self.vp >= vp]
        return ["failure", *reached][-1] if self.town_count else None

    @property
    def reachable(self) -> dict[str, Fraction]:
        """The chance that the living and the towns not yet rolled are enough for each level."""
        living = self.found - self.dead
        return {
            level: _chance_of_finding(ceil(vp / self.vp_each) - living, self.unrolled)
            for level, vp in self.thresholds.items()
        }

    @property
    def exhausted(self) -> bool:
        """Whether no more can be rescued."""
        trucks = [truck for truck in self.trucks.values() if not truck.destroyed]
        refill, to_unload = not self.rules.limited_crew, self.rules.scoring == "unload"
        if not any(
            truck.crew or (truck.at_camp and (refill or (truck.refugees and to_unload)))
            for truck in trucks
        ):
            return True
        all_found = self.town_count is not None and not self.unrolled
        return all_found and self.rescued == self.found - self.dead


@lru_cache(maxsize=64)
def _chance_of_finding(people: int, towns: int) -> Fraction:
    too_few = towns + ceil(people / PEOPLE_PER_PIP) - 1  # the highest total that falls short
    return 1 - Fraction(rolls_up_to(min(too_few, 6 * towns), towns), 6**towns)
