"""What each ink looks like, in the dark and in the light, and which of the two was last chosen."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_config_path
from rich.style import Style
from textual.theme import Theme

DARK, LIGHT = "dark", "light"

# Each in the dark, then in the light.
PAPER = ("#14171c", "#fbf8f1")
PEN = ("#e9e7e0", "#1e2127")
STRIP = ("#262c36", "#e7e1d3")
ACCENT = ("#f2c14e", "#8a5200")
INKS = {
    "bold": ("bold",) * 2,
    "struck": ("strike",) * 2,
    "soft": ("#a5adba", "#585e68"),
    "frame": ("#5c6778", "#9a9384"),
    "title": tuple(f"bold {colour}" for colour in ACCENT),
    "strip": tuple(f"on {colour}" for colour in STRIP),
    "mark": ("#14171c on #f2c14e", "#ffffff on #8a5200"),
    "picked": ("on #34435a", "on #f3dfae"),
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


@cache
def style(ink: str, dark: bool) -> Style:
    side = not dark
    plain = Style(color=PEN[side], bgcolor=PAPER[side])
    return Style.chain(plain, *(Style.parse(INKS[name][side]) for name in ink.split()))


def textual_theme(name: str) -> Theme:
    """For the prompt, which Textual draws."""
    side = name == LIGHT
    return Theme(
        name,
        primary=ACCENT[side],
        foreground=PEN[side],
        background=PAPER[side],
        surface=STRIP[side],
        dark=not side,
    )


def remembered() -> str:
    with suppress(OSError):
        return LIGHT if _file().read_bytes().strip() == LIGHT.encode() else DARK
    return DARK


def remember(name: str) -> None:
    with suppress(OSError):  # then it lasts until the app closes
        _file().parent.mkdir(parents=True, exist_ok=True)
        _file().write_text(name)


def _file() -> Path:
    return user_config_path("civtui", appauthor=False) / "theme"
