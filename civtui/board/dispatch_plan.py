"""Emergency Dispatch's plan: the lettered grid, and under it each blaze that has no square."""

from collections.abc import Iterable
from itertools import pairwise

from civtui.board.dispatch_things import figure_thing, fire_thing, look, room_thing
from civtui.board.square_plan import Edge, Flame, Point, SquarePlan, Token, Zone
from civtui.core.thing import Thing
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.callout.dangers import hot_rooms
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import AIR, GRID, Figure, Fire, Sheet
from civtui.rules.dispatch.squares import INCHES, Area, Square

GAP = "…"
EMPTY_RUN = 12  # the most empty columns or rows drawn together: a longer run becomes one gap
MOST_LINES = 64  # columns or rows
BLANK = Area(1, 1, 10, 7)  # the least that is shown, so that there are squares to click
SHELF = 11  # columns, that blazes with no square are laid out across
BLAZE_WIDTH = 3  # at the least, for its name

Axis = list[int | None]  # None is a gap


def plan(sheet: Sheet, weight: int) -> SquarePlan:
    drawing = _Drafting(sheet)
    blazes: dict[int, dict[int, Fire]] = {}
    for number, fire in sheet.patches:
        blazes.setdefault(fire.blaze, {})[number] = fire
    lettered = blazes.pop(GRID, {})
    placed = any(figure.square for figure in sheet.figures.values())
    if lettered or placed or _areas(sheet) or not blazes:
        drawing.add_grid(blank=not blazes)
    drawing.add_blazes(blazes)
    call = sheet.objective and sheet.objective.call
    note = f"{call.level}, code {call.code}" if call else f'{INCHES}" squares'
    return SquarePlan(
        call.title if call else "Fire plan",
        tuple(drawing.columns),
        tuple(drawing.rows),
        tuple(drawing.zones),
        drawing.north,
        drawing.west,
        drawing.flames,
        drawing.tokens,
        drawing.things,
        INCHES,
        "too big to show whole" if drawing.cropped else note,
        weight,
    )


