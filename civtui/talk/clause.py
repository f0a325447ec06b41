"""A clause as one phrasebook hears it: the words and the values that could start at each place.

Besides those in numbers.py, these kinds are built in. A phrasebook makes its own from them all.

text  the rest of the line
word  any one word
name  a new name, which is sure only if its capital shows it to be one
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from civtui.core.words import quote
from civtui.talk import english
from civtui.talk.names import Names, words_of
from civtui.talk.numbers import Numbers
from civtui.talk.phrasebook import Phrasebook, Phrasing
from civtui.talk.spelling import misspelt
from civtui.talk.templates import BadTemplate, Match, Span, Values
from civtui.talk.tokens import Token, forms, is_only_itself, tells_of_the_past, word_at


class Subject(NamedTuple):
    """A clause's first value, which the next may go on about."""

    slot: str
    word: str


class Clause:
    def __init__(
        self,
        line: str,
        tokens: Sequence[Token],
        book: Phrasebook,
        names: Names,
        subject: Subject | None = None,
    ) -> None:
        self.line, self.tokens, self.book, self.names = line, tokens, book, names
        self._subject = subject
        self._forms = [self._forms_of(token) for token in tokens]
        self._sure_forms = [self._sure_forms_of(at) for at in range(len(tokens))]
        self._found: dict[tuple[str, int], list[Span]] = {}
        self._built_in: Mapping[str, Callable[[int], Iterable[Span]]] = {
            **Numbers(tokens).kinds,
            "name": self._new_name,
            "text": self._text,
            "word": lambda at: [Span(at, at + 1, tokens[at].number or quote(tokens[at].typed))],
        }

    def matches(self, phrasing: Phrasing, at: int = 0) -> list[Match]:
        """Of the whole clause, or only of its start."""
        return phrasing.template.match(self, [Match(at)])

    def pauses(self, at: int) -> bool:
        token = self.tokens[at]
        return token.is_parted and token.word not in english.JOINERS

    def hesitates(self, at: int) -> bool:
        return any(token.follows_filler for token in self.tokens[at : at + 1])

    def gap(self, at: int) -> str:
        """What was typed between a token and the one before."""
        pair = self.tokens[at - 1 : at + 1]
        return self.line[pair[0].end : pair[1].start] if pair[1:] else ""

    def is_beside(self, words: frozenset[str], at: int) -> bool:
        """Whether one of them comes next, perhaps after "and", or has just been passed."""
        end = at + (2 if word_at(self.tokens, at) in english.JOINERS else 1)
        return any(each.typed.casefold() in words for each in self.tokens[max(0, at - 1) : end])

    def words(self, wanted: frozenset[str], at: int) -> Iterator[Span]:
        for place in self._starts[at]:
            if not wanted.isdisjoint(self._sure_forms[place]):
                yield Span(place, place + 1, is_sure=self._may_pass_over(at, place))
            elif not wanted.isdisjoint(self._doubtful_forms[place]):
                yield Span(place, place + 1, is_sure=False)

    def values(self, kind: str, at: int) -> list[Span]:
        places = self._starts[at][: 1 if kind == "text" else None]
        found = [
            span if self._may_pass_over(at, place) else span._replace(is_sure=False)
            for place in places
            for span in self.starting(kind, place)
        ]
        if not at and (subject := self._subject) and subject.slot == kind and not self._has_its_own:
            end = int(self.tokens[0].word in english.PRONOUNS)
            found.append(Span(0, end, subject.word))
        return found

    def starting(self, kind: str, at: int) -> list[Span]:
        """The values of a kind that start just there."""
        if (kind, at) not in self._found:
            self._found[kind, at] = list(dict.fromkeys(self._find(kind, at)))
        return self._found[kind, at]

    def is_over(self, at: int) -> bool:
        return all(token.is_light for token in self.tokens[at:])

    def lacks_a_count(self, phrasing: Phrasing, values: Values, end: int) -> bool:
        """As "locals die" does."""
        is_plural = any(token.word in self.book.plurals for token in self.tokens[:end])
        return is_plural and bool(phrasing.counter) and phrasing.counter not in dict(values)

    def is_no_total(self, phrasing: Phrasing, end: int) -> bool:
        """As "5 more" and "another 5" are not, where one is wanted."""
        tokens = self.tokens[:end]
        is_more = any(a.number and b.word == "more" for a, b in pairwise(tokens))
        is_another = any(token.word == "another" for token in tokens)
        return phrasing.sets_a_total and (is_more or is_another)

    def leaves_in_doubt(self, phrasing: Phrasing, values: Values, end: int) -> bool:
        """Though its template matches."""
        is_history = phrasing.is_agreed and tells_of_the_past(self.tokens[:end])
        return is_history or self.lacks_a_count(phrasing, values, end)

    def is_known(self, at: int) -> bool:
        word = self.tokens[at].word
        is_plain = word in english.NEVER_NAMES or self.tokens[at].is_light
        return is_plain or word in self.names.own_words or bool(self._forms[at] & self.book.words)

    @cached_property
    def respellings(self) -> list[frozenset[str]]:
        """For each token, the phrasebook's words that it may be a slip for."""
        return [
            frozenset() if self.is_known(at) else misspelt(token.word, self.book.words)
            for at, token in enumerate(self.tokens)
        ]

    @cached_property
    def heard(self) -> frozenset[str]:
        return frozenset[str]().union(*self._doubtful_forms)

    @property
    def _has_its_own(self) -> bool:
        """A subject, that is: it starts with an article or a name."""
        return self.tokens[0].word in ("the", "a", "an", *self.names.own_words)

    @cached_property
    def _doubtful_forms(self) -> list[frozenset[str]]:
        pairs = zip(self._forms, self.respellings, strict=True)
        return [own | slips | {f"{word}$" for word in slips} for own, slips in pairs]

    @cached_property
    def _starts(self) -> list[range]:
        """From each place, where the next word could be once light ones are passed over."""
        starts, last = [range(0)], len(self.tokens) - 1
        for at in reversed(range(len(self.tokens))):
            last = last if self.tokens[at].is_light else at
            starts.append(range(at, last + 1))
        return starts[::-1]

    def _may_pass_over(self, at: int, place: int) -> bool:
        """A possessive goes before "hex", but makes a noun of the verb in "truck 2's load"."""
        is_owned = place > at and self.tokens[place - 1].word == "'s"
        return not is_owned or bool(self._forms[place] & {"is", *self.book.belongings})

    def _forms_of(self, token: Token) -> frozenset[str]:
        if token.is_quoted:
            return frozenset()
        return forms(token.word) | {f"{token.word}$", token.number or token.word}

    def _sure_forms_of(self, at: int) -> frozenset[str]:
        token = self.tokens[at]
        if token.is_doubtful or token.is_quoted:
            return frozenset()
        owns = token.word == "'s" and word_at(self.tokens, at + 1) in self.book.belongings
        if owns or is_only_itself(self.tokens, at):
            return frozenset({token.word, f"{token.word}$"})
        return self._forms[at]

    def _find(self, kind: str, at: int) -> Iterator[Span]:
        if kind in self._built_in:
            yield from self._built_in[kind](at)
            return
        if kind not in self.book.kinds:
            raise BadTemplate(f"There is no kind {kind}.")
        yield from (span for each, span in self._called[at] if each == kind)
        for way in self.book.kinds[kind]:
            for match in self.matches(way, at):
                if match.end > at and (lines := way.lines(match.values)):
                    yield Span(at, match.end, " ".join(lines), match.is_sure)

    @cached_property
    def _called(self) -> list[list[tuple[str, Span]]]:
        """At each place, the things on the sheet that are named from there, each with its kind."""
        heard = [self._heard_as(at) for at in range(len(self.tokens))]
        found: list[list[tuple[str, Span]]] = [[] for _ in heard]
        for at, token in enumerate(self.tokens):
            ways = (way for first in heard[at] for way in self.names.by_first.get(first, ()))
            is_some = word_at(self.tokens, at - 1) in ("a", "an")
            for words, (kind, phrase, word) in ways:
                if token.is_quoted and words == words_of(token.typed):
                    found[at].append((kind, Span(at, at + 1, quote(word))))
                elif end := self._end_of(words, at, heard):
                    is_sure = all(heard[i].get(w, True) for i in range(at, end) for w in words)
                    # "A medic" is not the medic, but "a kitchen" is any KITCHEN.
                    is_sure = is_sure and (phrase.isupper() or not is_some)
                    is_sure = is_sure and not any(map(self._is_set_off, range(at + 1, end)))
                    found[at].append((kind, Span(at, end, quote(word), is_sure)))
        return found

    def _is_set_off(self, at: int) -> bool:
        """As the count in "Squad, 2 dead" is, which is no part of Squad 2."""
        token = self.tokens[at]
        return bool(token.number) and (token.is_parted or ":" in self.gap(at))

    def _end_of(self, words: Sequence[str], at: int, heard: list[dict[str, bool]]) -> int | None:
        for word in words:
            if (place := next((i for i in self._starts[at] if word in heard[i]), None)) is None:
                return None
            at = place + 1
        return at

    def _heard_as(self, at: int) -> dict[str, bool]:
        """The words that a token may be in a thing's name, each with whether that is sure."""
        token = self.tokens[at]
        if token.is_quoted:
            return dict.fromkeys(words_of(token.typed)[:1], True)
        doubtful = set(self.respellings[at]) | {english.MAY_BE_NUMBERS.get(token.word, "")}
        if token.word.isalpha() and not (self.is_known(at) or token.number):
            doubtful |= self.names.sounding_like(token.word)
        is_doubtful = token.typed in english.ALSO_NAMES or (token.is_doubtful and not token.number)
        sure = "" if is_doubtful else token.number or token.word
        return {word: word == sure for word in sorted(doubtful | self._forms[at])}

    def _new_name(self, at: int) -> Iterator[Span]:
        if self.tokens[at].is_quoted:
            yield Span(at, at + 1, quote(self.tokens[at].typed))
        words: list[str] = []
        for end, token in enumerate(self.tokens[at : at + 3], at + 1):
            is_capital = token.typed[0].isupper()
            is_word = (
                token.typed.isalpha() and not token.number and token.word not in english.NEVER_NAMES
            )
            is_ours = self.is_known(end - 1) and token.word not in self.names.own_words
            if not is_word or token.is_light or (is_ours and not is_capital):
                return
            if words and (token.is_parted or is_capital != words[0][0].isupper()):
                return
            words.append(token.typed)
            is_taken = is_ours or token.is_doubtful or self.names.has_one_like(token.word)
            is_sure = token.typed.istitle() and not is_taken and at > 0  # as any first word is
            yield Span(at, end, quote(" ".join(words)), is_sure)

    def _text(self, at: int) -> Iterator[Span]:
        before = self.tokens[at - 1].end if at else 0
        yield Span(at, len(self.tokens), self.line[before:].lstrip(" :,-."))
