"""Rolling for the people in a town hex."""

from civtui.core.table import Table
from civtui.core.words import some
from civtui.rules.refugees.sheet import Town
from civtui.rules.refugees.tables import MOST_IN_A_TOWN, PEOPLE_PER_PIP

MOST_BY_RULING = 9_999


def roll(table: Table, hex: str) -> Town:
    table.once_for(hex, "town")
    waiting = table.outcome_count("town", MOST_BY_RULING)
    if waiting is None:
        die = table.die("town", f"How many wait in {hex}? {PEOPLE_PER_PIP} for each pip above 1.")
        waiting = (die - 1) * PEOPLE_PER_PIP
        table.say(f"({die} - 1) x {PEOPLE_PER_PIP} = {waiting}.")
    elif waiting > MOST_IN_A_TOWN:
        table.forbid(f"A town hex holds at most {MOST_IN_A_TOWN} refugees.")
    table.highlight(waiting, "waiting")
    table.gist(f"{waiting} waiting" if waiting else "nobody waiting", rank=waiting)
    return Town(hex, waiting)


def spare_roll(table: Table) -> None:
    """A town's die may have been typed for nothing."""
    spare = table.spare_die("town") or table.outcome_count("town", MOST_BY_RULING)
    if spare is not None:
        table.say(f"The {spare} is unused.")


def who_waits(count: int) -> str:
    return f"{some(count, 'refugee is', 'refugees are') if count else 'nobody is'} waiting"
