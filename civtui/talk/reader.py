"""Which reading of a line is meant, found by rehearsing them. It never guesses: it offers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from civtui.core.attempt import action_key
from civtui.core.checkpoints import Checkpoint, carry_on
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import (
    Against,
    BadAnswer,
    Choice,
    Refused,
    SpareAnswers,
    Unclear,
)
from civtui.core.game import Game
from civtui.core.verbs import Args
from civtui.core.words import split_at_semicolons
from civtui.language.parser import Language, Names, Owned
from civtui.language.spelling import spell
from civtui.talk import english
from civtui.talk.clause import Clause
from civtui.talk.lexicon import listed
from civtui.talk.listener import LONGEST_CLAUSE, Listener
from civtui.talk.meanings import Meaning, may_play, same, says_it_twice, stands, surest
from civtui.talk.readings import Item, Reading
from civtui.talk.refusing import UNSURE, Unplayed, is_a_slip, why_not
from civtui.talk.rehearsal import in_plain_words, rehearse
from civtui.talk.tokens import tokenize

SHORT_OF_DICE = 2.0  # a cost, as is:
AGAINST_THE_RULES = 1.0
REHEARSED = 14  # readings of a clause
MOST_PARTS = 40  # between semicolons
TOKENS_READ = 320  # in one line, counting each try, so that no line is slow to answer


class Reader:
    """For one line. `salt` and `entry` seed the rehearsals as the entry itself will be."""

    def __init__(
        self,
        engine: Engine,
        language: Language,
        listener: Listener,
        prefer: Names,
        seed: int,
        entry: int,
        checkpoint: Checkpoint = carry_on,
    ) -> None:
        self._engine, self._language, self._listener = engine, language, listener
        self._prefer, self._seed, self._entry = prefer, seed, entry
        self._checkpoint = checkpoint
        self._tokens_read = 0

    def read(self, line: str, game: Game) -> Meaning:
        """In its exact form if that plays. What comes back may be against the rules."""
        so_far = Meaning((), "", "", game)
        exact = self._exact(line, so_far)
        parts = split_at_semicolons(line)
        if (len(parts) == 1 and parts[0] == line) or stands(exact) or self._is_text(line, game):
            return self._part(line, so_far, exact)
        if not 0 < len(parts) <= MOST_PARTS:
            raise Refused(f"A line holds 1 to {MOST_PARTS} things, with ; between them.")
        for previous, part in pairwise(parts):
            if self._is_text(previous, game):
                break
            if _is_only_detail(part):  # it belongs to the part before
                before, _, after = line.rpartition(part)
                line = f"{before.rstrip('; ')}, {part}{after}"
        rest, parts = line, split_at_semicolons(line)
        for index, part in enumerate(parts):
            rest = rest[rest.index(part) :]
            part = rest if self._is_text(part, so_far.game) else part
            try:
                so_far = so_far.then(self._part(part, so_far, self._exact(part, so_far)))
            except Refused as refusal:
                raise self._within(refusal, so_far, part, parts[index + 1 :]) from None
            if not (rest := rest[len(part) :]):
                break
        if so_far.line != "; ".join(parts) and says_it_twice(so_far):
            raise Unclear(UNSURE, (Choice(so_far.commands[0].line, "Just once"),))
        for command in so_far.commands if len(so_far.commands) > 1 else ():
            if not self._engine.makes_entry(command):
                raise Refused(f"{command.verb} goes on a line of its own. Nothing was played.")
        return so_far

    def _part(self, line: str, so_far: Meaning, exact: Meaning | Refused) -> Meaning:
        if isinstance(exact, Meaning) and stands(exact):
            return exact
        slip = exact if isinstance(exact, Refused) else exact.fault
        assert slip
        if line.startswith("/") and (plain := line.lstrip("/ ")):
            return self._part(plain, so_far, self._exact(plain, so_far))
        ruling, said = line.endswith(" !"), line.removesuffix(" !").strip()
        meanings, offer_only = self._meanings(said, so_far, ruling), is_a_slip(line, exact)
        whole = None if offer_only else surest(meanings)
        if whole and len(whole.commands) == 1:
            return whole
        # A list may be two different actions, and so may what is no one action.
        if whole or not (offer_only or any(map(may_play, meanings))):
            apart = self._in_clauses(said, so_far, ruling)
            if whole and apart and not (apart.fault or same(whole, apart)):
                meanings = [apart._replace(cost=whole.cost), whole]
            elif sure := whole or apart:
                return sure
        raise why_not(Unplayed(said, so_far.game, slip, meanings, offer_only), self._listener)

    def _exact(self, line: str, so_far: Meaning) -> Meaning | Refused:
        try:
            commands = self._language.commands(line, so_far.game.in_play, self._focus(so_far))
        except Refused as refusal:
            return refusal
        return self._rehearsed(commands, so_far)._replace(line=line)

    def _meanings(self, clause: str, so_far: Meaning, ruling: bool) -> list[Meaning]:
        """Each different thing that it could mean, the likeliest first."""
        self._checkpoint()
        if self._is_spent:
            raise Refused("That is too much table talk for one line.", "Say it in several.")
        self._tokens_read += min(len(tokenize(clause)), LONGEST_CLAUSE)
        game, (first, _, rest) = so_far.game, clause.partition(" ")
        in_play: Sequence[str] = game.in_play
        if rest and (named := first.casefold().rstrip(":")) in in_play:
            clause, in_play = rest, (named,)
        earlier: Args = so_far.commands[-1].args if so_far.commands else {}
        found: dict[tuple[str, ...], Meaning] = {}
        for reading in self._listener.readings(clause, game, in_play, earlier):
            lines = tuple(self._lines(reading, so_far, ruling))
            if lines in found or not all(lines):
                continue
            if len(found) == REHEARSED:
                break
            commands = [self._language.parse(e, game.in_play, self._focus(so_far)) for e in lines]
            meaning = self._rehearsed(commands, so_far)
            cost = reading.cost + meaning.cost
            found[lines] = meaning._replace(line="; ".join(lines), cost=cost, unsure=reading.unsure)
        fitting = (m for m in found.values() if not isinstance(m.fault, SpareAnswers | BadAnswer))
        return self._in_focus(sorted(fitting, key=lambda meaning: meaning.cost), so_far)

    def _lines(self, reading: Reading, so_far: Meaning, ruling: bool) -> Iterator[str]:
        owned, then = reading.spoken.owned, reading.spoken.saying.then
        verb = self._engine.rulesets[owned.ruleset].verbs.get(then) if owned.ruleset else None
        for item in reading.items:
            yield self._line(owned, item, so_far, ruling)
            if verb and all(slot.optional or slot.name in item.args for slot in verb.slots):
                yield self._line(owned._replace(verb=verb), Item(item.args, ()), so_far, ruling)

    def _line(self, owned: Owned, item: Item, so_far: Meaning, ruling: bool) -> str:
        """The exact form, if it has one, with its rule set's name only if it needs that."""
        verb, ruleset = owned
        line = spell(verb, item.args, item.answers, ruling)
        for each in (line, f"{ruleset} {line}"):
            try:
                command = self._language.parse(each, so_far.game.in_play, self._focus(so_far))
            except Refused:
                continue
            if (command.verb, command.ruleset) == (verb.id, ruleset):
                return each if spell(verb, command.args) == spell(verb, item.args) else ""
        return ""

    def _rehearsed(self, commands: Sequence[Command], so_far: Meaning) -> Meaning:
        meaning = Meaning((), "", "", so_far.game)
        for index, command in enumerate(commands, len(so_far.commands)):
            self._checkpoint()
            salt = f"{self._seed}/{action_key(self._entry, index)}"
            tried = rehearse(self._engine, meaning.game, command, salt, self._checkpoint)
            verb = self._language.verb(command)
            saying = self._listener.spoken(Owned(verb, command.ruleset)).saying
            if so_far.by_chance or meaning.by_chance:
                tried = tried._replace(by_chance=True)
            does = in_plain_words(verb, saying, command, tried)
            cost = SHORT_OF_DICE if tried.short else 0
            cost += AGAINST_THE_RULES if isinstance(tried.fault, Against) else 0
            idle = (tried.game.sheets, tried.game.turn) == (meaning.game.sheets, meaning.game.turn)
            step = Meaning(
                (command,), "", does, tried.game, cost, False, tried.fault, tried.by_chance, idle
            )
            meaning = meaning.then(step)
        return meaning

    def _in_focus(self, meanings: list[Meaning], so_far: Meaning) -> list[Meaning]:
        """Where it fits two rule sets equally, the one in focus has it."""
        focus = self._focus(so_far)[:1]
        own = [m.cost for m in meanings if (m.commands[0].ruleset,) == focus and may_play(m)]
        return [
            m
            for m in meanings
            if not own or m.commands[0].ruleset in (None, *focus) or m.cost < own[0]
        ]

    def _in_clauses(self, line: str, so_far: Meaning, ruling: bool) -> Meaning | None:
        """Several things with "and" or a comma between them, each as long as it can be."""
        if len(tokens := tokenize(line)) > 2 * LONGEST_CLAUSE:
            return None
        clause = Clause(line, tokens)
        for start, end in sorted(clause.separators, reverse=True):
            if not 0 < start <= LONGEST_CLAUSE or end == len(clause.tokens):
                continue
            head, tail = clause.text(0, start), line[clause.tokens[end].start :]
            first = self._clause(head, so_far, ruling)
            if not first or first.fault or not self._engine.makes_entry(first.commands[0]):
                continue
            after = so_far.then(first)
            rest = self._clause(tail, after, ruling) or self._in_clauses(tail, after, ruling)
            if rest and self._engine.makes_entry(rest.commands[0]):
                return None if says_it_twice(first.then(rest)) else first.then(rest)
        return None

    @property
    def _is_spent(self) -> bool:
        return self._tokens_read > TOKENS_READ

    def _clause(self, text: str, so_far: Meaning, ruling: bool) -> Meaning | None:
        if self._is_spent or self._is_text(text, so_far.game):
            return None
        return surest(self._meanings(text, so_far, ruling))

    def _is_text(self, line: str, game: Game) -> bool:
        """Whether it starts a verb whose text runs to the end of the line."""
        try:
            command = self._language.parse(line, game.in_play, self._prefer)
        except Refused:
            return self._listener.starts_text(line, game.in_play)
        slots = self._language.verb(command).slots
        return any(s.arg and s.arg.verbatim and s.name in command.args for s in slots)

    def _focus(self, so_far: Meaning) -> Names:
        named = [command.ruleset for command in so_far.commands if command.ruleset]
        return (*named[-1:], *self._prefer)

    def _within(self, refusal: Refused, so_far: Meaning, part: str, later: list[str]) -> Refused:
        """The refusal of a part, as that of the whole line."""
        cause = f"“{part[:60]}”: {refusal.cause} Nothing on the line was played."
        choices = []
        for choice in refusal.choices if isinstance(refusal, Unclear) else ():
            try:
                start = so_far.then(
                    self._part(choice.line, so_far, self._exact(choice.line, so_far))
                )
                for each in later:
                    start = start.then(self._part(each, start, self._exact(each, start)))
            except Refused:
                continue
            if not start.fault and all(map(self._engine.makes_entry, start.commands)):
                choices.append(Choice(start.line, start.does))
        return Unclear(cause, tuple(choices)) if choices else Refused(cause, refusal.advice)


def _is_only_detail(part: str) -> bool:
    """Whether it is nothing but dice, or a field such as "tool = hose"."""
    clause = Clause(part, tokenize(part)[:LONGEST_CLAUSE])
    if (0, 2) in clause.filler and len(clause.tokens) == 3 and clause.tokens[1].text in "=:":
        return True
    talk = list(listed(english.DICE_TALK).spans(clause.tokens))
    dice = [term[:2] for term in clause.dice if talk or not term.bare]
    covered = {i for start, end in (*clause.filler, *talk, *dice) for i in range(start, end)}
    return bool(dice) and len(covered) == len(clause.tokens)
