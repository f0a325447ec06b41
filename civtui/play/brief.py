"""The briefing: what someone needs on coming back to the table after a fortnight."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from civtui.core.checkpoints import Checkpoint
from civtui.core.game import Entry, Game, Pending, Sheets
from civtui.core.grid import Grid, points
from civtui.core.report import Line, LineKind, Report
from civtui.core.roster import marks_on
from civtui.core.verbs import settings
from civtui.export.wording import ago, standing
from civtui.play.open_game import ENGINE
from civtui.play.result import Result
from civtui.rules import RULESETS
from civtui.storage.records import Summary
from civtui.storage.save import Save

RECENT = 3
ENDED, GO_ON = "The game has ended.", "Type next-game to go on with the campaign."
BRIEF = "Type brief for what should be on the table."


def briefing(
    game: Game,
    summary: Summary,
    pending: Pending | None,
    log: Sequence[Entry],
    checkpoint: Checkpoint,
) -> list[Grid]:
    in_play = [(RULESETS[name], sheet) for name, sheet in game.sheets.items()]
    unseen = (line for ruleset, sheet in in_play for line in ruleset.unseen(sheet, game.turn))
    marks = (f"{m.name}: {m}." for sheet in game.sheets.values() for m in marks_on(sheet).values())
    models = (line for ruleset, sheet in in_play for line in ruleset.on_table(sheet))
    recent = tuple(
        (f"{entry.number} {entry.text}", entry.struck or " ".join(entry.report.orders[:2]))
        for entry in log[-RECENT:]
    )
    grids = (
        points("Where you were", *where_you_were(game, summary, pending)),
        points("What the table cannot show", *unseen, *marks),
        points("Rulings in force", *changed_rules(game), *_overruled(log, checkpoint)),
        Grid("Last entries", recent),
        points("What should be on the table", *models),
    )
    return [grid for grid in grids if grid.rows]


def greeting(save: Save, news: Result, notices: Sequence[str] = ()) -> Result:
    """What a game says as it is opened."""
    game, log = save.game, save.history.log
    warnings = [Line(text, LineKind.WARNING) for text in notices]
    if news.entry:
        return news._replace(successor=None)
    if log and not news.report.orders:
        last = f"Last: {log[-1].text}. {' '.join(log[-1].report.orders[:1])}"
        lines = [Line(_how_it_stood(game, save.summary))]
        if game.over:
            lines.append(Line(ENDED, advice=GO_ON))
        else:
            in_focus = Sheets(
                {name: game.sheets[name] for name in game.sheets if name == game.focus}
            )
            lines += map(Line, ENGINE.reminders(evolve(game, sheets=in_focus)))
            lines += (Line(text, LineKind.WORKING) for text in (last, *changed_rules(game)))
            lines.append(Line("", LineKind.WORKING, advice=BRIEF))
        return Result("ok", Report((*lines, *warnings)), "Welcome back")
    invitation = Line("Which rules?")
    if game.focus:
        line = RULESETS[game.focus].reference.first_steps[0][0]
        invitation = Line("Set up if you like, or just play.", advice=f"To begin, try: {line}")
    lines = [*map(Line, news.report.orders)] or [invitation]
    return Result("ok", Report((*lines, *warnings)), "A new game")


def where_you_were(game: Game, summary: Summary, pending: Pending | None) -> Iterator[str]:
    yield _how_it_stood(game, summary)
    if game.over:
        yield f"{ENDED} {GO_ON}"
    if pending:
        yield f"“{pending.line}” is half answered. {pending.question.prompt}"
    yield from ENGINE.reminders(game)


def _how_it_stood(game: Game, summary: Summary) -> str:
    scores = [each.verdict or each.text for each in summary.scores.values()]
    score = scores[0] if len(scores) == 1 else standing(summary.scores)
    return f"Last played {ago(summary.played)}. Turn {game.turn_shown}. {score}"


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
