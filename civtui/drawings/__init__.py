"""The panels that are pictures. A module is named after its kind of panel, and has one function:

    draw(panel, width, height) -> Picture

It picks the largest scale that fits. A picture that fits at none is made larger, and scrolls,
but for any first columns and lines that the module gives as `AXES`.
"""

from typing import NamedTuple

from civtui.core.grid import Tone
from civtui.core.thing import Thing

STYLES: dict[Tone, str] = {
    "plain": "",
    "soft": "$soft",
    "strong": "bold",
    "info": "$info",
    "good": "bold $good",
    "warn": "bold $warn",
    "bad": "bold $bad",
}


class Patch(NamedTuple):
    text: str  # never markup
    style: str = ""  # Textual's, with the theme's variables: "bold $ink-on-hot on $fire-5"
    thing: Thing | None = None  # what a click on it means


Picture = list[list[Patch]]
