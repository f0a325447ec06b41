"""Trying commands on a game to see what would come of them, and saying so in plain words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from civtui.core.answers import ROLL_THE_REST, Answers, Asks, Giver, Kind
from civtui.core.checkpoints import Checkpoint
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Against, Refused
from civtui.core.game import Game
from civtui.core.table import REPLY_WORDS, Table
from civtui.core.verbs import Verb
from civtui.core.words import listed
from civtui.language.parser import Language


class Meaning(NamedTuple):
    """Some commands that have been rehearsed."""

    game: Game  # afterwards, or as near as can be told
    commands: tuple[Command, ...] = ()
    line: str = ""  # their short form
    does: str = ""  # in plain words
    fault: Refused | Against | None = None
    by_chance: bool = False  # there is more to roll, draw or answer
    is_short: bool = False  # it gives only some of its dice, so they may be something else

    @property
    def stands(self) -> bool:
        """Whether a short form plays, asks or is against the rules, and so keeps its meaning."""
        return not isinstance(self.fault, Refused) and not (self.fault and self.is_wordy)

    @property
    def is_wordy(self) -> bool:
        """Whether its answers hold words, which show it to be talk. A rule may object first."""
        typed = (word for command in self.commands for word in command.typed)
        return any(word.isalpha() and len(word) > 1 and word not in REPLY_WORDS for word in typed)

    @property
    def says_it_twice(self) -> bool:
        """As "that turn is over, next turn" does, which ends only one."""
        lines = [command.line for command in self.commands]
        return len(set(lines)) < len(lines)

    def then(self, later: "Meaning") -> "Meaning":
        if not self.commands:
            return later
        return Meaning(
            later.game,
            (*self.commands, *later.commands),
            f"{self.line}; {later.line}",
            f"{self.does}; {later.does}",
            self.fault or later.fault,
            self.by_chance or later.by_chance,
            self.is_short or later.is_short,
        )

    def is_same(self, other: "Meaning", before: Game) -> bool:
        """Two lines may come to one thing, unless neither shows yet what it will do."""
        shows = self.game.sheets != before.sheets and not (self.by_chance or other.by_chance)
        return self.line == other.line or (shows and self.game == other.game)


class Rehearser(NamedTuple):
    engine: Engine
    language: Language
    checkpoint: Checkpoint
    pinned: Callable[[Sequence[Command]], Sequence[Command]]  # what `again` and `meant` stand for

    def rehearse(self, so_far: Meaning, verb: Verb, command: Command, salt: str) -> Meaning:
        meaning = Meaning(so_far.game, (command,), "", verb.said(command.args))
        if not self.engine.makes_entry(command):
            return self._without_an_entry(meaning, salt)
        for typed in (command.typed, (*command.typed, ROLL_THE_REST)):
            answers = Answers(salt, typed)
            table = Table(answers, ruling=command.ruling, checkpoint=self.checkpoint)
            try:
                after = self.engine.perform(so_far.game, command, table)
                answers.finish(verb.synopsis)
            except Asks as asks:
                is_short = meaning.is_short or asks.question.kind is Kind.DIE
                meaning = meaning._replace(by_chance=True, is_short=is_short)
                continue
            except (Refused, Against) as fault:
                return meaning._replace(fault=fault)
            given = answers.given.values()
            rolled = any(a.by is not Giver.PLAYER and a.kind is not Kind.NUMBER for a in given)
            meaning = meaning._replace(game=after, by_chance=meaning.by_chance or rolled)
            break
        dice = [a.words for a in answers.just_typed.values() if a.kind is Kind.DIE]
        if dice:
            return meaning._replace(
                does=f"{meaning.does}, on your {listed(' '.join(dice).split())}"
            )
        orders = table.report().orders
        if orders and not (meaning.by_chance or so_far.by_chance or verb.text(command.args)):
            return meaning._replace(does=orders[0].removesuffix("."))
        return meaning

    def _without_an_entry(self, meaning: Meaning, salt: str) -> Meaning:
        try:
            commands = self.pinned(meaning.commands)
        except Refused as fault:
            return meaning._replace(fault=fault)
        if not self.engine.makes_entry(commands[0]):
            return meaning._replace(does=self.language.verb(commands[0]).said(commands[0].args))
        repeat = Meaning(meaning.game)
        for each in commands:
            repeat = repeat.then(self.rehearse(repeat, self.engine.verb(each), each, salt))
        return meaning._replace(does=repeat.does, fault=repeat.fault)
