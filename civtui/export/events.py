"""What each entry changed, by cause and effect. It is read off the sheets, so it adds up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import groupby
from typing import Any, NamedTuple, Protocol

from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.game import Entry, Game
from civtui.core.happenings import Happening
from civtui.core.words import listed
from civtui.export.past import games_at
from civtui.storage.save import Save

CORRECTION = "The record is corrected."


class Narrator(Protocol):
    """A rule set's `story.py`."""

    CAUSES: Mapping[str, str]  # by verb, for those whose effects do not tell them

    def happenings(self, before: Any, after: Any) -> Iterable[Happening]: ...


class Event(NamedTuple):
    ruleset: str | None  # None for a note
    cause: str
    happening: Happening
    entry: int


class Step(NamedTuple):
    turn: int
    events: Sequence[Event]
    game: Game  # afterwards


class Passage(NamedTuple):
    text: str
    is_note: bool = False


def steps_of(engine: Engine, save: Save) -> list[Step]:
    log = save.history.log
    games = games_at(engine, save, range(len(log) + 1))
    return [
        Step(entry.turn, list(_events(engine, entry, games[at], games[at + 1])), games[at + 1])
        for at, entry in enumerate(log)
        if not entry.struck
    ]


def together(events: Iterable[Event]) -> tuple[Event, ...]:
    """Like ones with no cause of their own are added up, in the place of the first."""
    kept: dict[object, Event] = {}
    for index, event in enumerate(events):
        new = event.happening
        can_add = new.number > 0 and not event.cause
        key = (event.ruleset, new.lead, new.one) if can_add else index
        if first := kept.get(key):
            old = first.happening
            sums = old._replace(
                number=old.number + new.number,
                saved=old.saved + new.saved,
                lost=old.lost + new.lost,
                names=old.names + new.names,
            )
            event = first._replace(happening=sums)
        kept[key] = event
    return tuple(kept.values())


def passages(events: Sequence[Event]) -> list[Passage]:
    """Each cause, and each note, begins a paragraph."""
    found = []
    for (is_note, cause, _), run in groupby(
        events, lambda e: (not e.ruleset, e.cause, e.entry if e.cause or not e.ruleset else 0)
    ):
        text = " ".join([cause, *(event.happening.text for event in run)])
        found.append(Passage(text.strip(), is_note))
    return found


def _events(engine: Engine, entry: Entry, before: Game, after: Game) -> Iterator[Event]:
    for command in entry.commands:
        if command.verb == "note" and not command.ruleset:
            yield Event(None, "", Happening(command.args["TEXT"][0]), entry.number)
    named = {command.ruleset for command in entry.commands}
    for name in (name for name in after.sheets if name in named or None in named):
        was = before.sheets[name] if name in before.sheets else engine.rulesets[name].sheet()
        commands = [each for each in entry.commands if each.ruleset in (name, None)]
        cause = " ".join(dict.fromkeys(filter(None, (_cause(engine, name, c) for c in commands))))
        only_corrects = all(_corrects(engine, each) for each in commands)
        for happening in _happenings(engine, name, was, after.sheets[name]):
            if only_corrects:
                happening = happening._replace(is_notable=False)
            yield Event(name, cause, happening, entry.number)


def _happenings(engine: Engine, name: str, before: Any, after: Any) -> list[Happening]:
    """Any change of score is told, even by a rule set that has no story."""
    narrator, score = _narrator(name), engine.rulesets[name].score
    if before == after:
        return []
    if narrator and (found := list(narrator.happenings(before, after))):
        return found
    was, now = score(before), score(after)
    text = f"That makes it {now.text}."
    news = Happening(text, saved=now.saved - was.saved, lost=now.lost - was.lost)
    return [news] if was != now else []


def _corrects(engine: Engine, command: Command) -> bool:
    return engine.verb(command).family == "correction" and not command.carried


def _cause(engine: Engine, name: str, command: Command) -> str:
    verb, narrator = engine.verb(command), _narrator(name)
    if _corrects(engine, command):
        return CORRECTION
    words = {slot.name: listed(command.args.get(slot.name, ())) for slot in verb.slots}
    return narrator.CAUSES.get(verb.id, "").format_map(words) if narrator else ""


@cache
def _narrator(name: str) -> Narrator | None:
    module = f"civtui.rules.{name}.story"
    return import_module(module) if find_spec(module) else None
