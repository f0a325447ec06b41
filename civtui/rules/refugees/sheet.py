"""The record sheets for trucks and towns, and all that follows from them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import Any, Literal, Self

from attrs import evolve, field, frozen

from civtui.core.chances import rolls_up_to
from civtui.core.errors import Refused
from civtui.core.roster import Marks
from civtui.core.words import fold, look_up, some
from civtui.rules.refugees import hexes
from civtui.rules.refugees.ground import Ground
from civtui.rules.refugees.tables import HOVER, PEOPLE_PER_PIP, TRUCKS, VP_PER_HEX, WHEELED, Model
from civtui.rules.refugees.variants import Rules

REMEMBERED = 3  # turns, for which an attack is recent
LEVELS = {"failure": "Failure", "limited": "Limited success", "complete": "Complete success"}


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
    lent: int = 0  # places in its crew that are empty because workers left for another truck
    disabled: int = 0  # for how many more ends of a turn
    bound_for: str | None = None
    # What it has done this turn.
    has_moved: bool = False
    has_rolled: bool = False  # for a clear hex, and passed
    moves_made: int = 0
    spent: int = 0
    off_road: bool = False

    def rested(self) -> "Truck":
        return evolve(
            self,
            stopped=None,
            disabled=max(0, self.disabled - 1),
            has_moved=False,
            has_rolled=False,
            moves_made=0,
            spent=0,
            off_road=False,
        )

    @property
    def model(self) -> Model:
        return HOVER if self.hover else WHEELED

    @property
    def workers_lost(self) -> int:
        return max(0, self.model.crew - self.crew - self.lent)

    @property
    def scores(self) -> bool:
        """Whether those aboard have reached safety."""
        return self.at_camp and self.held != "commandeered"

    @property
    def stuck(self) -> str | None:
        """Why it cannot move, whatever it has done this turn."""
        if self.destroyed:
            return "destroyed"
        if self.held or not self.crew:
            return self.held or "no crew"
        return "disabled" if self.disabled else None

    @property
    def can_move(self) -> bool:
        return not (self.stuck or self.stopped)

    @property
    def is_free(self) -> bool:
        """Whether it has its whole turn before it."""
        return self.can_move and not self.has_moved

    @property
    def place(self) -> str:
        if self.at_camp:
            return f"at camp in {self.hex}" if self.hex else "at camp"
        return f"in {self.hex}" if self.hex else "not placed"

    @property
    def status(self) -> str:
        return self.stuck or self.stopped or "can move"


@frozen
class Town:
    name: str
    waiting: int
    nearest: bool = False  # to the camp, so empty and not counted
    worked_out: bool = False  # the map made it the nearest, so a change of map may unmake it


@frozen
class Sheet:
    rules: Rules = field(factory=Rules)
    trucks: Mapping[int, Truck] = field(
        factory=lambda: dict.fromkeys(range(1, TRUCKS + 1), Truck())
    )
    towns: Mapping[str, Town] = field(factory=dict)
    town_count: int | None = None
    saved: int = 0
    dead: int = 0
    crew_dead: int = 0
    war_crimes: int = 0
    hot: Mapping[str, Literal["crater", "attack", "ruling"]] = field(factory=dict)  # hexes, and why
    camps: tuple[str, ...] = ()
    town_hexes: tuple[str, ...] = ()  # on the map, entered or not
    tie_breaks: tuple[str, ...] = ()  # town hexes that the players picked from the equally near
    craters: tuple[str, ...] = ()
    ground: Ground = field(factory=Ground)
    attacked: Mapping[str, int] = field(factory=dict)  # hexes, and for how long that is recent
    marks: Marks = field(factory=dict)

    def record(self, number: int) -> Truck:
        """A truck's record, even if it is destroyed."""
        if number not in self.trucks:
            raise Refused(
                f"There is no truck {number}: this game has {some(len(self.trucks), 'truck')}.",
                f"For more: rule trucks {number}",
            )
        return self.trucks[number]

    def truck(self, number: int) -> Truck:
        """A truck that can still be used."""
        if self.record(number).destroyed:
            raise Refused(
                f"Truck {number} is destroyed.", f"If it is not: set truck {number} destroyed off"
            )
        return self.trucks[number]

    def with_truck(self, number: int, **changes: Any) -> Self:
        return evolve(self, trucks={**self.trucks, number: evolve(self.record(number), **changes)})

    def with_truck_at_camp(self, number: int) -> Self:
        """With several camps and no word of which, it is in no hex."""
        hex = self.record(number).hex
        if hex not in self.camps:
            hex = self.camps[0] if len(self.camps) == 1 else None
        return self.with_truck(number, at_camp=True, hex=hex)

    def with_truck_away(self, number: int) -> Self:
        hex = self.record(number).hex
        return self.with_truck(number, at_camp=False, hex=None if hex in self.camps else hex)

    def with_workers(self, number: int, joining: int) -> Self:
        """They fill the places of any who left before those of the dead."""
        truck = self.record(number)
        return self.with_truck(number, crew=truck.crew + joining, lent=max(0, truck.lent - joining))

    def seats(self, truck: Truck) -> int:
        return self.rules.hover_seats if truck.hover else self.rules.seats

    def free_seats(self, truck: Truck) -> int:
        return max(0, self.seats(truck) - truck.crew - truck.refugees)

    def town(self, hex: str) -> Town | None:
        """One that has been entered, or is the nearest."""
        return look_up(hex, self.towns)

    def spelled(self, hex: str) -> str:
        """As the sheet has it, if it is a town's name."""
        town = self.town(hex)
        return town.name if town else hex

    def is_town(self, hex: str) -> bool:
        return hex in self.town_hexes or fold(hex) in self.towns

    def with_town(self, town: Town) -> Self:
        return evolve(self, towns={**self.towns, fold(town.name): town})

    def is_closed(self, hex: str) -> bool:
        cause = self.hot.get(fold(hex))
        return self.rules.radiation if cause == "attack" else bool(cause)

    def with_attack_on(self, hex: str | None) -> Self:
        if not (hex and self.has_map and hexes.is_numbered(hex)):
            return self
        return evolve(self, attacked={**self.attacked, hex: REMEMBERED})

    def on_map(self, places: Iterable[str]) -> list[str]:
        """Less any in column 00 or row 00, until something shows that the map has those."""
        has_00 = self.has_00
        return [hex for hex in places if has_00 or not hexes.is_in_00(hex)]

    @property
    def has_00(self) -> bool:
        named = (hex for hex, why in self.hot.items() if why != "crater")
        trucks = (truck.hex for truck in self.trucks.values() if truck.hex)
        used = (*self.camps, *self.town_hexes, *self.towns, *self.craters, *named, *trucks)
        return any(map(hexes.is_in_00, (*used, *self.ground.corners)))

    @property
    def layout(self) -> hexes.Layout:
        return hexes.Layout(self.rules.lower_columns)

    @property
    def has_map(self) -> bool:
        ground = self.ground
        return bool(self.camps or self.town_hexes or ground.is_described or ground.last_hex)

    @property
    def occupied(self) -> list[str]:
        """The hexes in which a combat unit holds a truck."""
        return [truck.hex for truck in self.running.values() if truck.held and truck.hex]

    @property
    def running(self) -> dict[int, Truck]:
        """The trucks that are not destroyed."""
        return {number: truck for number, truck in self.trucks.items() if not truck.destroyed}

    @property
    def unentered(self) -> list[str]:
        return [hex for hex in self.town_hexes if hex not in self.towns]

    @property
    def cut_off(self) -> list[Town]:
        """The towns where people wait in a closed hex."""
        return [t for key, t in self.towns.items() if t.waiting and self.is_closed(key)]

    @property
    def closed(self) -> list[str]:
        return sorted(self.on_map(filter(self.is_closed, self.hot)))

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
        return self.saved + sum(truck.refugees for truck in self.trucks.values() if truck.scores)

    @property
    def on_the_way(self) -> int:
        """The refugees aboard who do not score yet."""
        return self.saved + self.aboard - self.rescued

    @property
    def vp_each(self) -> Fraction:
        return Fraction(2 if self.rules.radiation else 1, 2 if self.has_several_camps else 1)

    @property
    def has_several_camps(self) -> bool:
        """The map's camps end with the game, but the variant lasts for a campaign."""
        return self.rules.camps > 1 or len(self.camps) > 1

    @property
    def vp(self) -> Fraction:
        return self.rescued * self.vp_each

    @property
    def thresholds(self) -> dict[str, int]:
        """The VP for each level of success, once the town hexes have been counted."""
        count = self.town_count
        return {level: vp * count for level, vp in VP_PER_HEX.items()} if count else {}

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
        refill, to_unload = not self.rules.limited_crew, self.rules.scoring == "unload"
        if not any(
            truck.crew or (truck.at_camp and (refill or (truck.refugees and to_unload)))
            for truck in self.running.values()
        ):
            return True
        all_found = self.town_count is not None and not self.unrolled
        return all_found and self.rescued == self.found - self.dead


@lru_cache(maxsize=64)
def _chance_of_finding(people: int, towns: int) -> Fraction:
    too_few = towns + ceil(people / PEOPLE_PER_PIP) - 1  # the highest total that falls short
    return 1 - Fraction(rolls_up_to(min(too_few, 6 * towns), towns), 6**towns)
