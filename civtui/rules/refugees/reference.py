"""What help and the manual say about Refugees."""

from civtui.core.grid import Grid, points
from civtui.core.ruleset import Reference
from civtui.rules.refugees.sheet import HOVER, WHEELED

_DEMO = """
town-count 6
town 1210 nearest
town 1412 4
town 1413 1
next
load 1 1412
town 1513 6
town 0917 3
next
load 2 1513
load 3 0917
next
near 1 5
near 2 2 4
next
unload 1
clear 3 2
next
load 2 1513
next
near 2 2 4
"""

REFERENCE = Reference(
    title="Refugees",
    credit="“Refugees” by Paul Teti, a sub-scenario for Ogre (Steve Jackson Games)",
    first_steps=(
        ("town 1412", "a truck enters that town; add your die, or the app rolls"),
        ("load 1 1412", "truck 1 takes on as many as fit"),
        ("unload 1", "it reaches camp; near 1 or spill 1 if it is hit first"),
    ),
    lookups=(
        Grid(
            "Damage: dead (of them crew)",
            tuple(
                (
                    str(die),
                    *(
                        f"{die * model.dead_per_pip} ({model.workers_lost[die - 1]})"
                        for model in (WHEELED, HOVER)
                    ),
                )
                for die in range(1, 7)
            ),
            head=("d6", "Truck", "Hovertruck"),
        ),
        points(
            "Moving",
            "Trucks move last, after both sides.",
            "No woods, swamp or rubble.",
            "Loading or unloading takes the whole turn.",
            "Loaded: one hex less, and a clear hex only on 1-3.",
            "Loaded: stop before joining or leaving a road.",
            "A combat unit in the hex holds a truck there.",
        ),
        points(
            "Under fire",
            "Fired on: destroyed, and a war crime. Ogres never do it.",
            "Another unit in its hex attacked: roll damage.",
            "The next hex attacked, hit or miss: roll damage on 1-3.",
        ),
        Grid(
            "Cruise missile (second-hand)",
            (
                ("0-2", "-", "-", "always"),
                ("3", "-", "1", "2-6"),
                ("4", "1", "2-3", "4-6"),
                ("5", "1-2", "3-4", "5-6"),
                ("6+", "always", "-", "-"),
            ),
            head=("Hexes", "Safe", "D", "Destroyed"),
        ),
        points(
            "Setting up",
            "Place the camp once both sides have set up.",
            "Keep it clear of command posts and other targets.",
            "The map edge far from the fighting is best, by a road.",
            "Three trucks start there, crewed and empty.",
        ),
        Grid(
            "Victory: VP per town hex",
            (
                ("20 or more", "Complete success"),
                ("10 or more", "Limited success"),
                ("Less", "Failure"),
            ),
        ),
    ),
    readings=(
        "The dead are the damage roll's total or everyone aboard, whichever is fewer. Workers are "
        "counted first, as the damage table gives; then refugees; then any workers still needed.",
        "A truck that loses everyone is still on the map, with no crew.",
        "Refugees score as soon as their truck is at camp (rule scoring unload waits until they "
        "get off). The end asks about each loaded truck that might have arrived.",
        "Radiation doubles VP and extra camps halve them, so both together give 1 each. Halves are "
        "kept. The victory levels stay put, and exactly 20 a hex is a complete success.",
        "The count of town hexes includes the empty and the unvisited, but not the town nearest "
        "the camp.",
        "Those who find no seat go on waiting. A war crime costs no VP.",
        "Loading and unloading stop a truck until next, but moving it anyway only warns.",
    ),
    second_hand=(
        "The cruise missile table, the 2 added in a town, and that a D also disables. To use your "
        "own rulebook's result, type missile 1 =d, =x or =miss.",
        "Hex numbers are column then row, with even columns half a hex lower: 1412 touches 1411, "
        "1413, 1312, 1313, 1512 and 1513.",
    ),
    carries="The trucks not destroyed, with their type and workers, and no passengers.",
    demo=_DEMO,
)
