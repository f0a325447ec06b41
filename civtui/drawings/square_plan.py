"""A floor plan in character cells.

Each square has a column to its west for a wall. It has a line to its north too if there is room,
and otherwise only where a wall runs.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from civtui.board.square_plan import Edge, Flame, Point, SquarePlan, Token, Zone
from civtui.core.grid import Grid
from civtui.drawings import Patch, Picture

NARROWEST, WIDEST = 3, 11  # cells across a square
FLAME, SMOKE, DOT = "▲", "░", "·"
PALE_UP_TO = 3
TYPED = 4  # cells across a square, in plain text
KEY_WIDTH = 30  # at the least

_GROUNDS = {"floor": " on $room", "smoke": " on $smoke", "safe": "", "bare": ""}
_TONES = {"soft": "$soft", "info": "$info", "good": "$good", "warn": "$warn", "bad": "$bad"}


class Stroke(NamedTuple):
    across: str
    down: str
    style: str


class Name(NamedTuple):
    zone: Zone
    text: str
    row: int
    patch: int  # the first that it covers, counting from the plan's west edge


_STROKES: dict[Edge, Stroke] = {
    "wall": Stroke("━", "┃", "$wall"),
    "scorched": Stroke("╍", "╏", "bold $bad"),
    "breach": Stroke("⋅", ":", "bold $bad"),
    "shut": Stroke("═", "║", "bold $primary"),
    "open": Stroke(" ", " ", "$primary"),
    "outline": Stroke("─", "│", "$frame"),
}
# Indexed by which arms meet: north 1, east 2, south 4 and west 8.
_CORNERS = {"wall": " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "outline": " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"}


def draw(panel: SquarePlan, width: int, height: int) -> Picture:
    sketch = _Sketch(panel, width, height)
    picture = list(sketch.lines())
    # No wider than the plan, which would otherwise shift sideways as the key came and went.
    key = _key(panel, max(KEY_WIDTH, sketch.margin + sketch.across * (sketch.width + 1) + 1))
    return picture + key[: max(0, height - len(picture))]


class _Sketch:
    def __init__(self, panel: SquarePlan, width: int, height: int) -> None:
        self.panel = panel
        self.across, self.down = len(panel.columns), len(panel.rows)
        self.margin = max(map(len, panel.rows))
        self.headed = any(panel.columns)
        self.zones = {point: zone for zone in panel.zones for point in zone.points}
        self.width = max(NARROWEST, min(WIDEST, (width - self.margin - 1) // self.across - 1))
        self.ruled = {y for _, y in panel.north}
        spare = height - 1 if self.headed else height
        evenly = (spare - 1) // self.down - 1
        tightly = (spare - len(self.ruled)) // self.down
        # A second line, for a fire's number and a figure's state, is worth more than even rows.
        if evenly >= min(2, max(1, tightly)):
            self.ruled = set(range(self.down + 1))
            self.height = min(evenly, (self.width + 1) // 2)
        else:
            self.height = max(1, min(2, tightly))
        self.width = min(self.width, 3 * self.height + 3)  # so that a square looks like one
        self.in_walls: list[Name] = []
        self.on_floors: list[Name] = []
        for zone in panel.zones:
            self._place_name(zone)

    def lines(self) -> Iterator[list[Patch]]:
        if self.headed:
            letters = "".join(f" {label:^{self.width}}" for label in self.panel.columns)
            yield [Patch(" " * self.margin + letters, "$soft")]
        for y in range(self.down + 1):
            if y in self.ruled:
                yield [Patch(" " * self.margin), *self._rule(y)]
            if y < self.down:
                yield from self._row(y)

    def _place_name(self, zone: Zone) -> None:
        """In its north wall, where no fire can erase it, or failing that on a clear floor."""
        start, length = self.panel.name_run(zone)
        first, room = 2 * start + 1, length * (self.width + 1) - 1
        if any((name.row, name.patch) == (zone.y, first) for name in self.in_walls):
            room = 0
        elif 0 < room < cell_len(zone.name) and length < zone.width:
            # The corner beside a door is free too.
            first, room = first - 1 if start > zone.x else first, room + 1
        for text in (f"{zone.name} {zone.remark}".strip(), zone.name):
            if cell_len(text) <= room:
                self.in_walls.append(Name(zone, text, zone.y, first))
                return
        needed = cell_len(zone.name) // (self.width + 1) + 1
        for x, y in zone.points:
            run = [(x + step, y) for step in range(needed)]
            if all(self.zones.get(each) is zone and self._is_bare(each) for each in run):
                self.on_floors.append(Name(zone, zone.name, y, 2 * x + 1))
                return
        if room > 0:
            self.in_walls.append(
                Name(zone, set_cell_size(zone.name, room - 1) + "…", zone.y, first)
            )

    def _is_bare(self, point: Point) -> bool:
        return point not in self.panel.flames and point not in self.panel.tokens

    def _rule(self, y: int) -> list[Patch]:
        """The line along the north of a row: a corner, a side, a corner and so on."""
        patches = [self._corner(0, y)]
        for x in range(self.across):
            patches += self._north_side(x, y), self._corner(x + 1, y)
        return _with_names(patches, [name for name in self.in_walls if name.row == y])

    def _north_side(self, x: int, y: int) -> Patch:
        if not (edge := self.panel.north.get((x, y))):
            return self._bare_ground((x, y), self.width)
        stroke = _STROKES[edge]
        if edge == "open":
            return Patch(f"╸{' ' * (self.width - 2)}╺", stroke.style + self._on(x, y))
        return Patch(stroke.across * self.width, stroke.style)

    def _corner(self, x: int, y: int) -> Patch:
        north, west = self.panel.north, self.panel.west
        arms = west.get((x, y - 1)), north.get((x, y)), west.get((x, y)), north.get((x - 1, y))
        if not any(arms):
            return self._bare_ground((x, y), 1)
        kind: Edge = "outline" if "outline" in arms else "wall"
        index = sum(1 << place for place, arm in enumerate(arms) if arm)
        return Patch(_CORNERS[kind][index], _STROKES[kind].style)

    def _on(self, x: int, y: int) -> str:
        zone = self.zones.get((x, y))
        return _GROUNDS[zone.ground] if zone else ""

    def _bare_ground(self, point: Point, width: int) -> Patch:
        return Patch(" " * width, "$frame" + self._on(*point))

    def _row(self, y: int) -> Iterator[list[Patch]]:
        middle = (self.height - 1) // 2
        squares = [self._square((x, y), middle) for x in range(self.across)]
        sides = [self._side((x, y)) for x in range(self.across + 1)]
        for line in range(self.height):
            label = self.panel.rows[y] if line == middle else ""
            patches = [sides[0]]
            for square, side in zip(squares, sides[1:], strict=True):
                patches += square[line], side
            if line == middle:
                patches = _with_names(patches, [name for name in self.on_floors if name.row == y])
            yield [Patch(f"{label:>{self.margin}}", "$soft"), *patches]

    def _side(self, point: Point) -> Patch:
        edge = self.panel.west.get(point)
        if edge in (None, "open"):
            return self._bare_ground(point, 1)
        return Patch(_STROKES[edge].down, _STROKES[edge].style)

    def _square(self, point: Point, middle: int) -> list[Patch]:
        thing, width = self.panel.things.get(point), self.width
        flame, tokens = self.panel.flames.get(point), self.panel.tokens.get(point, ())
        if not (flame or tokens):
            zone = self.zones.get(point)
            blank = self._bare_ground(point, width)._replace(thing=thing)
            lines = [blank] * self.height
            if zone and zone.ground == "smoke":
                lines[middle] = Patch(_centred(SMOKE, width), "$soft on $smoke", thing)
            elif thing:
                style = "bold $good" if zone and zone.ground == "safe" else blank.style
                lines[middle] = Patch(_centred(DOT, width), style, thing)
            return lines
        texts = _texts(flame, tokens, width, self.height)
        style = _flame_style(flame) if flame else _token_style(tokens[0])
        top = (self.height - len(texts)) // 2
        texts = [""] * top + texts + [""] * (self.height - top - len(texts))
        return [Patch(_centred(text, width), style, thing) for text in texts]


def _with_names(patches: list[Patch], names: list[Name]) -> list[Patch]:
    """Written over what was there. A square under a name can still be clicked."""
    for zone, text, _, index in sorted(names, key=lambda name: -name.patch):
        colour = "$bad" if zone.danger else "$good" if zone.ground == "safe" else "$foreground"
        while text and index < len(patches):
            under = patches[index]
            width = cell_len(under.text)
            part = text if cell_len(text) <= width else set_cell_size(text, width)
            ground = _GROUNDS[zone.ground] if " on " in under.style else ""
            over = Patch(part, f"bold {colour}{ground}", under.thing or zone.thing)
            rest = under.text[cell_len(part) :]
            patches[index : index + 1] = [over, under._replace(text=rest)] if rest else [over]
            # A wide letter that has not fitted leaves a space, and goes in the next patch.
            written = part if text.startswith(part) else part[:-1]
            text, index = text.removeprefix(written), index + 1
    return patches


def _texts(flame: Flame | None, tokens: tuple[Token, ...], width: int, height: int) -> list[str]:
    """The rep always leads. What does not fit is left to the lists."""
    if flame and tokens and height == 1:
        return [f"{flame.heat}{_name(tokens[0], width - 1, marked=width > NARROWEST)}"]
    lines = (
        [f" {flame.heat}{FLAME}" if width == NARROWEST else f"{flame.heat}{FLAME}"] if flame else []
    )
    if tokens[height:] and not tokens[0].mark:  # others are there, and have no line
        tokens = (tokens[0]._replace(mark="+"), *tokens[1:])
    lines += (_name(token, width) for token in tokens)
    extras = (
        [flame.tag] if flame else [tokens[0].gauge, tokens[0].state] if len(tokens) == 1 else []
    )
    return (lines + [extra for extra in extras if 0 < len(extra) <= width])[:height]


def _name(token: Token, width: int, marked: bool = True) -> str:
    name, mark = token.name.upper() if token.ours else token.name, token.mark if marked else ""
    return set_cell_size(name, width - len(mark)).rstrip() + mark


def _centred(text: str, width: int) -> str:
    spare = width - cell_len(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def _flame_style(flame: Flame) -> str:
    ink = "$ink-on-pale" if flame.heat <= PALE_UP_TO else "$ink-on-deep"
    return f"bold {ink} on $fire-{flame.heat}"


def _token_style(token: Token) -> str:
    if token.ours:
        return f"bold $background on {_TONES.get(token.tone, '$info')}"
    return f"bold {_TONES.get(token.tone, '$foreground')} on $panel"


def _key(panel: SquarePlan, width: int) -> Picture:
    """For whatever is on the plan, in as many lines as it takes."""
    tokens = [token for tokens in panel.tokens.values() for token in tokens]
    edges = {*panel.north.values(), *panel.west.values()}
    entries = [(Patch(mark, "bold"), state) for mark, state in panel.marks.items()]
    if panel.flames:
        entries.insert(0, (Patch(f"3{FLAME}", _flame_style(Flame(3, ""))), "rep 3"))
    if any(zone.ground == "smoke" for zone in panel.zones):
        entries.append((Patch(SMOKE, "$soft on $smoke"), "smoke"))
    words: dict[Edge, str] = {"shut": "door", "scorched": "scorched", "breach": "burnt through"}
    for edge, meaning in words.items():
        if edge in edges:
            entries.append((Patch(_STROKES[edge].across, _STROKES[edge].style), meaning))
    if any(token.ours for token in tokens):
        entries.append((Patch("ABC", _token_style(Token("", True))), "crew"))
    lines: Picture = []
    used = width
    for sign, meaning in entries:
        length = len(sign.text) + len(meaning) + 3
        if used + length > width:
            lines.append([])
            used = 0
        lines[-1] += Patch("  "), sign, Patch(f" {meaning}", "$soft")
        used += length
    return lines


def as_text(panel: SquarePlan) -> Iterator[Grid]:
    """The same picture with no colour, at a line to a square and a line to a wall."""
    if panel.flames or panel.tokens or panel.north:
        sketch = _Sketch(panel, (TYPED + 1) * (len(panel.columns) + 1), 2 * len(panel.rows) + 2)
        lines = (
            "".join(patch.text for patch in line).rstrip()
            for line in (*sketch.lines(), *_key(panel, 60))
        )
        yield Grid(panel.title, tuple((line,) for line in lines if line), plan=True)
