"""One module per rule set, named after it, with one pure function: `draw(sheet, scene)`."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from civtui.core.game import Entry, Verdict
from civtui.ui.drawing import Picture


class Scene(NamedTuple):
    """A pane fills the width, and uses up to the height."""

    width: int
    height: int
    turn: int
    verdict: Verdict | None
    log: Sequence[Entry]  # read from disk on demand, so look only at its end


def draw(ruleset: str, sheet: Any, scene: Scene) -> Picture:
    picture: Picture = import_module(f"{__name__}.{ruleset}").draw(sheet, scene)
    return picture
