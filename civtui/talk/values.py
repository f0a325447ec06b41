"""Finding what could fill a slot: things on the sheet, exact forms, numbers and new names."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from civtui.core.args import Arg
from civtui.core.game import Game
from civtui.talk.lexicon import Place, is_whole, listed
from civtui.talk.tokens import MINUS, Token, ends_of, phrase, with_number

LONGEST = 6  # tokens, of an exact form such as a1:c3
NEW_NAME = 1.0  # its cost
MAP_NUMBER = 3  # the fewest digits in a number that names a place
JOINERS = {"to", "-", "–", "->", ":", ".", "/", ",", "through", "thru", "and", "across", "over"}
JOINERS |= {"until", "till"}

Test = Callable[[Token], bool]

_name_as_phrase = lru_cache(maxsize=2048)(phrase)


class Found(NamedTuple):
    start: int
    end: int
    word: str
    cost: float = 0
    bare: bool = False
    unsure: bool = False
    needs_label: bool = False
    new: bool = False


class Values:
    """For one clause. Many verbs share a slot, so each is looked for once."""

    def __init__(self, line: str, tokens: Sequence[Token], is_known: Test, is_slip: Test) -> None:
        """The tests are of whether a word is in the vocabulary, and whether it is nearly so."""
        self._line, self._tokens = line, tokens
        self._is_known, self._is_slip = is_known, is_slip
        self._names: dict[object, Mapping[str, str]] = {}
        self._found: dict[tuple[int, int], list[Found]] = {}

    def names(self, place: Place, sheet: Any) -> Mapping[str, str]:
        assert place.slot.arg
        key = place.slot.arg.suggest, place.value.known
        if key not in self._names:
            self._names[key] = names(place, sheet)
        return self._names[key]

    def of(self, place: Place, sheet: Any) -> list[Found]:
        key = id(place.slot.arg), id(place.value)
        if key not in self._found:
            best: dict[tuple[int, int, str], Found] = {}
            for each in self._find(place, sheet):
                best.setdefault(each[:3], each)
            self._found[key] = list(best.values())
        return self._found[key]

    def _find(self, place: Place, sheet: Any) -> Iterator[Found]:
        arg, value, tokens = place.slot.arg, place.value, self._tokens
        assert arg
        if value.anything:
            whole = ((i, t) for i, t in enumerate(tokens) if t.text.isalnum() or t.quoted)
            said = ((i, t) for i, t in whole if t.number or not self._is_known(t))
            yield from (Found(i, i + 1, t.number or t.text, NEW_NAME) for i, t in said)
            glued = self._exact(arg._replace(read=lambda word: word.isalnum() or None))
            yield from (each for each in glued if each.end - each.start > 1)
            return
        if arg.rest and not value.known:
            return
        named = list(self._named(self.names(place, sheet), arg.naming))
        yield from named
        for word, text in value.means.items():
            for start, end in listed(text).spans(tokens):
                yield Found(start, end, with_number(word, tokens[start:end]))
        yield from self._numbers(place, arg)
        if value.on_map:
            yield from self._dictated(arg)
        if value.joined:
            yield from self._joined(arg, value.joined)
        if not (arg.naming or arg.rest):
            yield from self._exact(arg)
        elif value.new:
            taken = {index for each in named for index in range(each.start, each.end)}
            yield from (each for each in self._new_names(value.on_map) if each.start not in taken)

    def _named(self, known: Mapping[str, str], as_spelled: bool) -> Iterator[Found]:
        tokens = self._tokens
        stems = {token.stem for token in tokens}  # a quoted name has none
        for said, word in known.items():
            pattern = _name_as_phrase(said)
            if said.isdecimal() or not (pattern and (pattern[0] in stems or "" in stems)):
                continue
            for start, token in enumerate(tokens):
                if token.quoted and phrase(token.text) == pattern:
                    yield Found(start, start + 1, word)
                elif token.stem == pattern[0]:
                    for end in ends_of(pattern, tokens, start):
                        in_part = as_spelled and said == word and self._is_part(start, end, word)
                        yield Found(start, end, word, unsure=in_part)

    def _is_part(self, start: int, end: int, name: str) -> bool:
        """Whether less is meant than all that has the name: "a Ranger", "one of the Rangers"."""
        before = [token.stem for token in self._tokens[max(0, start - 3) : start]]
        last = self._tokens[end - 1]
        is_plural = name.casefold().endswith("s")
        inflected = (
            last.is_word and last.is_plural != is_plural and "'" not in last.text.replace("’", "'")
        )
        return (inflected and not last.stem.endswith("s")) or (
            is_plural and before[:2] == ["1", "of"]
        )

    def known_words(self) -> Iterator[int]:
        return (
            i for i, token in enumerate(self._tokens) if token.is_word and self._is_known(token)
        )

    def _numbers(self, place: Place, arg: Arg) -> Iterator[Found]:
        for index, token in enumerate(self._tokens):
            number = token.number
            if token.stem in ("a", "an", "anoth") and place.is_count and not token.glued:
                yield Found(index, index + 1, "1", needs_label=True)
            elif (
                token.ordinal
                and not (arg.naming or place.value.one_if_unsaid)
                and arg.takes(token.ordinal)
            ):
                yield Found(index, index + 1, token.ordinal, needs_label=True)
            elif not number or arg.rest:
                continue
            elif place.value.on_map:
                if len(number) >= MAP_NUMBER and arg.takes(number):
                    yield Found(index, index + 1, number)
            elif not arg.naming:
                if arg.takes(number):
                    yield Found(index, index + 1, number, bare=True)
                if index and self._tokens[index - 1].stem == MINUS and arg.takes(f"-{number}"):
                    yield Found(index - 1, index + 1, f"-{number}")

    def _dictated(self, arg: Arg) -> Iterator[Found]:
        """A place's number as it is spoken: "eleven oh nine"."""
        spoken = [
            "0" if token.stem == "oh" else token.number if token.text.isalpha() else ""
            for token in self._tokens
        ]
        for start in range(len(spoken)):
            for end in range(start + 2, min(len(spoken), start + 4) + 1):
                digits = "".join(spoken[start:end])
                if all(spoken[start:end]) and len(digits) == MAP_NUMBER + 1 and arg.takes(digits):
                    yield Found(start, end, digits)

    def _exact(self, arg: Arg) -> Iterator[Found]:
        tokens = self._tokens
        for start, first in enumerate(tokens):
            spoken = [each.number for each in tokens[start + 1 : start + 2] if each.text.isalpha()]
            if len(first.text) == 1 and any(spoken) and arg.takes(text := first.stem + spoken[0]):
                yield Found(start, start + 2, text, NEW_NAME)  # "c seven"
            for end in range(start + 1, min(len(tokens), start + LONGEST) + 1):
                text = self._line[first.start : tokens[end - 1].end]
                if len(text.split()) > arg.span:
                    break
                is_number = (
                    text.isdecimal() or (end == start + 1 and first.number) or not text[0].isalnum()
                )
                if not is_number and is_whole(tokens, start, end) and arg.takes(text):
                    read = arg.read(text)
                    yield Found(start, end, str(read) if type(read) is int else text.casefold())

    def _joined(self, arg: Arg, joiner: str) -> Iterator[Found]:
        ends = list(self._exact(arg._replace(read=lambda word: arg.read(f"{word}{joiner}{word}"))))
        for first in ends:
            for second in ends:
                between = [token.stem for token in self._tokens[first.end : second.start]]
                if first.end <= second.start and len(between) < 3 and JOINERS.issuperset(between):
                    yield Found(first.start, second.end, f"{first.word}{joiner}{second.word}")

    def _new_names(self, capitals_only: bool) -> Iterator[Found]:
        """A word that means nothing else. In lower case it could be any word that we lack."""
        tokens = self._tokens
        for start, token in enumerate(tokens):
            if token.quoted:
                yield Found(start, start + 1, token.text)
            if (
                not token.is_word
                or token.glued
                or token.is_weak
                or (capitals_only and token.text.islower())
            ):
                continue
            end = start + 1
            while token.text.istitle() and end < len(tokens) and _goes_on_a_name(tokens[end]):
                end += 1
            if capitals_only and (not start or tokens[start - 1].stem in ("the", "a")):
                continue  # a place follows a word such as "to"
            for last in {start + 1, end}:
                if not all(map(self._is_known, tokens[start:last])):
                    text = self._line[token.start : tokens[last - 1].end].removesuffix("'s")
                    yield Found(start, last, text, NEW_NAME, unsure=self._is_odd(start), new=True)

    def _is_odd(self, index: int) -> bool:
        """For a name. A capital says nothing at the start, nor its lack where there are none."""
        token = self._tokens[index]
        word = token.text.casefold()
        following = [each.text for each in self._tokens[index + 1 : index + 2]]
        if word.endswith("s") and following in (["a"], ["an"]):
            return True  # "walts a civilian"
        if index and not token.text.islower():
            return False
        if (len(word) > 4 and word.endswith(("ed", "ing", "ly"))) or self._is_slip(token):
            return True
        if not token.text.islower() or any(each.number for each in self._tokens):
            return False
        return any(each.is_plural for each in self._tokens) or not self._line.islower()


def _goes_on_a_name(token: Token) -> bool:
    return token.text.istitle() and token.text != "I"


def names(place: Place, sheet: Any) -> Mapping[str, str]:
    """What the sheet has for the slot: each phrase, with the word that it stands for."""
    arg, known = place.slot.arg, place.value.known
    assert arg
    # A verb of every game has no sheet to suggest from.
    suggested = () if arg.rest or isinstance(sheet, Game) else arg.suggest(sheet)
    return {word: word for word in suggested} | dict(known(sheet) if known else {})
