"""The state of a game, and the entries that led to it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, NewType

from attrs import field, frozen

from civtui.core.answers import Answer, Giver, Kind
from civtui.core.command import CARRY_OVER, Command
from civtui.core.report import Basis, Report

# Each rule set in play and its sheet, in the order added.
Sheets = NewType("Sheets", Mapping[str, Any])


@frozen
class Verdict:
    headline: str
    working: tuple[str, ...]
    winner: str | None = None
    basis: tuple[Basis, ...] = (Basis.ARTICLE,)


@frozen
class Game:
    turn: int = 1
    dice: Literal["app", "mine"] = "app"
    focus: str | None = None
    sheets: Sheets = field(factory=lambda: Sheets({}))
    verdicts: Mapping[str, Verdict] = field(factory=dict)  # of the rule sets that have finished
    issued: Mapping[str, int] = field(factory=dict)
    players: tuple[str, ...] = ()
    ended_with: int | None = None  # the turn, if it was a `next` that ended the game

    @property
    def in_play(self) -> tuple[str, ...]:
        return tuple(self.sheets)

    @property
    def over(self) -> bool:
        return 0 < len(self.sheets) == len(self.verdicts)

    @property
    def turn_shown(self) -> int:
        """A game that ended with its sixth turn never began a seventh."""
        return self.ended_with if self.over and self.ended_with else self.turn


@frozen
class Score:
    text: str
    saved: int
    lost: int
    verdict: str | None = None


@frozen
class Action:
    """A command that has been played, with its answers by question."""

    command: Command
    answers: Mapping[str, Answer] = field(factory=dict)
    unused: Mapping[str, Answer] = field(factory=dict)  # made needless by a mend
    first_place: int | None = None  # in its entry, which identifies it, if a mend has moved it

    @property
    def text(self) -> str:
        """The line with its answers, the app's dice in brackets."""
        words = " ".join(
            answer.words if answer.by is Giver.PLAYER else f"[{answer.words}]"
            for answer in self.answers.values()
            if answer.kind is not Kind.NUMBER
        )
        text = f"{self.command.line} {words.replace('] [', ' ')}".strip()
        return f"{text} !" if self.command.ruling else text


@frozen
class Entry:
    """One line of the log, and one step to undo."""

    number: int
    turn: int
    actions: tuple[Action, ...]
    report: Report = field(factory=Report)
    scores: Mapping[str, Score] = field(factory=dict)  # kept by an entry that ends a turn
    struck: str | None = None  # why
    was: str | None = None  # how it read before it was amended
    inserted: bool = False
    by: str = ""  # the phone that entered it
    mender: str = ""  # who amended or inserted it, if several were playing

    @property
    def commands(self) -> tuple[Command, ...]:
        return tuple(action.command for action in self.actions)

    @cached_property
    def text(self) -> str:
        text = "; ".join(action.text for action in self.actions)
        return f"{CARRY_OVER} {text}" if self.actions[0].command.carried else text

    @property
    def is_several(self) -> bool:
        """Whether it has several things to tell of."""
        return len(self.actions) > 1 and not self.actions[0].command.carried

    @property
    def ruling(self) -> bool:
        return any(command.ruling for command in self.commands)

    @property
    def mended(self) -> str | None:
        """How it came to read as it does."""
        if self.was:
            until = f", until {self.mender} changed it" if self.mender else ""
            return f"was “{self.was}”{until}"
        if self.inserted:
            return f"inserted by {self.mender}" if self.mender else "inserted"
        return None

    @property
    def dice(self) -> str:
        """Whose dice or card it used, if any."""
        chance = [
            answer
            for action in self.actions
            for answer in action.answers.values()
            if answer.kind in (Kind.DIE, Kind.CARD)
        ]
        givers = {answer.by for answer in chance}
        thing = "card" if all(answer.kind is Kind.CARD for answer in chance) else "dice"
        if givers == {Giver.PLAYER}:
            return f"your {thing}"
        if givers == {Giver.APP}:
            return f"app's {thing}"
        return "your dice and the app's" if givers else ""

    @property
    def marks(self) -> str:
        return " · ".join(filter(None, (self.dice, self.by)))


@frozen
class Asked:
    """An open question, as a front end needs it."""

    id: str
    kind: Kind
    prompt: str
    options: tuple[str, ...] = ()  # the answers that fit, or the first of very many
    outcomes: tuple[str, ...] = ()  # which may stand in for the dice
    so_far: tuple[str, ...] = ()  # of a pool
    missing: int = 1
    of_wording: bool = False  # it asks what the line's words mean
    captions: tuple[str, ...] = ()  # of its outcomes


@frozen
class Pending:
    """A half-answered line."""

    line: str
    focus: str | None
    question: Asked
    context: Report  # what the answers so far come to, or what a mend would change
    asking: str  # the action that needs the answer
    answers: Mapping[str, Mapping[str, Answer]]  # so far, by action: a mend replays many
    rolling: bool = False
    commands: tuple[Command, ...] = ()  # what the line was understood to mean
    untaken: tuple[str, ...] = ()  # typed with the line, for questions that come after this one
