"""The map: a hex is its column then its row, or any name."""

import re


def spell(word: str) -> str:
    """`917` is `0917`."""
    return word.zfill(4) if re.fullmatch(r"[0-9]{3}", word) else word


def neighbours(hex: str) -> list[str]:
    """The hexes that touch it. Nothing is known to touch a hex that has only a name."""
    if not re.fullmatch(r"[0-9]{4}", hex):
        return []
    column, row = int(hex[:2]), int(hex[2:])
    slant = 1 if column % 2 == 0 else -1  # even columns sit half a hex lower
    around = [(column, row - 1), (column, row + 1)]
    around += [(column + side, row + step) for side in (-1, 1) for step in (0, slant)]
    return sorted(f"{x:02}{y:02}" for x, y in around if 1 <= x <= 99 and 1 <= y <= 99)
