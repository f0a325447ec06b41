"""The library's index cards: each game from its first and last lines alone, and its campaign."""

import mmap
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from civtui.core.errors import Refused
from civtui.storage.reading import load
from civtui.storage.records import MALFORMED, Cover, Header, read_cover, read_header, unseal

_LINE_GUESS = 1 << 20  # a first or last line is rarely longer; if it is, the whole file is read


class Card(NamedTuple):
    path: Path
    header: Header
    cover: Cover


class Unreadable(NamedTuple):
    path: Path
    why: str


class Campaign(NamedTuple):
    cards: list[Card]  # in the order played, copies of a game included

    @property
    def name(self) -> str:
        named = [card.cover.campaign for card in self.cards if card.cover.campaign]
        return named[-1] if named else self.cards[0].cover.name

    @property
    def played(self) -> str:
        return max(card.cover.played for card in self.cards)

    @property
    def games(self) -> list[Card]:
        """Each game once: of a game and its restored copies, the one played last."""
        return list({card.header.id: card for card in self.cards}.values())


class Listing(NamedTuple):
    campaigns: list[Campaign]
    unreadable: list[Unreadable]


def read_card(path: Path) -> Card | Unreadable:
    try:
        with suppress(*MALFORMED), path.open("rb") as file:
            header = read_header(file.readline(_LINE_GUESS), path.name)[0]
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
                floor = max(0, len(data) - _LINE_GUESS)
                last = data[max(floor, data.rfind(b"\n", floor, len(data) - 1)) :]
            return Card(path, header, read_cover(unseal(last.strip())))
        contents = load(path)
        return Card(path, contents.header, contents.cover)
    except Refused as refusal:
        return Unreadable(path, str(refusal))
    except OSError as error:
        return Unreadable(path, f"{path.name} cannot be read: {error.strerror}.")


def campaigns(cards: Iterable[Card]) -> list[Campaign]:
    """The most recently played first."""
    grouped: dict[str, list[Card]] = {}
    for card in sorted(cards, key=lambda c: (c.header.part, c.header.started, c.cover.played)):
        grouped.setdefault(card.header.campaign, []).append(card)
    return sorted(map(Campaign, grouped.values()), key=lambda each: each.played, reverse=True)
