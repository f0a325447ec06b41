"""Mending history: the later entries are replayed on the corrected past, with their answers."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from civtui.core.answers import Kind
from civtui.core.attempt import Attempt, Recorded, Waiting
from civtui.core.chances import Checkpoint
from civtui.core.command import Command
from civtui.core.errors import Against, Refused, SpareAnswers
from civtui.core.game import Entry, Game
from civtui.core.report import Report, report_of
from civtui.core.words import some

STRUCK = "struck by the players"
REMARKS = 3  # in a preview, on later entries that the mend has given a warning

# What a line means in a past game, given the rule set that a shared verb should go to.
Reader = Callable[[Game, str | None], Sequence[Command]]


class Edit(NamedTuple):
    verb: Literal["amend", "insert", "strike"]
    position: int  # in the log
    read: Reader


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
    checkpoint: Checkpoint,
) -> Mended:
    """`past` is the game just before position `start`, which is at or before the edit."""
    # Numbers that the old history handed out stay taken, even if their cause is gone.
    game = evolve(past, issued=now.issued)
    inserted, revised, misfits, remarks = None, {}, [], []
    for position in range(start, len(log)):
        checkpoint()
        old = new = log[position]
        if position == edit.position and edit.verb == "insert":
            game, inserted = attempt.play(game, edit.read(game, None), len(log) + 1)
            inserted = evolve(inserted, inserted=True)
        if position == edit.position and edit.verb == "strike":
            if old.struck:
                raise Refused(f"Entry {old.number} is struck already.", "To restore it, amend it.")
            new = evolve(old, struck=STRUCK)
        elif position == edit.position and edit.verb == "amend":
            game, new = _amended(attempt, game, old, edit.read(game, old.commands[0].ruleset))
        elif not old.struck:
            game, new = _replayed(attempt, game, old)
            if new.struck:
                misfits.append(f"Entry {old.number}, “{old.text}”, no longer fits: {new.struck}")
            elif len(new.report.warnings) > len(old.report.warnings):
                remarks.append(f"Entry {old.number}, “{old.text}”: {' '.join(new.report.warnings)}")
        if new != old:
            revised[position] = new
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


def retrace(attempt: Attempt, game: Game, entry: Entry) -> Game:
    """The game after an entry of its log. If that no longer plays, the game as it was."""
    try:
        return game if entry.struck else _replayed(attempt, game, entry)[0]
    except Waiting:
        return game


def _records(entry: Entry) -> list[Recorded]:
    return [
        {**each.unused, **each.answers} if each.unused else each.answers for each in entry.actions
    ]


def _amended(
    attempt: Attempt, game: Game, old: Entry, commands: Sequence[Command]
) -> tuple[Game, Entry]:
    """A command that types dice of its own keeps only the numbers that it was handed."""
    records = [
        {id: answer for id, answer in record.items() if answer.kind is Kind.NUMBER or not new.typed}
        for record, new in zip(_records(old), commands, strict=False)
    ]
    game, entry = attempt.play(game, commands, old.number, records)
    return game, evolve(
        entry, was=old.was if entry.text == old.text else old.text, inserted=old.inserted, by=old.by
    )


def _replayed(attempt: Attempt, game: Game, old: Entry) -> tuple[Game, Entry]:
    context = f"Entry {old.number}, “{old.commands[0].line}”, needs this now."
    try:
        game, new = attempt.play(game, old.commands, old.number, _records(old), context)
    except (Refused, Against) as misfit:
        if attempt.is_answering(old.number):
            if isinstance(misfit, SpareAnswers) and not _is_still_asked(attempt, game, old):
                attempt.reply = ()
                return _replayed(attempt, game, old)
            raise  # a slip in the reply, not a fault in the entry
        return game, evolve(old, struck=str(misfit))
    if old.mended or old.by:
        new = evolve(new, was=old.was, inserted=old.inserted, by=old.by)
    return game, new


def _is_still_asked(attempt: Attempt, game: Game, old: Entry) -> bool:
    """A question that an earlier release left open may not arise under today's rules."""
    unanswered = copy(attempt)
    unanswered.reply = ()
    try:
        unanswered.play(game, old.commands, old.number, _records(old))
    except Waiting:
        return True
    return False
