"""What every action and test has in common."""

from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import some, spaced
from civtui.rules.dispatch.sheet import Figure, Sheet

SUCCESS_ON = 3  # or less


def check_able(figure: Figure, table: Table) -> None:
    if not figure.can_act:
        table.forbid(f"{figure.name} is {figure.state}, and cannot act.")
    elif figure.status != "ok":
        table.warn(f"{figure.name} has {figure.state} this turn.", advice="New turn? next")


def act(sheet: Sheet, table: Table, figure: Figure) -> Sheet:
    """Tick the figure as having acted."""
    check_able(figure, table)
    if figure.acted:
        table.warn(f"{figure.name} has acted already this turn.", advice="New turn? next")
    return sheet.under_way().with_figure(figure, acted=True)


def passed(table: Table, figure: Figure, id: str, stake: str) -> int:
    """How many of 2d6 pass. The id names the test in the working too."""
    passes = table.outcome_count(id, 2, "passed {}d6".format)
    if passes is None:
        prompt = f"{stake} A die passes on {up_to(figure.rep)}."
        dice = table.dice(id, prompt, 2, alike=lambda die: die <= figure.rep)
        passes = sum(die <= figure.rep for die in dice)
        working = f"{figure.name}, {id}: {spaced(dice)} against rep {figure.rep}"
        table.say(f"{working} passes {passes}d6.", Basis.PARENT)
    return passes


def roll_successes(sheet: Sheet, table: Table, figure: Figure, size: int, stake: str) -> int:
    best = figure.rep if sheet.rules.success == "rep" else SUCCESS_ON
    prompt = f"{stake} Each {up_to(best)} is a success."
    dice = table.dice("attempt", prompt, size, alike=lambda die: die <= best)
    count = sum(die <= best for die in dice)
    if dice:
        table.say(f"{spaced(dice)}: {successes(count)} on {up_to(best)}.", Basis.PARENT)
    return count


def successes(count: int) -> str:
    return some(count, "success", "successes")


def up_to(face: int) -> str:
    return f"1-{min(face, 6)}" if face > 1 else "1"
