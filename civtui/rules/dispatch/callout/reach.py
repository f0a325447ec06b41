"""Whom and what a figure can get at from where it stands."""

from civtui.core.table import Table
from civtui.core.words import fold
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import GRID, Figure, Fire, Room, Sheet
from civtui.rules.dispatch.squares import Square, apart


def alongside(sheet: Sheet, helper: Figure, figure: Figure) -> bool:
    """Those who are safe are off the plan, and can be helped from anywhere in safety."""
    if helper.square and figure.square:
        return walls_of(sheet).touching(helper.square, figure.square)
    return not (helper.square and figure.safe) or sheet.in_safety(helper)


def reach(sheet: Sheet, fighter: Figure) -> int:
    return 2 * sheet.rules.reach if fighter.hose else sheet.rules.reach


def in_reach(sheet: Sheet, fighter: Figure, fire: Fire, standing: Square | None = None) -> bool:
    """Where either has no square, the players are the judges."""
    standing, target = standing or fighter.square, (fire.x, fire.y)
    if not standing or fire.blaze != GRID:
        return True
    near_enough = apart(standing, target) <= reach(sheet, fighter)
    return near_enough and walls_of(sheet).clear(standing, target)


def attending(sheet: Sheet, room: Room) -> list[Figure]:
    """The crew in a room or at its doors, those who have yet to act first."""
    walls, key = walls_of(sheet), fold(room.name)
    thresholds = [beyond for _, beyond in walls.doors_of(key)]
    crew = [
        figure
        for figure in sheet.people
        if figure.crew and figure.can_act
        if walls.room_of(figure) == key or figure.square in thresholds
    ]
    return sorted(crew, key=lambda figure: figure.acted)


def check_attended(sheet: Sheet, table: Table, room: Room) -> None:
    if not attending(sheet, room):
        table.forbid(f"One of the crew must be in {room.name}, or at its door.")
