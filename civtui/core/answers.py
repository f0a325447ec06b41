"""Labelled questions, and who answers them: the record, the typed words or the app's dice."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import Literal, NamedTuple

from attrs import frozen

from civtui.core.errors import Refused
from civtui.core.words import QUOTE_NAMES, spaced

ROLL_THE_REST = "r"

Kind = Literal["die", "card", "reply"]
# Besides the kinds that players give: a die or card of the app's, a pool that they shared,
# and a number handed out.
By = Literal["die", "card", "reply", "app", "both", "number"]


class Question(NamedTuple):
    label: str  # unique within an entry, and the same when the entry is replayed
    kind: Kind
    prompt: str
    expects: str
    read: Callable[[str], str | None]
    size: int = 1
    faces: Sequence[str] = ()  # what chance picks from
    alike: Callable[[str], Hashable] | None = None  # faces with one value here are equivalent
    worth: Callable[[tuple[int, ...]], Hashable] | None = None  # and so are whole pools


@frozen
class Answer:
    words: str
    by: By


class Asks(Exception):
    """An answer is missing. The verb runs again from its start once it is given."""

    def __init__(self, question: Question, missing: int) -> None:
        super().__init__(question.label)
        self.question = question
        self.missing = missing


class Answers:
    """The answers to one entry. The record comes first, then what was typed, then chance."""

    def __init__(
        self,
        salt: str = "",
        typed: Iterable[str] = (),
        recorded: Mapping[str, Answer] | None = None,
        *,
        own_dice: bool = False,
        rolling: bool = False,
    ) -> None:
        self.typed = deque(typed)
        self.recorded = recorded or {}
        self.given: dict[str, Answer] = {}  # in the order asked
        self.players: dict[str, Answer] = {}  # the part of them typed just now
        self.rolling = rolling  # the player has said `r`
        self._salt = salt
        self._own_dice = own_dice or any(a.by in ("die", "both") for a in self.recorded.values())

    @property
    def app_rolls(self) -> bool:
        return self.rolling or not self._own_dice

    def get(self, question: Question) -> list[str]:
        words, by = self._on_record(question)
        while self.typed and len(words) < question.size and (word := self._next_typed(question)):
            words.append(word)
            by = question.kind if by in (None, question.kind) else "both"
            self.players[question.label] = Answer(" ".join(words), by)
        missing = question.size - len(words)
        if missing and question.kind != "reply" and self.app_rolls:
            words += self.chance(question, words)
            by, missing = "app" if by in (None, "app") else "both", 0
        if by:
            self.given[question.label] = Answer(" ".join(words), by)
        if missing:
            raise Asks(question, missing)
        return words

    def chance(self, question: Question, so_far: list[str]) -> list[str]:
        """Derived from the seed, the entry and the label, so there is no generator to store."""
        rolled = []
        for index in range(len(so_far), question.size):
            key = f"{self._salt}/{question.label}/{index}".encode()
            draw = int.from_bytes(blake2b(key, digest_size=8).digest())
            rolled.append(question.faces[draw % len(question.faces)])
        return rolled

    def volunteered(self, label: str, by: By, fits: Callable[[str], bool]) -> str | None:
        """A word that the player may give here, but is never asked for."""
        if label in self.recorded:
            answer = self.recorded[label]
            if not fits(answer.words):
                return None
        elif self.typed and fits(self.typed[0]):
            answer = self.players[label] = Answer(self.typed.popleft(), by)
        else:
            return None
        self.given[label] = answer
        return answer.words

    def finish(self, usage: str = "") -> None:
        """Surplus answers mean a slip."""
        if surplus := [word for word in self.typed if word != ROLL_THE_REST]:
            used = spaced([answer.words for answer in self.given.values() if answer.by != "app"])
            after = f" after {used}" if 0 < len(used) < 40 else ""
            quotes = f" {QUOTE_NAMES}" * (surplus[0].isalpha() and len(surplus[0]) > 2)
            advice = f"Type: {usage}" if usage else "Check the line and try again."
            raise Refused(f"Nothing here needs “{spaced(surplus[:10])}”{after}.{quotes} {advice}")

    def _on_record(self, question: Question) -> tuple[list[str], By | None]:
        if answer := self.recorded.get(question.label):
            words = answer.words.split()[: question.size]
            if words and all(map(question.read, words)):
                return words, answer.by
        return [], None

    def _next_typed(self, question: Question) -> str | None:
        while self.typed and self.typed[0] == ROLL_THE_REST:
            self.typed.popleft()
            self.rolling = True
        if not self.typed or (self.rolling and question.kind != "reply"):
            return None
        typed = self.typed[0]
        if word := question.read(typed):
            self.typed.popleft()
            self._own_dice |= question.kind == "die"
            return word
        # While the app is rolling, a word of another kind waits for its own question.
        slip = (question.kind == "die") == typed.lstrip("-").isdigit()
        if question.kind == "reply" or self._own_dice or slip:
            raise Refused(f"“{typed}” is not {question.expects}. {question.prompt}")
        return None
