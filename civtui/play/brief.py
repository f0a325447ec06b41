"""The briefing: what someone needs on coming back to the table after a fortnight."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from civtui.core.checkpoints import Checkpoint
from civtui.core.game import Entry, Game, Pending, Sheets
from civtui.core.grid import Grid, points
from civtui.core.report import report_of
from civtui.core.verbs import settings
from civtui.export.wording import ago, standing
from civtui.play.open_game import ENGINE
from civtui.play.result import Result
from civtui.rules import RULESETS
from civtui.storage.records import Summary
from civtui.storage.save import Save

RECENT = 3


def briefing(
    game: Game,
    summary: Summary,
    pending: Pending | None,
    log: Sequence[Entry],
    checkpoint: Checkpoint,
) -> list[Grid]:
    in_play = [(RULESETS[name], sheet) for name, sheet in game.sheets.items()]
    unseen = (line for ruleset, sheet in in_play for line in ruleset.unseen(sheet, game.turn))
    models = (line for ruleset, sheet in in_play for line in ruleset.on_table(sheet))
    recent = tuple(
        (f"{entry.number} {entry.text}", entry.struck or " ".join(entry.report.orders[:2]))
        for entry in log[-RECENT:]
    )
    grids = (
        points("Where you were", *where_you_were(game, summary, pending)),
        points("What the table cannot show", *unseen),
        points("Rulings in force", *changed_rules(game), *_overruled(log, checkpoint)),
        Grid("Last entries", recent),
        points("What should be on the table", *models),
    )
    return [grid for grid in grids if grid.rows]


def greeting(save: Save, news: Result) -> Result:
    """What a game says as it is opened."""
    game, log, notices = save.game, save.history.log, save.take_notices()
    if news.entry:
        return news._replace(successor=None)
    if log and not news.report.orders:
        last = f"Last: {log[-1].text}. {' '.join(log[-1].report.orders[:1])}"
        lines = list(_how_it_stood(game, save.summary))
        game = evolve(
            game, sheets=Sheets({n: game.sheets[n] for n in game.sheets if n == game.focus})
        )
        lines += ENGINE.due(game)
        advice = (last, *changed_rules(game), "Type brief for what should be on the table.")
        working = () if game.over else advice
        return Result("ok", report_of(*lines, warnings=notices, working=working), "Welcome back")
    invitation = "Which rules?"
    if game.focus:
        line = RULESETS[game.focus].reference.first_steps[0][0]
        invitation = f"Set up if you like, or just play. To begin, try: {line}"
    orders = news.report.orders or (invitation,)
    return Result("ok", report_of(*orders, warnings=notices), "A new game")


def where_you_were(game: Game, summary: Summary, pending: Pending | None) -> Iterator[str]:
    yield from _how_it_stood(game, summary)
    if pending:
        yield f"“{pending.line}” is half answered. {pending.question.prompt}"
    yield from ENGINE.due(game)


def _how_it_stood(game: Game, summary: Summary) -> Iterator[str]:
    scores = [each.verdict or each.text for each in summary.scores.values()]
    score = scores[0] if len(scores) == 1 else standing(summary.scores)
    yield f"Last played {ago(summary.played)}. Turn {game.turn_shown}. {score}"
    if game.over:
        yield "The game has ended. Type next-game to go on with the campaign."


def changed_rules(game: Game) -> Iterator[str]:
    for sheet in game.sheets.values():
        for rule in settings(sheet.rules):
            if rule.changed:
                yield f"rule {rule.name} {rule.value}: {rule.help}"
    if game.dice == "mine":
        yield "dice mine: the app asks for every die"


def _overruled(log: Sequence[Entry], checkpoint: Checkpoint) -> list[str]:
    found: list[str] = []
    for entry in reversed(log):
        checkpoint()
        if entry.ruling and not entry.struck:
            found.insert(0, f"Entry {entry.number} overruled a rule: {entry.text}")
            if len(found) == RECENT:
                break
    return found
