"""What is shown of a game, as plain values. Each rule set has a module here, named after it."""

from importlib import import_module
from typing import Any

from civtui.board.named import with_marks
from civtui.board.panels import Part, Scene
from civtui.core.roster import marks_on


def board(ruleset: str, sheet: Any, scene: Scene) -> Part:
    part: Part = import_module(f"{__name__}.{ruleset}").board(sheet, scene)
    return with_marks(part, marks_on(sheet))
