"""The fire phase: each patch that nobody fought may grow, or else spread."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from attrs import evolve

from civtui.core.chances import chances
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import percent
from civtui.rules.dispatch.sheet import GRID, PATCH_LIMIT, TOP_REP, Fire, Sheet, Spot

TOP_REP_ALONE = 4
CROWD = 2  # other patches nearby, to grow past that
SPREADS = {1: "north", 2: "east", 3: "south", 4: "west"}
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
GROWS, STAYS = "grows", "no change"

_BLOCK = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x or y]
NEARBY = {
    "edge": [(x, y) for x, y in _BLOCK if min(abs(x), abs(y)) < 2],  # 5x5 less its corners
    "touching": [(x, y) for x, y in _BLOCK if max(abs(x), abs(y)) < 2],
}


class Lie(NamedTuple):
    """All that decides a patch's fate, besides the dice."""

    rep: int
    crowded: bool | None  # None if only the players can tell
    ways: tuple[str, ...]  # in which it is free to spread


class Ground:
    """Where the patches lie, so that a look around one costs the same however many there are."""

    def __init__(self, sheet: Sheet) -> None:
        self._nearby = NEARBY[sheet.rules.neighbours]
        self._at_start = {fire.spot for fire in sheet.fires.values()}
        self._blazes = Counter(fire.blaze for fire in sheet.fires.values())
        self.burning = set(self._at_start)

    @property
    def full(self) -> bool:
        return len(self.burning) >= PATCH_LIMIT

    def lie(self, fire: Fire) -> Lie:
        ways = () if self.full else tuple(way for way in STEPS if self._free(_step(fire, way)))
        return Lie(fire.rep, TOP_REP_ALONE <= fire.rep < TOP_REP and self._crowded(fire), ways)

    def _free(self, spot: Spot) -> bool:
        return spot not in self.burning and on_the_table(spot)

    def _crowded(self, fire: Fire) -> bool | None:
        blaze, x, y = fire.spot
        known = sum((blaze, x + east, y + south) in self._at_start for east, south in self._nearby)
        unknown = len(self._at_start) - self._blazes[blaze]
        return None if known < CROWD <= known + unknown else known >= CROWD


def on_the_table(spot: Spot) -> bool:
    blaze, x, y = spot
    return blaze != GRID or (x > 0 and y > 0)


def new_number(fires: Mapping[int, Fire], table: Table) -> int:
    """A typed number must not overwrite a patch."""
    number = table.number("fire")
    if number in fires:
        raise Refused(f"Fire {number} is burning already. Leave the number out, or pick another.")
    return number


def fate(table: Table, number: int, lie: Lie) -> str:
    """What a patch does when left alone: it grows, stays as it is, or spreads the way named."""
    rep, crowded, ways = lie
    may_grow = rep < TOP_REP_ALONE or crowded is not False
    growth = table.die(
        "growth die", f"Fire {number}: growth die?", alike=lambda die: may_grow and die <= rep
    )
    working, basis = f"Fire {number}, rep {rep}: growth {growth}", None
    if growth <= rep:
        prompt = f'Fire {number}: are {CROWD} or more other patches within 2" of it?'
        if may_grow and (crowded is not None or table.yes("neighbours", prompt)):
            table.say(f"{working}, grows.")
            return GROWS
        working += " but at the top" if rep == TOP_REP else " but too few neighbours"
        basis = Basis.READING
    spread = table.die(
        "spread die",
        f"Fire {number}: spread die?",
        alike=lambda die: SPREADS.get(die) in ways and die,
    )
    way = SPREADS.get(spread)
    if way and way not in ways:
        table.say(f"{working}; spread {spread}, but {way} is blocked.", Basis.READING)
        return STAYS
    table.say(f"{working}; spread {spread}, {way or 'nowhere'}.", basis)
    return way or STAYS


def fire_phase(sheet: Sheet, table: Table) -> Sheet:
    if not sheet.fires:
        return sheet
    table.rests_on(Basis.ARTICLE)
    ground = Ground(sheet)
    fires = {number: _rested(fire) for number, fire in sheet.patches}
    left = [number for number in fires if not sheet.fires[number].fought]
    placed, raised = [], []
    for number in table.each(left, "Fire {}".format):
        fire = fires[number]
        outcome = fate(table, number, ground.lie(fire))
        table.gist(f"spreads {outcome}" if outcome in STEPS else outcome)
        if outcome == GROWS:
            fires[number] = evolve(fire, rep=fire.rep + 1, news="grew")
            raised.append(f"RAISE FIRE {number} to rep {fire.rep + 1}")
        elif outcome in STEPS:
            new = new_number(fires, table)
            patch = fires[new] = _offspring(sheet, fire, outcome)
            ground.burning.add(patch.spot)
            square = f" ({patch.square})" if patch.square else ""
            placed.append(
                f"PLACE FIRE {new}, rep {patch.rep}, {outcome.upper()} of fire {number}{square}"
            )
    for order in placed + raised or ["No fire grows or spreads."]:
        table.order(order)
    if placed:
        table.rests_on(Basis.READING)
    if ground.full:
        table.warn(f"Spread stops at {PATCH_LIMIT:,} patches, the most that I can track.")
    if fought := len(sheet.fires) - len(left):
        table.say(f"Fought this turn, so not rolled for: {fought} of {len(sheet.fires)}.")
    return evolve(sheet, fires=fires)


@cache
def outlook(lie: Lie) -> tuple[str, str]:
    """The chances that a patch left alone grows, and spreads. A ? supposes it is crowded."""
    supposed = lie._replace(crowded=lie.crowded is not False)
    fates = chances(lambda table: fate(table, 0, supposed))
    grows = fates.get(GROWS, Fraction(0))
    spreads = Fraction(sum(fates.get(way, 0) for way in STEPS))
    doubt = "?" * (lie.crowded is None)
    return percent(grows) + doubt, percent(spreads) + doubt


def _step(fire: Fire, way: str) -> Spot:
    east, south = STEPS[way]
    return fire.blaze, fire.x + east, fire.y + south


def _offspring(sheet: Sheet, parent: Fire, way: str) -> Fire:
    spot = _step(parent, way)
    rep = parent.rep if sheet.rules.spread_rep == "parent" else 1
    return Fire(rep, *spot, room=sheet.room_at(spot, parent.room), news="new")


def _rested(fire: Fire) -> Fire:
    """With the marks of the turn now ending wiped off."""
    if fire.fought or fire.fallen or fire.news:
        return evolve(fire, fought=False, fallen=0, news=None)
    return fire
