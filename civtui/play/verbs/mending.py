"""Taking steps back, and correcting the past."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from attrs import evolve

from civtui.core.answers import Giver, Kind
from civtui.core.attempt import CONFIRMING, Attempt
from civtui.core.command import Command
from civtui.core.errors import Choice, Refused, Unclear
from civtui.core.game import Entry, Game
from civtui.core.mend import Edit, Mended, locate, replay
from civtui.core.report import Line
from civtui.core.verbs import Args
from civtui.core.words import some, unaccented
from civtui.language.spelling import spell
from civtui.play.open_game import ENGINE, OpenGame
from civtui.play.result import Result, said
from civtui.play.verbs.declarations import AGAIN, MEANT, VERBS
from civtui.storage.history import Step

LOOKS_BACK = 20  # entries
_COUNTED = re.compile(r"([0-9]+)([a-z])")


@VERBS.add(
    "undo [N]",
    "Take back the last step, or several; there is no limit",
    does="take back the last step[s: {N:several}]",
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


@VERBS.add(
    "redo [N]",
    "Play again what undo took back",
    does="play again what was undone[: {N:several steps}]",
    rarely=("N",),
)
def redo(playing: OpenGame, _: Attempt, __: Command, count: int | None) -> Result:
    history = playing.save.history
    if not history.undone:
        raise Refused("There is nothing to redo.", "It follows an undo, until the next entry.")
    result = _travel(playing, "redo", history.undone, count or 1)
    playing.look_at(None)
    return result


def _by(playing: OpenGame) -> str:
    return f" by {playing.actor}" if playing.actor else ""


def _travel(
    playing: OpenGame, way: Literal["undo", "redo"], steps: list[Step], count: int
) -> Result:
    history, before = playing.save.history, playing.game
    if count > len(steps):
        raise Refused(
            f"There {'is' if len(steps) == 1 else 'are'} only {some(len(steps), 'step')} to {way}."
        )
    crossed = steps[-count:][::-1]
    if count <= 3:
        named = "; ".join(map(history.describe, crossed))
    else:
        named = f"{count} steps, as far as {history.describe(crossed[-1])}"
    game = history.game(crossed)
    playing.save.travel(way, count, game, ENGINE.scores(game))
    return said(
        f"{way.capitalize()}ne{_by(playing)}: {named}.", *ENGINE.differences(before, playing.game)
    )


@VERBS.add(
    "cancel",
    "Drop a line that is waiting for an answer; so does Esc",
    does="drop the open question",
)
def cancel(*_: object) -> Result:
    return said("No question is open. To take back an entry, type undo.")


@VERBS.add(
    "amend ENTRY LINE",
    "Replace a past entry; later ones keep their dice",
    does="change entry {ENTRY:of the log}[ to: {LINE}]",
)
def amend(playing: OpenGame, attempt: Attempt, _: Command, number: int, line: str) -> Result:
    return _mend(playing, attempt, "amend", number, line)


@VERBS.add(
    "insert ENTRY LINE",
    "Put a forgotten line in before a past entry",
    does="add a line before entry {ENTRY:of the log}[: {LINE}]",
)
def insert(playing: OpenGame, attempt: Attempt, _: Command, number: int, line: str) -> Result:
    return _mend(playing, attempt, "insert", number, line)


@VERBS.add("strike ENTRY", "Take out a past entry", does="take out entry {ENTRY:of the log}")
def strike(playing: OpenGame, attempt: Attempt, _: Command, number: int) -> Result:
    return _mend(playing, attempt, "strike", number, "")


@VERBS.add(
    AGAIN,
    "Repeat the last action, with fresh dice",
    does="repeat the last action",
    answers="[dice]",
)
def again(playing: OpenGame, _: Attempt, command: Command) -> Sequence[Command]:
    for entry in reversed(playing.log.copy()):
        actions = [each for each in entry.commands if _is_an_action(each)]
        if actions and not entry.struck:
            if command.typed and len(actions) > 1:
                raise Refused(f"Entry {entry.number} is several things, so give no dice.")
            return [evolve(each, typed=command.typed, ruling=command.ruling) for each in actions]
    raise Refused("There is no action to repeat yet.")


def _is_an_action(command: Command) -> bool:
    if not command.ruleset:
        return command.verb == "roll"
    return not (command.carried or ENGINE.verb(command).corrects)


@VERBS.add(
    f"{MEANT} NEW [not OLD]",
    "Mend one wrong word or die: in the last entry, or in the latest that has OLD",
    does="mend one word[: {NEW}][, not {OLD:another}]",
    rarely=("OLD",),
)
def meant(
    playing: OpenGame, _: Attempt, __: Command, new: str, old: str | None
) -> Sequence[Command]:
    standing = [entry for entry in playing.log[-LOOKS_BACK:] if not entry.struck][::-1]
    if not old:  # the last entry, or for a word that implies its verb, as a card does, that verb's
        verbs = (verb for verb, _ in playing.language.verbs(playing.game.in_play))
        implied = {verb.id for verb in verbs if verb.implied_by and verb.implied_by(new)}
        its_own = [e for e in standing if any(each.verb in implied for each in e.commands)]
        standing = (its_own or standing)[:1]
    for entry in standing:
        lines = list(_with_one_changed(playing, entry, new, old))
        if len(lines) == 1:
            return [playing.language.parse(f"amend {entry.number} {lines[0]}", ())]
        if lines:
            choices = (Choice(f"amend {entry.number} {each}", f"Make it {each}") for each in lines)
            raise Unclear(f"{new} fits “{entry.text}” in several places.", tuple(choices)[:4])
    where = (
        f"None of the last {LOOKS_BACK} entries has “{old}”."
        if old
        else "That fits nothing in the last entry."
    )
    raise Refused(where, "Type log, and pick the entry.")


def _with_one_changed(playing: OpenGame, entry: Entry, new: str, old: str | None) -> Iterator[str]:
    """The entry's line, with the new word in each place where it could stand."""

    def could_be(word: str) -> bool:
        word = counted[1] if (counted := _COUNTED.fullmatch(word)) and new.isdecimal() else word
        if old:
            return unaccented(word) == unaccented(old)
        if word.isdecimal() and new.isdecimal():
            return word != new and abs(len(word) - len(new)) < 2  # a die is never meant for a hex
        return not (word.isdecimal() or new.isdecimal()) and unaccented(word) != unaccented(new)

    def line(command: Command, args: Args, answers: Sequence[str] = ()) -> str:
        prefix = f"{command.ruleset} " if command.ruleset and playing.game.in_play[1:] else ""
        return prefix + spell(ENGINE.verb(command), args, answers, command.ruling)

    lines = [line(command, command.args) for command in entry.commands]
    for index, (command, answers) in enumerate((a.command, a.answers) for a in entry.actions):
        own = [a for a in answers.values() if a.by is Giver.PLAYER and a.kind is not Kind.NUMBER]
        # Another card may need other dice, or none.
        cards = [a for a in own if a.kind is Kind.CARD and could_be(a.words)]
        dice = [word for answer in cards or own for word in answer.words.split()]
        changed = [line(command, command.args, each) for each in _changed(dice, new, could_be)]
        for slot in ENGINE.verb(command).slots:
            given = command.args.get(slot.name, ())
            if slot.arg and given and slot.arg.takes(_in_place_of(given[0], new)):
                words = _changed(given, new, could_be)
                changed += (line(command, {**command.args, slot.name: each}) for each in words)
        yield from ("; ".join([*lines[:index], each, *lines[index + 1 :]]) for each in changed)


