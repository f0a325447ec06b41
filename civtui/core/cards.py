"""Playing cards, spelled rank then suit: `qd`, `10h`, and `jk` for a joker."""

import re

JOKER = "jk"
JOKERS = (JOKER, JOKER)
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a")
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
RED_SUITS = ("diamonds", "hearts")
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)

_COURT = {"j": "jack", "q": "queen", "k": "king", "a": "ace"}
# Phones add a variation selector to a suit.
_PIPS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs])")


def read(word: str) -> str | None:
    word = word.casefold().translate(_PIPS)
    if word in (JOKER, "joker"):
        return JOKER
    found = _CARD.fullmatch(word)
    return found[1].replace("t", "10") + found[2] if found else None


def rank(card: str) -> str:
    return card[:-1]


def suit(card: str) -> str:
    return SUITS[card[-1]]


def in_words(card: str) -> str:
    """`queen of diamonds`."""
    return "joker" if card == JOKER else f"{_COURT.get(rank(card), rank(card))} of {suit(card)}"
