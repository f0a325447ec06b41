"""Ranking by likeness to example sentences: TF-IDF on words, pairs of words and runs of letters."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log, sqrt

from civtui.talk import english
from civtui.talk.tokens import Token, forms, tidy

NAME = "@"  # stands for any name; an example says NAME
DENIED_WORDS = 3  # after a "not", unless the clause ends first

Vector = dict[str, float]


class Likeness:
    """Of a line to each of some things, which each have their examples."""

    def __init__(self, examples: Sequence[Iterable[str]]) -> None:
        counted = [[_features(example_words(each)) for each in own] for own in examples]
        spread = Counter(feature for own in counted for feature in set().union(*own))
        self._rarest = log(1 + len(examples))
        self._weights = {feature: log(1 + len(examples) / n) for feature, n in spread.items()}
        self._count = len(examples)
        self._owners: list[int] = []
        self._examples: dict[str, list[tuple[int, float]]] = {}
        self._wholes: dict[str, list[tuple[int, float]]] = {}
        for index, own in enumerate(counted):
            whole: Vector = {}
            for vector in map(self._vector, own):
                for feature, weight in vector.items():
                    self._examples.setdefault(feature, []).append((len(self._owners), weight))
                    whole[feature] = whole.get(feature, 0) + weight
                self._owners.append(index)
            for feature, weight in _unit({f: sqrt(w) for f, w in whole.items()}).items():
                self._wholes.setdefault(feature, []).append((index, weight))

    def to(self, words: Sequence[str], by_nearest: float = 0.5) -> list[float]:
        """From 0 to 1 for each thing: partly for its nearest example, and the rest for them all."""
        each, wholes = [0.0] * len(self._owners), [0.0] * self._count
        for feature, weight in self._vector(_features(words)).items():
            for example, its_weight in self._examples.get(feature, ()):
                each[example] += weight * its_weight
            for index, its_weight in self._wholes.get(feature, ()):
                wholes[index] += weight * its_weight
        nearest = [0.0] * self._count
        for index, score in zip(self._owners, each, strict=True):
            nearest[index] = max(nearest[index], score)
        pairs = zip(nearest, wholes, strict=True)
        return [one * by_nearest + whole * (1 - by_nearest) for one, whole in pairs]

    def knows(self, word: str) -> bool:
        return _stem(word) in self._weights

    def _vector(self, features: Counter[str]) -> Vector:
        """What no example has counts for little, so that an aside does not drown the rest."""
        unseen = self._rarest / 3
        return _unit({f: (1 + log(n)) * self._weights.get(f, unseen) for f, n in features.items()})


def example_words(example: str) -> list[str]:
    tokens = tidy(example)
    return plain_words(tokens, [NAME if each.typed == "NAME" else each.word for each in tokens])


def plain_words(tokens: Sequence[Token], words: Sequence[str]) -> list[str]:
    """One number is as good as another, and a word that is denied is not that word."""
    plain, denied = [], 0
    for token, word in zip(tokens, words, strict=True):
        denied = 0 if token.is_parted or word in ("but", "and") else denied
        if token.number:
            plain.append("##" if len(token.number) > 2 else "#")
        elif word in english.DENIALS:
            plain.append("not")
            denied = DENIED_WORDS
        elif not token.is_light:
            plain.append(f"!{word}" if denied and word != NAME else word)
            denied = max(0, denied - 1)
    return plain


def _features(words: Sequence[str]) -> Counter[str]:
    stems = [re.sub(r"[a-z]+", lambda word: _stem(word[0]), each) for each in words]
    pairs = (f"{one} {other}" for one, other in pairwise(stems))
    return Counter([*stems, *(f"={each}" for each in words), *pairs, *_letter_runs(stems)])


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    word = english.IRREGULAR.get(word, word)
    return min(
        (form for form in forms(word) if len(form) > 2),
        key=lambda form: (len(form), form),
        default=word,
    ).removesuffix("e")


def _letter_runs(words: Iterable[str]) -> Iterator[str]:
    for word in words:
        denial, padded = "!" if word.startswith("!") else "", f"<{word.lstrip('!')}>"
        for size in (3, 4) if len(padded) > 4 else ():
            yield from (denial + padded[i : i + size] for i in range(len(padded) - size + 1))


def _unit(vector: Vector) -> Vector:
    length = sqrt(sum(weight * weight for weight in vector.values())) or 1
    return {feature: weight / length for feature, weight in vector.items()}
