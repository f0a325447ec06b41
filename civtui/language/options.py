"""What every front end shows to be picked from."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from civtui.core.thing import Thing

# A key that a front end may keep in a place of its own.
Role = Literal["", "cancel", "chance", "outcome", "erase", "done"]


class Option(NamedTuple):
    """With no line, menu or draft, it only holds the place of a key that has no use just now."""

    label: str
    help: str = ""
    line: str = ""  # that it plays, or else:
    opens: Callable[[], "Menu"] | None = None
    draft: str = ""  # or else the start of a line, for the player to finish
    short: str = ""  # how it would be typed
    role: Role = ""
    goes_on: "GoesOn | None" = None  # from its draft


Pick = Callable[[Thing], Option | None]
# For a line that has been typed only as far as the value that was wanted: the next thing to pick.
GoesOn = Callable[[str], Option | None]


class Menu(NamedTuple):
    title: str
    options: tuple[Option, ...]
    line: str = ""  # so far, which the player may finish by typing
    buttons: bool = False  # its options are a word or two
    pick: Pick | None = None  # if a thing on the board would do
    repeats: bool = False  # two quick clicks on one option are both meant
    held: tuple[Thing, ...] = ()  # what it is about, and what has been picked for it
    goes_on: GoesOn | None = None  # from its line
    reach: tuple[tuple[Thing, bool], ...] = ()  # where a piece can go, and whether that is sure
    paints: bool = False  # a drag across the board picks all that it passes
    foresee: Callable[[Thing], tuple[str, list[Thing]]] | None = None  # a move there, and its way
