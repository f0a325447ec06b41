"""Declaring how verbs and their arguments are said at the table.

Phrases are written in one string, with commas between them. Inflections need no listing, and in a
label `#` stands for the value: "truck #, # people".
"""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from types import MappingProxyType
from typing import Any, NamedTuple

NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Value(NamedTuple):
    """How what fills a slot is said, beyond its exact forms and what its argument suggests."""

    labels: str = ""
    role: str = ""  # words before it that tell this slot from its twin: "from", "by"
    needs_label: bool = False  # a bare number is never this
    needs_role: bool = False  # and without one it is not there
    means: Mapping[str, str] = NOTHING  # other phrases for each exact word: {"#i": "# inf"}
    known: Callable[[Any], Mapping[str, str]] | None = None  # phrases from the sheet, to words
    new: bool = False  # it may be a name that is not yet on the sheet
    anything: bool = False  # any one word or number will do
    on_map: bool = False  # a number of three digits or more names a place, and is no count
    joined: str = ""  # it has two ends, "a1 to c3", which this joins
    one_if_unsaid: bool = False  # so a plural with no number leaves it in doubt
    assumed: bool = False  # it may go unsaid when the sheet has only one


class Saying(NamedTuple):
    """How one verb is said. Every word of a line must be accounted for, or it is only offered."""

    words: str = ""  # any of which means this verb, as its own name does
    allows: str = ""  # words that may come with it, and add nothing
    needs: str = ""  # one of which must come with it too, as "all" must with `alert all`
    unless: str = ""  # any of which leaves it in doubt: "calm down" is not `down`
    fits: Callable[[Any, Sequence[str]], bool] | None = None  # the sheet and the words, or in doubt
    doer: str = ""  # a slot, or phrases, for who does it: never the object of its verb
    victim: str = ""  # the slot for whom it befalls: never the one after "by" or "to"
    bare: bool = False  # its values alone mean it: "t1 1315"
    sets: bool = False  # its last value replaces another: "12 -> 16", but never "2 more"
    values: Mapping[str, Value] = NOTHING  # by slot, in place of the vocabulary's
    flags: Mapping[str, str] = NOTHING  # phrases for each optional keyword
    answers: Mapping[str, str] = NOTHING  # phrases for each outcome or card: {"=#": "# successes"}
    mentions: tuple[str, ...] = ()  # other verbs' slots, whose thing may be its idle subject
    then: str = ""  # a verb that follows it, if what is mentioned fills that one's slots
    counts: str = ""  # the slot that is the number of dice given, if it goes unsaid
    sides: int = 6  # of its dice: only d6s can be run together
    text: bool = False  # all that follows its words is its last argument, untouched
    previews: bool = False  # it asks before it acts, so any word of the game may come with it
    harmless: bool = False  # it only looks, so a question may mean it
    will: str = ""  # what Enter will do, for a verb that rolls: "Truck {TRUCK} takes damage"


class Vocabulary(NamedTuple):
    verbs: Mapping[str, Saying] = NOTHING  # by id
    values: Mapping[str, Value] = NOTHING  # by slot
    allows: str = ""  # the game's own small talk, which may come with any of its verbs


def each_of(text: str) -> str:
    """Phrases with their brackets multiplied out: "[at, in] camp" is "at camp, in camp"."""
    said: list[str] = []
    for phrase in re.split(r",\s(?![^\[]*\])", text):
        parts = (part.split(",") for part in re.split(r"[\[\]]", phrase))
        said += (" ".join(" ".join(words).split()) for words in product(*parts))
    return ", ".join(said)
