"""The record sheets for fires, rooms and figures, and all that follows from them."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, Self

from attrs import evolve, field, frozen

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.roster import Marks
from civtui.core.verbs import variant
from civtui.core.words import fold, listed, look_up, nearest, quote
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.lists import HAS_GEAR, KINDS, STATUSES, Kind, Role, Status, in_words
from civtui.rules.dispatch.squares import Area, Square

TOP_REP = 6
FALLS_A_TURN = 2
SMOKES_FROM = 3
PATCH_LIMIT = 2_000
STUNNED_FOR = 2  # ends of turn, so that the figure misses one whole turn
AIR = 6  # that anyone has to begin with, on a rolled call-out
GRID = 0  # the blaze of every patch that has a square

Spot = tuple[int, int, int]  # blaze, x and y
Standing = Literal["fit", "promoted", "reserve", "resting", "dead"]
Kit = Literal["camera", "cutters", "props", "oxygen", "hose"]

_SQUARES = args.number("how many squares", 2, 12)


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
    walls: Literal["open", "stop"] = variant(
        "open", "open|stop", "Whether the walls of mapped rooms stop fire, heat and sight"
    )
    move: int = variant(
        4, "SQUARES", "On a call-out, a move in squares; one less when carrying", SQUARES=_SQUARES
    )
    reach: int = variant(
        2, "SQUARES", "On a call-out, an extinguisher's reach; a hose's is double", SQUARES=_SQUARES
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
    ruled_clear: bool = False  # by the players, whose word stands until the next fire phase
    haze: int = 0  # smoke that has seeped in, short of filling it
    heat: int = 0  # turns for which it has been hot

    @property
    def door(self) -> str:
        return "closed" if self.closed else "open"


@frozen
class Section:
    """One square's length of wall, if there is anything to say about it."""

    door: bool = False
    ajar: bool = False  # somebody has come through
    burns: int = 0


@frozen
class Order:
    """It stands until it is done."""

    job: Literal["rescue", "fight", "vent", "shut", "go"]
    target: str  # a name, a fire's number or a square
    room: str | None = None  # the key of the one whose fires are to be fought
    smallest_first: bool = False  # of those, or else the hottest

    @property
    def aim(self) -> tuple[str, str | None]:
        """Two orders with the same aim are one job."""
        return self.job, self.room if self.job == "fight" else self.target

    def __str__(self) -> str:
        if self.job == "fight":
            return f"fight {'small fires' if self.smallest_first else self.room or 'the fire'}"
        return f"{'go to' if self.job == 'go' else self.job} {self.target}"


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
    square: Square | None = None
    room: str | None = None  # if it was placed in a room that is not mapped
    came_from: Square | None = None  # where a failed approach leaves it
    approaching: tuple[int, ...] = ()  # fires that it has come close to, and not tested for
    exposed_to: tuple[int, ...] = ()  # fires that have yet to attack it
    smoke_tested: bool = False
    acted: bool = False
    moved: int = 0  # squares this turn, on a call-out
    hose: bool = False
    pinned: int = 0  # successes still needed to cut it free
    rescuer: str | None = None  # who reached it, or last picked it up
    hurt: bool = False  # it has been out of the fight, or worse
    order: Order | None = None
    choked: int = 0  # air lost
    unconfirmed: bool = False  # only reported to be there
    on_loan: bool = False  # from another station, so it has no career

    @property
    def kind(self) -> Kind:
        return KINDS[self.role]

    @property
    def crew(self) -> bool:
        return self.kind != "civilian"

    @property
    def state(self) -> str:
        return in_words(self.status)

    @property
    def odd_gear(self) -> str | None:
        """`on` or `off`, if that is not usual for its kind."""
        return None if self.gear == (self.kind == HAS_GEAR) else "on" if self.gear else "off"

    @property
    def casualty(self) -> bool:
        """It is out of the fight or worse, or has been."""
        return self.hurt or not self.better_than("out")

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
        return evolve(
            self,
            status=status,
            stunned_for=STUNNED_FOR if status == "stunned" else 0,
            hurt=self.hurt or STATUSES.index(status) >= STATUSES.index("out"),
        )


