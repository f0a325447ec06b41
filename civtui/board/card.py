"""A deck of playing cards, as a panel: its top card, what that means, and what is left."""

from collections.abc import Iterator
from typing import NamedTuple

from civtui.board.panels import titled
from civtui.core.grid import Boxes, Grid, Toned
from civtui.core.thing import Thing

FEW_LEFT = 6


class Face(NamedTuple):
    rank: str  # as its corner has it: 7, 10, Q; a joker's is ?
    suit: str  # clubs, diamonds, hearts, spades or joker
    red: bool = False


class SuitSeen(NamedTuple):
    """Which cards of one suit have come up."""

    suit: str
    red: bool
    ranks: tuple[tuple[str, bool], ...]


class Card(NamedTuple):
    title: str
    face: Face | None  # or else its back, which shows how many are left
    caption: tuple[Toned, ...]  # what matters most comes first, since a small panel drops the last
    left: int
    total: int
    seen: tuple[SuitSeen, ...] = ()
    flip: Thing | None = None  # a click on the card
    deck: Thing | None = None  # a click on the count
    note: str = ""
    weight: int = 1

    @property
    def kind(self) -> str:
        return "card"

    @property
    def remaining(self) -> str:
        return f"{self.left} of {self.total} left"

    @property
    def running_out(self) -> bool:
        return self.left <= FEW_LEFT

    def grids(self) -> Iterator[Grid]:
        yield Grid(titled(self), (*((line,) for line in self.caption), (f"{self.remaining}.",)))
        if any(seen for suit in self.seen for _, seen in suit.ranks):
            yield Grid(
                "Cards seen",
                tuple(
                    (suit.suit, *(Boxes(int(seen), 1) for _, seen in suit.ranks))
                    for suit in self.seen
                    if suit.suit != "joker"
                ),
                head=("", *(rank for rank, _ in self.seen[0].ranks)),
            )
        for suit in self.seen:
            if suit.suit == "joker" and (jokers := sum(seen for _, seen in suit.ranks)):
                yield Grid("Jokers seen", ((Boxes(jokers, len(suit.ranks)),),))
