"""The table as a grid of 2" squares. a1 is its north-west corner, and letters run east."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from attrs import frozen

from civtui.core.errors import Refused

Square = tuple[int, int]  # column and row, each from 1

INCHES = 2  # along a square's side
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

_SQUARE = re.compile(r"([a-z]{1,2})([0-9]{1,3})")


@frozen
class Area:
    west: int
    north: int
    east: int
    south: int

    def __str__(self) -> str:
        return f"{spell(self.west, self.north)}:{spell(self.east, self.south)}"

    def __iter__(self) -> Iterator[Square]:
        for y in range(self.north, self.south + 1):
            for x in range(self.west, self.east + 1):
                yield x, y

    @property
    def width(self) -> int:
        return self.east - self.west + 1

    @property
    def depth(self) -> int:
        return self.south - self.north + 1

    @property
    def size(self) -> int:
        return self.width * self.depth

    def holds(self, x: int, y: int) -> bool:
        return self.west <= x <= self.east and self.north <= y <= self.south

    def overlaps(self, other: "Area") -> bool:
        corner = max(self.west, other.west), max(self.north, other.north)
        return self.holds(*corner) and other.holds(*corner)


def apart(one: Square, other: Square) -> int:
    """In squares, a diagonal step counting as one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def beside(square: Square) -> list[Square]:
    """The squares that share a side with it."""
    x, y = square
    return [
        (x + east, y + south) for east, south in STEPS.values() if x + east > 0 and y + south > 0
    ]


def around(square: Square) -> list[Square]:
    """The square itself, and the eight that touch it."""
    x, y = square
    return [(x + east, y + south) for south in (-1, 0, 1) for east in (-1, 0, 1)]


def side(one: Square, other: Square) -> str:
    """The name of the side that two squares share: `e2 f2`."""
    return " ".join(spell(*square) for square in sorted((one, other)))


def read_side(name: str) -> tuple[Square, Square]:
    one, other = map(read, name.split())
    assert one and other, name
    return one, other


def letters(x: int) -> str:
    """a to z, then aa."""
    before, last = divmod(x - 1, len(ascii_lowercase))
    return (letters(before) if before else "") + ascii_lowercase[last]


def spell(x: int, y: int) -> str:
    return f"{letters(x)}{y}"


def read(word: str) -> Square | None:
    if not (found := _SQUARE.fullmatch(word.casefold())):
        return None
    if not int(found[2]):
        raise Refused(f"There is no square {word}. Rows count from 1: try {found[1]}1.")
    x = 0
    for letter in found[1]:
        x = x * len(ascii_lowercase) + ascii_lowercase.index(letter) + 1
    return x, int(found[2])


def read_area(word: str) -> Area | None:
    """Two opposite corners, or one square."""
    first, colon, second = word.partition(":")
    one, other = read(first), read(second if colon else first)
    if not (one and other):
        return None
    (west, east), (north, south) = map(sorted, zip(one, other, strict=True))
    return Area(west, north, east, south)