@frozen
class Call:
    """What `callout` rolled."""

    level: str
    kind: str
    code: int
    title: str
    message: str
    recruits: tuple[str, ...] = ()  # who joined the crew for it

    @property
    def line(self) -> str:
        return f"callout {self.level} {self.kind} code {self.code}"


@frozen
class Objective:
    """A game that has one is a call-out, and is played by the house rules for those."""

    save: int
    safety: Area
    last_turn: int | None
    douse: bool = False  # every fire must be out
    guard: str | None = None  # the key of a room that must not burn
    call: Call | None = None


@frozen
class Incident:
    """A rolled call-out has no turn limit, for its building and people last only so long."""

    structure: str
    strength: int
    may_lose: int  # people, and still be won
    began: int  # the turn
    bottle: str | None = None  # the key of a room with gas in it
    fuse: int = 0  # ends of turn, until that blows
    hidden: int = 0  # seats of fire that have yet to break out


@frozen
class Career:
    """A member of the crew, as they stood before this game."""

    name: str
    role: Role
    rep: int
    callouts: int = 0
    rescues: int = 0
    injuries: int = 0
    standing: Standing = "fit"


@frozen
class Station:
    """A campaign of rolled call-outs, as it stood before this game."""

    won: int = 0
    lost: int = 0
    stars: int = 0
    last: str | None = None  # the kind of emergency
    kit: tuple[Kit, ...] = ()
    medals: tuple[str, ...] = ()  # the kinds of emergency that it has beaten on hard


@frozen
class Opening:
    """What was on the table when play began."""

    fires: Mapping[int, Fire]
    rooms: Mapping[str, Room]
    figures: Mapping[str, Figure]


@frozen
class Sheet:
    rules: Rules = Rules()
    fires: Mapping[int, Fire] = field(factory=dict)  # only those still burning
    rooms: Mapping[str, Room] = field(factory=dict)
    figures: Mapping[str, Figure] = field(factory=dict)
    fires_out: int = 0
    sections: Mapping[str, Section] = field(factory=dict)  # by `squares.side`
    objective: Objective | None = None
    incident: Incident | None = None
    careers: Mapping[str, Career] = field(factory=dict)
    station: Station = Station()
    opening: Opening | None = None
    marks: Marks = field(factory=dict)

    def fire(self, number: int) -> Fire:
        if number in self.fires:
            return self.fires[number]
        close = sorted(sorted(self.fires, key=lambda other: abs(other - number))[:5])
        advice = f"Try fire {listed(close, 'or')}." if close else "To start one: fire 3"
        raise Refused(f"No fire {number} is burning. {advice}")

    def room(self, name: str) -> Room:
        if room := look_up(name, self.rooms):
            return room
        close = nearest(name, (room.name for room in self.rooms.values()))
        raise Refused(f"There is no room “{name}”.{close} To add it: room {quote(name)}")

    def figure(self, name: str) -> Figure:
        if figure := look_up(name, self.figures):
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

    def with_section(self, one: Square, other: Square, **changes: Any) -> Self:
        side = squares.side(one, other)
        section = evolve(self.sections.get(side, Section()), **changes)
        return evolve(self, sections={**self.sections, side: section})

    def under_way(self) -> Self:
        """Setting up is over, so remember how things stood."""
        if self.opening:
            return self
        return evolve(self, opening=Opening(self.fires, self.rooms, self.figures))

    def carried_by(self, carrier: Figure) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.carrier == carrier.name]

    def in_safety(self, figure: Figure) -> bool:
        if self.objective and figure.square and self.objective.safety.holds(*figure.square):
            return True
        return figure.safe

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
    def ground(self) -> Area | None:
        """A call-out's table, which ends with its rooms and its place of safety."""
        if not self.objective:
            return None
        areas = [self.objective.safety, *(room.area for room in self.rooms.values() if room.area)]
        return Area(1, 1, max(area.east for area in areas), max(area.south for area in areas))

    @property
    def burning_squares(self) -> dict[Square, int]:
        return {(fire.x, fire.y): n for n, fire in self.fires.items() if fire.blaze == GRID}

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
