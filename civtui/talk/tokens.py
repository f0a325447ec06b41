"""Tidying a line, as it was typed or dictated, into words and numbers."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from civtui.core.words import unaccented
from civtui.talk import english

_PIECE = re.compile(
    r"""(?<![\w"”″]) ["“„] (?P<quoted> [^"“”„]+ ) ["”“]
    | (?P<number> [0-9]{1,3} , [0-9]{3} (?![0-9]) | [0-9]+ (?: \.[0-9]+ )? )
        (?: (?P<nth> st|nd|rd|th ) \b )?
    | (?P<word> (?i: can't | won't | let's | w/o | w/ | n't | '(?:s|re|m|ve|ll|d)\b )
        | [^\W\d_]+? (?=(?i:n't)) | [^\W\d_]+ | -+> | => | <- | (?<=[0-9]) ["”″“]
        | (?<![\w-]) - (?=[0-9]) | ^ - (?=\s[0-9]) | [+=#@&?→←♣♧♦♢♥♡♠♤] )
    | (?P<pause> [,.;!()\[\]/—–|] | \s-+\s )
    | (?P<sign> [^\w\s] )""",
    re.VERBOSE,
)
_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ied", "y")),
    *(("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")),
)


class Token(NamedTuple):
    word: str  # in lower case, with no accents
    typed: str
    start: int
    end: int
    number: str = ""  # that it is
    is_parted: bool = False  # from the one before, by a comma or the like
    follows_filler: bool = False
    is_glued: bool = False  # to the one before, as the 1 of t1 and the 12 of 14:12 are
    is_quoted: bool = False
    is_doubtful: bool = False  # whatever it matches is only offered

    @property
    def is_light(self) -> bool:
        return self.word in english.LIGHT and not self.is_quoted


def tidy(line: str, names: Container[str] = ()) -> list[Token]:
    """Filler is dropped, unless it is among the words of the game's names, or is all there is."""
    pieces = list(_pieces(line))
    kept: list[Token] = []
    is_parted = follows_filler = False
    for at, token in enumerate(pieces):
        is_parted = is_parted or token.is_parted
        if _is_zero(pieces, at):
            token = token._replace(word="zero", number="0")
        elif token.word == "turn" and at and pieces[at - 1].word in ("his", "her", "its"):
            token = token._replace(word="activation")  # a figure's, and not the game's
        elif _is_filler(pieces, at) and token.word not in names:
            follows_filler = True
            continue
        is_parted = is_parted and bool(kept)
        kept.append(token._replace(is_parted=is_parted, follows_filler=follows_filler))
        is_parted = follows_filler = False
    tokens = list(_with_has_or_is(_with_numbers_joined(kept or pieces)))
    tokens = list(_without_helping_verbs(tokens))
    if kept and any(each.word in english.TAGS and each.end > kept[-1].end for each in pieces):
        return [token._replace(is_doubtful=True) for token in tokens]
    return tokens


@lru_cache(maxsize=4096)
def forms(word: str) -> frozenset[str]:
    """The word, and all that it could be an inflection of. Nonsense among them does no harm."""
    found = {word, english.IRREGULAR.get(word, word)}
    for ending, plain in _ENDINGS:
        stem = word.removesuffix(ending) + plain
        if word.endswith(ending) and (len(stem) > 2 or stem in english.SHORT_WORDS):
            found.add(stem)
            if ending in ("ed", "ing") and stem[-1] == stem[-2]:
                found.add(stem[:-1])
    return frozenset(found | {english.SIGNS.get(word, word)})


def is_only_itself(tokens: Sequence[Token], at: int) -> bool:
    """Whether a verb's ending may leave the deed undone: "Tom dying", "the locked door"."""
    word, before = tokens[at].word, word_at(tokens, at - 1)
    if word.endswith("ing"):
        is_an_aside = tokens[at].is_parted or forms(before) & english.BEFORE_GERUNDS
        return not (is_an_aside or forms(word) & english.AS_GOOD_AS_DONE)
    return _is_done(word) and before in english.DETERMINERS


def tells_of_the_past(tokens: Sequence[Token]) -> bool:
    """As "we played with jokers" does, and "jokers are allowed" does not."""
    return any(
        each.typed.casefold() in english.PAST
        or (_is_done(each.word) and word_at(tokens, at - 1) != "is")
        for at, each in enumerate(tokens)
    )


def _is_zero(pieces: Sequence[Token], at: int) -> bool:
    """As each "oh" of "oh six oh eight" is."""
    if pieces[at].word not in ("oh", "o"):
        return False
    near = [*pieces[max(0, at - 1) : at], *pieces[at + 1 : at + 3]]
    are_digits = [bool(e.number or e.word in (*english.MAY_BE_NUMBERS, "oh")) for e in near]
    following = pieces[at + 1 : at + 2]
    leads_on = following and are_digits[min(at, 1)] and not following[0].is_parted
    return bool(leads_on) and sum(are_digits) > 1 and not following[0].typed[1:].isdecimal()


def _is_filler(pieces: Sequence[Token], at: int) -> bool:
    """Not in "there is a fire" or "over there"."""
    token, following = pieces[at], [each.word for each in pieces[at + 1 : at + 2]]
    if token.word in ("there", "right"):
        is_a_place = (
            at > 0 and not token.is_parted and pieces[at - 1].word in english.SAID_OF_PLACES
        )
        if is_a_place or (token.word == "there" and {*following} & {"'s", *english.AUXILIARIES}):
            return False
    return token.word in english.FILLER and not token.is_quoted


def _pieces(line: str) -> Iterator[Token]:
    line, end, is_parted = line.replace("’", "'").replace("−", "-"), -1, False
    for found in _PIECE.finditer(line):
        if found["pause"]:
            is_parted = True
            continue
        if found["sign"] and unicodedata.category(found[0]) not in ("So", "Sm"):
            continue  # but a tick, a cross or a ≠ says something
        is_glued = end > 0 and line[end : found.start()] in ("", ":", "-")
        token = Token("", found[0], *found.span(), is_parted=is_parted, is_glued=is_glued)
        end, is_parted = found.end(), False
        if name := found["quoted"]:
            yield token._replace(word=unaccented(name), typed=name, is_quoted=True)
        elif digits := found["number"]:
            digits = digits.replace(",", "")
            nths = (
                word for word, nth in english.ORDINALS.items() if found["nth"] and nth == digits
            )
            word = next(nths, digits)
            yield token._replace(word=word, number=digits if word.isdecimal() else "")
        else:
            typed = re.sub(r"-+>", "->", unaccented(unicodedata.normalize("NFKC", found[0])))
            for word in english.SPELLINGS.get(
                found[0], english.SPELLINGS.get(typed, typed)
            ).split():
                number = english.NUMBERS.get(word, english.TENS.get(word))
                yield token._replace(word=word, number="" if number is None else str(number))


def _with_numbers_joined(tokens: Iterable[Token]) -> list[Token]:
    """Twenty one, half a dozen, and a hundred and fifty."""
    joined: list[Token] = []
    for token in tokens:
        words = [each.word for each in joined[-2:]]
        is_spelt = bool(token.number) and not token.word.isdecimal() and not token.is_parted
        if token.word == "dozen" and words == ["half", "a"]:
            joined[-2:] = [joined[-2]._replace(word="six", number="6", end=token.end)]
            continue
        if token.word == "hundred":
            has_count = words and (joined[-1].number or words[-1] == "a")
            first = joined.pop() if has_count else token
            number = str(int(first.number or 1) * 100)
            joined.append(first._replace(word="hundred", number=number, end=token.end))
            continue
        if is_spelt and words == ["hundred", "and"]:
            del joined[-1], words[-1]
        after_tens = words and words[-1] in english.TENS and is_spelt and 0 < int(token.number) < 10
        if after_tens or (is_spelt and words[-1:] == ["hundred"]):
            first = joined.pop()
            number = str(int(first.number) + int(token.number))
            word = f"{first.word} {token.word}" if after_tens else token.word
            token = first._replace(word=word, number=number, end=token.end)
        joined.append(token)
    return joined


def _without_helping_verbs(tokens: Sequence[Token]) -> Iterator[Token]:
    """`has loaded` is `loaded` and `is loading` is `loading`. `has been` and `gets` are `is`."""
    is_parted = is_doubtful = False
    for at, token in enumerate(tokens):
        following = word_at(tokens, at + 1)
        is_perfect = token.word == "has" and (_is_done(following) or following == "is")
        is_going_on = token.word in ("is", "'s") and following.endswith("ing")
        token = token._replace(is_doubtful=is_doubtful, is_parted=is_parted or token.is_parted)
        is_parted, is_doubtful = False, at > 0 and _may_be_no_news(tokens, at)
        if at and (is_perfect or is_going_on):
            is_parted, is_doubtful = token.is_parted, is_doubtful or token.is_doubtful
        elif token.word in ("get", "gets", "got") and following.endswith("ed"):
            yield token._replace(word="is")
        else:
            yield token._replace(is_doubtful=is_doubtful or token.is_doubtful)


def _with_has_or_is(tokens: Sequence[Token]) -> Iterator[Token]:
    """`has got` and `'s got` are `has`. `'s at` is `is at`, and `'s 3` is `is 3`."""
    for at, token in enumerate(tokens):
        following = word_at(tokens, at + 1)
        is_counted = following in ("+", "-") or (following and tokens[at + 1].number)
        if token.word == "'s" and (is_counted or following in (*english.PLACINGS, "got")):
            yield token._replace(word="has" if following == "got" else "is")
        elif not (token.word == "got" and word_at(tokens, at - 1) in ("has", "'s")):
            yield token


def _may_be_no_news(tokens: Sequence[Token], at: int) -> bool:
    """Whether that word's tense leaves it open that the next has just happened."""
    token, following = tokens[at], word_at(tokens, at + 1)
    typed = token.typed.casefold()
    if typed in english.PAST:  # "was open" may be over, but not "was hit" or "that was a 4"
        verb = word_at(tokens, at + 2) if following.endswith("ly") else following
        is_an_event = _is_done(verb) and verb not in english.LASTING
        return not (is_an_event or word_at(tokens, at - 1) in english.POINTERS)
    if token.word in ("has", "'s") and _is_done(following):
        rest = (e for e in tokens[at + 2 :] if not (e.is_light or e.word in english.PARTICLES))
        object_ = next(rest, None)
        if object_ and object_.number:  # "has killed 4" may be the total so far
            return True
        # Without its object, "has killed" would pass for "is killed".
        if token.word == "has" and following in english.DONE_TO_OTHERS:
            return typed == "had" or not object_ or object_.word == "by"
    return typed == "had"


def _is_done(word: str) -> bool:
    return word.endswith("ed") or word in english.IRREGULAR or word in english.UNCHANGING


def word_at(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].word if 0 <= at < len(tokens) else ""
