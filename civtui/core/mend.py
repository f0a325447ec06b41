"""Mending history: the later entries are replayed on the corrected past, with their answers."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, partial
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from civtui.core.answers import Answer
from civtui.core.attempt import Attempt, Waiting, key_of
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Against, Refused, SpareAnswers
from civtui.core.game import Action, Entry, Game
from civtui.core.inheriting import Heir, inheriting
from civtui.core.report import Report, report_of
from civtui.core.timeline import Timeline
from civtui.core.words import fold, some

REMARKS = 3  # in a preview, on later entries that the mend has given a warning

# What a line means in a past game, given the rule set that a shared verb should go to.
Reader = Callable[[Game, str | None], Sequence[Command]]
Steps = Sequence[tuple[Timeline, Action]]  # how things stood before each action, and the action


class Edit(NamedTuple):
    verb: Literal["amend", "insert", "strike"]
    position: int  # in the log
    read: Reader
    by: str = ""  # who makes it, if several are playing


@frozen
class Mend:
    """What a mend does to the log."""

    line: str
    position: int
    inserted: Entry | None = None
    revised: dict[int, Entry] = field(factory=dict)  # by position, before any insertion


class Mended(NamedTuple):
    game: Game
    mend: Mend
    preview: Report


class Retraced(NamedTuple):
    """An entry in the history that is being mended."""

    steps: Steps
    after: Timeline


def locate(log: Sequence[Entry], number: int) -> int:
    """The position of an entry, by its number or counting back over those standing."""
    if 0 < number <= len(log) and log[number - 1].number == number:
        return number - 1
    back = 0
    for position in reversed(range(len(log))):
        if not log[position].struck:
            back -= 1
        if log[position].number == number or (number < 0 and back == number):
            return position
    raise Refused(f"There is no entry {number}.", "Type log to see the entries and their numbers.")


def replay(
    attempt: Attempt,
    edit: Edit,
    log: Sequence[Entry],
    start: int,
    past: Game,
    now: Game,
) -> Mended:
    """`past` is the game just before position `start`, which is at or before the edit."""
    # Numbers that the old history handed out stay taken, even if their cause is gone.
    then = mended = Timeline(attempt.engine, evolve(past, issued=now.issued))
    attempt.rolled_once = cache(partial(_answers_by_thing, attempt.engine, log))
    inserted, revised, misfits, remarks = None, {}, [], []
    for position in range(start, len(log)):
        old = new = log[position]
        verb = edit.verb if position == edit.position else None
        if verb == "insert":
            heirs = (Heir(Action(command), None) for command in edit.read(mended.game, None))
            mended, inserted = _played(attempt, mended, len(log) + 1, heirs, ())
            inserted = evolve(inserted, inserted=True, mender=edit.by)
        if verb == "strike":
            if old.struck:
                raise Refused(f"Entry {old.number} is struck already.", "To restore it, amend it.")
            then = retrace(attempt, then, old).after
            new = evolve(old, struck=f"struck by {edit.by or 'the players'}")
        elif verb == "amend":
            steps, then = retrace(attempt, then, old)
            mended, new = _amended(attempt, mended, old, edit, steps)
        elif not old.struck:
            # Until the two histories part, and if they meet again, one replay serves for both.
            was = None if then == mended else retrace(attempt, then, old)
            mended, new = _replayed(attempt, mended, old, was)
            then = was.after if was else mended
            if new.struck:
                misfits.append(f"Entry {old.number}, “{old.text}”, no longer fits: {new.struck}")
            elif len(new.report.warnings) > len(old.report.warnings):
                remarks.append(f"Entry {old.number}, “{old.text}”: {' '.join(new.report.warnings)}")
        if new != old:
            revised[position] = new

    game = mended.game
    target = log[edit.position]
    result = inserted or revised.get(edit.position, target)
    changes = attempt.engine.differences(now, game) or ["Nothing on the sheets differs."]
    later = len(log) - edit.position - (0 if inserted else 1)
    working = [] if result.struck else list(result.report.orders[:3])
    working.append(f"{some(later, 'later entry', 'later entries')} replayed.")
    headline = {
        "amend": f"Entry {target.number}, “{target.text}”, becomes “{result.text}”.",
        "insert": f"“{result.text}” goes in before entry {target.number}.",
        "strike": f"Entry {target.number}, “{target.text}”, is struck.",
    }[edit.verb]
    preview = report_of(headline, *changes, warnings=misfits + remarks[:REMARKS], working=working)
    return Mended(game, Mend(attempt.line, edit.position, inserted, revised), preview)


def _answers_by_thing(engine: Engine, log: Sequence[Entry]) -> dict[tuple[str, str], Answer]:
    """The first answer to each question, by its id and by each name in the line that had it."""
    found: dict[tuple[str, str], Answer] = {}
    for action in (action for entry in log if not entry.struck for action in entry.actions):
        for slot in engine.verb(action.command).slots if action.answers else ():
            if slot.arg and slot.arg.naming and (words := action.command.args.get(slot.name)):
                for id, answer in action.answers.items():
                    found.setdefault((id, fold(str(slot.value(words)))), answer)
    return found


def retrace(attempt: Attempt, then: Timeline, entry: Entry) -> Retraced:
    """An entry as it was first played. If today's rules cannot play it, it changes nothing."""
    steps, after = [], then
    try:
        for index, action in enumerate(() if entry.struck else entry.actions):
            key = key_of(entry.number, index, action)
            played = attempt.afresh().act(after.game, action, key, entry.number)
            steps.append((after, played.action))
            after = after.after(played, key)
    except (Refused, Against, Waiting):
        return Retraced([(then, action) for action in entry.actions], then)
    return Retraced(steps, after)


