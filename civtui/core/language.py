"""From a typed line to a command: which rule set, which verb, which arguments."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from civtui.core.binding import END_OF_ARGUMENTS, Binding
from civtui.core.errors import Refused
from civtui.core.ruleset import Shelf
from civtui.core.verbs import Verb
from civtui.core.words import Word, listed, nearest, split

Names = tuple[str, ...]


class Owned(NamedTuple):
    verb: Verb
    ruleset: str | None  # None for the verbs of every game


class Command(NamedTuple):
    verb: Verb
    ruleset: str | None  # whose verb it is
    named: str | None  # the rule set typed before the verb
    values: tuple[Any, ...]
    line: str  # as typed, less the answers and the `!`
    answers: tuple[str, ...]
    ruling: bool


class _Fault(NamedTuple):
    words_left: int
    refusal: Refused
    verb: Verb


class Language:
    def __init__(self, shelf: Shelf, common: Iterable[Verb]) -> None:
        self.shelf = shelf
        self.common = tuple(common)
        self.parse = lru_cache(maxsize=2048)(self._parse)
        self.vocabulary = lru_cache(maxsize=None)(self._vocabulary)

    def _vocabulary(self, in_play: Names) -> dict[str, list[Owned]]:
        """Every verb that can be typed, under each of its names."""
        owned = [Owned(verb, name) for name in in_play for verb in self.shelf[name].verbs]
        found: dict[str, list[Owned]] = {}
        for each in owned + [Owned(verb, None) for verb in self.common]:
            for spelling in (each.verb.name, *each.verb.aliases):
                found.setdefault(spelling, []).append(each)
        return found

    def prefix(self, words: Sequence[Word], in_play: Names) -> str | None:
        """The rule set named before the verb, if any."""
        if len(words) < 2 or words[0].key not in self.shelf.blurbs:
            return None
        if words[0].key not in in_play:
            raise Refused(f"{words[0].key} is not in this game. Add it with: use {words[0].key}")
        return words[0].key

    def meanings(
        self, words: Sequence[Word], in_play: Names, prefer: Names
    ) -> list[tuple[Owned, int]]:
        """The verbs that the words could start, each with how many words its name takes."""
        vocabulary = self.vocabulary(in_play)
        keys = [word.key.rstrip("!") for word in words[:2]]
        found = [
            (each, length)
            for length in range(len(keys), 0, -1)
            for each in _in_focus(vocabulary.get(" ".join(keys[:length]), []), prefer)
        ]
        return found or [
            (each, 0)
            for owners in vocabulary.values()
            for each in owners
            if each.verb.implied_by and each.verb.implied_by(keys[0])
        ]

    def _parse(self, line: str, in_play: Names, prefer: Names = ()) -> Command:
        """A verb that rule sets share goes to the first of `prefer` that has it."""
        words = split(line)
        if not words:
            raise Refused("There is no verb there. Type help to list them.")
        named = self.prefix(words, in_play)
        if named:
            words, in_play = words[1:], (named,)
        meanings = self.meanings(words, in_play, prefer)
        faults = []
        for (verb, ruleset), length in meanings:
            body = _without_ruling(line, verb, ruleset)
            binding = Binding(verb, body, split(body)[bool(named) + length :])
            try:
                values = binding.values()
            except Refused as fault:
                # `set WHO ...` fits any word, so it is not what was meant if it fails at once.
                if verb.name != "set" or len(binding.left) <= len(words) - 3:
                    faults.append(_Fault(len(binding.left), fault, verb))
                continue
            left = binding.left
            head = (body[: left[0].start] if left else body).rstrip(" ,")
            head = head if length else f"{head} {verb.name}".strip()
            answers = tuple(w.text.casefold() for w in left if w.key != END_OF_ARGUMENTS)
            return Command(verb, ruleset, named, values, head, answers, body != line)
        if faults:
            raise _likeliest(faults)
        raise Refused(self._unknown(words, in_play))

    def _unknown(self, words: Sequence[Word], in_play: Names) -> str:
        word = words[0].text
        vocabulary = self.vocabulary(in_play)
        if things := [name for name in vocabulary if name.startswith(words[0].key + " ")]:
            given = " ".join(each.text for each in words[:2])
            close = nearest(given, things) if len(words) > 1 else ""
            return f"“{given}” is not something I know.{close} Type help {word} to list them."
        for other in self.shelf.blurbs:
            if other not in in_play and self.meanings(words, (other,), ()):
                return f"“{word}” belongs to {other}. Bring that in with: use {other}"
        close = nearest(word, (name.split()[0] for name in vocabulary))
        return f"There is no verb “{word}”.{close} Type help to list them."


def _likeliest(faults: list[_Fault]) -> Refused:
    """The complaint of the verb that fitted the most words. If several tie, all their forms."""
    fewest = min(fault.words_left for fault in faults)
    best = [fault for fault in faults if fault.words_left == fewest]
    if len({str(fault.refusal).partition(" Type: ")[0] for fault in best}) == 1:
        return best[0].refusal
    return Refused(f"Type one of: {'; '.join(fault.verb.synopsis for fault in best)}")


def _in_focus(owners: list[Owned], prefer: Names) -> list[Owned]:
    sharing = list(dict.fromkeys(each.ruleset for each in owners if each.ruleset))
    if len(sharing) < 2 or owners[0].verb.name == "set":  # whose, only the next words can tell
        return owners
    chosen = next((name for name in prefer if name in sharing), None)
    if not chosen:
        verb = owners[0].verb.name
        raise Refused(
            f"{listed(sharing)} each have {verb}. Name one first: {sharing[0]} {verb} ..."
        )
    return [each for each in owners if each.ruleset == chosen]


def _without_ruling(line: str, verb: Verb, ruleset: str | None) -> str:
    """A last `!` is a ruling, unless it ends free text."""
    if any(slot.arg and slot.arg.rest for slot in verb.slots):
        return line.removesuffix(" !").rstrip() if ruleset else line
    return line.rstrip("! ")
