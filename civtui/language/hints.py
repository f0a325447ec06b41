"""What to say about a line that is still being typed: its verb's usage, and what may come next."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from civtui.core.errors import Refused
from civtui.core.verbs import Slot, Verb
from civtui.core.words import QUOTES, Word, quote, split, unaccented
from civtui.language.parser import Language, Names, Owned
from civtui.language.slots import Fitting

HINTED_UP_TO = 200  # characters, so that no key is slow to echo


class Hint(NamedTuple):
    verb: Verb | None = None
    stem: str = ""  # the line, less the word being typed
    choices: tuple[str, ...] = ()  # for that word


class Hinter(NamedTuple):
    language: Language
    sheets: Mapping[str, Any]
    prefer: Names = ()
    subject: object = None  # what suggests arguments for the verbs that no rule set owns

    def hint(self, line: str) -> Hint:
        try:
            return self._hint(line, tuple(self.sheets)) if len(line) <= HINTED_UP_TO else Hint()
        except Refused:
            return Hint()

    def _hint(self, line: str, in_play: Names) -> Hint:
        words = split(line)
        cut = _being_typed(line, words)
        stem, partial = line[:cut], line[cut:]
        done = [word for word in words if word.start < cut]
        if done and done[0].key in in_play:
            return self._after(line, done[0].start + len(done[0].text), (done[0].key,))
        choices = list(self._verb_words(done, in_play))
        meanings = self._meanings(done, in_play)
        for (verb, ruleset), length in meanings:
            fit = Fitting(verb, stem, done[length:])
            if verb.slots and verb.slots[-1].kind == "LINE" and len(fit.open) <= 1:
                inner = self._after(line, self._end_of(verb, words, line), in_play)
                return inner._replace(verb=inner.verb or verb)
            sheet = self.sheets[ruleset] if ruleset else self.subject
            if not (fit.left or fit.fault):
                choices += _next_words(fit.next_slots, sheet)
            elif len(fit.left) == 1:
                choices += _after_keyword(fit.open, fit.left[0], sheet)
        fitting = _starting(partial, choices)
        return Hint(self._likeliest(line, words, fitting, in_play), stem, fitting)

    def _meanings(self, words: list[Word], in_play: Names) -> list[tuple[Owned, int]]:
        meanings = self.language.meanings(words, in_play) if words else []
        return sorted(meanings, key=lambda each: each[0].ruleset not in self.prefer)

    def _after(self, line: str, start: int, in_play: Names) -> Hint:
        """The hint for a line within the line."""
        inner = self._hint(line[start:], in_play)
        return inner._replace(stem=line[:start] + inner.stem)

    def _end_of(self, verb: Verb, words: list[Word], line: str) -> int:
        """Where the verb's last slot begins."""
        return words[len(verb.slots)].start if len(words) > len(verb.slots) else len(line)

    def _verb_words(self, done: list[Word], in_play: Names) -> Iterator[str]:
        """The next word of each verb's name that begins so, the rule set in focus first."""
        typed = [word.key for word in done]
        owned = self.language.verbs(in_play)
        for verb, _ in sorted(owned, key=lambda each: each.ruleset not in self.prefer):
            parts = verb.name.split()
            if len(parts) > len(typed) and parts[: len(typed)] == typed:
                yield parts[len(typed)]
        if len(in_play) > 1 and not done:
            yield from in_play

    def _likeliest(
        self, line: str, words: list[Word], fitting: Names, in_play: Names
    ) -> Verb | None:
        """The verb that takes the most of the words, or the only one that they could start."""
        meanings = self._meanings(words, in_play)
        if not meanings and len(fitting) == 1:
            words = split(f"{line[: words[-1].start] if words else ''}{fitting[0]}")
            meanings = self._meanings(words, in_play)
        fits = [(Fitting(verb, line, words[length:]), length) for (verb, _), length in meanings]
        if not fits:
            return None
        best, length = min(fits, key=lambda each: (len(each[0].left), -each[0].evidence - each[1]))
        # `set WHO ...` fits any word at all, so it takes more than that to suggest it.
        return None if best.verb.corrects and best.evidence + length < 2 else best.verb


def _being_typed(line: str, words: list[Word]) -> int:
    """Where the unfinished word starts. One that opens a quote may hold spaces."""
    opened = [word for word in words if word.text[:1] in QUOTES and not word.quoted]
    unfinished = opened or ([] if line.endswith(" ") else words[-1:])
    return unfinished[0].start if unfinished else len(line)


def _next_words(slots: list[Slot], sheet: object) -> Iterator[str]:
    for slot in slots:
        if slot.keyword:
            yield slot.keyword
        elif slot.arg:
            yield from map(str if slot.arg.rest else quote, slot.arg.suggest(sheet))


def _after_keyword(slots: list[Slot], keyword: Word, sheet: object) -> Iterator[str]:
    for slot in slots:
        if slot.arg and slot.keyword == keyword.key:
            yield from map(quote, slot.arg.suggest(sheet))


def _starting(partial: str, choices: Iterable[str]) -> tuple[str, ...]:
    start = unaccented(partial.lstrip(QUOTES))
    return tuple(
        c for c in dict.fromkeys(choices) if unaccented(c.lstrip(QUOTES)).startswith(start)
    )
