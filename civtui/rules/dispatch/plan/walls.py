"""The walls of the mapped rooms, and what they keep apart."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Literal

from civtui.rules.dispatch import squares
from civtui.rules.dispatch.sheet import Figure, Section, Sheet
from civtui.rules.dispatch.squares import Area, Square

BURNS_FROM = 3  # the rep of a patch that can harm a wall
BURNS_TO_BREACH = 2

Barrier = Literal["wall", "shut", "open", "breach"]
MappedRoom = tuple[str, Area, bool]  # its key, its squares and whether it is closed

_REMEMBERED = 8_192
_VIEWPOINTS = 512
_PLAIN = Section()


class Walls:
    """They seldom change and are asked about at every step, so they remember their answers."""

    def __init__(
        self, rooms: tuple[MappedRoom, ...], sections: tuple[tuple[str, Section], ...], solid: bool
    ) -> None:
        self.solid = solid
        self._rooms = sorted(rooms, key=lambda room: (room[1].size, room[0]))
        self._opened = {key for key, _, closed in rooms if not closed}
        self._sections = {squares.read_side(side): section for side, section in sections}
        self.room_at = lru_cache(_REMEMBERED)(self._room_at)
        self.between = lru_cache(_REMEMBERED)(self._between)
        self.clear = lru_cache(_REMEMBERED)(self._clear)
        self.view_from = lru_cache(_VIEWPOINTS)(self._view_from)
        self.steps = lru_cache(_REMEMBERED)(self._steps)

    def section(self, one: Square, other: Square) -> Section:
        return self._sections.get((one, other) if one < other else (other, one), _PLAIN)

    def stops(self, one: Square, other: Square) -> bool:
        return self.solid and self.between(one, other) in ("wall", "shut")

    def touching(self, one: Square, other: Square) -> bool:
        """Within 2", with no wall between."""
        return squares.apart(one, other) <= 1 and self.clear(one, other)

    def doors_of(self, room: str) -> list[tuple[Square, Square]]:
        """Each as the square inside it and the square beyond."""
        sides = (side for side, section in self._sections.items() if section.door)
        return [
            (inside, beyond)
            for side in sides
            for inside, beyond in (side, side[::-1])
            if self.room_at(inside) == room != self.room_at(beyond)
        ]

    def room_of(self, figure: Figure) -> str | None:
        return self.room_at(figure.square) if figure.square else figure.room

    def _room_at(self, square: Square) -> str | None:
        return next((key for key, area, _ in self._rooms if area.holds(*square)), None)

    def _between(self, one: Square, other: Square) -> Barrier | None:
        """What stands on the side that two squares share."""
        rooms = {self.room_at(one), self.room_at(other)}
        if len(rooms) == 1:
            return None
        section = self.section(one, other)
        if section.burns >= BURNS_TO_BREACH:
            return "breach"
        if not section.door:
            return "wall"
        return "open" if section.ajar or rooms & self._opened else "shut"

    def _clear(self, one: Square, other: Square) -> bool:
        """Whether heat or water could pass in a straight line."""
        return not self.solid or _line_is_free(one, other, self.stops)

    def _view_from(self, square: Square) -> Callable[[Square], bool]:
        """Each viewpoint remembers for itself, so that many fires cannot crowd out the answers."""
        return cache(partial(self._line_of_sight, square))

    def _line_of_sight(self, one: Square, other: Square) -> bool:
        """Even where walls stop nothing, a closed room hides what is in it."""
        if not self._rooms:
            return True
        (west, east), (north, south) = map(sorted, zip(one, other, strict=True))
        crossed = Area(west, north, east, south)
        if not any(area.overlaps(crossed) for _, area, _ in self._rooms):
            return True
        return self.clear(one, other) if self.solid else _line_is_free(one, other, self._hides)

    def _hides(self, one: Square, other: Square) -> bool:
        rooms = {self.room_at(one), self.room_at(other)} - {None}
        return self.between(one, other) in ("wall", "shut") and not rooms <= self._opened

    def _steps(self, square: Square) -> list[Square]:
        """Where a figure can step: through any door, but never across a corner."""
        x, y = square
        steps = [
            each
            for each in squares.beside(square)
            if not (self.solid and self.between(square, each) == "wall")
        ]
        for corner in ((x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)):
            block = (square, corner, (x, corner[1]), (corner[0], y))
            if min(corner) > 0 and not (self.solid and len(set(map(self.room_at, block))) > 1):
                steps.append(corner)
        return steps


def walls_of(sheet: Sheet) -> Walls:
    rooms = tuple((key, room.area, room.closed) for key, room in sheet.rooms.items() if room.area)
    return _walls(rooms, tuple(sheet.sections.items()), sheet.rules.walls == "stop")


_walls = lru_cache(4)(Walls)


def _line_is_free(start: Square, end: Square, stops: Callable[[Square, Square], bool]) -> bool:
    """From centre to centre. Through a corner exactly, either way round it will do."""
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    east, south = (1 if end[0] > start[0] else -1), (1 if end[1] > start[1] else -1)
    here, columns, rows = start, 0, 0
    while here != end:
        x, y = here
        # Negative if the line meets the next column before the next row.
        lead = (2 * columns + 1) * down - (2 * rows + 1) * across
        if lead == 0:
            ahead = x + east, y + south
            if all(stops(here, by) or stops(by, ahead) for by in ((x + east, y), (x, y + south))):
                return False
        else:
            ahead = (x + east, y) if lead < 0 else (x, y + south)
            if stops(here, ahead):
                return False
        here, columns, rows = ahead, abs(ahead[0] - start[0]), abs(ahead[1] - start[1])
    return True
