"""A hex is its column then its row, or any name. Even columns sit half a hex lower."""

import re
from collections.abc import Iterable

LAST = 99  # column or row; some printed maps count from 00


def spell(word: str) -> str:
    """`917` is `0917`."""
    return word.zfill(4) if re.fullmatch(r"[0-9]{3}", word) else word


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


def neighbours(hex: str) -> list[str]:
    """The hexes that are known to touch it."""
    if not (place := locate(hex)):
        return []
    column, row = place
    slant = 1 if column % 2 == 0 else -1
    around = [(column, row - 1), (column, row + 1)]
    around += [(column + side, row + step) for side in (-1, 1) for step in (0, slant)]
    return sorted(f"{x:02}{y:02}" for x, y in around if 0 <= x <= LAST and 0 <= y <= LAST)


def distance(one: str, other: str) -> int:
    """In hexes, between two that have numbers."""
    start, end = locate(one), locate(other)
    assert start and end
    across = abs(start[0] - end[0])
    halves_down = abs(_depth(*start) - _depth(*end))
    # Each step across also goes half a hex up or down, for nothing.
    return across + max(0, halves_down - across) // 2


def clusters(hexes: Iterable[str]) -> list[tuple[str, ...]]:
    """The hexes, in groups that touch."""
    left = set(hexes)
    found = []
    while left:
        cluster = [min(left)]
        left.remove(cluster[0])
        for hex in cluster:
            touching = left.intersection(neighbours(hex))
            left -= touching
            cluster += touching
        found.append(tuple(sorted(cluster)))
    return found


def _depth(column: int, row: int) -> int:
    """How far down the map, in half hexes."""
    return 2 * row + 1 - column % 2
