"""Taking steps back, and correcting the past."""

from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import evolve

from civtui.core.answers import Giver, Kind
from civtui.core.attempt import CONFIRMING, Attempt
from civtui.core.chances import Checkpoint
from civtui.core.command import Command
from civtui.core.errors import Refused
from civtui.core.game import Action, Game
from civtui.core.mend import Edit, Mended, locate, replay
from civtui.core.report import Line
from civtui.core.words import some, unaccented
from civtui.language.spelling import spell
from civtui.play.open_game import ENGINE, OpenGame
from civtui.play.result import Job, Result, said
from civtui.play.verbs.declarations import VERBS
from civtui.storage.history import Step, game_after

SWAPS_WITHIN = 20  # entries


@VERBS.add(
    "undo [N]",
    "Take back the last step, or several; there is no limit",
    does="take a step back",
    aliases=("u",),
    rarely=("N",),
)
def undo(playing: OpenGame, _: Attempt, __: Command, count: int | None) -> Result:
    history, focus = playing.save.history, playing.game.focus
    if not history.done:
        raise Refused("There is nothing to undo: this is the start of the game.")
    result = _travel(playing, "undo", history.done, count or 1)
    playing.look_at(focus)  # show where the change is
    return result


@VERBS.add("redo [N]", "Play again what undo took back", does="take it again", rarely=("N",))
def redo(playing: OpenGame, _: Attempt, __: Command, count: int | None) -> Result:
    history = playing.save.history
    if not history.undone:
        raise Refused("There is nothing to redo.", "It follows an undo, until the next entry.")
    result = _travel(playing, "redo", history.undone, count or 1)
    playing.look_at(None)
    return result


def _travel(
    playing: OpenGame, way: Literal["undo", "redo"], steps: list[Step], count: int
) -> Result:
    history, before = playing.save.history, playing.game
    if count > len(steps):
        raise Refused(
            f"There {'is' if len(steps) == 1 else 'are'} only {some(len(steps), 'step')} to {way}."
        )
    crossed = []
    for _ in range(count):
        crossed.append(history.describe(steps[-1]))
        game = history.game(steps[-1:])
        playing.save.travel(way, game, ENGINE.scores(game))
    named = "; ".join(crossed) if count <= 3 else f"{count} steps, as far as {crossed[-1]}"
    return said(f"{way.capitalize()}ne: {named}.", *ENGINE.differences(before, playing.game))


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


@VERBS.add(
    "swap OLD NEW",
    "Mend the latest entry that has one word or die wrong",
    does="mend one word",
)
def swap(playing: OpenGame, attempt: Attempt, _: Command, old: str, new: str) -> Result:
    for entry in reversed(playing.log[-SWAPS_WITHIN:]):
        lines = [list(_swapped(playing, action, old, new)) for action in entry.actions]
        ways = sum(len(each) - 1 for each in lines)
        if entry.struck or not ways:
            continue
        if ways > 1:
            raise Refused(
                f"Entry {entry.number} has {old} twice.", f"Use: amend {entry.number} LINE"
            )
        return _mend(playing, attempt, "amend", entry.number, "; ".join(e[-1] for e in lines))
    raise Refused(f"None of the last {SWAPS_WITHIN} entries has “{old}”.", "Type log to find it.")


def _swapped(playing: OpenGame, action: Action, old: str, new: str) -> Iterator[str]:
    """The action's line as it is, and then with the new word in each place that has the old."""
    command, verb = action.command, ENGINE.verb(action.command)
    own = [a for a in action.answers.values() if a.by is Giver.PLAYER and a.kind is not Kind.NUMBER]
    prefix = f"{command.ruleset} " if command.ruleset and len(playing.game.sheets) > 1 else ""
    answers = [word for answer in own for word in answer.words.split()]
    yield prefix + spell(verb, command.args, (), command.ruling)
    for name, words in command.args.items():
        if unaccented(old) in map(unaccented, words):
            changed = tuple(new if unaccented(each) == unaccented(old) else each for each in words)
            yield prefix + spell(verb, {**command.args, name: changed}, (), command.ruling)
    for index in (i for i, word in enumerate(answers) if word == old.casefold()):
        changed = (*answers[:index], new, *answers[index + 1 :])
        yield prefix + spell(verb, command.args, changed, command.ruling)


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
        return playing.read_within(f"{verb} {number}", line, game, prefer)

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
    return Result("ok", evolve(mended.preview, lines=(Line(f"Mended. {first.text}"), *rest)))
