"""What the widgets tell the app of a click."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from civtui.core.thing import Thing
from civtui.language.options import Option

LEFT_BUTTON = 1
BACK = Option("back")


@dataclass
class ThingClicked(Message):
    thing: Thing


@dataclass
class ThingDragged(Message):
    """The pointer has passed over it with the button down."""

    thing: Thing


@dataclass
class ThingHovered(Message):
    thing: Thing | None


@dataclass
class OptionClicked(Message):
    option: Option


def is_meant(click: events.Click, repeats: bool = False) -> bool:
    """The second half of a double-click would land on whatever the first had put there."""
    return click.button == LEFT_BUTTON and (click.chain == 1 or repeats)
