"""Sharing the towns out.

Each truck's next trip is judged by playing out the rest of the evacuation on estimates, with every
later trip the one that fetches most people for its time. Unless the last turn is known, those who
reach camp sooner count for more.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from heapq import heapify, heapreplace
from typing import NamedTuple

from civtui.rules.refugees.tables import MOST_IN_A_TOWN, PEOPLE_PER_PIP

PATIENCE = 0.9  # what a rescue is worth for coming a turn later
NO_HURRY = 0.999  # and if the last turn is known, only enough to settle a tie
LOOKS_AHEAD = 20  # turns
TRIED = 6  # trips, for each truck
UNKNOWN = tuple(range(0, MOST_IN_A_TOWN + 1, PEOPLE_PER_PIP))

Turns = Mapping[str, int]  # of driving, for each town
Spoken = dict[str, int]  # the seats that have been sent to each town


class Towns(NamedTuple):
    waiting: Mapping[str, tuple[int, ...]]  # each count is as likely as the others
    danger: Mapping[str, float]
    turns_left: int | None = None  # with this one

    def worth_after(self, turns: int) -> float:
        """Of one refugee who reaches camp then."""
        if self.turns_left is None:
            return PATIENCE**turns
        return NO_HURRY**turns if turns <= self.turns_left else 0

    def expected(self, hex: str, spoken_for: Spoken, seats: int) -> float:
        return _on_average(self.waiting[hex], spoken_for.get(hex, 0), seats)


class Driver(NamedTuple):
    """A truck, by how long it takes to get about."""

    seats: int  # when it is empty
    aboard: int
    to_towns: Turns
    to_camp: int
    from_camp: Turns  # empty
    home: Turns  # loaded
    onward: Callable[[str], Turns]  # loaded, from one town to those close by


class Trip(NamedTuple):
    towns: tuple[str, ...]  # to load in, on the way to camp
    turns: int  # until it gets there
    setting_out: int = 0  # of those, until it can load


def shared_out(drivers: Mapping[int, Driver], towns: Towns) -> dict[int, Trip]:
    """Each truck in turn takes its best trip, given the others', until none would change."""
    choices = {number: _first_trips(driver, towns) for number, driver in drivers.items()}
    plan = {number: trips[0] for number, trips in choices.items()}
    best, weighed = _worth(plan, drivers, towns), [plan]
    for _ in range(2):
        was = plan
        for number, trips in choices.items():
            for trip in trips:
                other = {**plan, number: trip}
                if other in weighed:
                    continue
                weighed.append(other)
                if (worth := _worth(other, drivers, towns)) > best + 1e-9:
                    plan, best = other, worth
        if plan == was:
            break
    spoken_for: Spoken = {}
    for number in _in_order(plan):  # a truck that would find nobody left is not sent
        driver, trip = drivers[number], plan[number]
        if trip.towns and not towns.expected(trip.towns[0], spoken_for, driver.seats):
            plan[number] = Trip((), driver.to_camp)
        _fetch(plan[number], driver.seats - driver.aboard, towns, spoken_for)
    return plan


def _first_trips(driver: Driver, towns: Towns) -> list[Trip]:
    seats = driver.seats - driver.aboard
    trips = [
        trip
        for hex, turns in (driver.to_towns.items() if seats else ())
        for trip in _trips_by(hex, turns, driver, seats, towns, {})
        if towns.worth_after(trip.turns)
    ]
    trips.sort(
        key=lambda trip: -(driver.aboard + _fetch(trip, seats, towns, {})) / (trip.turns + 1)
    )
    straight_home = Trip((), driver.to_camp)
    return [straight_home, *trips[:TRIED]] if driver.aboard else [*trips[:TRIED], straight_home]


def _trips_by(
    hex: str, turns: int, driver: Driver, seats: int, towns: Towns, spoken_for: Spoken
) -> Iterator[Trip]:
    """Straight home from that town, or by another if it will not fill the truck."""
    people = towns.expected(hex, spoken_for, seats)
    if people and hex in driver.home:
        yield Trip((hex,), turns + 1 + driver.home[hex], turns)
        for other, hop in driver.onward(hex).items() if people < seats * 0.7 else ():
            if other != hex and other in driver.home:
                yield Trip((hex, other), turns + 1 + hop + 1 + driver.home[other], turns)


def _fetch(trip: Trip, seats: int, towns: Towns, spoken_for: Spoken) -> float:
    """How many it may be counted on to bring. They are spoken for from now on."""
    people, safety = 0.0, 1.0
    for hex in trip.towns:
        free = seats - round(people)
        people += towns.expected(hex, spoken_for, free)
        spoken_for[hex] = spoken_for.get(hex, 0) + free
        safety *= 1 - towns.danger.get(hex, 0)
    return people * safety


@cache
def _on_average(counts: tuple[int, ...], taken: int, seats: int) -> float:
    return sum(min(seats, count - taken) for count in counts if count > taken) / len(counts)


def _in_order(plan: Mapping[int, Trip]) -> list[int]:
    return sorted(plan, key=lambda number: plan[number].setting_out)


def _worth(plan: Mapping[int, Trip], drivers: Mapping[int, Driver], towns: Towns) -> float:
    spoken_for: Spoken = {}
    worth, leaving = 0.0, []  # when each is next ready to leave camp
    for number in _in_order(plan):
        driver, trip = drivers[number], plan[number]
        people = driver.aboard + _fetch(trip, driver.seats - driver.aboard, towns, spoken_for)
        worth += people * towns.worth_after(trip.turns)
        leaving.append((trip.turns + 1, number))
    heapify(leaving)
    while leaving and leaving[0][0] < LOOKS_AHEAD:
        turn, number = leaving[0]
        driver = drivers[number]
        if not (later := _best_from_camp(driver, towns, spoken_for, turn)):
            heapreplace(leaving, (LOOKS_AHEAD, number))
            continue
        people = _fetch(later, driver.seats, towns, spoken_for)
        worth += people * towns.worth_after(turn + later.turns)
        heapreplace(leaving, (turn + later.turns + 1, number))
    return worth


def _best_from_camp(driver: Driver, towns: Towns, spoken_for: Spoken, turn: int) -> Trip | None:
    """`from_camp` has the shortest round trips first, so the rest can soon be passed over."""
    best, best_rate = None, 0.0
    for hex, turns in driver.from_camp.items():
        if driver.seats / (turns + driver.home[hex] + 2) <= best_rate:
            break
        for trip in _trips_by(hex, turns, driver, driver.seats, towns, spoken_for):
            if driver.seats + 1 <= best_rate * (trip.turns + 1):
                continue  # too long even with a full truck, which `_fetch` may overfill by rounding
            rate = _fetch(trip, driver.seats, towns, dict(spoken_for)) / (trip.turns + 1)
            if rate > best_rate and towns.worth_after(turn + trip.turns):
                best, best_rate = trip, rate
    return best
