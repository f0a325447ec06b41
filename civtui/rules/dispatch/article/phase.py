"""The fire phase: each patch that nobody fought may grow, or else spread."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from attrs import evolve

from civtui.core.chances import chances
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import listed, percent, some
from civtui.rules.dispatch.article.acting import up_to
from civtui.rules.dispatch.article.hazards import HARMS_FROM
from civtui.rules.dispatch.plan.placing import Heat
from civtui.rules.dispatch.plan.walls import BURNS_FROM, BURNS_TO_BREACH, walls_of
from civtui.rules.dispatch.sheet import GRID, PATCH_LIMIT, TOP_REP, Fire, Sheet, Spot
from civtui.rules.dispatch.squares import STEPS

TOP_REP_ALONE = 4
DICE_A_PATCH = 2  # at the most
CROWD = 2  # other patches nearby, to grow past that
SPREADS = dict(enumerate(STEPS, 1))
SPREAD_WORDS = ", ".join(f"{die} {way}" for die, way in SPREADS.items())

_BLOCK = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x or y]
NEARBY = {
    "edge": [(x, y) for x, y in _BLOCK if min(abs(x), abs(y)) < 2],  # 5x5 less its corners
    "touching": [(x, y) for x, y in _BLOCK if max(abs(x), abs(y)) < 2],
}


class Situation(NamedTuple):
    """All that decides a patch's fate, besides the dice."""

    rep: int
    crowded: bool | None  # None if only the players can tell
    ways: tuple[str, ...]  # in which it would spread
    scorches: tuple[str, ...] = ()  # and in which it would only harm a wall


class Fate(NamedTuple):
    what: Literal["grows", "spreads", "scorches", "no change"]
    way: str = ""


class Ground:
    """Where the patches lie, so that a look around one costs the same however many there are."""

    def __init__(self, sheet: Sheet) -> None:
        self._nearby = NEARBY[sheet.rules.neighbours]
        self._at_start = {fire.spot for fire in sheet.fires.values()}
        self._blazes = Counter(fire.blaze for fire in sheet.fires.values())
        self._edges = sheet.ground
        self._walls = walls_of(sheet)
        self.burning = set(self._at_start)

    @property
    def full(self) -> bool:
        return len(self.burning) >= PATCH_LIMIT

    def situation(self, fire: Fire) -> Situation:
        ways: list[str] = []
        scorches: list[str] = []
        for way in () if self.full else STEPS:
            spot = _step(fire, way)
            if not self._free(spot):
                continue
            if not self.walled(fire, way):
                ways.append(way)
            elif fire.rep >= BURNS_FROM:
                last = self.burns(fire, way) + 1 >= BURNS_TO_BREACH
                (ways if last else scorches).append(way)
        crowded = TOP_REP_ALONE <= fire.rep < TOP_REP and self._crowded(fire)
        return Situation(fire.rep, crowded, tuple(ways), tuple(scorches))

    def walled(self, fire: Fire, way: str) -> bool:
        return fire.blaze == GRID and self._walls.stops(fire.spot[1:], _step(fire, way)[1:])

    def burns(self, fire: Fire, way: str) -> int:
        return self._walls.section(fire.spot[1:], _step(fire, way)[1:]).burns

    def _free(self, spot: Spot) -> bool:
        if self._edges and spot[0] == GRID and not self._edges.holds(*spot[1:]):
            return False
        return spot not in self.burning and on_the_table(spot)

    def _crowded(self, fire: Fire) -> bool | None:
        blaze, x, y = fire.spot
        known = sum(
            blaze != GRID or self._walls.clear((x, y), (x + east, y + south))
            for east, south in self._nearby
            if (blaze, x + east, y + south) in self._at_start
        )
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


def fate(table: Table, number: int, situation: Situation) -> Fate:
    """What a patch does when left alone."""
    rep, crowded, ways, scorches = situation
    may_grow = rep < TOP_REP_ALONE or crowded is not False
    needs = f"{up_to(rep)} grows it." if may_grow else "It cannot grow, whatever you roll."
    growth = table.die(
        "growth die", f"Fire {number}: growth? {needs}", alike=lambda die: may_grow and die <= rep
    )
    working, basis = f"Fire {number}, rep {rep}: growth {growth}", None
    if growth <= rep:
        prompt = f'Fire {number}: are {CROWD} or more other patches within 2" of it?'
        if may_grow and (crowded is not None or table.yes("neighbours", prompt)):
            table.say(f"{working}, grows.")
            return Fate("grows")
        working += " but at the top" if rep == TOP_REP else " but too few neighbours"
        basis = Basis.READING
    spread = table.die(
        "spread die",
        f"Fire {number}: no growth on a {growth}. Spread? {SPREAD_WORDS}.",
        alike=lambda die: SPREADS.get(die) in ways + scorches and die,
    )
    way = SPREADS.get(spread)
    if way in scorches:
        table.say(f"{working}; spread {spread}, {way} into a wall.", Basis.HOUSE)
        return Fate("scorches", way)
    if way and way not in ways:
        table.say(f"{working}; spread {spread}, but {way} is blocked.", Basis.READING)
        return Fate("no change")
    table.say(f"{working}; spread {spread}, {way or 'nowhere'}.", basis)
    return Fate("spreads", way) if way else Fate("no change")


