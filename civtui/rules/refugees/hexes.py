"""A hex is its column then its row, or any name. Every other column sits half a hex lower."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

LAST = 99  # column or row; some printed maps count from 00


def spell(word: str) -> str:
    """`917` is `0917`."""
    return word.zfill(4) if re.fullmatch(r"[0-9]{3}", word) else word


@lru_cache(maxsize=4096)
def locate(hex: str) -> tuple[int, int] | None:
    """Its column and row. A hex that has only a name is nowhere."""
    if len(hex) == 4 and hex.isascii() and hex.isdigit():
        return int(hex[:2]), int(hex[2:])
    return None


def is_numbered(hex: str) -> bool:
    return locate(hex) is not None


def is_in_00(hex: str) -> bool:
    """Whether it is in column 00 or row 00, which most maps lack."""
    return 0 in (locate(hex) or ())


def side(one: str, other: str) -> str:
    """The name of the hexside between two that touch."""
    return f"{one} {other}" if one < other else f"{other} {one}"


class Layout(NamedTuple):
    lower: Literal["even", "odd"] = "even"  # columns

    def neighbours(self, hex: str) -> tuple[str, ...]:
        """The hexes that are known to touch it."""
        return _neighbours(self, hex) if is_numbered(hex) else ()

    def distance(self, one: str, other: str) -> int:
        """In hexes, between two that have numbers."""
        (column, depth), (other_column, other_depth) = self._place(one), self._place(other)
        across = abs(column - other_column)
        # Each step across also goes half a hex up or down, for nothing.
        return across + max(0, abs(depth - other_depth) - across) // 2

    def line(self, one: str, other: str) -> list[str]:
        """The hexes on the straight way, with both ends. It is the same way in either direction."""
        if other < one:
            return self.line(other, one)[::-1]
        (x, y), (end_x, end_y) = self._place(one), self._place(other)

        def strays(hex: str) -> tuple[int, int, int]:
            column, depth = self._place(hex)
            aside = abs((column - x) * (end_y - y) - (depth - y) * (end_x - x))
            return self.distance(hex, other), aside, abs(int(hex[2:]) - int(other[2:]))

        way = [one]
        while way[-1] != other:
            way.append(min(self.neighbours(way[-1]), key=strays))
        return way

    def clusters(self, hexes: Iterable[str]) -> list[tuple[str, ...]]:
        """The hexes, in groups that touch."""
        left = set(hexes)
        found = []
        while left:
            cluster = [min(left)]
            left.remove(cluster[0])
            for hex in cluster:
                touching = left.intersection(self.neighbours(hex))
                left -= touching
                cluster += touching
            found.append(tuple(sorted(cluster)))
        return found

    def is_lower(self, column: int) -> bool:
        return column % 2 == (self.lower == "odd")

    def _place(self, hex: str) -> tuple[int, int]:
        """Its column, and how far down the map it is in half hexes."""
        column, row = int(hex[:2]), int(hex[2:])
        return column, 2 * row + self.is_lower(column)


@cache
def _neighbours(layout: Layout, hex: str) -> tuple[str, ...]:
    column, row = int(hex[:2]), int(hex[2:])
    top = row if layout.is_lower(column) else row - 1  # of the two that touch it on each side
    left, right = column - 1, column + 1
    around = (
        *((left, top), (left, top + 1)),
        *((column, row - 1), (column, row + 1)),
        *((right, top), (right, top + 1)),
    )
    return tuple(f"{x:02}{y:02}" for x, y in around if 0 <= x <= LAST and 0 <= y <= LAST)
