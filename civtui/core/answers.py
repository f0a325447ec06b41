"""Questions, and who answers them: the record, the typed words or the app's dice."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple

from attrs import frozen

from civtui.core.errors import BadAnswer, SpareAnswers
from civtui.core.words import QUOTE_NAMES, spaced

ROLL_THE_REST = "r"
RUB_OUT = "erase"  # the last answer to a line that is still being asked about
AS_TYPED = "keep"  # the reply to any doubt about a line's words that leaves them as they are


class Kind(StrEnum):
    DIE = "die"
    CARD = "card"
    REPLY = "reply"  # which only the players can give
    NUMBER = "number"  # handed out to a new thing, and never asked for


class Giver(StrEnum):
    PLAYER = "player"
    APP = "app"
    BOTH = "both"  # a pool that the player began and the app finished


class Question(NamedTuple):
    # Unique within an action. It keys the saved answer and seeds the app's dice: never change one.
    id: str
    kind: Kind
    prompt: str
    expects: str
    read: Callable[[str], str | None]
    options: Sequence[str]  # the answers that fit, and for a die or card what chance picks from
    size: int = 1
    outcomes: tuple[tuple[str, str], ...] = ()  # such as `=pass`, in place of dice; with captions
    alike: Callable[[str], Hashable] | None = None  # faces with one value here are equivalent
    worth: Callable[[tuple[int, ...]], Hashable] | None = None  # and so are whole pools


@frozen
class Answer:
    words: str
    kind: Kind
    by: Giver = Giver.PLAYER


RolledOnce = Callable[[], Mapping[tuple[str, str], Answer]]  # by question, and by whom it is about


class Asks(Exception):
    """An answer is missing. The verb runs again from its start once it is given."""

    def __init__(self, question: Question, so_far: Sequence[str]) -> None:
        super().__init__(question.id)
        self.question = question
        self.so_far = so_far


class Answers:
    """The answers to one action. The record comes first, then what was typed, then chance."""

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
        self.just_typed: dict[str, Answer] = {}
        self.rolling = rolling  # the player has said `r`
        self.is_reply = False  # what is typed begins with the answer to a question that was put
        self.is_a_handful = False  # of dice, rolled together: some may turn out not to be needed
        self.is_replay = False  # the line has been played before, so its words are in no doubt
        self.rolled_once: RolledOnce = dict
        self.doubts: set[str] = set()  # the ids of questions about its words
        self._salt = salt
        self._own_dice = own_dice or any(
            answer.kind is Kind.DIE and answer.by is not Giver.APP
            for answer in self.recorded.values()
        )

    @property
    def app_rolls(self) -> bool:
        return self.rolling or not self._own_dice

    def get(self, question: Question) -> list[str]:
        words = self._take_recorded(question)
        if typed := self._take_typed(question, question.size - len(words)):
            words += typed
            self.just_typed[question.id] = self._give(question, words, Giver.PLAYER)
        if len(words) < question.size:
            if question.kind is Kind.REPLY or not self.app_rolls:
                raise Asks(question, words)
            words += self.chance(question, words)
            self._give(question, words, Giver.APP)
        return words

    def clarified(self, question: Question) -> str:
        """A question about the line's words. Any dice that were typed wait until it is answered."""
        self.doubts.add(question.id)
        is_given = self.typed and self.typed[0] in (*question.options, AS_TYPED, "yes", "no")
        if question.id not in self.recorded and self.is_replay:
            return AS_TYPED
        if not (question.id in self.recorded or is_given or self.is_reply):
            raise Asks(question, ())
        return self.get(question)[0]

    def chance(self, question: Question, so_far: list[str]) -> list[str]:
        """Derived from the seed, the entry and the id, so there is no generator to store."""
        rolled = []
        for index in range(len(so_far), question.size):
            key = f"{self._salt}/{question.id}/{index}".encode()
            draw = int.from_bytes(blake2b(key, digest_size=8).digest())
            rolled.append(question.options[draw % len(question.options)])
        return rolled

    def volunteered(self, id: str, kind: Kind, fits: Callable[[str], bool]) -> str | None:
        """A word that the player may give here, but is never asked for."""
        if id in self.recorded:
            answer = self.recorded[id]
            if not fits(answer.words):
                return None
        elif self.typed and fits(self.typed[0]):
            answer = self.just_typed[id] = Answer(self.typed.popleft(), kind)
        else:
            return None
        self.given[id] = answer
        return answer.words

    def finish(self, usage: str = "") -> None:
        """Answers to spare mean a slip."""
        spare = [word for word in self.typed if word != ROLL_THE_REST]
        if not spare or self.is_a_handful:
            return
        used = spaced([each.words for each in self.given.values() if each.by is not Giver.APP])
        after = f" after {used}" if 0 < len(used) < 40 else ""
        advice = f"Type: {usage}" if usage else "Check the line and try again."
        if spare[0].isalpha() and len(spare[0]) > 2:
            advice = f"{QUOTE_NAMES} {advice}"
        raise SpareAnswers(f"Nothing here needs “{spaced(spare[:10])}”{after}.", advice)

    def _give(self, question: Question, words: list[str], by: Giver) -> Answer:
        earlier = self.given.get(question.id)
        if earlier and earlier.by is not by:
            by = Giver.BOTH
        answer = self.given[question.id] = Answer(" ".join(words), question.kind, by)
        return answer

    def _take_recorded(self, question: Question) -> list[str]:
        """After a mend, the record may be too long for the question, or not fit it at all."""
        if answer := self.recorded.get(question.id):
            words = answer.words.split()[: question.size]
            if words and all(map(question.read, words)):
                self._give(question, words, answer.by)
                return words
        return []

    def _take_typed(self, question: Question, most: int) -> list[str]:
        words: list[str] = []
        if self.is_a_handful and question.kind is not Kind.DIE:
            return words
        while self.typed and len(words) < most:
            if self.typed[0] == ROLL_THE_REST:
                self.rolling = True
            elif self.rolling and question.kind is not Kind.REPLY:
                break
            elif word := question.read(self.typed[0]):
                words.append(word)
                self._own_dice = self._own_dice or question.kind is Kind.DIE
            elif self._is_for_later(self.typed[0], question):
                break
            else:
                raise BadAnswer(f"“{self.typed[0]}” is not {question.expects}.", question.prompt)
            self.typed.popleft()
        return words

    def _is_for_later(self, word: str, question: Question) -> bool:
        """While the app is rolling, a word of another sort waits for its own question."""
        if question.kind is Kind.REPLY or self._own_dice:
            return False
        return word.lstrip("-").isdigit() != (question.kind is Kind.DIE)
