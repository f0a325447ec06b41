"""The odds of a whole line, as a chart in the game's words."""

import json
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, islice
from math import ceil
from typing import Any, NamedTuple

from civtui.core.answers import Answers, Asks
from civtui.core.attempt import WORKING_ODDS, Attempt
from civtui.core.chances import Explorer
from civtui.core.checkpoints import Checkpoint
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.game import Game
from civtui.core.grid import BAR
from civtui.core.report import Line, LineKind, Report
from civtui.core.table import Table
from civtui.core.words import listed, percent

OUTCOMES_LIMIT = 2_000
PATHS_LIMIT = 20_000
SUBJECTS_LIMIT = 200
BAR_WIDTH = 20
MOST_BARS = 40  # beyond that, neighbours share one
SLIM = Fraction(1, 200)

Chart = dict[str, Fraction]
Path = tuple[tuple[Game, Table], Fraction]


class Odds(NamedTuple):
    charts: dict[str, Chart]  # by subject; "" is the line as a whole
    outcomes: list[tuple[Game, Fraction]] | None  # None when there are too many to list
    left_out: int = 0

    def views(self, engine: Engine) -> list[dict[str, Any]]:
        """The outcomes for JSON, equal views merged."""
        merged: dict[str, tuple[dict[str, Any], Fraction]] = {}
        for game, chance in self.outcomes or ():
            view = engine.view(game)
            key = json.dumps(view, sort_keys=True)
            merged[key] = view, merged.get(key, (view, Fraction(0)))[1] + chance
        return [{"chance": str(chance), "game": view} for view, chance in merged.values()]

    def headline(self) -> str:
        """The likeliest outcomes, for the hint."""
        if not (groups := self._groups()):
            return ""
        subjects, chart = groups[0]
        likeliest = sorted(chart.items(), key=lambda bar: -bar[1])[:3]
        bars = " · ".join(f"{gist} {percent(chance)}" for gist, chance in likeliest)
        return f"{subjects}: {bars}" if subjects else bars

    def report(self, line: str) -> Report:
        rows: list[str] = []
        for subjects, chart in self._groups():
            if subjects:
                rows.append(f"{subjects}:")
            rows += _bars(chart)
        notes = [] if rows else ["Nothing is left to chance."]
        if self.outcomes is None and not rows:
            notes = ["There are too many outcomes to count exactly. Try fewer dice."]
        elif self.outcomes is None:
            notes = [f"Over {OUTCOMES_LIMIT:,} outcomes in all, so each is taken alone."]
        if self.left_out:
            notes.append(f"The last {self.left_out} are left out.")
        return Report(
            (
                Line(f"Odds of {line}"),
                *(Line(row, LineKind.CHART) for row in rows),
                *(Line(note, LineKind.WORKING) for note in notes),
            )
        )

    def _groups(self) -> list[tuple[str, Chart]]:
        """Subjects with the same odds share a chart."""
        alike: dict[frozenset[tuple[str, Fraction]], list[str]] = {}
        for subject, chart in self.charts.items():
            alike.setdefault(frozenset(chart.items()), []).append(subject)
        return [(_named(subjects), self.charts[subjects[0]]) for subjects in alike.values()]


def work_out(attempt: Attempt, game: Game, command: Command, checkpoint: Checkpoint) -> Odds:
    start = attempt.answers(WORKING_ODDS, command.typed, {}, own_dice=False)
    start.rolling = attempt.pending is not None  # a reply is never a die
    explorer = Explorer(start, checkpoint)

    def paths(only: str | None) -> Iterator[Path]:
        def run() -> tuple[Game, Table]:
            table = Table(explorer, ruling=command.ruling, only=only)
            return attempt.engine.perform(game, command, table), table

        return explorer.paths(run)

    try:
        # One whole run places the typed answers and finds the subjects.
        every = paths(None)
        first = next(every)
        subjects = first[0][1].subjects
        alone: dict[str, Chart] = {}
        outcomes = ways = 1
        for subject in subjects[:SUBJECTS_LIMIT] if len(subjects) > 1 else ():
            found = list(paths(subject))
            alone |= {name: bars for name, bars in _charts(found).items() if name == subject}
            games = [after for (after, _), _ in found]
            outcomes *= sum(after not in games[:index] for index, after in enumerate(games))
            ways *= len(found)
        few = outcomes <= OUTCOMES_LIMIT and ways <= PATHS_LIMIT and len(subjects) <= SUBJECTS_LIMIT
        every = paths(None) if len(subjects) > 1 else chain([first], every)
        whole = list(islice(every, PATHS_LIMIT + 1)) if few else []
    except Asks as asks:
        held = Answers(typed=explorer.typed)
        held.given = dict(explorer.recorded)
        raise attempt.waiting(WORKING_ODDS, held, asks, Report()) from None
    explorer.finish()
    if not 0 < len(whole) <= PATHS_LIMIT:
        return Odds(alone, None, max(0, len(subjects) - SUBJECTS_LIMIT))
    return Odds(_charts(whole), [(after, chance) for (after, _), chance in whole])


def _charts(paths: list[Path]) -> dict[str, Chart]:
    gists = [(*each, chance) for (_, table), chance in paths for each in table.gists.items()]
    charts: dict[str, Chart] = {subject: {} for subject, _, _ in gists}
    for subject, (gist, _), chance in sorted(gists, key=lambda each: each[1][1]):
        charts[subject][gist] = charts[subject].get(gist, 0) + chance
    return charts


def _readable(chart: Chart) -> Chart:
    """A long chart loses its slim tails if they come to little, and is then put in bands."""
    if len(chart) <= 12:
        return chart
    bars = [(gist, chance) for gist, chance in chart.items() if chance >= SLIM]
    tails = 1 - sum((chance for _, chance in bars), Fraction(0))
    if tails > 10 * SLIM:
        bars, tails = list(chart.items()), Fraction(0)
    if len(bars) > MOST_BARS:
        width = ceil(2 * len(bars) / MOST_BARS)
        bars = [_band(bars[start : start + width]) for start in range(0, len(bars), width)]
    return dict(bars) | ({"anything else": tails} if tails else {})


def _band(bars: list[tuple[str, Fraction]]) -> tuple[str, Fraction]:
    ends = dict.fromkeys((bars[0][0], bars[-1][0]))
    return " to ".join(ends), sum((chance for _, chance in bars), Fraction(0))


def _bars(chart: Chart) -> list[str]:
    chart = _readable(chart)
    longest = max(chart.values())
    bars = {
        gist: BAR * round(chance / longest * BAR_WIDTH) or "▏" for gist, chance in chart.items()
    }
    return [f"{percent(chart[gist]):>4} {bar:<{BAR_WIDTH}} {gist}" for gist, bar in bars.items()]


def _named(subjects: list[str]) -> str:
    """`Fire 1, 4 and 9, each`, or `Stand 1 to 30, each`."""
    if len(subjects) == 1:
        return subjects[0]
    kind = subjects[0].rpartition(" ")[0]
    ends = [subject.removeprefix(kind + " ") for subject in subjects]
    run = len(ends) > 2 and ends == [str(n) for n in range(1, len(ends) + 1)]
    return f"{kind} {f'1 to {ends[-1]}' if run else listed(ends)}, each"
