"""A game's record, as grids that every format can lay out."""

from collections.abc import Iterator, Sequence
from typing import Any

from civtui.board import board
from civtui.board.panels import Panel, Scene, panels
from civtui.board.square_plan import SquarePlan
from civtui.core.game import Entry, Game, Score
from civtui.core.grid import Bar, Grid, points
from civtui.core.ruleset import Reference
from civtui.core.verbs import settings
from civtui.core.words import unaccented
from civtui.drawings.square_plan import as_text


def sheets(game: Game, first: str | None = None) -> Iterator[Grid]:
    for name in sorted(game.sheets, key=lambda name: name != first):
        yield from _sheet(game, name)


def chart(title: str, scores: Sequence[tuple[str, Score]], words: Reference) -> Grid:
    most = max((max(score.saved, score.lost) for _, score in scores), default=0)
    rows = ((when, Bar(s.saved, most, "good"), Bar(s.lost, most, "bad")) for when, s in scores)
    return Grid(title, tuple(rows), head=("", words.saved.capitalize(), words.lost.capitalize()))


def outcome(entry: Entry) -> str:
    """What came of an entry, or why it no longer stands."""
    if entry.struck:
        return f"STRUCK: {entry.struck}"
    mended = f" (Mended: {entry.mended}.)" if entry.mended else ""
    report = entry.report.without_advice
    *before, last = (*report.orders, *report.warnings) or ("",)
    stopped = (f"{text}." if text[-1:].isalnum() else text for text in before)
    return " ".join((*stopped, last)) + mended


def mentions(entry: Entry, text: str) -> bool:
    said = f"{entry.number} {entry.text} {outcome(entry)} {entry.marks}"
    return unaccented(text) in unaccented(f"{said} {' '.join(entry.report.working)}")


def log_grid(log: Sequence[Entry]) -> Grid:
    return Grid(
        "Log",
        tuple(
            (str(entry.number), str(entry.turn), entry.text, outcome(entry), entry.marks)
            for entry in log
        ),
        head=("Entry", "Turn", "Line", "Result", "Rests on"),
    )


def _sheet(game: Game, name: str) -> Iterator[Grid]:
    sheet = game.sheets[name]
    if verdict := game.verdicts.get(name):
        yield points(f"Verdict: {verdict.headline}", *verdict.working)
    for panel in panels(board(name, sheet, Scene(game.turn_shown, verdict, full=True))):
        yield from grids_of(panel)
    yield from rules_changed(sheet)


def rules_changed(sheet: Any) -> Iterator[Grid]:
    if changed := [rule for rule in settings(sheet.rules) if rule.changed]:
        yield Grid("Rules changed", tuple((f"{r.name} {r.value}", r.help) for r in changed))


def grids_of(panel: Panel) -> Iterator[Grid]:
    return as_text(panel) if isinstance(panel, SquarePlan) else panel.grids()
