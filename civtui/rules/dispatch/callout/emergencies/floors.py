"""The floor plans. Each is 22" by 14", with the street along its south edge.

None has more than four lines of wall from east to west, so that it fits a small screen whole.
"""

from math import ceil
from typing import NamedTuple

from civtui.rules.dispatch.callout.emergencies.draws import Draws
from civtui.rules.dispatch.squares import Area, Square, beside

WIDTH, DEPTH = 11, 6  # a building is one square narrower, which leaves a path down its side
STREET = Area(1, DEPTH + 1, WIDTH, DEPTH + 1)
FRONTAGE = WIDTH - 1
LETTERS_A_SQUARE = 4

Door = tuple[Square, Square]


class Floor(NamedTuple):
    rooms: dict[str, Area]
    doors: list[Door]  # the first is the way in
    seats: list[str]  # the rooms that a fire may start in, the likeliest first; "" is the road
    occupied: list[str]  # the rooms that people may be in
    guard: str | None = None

    def mirrored(self) -> "Floor":
        def flip(square: Square) -> Square:
            return WIDTH + 1 - square[0], square[1]

        rooms = {
            name: Area(WIDTH + 1 - area.east, area.north, WIDTH + 1 - area.west, area.south)
            for name, area in self.rooms.items()
        }
        return self._replace(rooms=rooms, doors=[(flip(a), flip(b)) for a, b in self.doors])


def house(draws: Draws) -> Floor:
    """Three rooms at the back, and one or two on each side of the hall."""
    back, hall = draws.between(2, 3), draws.between(4, 6)
    west, east = draws.pick(((3, 6), (3, 7), (4, 7)))
    rooms = {
        "hall": Area(hall, back + 1, hall + 1, DEPTH),
        "bedroom": Area(1, 1, west, back),
        draws.pick(("bath", "nursery", "study")): Area(west + 1, 1, east, back),
        "kitchen": Area(east + 1, 1, FRONTAGE, back),
    }
    wings = [(1, hall - 1), (hall + 2, FRONTAGE)]
    names = ["lounge", *draws.shuffled(("dining", "garage", "den", "snug"))]
    for first, last in draws.shuffled(wings):
        if back == 2 and draws.one_in(2):
            rooms[names.pop(0)] = Area(first, back + 3, last, DEPTH)
            rooms[names.pop(0)] = Area(first, back + 1, last, back + 2)
        else:
            rooms[names.pop(0)] = Area(first, back + 1, last, DEPTH)
    doors = [_front_door(draws, rooms["hall"]), _side_door(draws, rooms["kitchen"])]
    doors += _inner_doors(draws, rooms, "hall")
    living = draws.shuffled(name for name in rooms if name != "hall")
    first_seat = draws.pick(("kitchen", "kitchen", "lounge", "bedroom"))
    seats = [first_seat, *(name for name in living if name != first_seat)]
    return Floor(rooms, doors, seats, draws.shuffled(living))


def flats(draws: Draws) -> Floor:
    """One storey: flats on both sides of a passage, with a front hall and a fire escape."""
    north = draws.between(3, 4)
    south = draws.between(north, 4)
    west, east = draws.pick(((3, 6), (3, 7), (4, 7)))
    hall = draws.between(4, 6)
    homes = [
        Area(1, 1, west, north - 1),
        Area(west + 1, 1, east, north - 1),
        Area(east + 1, 1, FRONTAGE, north - 1),
        Area(1, south + 1, hall - 1, DEPTH),
        Area(hall + 2, south + 1, FRONTAGE, DEPTH),
    ]
    rooms = {
        "passage": Area(1, north, FRONTAGE, south),
        "hall": Area(hall, south + 1, hall + 1, DEPTH),
        **{f"flat{number}": area for number, area in enumerate(homes, 1)},
    }
    doors = [_front_door(draws, rooms["hall"]), _side_door(draws, rooms["passage"])]
    doors += _inner_doors(draws, rooms, "passage")
    names = list(rooms)[2:]
    return Floor(rooms, doors, draws.shuffled(names), draws.shuffled(names))


def warehouse(draws: Draws) -> Floor:
    """One great floor and a loading bay, with a store that must not catch."""
    split, bay = draws.between(6, 7), draws.between(3, 5)
    guard = draws.pick(("paint", "gas", "fuel"))
    rooms = {
        "floor": Area(1, 1, split, 4),
        "bay": Area(1, 5, bay, DEPTH),
        "office": Area(bay + 1, 5, FRONTAGE, DEPTH),
    }
    ends = [Area(split + 1, 1, FRONTAGE, 2), Area(split + 1, 3, FRONTAGE, 4)]
    rooms[guard], rooms["packing"] = draws.shuffled(ends)
    doors = [
        _front_door(draws, rooms["bay"]),
        _front_door(draws, rooms["office"]),
        _side_door(draws, rooms["packing"]),
        *_inner_doors(draws, rooms, "floor"),
    ]
    occupied = draws.shuffled(("office", "packing"))
    return Floor(rooms, doors, ["floor"], occupied, guard=guard)


def crash(draws: Draws) -> Floor:
    """Two lanes of wrecks. Each is a room, with doors on its south side."""
    rooms, doors = {}, []
    for row, names in zip(
        draws.shuffled((1, 4)),
        (("tanker", draws.pick(("car", "taxi"))), ("bus", draws.pick(("van", "pickup")))),
        strict=True,
    ):
        x = draws.between(2, 3)
        for name in draws.shuffled(names):
            length = {"tanker": 3, "bus": 4}.get(name, 2)
            area = rooms[name] = Area(x, row, x + length - 1, row + 1)
            columns = range(area.west, area.east + 1)
            sides = [draws.pick(columns)] if name == "tanker" else columns[::2]
            doors += [((column, row + 1), (column, row + 2)) for column in sides]
            x += length + draws.between(1, 2)
    occupied = draws.shuffled(name for name in rooms if name != "tanker")
    return Floor(rooms, doors, [""], occupied, guard="tanker")


def _front_door(draws: Draws, room: Area) -> Door:
    x = draws.between(room.west, room.east)
    return (x, DEPTH), (x, DEPTH + 1)


def _side_door(draws: Draws, room: Area) -> Door:
    y = draws.between(room.north, room.south)
    return (FRONTAGE, y), (WIDTH, y)


def _inner_doors(draws: Draws, rooms: dict[str, Area], hub: str) -> list[Door]:
    """A door for each room: from the hub if they meet, or else from a room nearer to it."""
    doors: list[Door] = []
    reached = [hub]
    for fussy in (True, False):
        for name in reached:
            for other, area in rooms.items():
                if other in reached:
                    continue
                shared = [(a, b) for a in area for b in beside(a) if rooms[name].holds(*b)]
                if fussy:
                    shared = [door for door in shared if _names_fit(rooms, [*doors, door])]
                if shared:
                    doors.append(draws.pick(shared))
                    reached.append(other)
    return doors


def _names_fit(rooms: dict[str, Area], doors: list[Door]) -> bool:
    """Whether each room has enough unbroken north wall to carry its name on a small screen."""
    broken = {max(door) for door in doors if door[0][0] == door[1][0]}
    for name, area in rooms.items():
        wall = "".join(
            " " if (x, area.north) in broken else "#" for x in range(area.west, area.east + 1)
        )
        if "#" * ceil(len(name) / LETTERS_A_SQUARE) not in wall:
            return False
    return True
