"""Counting an army's losses towards its break point."""

from civtui.core.report import Basis, Mood
from civtui.core.table import Table
from civtui.core.words import some
from civtui.rules.evacuation.sheet import Sheet
from civtui.rules.evacuation.troops import ARMIES, SIDES, Side
from civtui.rules.evacuation.verbs import too_many_lost


def counted(sheet: Sheet, table: Table, side: Side) -> Sheet:
    """Report where a loss, which is already on the sheet, leaves its side."""
    if fault := too_many_lost(sheet, side):
        table.forbid(fault)
    to_go = sheet.break_point(side) - sheet.lost(side)
    if to_go > 0:
        table.highlight(to_go, "more to break")
    table.say(losses(sheet, side), Basis.PARENT)
    return sheet


def losses(sheet: Sheet, side: Side) -> str:
    lost, point = some(sheet.lost(side), "unit"), sheet.break_point(side)
    breaks = "broke" if sheet.broken(side) else "break"
    return f"The {ARMIES[side].name} have lost {lost}, and {breaks} at {point}."


def announce_breaks(before: Sheet, sheet: Sheet, table: Table) -> None:
    for side in SIDES:
        if sheet.broken(side) and not before.broken(side):
            name = ARMIES[side].name
            mood: Mood = "bad" if side == "human" else "good"
            table.order(f"The {name} break. The game ends with this turn.")
            table.highlight(sheet.lost(side), "lost: broken", mood)
