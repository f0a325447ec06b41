"""A clause, and the terms that it is read as.

A term's cost is a measure of surprise. There is none in "truck 2"; a bare 2 could be anything.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from civtui.talk import english
from civtui.talk.labels import with_label
from civtui.talk.lexicon import Phrases, is_whole, listed
from civtui.talk.tokens import PLUS, VALUE, Token, phrases
from civtui.talk.values import Found

ALLOWED = 0.5
BARE = 1.0
SECOND_BEST = 2.0
STRAINED = 3.0
_BETWEEN_DICE = (",", "and", "then", "a", "an", "&", "+", "/", "-", PLUS)


class Role(Enum):
    FILLER = auto()
    SEPARATOR = auto()
    CUE = auto()
    VALUE = auto()
    DICE = auto()
    ANSWER = auto()


class Term(NamedTuple):
    start: int
    end: int
    role: Role
    cost: float = 0
    words: tuple[str, ...] = ()  # a value, or some answers
    slot: str = ""
    bare: bool = False  # it is a number with nothing to say what it is
    placed: bool = False  # a word such as "from" says which slot it is for
    unsure: bool = False
    new: bool = False  # it is a name that is not on the sheet
    label: bool = False  # it is a label, with no value beside it
    cues: bool = False  # it names the verb as well, as "paramedic" does


class Clause:
    """Some tokens, and what is in them whichever verb they mean."""

    def __init__(self, line: str, tokens: Sequence[Token], turn: int = 0) -> None:
        self.line, self.tokens = line, tokens
        self.stems = {token.stem for token in tokens} | {VALUE for token in tokens if token.number}
        weak = ((i, i + 1) for i, token in enumerate(tokens) if token.is_weak or token.is_manner)
        commas = [(i, i + 1) for i, token in enumerate(tokens) if token.text in ",?"]
        self.filler = {*listed(english.FILLER).spans(tokens), *weak}
        self.separators = {*listed(english.SEPARATORS).spans(tokens), *commas}
        self.correcting = set(listed(english.CORRECTING).spans(tokens))
        self.choosing = set(listed(english.CHOOSING).spans(tokens))
        self.adding = {*listed(english.ADDING).spans(tokens), *Phrases([(PLUS,)]).spans(tokens)}
        self.doubts = set(listed(english.DOUBTS, ", ".join(english.HEDGES.split())).spans(tokens))
        self.this_turn = set(listed(f"turn {turn}").spans(tokens))
        self.dice = list(_dice(tokens))

    def text(self, start: int, end: int) -> str:
        return self.line[self.tokens[start].start : self.tokens[end - 1].end]


def _dice(tokens: Sequence[Token]) -> Iterator[Term]:
    """A label takes in the whole run of numbers that follows it: "rolled 2 and then 4"."""
    numbers = [Found(i, i + 1, t.number, bare=True) for i, t in enumerate(tokens) if t.number]
    for each in numbers:
        if is_whole(tokens, each.start, each.end):
            yield Term(each.start, each.end, Role.DICE, BARE, (each.word,), bare=True)
    for text, cost in ((english.DICE_LABELS, 0.0), (english.SHORT_DICE_LABELS, SECOND_BEST)):
        for label in phrases(text):
            for each in with_label(label, tokens, numbers):
                words, end = [each.word], each.end
                while is_whole(tokens, each.start, end):
                    yield Term(each.start, end, Role.DICE, cost, tuple(words))
                    while end < len(tokens) and tokens[end].stem in _BETWEEN_DICE:
                        end += 1
                    if end == len(tokens) or not tokens[end].number or label[0] == VALUE:
                        break
                    words, end = [*words, tokens[end].number], end + 1
