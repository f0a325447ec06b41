"""The numbers of Refugees. The rules, the look-up tables and the board all read them here."""

from enum import Enum
from typing import NamedTuple

TRUCKS = 3
PEOPLE_PER_PIP = 10  # in a town, for each pip above 1
MOST_IN_A_TOWN = 5 * PEOPLE_PER_PIP
CLEAR_ON = 3  # or less
NEAR_HITS_ON = 3  # or less
VP_PER_HEX = {"limited": 10, "complete": 20}


class Model(NamedTuple):
    name: str
    crew: int
    seats: int  # with the crew's, unless a variant changes them
    dead_per_pip: int
    workers_lost: tuple[int, ...]  # by damage die, from 1


WHEELED = Model("Truck", crew=4, seats=24, dead_per_pip=4, workers_lost=(0, 0, 1, 2, 3, 4))
HOVER = Model("Hovertruck", crew=2, seats=18, dead_per_pip=3, workers_lost=(0, 0, 1, 1, 2, 2))


class Blast(Enum):
    """What a cruise missile does to a truck."""

    MISS = "-"
    D = "d"
    X = "x"


# By distance, then by die. A truck any nearer is destroyed, and one any further is safe.
BLASTS = {3: "dxxxxx", 4: "-ddxxx", 5: "--ddxx"}
TOWN_SHELTER = 2  # hexes added to the distance


def blasts(distance: int) -> tuple[Blast, ...]:
    """For each face of the die."""
    if distance in BLASTS:
        return tuple(map(Blast, BLASTS[distance]))
    return (Blast.X if distance < min(BLASTS) else Blast.MISS,) * 6


def faces(distance: int, blast: Blast) -> str:
    """The rolls that give that result, such as `2-3`, or nothing."""
    rolls = [die for die, each in enumerate(blasts(distance), 1) if each is blast]
    if len(rolls) > 1:
        return f"{rolls[0]}-{rolls[-1]}"
    return str(rolls[0]) if rolls else ""
