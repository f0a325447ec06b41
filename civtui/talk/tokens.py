"""A line as words, numbers and signs, and finding phrases among them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from snowballstemmer.english_stemmer import EnglishStemmer

from civtui.core.words import QUOTES, unaccented
from civtui.talk import english

VALUE = "#"  # in a phrase
PLUS, MINUS = "plus#", "minus#"  # the stems of a sign that is attached to a number

_TOKEN = re.compile(
    rf"(?<![0-9])[{QUOTES}](?P<quoted>[^{QUOTES}]+)[{QUOTES}]"
    r"|(?P<decimal>[0-9]+\.[0-9]+(?!\.?[0-9]))"
    r"|(?P<ordinal>(?i:[0-9]+(?:st|nd|rd|th))\b)"
    r"|(?P<faces>(?:(?<=two )|(?<=three )|(?<=four )|(?<=double )|(?<=dbl ))[1-6]s\b)"
    r"|(?P<without>(?i:\bw/o\b))"
    r"|(?P<number>[0-9]+)"
    r"|(?P<word>[^\W\d_]+(?:['’][^\W\d_]+)*)"
    r"|(?P<arrow>-+>|=>|→)"
    r"|(?P<spacer>(?<!\S)--(?=[^\W\d_])|(?<=[^\W\d_])_|(?<=[\]\w])\.(?=[a-z]{3}))"
    r"|<-+|\S"
)
_WEAK = frozenset(english.WEAK.split())
_UNSTEMMED = english.UNSTEMMED | set(english.HEDGES.split())
_PARTICLES = frozenset(english.PARTICLES.split())


class Token(NamedTuple):
    text: str
    stem: str
    start: int
    end: int
    number: str = ""  # its digits, however it was written
    quoted: bool = False
    ordinal: str = ""  # the same, for "second" or "2nd"
    glued: bool = False  # it is part of a word such as t1 or 2u

    @property
    def is_word(self) -> bool:
        return self.text[:1].isalpha() and not (self.number or self.quoted)

    @property
    def is_manner(self) -> bool:
        """Whether it is an adverb that casts no doubt."""
        word = self.text.casefold()
        hedges = word in english.HEDGES.split() or word.startswith(("un", "in", "im"))
        return len(word) > 5 and word.endswith("ly") and (not hedges or word in english.HARMLESS)

    @property
    def is_weak(self) -> bool:
        return self.stem in _WEAK and not self.glued

    @property
    def is_plural(self) -> bool:
        text = self.text.casefold()
        return text == "people" or (text.endswith("s") and not self.stem.endswith("s"))


Phrase = tuple[str, ...]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    word = unaccented(word)
    if word.endswith("n't") or word in ("didnt", "wasnt", "isnt", "doesnt", "dont", "cant", "wont"):
        return "not"
    if word == "let's":
        return "lets"
    if word.endswith("'ll"):
        return "will"
    word = re.sub(r"'(s|ve|re|m|d)$", "", word)
    word = re.sub(r"^([^aeiouy]{2,})s$", r"\1", word)  # pts
    word = english.IRREGULAR.get(word, word)
    return word if word in _UNSTEMMED else str(EnglishStemmer().stemWord(word))


def tokenize(line: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(line):
        text, (start, end) = found[0], found.span()
        before, after = line[start - 1 : start], line[end : end + 1]
        token = Token(text, text, start, end)
        if found["spacer"]:  # as in --rep, armored_car and fire2.rep
            continue
        if found["quoted"]:
            token = Token(found["quoted"], "", start, end, quoted=True)
        elif found["ordinal"]:
            token = token._replace(ordinal=text[:-2])
        elif found["without"]:
            token = token._replace(stem="without")
        elif found["number"]:
            token = token._replace(number=text, glued=before.isalpha() or after.isalpha())
        elif found["word"]:
            ordinal = str(english.ORDINALS.get(text.casefold(), ""))
            glued = before.isdigit() or after.isdigit()
            token = token._replace(stem=stem(text), ordinal=ordinal, glued=glued)
        elif found["arrow"]:
            token = token._replace(stem="->")
        elif text == "+" and not start and after:
            token = token._replace(stem=PLUS)
        elif text in "+-−" and after.isdigit() and not (before.isalnum() or before == "-"):
            token = token._replace(stem=PLUS if text == "+" else MINUS)
        tokens.append(token)
    return _with_numbers(tokens)


def _with_numbers(tokens: list[Token]) -> list[Token]:
    """Number words become numbers, and "two sixes" becomes two of them."""
    done: list[Token] = []
    for token in tokens:
        word = "" if token.quoted or token.glued else token.text.casefold()
        number = english.NUMBERS.get(word, english.TENS.get(word))
        last = done[-1] if done else Token("", "", 0, 0)
        tens = done[-2] if last.text == "-" and done[1:] else last
        hundreds = done[-2] if last.stem == "and" and done[1:] else last
        times = english.MULTIPLES.get(last.text.casefold(), 0)
        if word in english.FACES and (times or last.number in tuple("123456789")):
            face = str(english.FACES[word])
            done[-1:] = [Token(face, face, last.start, token.end, face)] * (
                times or int(last.number)
            )
        elif number and number < 10 and tens.text.casefold() in english.TENS:
            digits = str(int(tens.number) + number)
            done[done.index(tens) :] = [Token(word, digits, tens.start, token.end, digits)]
        elif word == "dozen" and last.number in tuple("23456789"):
            digits = str(12 * int(last.number))
            done[-1] = Token(word, digits, last.start, token.end, digits)
        elif word == "hundred" and (last.number or last.stem == "a"):
            digits = str(100 * int(last.number[:4] or 1))
            done[-1] = Token(word, digits, last.start, token.end, digits)
        elif number and hundreds.text.casefold() == "hundred" and hundreds.number:
            digits = str(int(hundreds.number) + number)
            done[done.index(hundreds) :] = [Token(word, digits, hundreds.start, token.end, digits)]
        else:
            if number is not None:
                token = token._replace(stem=str(number), number=str(number))
            if times and token.number:
                done[-1:] = [token] * times
            else:
                done.append(token)
    return done


@cache
def phrases(text: str) -> tuple[Phrase, ...]:
    return tuple(filter(None, map(phrase, re.split(r",\s|,$", text.strip()))))


def phrase(text: str) -> Phrase:
    """A sign before `#` is one that is attached to the number: "+#"."""
    text = text.strip()
    if text in ("+#", "-#"):
        return (PLUS if text == "+#" else MINUS,)
    return tuple(token.stem for token in tokenize(re.sub(r"(?<=\w)-(?=\w)", " ", text)))


def ends_of(pattern: Phrase, tokens: Sequence[Token], start: int) -> Iterator[int]:
    """Where the phrase could end, if it begins there. In it, `#` is any number."""
    if not pattern:
        yield start
    elif start < len(tokens):
        token, wanted = tokens[start], pattern[0]
        if token.number if wanted == VALUE else token.stem == wanted:
            for following in past_weak(tokens, start + 1) if pattern[1:] else (start + 1,):
                yield from ends_of(pattern[1:], tokens, following)


def past_weak(tokens: Sequence[Token], start: int) -> Iterator[int]:
    """That place, and those that are only weak words or a hyphen further on."""
    yield start
    while start < len(tokens) and (tokens[start].is_weak or tokens[start].text == "-"):
        if tokens[start].stem == MINUS:
            return
        start += 1
        yield start


def with_number(word: str, said: Sequence[Token]) -> str:
    """The word with the number that was said in place of its `#`."""
    return word.replace(VALUE, next((token.number for token in said if token.number), ""))


def is_split_verb(pattern: Phrase) -> bool:
    """Whether its object may come between its two words, as in "pick Sue up"."""
    return len(pattern) == 2 and pattern[1] in _PARTICLES
