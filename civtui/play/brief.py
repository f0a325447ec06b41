"""The briefing: what someone needs on coming back to the table after a fortnight."""

from collections.abc import Iterator

from civtui.core.report import Grid, points
from civtui.core.verbs import settings
from civtui.export.wording import ago, standing
from civtui.play.session import Session

RECENT = 3


def briefing(session: Session) -> list[Grid]:
    return [grid for grid in _sections(session) if grid.rows]


def _sections(session: Session) -> Iterator[Grid]:
    game, engine, cover = session.game, session.engine, session.save.cover
    in_play = [(engine.shelf[name], sheet) for name, sheet in game.sheets.items()]
    now = [f"Last played {ago(cover.played)}. Turn {game.turn}. {standing(cover.scores)}"]
    if pending := session.pending:
        now.append(f"“{pending.line}” is half answered. {pending.question.orders[0]}")
    if game.over:
        now.append("The game has ended. Type next-game to go on with the campaign.")
    yield points("Where you were", *now, *engine.due(game))
    unseen = (line for ruleset, sheet in in_play for line in ruleset.unseen(sheet, game.turn))
    yield points("What the table cannot show", *unseen)
    rulings = [
        f"rule {rule.name} {rule.value}: {rule.help}"
        for _, sheet in in_play
        for rule in settings(sheet.rules)
        if rule.changed
    ]
    rulings += ["dice mine: the app asks for every die"] * (game.dice == "mine")
    overruled = [entry for entry in session.log.rulings(RECENT) if not entry.struck]
    rulings += [f"Entry {entry.number} overruled a rule: {entry.text}" for entry in overruled]
    yield points("Rulings in force", *rulings)
    yield Grid(
        "Last entries",
        tuple(
            (f"{entry.number} {entry.text}", entry.struck or " ".join(entry.report.orders[:2]))
            for entry in session.log[-RECENT:]
        ),
    )
    models = (line for ruleset, sheet in in_play for line in ruleset.on_table(sheet))
    yield points("What should be on the table", *models)
