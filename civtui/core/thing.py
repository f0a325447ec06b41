"""Something on the board that can be pointed at, and so acted on."""

from typing import NamedTuple


class Thing(NamedTuple):
    """A verb is offered on it if a slot takes its kind, or if it is declared `on` that kind."""

    kind: str  # as a usage has it: TRUCK, SQUARE
    word: str = ""  # that fills the slot
    title: str = ""
    also: tuple["Thing", ...] = ()  # what else is in the same place
    line: str = ""  # that a click plays at once, as for a test that is due
