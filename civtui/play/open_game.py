"""A game that is being played, as the verbs that make no entry see it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from civtui.core.attempt import Attempt
from civtui.core.checkpoints import Checkpoint, carry_on
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Refused, Unclear
from civtui.core.game import Entry, Game, Pending
from civtui.core.leading import FollowUp
from civtui.language.parser import Language, Names
from civtui.play.result import Result
from civtui.rules import RULESETS
from civtui.storage.history import Log
from civtui.storage.save import Save

if TYPE_CHECKING:
    from civtui.core.mend import Mended
    from civtui.storage.library import Library
    from civtui.talk.hearing import Hearing
    from civtui.talk.rehearsal import Meaning

ENGINE = Engine(RULESETS)


class Missed(IntEnum):
    """What other devices have done since a line's sender last saw the game."""

    NOTHING = 0
    ENTRIES = 1
    UPHEAVAL = 2  # a new turn, an undo or a mend

    @property
    def why(self) -> str:
        if self is Missed.ENTRIES:
            return "Someone else had just played, which you may not have seen."
        return "Someone else had just ended the turn, undone or mended."


def follow_up_of(log: Sequence[Entry], passed_by: Entry | None) -> FollowUp | None:
    """It is open for as long as its entry is the last, so undo and a restart bring it back."""
    last = log[-1] if log else None
    return last.report.follow_up if last and not last.struck and last != passed_by else None


class OpenGame(ABC):
    engine = ENGINE

    def __init__(
        self, save: Save, language: Language, library: Library | None, device: str = ""
    ) -> None:
        self.save = save
        self.device = device  # the phone whose view of the game this is, or none for the laptop's
        self.name = device  # which signs its entries
        self.actor = device  # and its undos and mends; the laptop has one only in company
        self.language = language
        self.library = library
        self.previewed: Mended | None = None  # so that `y` need not replay it
        self.fleeting: Pending | None = None  # a question not worth saving
        self.shareable = False  # whatever plays it can run a server
        self.missed = Missed.NOTHING  # by whoever sent the line being played
        self.just_entered: Sequence[Entry] = ()  # by others, who may have seen the same event
        self.is_led = False  # that line comes from a screen, so can be met with an offer
        self.passed_by: Entry | None = None  # whose follow-up this device has skipped
        self._understood: tuple[object, Meaning] | None = None  # by the hint, for Enter to use
        self._looking: str | None = None
        self.checkpoint: Checkpoint = carry_on  # of the line being played

    @abstractmethod
    def play(self, line: str) -> Result: ...

    @abstractmethod
    def blank(self) -> OpenGame:
        """Another game, in memory and with nothing in it."""

    @property
    @abstractmethod
    def allowed(self) -> Language:
        """The verbs that its device can use."""

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def log(self) -> Log:
        return self.save.history.log

    @property
    def pending(self) -> Pending | None:
        """Each device has its own, and only the laptop's is saved."""
        return self.fleeting or (None if self.device else self.save.pending)

    @property
    def follow_up(self) -> FollowUp | None:
        return follow_up_of(self.log, self.passed_by)

    @property
    def focus(self) -> str | None:
        return self._looking if self._looking in self.game.sheets else self.game.focus

    @property
    def view(self) -> dict[str, Any]:
        return ENGINE.view(self.game)

    def look_at(self, ruleset: str | None) -> None:
        """Bring a rule set into focus with no entry, until a line goes to one."""
        self._looking = ruleset

    def attempt(self, line: str) -> Attempt:
        return Attempt(ENGINE, self.save.header.seed, line, self.focus, checkpoint=self.checkpoint)

    def resumed(self, pending: Pending, reply: Sequence[str] = ()) -> Attempt:
        seed = self.save.header.seed
        return Attempt(ENGINE, seed, pending.line, pending.focus, pending, reply, self.checkpoint)

    def understand(self, line: str, game: Game, prefer: Names, checkpoint: Checkpoint) -> Meaning:
        """What the line means in that game, in its exact form or as table talk."""
        from civtui.talk.reader import read

        asked, last = (line, game, prefer, len(self.log)), self._understood
        if last and last[0] == asked:
            return last[1]
        meaning = read(self.hearing(prefer, checkpoint), line, game)
        self._understood = asked, meaning
        return meaning

    def hearing(self, prefer: Names, checkpoint: Checkpoint) -> Hearing:
        from civtui.play.talking import phrasebook
        from civtui.talk.hearing import Hearing
        from civtui.talk.rehearsal import Rehearser

        rehearser = Rehearser(ENGINE, self.language, checkpoint, self.pinned)
        return Hearing(rehearser, phrasebook, prefer, self.save.header.seed, len(self.log) + 1)

    @abstractmethod
    def pinned(self, commands: Sequence[Command]) -> Sequence[Command]:
        """With `again`, `meant` and `-1` made to say what they stand for now, and for good."""

    def read_within(self, start: str, line: str, game: Game, prefer: Names) -> Sequence[Command]:
        """A line that follows some words such as `amend 3`, as any choices for it must."""
        try:
            return self.understand(line, game, prefer, self.checkpoint).commands
        except Unclear as unclear:
            choices = tuple(each._replace(line=f"{start} {each.line}") for each in unclear.choices)
            raise Unclear(unclear.cause, choices) from None

    def need_library(self) -> Library:
        if not (self.library and self.save.journal):
            raise Refused(
                "That needs a saved game.", "Type games to begin one, or run with --game."
            )
        return self.library
