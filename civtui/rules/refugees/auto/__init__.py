"""A driver for the refugee side, when there is no third player. It sees only the sheets."""

from collections.abc import Iterator

from civtui.core.leading import Due
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.verbs import Order
from civtui.rules.refugees.auto.orders import orders
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.verbs import VERBS


@VERBS.add(
    "auto",
    "Play the trucks' turn for the refugee side",
    does="the app drives the trucks",
    answers="[dice]",
    on=("TURN",),
    gives_orders=True,
)
def auto(sheet: Sheet, table: Table) -> list[Order]:
    table.rests_on(Basis.HOUSE)
    if table.turn == 1 and not (sheet.rules.last_turn or table.ordered):
        table.advise("If you know when the game ends, I can plan for that: rule last-turn 12")
    return orders(sheet, table.turn)


def auto_due(sheet: Sheet, turn: int) -> Iterator[Due]:
    has_begun = any(truck.has_moved or truck.stopped for truck in sheet.running.values())
    if not has_begun and any(order.verb for order in orders(sheet, turn)):
        yield Due("drive the trucks", "auto", "drive the trucks")
