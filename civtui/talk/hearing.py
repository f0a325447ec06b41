"""What reading one line needs of the game: its phrasebooks, its names, and rehearsals."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from civtui.core.attempt import action_key
from civtui.core.command import Command
from civtui.core.errors import Refused
from civtui.core.game import Game
from civtui.core.ruleset import Calling
from civtui.core.words import split, split_at_semicolons
from civtui.language.parser import Names as RuleSetNames
from civtui.talk import english
from civtui.talk.clause import Clause, Subject
from civtui.talk.names import Names
from civtui.talk.phrasebook import Phrasebooks
from civtui.talk.rehearsal import Meaning, Rehearser
from civtui.talk.tokens import Token, forms, tidy


class Sentence(NamedTuple):
    line: str
    tokens: Sequence[Token]
    ruling: str  # the ` !` that ended it, if any


class Hearing:
    """`entry` and `seed` give the rehearsals the dice that the entry itself will have."""

    def __init__(
        self,
        rehearser: Rehearser,
        phrasebooks: Phrasebooks,
        prefer: RuleSetNames,
        seed: int,
        entry: int,
    ) -> None:
        self.engine, self.phrasebooks = rehearser.engine, phrasebooks
        self._rehearser, self.language = rehearser, rehearser.language
        self._prefer, self._seed, self._entry = prefer, seed, entry
        self._names: dict[str, tuple[object, Names]] = {}
        self._rehearsed: dict[tuple[str, str, str | None], Meaning] = {}

    def focus(self, so_far: Meaning) -> RuleSetNames:
        named = [command.ruleset for command in so_far.commands if command.ruleset]
        return (*named[-1:], *self._prefer)

    def tidy(self, line: str, game: Game) -> list[Token]:
        return tidy(line, self.own_words(game.in_play, game))

    def words(self, game: Game) -> set[str]:
        """All that the phrasebooks and the sheets' names have."""
        books = (self.phrasebooks(name).words for name in game.in_play)
        return self.own_words(game.in_play, game).union(*books)

    def own_words(self, rulesets: Sequence[str], game: Game) -> set[str]:
        return set[str]().union(*(self.names(name, game).own_words for name in rulesets))

    def names(self, ruleset: str | None, game: Game) -> Names:
        if not ruleset:
            now, following = str(game.turn_shown), str(game.turn_shown + 1)
            return Names([Calling("THIS", now, now), Calling("NEXT", following, following)])
        sheet = game.sheets[ruleset]
        if ruleset not in self._names or self._names[ruleset][0] is not sheet:
            self._names[ruleset] = sheet, Names(self.engine.rulesets[ruleset].callings(sheet))
        return self._names[ruleset][1]

    def clauses(
        self, line: str, tokens: Sequence[Token], game: Game, subject: Subject | None = None
    ) -> Iterator[tuple[str | None, Clause]]:
        """As each rule set hears it, or only the one that it names first; and then every game."""
        self._rehearser.checkpoint()
        rulesets: Sequence[str | None] = (*game.in_play, None)
        if tokens[1:] and tokens[0].word in game.in_play:
            book, names = self.phrasebooks(tokens[0].word), self.names(tokens[0].word, game)
            yield tokens[0].word, Clause(line, tokens[1:], book, names, subject)
        for ruleset in rulesets:
            book, names = self.phrasebooks(ruleset), self.names(ruleset, game)
            yield ruleset, Clause(line, self._for(ruleset, tokens, game), book, names, subject)

    def _for(self, ruleset: str | None, tokens: Sequence[Token], game: Game) -> Sequence[Token]:
        """Another rule set's name, subject or named thing is most likely meant for that one."""
        others = [name for name in game.in_play if ruleset and name != ruleset]
        names = self.own_words(others, game)
        subjects = set(others).union(*(self.phrasebooks(name).subjects for name in others))
        return [
            each._replace(is_doubtful=True)
            if forms(each.word) & subjects or (each.word in names and each.typed.istitle())
            else each
            for each in tokens
        ]

    def rehearsed(self, short: str, so_far: Meaning, ruleset: str | None = None) -> Meaning:
        """A line as it was typed or, given the rule set, short forms that a phrasebook has made."""
        key = short, so_far.line, ruleset
        if key not in self._rehearsed:
            meaning = Meaning(so_far.game)
            for each in split_at_semicolons(short) if ruleset else [short]:
                before = so_far.then(meaning) if meaning.commands else so_far
                meaning = meaning.then(self._one(each, before, ruleset))
                if meaning.fault:
                    break
            self._rehearsed[key] = meaning
        return self._rehearsed[key]

    def _one(self, short: str, so_far: Meaning, ruleset: str | None) -> Meaning:
        in_play = so_far.game.in_play
        focus = self.language.claimants(short, so_far.game.sheets, self.focus(so_far))
        try:
            if (
                ruleset
                and in_play[1:]
                and self._owner(short, in_play, focus) not in (ruleset, None)
            ):
                short = f"{ruleset} {short}"
            commands = self.language.commands(short, in_play, focus)
        except Refused as refusal:
            return Meaning(so_far.game, fault=refusal)
        meaning = Meaning(so_far.game, by_chance=so_far.by_chance)
        for index, command in enumerate(commands, len(so_far.commands)):
            salt = f"{self._seed}/{action_key(self._entry, index)}"
            verb = self.language.verb(command)
            meaning = meaning.then(self._rehearser.rehearse(meaning, verb, command, salt))
        return meaning._replace(line=short)

    def _owner(self, short: str, in_play: RuleSetNames, focus: RuleSetNames) -> str | None:
        try:
            return self.language.parse(short, in_play, focus).ruleset
        except Refused:
            return ""

    def is_news(self, before: Command, command: Command) -> bool:
        """Or it may only say what came of the clause before: "alpha takes the bank, 10 points"."""
        if command.ruleset not in (None, before.ruleset):
            return False
        consequences = self.phrasebooks(command.ruleset).consequences
        is_a_bare_count = all(word.isdecimal() for words in command.args.values() for word in words)
        is_another = command.verb == before.verb and not is_a_bare_count  # "2 die, 5 dead"
        return is_another or command.verb.split()[0] not in consequences

    def drops_a_word(self, sentence: Sentence, meaning: Meaning) -> bool:
        """Whether filler after the first word may be meant, as in "no radiation there"."""
        kept = {token.start for token in sentence.tokens}
        every = tidy(sentence.line, english.FILLER)
        dropped = {each.word for each in every if min(kept) < each.start and each.start not in kept}
        return any(
            dropped & self.phrasebooks(name).not_filler(command.verb.split()[0])
            for command in meaning.commands
            for name in (command.ruleset, None)
        )

    def is_loose(self, meaning: Meaning) -> bool:
        return self.language.verb(meaning.commands[0]).is_loose

    def may_be_talk(self, exact: Meaning, line: str) -> bool:
        """As "mark the VIP as dead" is, though it is a short form. Quotes settle it."""
        return self.is_loose(exact) and not any(word.quoted for word in split(line)[:3])

    def names_a_thing(self, exact: Meaning, game: Game) -> bool:
        """Whether its first argument is on the sheet, or is a new word and its verb is no name."""
        command = exact.commands[0]
        slot = self.language.verb(command).slots[0]
        (word,), arg = command.args[slot.name], slot.arg
        if not (arg and arg.finds) or arg.finds(game.sheets[command.ruleset or ""], word):
            return True
        if command.verb in self.own_words(game.in_play, game):  # "Mark waits here"
            return False
        first, *others = tidy(word)
        return bool(others) or not (
            first.number or first.is_light or first.word in self.words(game)
        )

    def makes_entries(self, meaning: Meaning) -> bool:
        return all(map(self.engine.makes_entry, meaning.commands))

    def takes_text(self, line: str, game: Game) -> bool:
        """Whether it starts a verb whose text runs to the end of the line, as a note's does."""
        try:
            command = self.language.parse(line, game.in_play, self._prefer)
        except Refused:
            clause = self._in_any_game(line)
            matches = (m for each in clause.book.phrasings for m in clause.matches(each))
            return any("text" in dict(match.values) for match in matches)
        slots = self.language.verb(command).slots
        return any(s.arg and s.arg.verbatim and s.name in command.args for s in slots)

    def is_only_dice(self, line: str) -> bool:
        clause = self._in_any_game(line)
        return any(clause.is_over(span.end) for span in clause.values("rolled", 0))

    def _in_any_game(self, line: str) -> Clause:
        return Clause(line, tidy(line), self.phrasebooks(None), Names(()))
