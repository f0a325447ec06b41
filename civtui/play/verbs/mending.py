"""Taking steps back, and correcting the past."""

from collections.abc import Sequence
from typing import Literal

from attrs import evolve

from civtui.core.attempt import CONFIRMING, Attempt
from civtui.core.chances import Checkpoint
from civtui.core.command import Command
from civtui.core.errors import Refused
from civtui.core.game import Game
from civtui.core.mend import Edit, Mended, locate, replay
from civtui.core.report import Line
from civtui.play.open_game import ENGINE, OpenGame
from civtui.play.result import Job, Result, said
from civtui.play.verbs.declarations import VERBS
from civtui.storage.history import Step, game_after


@VERBS.add(
    "undo", "Take back the last step; there is no limit", does="take a step back", aliases=("u",)
)
def undo(playing: OpenGame, *_: object) -> Result:
    history, focus = playing.save.history, playing.game.focus
    if not history.done:
        raise Refused("There is nothing to undo: this is the start of the game.")
    result = _travel(playing, "undo", history.done[-1], "UNDONE")
    playing.look_at(focus)  # show where the change is
    return result


@VERBS.add("redo", "Play again what undo took back", does="take it again")
def redo(playing: OpenGame, *_: object) -> Result:
    history = playing.save.history
    if not history.undone:
        raise Refused("There is nothing to redo.", "It follows an undo, until the next entry.")
    result = _travel(playing, "redo", history.undone[-1], "REDONE")
    playing.look_at(None)
    return result


def _travel(playing: OpenGame, way: Literal["undo", "redo"], step: Step, done: str) -> Result:
    history = playing.save.history
    game = history.game([step])
    result = said(f"{done}: {history.describe(step)}.", *ENGINE.differences(playing.game, game))
    playing.save.travel(way, game, ENGINE.scores(game))
    return result


@VERBS.add(
    "cancel", "Drop a line that is waiting for an answer; so does Esc", does="drop a question"
)
def cancel(*_: object) -> Result:
    return said("No question is open. To take back an entry, type undo.")


@VERBS.add(
    "amend ENTRY LINE", "Replace a past entry; later ones keep their dice", does="replace it"
)
def amend(playing: OpenGame, attempt: Attempt, _: Command, number: int, line: str) -> Result:
    return _mend(playing, attempt, "amend", number, line)


@VERBS.add(
    "insert ENTRY LINE", "Put a forgotten line in before a past entry", does="put a line before it"
)
def insert(playing: OpenGame, attempt: Attempt, _: Command, number: int, line: str) -> Result:
    return _mend(playing, attempt, "insert", number, line)


@VERBS.add("strike ENTRY", "Take out a past entry", does="take it out")
def strike(playing: OpenGame, attempt: Attempt, _: Command, number: int) -> Result:
    return _mend(playing, attempt, "strike", number, "")


def _mend(
    playing: OpenGame,
    attempt: Attempt,
    verb: Literal["amend", "insert", "strike"],
    number: int,
    line: str,
) -> Result:
    if playing.previewed and attempt.pending and attempt.pending.asking == CONFIRMING:
        return _confirmed(playing, attempt, playing.previewed)
    history, log, now = playing.save.history, playing.log.copy(), playing.game
    position = locate(log, number)
    start = history.unmended(position)
    state, since = history.state, history.done[start:][::-1]

    def read(game: Game, first: str | None) -> Sequence[Command]:
        prefer = tuple(name for name in (first, attempt.focus, game.focus) if name)
        return playing.read_entry(line, game, prefer)

    def work(checkpoint: Checkpoint) -> Mended:
        past = game_after(state, since)
        return replay(attempt, Edit(verb, position, read), log, start, past, now, checkpoint)

    job = Job(
        "Replaying", work, lambda mended: _confirmed(playing, attempt, mended), holds_play=True
    )
    return Result("ok", job=job)


def _confirmed(playing: OpenGame, attempt: Attempt, mended: Mended) -> Result:
    playing.previewed = mended
    if not attempt.confirm("Mend the game like this?", mended.preview):
        return said("Nothing has changed.")
    playing.save.add_mend(mended.mend, mended.game, ENGINE.scores(mended.game))
    first, *rest = mended.preview.lines
    return Result("ok", evolve(mended.preview, lines=(Line(f"MENDED. {first.text}"), *rest)))
