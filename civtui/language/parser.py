"""From a line in its exact form to commands: which rule set, which verb, which arguments."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from string import punctuation
from typing import NamedTuple

from attrs import evolve

from civtui.core.command import CARRY_OVER, Command
from civtui.core.errors import Misfit, Refused, SharedVerb, UnknownVerb
from civtui.core.game import Sheets
from civtui.core.ruleset import RuleSets
from civtui.core.verbs import Verb
from civtui.core.words import Word, listed, nearest, split, split_at_semicolons
from civtui.language.slots import END_OF_ARGUMENTS, Fitting

Names = tuple[str, ...]
LONGEST_NAME = 2  # words


class Owned(NamedTuple):
    verb: Verb
    ruleset: str | None  # None for the verbs of every game


class _Fault(NamedTuple):
    evidence: int
    refusal: Refused
    owned: Owned


class Language:
    def __init__(self, rulesets: RuleSets, common: Iterable[Verb]) -> None:
        self.rulesets = rulesets
        self.common = {verb.id: verb for verb in common}
        self.parse = lru_cache(maxsize=2048)(self._parse)
        self.vocabulary = cache(self._vocabulary)
        self.verbs = cache(self._verbs)

    def known(self, command: Command) -> Verb | None:
        verbs = self.rulesets[command.ruleset].verbs if command.ruleset else self.common
        return verbs.get(command.verb)

    def verb(self, command: Command) -> Verb:
        verb = self.known(command)
        assert verb, command
        return verb

    def commands(self, line: str, in_play: Names, prefer: Names = ()) -> tuple[Command, ...]:
        """One command, or the several of a carry-over."""
        command = self.parse(line, in_play, prefer)
        if command.verb != CARRY_OVER:
            self._refuse_a_change(command)
            plain = self._unpunctuated(command, line)
            return (command,) if plain == line else self.commands(plain, in_play, prefer)
        lines = split_at_semicolons(command.args["LINES"][0])
        parts = [self.parse(each, in_play, prefer) for each in lines]
        for part in parts:
            if not part.ruleset:
                raise Refused(f"“{part.line}” cannot be carried over.", "Type it on its own line.")
        if not parts:
            raise Refused("There is nothing there to carry over.")
        return tuple(evolve(part, carried=True) for part in parts)

    def claimants(self, line: str, sheets: Sheets, prefer: Names) -> Names:
        """For a verb that rule sets share, those that know a name in the line come first."""
        if len(sheets) < 2:
            return prefer
        knowing = (name for name in (*prefer, *sheets) if self._knows_a_name(name, line, sheets))
        return (*knowing, *prefer)

    def meanings(self, words: Sequence[Word], in_play: Names) -> list[tuple[Owned, int]]:
        """The verbs that the words could start, each with how many words its name takes."""
        vocabulary = self.vocabulary(in_play)
        keys = [word.key.rstrip("!") for word in words[:LONGEST_NAME]]
        found = [
            (each, length)
            for length in range(len(keys), 0, -1)
            for each in vocabulary.get(" ".join(keys[:length]), ())
        ]
        return found or [
            (each, 0)
            for each in self.verbs(in_play)
            if each.verb.implied_by and each.verb.implied_by(keys[0])
        ]

    def _knows_a_name(self, ruleset: str, line: str, sheets: Sheets) -> bool:
        try:
            command = self.parse(line, tuple(sheets), (ruleset,))
        except Refused:
            return False
        slots = self.verb(command).slots if command.ruleset == ruleset else ()
        return any(
            slot.arg.finds(sheets[ruleset], word)
            for slot in slots
            if slot.arg and slot.arg.finds
            for word in command.args.get(slot.name, ())
        )

    def _refuse_a_change(self, command: Command) -> None:
        """`set saved +5` would make it 5. A sign is for what may be negative, or a deed's N."""
        verb = self.verb(command)
        for slot in verb.slots:
            (word, *_), arg = command.args.get(slot.name) or ("",), slot.arg
            is_added = slot.name == "N" and not verb.corrects
            if word[:1] == "+" and arg and arg.quantity and not (is_added or arg.takes("-1")):
                raise Refused(f"{word} may be a change. Give {arg.what}, with no sign.")

    def _unpunctuated(self, command: Command, line: str) -> str:
        """The full stop of `at 2 1412.` is no part of a hex."""
        slots = (s for s in self.verb(command).slots if s.arg and s.arg.naming and not s.arg.rest)
        names = {name for slot in slots for name in command.args.get(slot.name, ())}
        for word in split(line):
            if word.text in names and word.is_punctuated:
                name, rest = word.text.strip(punctuation), line[word.start + len(word.text) :]
                # A question, or the first of several things, is for table talk to read.
                if name in ("", word.text) or "?" in word.text or (";" in word.text and rest):
                    raise Misfit(f"“{word.text}” is no name.", "If it is one, put it in quotes.")
                return line[: word.start] + name + rest
        return line

    def _verbs(self, in_play: Names) -> tuple[Owned, ...]:
        owned = [Owned(verb, name) for name in in_play for verb in self.rulesets[name].verbs]
        return (*owned, *(Owned(verb, None) for verb in self.common.values()))

    def _vocabulary(self, in_play: Names) -> dict[str, list[Owned]]:
        """Every verb that can be typed, under each of its names."""
        found: dict[str, list[Owned]] = {}
        for each in self.verbs(in_play):
            for spelling in (each.verb.name, *each.verb.aliases):
                found.setdefault(spelling, []).append(each)
        return found

    def _parse(self, line: str, in_play: Names, prefer: Names = ()) -> Command:
        """A shared verb goes where its arguments fit, and failing that to the first of `prefer`."""
        words = split(line)
        if not words:
            raise UnknownVerb("There is no verb there.", "Type help to list them.")
        named = self._prefix(words, in_play)
        if named:
            words, in_play = words[1:], (named,)
        faults = []
        for length, meanings in groupby(self.meanings(words, in_play), lambda each: each[1]):
            fits: list[tuple[int, Command]] = []
            for owned, _ in meanings:
                body = _without_ruling(line, owned.verb)
                fitting = Fitting(owned.verb, body, split(body)[length + (1 if named else 0) :])
                if refusal := fitting.misfit():
                    faults.append(_Fault(length + fitting.evidence, refusal, owned))
                else:
                    head = _head(body, fitting, implied=not length)
                    typed = (w.text.casefold() for w in fitting.left if w.key != END_OF_ARGUMENTS)
                    command = Command(owned.verb.id, head, fitting.args, owned.ruleset, named)
                    command = evolve(command, ruling=body != line, typed=tuple(typed))
                    fits.append((fitting.evidence, command))
            if fits:
                return _chosen(fits, words[0].text, prefer)
        if faults and (
            max(fault.evidence for fault in faults) > 1 or not self._goes_on(words, in_play)
        ):
            raise _likeliest(faults, prefer)
        raise self._unknown(words, in_play)

    def _prefix(self, words: Sequence[Word], in_play: Names) -> str | None:
        """The rule set named before the verb, if any."""
        name = words[0].key
        if len(words) < 2 or name not in self.rulesets.blurbs:
            return None
        if name not in in_play:
            raise Refused(f"{name} is not in this game.", f"Add it with: use {name}")
        return name

    def _goes_on(self, words: Sequence[Word], in_play: Names) -> list[str]:
        """The longer names, if the first word is mostly the start of those, as `set` is."""
        vocabulary, first = self.vocabulary(in_play), words[0].key
        longer = [name for name in vocabulary if name.startswith(f"{first} ")]
        plays_alone = any(
            not each.verb.corrects and each.ruleset for each in vocabulary.get(first, ())
        )
        return [] if plays_alone else longer

    def _unknown(self, words: Sequence[Word], in_play: Names) -> Refused:
        word = words[0].text
        if longer := self._goes_on(words, in_play):
            given = " ".join(each.text for each in words[:LONGEST_NAME])
            close = nearest(given, longer) if len(words) > 1 else ""
            return Misfit(
                f"“{given}” is not something I know.{close}", f"Type help {word} for all."
            )
        return UnknownVerb(f"There is no verb “{word}”.", "Type help to list them.")


