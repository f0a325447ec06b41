"""Rolling for the unescorted stands: one at a time, a few, or all that are left."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, ordinal, some
from civtui.rules.evacuation.sheet import INFANTRY_SPEED, Sheet
from civtui.rules.evacuation.verbs import COLUMN, VERBS, up_to
from civtui.rules.evacuation.ways import WAYS, Move, move_on

A_FEW = 3  # stands, which get an order each; more are grouped by the way that they go


@VERBS.add(
    "move [N]",
    "A die for each of N unescorted stands, or for all that have not rolled this turn",
    does="roll to move [{N:some} of ]the stands",
    answers="[d6...]",
    on=(COLUMN,),
    rarely=("N",),
    N=up_to("how many stands", lambda sheet: sheet.to_roll),
)
def move(sheet: Sheet, table: Table, count: int | None) -> Sheet:
    if count and count > sheet.unescorted:
        there = some(sheet.unescorted, "unescorted stand")
        raise Refused(f"The table has {there}, not {count}.", "To roll for the rest, type: move")
    if not sheet.unescorted:
        table.order("No stand is unescorted, so there is nothing to roll.")
        return evolve(sheet, moves=())
    if not (count or sheet.to_roll):
        table.forbid(
            "Every unescorted stand has rolled this turn.", advice="For a new turn, type next."
        )
        sheet = evolve(sheet, rolled=0)
    count = count or sheet.to_roll
    moves: list[Move] = []
    for place in table.each(range(1, count + 1), "Stand {}".format):
        prompt = _prompt(sheet, moves, left=max(sheet.to_roll, count) - place + 1)
        moves.append(move_on(table.die("move", prompt, alike=move_on)))
        table.gist(WAYS[moves[-1]].briefly, rank=WAYS[moves[-1]].dice[0])
    after = evolve(sheet, moves=tuple(moves), rolled=sheet.rolled + min(count, sheet.to_roll))
    after = evolve(after, have_moved=not after.to_roll)
    _give_orders(after, table)
    if again := max(0, count - sheet.to_roll):
        table.warn(
            f"{some(again, 'stand')} had rolled already this turn.", advice="New turn? Type next."
        )
    table.highlight(after.to_roll, "left to roll")
    table.say(progress(after))
    if sheet.rules.civilian_speed != INFANTRY_SPEED:
        table.rests_on(Basis.RULING)
    elif sheet.rolled:
        table.rests_on(Basis.PARENT)
    else:
        table.say(f"{INFANTRY_SPEED}\" is the infantry's move.", Basis.PARENT)
    return after


def progress(sheet: Sheet) -> str:
    if sheet.to_roll:
        return f"{sheet.to_roll} left to roll this turn."
    return "Every unescorted stand has rolled this turn."


def _prompt(sheet: Sheet, so_far: list[Move], left: int) -> str:
    """Players who give one die at a time move each stand before they roll for the next."""
    if so_far:
        last = f'That one moves {sheet.rules.civilian_speed}" {WAYS[so_far[-1]].in_full}.'
        return f"{last} And the next? {left} left."
    table = ", ".join(f"{way.roll} {way.briefly}" for way in WAYS.values())
    return f"Which way does the next stand go? {table}. {left} left."


def _give_orders(sheet: Sheet, table: Table) -> None:
    count, inches = len(sheet.moves), sheet.rules.civilian_speed
    if count == 1:
        table.order(f'A stand moves {inches}" {WAYS[sheet.moves[0]].in_full}.')
        return
    table.order(f'{count} stands move {inches}" each, counting from the left.')
    if count <= A_FEW:
        for place, each in enumerate(sheet.moves, 1):
            table.item(f"{ordinal(place)}: {WAYS[each].where}")
        return
    for each, way in WAYS.items():
        if each != "cover" and (places := sheet.going(each)):
            table.order(f"{way.title}: {listed(map(ordinal, places))}.")
    if hiding := len(sheet.going("cover")):
        who = "Each one goes" if hiding == count else "Any other goes"
        table.order(f"{who} {WAYS['cover'].in_full}.")
