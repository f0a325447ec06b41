"""What a page may send."""

import json
from typing import NamedTuple

from attrs import field, frozen
from attrs.validators import matches_re
from cattrs import ForbiddenExtraKeysError

from civtui.storage.converter import CONVERTER

IGNORED = "ignored"


@frozen
class Screen:
    """What a page was showing, in the words that the laptop gave it."""

    game: str = ""
    steps: int = 0  # in the save, so that they outlast a restart
    question: str = ""
    focus: str = ""
    menu: int = 0


@frozen
class Send:
    """A line to play, or else something that changes only what its own page shows."""

    id: str = field(validator=matches_re(r"[0-9A-Za-z-]{1,40}"))
    seen: Screen
    line: str = ""
    tapped: bool = False
    thing: str = ""
    option: str = ""
    open: str = ""
    name: str = ""  # for the phone


class Outcome(NamedTuple):
    """Every send has one."""

    status: str  # a result's, or IGNORED for a tap that was no line
    why: str = ""


def read(body: bytes) -> list[Send] | None:
    try:
        return CONVERTER.structure(json.loads(body), list[Send])
    except (
        ValueError,
        TypeError,
        KeyError,
        AttributeError,
        RecursionError,
        ForbiddenExtraKeysError,
    ):
        return None