def _head(body: str, fitting: Fitting, implied: bool) -> str:
    """The line less its answers."""
    verb, left = fitting.verb, fitting.left
    if not left:
        return body.rstrip(" ,")
    head = body[: left[0].start].rstrip(" ,")
    if implied:
        return f"{head} {verb.name}".strip()
    return " ".join([head, *verb.text(fitting.args)])


def _chosen(scored: list[tuple[int, Command]], word: str, prefer: Names) -> Command:
    """Any word fits a name, so a rule set that knows the words is the better fit."""
    most = max(evidence for evidence, _ in scored)
    best = {each.ruleset for evidence, each in scored if evidence == most}
    fits = [each for _, each in scored if each.ruleset in best]
    sharing = list(dict.fromkeys(each.ruleset for each in fits if each.ruleset))
    if len(sharing) < 2:
        return fits[0]
    for name in prefer:
        for command in fits:
            if command.ruleset == name:
                return command
    raise SharedVerb(
        f"{listed(sharing)} each have {word}.", f"Name one first: {sharing[0]} {word} ..."
    )


def _likeliest(faults: list[_Fault], prefer: Names) -> Refused:
    """The complaint of the verb that fitted the most words. If several tie, all their forms."""
    most = max(fault.evidence for fault in faults)
    best = [fault for fault in faults if fault.evidence == most]
    best = [fault for fault in best if fault.owned.ruleset in prefer] or best
    if len({fault.refusal.cause for fault in best}) == 1:
        return best[0].refusal
    return Misfit(f"Type one of: {'; '.join(fault.owned.verb.synopsis for fault in best)}")


def _without_ruling(line: str, verb: Verb) -> str:
    """A last `!` is a ruling, unless it ends free text."""
    last = verb.slots[-1].arg if verb.slots else None
    if last and last.verbatim:
        return line
    if last and last.rest:
        return line.removesuffix(" !").rstrip()
    return line.rstrip("! ")
