"""A game as a script that `civtui run` replays to the same view."""

from collections.abc import Iterator

from civtui.core.answers import Kind
from civtui.core.command import CARRY_OVER
from civtui.core.engine import Engine
from civtui.core.game import Action, Entry
from civtui.core.words import LINE_LIMIT
from civtui.language.spelling import spell
from civtui.storage.save import Save

_ROOM = LINE_LIMIT - 200  # for dice, with some to spare for a prefix and the replies after them


def script_lines(engine: Engine, save: Save) -> Iterator[str]:
    yield from save.header.setup
    writer = _Writer(engine, mixed=len(save.game.in_play) > 1)
    for entry in save.history.log:
        if entry.struck:
            yield f"# struck: {entry.text}"[:_ROOM]
        else:
            yield from writer.entry(entry)
    if save.pending:
        yield f"# half answered: {save.pending.line}"[:_ROOM]


class _Writer:
    def __init__(self, engine: Engine, mixed: bool) -> None:
        self._engine = engine
        self._mixed = mixed
        self._issued: dict[str, int] = {}
        self._gone_back: set[str] = set()  # series whose next number can no longer be foretold

    def entry(self, entry: Entry) -> list[str]:
        lines = [line for action in entry.actions for line in self._action(action)]
        together = f"{CARRY_OVER} {' ; '.join(lines)}"
        plain = len(lines) == len(entry.actions) and together.count(";") == len(lines) - 1
        if entry.commands[0].carried and plain and len(together) <= LINE_LIMIT:
            return [together]
        return lines

    def _action(self, action: Action) -> Iterator[str]:
        command = action.command
        verb = self._engine.verb(command)
        room = _ROOM - len(spell(verb, command.args))
        # A line that stops short of a die asks for it, and the next line answers.
        chunks: list[list[str]] = [[]]
        # So does a line that takes no answers, unless about its wording, which playback gives.
        for word, is_die in self._answers(action) if verb.answers or not verb.clarify else ():
            if (is_die and room < 0 and chunks[-1]) or not verb.answers:
                chunks.append([])
                room = _ROOM
            chunks[-1].append(word)
            room -= len(word) + 1
        line = spell(verb, command.args, chunks[0], command.ruling)
        prefix = command.named or (command.ruleset if self._mixed else None)
        if prefix and len(f"{prefix} {line}") <= LINE_LIMIT:
            yield f"{prefix} {line}"
        else:
            if prefix:
                yield prefix  # alone, it brings its rule set into focus
            yield line
        yield from map(" ".join, chunks[1:])

    def _answers(self, action: Action) -> Iterator[tuple[str, bool]]:
        """Each word, and whether it is a die. A number is given only if it is out of turn."""
        for id, answer in action.answers.items():
            if answer.kind is not Kind.NUMBER:
                yield from ((word, answer.kind is Kind.DIE) for word in answer.words.split())
                continue
            series, number = id.rpartition(": ")[2], int(answer.words[1:])
            last, self._issued[series] = self._issued.get(series, 0), number
            if number <= last:
                self._gone_back.add(series)
            if number != last + 1 or series in self._gone_back:
                yield answer.words, False
