"""A game as a script that `civtui run` replays to the same view."""

from collections.abc import Iterator
from contextlib import suppress

from civtui.core.binding import END_OF_ARGUMENTS
from civtui.core.engine import Engine
from civtui.core.errors import Refused
from civtui.core.game import Entry
from civtui.core.words import LINE_LIMIT, split
from civtui.storage.save import Save

_ROOM = LINE_LIMIT - 100


def as_script(engine: Engine, save: Save) -> str:
    lines = [f"# {save.cover.name}", "# Replay it with: civtui run FILE", *save.header.setup]
    issued: dict[str, int] = {}
    for entry in save.history.log:
        if entry.struck:
            lines.append(f"# struck: {entry.text}"[:_ROOM])
        else:
            lines += _lines(engine, save.game.in_play, entry, issued)
    if save.pending:
        lines.append(f"# half answered: {save.pending.line}"[:_ROOM])
    return "\n".join(lines) + "\n"


def _lines(
    engine: Engine, in_play: tuple[str, ...], entry: Entry, issued: dict[str, int]
) -> list[str]:
    head, ruling = entry.line, " !" * entry.ruling
    if entry.ruleset and len(in_play) > 1 and split(head)[0].key != entry.ruleset:
        head = f"{entry.ruleset} {head}"
    if head.startswith("carry-over ") and len(head) > _ROOM:
        return [f"carry-over {line}" for line in head.removeprefix("carry-over ").split(" ; ")]
    chunks = [""]
    for words, is_die in _answers(entry, issued):
        # A line that stops short of a die asks for it, and the next line answers.
        if is_die and len(chunks[-1]) > _ROOM - len(head) * (len(chunks) == 1):
            chunks.append("")
        chunks[-1] += f" {words}"
    if chunks[0] and not _reads_back(engine, in_play, head, chunks[0]):
        head += f" {END_OF_ARGUMENTS}"
    return [head + chunks[0] + ruling, *map(str.strip, chunks[1:])]


def _answers(entry: Entry, issued: dict[str, int]) -> Iterator[tuple[str, bool]]:
    """Each word, and whether it is a die. A number is given only if a mend left it out of turn."""
    for label, answer in entry.answers.items():
        if answer.by != "number":
            is_die = answer.by in ("die", "app", "both")
            yield from ((word, is_die and word.isdigit()) for word in answer.words.split())
            continue
        series, number = label.rpartition(": ")[2], int(answer.words[1:])
        if number != issued.get(series, 0) + 1:
            yield answer.words, False
        issued[series] = max(number, issued.get(series, 0))


def _reads_back(engine: Engine, in_play: tuple[str, ...], head: str, answers: str) -> bool:
    """Whether the answers stay answers, rather than filling an argument that was left out."""
    with suppress(Refused):
        return list(engine.language.parse(head + answers, in_play).answers) == answers.split()
    return False
