"""Mending history: the later entries are replayed on the corrected past, with their answers."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from civtui.core.attempt import Attempt
from civtui.core.errors import Against, Refused
from civtui.core.game import Entry, Game
from civtui.core.language import Command
from civtui.core.report import Report
from civtui.core.words import some

STRUCK = "struck by the players"


class Edit(NamedTuple):
    verb: Literal["amend", "insert", "strike"]
    position: int  # in the log
    line: str = ""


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
    back = 0
    for position in reversed(range(len(log))):
        back -= not log[position].struck
        if log[position].number == number or (number < 0 and back == number):
            return position
    raise Refused(f"There is no entry {number}. Type log to see the entries and their numbers.")


def replay(
    attempt: Attempt, edit: Edit, log: Sequence[Entry], start: int, past: Game, now: Game
) -> Mended:
    """`past` is the game just before position `start`, which is at or before the edit."""
    # Numbers that the old history handed out stay taken, even if their cause is gone.
    game = evolve(past, issued=now.issued)
    inserted, revised, misfits = None, {}, []
    for position in range(start, len(log)):
        old = new = log[position]
        if position == edit.position and edit.verb == "insert":
            command = _parse(attempt, edit.line, game)
            game, inserted = attempt.play(game, command, len(log) + 1)
            inserted = evolve(inserted, mended="inserted")
        if position == edit.position and edit.verb == "strike":
            if old.struck:
                raise Refused(f"Entry {old.number} is struck already. To bring it back, amend it.")
            new = evolve(old, struck=STRUCK)
        elif position == edit.position and edit.verb == "amend":
            game, new = _amended(attempt, game, old, edit.line)
        elif not old.struck:
            game, new = _replayed(attempt, game, old)
            if new.struck:
                misfits.append(f"Entry {old.number}, “{old.text}”, no longer fits: {new.struck}")
        if new != old:
            revised[position] = new
    mend = Mend(attempt.line, edit.position, inserted, revised)
    target = log[edit.position]
    result = inserted or revised.get(edit.position, target)
    changes = attempt.engine.differences(now, game) or ["Nothing on the sheets differs."]
    later = len(log) - edit.position - (edit.verb != "insert")
    working = (*(() if result.struck else result.report.orders[:3]),)
    working += (f"{some(later, 'later entry', 'later entries')} replayed.",)
    headline = {
        "amend": f"Entry {target.number}, “{target.text}”, becomes “{result.text}”.",
        "insert": f"“{result.text}” goes in before entry {target.number}.",
        "strike": f"Entry {target.number}, “{target.text}”, is struck.",
    }[edit.verb]
    return Mended(game, mend, Report((headline, *changes), tuple(misfits), working))


def _parse(attempt: Attempt, line: str, game: Game, first: str | None = None) -> Command:
    prefer = tuple(name for name in (first, attempt.focus, game.focus) if name)
    command = attempt.engine.language.parse(line, game.in_play, prefer)
    if not attempt.engine.makes_entry(command):
        raise Refused(f"{command.verb.name} makes no entry, so it has no place in the log.")
    return command


def _amended(attempt: Attempt, game: Game, old: Entry, line: str) -> tuple[Game, Entry]:
    command = _parse(attempt, line, game, old.ruleset)
    recorded = {**old.unused, **old.answers}
    if command.answers:
        recorded = {label: answer for label, answer in recorded.items() if answer.by == "number"}
    game, new = attempt.play(game, command, old.number, recorded)
    return game, evolve(new, mended=old.mended if new.text == old.text else f"was “{old.text}”")


def _replayed(attempt: Attempt, game: Game, old: Entry) -> tuple[Game, Entry]:
    try:
        if old.ruleset and old.ruleset not in game.sheets:
            raise Refused(f"{old.ruleset} is not in play.")
        command = _parse(attempt, old.line, game, old.ruleset)
        if old.ruling:
            command = command._replace(ruling=True)
        recorded = {**old.unused, **old.answers} if old.unused else old.answers
        context = f"Entry {old.number}, “{old.line}”, needs this now."
        game, new = attempt.play(game, command, old.number, recorded, context)
    except (Refused, Against) as misfit:
        if attempt.pending and attempt.pending.asking == old.number:
            raise  # a slip in the reply, not a fault in the entry
        return game, evolve(old, struck=str(misfit))
    return game, evolve(new, mended=old.mended) if old.mended else new
