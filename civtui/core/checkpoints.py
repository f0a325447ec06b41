"""How long work lets a front end take a key, or call the work off."""

from collections.abc import Callable

Checkpoint = Callable[[], None]  # called often; it raises if the work is no longer wanted


def carry_on() -> None:
    pass
