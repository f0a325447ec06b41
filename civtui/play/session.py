"""Playing lines on one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from civtui.core.attempt import Attempt, Waiting
from civtui.core.chances import Breathe, no_pause
from civtui.core.engine import Engine
from civtui.core.errors import Against, Refused
from civtui.core.game import Game, Pending
from civtui.core.language import Command
from civtui.core.mend import Mended
from civtui.core.report import Report
from civtui.core.words import clean, split
from civtui.play.commands import COMMANDS, FLEETING, WHILE_ASKING
from civtui.play.result import Result, failed, said
from civtui.play.starting import begin
from civtui.rules import SHELF
from civtui.storage.history import Log
from civtui.storage.save import Save

if TYPE_CHECKING:
    from civtui.storage.library import Library

ENGINE = Engine(SHELF, COMMANDS)
_DROP = ("cancel", "undo", "u")


class Session:
    engine = ENGINE

    def __init__(self, save: Save, library: Library | None = None) -> None:
        self.save = save
        self.library = library
        self.breathe: Breathe = no_pause
        self.previewed: tuple[Pending, Mended] | None = None  # so that `y` need not replay it
        self._fleeting: Pending | None = None  # a question not worth saving
        self._looking: str | None = None

    @classmethod
    def in_memory(
        cls, *rulesets: str, name: str = "Unsaved game", seed: int | None = None
    ) -> Session:
        save = begin(ENGINE, name, rulesets, seed=seed)
        save.unwritten = None
        return cls(save)

    @classmethod
    def demo(cls, ruleset: str) -> Session:
        session = cls.in_memory(ruleset, name="Demo", seed=1)
        for line in SHELF[session.game.in_play[0]].reference.demo.strip().splitlines():
            session.play(line)
        return session

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def log(self) -> Log:
        return self.save.history.log

    @property
    def pending(self) -> Pending | None:
        return self._fleeting or self.save.pending

    @property
    def focus(self) -> str | None:
        return self._looking if self._looking in self.game.sheets else self.game.focus

    @property
    def view(self) -> dict[str, Any]:
        return ENGINE.view(self.game)

    def attempt(self, line: str) -> Attempt:
        return Attempt(ENGINE, self.save.header.seed, line, self.focus)

    def chances(self, line: str, breathe: Breathe) -> str:
        """The headline odds of a line being typed, or nothing if it has none as it stands."""
        from civtui.core.odds import work_out

        attempt = self.attempt(line)
        try:
            command = ENGINE.language.parse(clean(line), self.game.in_play, attempt.prefer)
            if self.pending or not (command.verb.answers and ENGINE.makes_entry(command)):
                return ""
            found = work_out(attempt, self.game, command, breathe)
        except (Refused, Against, Waiting):
            return ""
        return found.headline()

    def look_at(self, ruleset: str | None) -> None:
        """Bring a rule set into focus with no entry, until a line goes to one."""
        self._looking = ruleset

    def play(self, line: str) -> Result:
        """Never raises. Unless the result is ok or asks, nothing has changed."""
        try:
            line = clean(line)
            result = self._reply(line, self.pending) if self.pending else self._start(line)
        except Refused as refusal:
            result = Result("refused", Report((str(refusal),)))
        except Exception as error:
            result = failed(error)
        return result._replace(line=result.line or line)

    def _start(self, line: str) -> Result:
        if line.casefold() in self.game.sheets:
            self.look_at(line.casefold())
            return said(f"{SHELF[line.casefold()].reference.title} is in focus.")
        return self._run(self.attempt(line))

    def _reply(self, line: str, pending: Pending) -> Result:
        words = [word.text.casefold() for word in split(line)]
        if len(words) == 1 and words[0] in _DROP:
            self._wait(None)
            return said(f"Dropped “{pending.line}”. Nothing has changed.")
        if words and words[0] in WHILE_ASKING:
            return self._run(self.attempt(line))
        seed = self.save.header.seed
        try:
            result = self._run(Attempt(ENGINE, seed, pending.line, pending.focus, pending, words))
        except Refused as refusal:
            raise Refused(f"{refusal} Or type cancel to drop “{pending.line}”.") from None
        if result.status != "asks" and self.pending:
            self._wait(None)
        return result._replace(line=pending.line)

    def _run(self, attempt: Attempt) -> Result:
        command = ENGINE.language.parse(attempt.line, self.game.in_play, attempt.prefer)
        try:
            if ENGINE.makes_entry(command):
                return self._enter(attempt, command)
            result: Result = command.verb.run(self, attempt, command, *command.values)
            return result
        except Waiting as waiting:
            self._wait(waiting.pending, fleeting=command.verb.name in FLEETING)
            return Result("asks", waiting.pending.question)
        except Against as rule:
            overrule = f"To overrule it, end the line with !, as in: {attempt.line} !"
            return Result("against", Report((str(rule),), working=(overrule,)))

    def _enter(self, attempt: Attempt, command: Command) -> Result:
        game, entry = attempt.play(self.game, command, len(self.log) + 1)
        self.save.add_entry(entry, game, ENGINE.scores(game))
        if command.ruleset or command.named or command.verb.name == "use":
            self.look_at(None)
        return Result("ok", entry.report, entry=entry)

    def _wait(self, pending: Pending | None, fleeting: bool = False) -> None:
        if fleeting or self._fleeting:
            self._fleeting = pending
        else:
            self.save.wait(pending)
