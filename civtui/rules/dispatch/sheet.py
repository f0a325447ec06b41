"""The record sheets for fires, rooms and figures, and all that follows from them."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, Self, get_args

from attrs import evolve, field, frozen

from civtui.core.errors import Refused
from civtui.core.verbs import variant
from civtui.core.words import fold, listed, nearest, quote
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.squares import Area

TOP_REP = 6
FALLS_A_TURN = 2
SMOKES_FROM = 3
PATCH_LIMIT = 2_000
STUNNED_FOR = 2  # ends of turn, so that the figure misses one whole turn
GRID = 0  # the blaze of every patch that has a square

Spot = tuple[int, int, int]  # blaze, x and y
Kind = Literal["firefighter", "medic", "civilian"]
Role = Literal[
    "commander", "veteran", "seasoned", "rookie", "physician", "paramedic", "emt", "civilian"
]
Status = Literal[
    "ok", "halted", "ducked", "hunkered", "stunned", "out", "critical", "obviously-dead", "dead"
]

STATUSES: tuple[Status, ...] = get_args(Status)  # from best to worst
_STATUS_WORDS = {
    "ducked": "ducked back",
    "hunkered": "hunkered down",
    "out": "out of the fight",
    "obviously-dead": "obviously dead",
}


class Listing(NamedTuple):
    rolls: range
    role: Role
    rep: int


LISTS: dict[Kind, tuple[Listing, ...]] = {
    "firefighter": (
        Listing(range(2, 4), "commander", 5),
        Listing(range(4, 6), "veteran", 5),
        Listing(range(6, 10), "seasoned", 4),
        Listing(range(10, 13), "rookie", 3),
    ),
    "medic": (
        Listing(range(2, 4), "physician", 5),
        Listing(range(4, 6), "paramedic", 5),
        Listing(range(6, 10), "emt", 4),
        Listing(range(10, 13), "emt", 3),
    ),
    "civilian": (Listing(range(1, 3), "civilian", 3), Listing(range(3, 7), "civilian", 2)),
}
KINDS = {listing.role: kind for kind, listings in LISTS.items() for listing in listings}
# An EMT is listed twice, and the first counts.
USUAL_REP = {role: rep for listings in LISTS.values() for _, role, rep in reversed(listings)}
HAS_GEAR: Kind = "firefighter"


def in_words(term: Role | Status) -> str:
    return "EMT" if term == "emt" else _STATUS_WORDS.get(term, term)


@frozen
class Rules:
    neighbours: Literal["edge", "touching"] = variant(
        "edge", "edge|touching", 'Patches within 2": measured edge to edge, or only those touching'
    )
    spread_rep: Literal["one", "parent"] = variant(
        "one", "one|parent", "A patch that spreads starts at rep 1, or at its parent's rep"
    )
    success: Literal["low", "rep"] = variant(
        "low", "low|rep", "A success against a fire is a 1-3, or a die up to the figure's rep"
    )


@frozen
class Fire:
    """A patch. Without a square, its blaze is named after its first patch, which lay at 0, 0."""

    rep: int
    blaze: int
    x: int = 0
    y: int = 0
    room: str | None = None  # a key of the sheet's rooms
    bank: int = 0  # successes towards the next level down
    fought: bool = False
    fallen: int = 0  # levels, this turn
    news: Literal["new", "grew", "fell"] | None = None

    @property
    def spot(self) -> Spot:
        return self.blaze, self.x, self.y

    @property
    def square(self) -> str | None:
        return squares.spell(self.x, self.y) if self.blaze == GRID else None


@frozen
class Room:
    name: str
    area: Area | None = None
    closed: bool = True
    smoke: bool = False

    @property
    def door(self) -> str:
        return "closed" if self.closed else "open"


@frozen
class Figure:
    name: str
    role: Role
    rep: int
    gear: bool = False  # for breathing in smoke
    status: Status = "ok"
    stunned_for: int = 0
    carrier: str | None = None  # by name
    safe: bool = False
    seen: tuple[int, ...] = ()  # fires that it has been tested for

    @property
    def kind(self) -> Kind:
        return KINDS[self.role]

    @property
    def state(self) -> str:
        return in_words(self.status)

    @property
    def odd_gear(self) -> str | None:
        """`on` or `off`, if that is not usual for its kind."""
        return None if self.gear == (self.kind == HAS_GEAR) else "on" if self.gear else "off"

    @property
    def can_act(self) -> bool:
        return self.better_than("hunkered")

    @property
    def can_walk(self) -> bool:
        return self.better_than("stunned")

    @property
    def dead(self) -> bool:
        return not self.better_than("obviously-dead")

    def better_than(self, status: Status) -> bool:
        return STATUSES.index(self.status) < STATUSES.index(status)

    def now(self, status: Status) -> Self:
        return evolve(self, status=status, stunned_for=STUNNED_FOR if status == "stunned" else 0)


@frozen
class Sheet:
    rules: Rules = Rules()
    fires: Mapping[int, Fire] = field(factory=dict)  # only those still burning
    rooms: Mapping[str, Room] = field(factory=dict)
    figures: Mapping[str, Figure] = field(factory=dict)
    fires_out: int = 0

    def fire(self, number: int) -> Fire:
        if number in self.fires:
            return self.fires[number]
        close = sorted(sorted(self.fires, key=lambda other: abs(other - number))[:5])
        advice = f"Try fire {listed(close, 'or')}." if close else "To start one: fire 3"
        raise Refused(f"No fire {number} is burning. {advice}")

    def room(self, name: str) -> Room:
        if room := self.rooms.get(fold(name)):
            return room
        close = nearest(name, (room.name for room in self.rooms.values()))
        raise Refused(f"There is no room “{name}”.{close} To add it: room {quote(name)}")

    def figure(self, name: str) -> Figure:
        if figure := self.figures.get(fold(name)):
            return figure
        close = nearest(name, (figure.name for figure in self.figures.values()))
        raise Refused(
            f"Nobody is called “{name}”.{close} Add a figure with firefighter, medic or civilian."
        )

    def with_fire(self, number: int, **changes: Any) -> Self:
        return evolve(self, fires={**self.fires, number: evolve(self.fire(number), **changes)})

    def without_fire(self, number: int) -> Self:
        return evolve(self, fires={n: fire for n, fire in self.fires.items() if n != number})

    def with_room(self, room: Room, **changes: Any) -> Self:
        return evolve(self, rooms={**self.rooms, fold(room.name): evolve(room, **changes)})

    def with_figure(self, figure: Figure, **changes: Any) -> Self:
        return evolve(self, figures={**self.figures, fold(figure.name): evolve(figure, **changes)})

    def room_at(self, spot: Spot, came_from: str | None = None) -> str | None:
        """The smallest mapped room that holds the spot, or else `came_from` if it is unmapped."""
        blaze, x, y = spot
        holding = [
            (room.area.size, key)
            for key, room in self.rooms.items()
            if blaze == GRID and room.area and room.area.holds(x, y)
        ]
        if holding:
            return min(holding)[1]
        return came_from if came_from and not self.rooms[came_from].area else None

    def where(self, fire: Fire) -> str:
        """` at c3 in kitchen`, as far as it is known."""
        square = f" at {fire.square}" if fire.square else ""
        return square + (f" in {self.rooms[fire.room].name}" if fire.room else "")

    def smoking(self) -> Iterator[tuple[int, Room]]:
        """Each fire that makes smoke, with its room."""
        for number, fire in self.fires.items():
            if fire.room and fire.rep >= SMOKES_FROM and self.rooms[fire.room].closed:
                yield number, self.rooms[fire.room]

    @property
    def patches(self) -> list[tuple[int, Fire]]:
        """In number order."""
        return sorted(self.fires.items())

    @property
    def people(self) -> list[Figure]:
        """Firefighters, medics, then civilians, the most senior first."""
        rank = list(KINDS).index
        return sorted(self.figures.values(), key=lambda each: (rank(each.role), fold(each.name)))

    @property
    def smoky(self) -> list[str]:
        return [room.name for _, room in sorted(self.rooms.items()) if room.smoke]

    @property
    def rescued(self) -> int:
        return sum(figure.safe and not figure.dead for figure in self.figures.values())

    @property
    def critical(self) -> int:
        return sum(figure.status == "critical" for figure in self.figures.values())

    @property
    def dead(self) -> int:
        return sum(figure.dead for figure in self.figures.values())