def fire_phase(sheet: Sheet, table: Table, by_square: bool = False) -> Sheet:
    """`by_square` tells it briefly, for a table that is laid out as the plan is."""
    if not sheet.fires:
        return sheet
    table.rests_on(Basis.ARTICLE)
    before, ground = sheet, Ground(sheet)
    fires = {number: _rested(fire) for number, fire in sheet.patches}
    left = [number for number in fires if not sheet.fires[number].fought]
    placed, raised, walls = [], [], []
    if len(left) > 1:
        table.take_a_handful(DICE_A_PATCH * len(left))
    for number in table.each(left, "Fire {}".format):
        fire = fires[number]
        what, way = fate(table, number, ground.situation(fire))
        table.gist(f"{what} {way}".strip())
        if way and ground.walled(fire, way):
            burns = ground.burns(fire, way) + 1
            sheet = sheet.with_section(fire.spot[1:], _step(fire, way)[1:], burns=burns)
            harm = "burns through" if what == "spreads" else "scorches"
            walls.append(f"Fire {number} {harm} the wall {way} of {fire.square}.")
        if what == "grows":
            fires[number] = evolve(fire, rep=fire.rep + 1, news="grew")
            if by_square and fire.square:
                raised.append(f"Raise {fire.square} to rep {fire.rep + 1}")
            else:
                raised.append(f"Raise fire {number} to rep {fire.rep + 1}{_square_of(fire)}")
        elif what == "spreads":
            new = new_number(fires, table)
            patch = fires[new] = _offspring(sheet, fire, way)
            ground.burning.add(patch.spot)
            if by_square and patch.square:
                placed.append(f"Place a rep {patch.rep} at {patch.square}")
            else:
                beside = f"{way} of fire {number}{_square_of(patch)}"
                placed.append(f"Place fire {new}, rep {patch.rep}, {beside}")
    table.order(_summary(len(placed), len(raised)))
    if placed:
        table.highlight(f"+{len(placed)}", "patch" if len(placed) == 1 else "patches")
        table.say("A new patch starts next to the one that spread.", Basis.READING)
    sheet = _catch_people(before, evolve(sheet, fires=fires), table)
    for order in walls:
        table.order(order, Basis.HOUSE)
    for order in placed + raised:
        table.item(order)
    if ground.full:
        table.warn(f"Spread stops at {PATCH_LIMIT:,} patches, the most that I can track.")
    if (fought := len(before.fires) - len(left)) and not by_square:
        table.say(f"Fought this turn, so not rolled for: {fought} of {len(before.fires)}.")
    return sheet


@cache
def outlook(situation: Situation) -> tuple[str, str]:
    """The chances that a patch left alone grows, and spreads. A ? supposes it is crowded."""
    supposed = situation._replace(crowded=situation.crowded is not False)
    fates = chances(lambda table: fate(table, 0, supposed).what)
    grows, spreads = fates.get("grows", Fraction(0)), fates.get("spreads", Fraction(0))
    doubt = "?" if situation.crowded is None else ""
    return percent(grows) + doubt, percent(spreads) + doubt


def _summary(placed: int, raised: int) -> str:
    news = []
    if placed:
        news.append(f"spreads to {some(placed, 'new patch', 'new patches')}")
    if raised:
        news.append(f"grows in {some(raised, 'place')}")
    return f"The fire {listed(news)}." if news else "No fire grows or spreads."


def _catch_people(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    """A patch attacks those whom it has just come within 2" of, or has grown beside."""
    at_risk = [each for each in sheet.people if each.square and not (each.safe or each.dead)]
    if not at_risk:
        return sheet
    was, now, reached = Heat(before), Heat(sheet), []
    for figure in at_risk:
        known, near = was.near(figure.square), now.near(figure.square)
        if set(near) - set(known):
            reached.append(figure.name)
        attackers = tuple(
            number
            for number in near
            if sheet.fires[number].rep >= HARMS_FROM
            if number not in known or sheet.fires[number].news == "grew"
        )
        if attackers:
            sheet = sheet.with_figure(figure, exposed_to=attackers)
    if reached:
        table.order(f'Fire is now within 2" of {listed(reached)}.', Basis.READING)
    return sheet


def _square_of(fire: Fire) -> str:
    return f" ({fire.square})" if fire.square else ""


def _step(fire: Fire, way: str) -> Spot:
    east, south = STEPS[way]
    return fire.blaze, fire.x + east, fire.y + south


def _offspring(sheet: Sheet, parent: Fire, way: str) -> Fire:
    spot = _step(parent, way)
    rep = parent.rep if sheet.rules.spread_rep == "parent" else 1
    shut_in = parent.blaze != GRID and sheet.rules.walls == "stop"  # with no square, so no door
    room = parent.room if shut_in else sheet.room_at(spot, parent.room)
    return Fire(rep, *spot, room=room, news="new")


def _rested(fire: Fire) -> Fire:
    """With the marks of the turn now ending wiped off."""
    if fire.fought or fire.fallen or fire.news:
        return evolve(fire, fought=False, fallen=0, news=None)
    return fire