def _in_place_of(word: str, new: str) -> str:
    """In place of `5u`, a 4 is `4u`."""
    counted = _COUNTED.fullmatch(word) if new.isdecimal() else None
    return new + counted[2] if counted else new


def _changed(
    words: Sequence[str], new: str, could_be: Callable[[str], bool]
) -> Iterator[tuple[str, ...]]:
    for index, word in enumerate(words):
        if could_be(word):
            yield (*words[:index], _in_place_of(word, new), *words[index + 1 :])


def _mend(
    playing: OpenGame,
    attempt: Attempt,
    verb: Literal["amend", "insert", "strike"],
    number: int,
    line: str,
) -> Result:
    if playing.previewed and attempt.pending and attempt.pending.asking == CONFIRMING:
        return _confirmed(playing, attempt, playing.previewed)
    history, log, now = playing.save.history, playing.log, playing.game
    position = locate(log, number)
    start = history.unmended(position)

    def read(game: Game, first: str | None) -> Sequence[Command]:
        prefer = tuple(name for name in (first, attempt.focus, game.focus) if name)
        return playing.read_within(f"{verb} {number}", line, game, prefer)

    past = history.game(history.done[start:][::-1])
    mended = replay(attempt, Edit(verb, position, read, playing.actor), log, start, past, now)
    return _confirmed(playing, attempt, mended)


def _confirmed(playing: OpenGame, attempt: Attempt, mended: Mended) -> Result:
    playing.previewed = mended
    if not attempt.confirm("Mend the game like this?", mended.preview):
        return said("Nothing has changed.")
    playing.save.add_mend(mended.mend, mended.game, ENGINE.scores(mended.game))
    first, *rest = mended.preview.lines
    return Result(
        "ok", evolve(mended.preview, lines=(Line(f"Mended{_by(playing)}. {first.text}"), *rest))
    )
