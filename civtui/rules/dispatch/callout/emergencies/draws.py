"""Chance that depends on nothing but a code, so that it is the same on every machine."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """A stream of draws. Each topic has its own, so that a change to one leaves the rest alone."""

    def __init__(self, *topic: object) -> None:
        self._topic = "/".join(map(str, topic))
        self._drawn = 0

    def between(self, low: int, high: int) -> int:
        self._drawn += 1
        digest = blake2b(f"{self._topic}/{self._drawn}".encode(), digest_size=8).digest()
        return low + int.from_bytes(digest) % (high - low + 1)

    def one_in(self, ways: int) -> bool:
        return self.between(1, ways) == 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(len(left))]
