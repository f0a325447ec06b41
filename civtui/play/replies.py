"""The buttons that answer an open question."""

from collections.abc import Iterator
from functools import partial
from hashlib import blake2b

from civtui.core import cards
from civtui.core.answers import ROLL_THE_REST, RUB_OUT, Kind
from civtui.core.game import Asked, Pending
from civtui.language.drafts import MORE
from civtui.language.options import Menu, Option
from civtui.play.session import to_rub_out

_YES_OR_NO = {"y": "yes", "n": "no"}
_LEFT_TO_CHANCE = {Kind.DIE: "roll for me", Kind.CARD: "draw for me"}


def replies_to(pending: Pending) -> Menu:
    question = pending.question
    options = list(_cards(question) if question.kind is Kind.CARD else _answers(question))
    if label := _LEFT_TO_CHANCE.get(question.kind):
        options.append(Option(label, line=ROLL_THE_REST, role="chance"))
    if question.captions:
        pairs = zip(question.captions, question.outcomes, strict=True)
        results = tuple(Option(caption, line=word) for caption, word in pairs)
        menu = Menu("The result, in place of the dice", results, buttons=True)
        options.append(Option(f"give the result{MORE}", opens=lambda: menu, role="outcome"))
    if last := to_rub_out(pending):
        word = last[2].words.split()[-1]
        options.append(Option(f"rub out {_YES_OR_NO.get(word, word)}", line=RUB_OUT, role="erase"))
    options.append(Option("cancel", line="cancel", role="cancel"))
    return Menu(pending.line, tuple(options), buttons=True, repeats=question.kind is Kind.DIE)


def question_of(pending: Pending | None) -> str:
    """Something that differs whenever what is being asked does. It starts by naming its pad."""
    if not pending:
        return ""
    question = pending.question
    whole = pending.line, question, pending.context
    pad = (pending.line, question.options) if question.kind is Kind.DIE else whole
    return "/".join(
        blake2b(repr(each).encode(), digest_size=6).hexdigest() for each in (pad, whole)
    )


def on_one_pad(question: str, other: str) -> bool:
    """Whether they ask for dice of one sort, for one line."""
    return question.partition("/")[0] == other.partition("/")[0]


def _answers(question: Asked) -> Iterator[Option]:
    return (Option(_YES_OR_NO.get(word, word), line=word) for word in question.options)


def _cards(question: Asked) -> Iterator[Option]:
    """A suit and then a rank. Every card is there, so that each keeps its place."""
    for letter, suit in cards.SUITS.items():
        ranks = tuple(Option(rank.upper(), line=rank + letter) for rank in cards.RANKS)
        yield Option(suit, opens=partial(Menu, f"Which of the {suit}?", ranks, buttons=True))
    if cards.JOKER in question.options:
        yield Option("joker", line=cards.JOKER)
