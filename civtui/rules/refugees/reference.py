"""What help and the manual say about Refugees."""

from civtui.core.grid import Grid, points
from civtui.core.ruleset import Reference
from civtui.rules.refugees.sheet import LEVELS
from civtui.rules.refugees.tables import (
    BLASTS,
    CLEAR_ON,
    HOVER,
    NEAR_HITS_ON,
    TOWN_SHELTER,
    VP_PER_HEX,
    WHEELED,
    Blast,
    faces,
)

_DEMO = """
camp at 0208
towns 0409 0610 0711 0907 1009 1210 1211
at 1 0610 4
at 2 0509
at 3 0407
next
load 1
at 2 0711 6
at 3 0707
next
at 1 0409
load 2
at 3 0907 3
next
at 1 0208
clear 2 5
load 3 12
next
unload 1
at 3 0807
missile at 1209
at 2 0610
next
attack 0710 2 4
"""


def _blast_row(label: str, distance: int) -> tuple[str, ...]:
    rolls = (faces(distance, blast) or "-" for blast in Blast)
    return label, *("always" if each == "1-6" else each for each in rolls)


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
            f"Loaded: one hex less, and a clear hex only on 1-{CLEAR_ON}.",
            "Loaded: stop before joining or leaving a road.",
            "A combat unit in the hex holds a truck there.",
        ),
        points(
            "Under fire",
            "Fired on: destroyed, and a war crime. Ogres never do it.",
            "Another unit in its hex attacked: roll damage.",
            f"The next hex attacked, hit or miss: roll damage on 1-{NEAR_HITS_ON}.",
        ),
        Grid(
            "Cruise missile (second-hand)",
            (
                _blast_row(f"0-{min(BLASTS) - 1}", 0),
                *(_blast_row(str(distance), distance) for distance in BLASTS),
                _blast_row(f"{max(BLASTS) + 1}+", max(BLASTS) + 1),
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
                *((f"{vp} or more", LEVELS[level]) for level, vp in reversed(VP_PER_HEX.items())),
                ("Less", LEVELS["failure"]),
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
        "On a map, town hexes that touch are one town, and each camp empties the town with the "
        "hex nearest it, as the crow flies.",
        "People waiting in a closed hex are cut off, but stay alive and on the sheet.",
        "Those who find no seat go on waiting. A war crime costs no VP.",
        "Loading and unloading stop a truck until next. Where moves are not checked, moving it "
        "anyway only warns.",
        "A road may be used through woods, swamp and rubble. A loaded truck rolls only for a clear "
        "hex off the road, which is then its whole move.",
        "A loaded hovertruck loses its hex from its second move. It stops for roads and keeps out "
        "of woods, but is not made to roll.",
        "A town is rolled for when a truck stops in it. A hex in which a truck is held is closed.",
    ),
    second_hand=(
        f"The cruise missile table, the {TOWN_SHELTER} added in a town, and that a D also "
        "disables. To use your own rulebook's result, type missile 1 =d, =x or =miss.",
        "Hex numbers are column then row, with even columns half a hex lower.",
        "All movement points and costs. A truck may always go one open hex, and crosses water or a "
        "stream only by road. A hovertruck crosses a stream as a move's first step, and stops in a "
        "town off the road.",
    ),
    carries="The trucks not destroyed, with their type and no passengers. Crews are made up, "
    "unless limited-crew is on.",
    demo=_DEMO,
    people="Refugees",
    lost="dead",
)
