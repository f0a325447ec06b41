"""A verb's only link with the world: it asks the table questions and tells it what to do."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TypeVar

from civtui.core.answers import Answer, Answers, Question
from civtui.core.errors import Against, Refused
from civtui.core.report import Basis, Report
from civtui.core.words import listed

T = TypeVar("T")

_YES_NO = {"y": "y", "yes": "y", "n": "n", "no": "n"}
_NUMBER_GIVEN = re.compile(r"#[1-9][0-9]{0,5}")


class Table:
    def __init__(self, answers: Answers, *, ruling: bool = False, only: str | None = None) -> None:
        self.answers = answers
        self.turn = 1
        self.issued: Mapping[str, int] = {}  # the last number handed out in each series
        self.subjects: list[str] = []
        self.gists: dict[str, str] = {}
        self._ruling = ruling
        self._only = only  # when working out odds, the one subject to run
        self._subject = ""
        self._orders: list[str] = []
        self._warnings: list[str] = []
        self._working: list[str] = []
        self._fresh = (0, 0)
        self._basis: dict[Basis, None] = {}

    def report(self) -> Report:
        said = (self._orders, self._warnings, self._working)
        orders, warnings, working = map(tuple, said)
        return Report(orders, warnings, working, tuple(self._basis))

    def so_far(self) -> tuple[str, ...]:
        """What the answers just given came to, to show with the next question."""
        orders, working = self._orders[self._fresh[0] :], self._working[self._fresh[1] :]
        return tuple(working[-1:] or [", ".join(orders[-4:])] * bool(orders))

    def turn_page(self) -> None:
        """What has been said so far has no bearing on the questions to come."""
        self._fresh = len(self._orders), len(self._working)

    def order(self, text: str) -> None:
        """What happened, or what to do with the models. Shown first."""
        self._orders.append(text)

    def say(self, text: str, basis: Basis | None = None) -> None:
        """The working."""
        if basis:
            self.rests_on(basis)
        self._working.append(f"{text} ({basis})" if basis else text)

    def warn(self, text: str) -> None:
        self._warnings.append(text)

    def rests_on(self, basis: Basis) -> None:
        self._basis[basis] = None

    def gist(self, text: str) -> None:
        """The outcome in a few words, as a bar of the odds chart names it."""
        self.gists[self._subject] = text

    def forbid(self, rule: str) -> None:
        """Stop here, unless the players overrule it."""
        if not self._ruling:
            raise Against(rule)
        self.rests_on(Basis.RULING)
        self.warn(f"Overruled: {rule}")

    def each(self, things: Iterable[T], name: Callable[[T], str]) -> Iterator[T]:
        """Take things in turn, so that each keeps its own answers and has its own odds."""
        for thing in things:
            self._subject = name(thing)
            self.subjects.append(self._subject)
            if self._only in (None, self._subject):
                yield thing
        self._subject = ""

    def die(self, what: str, sides: int = 6, alike: Callable[[int], Hashable] | None = None) -> int:
        return self.dice(what, 1, sides, alike)[0]

    def dice(
        self,
        what: str,
        size: int,
        sides: int = 6,
        alike: Callable[[int], Hashable] | None = None,
        worth: Callable[[tuple[int, ...]], Hashable] | None = None,
    ) -> tuple[int, ...]:
        """For the odds, `alike` says what matters about a die, and `worth` about the pool."""
        label = self._label(what)
        faces, expects, read = _die(sides)
        prompt = f"{label[0].upper()}{label[1:]} ({size if size > 1 else ''}d{sides})?"
        by_face = (lambda face: alike(int(face))) if alike else None
        question = Question(label, "die", prompt, expects, read, size, faces, by_face, worth)
        return tuple(map(int, self.answers.get(question)))

    def card(self, deck: Sequence[str], read: Callable[[str], str | None]) -> str:
        question = Question("card", "card", "Which card?", "a card such as qd", read, 1, deck)
        return self.answers.get(question)[0]

    def yes(self, what: str, prompt: str) -> bool:
        question = Question(self._label(what), "reply", f"{prompt} (y/n)", "y or n", _YES_NO.get)
        return self.answers.get(question) == ["y"]

    def count(self, what: str, prompt: str, low: int, high: int) -> int:
        expects = f"a number from {low} to {high}"
        question = Question(self._label(what), "reply", prompt, expects, _within(low, high))
        return int(self.answers.get(question)[0])

    def outcome(self, what: str, outcomes: Mapping[str, T]) -> T | None:
        """The outcome typed in place of the dice called `what`, if there is one."""
        word = self._outcome(what, outcomes.__contains__, listed(outcomes, "or"))
        return outcomes[word] if word else None

    def outcome_count(self, what: str, high: int) -> int | None:
        """The same, for `=3`."""
        read = _within(0, high)
        word = self._outcome(what, lambda w: w[0] == "=" and bool(read(w[1:])), f"=0 to ={high}")
        return int(word[1:]) if word else None

    def spare_die(self, what: str) -> int | None:
        """A d6 that was typed but is not needed. It stays on record, for a mend that needs it."""
        read = _die(6)[2]
        word = self.answers.volunteered(self._label(what), "die", lambda word: bool(read(word)))
        return int(word) if word else None

    def number(self, series: str) -> int:
        """Hand out a number. It stays with this entry and subject, whatever is mended."""
        label, following = self._label(f"{series} number"), self.issued.get(series, 0) + 1
        word = self.answers.volunteered(label, "number", lambda w: bool(_NUMBER_GIVEN.fullmatch(w)))
        number = int(word[1:]) if word else following
        if not word:
            self.answers.given[label] = Answer(f"#{number}", "number")
        self.issued = {**self.issued, series: max(number, following - 1)}
        return number

    def _outcome(self, what: str, fits: Callable[[str], bool], options: str) -> str | None:
        label, typed = self._label(what), self.answers.typed
        if word := self.answers.volunteered(label, "reply", fits):
            self.rests_on(Basis.RULING)
        elif typed and typed[0].startswith("=") and label not in self.answers.recorded:
            raise Refused(f"“{typed[0]}” is not an outcome here. Give {options}.")
        return word

    def _label(self, what: str) -> str:
        return f"{self._subject}: {what}" if self._subject else what


@cache
def _die(sides: int) -> tuple[tuple[str, ...], str, Callable[[str], str | None]]:
    faces = tuple(str(face) for face in range(1, sides + 1))
    spellings = {spelling: face for face in faces for spelling in (face, face.zfill(2))}
    return faces, f"on a d{sides}", spellings.get


def _within(low: int, high: int) -> Callable[[str], str | None]:
    def read(word: str) -> str | None:
        fits = word.isascii() and word.isdigit() and low <= int(word) <= high
        return str(int(word)) if fits else None

    return read
