"""Reading a whole line. What is certain is given back to be played; the rest is offered."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from civtui.core.errors import BadAnswer, Choice, Refused, SpareAnswers, Unclear, UnknownVerb
from civtui.core.game import Game
from civtui.core.words import split_at_semicolons
from civtui.talk import english
from civtui.talk.clause import Clause
from civtui.talk.hearing import Hearing
from civtui.talk.offers import lacks_a_count
from civtui.talk.questions import ASK, is_a_question
from civtui.talk.ranking import Offer, offers
from civtui.talk.rehearsal import Meaning
from civtui.talk.tokens import Token

MOST_PARTS = 40  # between semicolons
LONGEST_PART = 80  # words and numbers
MOST_CLAUSES = 30  # that are tried in one part
UNSURE = "I am not sure of that."


class Found(NamedTuple):
    """What a template made of some clauses."""

    meaning: Meaning
    is_sure: bool


class Reader:
    def __init__(self, hearing: Hearing) -> None:
        self._hearing = hearing
        self._clauses_left = 0

    def read(self, line: str, game: Game) -> Meaning:
        """In its short form if that plays. What comes back may be against the rules."""
        so_far, parts = Meaning(game), split_at_semicolons(line)
        if parts[1:] and _stands(exact := self._hearing.rehearsed(line, so_far)):
            return exact
        if not 0 < len(parts) <= MOST_PARTS:
            raise Refused(f"A line holds 1 to {MOST_PARTS} things, with ; between them.")
        if not parts[1:]:
            return self._part(parts[0], so_far)
        parts = self._joined(line, parts, game)
        for index, part in enumerate(parts):
            try:
                so_far = so_far.then(self._part(part, so_far))
            except Refused as refusal:
                raise self._within(refusal, so_far, part, parts[index + 1 :]) from None
        if so_far.line != "; ".join(parts) and _says_it_twice(so_far):
            raise Unclear(UNSURE, (Choice(so_far.commands[0].line, "Just once"),))
        for command in so_far.commands if so_far.commands[1:] else ():
            if not self._hearing.engine.makes_entry(command):
                raise Refused(f"{command.verb} goes on a line of its own. Nothing was played.")
        return so_far

    def _joined(self, line: str, parts: list[str], game: Game) -> list[str]:
        """Dice belong to the part before them, and a note runs to the end of the line."""
        joined: list[str] = []
        for part in parts:
            line = line[line.index(part) :]
            if self._hearing.takes_text(part, game):
                return [*joined, line]
            if joined and self._hearing.is_only_dice(part):
                joined[-1] += f", {part}"
            else:
                joined.append(part)
            line = line[len(part) :]
        return joined

    def _part(self, line: str, so_far: Meaning) -> Meaning:
        hearing, exact = self._hearing, self._hearing.rehearsed(line, so_far)
        if _stands(exact):
            return exact
        ruling = " !" if line.endswith(" !") else ""
        line = line.removesuffix(ruling)
        tokens = hearing.tidy(line, so_far.game)
        self._clauses_left = MOST_CLAUSES
        found = [*self._respelt(line, tokens, so_far, ruling)]
        found += self._matched(line, tokens, so_far, ruling)
        if sure := self._the_one_meaning(found, so_far):
            return sure
        if is_a_question(tokens):
            return hearing.rehearsed(f"{ASK} {line}", so_far)
        raise self._why_not(line, tokens, so_far, ruling, exact, found)

    def _respelt(
        self, line: str, tokens: list[Token], so_far: Meaning, ruling: str
    ) -> Iterator[Found]:
        """A short form that has filler in it, or a slip."""
        for short, is_sure in self._hearing.short_forms(line, tokens, so_far.game):
            meaning = self._hearing.rehearsed(short + ruling, so_far)
            if _stands(meaning):
                yield Found(meaning, is_sure and not self._hearing.names_anew(meaning, so_far))

    def _matched(
        self,
        line: str,
        tokens: Sequence[Token],
        so_far: Meaning,
        ruling: str,
        subject: tuple[str, str] | None = None,
    ) -> list[Found]:
        """By one template, or failing that by one after another with "and" or a comma between."""
        self._clauses_left -= 1
        if not 0 < len(tokens) <= LONGEST_PART or self._clauses_left < 0:
            return []
        whole: list[Found] = []
        heads: dict[tuple[int, str | None, str], tuple[bool, tuple[str, str] | None]] = {}
        for ruleset, clause in self._hearing.clauses(line, tokens, so_far.game, subject):
            for phrasing in clause.book.phrasings:
                for match in clause.matches(phrasing):
                    end, values = match.end, match.values
                    if not (short := "; ".join(each + ruling for each in phrasing.lines(values))):
                        continue
                    is_sure = match.is_sure and not lacks_a_count(clause, phrasing, values, end)
                    if clause.is_over(end):
                        whole.append(
                            Found(self._hearing.rehearsed(short, so_far, ruleset), is_sure)
                        )
                    elif after := _next_clause(clause, end):
                        was_sure = heads.get((after, ruleset, short), (False,))[0]
                        heads[after, ruleset, short] = is_sure or was_sure, next(iter(values), None)
        if any(each.is_sure and not each.meaning.fault for each in whole):
            return whole
        for (after, ruleset, short), (is_sure, first) in sorted(heads.items(), key=_longest_first):
            head = self._hearing.rehearsed(short, so_far, ruleset)
            if not head.fault and self._hearing.makes_entries(head):
                for rest in self._matched(line, tokens[after:], so_far.then(head), ruling, first):
                    both = head.then(rest.meaning)
                    if self._hearing.makes_entries(both) and not _says_it_twice(both):
                        whole.append(Found(both, is_sure and rest.is_sure))
        return whole

    def _the_one_meaning(self, found: list[Found], so_far: Meaning) -> Meaning | None:
        """If it is sure, and rehearsal leaves no other. The rule set in focus has first claim."""
        playable = [each for each in found if not isinstance(each.meaning.fault, Refused)]
        focus = self._hearing.focus(so_far)[:1]
        own = [e for e in playable if e.is_sure and (e.meaning.commands[0].ruleset,) == focus]
        if own:
            playable = [e for e in playable if e.meaning.commands[0].ruleset in (None, *focus)]
        sure = [each.meaning for each in playable if each.is_sure]
        if sure and all(sure[0].is_same(other, so_far.game) for other in sure):
            return sure[0]
        return None

    def _why_not(
        self,
        line: str,
        tokens: list[Token],
        so_far: Meaning,
        ruling: str,
        exact: Meaning,
        found: list[Found],
    ) -> Refused:
        faults = [each.meaning.fault for each in found if each.is_sure]
        plain = [f for f in faults if isinstance(f, Refused) and not isinstance(f, _SLIPS)]
        if plain and all(faults):  # it was understood, and cannot be done
            return plain[0]
        surest = sorted(found, key=lambda each: (not each.is_sure, each.meaning.is_short))
        offered = [Offer(each.meaning) for each in surest if not each.meaning.fault]
        if not offered and type(exact.fault) is Refused and exact.commands and not _is_wordy(exact):
            return exact.fault
        if not offered and len(tokens) <= LONGEST_PART:
            offered = offers(self._hearing, line, tokens, so_far, ruling)
        return _refusal(offered, so_far.game, exact.fault)

    def _within(self, refusal: Refused, so_far: Meaning, part: str, later: list[str]) -> Refused:
        """The refusal of a part, as that of the whole line."""
        cause = f"“{part[:60]}”: {refusal.cause} Nothing on the line was played."
        choices = []
        for choice in refusal.choices if isinstance(refusal, Unclear) else ():
            try:
                whole = so_far.then(self._hearing.rehearsed(choice.line, so_far))
                for each in later:
                    whole = whole.then(self._part(each, whole))
            except Refused:
                continue
            if not whole.fault and self._hearing.makes_entries(whole):
                choices.append(choice._replace(line=whole.line, does=whole.does))
        return Unclear(cause, tuple(choices)) if choices else Refused(cause, refusal.advice)


_SLIPS = (SpareAnswers, BadAnswer)
MOST_CHOICES = 4
MOST_VALUES = 9  # that are offered when only one is in doubt


def _refusal(offered: list[Offer], before: Game, slip: Exception | None) -> Refused:
    distinct: list[Offer] = []
    for offer in offered:
        if not any(offer.meaning.is_same(each.meaning, before) for each in distinct):
            distinct.append(offer)
    if distinct and distinct[0].question:
        asked = [each for each in distinct if each.question == distinct[0].question][:MOST_VALUES]
        if asked[1:]:
            choices = (Choice(each.meaning.line, each.meaning.does, each.value) for each in asked)
            return Unclear(distinct[0].question, tuple(choices))
    if distinct:
        choices = (Choice(each.meaning.line, each.meaning.does) for each in distinct)
        is_telling = isinstance(slip, Refused) and type(slip) in (Refused, SpareAnswers)
        cause = slip.cause if is_telling and isinstance(slip, Refused) else UNSURE
        return Unclear(cause, tuple(choices)[:MOST_CHOICES])
    if isinstance(slip, Refused) and not isinstance(slip, UnknownVerb):
        return slip
    advice = "Click a thing for what it can do, or type help."
    return UnknownVerb("I cannot tell what happens there.", advice)


def _stands(exact: Meaning) -> bool:
    """Whether a short form plays, asks or is against the rules, and so keeps its meaning."""
    if isinstance(exact.fault, Refused):
        return False
    return not (exact.fault and _is_wordy(exact))


def _is_wordy(exact: Meaning) -> bool:
    """Whether its answers hold words, which show it to be talk. A rule may object before those."""
    typed = (word for command in exact.commands for word in command.typed)
    return any(word.isalpha() and len(word) > 1 and word not in ("yes", "no") for word in typed)


def _next_clause(clause: Clause, end: int) -> int | None:
    """Where it starts, if a comma or a word such as "and" follows that place."""
    after = end
    while after < len(clause.tokens) and clause.tokens[after].word in english.JOINERS:
        after += 1
    is_cut = after < len(clause.tokens) and (after > end or clause.tokens[end].is_parted)
    return after if is_cut and end else None


def _longest_first(head: tuple[tuple[int, str | None, str], object]) -> int:
    return -head[0][0]


def _says_it_twice(meaning: Meaning) -> bool:
    """As "that turn is over, next turn" does, which ends only one."""
    lines = [command.line for command in meaning.commands]
    return len(set(lines)) < len(lines)
