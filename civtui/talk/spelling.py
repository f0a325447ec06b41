"""What a misspelt or misheard word may have been meant for."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from civtui.talk import english
from civtui.talk.tokens import Token, forms

SHORTEST = 3  # letters
ALIKE = 0.74  # by difflib's measure: two letters of four may change places
SPLIT = 0.88
_SOUNDS = str.maketrans("bfpvcgjkqsxzdtmn", "bbbbccccccccddmm", "aeiouyhw")


@lru_cache(maxsize=4096)
def misspelt(word: str, known: frozenset[str]) -> frozenset[str]:
    """The known words that it is nearly, or is short for."""
    if len(word) < SHORTEST or not word.isalpha() or word in english.JOINERS | english.NEVER_NAMES:
        return frozenset()
    likely = [each for each in known if word[0] in each[:2]]
    stems = (form for form in forms(word) if len(form) >= SHORTEST)
    close = {each for stem in stems for each in get_close_matches(stem, likely, 3, ALIKE)}
    return frozenset(close | {each for each in likely if _abbreviates(word, each)})


def sounds_like(word: str, name: str) -> bool:
    """As Auto does Otto. Short names have too few consonants to go by those alone."""
    if get_close_matches(word, [name], 1, ALIKE):
        return True
    same_start = word[0] == name[0] or not (word[0] + name[0]).translate(_SOUNDS).strip("c")
    return same_start and abs(len(word) - len(name)) < 3 and _sound(word) == _sound(name)


def _abbreviates(short: str, word: str) -> bool:
    """As "twn" and "evacu" do."""
    if word.startswith(short):
        return len(short) > SHORTEST
    letters = iter(word)
    has_no_vowel = not re.search("[aeiou]", short[1:])
    is_within = all(letter in letters for letter in short.removesuffix("s").removesuffix("d"))
    return has_no_vowel and short[0] == word[0] and len(word) <= 3 * len(short) and is_within


def _sound(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word.translate(_SOUNDS))


def rejoined(tokens: Sequence[Token], known: set[str]) -> list[Token]:
    """With words put together again that a recogniser has split, as "un load" and "harvest her"."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined and not token.is_parted else None
        both = last.word + token.word if last and not (last.number or token.number) else ""
        if last and len(both) > 4 and not all(forms(each.word) & known for each in (last, token)):
            likely = [
                each for each in known if each[0] == both[0] and len(each) > len(last.word) + 1
            ]
            stems = (form for form in sorted(forms(both)) if len(form) > len(last.word) + 1)
            near = (word for stem in stems for word in get_close_matches(stem, likely, 1, SPLIT))
            if (word := next(near, None)) and word not in forms(last.word) | forms(token.word):
                joined[-1] = last._replace(word=word, typed=word, end=token.end)
                continue
        joined.append(token)
    return joined
