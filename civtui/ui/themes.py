"""What each ink looks like, in the dark and in the light, and which of the two was last chosen."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_config_path
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from civtui.ui.drawing import Row

DARK, LIGHT = "dark", "light"

# Each in the dark, then in the light.
PAPER = ("#14171c", "#fbf8f1")
PEN = ("#e9e7e0", "#1e2127")
INKS = {
    "bold": ("bold",) * 2,
    "struck": ("strike",) * 2,
    "soft": ("#a5adba", "#585e68"),
    "frame": ("#5c6778", "#9a9384"),
    "title": ("bold #f2c14e", "bold #8a5200"),
    "strip": ("on #262c36", "on #e7e1d3"),
    "mark": ("#14171c on #f2c14e", "#ffffff on #8a5200"),
    "cursor": ("#14171c on #e9e7e0", "#fbf8f1 on #1e2127"),
    "picked": ("on #34435a", "on #f5d98f"),
    "good": ("#7fd98f", "#17692f"),
    "warn": ("#ffb454", "#9c4a00"),
    "bad": ("#ff8078", "#b3221a"),
    "info": ("#79c4ff", "#0b5cab"),
    "fire1": ("#14171c on #f7ecae", "#1e2127 on #fbec9a"),
    "fire2": ("#14171c on #f8d257", "#1e2127 on #f8cf4d"),
    "fire3": ("#14171c on #f79a34",) * 2,
    "fire4": ("#ffffff on #cc4a0a",) * 2,
    "fire5": ("#ffffff on #b0141e",) * 2,
    "fire6": ("#ffffff on #861a7d",) * 2,
    "room": ("#b4bcc9 on #222934", "#4c525c on #ede7d8"),
    "smoke": ("#e9e7e0 on #4b4f57", "#1e2127 on #c4c4c4"),
    "card": ("#14171c on #f5f2ea", "#1e2127 on #e9e2d0"),
    "card-red": ("#c01a22 on #f5f2ea", "#b3161e on #e9e2d0"),
    "card-edge": ("#f5f2ea", "#e9e2d0"),
}


class Palette:
    """The theme in use. Textual's own themes restyle every widget, which slows the launch."""

    def __init__(self) -> None:
        self.name = _remembered()

    def choose(self, name: str = "") -> None:
        """With no name, the other one."""
        self.name = name or (LIGHT if self.name == DARK else DARK)
        with suppress(OSError):  # then it lasts until the app closes
            _file().parent.mkdir(parents=True, exist_ok=True)
            _file().write_text(self.name)

    def strip(self, line: Row, width: int, paper: str = "") -> Strip:
        light = self.name == LIGHT
        segments = [Segment(span.text, _style(span.ink, light)) for span in line]
        return Strip(segments).adjust_cell_length(width, _style(paper, light))


@cache
def _style(ink: str, light: bool) -> Style:
    plain = Style(color=PEN[light], bgcolor=PAPER[light])
    return Style.chain(plain, *(Style.parse(INKS[name][light]) for name in ink.split()))


def _remembered() -> str:
    with suppress(OSError):
        return LIGHT if _file().read_bytes().strip() == LIGHT.encode() else DARK
    return DARK


def _file() -> Path:
    return user_config_path("civtui", appauthor=False) / "theme"
