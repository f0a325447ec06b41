"""Where a truck can get to, and the quickest way. It knows the map and the costs, and no sheet.

To reach a hex sooner, or with more of the turn in hand, is never worse, since a truck can wait.
So one best arrival for each hex is enough, and Dijkstra's search finds them all.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import product
from typing import Literal, NamedTuple

from civtui.rules.refugees.ground import Terrain
from civtui.rules.refugees.hexes import Layout, side
from civtui.rules.refugees.tables import CLEAR_ON

Going = Literal["road", "town", "clear", "water"]
TURNS_LOST_TO_A_ROLL = 6 // CLEAR_ON - 1  # on average


class Step(NamedTuple):
    """From one hex to the next."""

    going: Going
    changes_road: bool = False  # it joins a road or leaves one
    fords: bool = False  # it crosses a stream where no road does


class Pace(NamedTuple):
    """How much of its turn a truck has used. The lesser of two can do all that the greater can."""

    move: int = 0  # a hovertruck has a second
    spent: int = 0  # points, in that move
    off_road: bool = False


FRESH, DONE = Pace(), Pace(move=9)


class Gait(NamedTuple):
    """How one truck moves with the load that it has."""

    moves: tuple[int, ...]  # the points of each
    costs: tuple[tuple[Going, int], ...]  # any other going is closed to it
    is_loaded: bool
    hovers: bool = False
    road_bonus: int = 0

    def needs_roll(self, step: Step) -> bool:
        return step.going == "clear" and self.is_loaded and not self.hovers

    def after(self, pace: Pace, step: Step) -> Pace | None:
        """If it can take that step this turn."""
        cost = dict(self.costs).get(step.going)
        if cost is None or (step.fords and not self.hovers):
            return None
        must_be_first = step.fords or (step.changes_road and self.is_loaded)
        for move in () if self.needs_roll(step) else range(pace.move, len(self.moves)):
            _, spent, off_road = pace if move == pace.move else FRESH
            off_road = off_road or step.going != "road"
            points = self.moves[move] + (0 if off_road else self.road_bonus)
            if spent + cost <= points and not (must_be_first and spent):
                ends_turn = self.hovers and step.going == "town"
                return DONE if ends_turn else Pace(move, spent + cost, off_road)
        return DONE if pace == FRESH else None  # anything may go one hex


class Chart(NamedTuple):
    """All about the map that does not change in a battle."""

    layout: Layout
    rough: frozenset[tuple[str, Terrain]]
    roads: frozenset[str]
    streams: frozenset[str]
    towns: frozenset[str]


class Arrival(NamedTuple):
    turns: int  # after this one, on average
    pace: Pace
    hex: str
    previous: str | None = None
    rolls: bool = False  # for that last step


Arrivals = Mapping[str, Arrival]


class Way(NamedTuple):
    """One truck's view of the map."""

    chart: Chart
    gait: Gait
    closed: frozenset[str]
    columns: range
    rows: range

    def reach(self, start: str, pace: Pace) -> Arrivals:
        """Where it can end this turn, its own hex included."""
        found = dict(search(self, (start,), pace, most_turns=0))
        for hex, step in _exits(self.chart, False)[start] if pace == FRESH else ():
            is_open = hex in _within(self.columns, self.rows) and hex not in self.closed
            if is_open and self.gait.needs_roll(step) and self.gait.after(pace, step):
                found.setdefault(hex, Arrival(0, DONE, hex, start, rolls=True))
        return found

    def route(self, start: str, pace: Pace, goals: Iterable[str]) -> list[Arrival]:
        """To whichever it can reach soonest, from where it stands. Empty if there is no way."""
        goals = frozenset(goals)
        arrivals = search(self, (start,), pace, goals)
        return next((path_to(arrivals, hex) for hex in goals if hex in arrivals), [])


