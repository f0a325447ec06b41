"""The kinds of emergency, and what makes each easy or hard.

A change to any number here changes what a code gives. Measure it with tools/call_outs.py.
"""

from collections.abc import Callable
from typing import NamedTuple

from civtui.rules.dispatch.callout.emergencies import floors
from civtui.rules.dispatch.callout.emergencies.draws import Draws
from civtui.rules.dispatch.lists import Status

PROPS = 4  # that they add to a building's strength


class Casualty(NamedTuple):
    status: Status = "ok"
    pinned: int = 0
    unconfirmed: bool = False


class Level(NamedTuple):
    fires: tuple[int, ...]  # their reps
    people: int  # or one more
    choked: int  # the air that each has lost already
    strength: int
    smoky: int = 0  # of the rooms that people are in
    hidden: int = 0  # seats of fire, that break out later
    may_lose: int = 1


class Emergency(NamedTuple):
    title: str
    floor: Callable[[Draws], floors.Floor]
    causes: tuple[str, ...]
    casualties: tuple[Casualty, ...]  # as many as there are people, from the first
    levels: dict[str, Level]
    structure: str = "building"


WELL, HIDING, DOWN = Casualty(), Casualty("hunkered"), Casualty("out")
PINNED, CRUSHED, REPORTED = Casualty("ok", 3), Casualty("out", 3), Casualty(unconfirmed=True)

KINDS = {
    "house": Emergency(
        "House fire",
        floors.house,
        ("Neighbours can see flames", "A smoke alarm is sounding", "A child rang this in"),
        (DOWN, HIDING, REPORTED, DOWN, WELL, REPORTED, DOWN, HIDING, REPORTED),
        {
            "easy": Level((3,), 6, 0, 14, 2, may_lose=2),
            "normal": Level((2,), 8, 0, 14, 3, 1),
            "hard": Level((3, 2), 8, 1, 12, 3),
        },
    ),
    "flats": Emergency(
        "Fire in the flats",
        floors.flats,
        ("Several callers report smoke", "The caretaker is cut off", "The alarms have failed"),
        (DOWN, HIDING, REPORTED, DOWN, REPORTED, DOWN, WELL, HIDING),
        {
            "easy": Level((2,), 6, 0, 15, 1, may_lose=2),
            "normal": Level((2,), 6, 0, 12, 2),
            "hard": Level((3,), 7, 0, 15, 3),
        },
    ),
    "warehouse": Emergency(
        "Warehouse fire",
        floors.warehouse,
        ("A forklift has caught light", "The sprinklers are dry", "Pallets are well alight"),
        (DOWN, PINNED, REPORTED, HIDING, CRUSHED, DOWN, REPORTED, WELL),
        {
            "easy": Level((2, 2), 6, 0, 14, 1, hidden=1, may_lose=2),
            "normal": Level((2, 2), 7, 0, 12, 2, hidden=2),
            "hard": Level((3, 3), 7, 1, 11, 2, hidden=2),
        },
    ),
    "crash": Emergency(
        "Road crash",
        floors.crash,
        ("A pile-up in fog", "A tanker has jack-knifed", "A bus has crossed the lanes"),
        (PINNED, CRUSHED, DOWN, REPORTED, CRUSHED, DOWN, CRUSHED, WELL),
        {
            "easy": Level((3, 2), 5, 0, 14, 2, may_lose=2),
            "normal": Level((3, 3), 6, 0, 12, 1),
            "hard": Level((3, 3), 7, 1, 12, 3),
        },
        "wreckage",
    ),
}

STREETS = (
    *("Mill Lane", "Quay Street", "Alder Road", "Chapel Row", "Station Road", "Orchard Way"),
    *("Foundry Lane", "Kiln Street", "Ferry Road", "Beacon Hill", "Canal Walk", "Market Row"),
)
# Short, and no two with the same first two letters, so that each can be told on a small plan.
CREW_NAMES = (
    *("Ann", "Bo", "Cal", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee"),
    *("Max", "Ned", "Oz", "Pam", "Raj", "Sam", "Tia", "Uma", "Val", "Wes", "Yan", "Zed"),
)
CIVILIAN_NAMES = (
    *("Abe", "Bea", "Cy", "Dot", "Eve", "Flo", "Gil", "Hugh", "Ivy", "Jan", "Ken", "Liv"),
    *("Meg", "Nia", "Olga", "Pip", "Roy", "Sue", "Tom", "Una", "Vic", "Win", "Yve", "Zoe"),
)
