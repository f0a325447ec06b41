"""The ways a line can fail to become an entry. None of them changes the game."""

from typing import NamedTuple


class Choice(NamedTuple):
    """A line that may be what was meant, and what it would do."""

    line: str
    does: str
    value: str = ""  # that it gives, where only one was in doubt


NEXT_GAME = Choice("next-game", "Begin the next game")
UNDO = Choice("undo", "Take back the last step")


class Refused(Exception):
    """The line is nonsense, or cannot be carried out: why, and what to do instead."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(f"{cause} {advice}".strip())
        self.cause = cause
        self.advice = advice

    def advise(self, advice: str) -> None:
        self.advice, self.args = advice, (f"{self.cause} {advice}",)


class NotUnderstood(Refused):
    """The words make no command, as against one whose values or moment are wrong."""


class NotText(NotUnderstood):
    """The line is too long, or holds something that is not text."""


class UnknownVerb(NotUnderstood):
    """No verb in this game starts the line."""


class Misfit(NotUnderstood):
    """The words do not fit the verb that starts the line."""


class SharedVerb(NotUnderstood):
    """The line fits the verbs of several rule sets, and none of those is in focus."""


class Unclear(Refused):
    """The line could mean these, and to play one would be a guess."""

    def __init__(self, cause: str, choices: tuple[Choice, ...]) -> None:
        super().__init__(cause, f"Did you mean {choices[0].line}?")
        self.choices = choices


class Misanswered(NotUnderstood):
    """The verb is clear, but not the dice or replies that follow it."""


class BadAnswer(Misanswered):
    """A word does not answer the question that it falls to."""


class SpareAnswers(Misanswered):
    """The line gives more dice or replies than its verb asks for."""


class NotSaved(Refused):
    """The line made sense, but the save could not take it."""


class MovedOn(Refused):
    """The line was meant for the game as it was before some other step."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, "Look, and try again.")


class Against(Exception):
    """The line is possible but breaks the rule in the message. A `!` overrules it."""

    def __init__(self, rule: str, instead: tuple[Choice, ...] = ()) -> None:
        super().__init__(rule)
        self.instead = instead  # of overruling it, which would spoil the game
