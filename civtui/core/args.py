"""The kinds of argument that a verb can take."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from civtui.core.errors import Refused
from civtui.core.words import QUOTES, listed

POOL_LIMIT = 100
ROLL_LIMIT = 1_000
COUNT_LIMIT = 99_999
NAME_LIMIT = 60

Suggest = Callable[[Any], Iterable[str]]


def _nothing(_sheet: object) -> Iterable[str]:
    return ()


class Arg(NamedTuple):
    """Reading needs no game, so a line means the same whenever it is replayed."""

    what: str
    read: Callable[[str], Any]  # None for a word of another shape; refuses one out of range
    suggest: Suggest = _nothing  # completions, from the rule set's sheet
    rest: bool = False  # takes the rest of the line, verbatim
    naming: bool = False


def number(
    what: str, low: int, high: int = COUNT_LIMIT, *, initial: str = "", suggest: Suggest = _nothing
) -> Arg:
    shape = re.compile(rf"(?:{initial})?([+-]?[0-9]+)", re.IGNORECASE)

    def read(word: str) -> int | None:
        if not (found := shape.fullmatch(word)):
            if re.fullmatch(r"[+-]?[0-9]*\.[0-9]+", word):
                raise Refused(f"{word} will not do: give {what}, as a whole number.")
            return None
        if not low <= int(found[1]) <= high:
            raise Refused(f"{word} will not do: give {what}, from {low} to {high:,}.")
        return int(found[1])

    return Arg(what, read, suggest)


def choice(*words: str, also: Mapping[str, str] | None = None) -> Arg:
    spellings = {word: word for word in words} | dict(also or {})
    return Arg(listed(words, "or"), lambda word: spellings.get(word.casefold()), lambda _: words)


def name(what: str, suggest: Suggest = _nothing, spell: Callable[[str], str] = str) -> Arg:
    def read(word: str) -> str | None:
        if word.startswith(tuple(QUOTES)):
            raise Refused(f"{word} opens a quote that is never closed. Add the closing one.")
        if len(word) > NAME_LIMIT:
            raise Refused(f"A name holds at most {NAME_LIMIT} characters. Shorten it.")
        return spell(word) if word else None

    return Arg(what, read, suggest, naming=True)


def text(what: str, suggest: Suggest = _nothing) -> Arg:
    return Arg(what, str, suggest, rest=True)


_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}

COMMON = {
    "N": number("how many", 1),
    "COUNT": number("a count", 0),
    "on|off": Arg("on or off", lambda word: _SWITCH.get(word.casefold()), lambda _: ("on", "off")),
}
