"""The complication table: who arrives when a card finds nobody, or a crowd breaks up."""

from typing import NamedTuple

from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.rules.civpop.sheet import ARMED, INDIVIDUALS, Kind, Sheet, counted, title


class Complication(NamedTuple):
    rolls: range
    number: int
    kind: Kind
    name: str = ""

    @property
    def faces(self) -> str:
        """`4-8`."""
        first, last = self.rolls[0], self.rolls[-1]
        return str(first) if first == last else f"{first}-{last}"


COMPLICATIONS = (
    Complication(range(1, 2), 3, "local"),
    Complication(range(2, 3), 2, "face"),
    Complication(range(3, 4), 1, "vip"),
    Complication(range(4, 9), 1, "crowd"),
    Complication(range(9, 10), 3, "grunt", "peace keeping"),
    Complication(range(10, 11), 2, "elite", "peace enforcement"),
    Complication(range(11, 12), 1, "boss", "crime scene"),
    Complication(range(12, 13), 1, "mech", "shutdown"),
)
DISARMED: dict[Kind, Kind] = {"grunt": "local", "elite": "face", "boss": "vip"}


def complicate(sheet: Sheet, table: Table) -> tuple[Sheet, str]:
    """The sheet after a complication, and who has arrived."""
    first_armed = next(each for each in COMPLICATIONS if kind_brought(sheet, each) in ARMED).rolls[
        0
    ]
    prompt = f"Who does the complication bring? Under {first_armed} is civilians."
    roll = table.die("complication", prompt, 12, alike=_rolled)
    complication = _rolled(roll)
    count, kind = complication.number, kind_brought(sheet, complication)
    who = arrivals(sheet, count, kind)
    named = f" ({complication.name})" if complication.name else ""
    table.order(f"A complication{named} brings {who}.")
    them = "it" if count == 1 else "them"
    if kind in ARMED:
        table.order(f"Deploy {them} as armed Red Force, acting by your rulebook.", Basis.READING)
    else:
        table.order(f"Deploy {them} as you would Red Force.")
    table.say(f"Complication die {roll}: {who}.")
    table.highlight(f"+{count}", title(kind, count), "bad" if kind in ARMED else "plain")
    table.gist(counted(count, kind), roll)
    return sheet.arriving(count, kind).joining(count, kind), who


def arrivals(sheet: Sheet, count: int, kind: Kind) -> str:
    """`3 Locals`, or `3 alert Locals` once everyone is."""
    if sheet.all_alert and kind in INDIVIDUALS:
        return f"{count} alert {title(kind, count)}"
    return counted(count, kind)


def _rolled(roll: int) -> Complication:
    return next(each for each in COMPLICATIONS if roll in each.rolls)


def kind_brought(sheet: Sheet, complication: Complication) -> Kind:
    if sheet.rules.red_force == "civpop":
        return DISARMED.get(complication.kind, complication.kind)
    return complication.kind
