"""What a misspelt or misheard word may have been meant for."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from civtui.talk.tokens import forms

SHORTEST = 3  # letters
ALIKE = 0.74  # by difflib's measure: two letters of four may change places
_SOUNDS = str.maketrans("bfpvcgjkqsxzdtmn", "bbbbccccccccddmm", "aeiouyhw")


def misspelt(word: str, known: Collection[str]) -> frozenset[str]:
    """The known words that it is nearly, or is short for."""
    if len(word) < SHORTEST or not word.isalpha():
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
