"""The two themes, and which of them was last chosen."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path
from textual.theme import Theme

_EITHER = {
    "fire-1": "#fbec9a",
    "fire-2": "#f8cf4d",
    "fire-3": "#f79a34",
    "fire-4": "#c2450a",
    "fire-5": "#b0141e",
    "fire-6": "#861a7d",
    "ink-on-pale": "#14171c",
    "ink-on-deep": "#ffffff",
    "card-red": "#b3161e",
    "stream": "#2470b8",
}

DARK = Theme(
    name="dark",
    primary="#f2c14e",
    foreground="#e9e7e0",
    background="#14171c",
    surface="#1c2129",
    panel="#2b323e",
    variables=_EITHER
    | {
        "soft": "#a5adba",
        "frame": "#5c6778",
        "info": "#79c4ff",
        "good": "#7fd98f",
        "warn": "#ffb454",
        "bad": "#ff8078",
        "picked": "#3b4d6a",
        "button": "#39424f",
        "room": "#222934",
        "wall": "#c9ced6",
        "smoke": "#4b4f57",
        "card": "#f5f2ea",
        "woods": "#1d4026",
        "swamp": "#3f3f1b",
        "rubble": "#463834",
        "water": "#183a5c",
        "in-reach": "#5b3f8c",
        "on-a-roll": "#6e2f55",
    },
)
LIGHT = Theme(
    name="light",
    dark=False,
    primary="#8a5200",
    foreground="#1e2127",
    background="#fbf8f1",
    surface="#f3eee2",
    panel="#e2dbc9",
    variables=_EITHER
    | {
        "soft": "#585e68",
        "frame": "#9a9384",
        "info": "#0b5cab",
        "good": "#17692f",
        "warn": "#944600",
        "bad": "#b3221a",
        "picked": "#f5d98f",
        "button": "#d8cfb8",
        "room": "#ede7d8",
        "wall": "#3a3f47",
        "smoke": "#c4c4c4",
        "card": "#ebe4d2",
        "woods": "#c4e2b9",
        "swamp": "#dcdca6",
        "rubble": "#ded2cc",
        "water": "#c2def5",
        "in-reach": "#d5bcff",
        "on-a-roll": "#ffc4de",
    },
)
BY_NAME = {theme.name: theme for theme in (DARK, LIGHT)}


def remembered() -> Theme:
    with suppress(OSError):
        return LIGHT if _file().read_bytes().strip() == LIGHT.name.encode() else DARK
    return DARK


def remember(name: str) -> None:
    with suppress(OSError):  # then it lasts until the app closes
        _file().parent.mkdir(parents=True, exist_ok=True)
        _file().write_text(name)


def _file() -> Path:
    return user_config_path("civtui", appauthor=False) / "theme"
