"""A game told as a story, from the data of its entries. The HTML and the Markdown both tell it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from civtui.board import board
from civtui.board.panels import Panel, Scene, panels
from civtui.core.engine import Engine
from civtui.core.game import Entry, Game, Score
from civtui.core.grid import Grid
from civtui.core.report import Highlight
from civtui.core.words import listed, some
from civtui.export.past import games_at
from civtui.export.record import log_grid, rules_changed
from civtui.export.wording import day
from civtui.storage.save import Save

MAPS = ("hex_map", "square_plan")  # the kinds of panel that show where things stood
MOST_MAPS = 24  # in one report
TURNING_POINTS = 5
OF_ONE_SORT = 2  # turning points
SENTENCES = 6  # for one turn, besides the players' notes


class Outcome(NamedTuple):
    ruleset: str
    headline: str
    working: tuple[str, ...]
    basis: str
    final: bool


class Moment(NamedTuple):
    turn: int
    text: str
    highlight: Highlight


class Passage(NamedTuple):
    text: str
    is_note: bool = False


class Chapter(NamedTuple):
    turn: int
    passages: tuple[Passage, ...]
    standing: str
    maps: tuple[Panel, ...] = ()


class Chart(NamedTuple):
    title: str
    step: str  # what it runs over: "Turn" or "Game"
    points: tuple[tuple[int, Score], ...]
    saved: str  # the rule set's word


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


def story(engine: Engine, save: Save) -> Story:
    game, log = save.game, save.history.log
    standing = [entry for entry in log if not entry.struck]
    return Story(
        save.summary.name,
        _byline(save),
        tuple(_outcomes(engine, game)),
        turning_points(standing),
        tuple(_chapters(engine, save)),
        tuple(_charts(engine, game, standing)),
        tuple(_sheets(engine, game, name) for name in game.sheets),
        log_grid(log)._replace(title=""),
        tuple(f"{engine.rulesets[name].reference.credit}." for name in game.sheets),
    )


def turning_points(log: Sequence[Entry]) -> tuple[Moment, ...]:
    """The largest of the good and bad figures, each measured against others of its own sort."""
    moments = [
        Moment(entry.turn, line.text, line.highlight)
        for entry in log
        for line in entry.report.headlines
        if line.highlight and line.highlight.mood != "plain"
    ]
    largest: Counter[str] = Counter()
    for moment in moments:
        largest[_sort(moment)] = max(largest[_sort(moment)], _size(moment))
    taken: Counter[str] = Counter()
    chosen = []
    order = sorted(
        range(len(moments)), key=lambda i: -_size(moments[i]) / largest[_sort(moments[i])]
    )
    for index in order:
        taken[_sort(moments[index])] += 1
        if taken[_sort(moments[index])] <= OF_ONE_SORT:
            chosen.append(index)
    return tuple(moments[index] for index in sorted(chosen[:TURNING_POINTS]))


def _sort(moment: Moment) -> str:
    return f"{moment.highlight.mood} {moment.highlight.label}"


def _size(moment: Moment) -> int:
    figure = moment.highlight.figure.lstrip("+-")
    return max(1, int(figure)) if figure.isdecimal() else 1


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


def _chapters(engine: Engine, save: Save) -> Iterator[Chapter]:
    turns, length = [], 0
    for turn, entries in groupby(save.history.log, lambda entry: entry.turn):
        played = list(entries)
        length += len(played)
        if passages := _passages(engine, [entry for entry in played if not entry.struck]):
            turns.append((turn, passages, length))
    every = -(-len(turns) // MOST_MAPS) or 1
    games = games_at(engine, save, [length for _, _, length in turns[::-every]])
    last_maps: tuple[Panel, ...] = ()
    for index, (turn, passages, length) in enumerate(turns):
        pictured = (len(turns) - 1 - index) % every == 0
        if not pictured:
            yield Chapter(turn, passages, "")
            continue
        game = games[length]
        shown = (p for name in game.sheets for p in _panels(game, name, turn, full=False))
        maps = tuple(panel for panel in shown if panel.kind in MAPS)
        standing = "; ".join(score.text for score in engine.scores(game).values())
        yield Chapter(turn, passages, standing, maps if maps != last_maps else ())
        last_maps = maps


def _passages(engine: Engine, entries: Sequence[Entry]) -> tuple[Passage, ...]:
    """The notes, and the few sentences that matter most, in the order that it all happened."""
    told: list[tuple[int, Passage]] = []
    for entry in entries:
        for command, line in zip(entry.commands, entry.report.headlines, strict=False):
            verb, text, highlight = engine.verb(command), line.text, line.highlight
            if command.verb == "note" and not command.ruleset:
                told.append((0, Passage(text, is_note=True)))
            elif highlight and command.verb != "end":
                told.append((1 if highlight.mood != "plain" else 2, Passage(text)))
            elif command.ruleset and not (verb.corrects or command.carried):
                told.append((4 if verb.moves else 3, Passage(text)))
    ranked = sorted((rank, index) for index, (rank, _) in enumerate(told) if rank)
    eventful = sum(rank < 4 for rank, _ in ranked)
    kept = {index for _, index in ranked[: min(SENTENCES, max(eventful, 1))]}
    passages: list[Passage] = []
    for is_note, run in groupby(
        (p for i, (r, p) in enumerate(told) if not r or i in kept), _is_note
    ):
        if is_note:
            passages += run
        else:
            passages.append(Passage(" ".join(dict.fromkeys(each.text for each in run))))
    return tuple(passages)


def _is_note(passage: Passage) -> bool:
    return passage.is_note


def _charts(engine: Engine, game: Game, log: Sequence[Entry]) -> Iterator[Chart]:
    for name, score in engine.scores(game).items():
        by_turn = {entry.turn: entry.scores[name] for entry in log if name in entry.scores}
        by_turn[game.turn_shown] = score
        points = tuple(sorted((t, s) for t, s in by_turn.items() if t <= game.turn_shown))
        if len({(each.saved, each.lost) for _, each in points}) > 1:
            reference = engine.rulesets[name].reference
            people = f"{reference.title}: people" if game.in_play[1:] else "People"
            yield Chart(f"{people} {reference.saved} and lost", "Turn", points, reference.saved)


def _sheets(engine: Engine, game: Game, name: str) -> Sheets:
    shown = tuple(_panels(game, name, game.turn_shown, full=True))
    rules = tuple(rules_changed(game.sheets[name]))
    return Sheets(engine.rulesets[name].reference.title, shown, rules)


def _panels(game: Game, name: str, turn: int, full: bool) -> Iterator[Panel]:
    return panels(board(name, game.sheets[name], Scene(turn, game.verdicts.get(name), full=full)))