class _Drafting:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.columns: list[str] = []
        self.rows: list[str] = []
        self.zones: list[Zone] = []
        self.north: dict[Point, Edge] = {}
        self.west: dict[Point, Edge] = {}
        self.flames: dict[Point, Flame] = {}
        self.tokens: dict[Point, tuple[Token, ...]] = {}
        self.things: dict[Point, Thing] = {}
        self.cropped = False

    def add_grid(self, blank: bool) -> None:
        xs, ys = (self._axis(wanted) for wanted in self._extent(blank))
        self.columns = [GAP if x is None else squares.letters(x) for x in xs]
        self.rows = [GAP if y is None else str(y) for y in ys]
        points = {
            (x, y): (column, row)
            for row, y in enumerate(ys)
            for column, x in enumerate(xs)
            if x and y
        }
        self._add_zones(xs, ys)
        self._add_walls(points)
        self._add_contents(points)

    def add_blazes(self, blazes: dict[int, dict[int, Fire]]) -> None:
        left, top = 0, len(self.rows) + 1 if self.rows else 0
        for blaze, fires in sorted(blazes.items()):
            xs, ys = [fire.x for fire in fires.values()], [fire.y for fire in fires.values()]
            spread, depth = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
            width = max(BLAZE_WIDTH, spread)
            if left and left + width > max(SHELF, len(self.columns)):
                left, top = 0, len(self.rows)
            if top > MOST_LINES:
                self.cropped = True
                return
            zone = Zone(f"blaze {blaze}", left, top, width, depth, "bare")
            self._outline(zone)
            for number, fire in fires.items():
                point = left + (width - spread) // 2 + fire.x - min(xs), top + fire.y - min(ys)
                room = (room_thing(self.sheet.rooms[fire.room]),) if fire.room else ()
                self.flames[point] = _flame(number, fire)
                self.things[point] = fire_thing(number, fire)._replace(also=room)
            self.columns += [""] * (left + width - len(self.columns))
            self.rows += [""] * (top + depth - len(self.rows))
            left += width + 1

    def _extent(self, blank: bool) -> tuple[set[int], set[int]]:
        """The columns and rows that must be shown, with ground around them to spread to."""
        sheet = self.sheet
        marked = [*sheet.burning_squares, *(f.square for f in sheet.figures.values() if f.square)]
        for area in _areas(sheet):
            marked += [(area.west, area.north), (area.east, area.south)]
        if ground := sheet.ground:
            marked.append((ground.west, ground.north))
            return {x for x, _ in marked}, {y for _, y in marked}
        xs = {x + step for x, _ in marked for step in (-1, 0, 1)} - {0}
        ys = {y + step for _, y in marked for step in (-1, 0, 1)} - {0}
        if blank and max(xs, default=0) <= BLANK.east and max(ys, default=0) <= BLANK.south:
            return xs | {BLANK.west, BLANK.east}, ys | {BLANK.north, BLANK.south}
        return xs, ys

    def _axis(self, wanted: Iterable[int]) -> Axis:
        lines = sorted(wanted)
        axis: Axis = [lines[0]]
        longest = MOST_LINES if lines[-1] - lines[0] < MOST_LINES // 2 else EMPTY_RUN
        for before, line in pairwise(lines):
            axis += range(before + 1, line + 1) if line - before <= longest + 1 else (None, line)
        self.cropped = self.cropped or len(axis) > MOST_LINES
        return axis[:MOST_LINES]

    def _add_zones(self, xs: Axis, ys: Axis) -> None:
        def zone(name: str, area: Area) -> Zone | None:
            across = [i for i, x in enumerate(xs) if x and area.west <= x <= area.east]
            down = [i for i, y in enumerate(ys) if y and area.north <= y <= area.south]
            if not (across and down):
                return None
            return Zone(
                name, across[0], down[0], across[-1] - across[0] + 1, down[-1] - down[0] + 1
            )

        objective = self.sheet.objective
        if objective and (safety := zone("safety", objective.safety)):
            self.zones.append(safety._replace(ground="safe"))
        threats = {}
        if incident := self.sheet.incident:
            threats = {key: f"flash {turns}" for key, turns in hot_rooms(self.sheet).items()}
            threats |= {incident.bottle: f"gas {incident.fuse}"} if incident.bottle else {}
        mapped = [(key, room, room.area) for key, room in self.sheet.rooms.items() if room.area]
        for key, room, area in sorted(mapped, key=lambda each: -each[2].size):
            guarded = bool(objective and objective.guard == key)
            remark = "(guard)" if guarded else "" if room.closed else "(open)"
            if found := zone(room.name, area):
                self.zones.append(
                    found._replace(
                        ground="smoke" if room.smoke else "floor",
                        remark=threats.get(key, remark),
                        danger=guarded or key in threats,
                        thing=room_thing(room),
                    )
                )

    def _add_walls(self, points: dict[Square, Point]) -> None:
        walls = walls_of(self.sheet)
        for square, (column, row) in points.items() if self.zones else ():
            x, y = square
            for edges, beyond, point in (
                (self.north, (x, y - 1), (column, row)),
                (self.west, (x - 1, y), (column, row)),
                (self.north, (x, y + 1), (column, row + 1)),
                (self.west, (x + 1, y), (column + 1, row)),
            ):
                if point not in edges and (barrier := walls.between(square, beyond)):
                    scorched = barrier == "wall" and walls.section(square, beyond).burns
                    edges[point] = "scorched" if scorched else barrier

    def _add_contents(self, points: dict[Square, Point]) -> None:
        sheet, walls = self.sheet, walls_of(self.sheet)
        burning = sheet.burning_squares
        rooms = {key: room_thing(room) for key, room in sheet.rooms.items()}
        standing: dict[Square, list[Figure]] = {}
        for figure in sorted(sheet.people, key=lambda each: bool(each.carrier)):
            if figure.square:
                standing.setdefault(figure.square, []).append(figure)
        for square, point in points.items():
            here: list[Thing] = []
            if figures := standing.get(square):
                here += (figure_thing(sheet, figure) for figure in figures)
                self.tokens[point] = tuple(_token(sheet, figure) for figure in figures)
            if number := burning.get(square):
                here.append(fire_thing(number, sheet.fires[number]))
                self.flames[point] = _flame(number, sheet.fires[number])
            name = squares.spell(*square)
            here.append(Thing("SQUARE", name, f"Square {name}"))
            if room := walls.room_at(square):
                here.append(rooms[room])
            self.things[point] = here[0]._replace(also=tuple(here[1:])) if here[1:] else here[0]

    def _outline(self, zone: Zone) -> None:
        self.zones.append(zone)
        for x in range(zone.x, zone.x + zone.width):
            self.north[x, zone.y] = self.north[x, zone.y + zone.depth] = "outline"
        for y in range(zone.y, zone.y + zone.depth):
            self.west[zone.x, y] = self.west[zone.x + zone.width, y] = "outline"


def _areas(sheet: Sheet) -> list[Area]:
    safety = [sheet.objective.safety] if sheet.objective else []
    return [*safety, *(room.area for room in sheet.rooms.values() if room.area)]


def _token(sheet: Sheet, figure: Figure) -> Token:
    gauge = ""
    if order := figure.order:
        gauge = f"→{order.target[:3]}" if order.job in ("rescue", "go") else order.job
    elif sheet.incident and not (figure.dead or (figure.crew and figure.can_act)):
        gauge = f"♥{AIR - figure.choked}"
    return Token(figure.name, figure.crew, *look(sheet, figure), gauge)


def _flame(number: int, fire: Fire) -> Flame:
    return Flame(fire.rep, f"#{number}✓" if fire.fought else f"#{number}")
