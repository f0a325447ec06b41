"""The values that are made of numbers, and so are the same in any game.

#         a number                     ordinal  first, 2nd
large     one of 100 or more           code     three or four digits: 905, 14:12, "nine oh five"
square    a letter and a number: c3    faces    dice as they are read off: 2 and 5, three sixes
digits    d6s run together: 1266       handful  faces, some of which are counted
several   two or more faces            bare     faces, with no word to say that they are dice
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import takewhile

from civtui.core.args import ROLL_LIMIT
from civtui.talk import english
from civtui.talk.templates import Span
from civtui.talk.tokens import Token, word_at

BETWEEN_DICE = frozenset({"and", "then", "+", "n", "a", "an"})
TOTALS = {"11": "5 6", "12": "6 6"}  # of two dice, which look like dice run together
NO_COLUMNS = ("r", "t")  # as likely a rep, a truck or a turn

Finder = Callable[[int], Iterable[Span]]  # of the values that start at a place


class Numbers:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens = tokens
        self._runs = cache(lambda at: list(dict.fromkeys(self._faces(at))))
        self.kinds: Mapping[str, Finder] = {
            "#": self._number,
            "large": self._large,
            "ordinal": self._ordinal,
            "code": self._code,
            "square": self._square,
            "faces": self._runs,
            "bare": self._bare,
            "several": self._several,
            "handful": self._handful,
            "digits": self._digits,
        }

    def _number(self, at: int) -> Iterator[Span]:
        token, following = self._tokens[at], word_at(self._tokens, at + 1)
        if following == "inch":
            return
        if token.number:
            yield Span(at, at + 1, token.number)
            if len(token.number) == 1 and following.partition(" ")[0] in english.TENS:
                one_fifty = token.number + self._tokens[at + 1].number
                yield Span(at, at + 2, one_fifty, is_sure=False)
        elif token.word in english.MAY_BE_NUMBERS:
            yield Span(at, at + 1, english.MAY_BE_NUMBERS[token.word], is_sure=False)

    def _large(self, at: int) -> Iterator[Span]:
        return (span for span in self._number(at) if len(span.word) > 2)

    def _ordinal(self, at: int) -> Iterator[Span]:
        is_another = word_at(self._tokens, at - 1) == "a"  # "a second fire" is not fire 2
        if (number := english.ORDINALS.get(self._tokens[at].word)) and not is_another:
            yield Span(at, at + 1, number)

    def _code(self, at: int) -> Iterator[Span]:
        digits, is_sure = "", True
        for end, token in enumerate(self._tokens[at : at + 4], at + 1):
            part = token.number or english.MAY_BE_NUMBERS.get(token.word, "")
            digits += part or ("0" if token.word in ("o", "oh") else "?")
            is_first = end == at + 1
            runs_on = not token.is_parted and (token.is_glued or not token.typed.isdecimal())
            is_sure = is_sure and bool(token.number) and (is_first or runs_on)
            goes_on = any(each.is_glued and each.number for each in self._tokens[end : end + 1])
            if digits.isdecimal() and len(digits) in (3, 4) and not goes_on:
                # Three digits in parts are as likely to be two numbers.
                yield Span(at, end, digits.zfill(4), is_sure and (len(digits) == 4 or is_first))

    def _square(self, at: int) -> Iterator[Span]:
        word = self._tokens[at].word
        letter = english.LETTERS.get(word, word)
        if len(letter) == 1 and letter.isalpha() and self._tokens[at + 1 :]:
            is_plain = self._tokens[at + 1].is_glued or word == letter not in ("a", "i")
            for row in self._number(at + 1):
                is_sure = row.is_sure and is_plain and letter not in NO_COLUMNS
                yield Span(at, row.end, letter + row.word, is_sure)

    def _faces(self, at: int) -> Iterator[Span]:
        """Each run of dice that starts there."""
        tokens = self._tokens
        for first in self._like_faces(at):
            yield first
            between = takewhile(lambda token: token.word in BETWEEN_DICE, tokens[first.end :])
            if (place := first.end + len(list(between))) < len(tokens):
                for rest in self._runs(place):
                    # Just two, as in 2:1 or 4-6, may be odds or a range.
                    is_a_pair = rest.end == at + 2 and not tokens[at].is_glued
                    is_sure = (
                        first.is_sure and rest.is_sure and not tokens[first.end].follows_filler
                    )
                    is_sure = is_sure and not (is_a_pair and tokens[place].is_glued)
                    yield Span(at, rest.end, f"{first.word} {rest.word}", is_sure)

    def _like_faces(self, at: int) -> Iterator[Span]:
        """One die, or several that are alike: double 4, three sixes, 2 5s, a pair of ones."""
        token = self._tokens[at]
        is_of = token.word in english.MULTIPLES and word_at(self._tokens, at + 1) == "of"
        start = at + 1 + is_of
        after = self._tokens[start : start + 2]
        for number in self._number(at):
            if number.end == at + 1 and len(number.word) < 3:
                yield number
        times = english.MULTIPLES.get(token.word) or int(token.number or 0)
        if after and 0 < times <= ROLL_LIMIT:
            is_plural = after[0].number and after[1:] and after[1].word in ("s", "'s")
            is_multiple = token.word in english.MULTIPLES or (times == 1 and token.word.isalpha())
            face = after[0].number if is_plural or is_multiple else ""
            if face := english.FACES.get(after[0].word, face):
                end = start + (2 if is_plural else 1)
                yield Span(at, end, " ".join([face] * times), is_sure=times > 1)

    def _bare(self, at: int) -> Iterator[Span]:
        """One or two may go on with a list instead, as in "truck 1, 2 and 3"."""
        is_joined = at > 1 and self._tokens[at - 1].word in english.JOINERS
        before = self._tokens[at - 1 - is_joined]
        may_be_listed = before.number and (is_joined or self._tokens[at].is_parted)
        for span in self._runs(at):
            is_few = len(span.word.split()) <= 2
            yield span._replace(is_sure=False) if may_be_listed and is_few else span

    def _several(self, at: int) -> Iterator[Span]:
        """The first may be a count of the rest instead, as it is in a short form."""
        for span in self._runs(at):
            first, *rest = span.word.split()
            if rest:
                is_sized = int(first) == len(rest) and self._tokens[at + 1].number
                yield span._replace(is_sure=False) if is_sized else span

    def _handful(self, at: int) -> Iterator[Span]:
        for span in self._runs(at):
            if any(token.word in english.FACES for token in self._tokens[at : span.end]):
                yield span

    def _digits(self, at: int) -> Iterator[Span]:
        digits = self._tokens[at].word
        if total := TOTALS.get(digits):
            yield Span(at, at + 1, total, is_sure=False)
        if len(digits) > 1 and not digits.strip("123456"):
            yield Span(at, at + 1, " ".join(digits), is_sure=not total)
