"""What templates make of a sentence: one clause, or several with "and" or a comma between."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from civtui.core.errors import Against
from civtui.talk import english
from civtui.talk.clause import Clause, Subject
from civtui.talk.hearing import Hearing, Sentence
from civtui.talk.phrasebook import Phrasing
from civtui.talk.rehearsal import Meaning
from civtui.talk.templates import Values
from civtui.talk.tokens import Token

MOST_CLAUSES = 30  # that are tried in one sentence


class Matched(NamedTuple):
    meaning: Meaning
    is_sure: bool
    is_loose: bool = False  # it takes some word for a name or for text, as any word could be
    is_joined: bool = False  # of clauses, which may be a warning, a cause or one thing said twice

    @property
    def stands(self) -> bool:
        """Whether it may be played at once, or else be called against the rules."""
        meaning = self.meaning
        if meaning.fault:
            return self.is_sure and isinstance(meaning.fault, Against)
        return self.is_sure and not (self.is_joined or meaning.is_short or meaning.says_it_twice)


class Opening(NamedTuple):
    """A template's match for the start of some tokens."""

    rest: int  # where the next clause starts, which is past the end if it takes them all
    ruleset: str | None
    short: str
    subject: Subject | None
    is_sure: bool


class Matcher:
    def __init__(self, hearing: Hearing, sentence: Sentence) -> None:
        self._hearing, self._sentence = hearing, sentence
        self._clauses_left = MOST_CLAUSES

    def matches(
        self, tokens: Sequence[Token], so_far: Meaning, subject: Subject | None = None
    ) -> list[Matched]:
        """It is cut into clauses only if no template is sure of the whole."""
        self._clauses_left -= 1
        if self._clauses_left < 0:
            return []
        found: list[Matched] = []
        openings = dict.fromkeys(self._openings(tokens, so_far, subject))
        for opening in sorted(openings, key=lambda each: -each.rest):
            is_whole = opening.rest == len(tokens)
            if not is_whole and any(each.is_sure and not each.meaning.fault for each in found):
                break
            head = self._hearing.rehearsed(opening.short, so_far, opening.ruleset)
            if is_whole:
                found.append(Matched(head, opening.is_sure))
            elif not head.fault:
                for rest in self.matches(
                    tokens[opening.rest :], so_far.then(head), opening.subject
                ):
                    both = head.then(rest.meaning)
                    if self._hearing.makes_entries(both) and not both.says_it_twice:
                        later = rest.meaning.commands[:1]  # none, if its short form was refused
                        is_news = all(
                            self._hearing.is_news(head.commands[-1], each) for each in later
                        )
                        is_sure = opening.is_sure and rest.is_sure and is_news
                        found.append(Matched(both, is_sure, is_joined=True))
                        found += [] if is_news else [Matched(head, is_sure=False)]
        return found

    def _openings(
        self, tokens: Sequence[Token], so_far: Meaning, subject: Subject | None
    ) -> Iterator[Opening]:
        line, _, ruling = self._sentence
        for ruleset, clause in self._hearing.clauses(line, tokens, so_far.game, subject):
            skipped = len(tokens) - len(clause.tokens)  # a rule set's name
            for phrasing in clause.book.phrasings:
                for end, values, is_sure, *_ in clause.matches(phrasing):
                    short = "; ".join(each + ruling for each in phrasing.lines(values))
                    if (
                        short
                        and not clause.is_no_total(phrasing, end)
                        and (rest := _next_clause(clause, end))
                    ):
                        is_sure = is_sure and not clause.leaves_in_doubt(phrasing, values, end)
                        carried = _subject(clause, phrasing, values)
                        yield Opening(rest + skipped, ruleset, short, carried, is_sure)


def _subject(clause: Clause, phrasing: Phrasing, values: Values) -> Subject | None:
    """Its first value, if it starts with that: not the truck in "the tank frees truck 1"."""
    if not values or values[0][0] not in clause.book.kinds:
        return None
    (slot, word), *others = values
    if slot in phrasing.counted:  # in "a local is hurt and dies", it would be a second local
        return None
    if slot in dict(others) or word not in (span.word for span in clause.values(slot, 0)):
        return None
    return Subject(slot, word)


def _next_clause(clause: Clause, end: int) -> int | None:
    """Where it starts, if the tokens end there, or a comma or a word such as "and" follows."""
    tokens = clause.tokens
    if clause.is_over(end):
        return len(tokens)
    start = end
    while start < len(tokens) and tokens[start].word in english.JOINERS:
        start += 1
    is_cut = start < len(tokens) and (start > end or tokens[end].is_parted)
    return start if end and is_cut else None
