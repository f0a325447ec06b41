"""A verb's only link with the world: it asks the table questions and tells it what to do."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from attrs import evolve

from civtui.core.answers import AS_TYPED, Answer, Answers, Asks, Giver, Kind, Question
from civtui.core.checkpoints import Checkpoint, carry_on
from civtui.core.errors import Against, Choice, Refused
from civtui.core.leading import FollowUp
from civtui.core.report import Basis, Highlight, Line, LineKind, Mood, Report
from civtui.core.words import fold, listed, quote, split

T = TypeVar("T")

COUNTS_OFFERED = 60
OUTCOMES_OFFERED = 12
_YES_NO = {"y": "y", "yes": "y", "n": "n", "no": "n"}
ALL = "all"
REPLY_WORDS = (*_YES_NO, ALL)
_NUMBER_GIVEN = re.compile(r"#[1-9][0-9]{0,5}")


def _pass_or_fail(passed: object) -> str:
    return "passed" if passed else "failed"


class Table:
    """Every question has an id, which saves and seeds depend on, and a prompt, which none do."""

    def __init__(
        self,
        answers: Answers,
        *,
        ruling: bool = False,
        only: str | None = None,
        checkpoint: Checkpoint = carry_on,
    ) -> None:
        self.checkpoint = checkpoint
        self.answers = answers
        self.ruling = ruling
        self.turn = 1
        self.issued: Mapping[str, int] = {}  # the last number handed out in each series
        self.subjects: list[str] = []
        self.meant: Mapping[str, tuple[str, ...]] | None = None  # the arguments, once clarified
        self.gists: dict[str, tuple[str, int]] = {}  # by subject, each with its rank
        self.follow_up: FollowUp | None = None
        self.ordered: dict[str, Any] = {}  # the commands played in the verb's place, by subject
        self._only = only  # when working out odds, the one subject to run
        self._subject = ""
        self._lines: list[Line] = []
        self._fresh = 0
        self._basis: dict[Basis, None] = {}
        self._whole: Basis | None = None
        self._highlight: Highlight | None = None
        self._outcomes: dict[str, tuple[tuple[str, str], ...]] = {}

    def report(self) -> Report:
        lines = self._lines.copy()
        if lines and self._whole and not any(line.basis is self._whole for line in lines):
            first = next((i for i, line in enumerate(lines) if line.kind is LineKind.ORDER), 0)
            lines[first] = evolve(lines[first], basis=lines[first].basis or self._whole)
        return Report(tuple(lines), tuple(self._basis), self._highlight, self.follow_up)

    def so_far(self) -> Report:
        """What the answers just given came to, to show with the next question."""
        fresh = Report(tuple(self._lines[self._fresh :]))
        latest = fresh.working[-1] if fresh.working else ", ".join(fresh.orders[-4:])
        lines = (Line(latest, LineKind.WORKING),) if latest else ()
        return Report(lines)

    def turn_page(self) -> None:
        """What has been said so far has no bearing on the questions to come."""
        self._fresh = len(self._lines)

    def order(self, text: str, basis: Basis | None = None, *, advice: str = "") -> None:
        """What happened, what follows from it, or what to do with the models. Always in view."""
        self._tell(Line(text, LineKind.ORDER, basis, advice))

    def item(self, text: str, *, advice: str = "") -> None:
        """A short order that is one of a list, so may be set in columns."""
        self._tell(Line(text, LineKind.ITEM, advice=advice))

    def remind(self, text: str, *, advice: str = "") -> None:
        self._tell(Line(text, LineKind.DUE, advice=advice))

    def warn(self, text: str, *, advice: str = "") -> None:
        self._tell(Line(text, LineKind.WARNING, advice=advice))

    def say(self, text: str, basis: Basis | None = None, *, advice: str = "") -> None:
        """The working."""
        self._tell(Line(text, LineKind.WORKING, basis, advice))

    def advise(self, advice: str, basis: Basis | None = None) -> None:
        """What might be typed next. It goes with the working."""
        self.say("", basis, advice=advice)

    def highlight(self, figure: int | str, label: str, mood: Mood = "plain") -> None:
        """The figure to set in large type. The last one given stands, and a zero never does."""
        if figure:
            self._highlight = Highlight(str(figure), label, mood)

    def ask_next(self, follow_up: FollowUp) -> None:
        """The entry is whole without an answer. The last one asked stands."""
        self.follow_up = follow_up

    def rests_on(self, basis: Basis) -> None:
        """For the record. A line that is given its basis says so on the screen as well."""
        self._basis[basis] = None

    def all_rests_on(self, basis: Basis) -> None:
        """The result as a whole does, so its first line says so."""
        self.rests_on(basis)
        self._whole = None if basis is Basis.ARTICLE else basis

    def gist(self, text: str, rank: int = 0) -> None:
        """The outcome in a few words, as a bar of the odds chart names it. Low ranks come first."""
        self.gists[self._subject] = text, rank

    def forbid(self, rule: str, instead: tuple[Choice, ...] = (), *, advice: str = "") -> None:
        """Stop here, unless the players overrule it. With `instead`, that is not suggested."""
        if not self.ruling:
            raise Against(f"{rule} {advice}".strip(), instead)
        self.rests_on(Basis.RULING)
        self.warn(f"Overruled: {rule}")

    def each(self, things: Iterable[T], id: Callable[[T], str]) -> Iterator[T]:
        """Take things in turn, each with its own answers and odds. Its id begins its questions'."""
        outer = self._subject
        for thing in things:
            self.checkpoint()
            self._subject = f"{outer}: {id(thing)}" if outer else id(thing)
            self.subjects.append(self._subject)
            if self._only in (None, self._subject):
                yield thing
        self._subject = outer

    @contextmanager
    def about(self, subject: str) -> Iterator[None]:
        """It begins the ids of the questions within, so that a step can be taken many times."""
        outer, self._subject = self._subject, self._id(subject) if subject else self._subject
        try:
            yield
        finally:
            self._subject = outer

    @contextmanager
    def aside(self, subject: str = "") -> Iterator[None]:
        """A step that the caller will tell in its own words. Only its working is kept."""
        start, kept = len(self._lines), (self.ruling, self._highlight, self._whole)
        self.ruling = False
        with self.about(subject):
            try:
                yield
            finally:
                self.ruling, self._highlight, self._whole = kept
                lines = self._lines[start:]
                self._lines[start:] = [n for n in lines if n.kind is LineKind.WORKING and n.text]

    @contextmanager
    def as_a_story(self) -> Iterator[None]:
        """The orders and items within make one paragraph."""
        start, told = len(self._lines), (LineKind.ORDER, LineKind.ITEM)
        yield
        own, self._lines = self._lines[start:], self._lines[:start]
        if story := " ".join(line.text for line in own if line.kind in told):
            self.order(story)
        self._lines += (line for line in own if line.kind not in told)

    @contextmanager
    def in_brief(self, command: Any, why: str) -> Iterator[None]:
        """One command of several, whose orders make one line with the reason."""
        start = len(self._lines)
        yield
        self.ordered[self._subject], self.meant, self._highlight = command, None, None
        own, self._lines = self._lines[start:], self._lines[:start]
        orders = [line.text for line in own if line.kind is LineKind.ORDER]
        self.order(" ".join([*orders, why]).strip())
        self._lines += (line for line in own if line.kind is not LineKind.ORDER)

    def die(
        self, id: str, prompt: str, sides: int = 6, alike: Callable[[int], Hashable] | None = None
    ) -> int:
        return self.dice(id, prompt, 1, sides, alike)[0]

    def dice(
        self,
        id: str,
        prompt: str,
        size: int,
        sides: int = 6,
        alike: Callable[[int], Hashable] | None = None,
        worth: Callable[[tuple[int, ...]], Hashable] | None = None,
        does: Callable[[int], str] | None = None,
    ) -> tuple[int, ...]:
        """The prompt says what is at stake and what is needed, and `does` what one die came to.

        For the odds, `alike` says what matters about a die, and `worth` about the pool.
        """
        id, (faces, read) = self._id(id), _die(sides)
        question = Question(
            id,
            Kind.DIE,
            f"{prompt} ({size if size > 1 else ''}d{sides})",
            f"on a d{sides}",
            read,
            faces,
            size,
            self._outcomes.get(id, ()),
            (lambda face: alike(int(face))) if alike else None,
            worth,
        )
        try:
            return tuple(map(int, self.answers.get(question)))
        except Asks as asks:
            if does and asks.so_far:
                self.say(does(int(asks.so_far[-1])))
            raise

    def once_for(self, name: str, id: str) -> None:
        """That question is put once for the thing, so a mend gives its answer to whoever asks."""
        answers, id = self.answers, self._id(id)
        if answers.typed or id in answers.recorded:
            return
        if earlier := answers.rolled_once().get((id, fold(name))):
            answers.recorded = {**answers.recorded, id: earlier}

    def card(self, deck: Sequence[str], read: Callable[[str], str | None]) -> str:
        question = Question("card", Kind.CARD, "Which card?", "a card such as qd", read, deck)
        return self.answers.get(question)[0]

    def yes(self, id: str, prompt: str) -> bool:
        return self._reply(id, f"{prompt} (y/n)", "y or n", _YES_NO.get, ("y", "n")) == "y"

    def count(self, id: str, prompt: str, low: int, high: int) -> int:
        options = tuple(map(str, range(low, high + 1)[:COUNTS_OFFERED]))
        expects = f"a number from {low} to {high}"
        within, words = _within(low, high), {ALL: str(high)}
        if high == 1:
            words |= {word: "1" if means == "y" else "0" for word, means in _YES_NO.items()}
        return int(self._reply(id, prompt, expects, lambda w: within(words.get(w, w)), options))

    def pick(self, id: str, prompt: str, options: Sequence[str]) -> str:
        """One of some single words, in lower case."""
        read = {option: option for option in options}.get
        return self._reply(id, prompt, listed(options, "or"), read, options)

    def pick_name(self, id: str, prompt: str, names: Sequence[str]) -> str:
        """An answer is one word, so a name's spaces are hyphens in it."""
        words = {fold(name).replace(" ", "-"): name for name in names}
        return words[self.pick(id, prompt, tuple(words))] if len(words) > 1 else names[0]

    def clarify(
        self,
        id: str,
        prompt: str,
        expects: str = "y or n",
        read: Callable[[str], str | None] = (_YES_NO | {AS_TYPED: "n"}).get,
        options: Sequence[str] = ("y", "n"),
    ) -> str:
        """What a doubtful word means. A replay is not asked, and takes it to be `AS_TYPED`."""
        return self.answers.clarified(Question(id, Kind.REPLY, prompt, expects, read, options))

    def outcome(
        self, id: str, outcomes: Mapping[str, T], caption: Callable[[T], str] = _pass_or_fail
    ) -> T | None:
        """The outcome typed in place of the dice with that id, if there is one."""
        self._outcomes[self._id(id)] = tuple((w, caption(each)) for w, each in outcomes.items())
        word = self._outcome(id, outcomes.__contains__, listed(outcomes, "or"))
        return outcomes[word] if word else None

    def outcome_count(self, id: str, high: int, caption: Callable[[int], str] = str) -> int | None:
        """The same, for `=3`."""
        if high <= OUTCOMES_OFFERED:
            self._outcomes[self._id(id)] = tuple((f"={n}", caption(n)) for n in range(high + 1))
        read = _within(0, high)
        word = self._outcome(id, lambda w: w[0] == "=" and bool(read(w[1:])), f"=0 to ={high}")
        return int(word[1:]) if word else None

    def take_a_handful(self, dice: int) -> None:
        """The most that could be needed may be rolled at once. Later rolls use any left over."""
        answers = self.answers
        if len(answers.typed) == dice and set(answers.typed) <= set("123456"):
            answers.is_a_handful = True
        elif not (answers.app_rolls or answers.typed or answers.recorded):
            self.say(f"Or roll {dice} dice at once, and type them all from left to right.")

    def spare_die(
        self, id: str, fits: Callable[[int], bool] = range(1, 7).__contains__
    ) -> int | None:
        """A roll that was typed though not asked for. It stays on record, for a mend to use."""
        word = self.answers.volunteered(
            self._id(id), Kind.DIE, lambda w: w.isascii() and w.isdigit() and fits(int(w))
        )
        return int(word) if word else None

    def number(self, series: str) -> int:
        """Hand out a number. It stays with this action and subject, whatever is mended."""
        id, last = self._id(f"{series} number"), self.issued.get(series, 0)
        word = self.answers.volunteered(id, Kind.NUMBER, lambda w: bool(_NUMBER_GIVEN.fullmatch(w)))
        number = int(word[1:]) if word else last + 1
        self.answers.given[id] = Answer(f"#{number}", Kind.NUMBER, Giver.APP)
        self.issued = {**self.issued, series: max(number, last)}
        return number

    def restart(self, series: str) -> None:
        """Number from 1 again. Nothing that has had a number may remain, or have been used."""
        self.issued = {**self.issued, series: 0}

    def _tell(self, line: Line) -> None:
        if line.basis:
            self.rests_on(line.basis)
        self._lines.append(line)

    def _reply(
        self,
        id: str,
        prompt: str,
        expects: str,
        read: Callable[[str], str | None],
        options: Sequence[str],
    ) -> str:
        return self.answers.get(Question(self._id(id), Kind.REPLY, prompt, expects, read, options))[
            0
        ]

    def _outcome(self, id: str, fits: Callable[[str], bool], options: str) -> str | None:
        id, typed = self._id(id), self.answers.typed
        if word := self.answers.volunteered(id, Kind.REPLY, fits):
            self.all_rests_on(Basis.RULING)
        elif typed and typed[0].startswith("=") and id not in self.answers.recorded:
            raise Refused(f"“{typed[0]}” is not an outcome here.", f"Give {options}.")
        return word

    def _id(self, id: str) -> str:
        return f"{self._subject}: {id}" if self._subject else id


def renamed_in(id: str, renames: Mapping[str, str]) -> str:
    """A question's id, now that some of those whom its subject names are called otherwise."""
    subject, colon, question = id.rpartition(": ")
    what, *names = [word.text for word in split(subject)] or [""]
    if renames.keys().isdisjoint(names):
        return id
    return " ".join([what, *(quote(renames.get(each, each)) for each in names)]) + colon + question


@cache
def _die(sides: int) -> tuple[tuple[str, ...], Callable[[str], str | None]]:
    faces = tuple(str(face) for face in range(1, sides + 1))
    spellings = {spelling: face for face in faces for spelling in (face, face.zfill(2))}
    if sides in (10, 100):  # whose highest face is marked with zeros
        spellings |= dict.fromkeys(("0", "00"), faces[-1])
    return faces, spellings.get


def _within(low: int, high: int) -> Callable[[str], str | None]:
    def read(word: str) -> str | None:
        fits = word.isascii() and word.isdigit() and low <= int(word) <= high
        return str(int(word)) if fits else None

    return read
