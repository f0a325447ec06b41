"""A game told as a story. The HTML and the Markdown both tell it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from civtui.board import board
from civtui.board.panels import MAPS, Panel, Scene, panels
from civtui.core.engine import Engine
from civtui.core.game import Game, Score
from civtui.core.grid import Grid
from civtui.core.report import Highlight
from civtui.core.ruleset import Reference
from civtui.core.words import listed, some
from civtui.export.events import Event, Passage, Step, passages, steps_of, together
from civtui.export.record import log_grid, rules_changed
from civtui.export.wording import day
from civtui.storage.save import Save

MOST_MAPS = 24  # in one report
TURNING_POINTS = 5
OF_ONE_SORT = 2  # turning points
STEPS_IN_A_PART, MOST_PARTS = 10, 12  # of a game that has no turns


class Outcome(NamedTuple):
    ruleset: str
    headline: str
    working: tuple[str, ...]
    basis: str
    final: bool


class Moment(NamedTuple):
    when: str
    text: str
    highlight: Highlight


class Chapter(NamedTuple):
    unit: str  # "Turn" or "Part"
    number: int
    events: tuple[Event, ...]
    game: Game  # as it ends
    standing: str
    maps: tuple[Panel, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.unit} {self.number}"

    @property
    def passages(self) -> list[Passage]:
        return passages(self.events)


class Chart(NamedTuple):
    title: str
    step: str  # what it runs over: "Turn" or "Part"
    points: tuple[tuple[int, Score], ...]  # the first is the start of the game
    words: Reference


class Sheets(NamedTuple):
    title: str
    panels: tuple[Panel, ...]
    rules: tuple[Grid, ...]


class Story(NamedTuple):
    title: str
    byline: str
    outcomes: tuple[Outcome, ...]
    turning_points: tuple[Moment, ...]
    chapters: tuple[Chapter, ...]
    charts: tuple[Chart, ...]
    sheets: tuple[Sheets, ...]
    log: Grid
    credits: tuple[str, ...]

    @property
    def heading(self) -> str:
        return "Turn by turn" if self.chapters[0].unit == "Turn" else "What happened"


def story(engine: Engine, save: Save) -> Story:
    game, chapters = save.game, list(_chapters(engine, steps_of(engine, save)))
    told = [chapter for chapter in chapters if chapter.events]
    return Story(
        save.summary.name,
        _byline(save),
        tuple(_outcomes(engine, game)),
        _turning_points(engine, told),
        tuple(_with_maps(told)),
        tuple(_charts(engine, game, chapters)),
        tuple(_sheets(engine, game, name) for name in game.sheets),
        log_grid(save.history.log)._replace(title=""),
        tuple(f"{engine.rulesets[name].reference.credit}." for name in game.sheets),
    )


def _turning_points(engine: Engine, chapters: Sequence[Chapter]) -> tuple[Moment, ...]:
    """The most saved and lost at once, each measured against others of its own sort."""
    moments = [moment for chapter in chapters for moment in _moments(engine, chapter)]
    sizes = [(each.highlight.label, int(each.highlight.figure)) for each in moments]
    largest = dict(sorted(sizes))
    order = sorted(range(len(sizes)), key=lambda at: -sizes[at][1] / largest[sizes[at][0]])
    taken: Counter[str] = Counter()
    chosen = []
    for index in order:
        taken[sizes[index][0]] += 1
        if taken[sizes[index][0]] <= OF_ONE_SORT:
            chosen.append(index)
    return tuple(moments[index] for index in sorted(chosen[:TURNING_POINTS]))


def _moments(engine: Engine, chapter: Chapter) -> Iterator[Moment]:
    for _, run in groupby(chapter.events, lambda event: (event.ruleset, event.cause, event.entry)):
        events = [event for event in run if event.happening.is_notable]
        if events and (name := events[0].ruleset):
            words, text = engine.rulesets[name].reference, passages(events)[0].text
            if (saved := sum(each.happening.saved for each in events)) > 0:
                yield Moment(chapter.title, text, Highlight(str(saved), words.saved, "good"))
            if (lost := sum(each.happening.lost for each in events)) > 0:
                yield Moment(chapter.title, text, Highlight(str(lost), words.lost, "bad"))


def _byline(save: Save) -> str:
    game, summary = save.game, save.summary
    players = f" by {listed(game.players)}" if game.players else ""
    length = some(game.turn_shown, "turn") if game.over else f"Unfinished, in turn {game.turn}"
    part = f" Game {save.header.part} of {summary.campaign}." if summary.campaign else ""
    return f"Played{players} on {day(summary.played)}. {length}.{part}"


def _outcomes(engine: Engine, game: Game) -> Iterator[Outcome]:
    for name, score in engine.scores(game).items():
        title = engine.rulesets[name].reference.title
        if verdict := game.verdicts.get(name):
            yield Outcome(title, verdict.headline, verdict.working, " · ".join(verdict.basis), True)
        else:
            yield Outcome(title, score.text, (), "", final=False)


def _chapters(engine: Engine, steps: Sequence[Step]) -> Iterator[Chapter]:
    """One for each turn. A game that is played without turns is cut into parts."""
    unit = "Turn"
    runs = [(turn, list(run)) for turn, run in groupby(steps, lambda step: step.turn)]
    if len(runs) == 1 and (eventful := [step for step in steps if step.events]):
        size = max(STEPS_IN_A_PART, -(-len(eventful) // MOST_PARTS))
        starts = range(0, len(eventful), size)
        unit, runs = "Part", list(enumerate((eventful[at : at + size] for at in starts), 1))
    for number, run in runs:
        game, events = run[-1].game, together(event for step in run for event in step.events)
        standing = "; ".join(score.text for score in engine.scores(game).values())
        yield Chapter(unit, number, events, game, standing)


def _with_maps(chapters: Sequence[Chapter]) -> Iterator[Chapter]:
    """A long game has one every so often, and always the last."""
    every = -(-len(chapters) // MOST_MAPS)
    last_maps: tuple[Panel, ...] = ()
    for to_go, chapter in zip(reversed(range(len(chapters))), chapters, strict=True):
        game = chapter.game
        names = () if to_go % every else game.sheets
        shown = (each for name in names for each in _panels(game, name, game.turn, full=False))
        maps = tuple(panel for panel in shown if panel.kind in MAPS)
        yield chapter._replace(maps=maps if maps != last_maps else ())
        last_maps = maps or last_maps


def _charts(engine: Engine, game: Game, chapters: Sequence[Chapter]) -> Iterator[Chart]:
    for name in game.sheets:
        ruleset = engine.rulesets[name]
        sheets = {
            each.number: each.game.sheets[name] for each in chapters if name in each.game.sheets
        }
        steps = sorted({0: ruleset.sheet(), **sheets}.items())
        points = tuple((number, ruleset.score(sheet)) for number, sheet in steps)
        if len({(score.saved, score.lost) for _, score in points}) > 1:
            words = ruleset.reference
            whose = f"{words.title}: " if game.in_play[1:] else ""
            title = f"{whose}{words.people} {words.saved}, and {words.lost}"
            yield Chart(title, chapters[0].unit, points, words)


def _sheets(engine: Engine, game: Game, name: str) -> Sheets:
    shown = tuple(_panels(game, name, game.turn_shown, full=True))
    rules = tuple(rules_changed(game.sheets[name]))
    return Sheets(engine.rulesets[name].reference.title, shown, rules)


def _panels(game: Game, name: str, turn: int, full: bool) -> Iterator[Panel]:
    return panels(board(name, game.sheets[name], Scene(turn, game.verdicts.get(name), full=full)))
