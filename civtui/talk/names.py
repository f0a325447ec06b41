"""What the things on a sheet may be called, ready to be looked for in a clause."""

from collections.abc import Iterable
from functools import cache

from civtui.core.ruleset import Calling
from civtui.core.words import quote
from civtui.talk import english
from civtui.talk.spelling import misspelt, sounds_like
from civtui.talk.tokens import forms, tidy


class Names:
    def __init__(self, callings: Iterable[Calling]) -> None:
        self.by_first: dict[str, list[tuple[tuple[str, ...], Calling]]] = {}
        self.of_kind: dict[str, dict[str, None]] = {}
        self.own_words: set[str] = set()  # of the names that players gave
        for calling in callings:
            if words := words_of(calling.phrase):
                self.by_first.setdefault(words[0], []).append((words, calling))
                self.of_kind.setdefault(calling.kind, {})[quote(calling.word)] = None
                if calling.phrase == calling.word:
                    self.own_words.update(words)

    def sounding_like(self, word: str) -> set[str]:
        return {name for name in self.own_words if name.isalpha() and sounds_like(word, name)}

    def has_one_like(self, word: str) -> bool:
        """As "a Ranger" is like the Rangers, and "Vaga" like Vega."""
        names = frozenset(self.own_words)
        return bool(misspelt(word, names)) or any(word in forms(name) for name in names)


@cache
def words_of(phrase: str) -> tuple[str, ...]:
    return tuple(token.number or token.word for token in tidy(phrase, english.FILLER))
