"""The kinds of emergency, and what makes each easy or hard.

A change to any number here changes what a code gives. Measure it with tools/call_outs.py.
"""

from collections.abc import Callable
from typing import NamedTuple

from civtui.rules.dispatch.callout.emergencies import floors
from civtui.rules.dispatch.callout.emergencies.draws import Draws
from civtui.rules.dispatch.lists import Status


class Casualty(NamedTuple):
    status: Status = "ok"
    pinned: int = 0


class Level(NamedTuple):
    fires: tuple[int, ...]  # their reps
    people: tuple[Casualty, ...]
    spare: int  # how many of them the objective can do without
    time: int  # turns allowed, in tenths, for people at the usual distance


class Emergency(NamedTuple):
    title: str
    floor: Callable[[Draws], floors.Floor]
    causes: tuple[str, ...]
    levels: dict[str, Level]
    douse: bool = False
    paramedic: bool = False  # one comes with the ambulance, besides the crew


WELL, HIDING, DOWN = Casualty(), Casualty("hunkered"), Casualty("out")
PINNED, CRUSHED, DYING = Casualty("ok", 3), Casualty("out", 4), Casualty("obviously-dead")

KINDS = {
    "house": Emergency(
        "House fire",
        floors.house,
        ("Neighbours can see flames", "A smoke alarm is sounding", "A child rang this in"),
        {
            "easy": Level((3,), (WELL, HIDING, DOWN), 0, 66),
            "normal": Level((3, 2), (WELL, HIDING, DOWN, WELL), 0, 61),
            "hard": Level((4, 3), (WELL, HIDING, DOWN, DOWN, WELL), 0, 70),
        },
    ),
    "flats": Emergency(
        "Fire in the flats",
        floors.flats,
        ("Several callers report smoke", "The caretaker is cut off", "The alarms have failed"),
        {
            "easy": Level((3,), (WELL, WELL, HIDING, WELL, WELL), 1, 86),
            "normal": Level((4,), (WELL, WELL, HIDING, WELL, DOWN, WELL), 1, 80),
            "hard": Level((4, 3), (WELL, WELL, HIDING, WELL, DOWN, WELL, HIDING), 1, 85),
        },
    ),
    "warehouse": Emergency(
        "Warehouse fire",
        floors.warehouse,
        ("A forklift has caught light", "The sprinklers are dry", "Pallets are well alight"),
        {
            "easy": Level((4, 3), (WELL,), 0, 56),
            "normal": Level((4, 3, 2), (HIDING, WELL), 0, 60),
            "hard": Level((5, 4, 2), (HIDING, DOWN), 0, 72),
        },
        douse=True,
    ),
    "crash": Emergency(
        "Road crash",
        floors.crash,
        ("A pile-up in fog", "A tanker has jack-knifed", "A bus has crossed the lanes"),
        {
            "easy": Level((2,), (PINNED, DOWN, WELL), 0, 46),
            "normal": Level((2, 1), (PINNED, CRUSHED, DYING, HIDING), 0, 56),
            "hard": Level((3, 2), (PINNED, CRUSHED, DYING, CRUSHED, HIDING), 0, 64),
        },
        paramedic=True,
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