def _played(
    attempt: Attempt, now: Timeline, number: int, heirs: Iterable[Heir], steps: Steps
) -> tuple[Timeline, Entry]:
    """A line that the mend brings. A part of it that is as it was still means what it meant."""
    before, played = now.game, []
    for index, (action, same_as) in enumerate(heirs):
        if steps and same_as is not None:
            action = now.follow(steps[same_as][0], action)
        key = key_of(number, index, action)
        played.append(attempt.act(now.game, action, key))
        now = now.after(played[-1], key)
    return now, attempt.entry(number, before, played)


def _amended(
    attempt: Attempt, now: Timeline, old: Entry, edit: Edit, steps: Steps
) -> tuple[Timeline, Entry]:
    commands = edit.read(now.game, old.commands[0].ruleset)
    heirs = inheriting(attempt.engine, old.actions, commands)
    now, new = _played(attempt, now, old.number, heirs, steps)
    was, mender = (old.was, old.mender) if new.text == old.text else (old.text, edit.by)
    return now, evolve(new, was=was, inserted=old.inserted, by=old.by, mender=mender)


def _replayed(
    attempt: Attempt, now: Timeline, old: Entry, was: Retraced | None
) -> tuple[Timeline, Entry]:
    try:
        after, new = _followed(attempt, now, old, was)
    except (Refused, Against) as misfit:
        if attempt.is_answering(old.number):
            if isinstance(misfit, SpareAnswers) and not _is_still_asked(attempt, now, old, was):
                attempt.reply = ()
                return _replayed(attempt, now, old, was)
            raise  # a slip in the reply, not a fault in the entry
        return now, evolve(old, struck=str(misfit))
    if old.mended or old.by:
        new = evolve(new, was=old.was, inserted=old.inserted, by=old.by, mender=old.mender)
    return after, new


def _followed(
    attempt: Attempt, now: Timeline, old: Entry, was: Retraced | None
) -> tuple[Timeline, Entry]:
    """A later entry, about the same things as it was before the mend."""
    before, played = now.game, []
    for index, action in enumerate(old.actions):
        key = key_of(old.number, index, action)
        if was:
            action = now.follow(*was.steps[index])
        played.append(attempt.act(now.game, action, key, old.number))
        now = now.after(played[-1], key)
    return now, attempt.entry(old.number, before, played)


def _is_still_asked(attempt: Attempt, now: Timeline, old: Entry, was: Retraced | None) -> bool:
    """A question that an earlier release left open may not arise under today's rules."""
    unanswered = copy(attempt)
    unanswered.reply = ()
    try:
        _followed(unanswered, now, old, was)
    except Waiting:
        return True
    return False
