"""How Emergency Dispatch's figures, fires and rooms appear, on the plan and in the lists alike."""

from typing import NamedTuple

from civtui.core.grid import Tone
from civtui.core.thing import Thing
from civtui.rules.dispatch.lists import in_words
from civtui.rules.dispatch.sheet import Figure, Fire, Room, Sheet


class Look(NamedTuple):
    mark: str
    state: str  # short enough for a narrow list
    tone: Tone


def look(sheet: Sheet, figure: Figure) -> Look:
    """The one thing about a figure that matters most now."""
    if figure.dead:
        return Look("†", "dead" if figure.status == "dead" else "seems dead", "bad")
    if figure.safe:
        return Look("»", "safe", "good")
    if figure.unconfirmed:
        return Look("?", "reported", "warn")
    if figure.carrier:
        return Look("↑", "carried", "info")
    if figure.pinned:
        return Look("×", "pinned", "bad")
    if not figure.can_walk:
        return Look(
            "↓", "down" if sheet.incident and figure.status == "out" else figure.status, "bad"
        )
    if figure.status != "ok":
        return Look("!", figure.status, "warn")
    if sheet.carried_by(figure):
        return Look("+", "carrying", "info")
    if figure.acted:
        return Look("✓", "acted", "soft")
    if sheet.objective and not (figure.crew or figure.rescuer):
        return Look("" if sheet.incident else "?", "trapped", "warn")
    return Look("", "", "plain")


def figure_thing(sheet: Sheet, figure: Figure) -> Thing:
    """On a call-out, one who is waiting for help is a place to send the crew to."""
    waiting = not figure.can_act or figure.pinned or not (figure.crew or figure.rescuer)
    kind = "HELPLESS" if sheet.objective and figure.square and waiting else "WHO"
    marks = [in_words(figure.role), f"rep {figure.rep}"]
    if figure.hose:
        marks.append("hose")
    if figure.status != "ok":
        marks.append(figure.state)
    return Thing(kind, figure.name, f"{figure.name}: {', '.join(marks)}")


def fire_thing(number: int, fire: Fire) -> Thing:
    return Thing("FIRE", str(number), f"Fire {number}, rep {fire.rep}")


def room_thing(room: Room) -> Thing:
    return Thing("ROOM", room.name, f"Room {room.name}")
