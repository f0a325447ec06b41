"""The state of a game, and the entries that led to it."""

from collections.abc import Mapping
from typing import Any, Literal, NewType

from attrs import field, frozen

from civtui.core.answers import Answer
from civtui.core.report import Report

# Each rule set in play and its sheet, in the order added.
Sheets = NewType("Sheets", dict[str, Any])


@frozen
class Verdict:
    headline: str
    working: tuple[str, ...]
    winner: str | None = None


@frozen
class Game:
    turn: int = 1
    dice: Literal["app", "mine"] = "app"
    focus: str | None = None
    sheets: Sheets = field(factory=lambda: Sheets({}))
    verdicts: Mapping[str, Verdict] = field(factory=dict)  # of the rule sets that have finished
    issued: Mapping[str, int] = field(factory=dict)

    @property
    def in_play(self) -> tuple[str, ...]:
        return tuple(self.sheets)

    @property
    def over(self) -> bool:
        return 0 < len(self.sheets) == len(self.verdicts)


@frozen
class Score:
    text: str
    saved: int
    lost: int
    verdict: str | None = None


@frozen
class Entry:
    number: int
    turn: int
    line: str  # without its answers
    ruleset: str | None = None
    ruling: bool = False
    answers: Mapping[str, Answer] = field(factory=dict)
    report: Report = field(factory=Report)
    scores: Mapping[str, Score] = field(factory=dict)  # kept by an entry that ends a turn
    unused: Mapping[str, Answer] = field(factory=dict)  # made needless by a mend
    struck: str | None = None  # why
    mended: str | None = None  # how it came to read as it does

    @property
    def text(self) -> str:
        """The line with its answers, the app's dice in brackets."""
        words = []
        for answer in self.answers.values():
            if answer.by in ("app", "both"):
                words.append(f"[{answer.words}]")
            elif answer.by != "number":
                words.append(answer.words)
        return f"{self.line} {' '.join(words).replace('] [', ' ')}".strip() + " !" * self.ruling

    @property
    def dice(self) -> str:
        """Whose dice or card it used, if any."""
        by = {answer.by for answer in self.answers.values()}
        yours, apps = by & {"die", "card", "both"}, by & {"app", "both"}
        thing = "card" if list(self.answers) == ["card"] else "dice"
        if yours and apps:
            return "your dice and the app's"
        return f"your {thing}" if yours else f"app's {thing}" if apps else ""

    @property
    def marks(self) -> str:
        return " · ".join(filter(None, (*self.report.basis, self.dice)))


@frozen
class Pending:
    """A half-answered line."""

    line: str
    focus: str | None
    question: Report
    asking: int  # the entry that needs the answer
    answers: Mapping[int, Mapping[str, Answer]]  # so far, by entry: a mend replays many
    rolling: bool = False
