"""Help, put together from the verbs' declarations and each rule set's reference."""

from collections.abc import Iterable, Iterator

from civtui.core.engine import Engine
from civtui.core.errors import Refused
from civtui.core.game import Game
from civtui.core.report import Grid, points
from civtui.core.ruleset import Reference
from civtui.core.verbs import Verb
from civtui.core.words import fold, nearest
from civtui.play.commands import TOPICS

UNOFFICIAL = "civtui is unofficial: no author or publisher has endorsed it."
TYPING = points(
    "Typing",
    "Dice follow the arguments: near 2 3 5. Leave them out and the app rolls.",
    "When asked, type one answer or several; r lets the app roll the rest.",
    "An outcome such as =pass stands in for dice. A last ! overrules a rule.",
    'Case never matters. Put "double quotes" round a name with spaces.',
    "Tab completes. Up and Down recall lines. PgUp and PgDn scroll. Esc goes back.",
    "Click a truck, fire or figure to see its verbs, and a log entry to mend it.",
)


def help_on(
    engine: Engine, game: Game, focus: str | None, topic: str | None
) -> tuple[str, list[Grid]]:
    """The rule set in focus comes first."""
    shelf, wanted = engine.shelf, fold(topic or "")
    names = sorted(game.in_play, key=lambda name: name != focus)
    if wanted in shelf.blurbs:
        ruleset = shelf[wanted]
        reference = ruleset.reference
        verbs = verb_grid(f"{reference.title}: verbs", ruleset.verbs)
        return reference.title, [verbs, *reference.lookups, *_readings(reference)]
    if wanted in ("", "verbs"):
        return "Help", list(_overview(engine, names))
    if wanted in ("typing", "keys"):
        return "Help", [TYPING]
    if wanted == "tables" and names:
        return "Tables", [grid for name in names for grid in shelf[name].reference.lookups]
    if wanted == "readings" and names:
        return "Readings", [grid for name in names for grid in _readings(shelf[name].reference)]
    if grids := list(_search(engine, names or list(shelf.blurbs), wanted)):
        return f"Help: {wanted}", grids
    known = [*TOPICS, *shelf.blurbs, *engine.language.vocabulary(game.in_play)]
    raise Refused(f"There is no help on “{topic}”.{nearest(wanted, known)} Type help for it all.")


def verb_grid(title: str, verbs: Iterable[Verb]) -> Grid:
    return Grid(
        title,
        tuple(
            (", ".join((verb.synopsis, *verb.aliases)), verb.help)
            for verb in sorted(verbs, key=lambda verb: verb.corrects)
        ),
    )


def _overview(engine: Engine, names: list[str]) -> Iterator[Grid]:
    for name in names:
        ruleset = engine.shelf[name]
        playing = (verb for verb in ruleset.verbs if not verb.corrects)
        yield verb_grid(ruleset.reference.title, playing)
    yield points(
        "More help",
        "help tables, help readings, help set, help rule, help WORD, or help RULESET for it all.",
    )
    yield verb_grid("In every game", engine.language.common)
    yield TYPING
    yield Grid("Rule sets", tuple((f"use {n}", blurb) for n, blurb in engine.shelf.blurbs.items()))


def _readings(reference: Reference) -> Iterator[Grid]:
    yield points(f"{reference.title}: our readings", *reference.readings)
    yield points("From the parent game, second-hand", *reference.second_hand)
    yield points("Carried into a campaign's next game", reference.carries)
    yield points("Credit", f"{reference.credit}.", UNOFFICIAL)


def _search(engine: Engine, names: list[str], wanted: str) -> Iterator[Grid]:
    families = [(engine.shelf[n].reference.title, tuple(engine.shelf[n].verbs)) for n in names]
    for title, verbs in [*families, ("In every game", engine.language.common)]:
        if found := [verb for verb in verbs if wanted in (verb.word, verb.name, *verb.aliases)]:
            yield verb_grid(title, found)
    if wanted in TOPICS:
        return
    for name in names:
        reference = engine.shelf[name].reference
        yield from (grid for grid in reference.lookups if wanted in fold(grid.title))
        for grid in _readings(reference):
            if rows := tuple(row for row in grid.rows if wanted in fold(str(row[0]))):
                yield grid._replace(rows=rows)
