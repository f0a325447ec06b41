"""The end of a turn, and whatever follows from any step of one."""

from collections.abc import Iterator

from civtui.core.table import Table
from civtui.core.words import listed
from civtui.rules.dispatch.article import reactions
from civtui.rules.dispatch.article.phase import fire_phase
from civtui.rules.dispatch.article.smoke import rulings_lapsed
from civtui.rules.dispatch.sheet import Sheet


def settle(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    if sheet.fires_out > before.fires_out and before.fires and not sheet.fires:
        table.order("Every fire is out. The game ends once everyone is safe.")
    return sheet


def end_turn(sheet: Sheet, table: Table) -> Sheet:
    sheet = rulings_lapsed(fire_phase(reactions.lapse(sheet.under_way()), table))
    return reactions.recover(sheet, table)


def is_over(_sheet: Sheet, _turn: int) -> bool:
    return False  # until the players say so


def reminders(sheet: Sheet, _turn: int) -> Iterator[str]:
    at_risk = [figure for figure in sheet.people if not figure.safe]
    if stunned := [figure.name for figure in at_risk if figure.status == "stunned"]:
        yield f"Stunned, so no action: {listed(stunned)}."
    if hunkered := [figure.name for figure in at_risk if figure.status == "hunkered"]:
        yield f"In need of a rally: {listed(hunkered)}."
    unplaced = [figure for figure in at_risk if not (figure.square or figure.room)]
    if sheet.smoky and any(figure.can_act and not figure.gear for figure in unplaced):
        yield "Anyone in smoke with no gear must test."
