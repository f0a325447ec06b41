"""How a rule set's verbs are said. docs/table-talk.md describes the file that it is read from."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import chain, product
from typing import Any

from attrs import frozen

from civtui.core.patterns import filled, gaps
from civtui.talk.templates import BadTemplate, Template, Value, Values, Words, leaves, parse

AGREED = ("rule ", "set turn ", "points ", "army ")


@frozen(eq=False)
class Phrasing:
    """A short form with slots in it, such as `load {TRUCK} [{N}]`, and the ways to say it."""

    pattern: str
    template: Template
    examples: tuple[str, ...] = ()
    side: str = ""  # as `door:open` is to `door:shut`; only one side of a pair is offered
    counter: str = ""  # a slot that means one if it is left out, so a plural leaves it in doubt

    @cached_property
    def slots(self) -> list[str]:
        return gaps(self.pattern)

    @cached_property
    def is_agreed(self) -> bool:
        """Whether it says how this game is played."""
        return self.pattern.startswith(AGREED)

    @cached_property
    def sets_a_total(self) -> bool:
        return self.pattern.startswith("set ") or "={" in self.pattern

    @cached_property
    def counted(self) -> list[str]:
        """The counter and what it counts, which is any one of its kind."""
        at = self.slots.index(self.counter) if self.counter in self.slots else len(self.slots)
        return self.slots[at : at + 2]

    @cached_property
    def needed(self) -> set[str]:
        return set(gaps(self.pattern, needed=True))

    @cached_property
    def values(self) -> list[Value]:
        return list(dict.fromkeys(e for e in leaves(self.template) if isinstance(e, Value)))

    @cached_property
    def lists(self) -> set[str]:
        return {value.slot for value in self.values if value.repeats}

    def lines(self, values: Values) -> list[str]:
        """One for each item of a list. None at all if a slot lacks its value, or has two."""
        words: dict[str, list[str]] = {}
        for slot, word in values:
            words.setdefault(slot, []).append(word)
        slots = [slot for slot in self.slots if slot in words]
        is_torn = any(len(set(words[slot])) > 1 for slot in slots if slot not in self.lists)
        if is_torn or not self.needed <= words.keys():
            return []
        items = product(*(words[slot] if slot in self.lists else words[slot][:1] for slot in slots))
        said = ({s: word for s, word in zip(slots, item, strict=True) if word} for item in items)
        return [filled(self.pattern, each) for each in said]


class Phrasebook:
    """`shared` is the one for the verbs of every game, whose rules and kinds any may use."""

    def __init__(self, data: Mapping[str, Any], shared: "Phrasebook | None" = None) -> None:
        self.rules: dict[str, str] = {**(shared.rules if shared else {}), **data.get("rules", {})}
        self.kinds: dict[str, list[Phrasing]] = dict(shared.kinds) if shared else {}
        for kind, ways in data.get("kinds", {}).items():
            self.kinds[kind] = list(self._ways(ways))
        self.phrasings = [self._phrasing(each) for each in data.get("say", ())]
        self.replies: list[Phrasing] = [
            *self._ways(data.get("replies", {})),
            *(shared.replies if shared else ()),
        ]
        self.asks: Mapping[str, str] = data.get("ask", {})
        self._done_to: Mapping[str, str] = data.get("done-to", {})
        self._not_filler: Mapping[str, str] = data.get("not-filler", {})
        self.plurals = frozenset(data.get("plurals", "").split())
        self.belongings = frozenset(data.get("belongings", "").split())
        self.subjects = frozenset(data.get("subjects", "").split())
        self.consequences = frozenset(data.get("consequences", "").split())
        self.chat = _sentences(data.get("chat", ""))
        everything = chain(self.phrasings, *self.kinds.values())
        found = (leaf for each in everything for leaf in leaves(each.template))
        own = {
            word.removesuffix("$")
            for leaf in found
            if isinstance(leaf, Words)
            for word in leaf.words
        }
        self.words: frozenset[str] = frozenset(own).union(shared.words if shared else ())

    def done_to(self, phrasing: Phrasing) -> set[str]:
        """Its slots for whatever suffers it, and so is never what does it."""
        verb = phrasing.pattern.partition(" ")[0]
        return {slot for slot, verbs in self._done_to.items() if verb in verbs.split()}

    def not_filler(self, verb: str) -> set[str]:
        """The filler that may mean something of a verb, as "ok" does of a test."""
        tables = (words for words, verbs in self._not_filler.items() if verb in verbs.split())
        return {word for words in tables for word in words.split()}

    def _ways(self, ways: Mapping[str, str]) -> Iterator[Phrasing]:
        return (Phrasing(pattern, self._parsed(pattern, text)) for pattern, text in ways.items())

    def _phrasing(self, data: Mapping[str, str]) -> Phrasing:
        pattern, examples = data["line"], _sentences(data.get("like", ""))
        template = self._parsed(pattern, data["as"])
        return Phrasing(pattern, template, examples, data.get("side", ""), data.get("count", ""))

    def _parsed(self, pattern: str, text: str) -> Template:
        """Each line of the text is a template of its own."""
        try:
            return parse("|".join(filter(str.strip, text.splitlines())), self.rules)
        except BadTemplate as fault:
            raise BadTemplate(f"For “{pattern}”, {fault}.") from None


Phrasebooks = Callable[[str | None], Phrasebook]  # by rule set, or None for every game's


def _sentences(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split(r"\n| / ", text))))
