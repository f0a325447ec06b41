"""The ground as the players have described it. Any hex that they have not is clear."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, get_args

from attrs import field, frozen

from civtui.rules.refugees import hexes

Terrain = Literal["woods", "swamp", "rubble", "water", "clear"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)


@frozen
class Ground:
    terrain: Mapping[str, Terrain] = field(factory=dict)
    # By the hexside that each crosses or follows. As mappings, so that a save holds only changes.
    roads: Mapping[str, bool] = field(factory=dict)
    streams: Mapping[str, bool] = field(factory=dict)
    last_hex: str | None = None  # the map's bottom right corner

    @property
    def is_described(self) -> bool:
        """Only then are moves checked."""
        return bool(self.terrain or self.roads or self.streams)

    @cached_property
    def rough(self) -> frozenset[tuple[str, Terrain]]:
        return frozenset(each for each in self.terrain.items() if each[1] != "clear")

    @cached_property
    def sides(self) -> tuple[frozenset[str], frozenset[str]]:
        """Those with roads, and those with streams."""
        return frozenset(self.roads), frozenset(self.streams)

    @cached_property
    def corners(self) -> tuple[str, ...]:
        """Of the least rectangle that holds it all."""
        every = {*self.terrain, *" ".join([*self.roads, *self.streams]).split()}
        if not every:
            return ()
        columns, rows = [hex[:2] for hex in every], [hex[2:] for hex in every]
        return min(columns) + min(rows), max(columns) + max(rows)

    def hexes_of(self, terrain: Terrain) -> list[str]:
        return sorted(hex for hex, each in self.terrain.items() if each == terrain)

    def holds(self, hex: str) -> bool:
        """Whether the map reaches that far."""
        place, last = hexes.locate(hex), hexes.locate(self.last_hex or "")
        return not (place and last) or (place[0] <= last[0] and place[1] <= last[1])
