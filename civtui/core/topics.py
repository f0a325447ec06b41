"""Declaring what a rule set can be asked about."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from civtui.core.report import Basis

S = TypeVar("S")


class Asked(NamedTuple, Generic[S]):
    """All that an answer may draw on, besides the rules' own tables."""

    sheet: S
    turn: int
    values: Mapping[str, str]  # that the question names, by their kinds in the phrasebook


Answering = Callable[[Asked[Any]], str | None]  # None if the question lacks what it needs


class Topic(NamedTuple):
    examples: tuple[str, ...]
    answer: Answering
    basis: Basis | None  # None for what is on the sheet, or is about the app


class Topics:
    """`examples` are questions as players put them, with " / " between."""

    def __init__(self, rulebook: str) -> None:
        self.rulebook = rulebook
        self._topics: list[Topic] = []

    def __iter__(self) -> Iterator[Topic]:
        return iter(self._topics)

    def add(self, examples: str, basis: Basis | None = None) -> Callable[[Answering], Answering]:
        """One whose answer depends on the sheet, or on what the question names."""

        def declare(answer: Answering) -> Answering:
            self._topics.append(Topic(tuple(examples.split(" / ")), answer, basis))
            return answer

        return declare

    def tell(self, examples: str, text: str, basis: Basis = Basis.ARTICLE) -> None:
        self.add(examples, basis)(lambda _: text)

    def pass_on(self, examples: str, subject: str) -> None:
        """One on which the article is silent."""
        self.tell(examples, f"The article is silent on {subject}: see {self.rulebook}.")
