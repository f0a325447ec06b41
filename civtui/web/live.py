"""A board, as the parts of a live page."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from civtui.board.hex_map import Ground, HexMap
from civtui.board.panels import MAPS, Part, panels
from civtui.core.thing import Thing
from civtui.web.rendering import live_part, noting_targets


class Drawn(NamedTuple):
    parts: dict[str, str]  # by the id of the element that holds each
    things: Mapping[str, Thing]  # all that can be tapped in them, by key


def drawn(board: Part | None, playing: bool) -> Drawn:
    every = list(panels(board)) if board else []
    picture = next((panel for panel in every if panel.kind in MAPS), None)
    lists = [panel for panel in every if panel is not picture]
    with noting_targets() as things:
        parts: dict[str, str] = {
            "map": live_part("map", playing, picture),
            "lists": live_part("lists", playing, lists),
        }
    if isinstance(picture, HexMap):
        ground = _ground(picture.ground(whole=playing), playing)
        return Drawn(parts | ground.parts, {**ground.things, **things})
    return Drawn(parts, things)


@lru_cache(maxsize=8)
def _ground(ground: Ground, playing: bool) -> Drawn:
    """The empty hexes are most of a map, and seldom change, so they are a part of their own."""
    with noting_targets() as things:
        return Drawn({"ground": live_part("ground", playing, ground)}, things)
