"""The kinds of argument that a verb can take."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from civtui.core.errors import Refused
from civtui.core.words import QUOTES, listed, look_up

POOL_LIMIT = 100
ROLL_LIMIT = 1_000
COUNT_LIMIT = 99_999
NAME_LIMIT = 60
OFFERED = 12  # numbers, where an argument suggests none of its own

Suggest = Callable[[Any], Iterable[str]]


def _nothing(_sheet: object) -> Iterable[str]:
    return ()


class Named(NamedTuple):
    """What a word stands for on a sheet, and a way to say it that fits nothing else."""

    kind: type
    word: str


Finds = Callable[[Any, str], Named | None]


def among(things: Callable[[Any], Mapping[str, Any]]) -> Finds:
    """For things that have a `name`, and are kept by its fold."""

    def finds(sheet: object, word: str) -> Named | None:
        thing = look_up(word, things(sheet))
        return Named(type(thing), thing.name) if thing else None

    return finds


class Arg(NamedTuple):
    """Reading needs no game, so a word means the same whenever it is replayed."""

    what: str
    read: Callable[[str], Any]  # None for a word of another shape; refuses one out of range
    suggest: Suggest = _nothing  # completions and buttons, from the rule set's sheet
    kind: str = ""  # the things on the board that fit it, if not those named after its slot
    digits: bool = False  # it can be tapped out on a number pad
    naming: bool = False  # any word at all is a name
    offered: bool = True  # or it only spells out what another says, so menus leave it out
    span: int = 1  # the most words that it can take, as in `armored cars`
    rest: bool = False  # it takes the rest of the line
    verbatim: bool = False  # and even a last `!` is part of it
    quantity: bool = False  # it says how many or how much, and not which
    finds: Finds | None = None  # if the sheet decides what it means, which a mend must then keep
    label: Callable[[Any], str] | None = None  # its value in plain words, if the word is not that
    left_out: str = ""  # what it comes to if it is left out, unless that is one of its values
    asks: str = ""  # what a menu asks for, if `what` is about typing it

    def called(self, word: str) -> str:
        return self.label(self.read(word)) if self.label and self.takes(word) else word

    def takes(self, word: str) -> bool:
        try:
            return self.read(word) is not None
        except Refused:
            return False


def number(
    what: str,
    low: int,
    high: int = COUNT_LIMIT,
    *,
    initial: str = "",
    suggest: Suggest | None = None,
    kind: str = "",
) -> Arg:
    shape = rf"(?:{initial})?([+-]?[0-9]+)"

    def read(word: str) -> int | None:
        if not (found := re.fullmatch(shape, word, re.IGNORECASE)):
            if re.fullmatch(r"[+-]?[0-9]*\.[0-9]+", word):
                raise Refused(f"{word} will not do: give {what}, as a whole number.")
            return None
        if not low <= int(found[1]) <= high:
            raise Refused(f"{word} will not do: give {what}, from {low} to {high:,}.")
        return int(found[1])

    def lowest(_sheet: object) -> Iterable[str]:
        return map(str, range(max(low, 0), high + 1)[:OFFERED])

    # One with an initial, as `t2` has, stands for a thing or a grade and not for a quantity.
    digits = not initial and high > OFFERED
    return Arg(what, read, suggest or lowest, kind, digits, quantity=not (initial and kind))


def choice(
    *words: str,
    also: Mapping[str, str] | None = None,
    suggest: Suggest | None = None,
    kind: str = "",
) -> Arg:
    spellings = {word: word for word in words} | dict(also or {})
    return Arg(
        listed(words, "or"),
        lambda word: spellings.get(word.casefold()),
        suggest or (lambda _: words),
        kind,
        span=max(len(spelling.split()) for spelling in spellings),
    )


def name(
    what: str,
    suggest: Suggest = _nothing,
    spell: Callable[[str], str] = str,
    *,
    kind: str = "",
    digits: bool = False,
    finds: Finds | None = None,
) -> Arg:
    def read(word: str) -> str | None:
        if word.startswith(tuple(QUOTES)):
            raise Refused(f"{word} opens a quote that is never closed. Add the closing one.")
        if len(word) > NAME_LIMIT:
            raise Refused(f"A name holds at most {NAME_LIMIT} characters. Shorten it.")
        return spell(word) if word else None

    return Arg(what, read, suggest, kind, digits, naming=True, finds=finds)


def text(what: str, suggest: Suggest = _nothing, *, verbatim: bool = False) -> Arg:
    return Arg(what, str, suggest, rest=True, verbatim=verbatim)


def line(what: str) -> Arg:
    """A line within a line, as `odds` and `amend` take."""
    return Arg(what, str, kind="LINE", rest=True, verbatim=True)


_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}

COMMON = {
    "N": number("how many", 1),
    "COUNT": number("a count", 0),
    "on|off": Arg(
        "on or off",
        lambda word: _SWITCH.get(word.casefold()),
        lambda _: ("on", "off"),
        label=lambda is_on: "yes" if is_on else "no",
        asks="yes or no",
    ),
}
