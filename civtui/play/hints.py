"""What to say about a line that is still being typed: its verb's usage, and what may come next."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from civtui.core.binding import Binding
from civtui.core.errors import Refused
from civtui.core.language import Language, Names
from civtui.core.verbs import Slot, Verb
from civtui.core.words import QUOTES, Word, fold, quote, split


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
            return self._hint(line, tuple(self.sheets))
        except Refused:
            return Hint()

    def _hint(self, line: str, in_play: Names) -> Hint:
        words = split(line)
        opened = [word.start for word in words if word.text[:1] in QUOTES and not word.quoted]
        cut = opened[0] if opened else words[-1].start if words and line[-1] != " " else len(line)
        stem, partial = line[:cut], line[cut:]
        done = [word for word in words if word.start < cut]
        if done and done[0].key in in_play:
            return self._after(line, done[0].start + len(done[0].text), (done[0].key,))
        choices = list(self._verb_words(done, in_play))
        meanings = self.language.meanings(done, in_play, self.prefer) if done else []
        for (verb, ruleset), length in meanings:
            binding = Binding(verb, stem, done[length:])
            if verb.slots and verb.slots[-1].name == "LINE" and len(binding.open) <= 1:
                inner = self._after(line, self._end_of(verb, words, line), in_play)
                return inner._replace(verb=inner.verb or verb)
            if not (binding.left or binding.fault):
                sheet = self.sheets[ruleset] if ruleset else self.subject
                choices += _next_words(binding.next_slots, sheet)
            elif len(binding.left) == 1:
                sheet = self.sheets[ruleset] if ruleset else self.subject
                choices += _after_keyword(binding.open, binding.left[0], sheet)
        fitting = _starting(partial, choices)
        return Hint(self._likeliest(line, words, fitting, in_play), stem, fitting)

    def _after(self, line: str, start: int, in_play: Names) -> Hint:
        """The hint for a line within the line."""
        inner = self._hint(line[start:], in_play)
        return inner._replace(stem=line[:start] + inner.stem)

    def _end_of(self, verb: Verb, words: list[Word], line: str) -> int:
        """Where the verb's last slot begins."""
        return words[len(verb.slots)].start if len(words) > len(verb.slots) else len(line)

    def _verb_words(self, done: list[Word], in_play: Names) -> Iterator[str]:
        typed = [word.key for word in done]
        vocabulary = self.language.vocabulary(in_play)
        for name in sorted(vocabulary, key=lambda n: vocabulary[n][0].ruleset not in self.prefer):
            parts = name.split()
            if name == vocabulary[name][0].verb.name and len(typed) < len(parts):
                yield from (
                    parts[len(typed) : len(typed) + 1] if parts[: len(typed)] == typed else ()
                )
        yield from in_play if len(in_play) > 1 and not done else ()

    def _likeliest(
        self, line: str, words: list[Word], fitting: Names, in_play: Names
    ) -> Verb | None:
        """The verb that takes the most of the words, or the only one that they could start."""
        meanings = self.language.meanings(words, in_play, self.prefer) if words else []
        if not meanings and len(fitting) == 1:
            words = split(f"{line[: words[-1].start] if words else ''}{fitting[0]}")
            meanings = self.language.meanings(words, in_play, self.prefer)
        fits = [
            (len(Binding(verb, line, words[length:]).left), -len(verb.slots), index)
            for index, ((verb, _), length) in enumerate(meanings)
            if verb.name != "set" or len(words) > 2  # `set WHO ...` fits any word at all
        ]
        return meanings[min(fits)[-1]][0].verb if fits else None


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
    start = fold(partial.lstrip(QUOTES))
    return tuple(c for c in dict.fromkeys(choices) if fold(c.lstrip(QUOTES)).startswith(start))
