"""What a page may send."""

import json

from attrs import field, frozen
from attrs.validators import matches_re
from cattrs import ForbiddenExtraKeysError

from civtui.storage.converter import CONVERTER


@frozen
class Screen:
    """What a page was showing, in the words that the laptop gave it."""

    game: str = ""
    run: str = ""  # of the server: steps are counted afresh in each
    steps: int = 0
    question: str = ""
    focus: str = ""
    menu: int = 0


@frozen
class Send:
    """A line to play, or one of the other four, which only change what its own page shows."""

    id: str = field(validator=matches_re(r"[0-9A-Za-z-]{1,40}"))
    seen: Screen
    line: str = ""
    tapped: bool = False
    thing: str = ""
    option: str = ""
    open: str = ""
    focus: str = ""


def read(text: str) -> Send | None:
    try:
        return CONVERTER.structure(json.loads(text), Send)
    except (
        ValueError,
        TypeError,
        KeyError,
        AttributeError,
        RecursionError,
        ForbiddenExtraKeysError,
    ):
        return None