@lru_cache(maxsize=256)
def search(
    way: Way,
    starts: tuple[str, ...],
    pace: Pace = FRESH,
    goals: frozenset[str] = frozenset(),
    enough: int = 1,
    most_turns: int = 10_000,
    inward: bool = False,
) -> Arrivals:
    """It stops once it has `enough` goals. `inward` estimates the ways to the starts instead."""
    exits, gait = _exits(way.chart, inward), way.gait
    unseen = set(_within(way.columns, way.rows) - way.closed).union(starts)
    best = dict.fromkeys(starts, (0, pace))
    queue = [(0, pace, hex, "", False) for hex in sorted(starts)]
    found = {}
    while queue:
        turns, pace, hex, previous, rolls = heappop(queue)
        if hex not in unseen:
            continue
        unseen.remove(hex)
        found[hex] = Arrival(turns, pace, hex, previous or None, rolls)
        if not (enough := enough - (hex in goals)):
            break
        onward = _onward(gait, pace)
        for there, step in exits[hex]:
            if there in unseen and (taken := onward.get(step)):
                later, then, rolls = taken
                when = turns + later, then
                if when[0] <= most_turns and (there not in best or when < best[there]):
                    best[there] = when
                    heappush(queue, (*when, there, hex, rolls))
    return found


def path_to(arrivals: Arrivals, hex: str) -> list[Arrival]:
    path = [arrivals[hex]]
    while previous := path[-1].previous:
        path.append(arrivals[previous])
    return path[::-1]


def this_turn(route: list[Arrival]) -> list[Arrival]:
    """As much of it as can be driven now, beginning with the truck's own hex."""
    if route[1:] and route[1].rolls and route[0].pace == FRESH:
        return route[:2]
    return [each for each in route if not each.turns]


def at_best(route: list[Arrival]) -> tuple[int, int]:
    """The turns after this one if no roll fails, and how many rolls there are."""
    rolls = sum(each.rolls for each in route)
    return route[-1].turns - rolls * TURNS_LOST_TO_A_ROLL, rolls


@cache
def _onward(gait: Gait, pace: Pace) -> dict[Step, tuple[int, Pace, bool]]:
    """For each step that it can take: how many turns later, its pace then, and whether it rolls."""
    found = {}
    for (going, _), changes_road, fords in product(gait.costs, (False, True), (False, True)):
        step = Step(going, changes_road, fords)
        rolls, now = gait.needs_roll(step), gait.after(pace, step)
        if then := now or gait.after(FRESH, step):
            found[step] = (0 if now else 1) + rolls * TURNS_LOST_TO_A_ROLL, then, rolls
    return found


@lru_cache(maxsize=16)
def _within(columns: range, rows: range) -> frozenset[str]:
    return frozenset(f"{column:02}{row:02}" for column in columns for row in rows)


class _Exits(dict[str, list[tuple[str, Step]]]):
    """Each hex's steps, worked out when first wanted."""

    def __init__(self, chart: Chart, inward: bool) -> None:
        self._chart, self._inward = chart, inward
        self._terrain = dict(chart.rough)
        self._on_roads = set(" ".join(chart.roads).split())

    def __missing__(self, hex: str) -> list[tuple[str, Step]]:
        around = self._chart.layout.neighbours(hex)
        steps = (self._step(*((to, hex) if self._inward else (hex, to))) for to in around)
        self[hex] = [(to, step) for to, step in zip(around, steps, strict=True) if step]
        return self[hex]

    def _step(self, start: str, end: str) -> Step | None:
        chart, between = self._chart, side(start, end)
        if between in chart.roads:
            return Step("road")
        changes_road = start in self._on_roads or end in self._on_roads
        if end in chart.towns:
            return Step("town", changes_road, between in chart.streams)
        terrain = self._terrain.get(end, "clear")
        if terrain == "clear" or terrain == "water":
            return Step(terrain, changes_road, between in chart.streams)
        return None


@lru_cache(maxsize=8)
def _exits(chart: Chart, inward: bool) -> _Exits:
    return _Exits(chart, inward)
