"""A floor plan in character cells.

Each square has a column to its west for a wall. It has a line to its north too if there is room,
and otherwise only where a wall runs.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from civtui.board.square_plan import Edge, Flame, Point, SquarePlan, Token, Zone
from civtui.ui.drawings import Patch, Picture

NARROWEST, WIDEST = 3, 11  # cells across a square
FLAME, SMOKE, DOT = "▲", "░", "·"
PALE_UP_TO = 3

_GROUNDS = {"floor": " on $room", "smoke": " on $smoke", "safe": "", "bare": ""}
_TONES = {"soft": "$soft", "info": "$info", "good": "$good", "warn": "$warn", "bad": "$bad"}


class Stroke(NamedTuple):
    across: str
    down: str
    style: str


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
    picture = list(_Sketch(panel, width, height).lines())
    return picture + _key(panel, width)[: max(0, height - len(picture))]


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
        self.names: dict[Point, tuple[Zone, str]] = {}  # in a wall, by the square where each starts
        self.floor_names: dict[Point, tuple[Zone, str]] = {}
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

    def _span(self, squares: int) -> int:
        return squares * (self.width + 1) - 1

    def _place_name(self, zone: Zone) -> None:
        """In its north wall, where no fire can erase it, or failing that on a clear floor."""
        start, length = self.panel.name_run(zone)
        own = (start, zone.y) not in self.names
        for text in (f"{zone.name} {zone.remark}".strip(), zone.name):
            if own and cell_len(text) <= self._span(length):
                self.names[start, zone.y] = zone, text
                return
        needed = cell_len(zone.name) // (self.width + 1) + 1
        for x, y in zone.points:
            run = [(x + step, y) for step in range(needed)]
            if all(self.zones.get(each) is zone and self._is_bare(each) for each in run):
                self.floor_names[x, y] = zone, zone.name
                return
        if length and own:
            self.names[start, zone.y] = zone, set_cell_size(zone.name, self._span(length) - 1) + "…"

    def _is_bare(self, point: Point) -> bool:
        return point not in self.panel.flames and point not in self.panel.tokens

    def _rule(self, y: int) -> Iterator[Patch]:
        """The line along the north of a row."""
        x = 0
        while x < self.across:
            yield self._corner(x, y)
            edge = self.panel.north.get((x, y))
            if named := self.names.get((x, y)):
                zone, text = named
                squares = cell_len(text) // (self.width + 1) + 1
                stroke = _STROKES[edge or "wall"]
                style = "bold $bad" if zone.danger else "bold $foreground"
                yield Patch(text, style, zone.thing)
                yield Patch(stroke.across * (self._span(squares) - cell_len(text)), stroke.style)
                x += squares
                continue
            if edge == "open":
                yield Patch(f"╸{' ' * (self.width - 2)}╺", _STROKES[edge].style + self._on(x, y))
            elif edge:
                yield Patch(_STROKES[edge].across * self.width, _STROKES[edge].style)
            else:
                yield self._bare_ground((x, y), self.width)
            x += 1
        yield self._corner(x, y)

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
            patches = [Patch(f"{label:>{self.margin}}", "$soft")]
            for side, square in zip(sides, squares, strict=False):
                patches += side, square[line]
            patches.append(sides[-1])
            if line == middle and self.floor_names:
                self._write_on_floor(patches, y)
            yield patches

    def _write_on_floor(self, patches: list[Patch], y: int) -> None:
        """Over the squares and the gaps between them, each of which keeps its thing."""
        for (x, row), (zone, text) in self.floor_names.items():
            colour = "$good" if zone.ground == "safe" else "$foreground"
            index = 2 * x + 2
            while row == y and text:
                width = cell_len(patches[index].text)
                part = set_cell_size(text, width)
                patches[index] = Patch(part, f"bold {colour}{self._on(x, y)}", patches[index].thing)
                text, index = text[max(1, len(part)) :], index + 1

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


def _texts(flame: Flame | None, tokens: tuple[Token, ...], width: int, height: int) -> list[str]:
    """The rep always leads. What does not fit is left to the lists."""
    if flame and tokens and height == 1:
        return [f"{flame.heat}{_name(tokens[0], width - 1, marked=width > NARROWEST)}"]
    lines = [f" {flame.heat}{FLAME}" if width % 2 else f"{flame.heat}{FLAME}"] if flame else []
    lines += (_name(token, width) for token in tokens)
    extras = [flame.tag] if flame else [tokens[0].state] if len(tokens) == 1 else []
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
            lines.append([Patch("  ")])
            used = 2
        lines[-1] += sign, Patch(f" {meaning}  ", "$soft")
        used += length
    return lines
