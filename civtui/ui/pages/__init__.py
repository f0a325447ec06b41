"""The pages that can fill the screen above the prompt."""

from typing import Protocol

from civtui.ui.drawing import Offer, Picture, Row

WHEEL = 3  # lines


class Page(Protocol):
    def draw(self, width: int, height: int) -> Picture: ...

    def hint(self) -> Row:
        """Shown while the prompt is empty."""

    def steer(self, key: str) -> Offer | bool:
        """Whether the page had a use for the key. An offer is taken as if clicked."""


def stride(key: str, page: int) -> int:
    """How many lines a key moves by, or 0."""
    lines = {"up": 1, "down": 1, "wheelup": WHEEL, "wheeldown": WHEEL}.get(key, 0)
    lines += max(1, page) * (key in ("pageup", "pagedown"))
    return -lines if key.endswith("up") else lines


def window(top: int, picked: int, count: int, height: int) -> int:
    """The first row to show, moved as little as will keep the picked one in view."""
    return max(0, min(max(min(top, picked), picked - height + 1), count - height))
