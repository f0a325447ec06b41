"""The route finder, against a search of every walk that is written straight from the rules."""

from functools import cache
from itertools import pairwise

from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from civtui.rules.refugees import movement
from civtui.rules.refugees.ground import TERRAINS, Ground
from civtui.rules.refugees.hexes import Layout, side
from civtui.rules.refugees.routes import this_turn
from civtui.rules.refugees.sheet import Sheet, Truck
from civtui.rules.refugees.variants import Rules
from tests.volume import examples

HEXES = [f"{column:02}{row:02}" for column in range(1, 6) for row in range(1, 6)]
A_HEX = st.sampled_from(HEXES)
POINTS = st.integers(1, 4)
RULES = st.builds(Rules, lower_columns=st.sampled_from(["even", "odd"])) | st.builds(
    Rules,
    truck_points=st.integers(1, 5),
    road_cost=st.integers(1, 2),
    town_cost=POINTS,
    clear_cost=POINTS,
    hover_points=st.integers(1, 3),
    hover_second_points=st.integers(1, 2),
    hover_clear_cost=st.integers(1, 2),
    hover_town_cost=POINTS,
    hover_road_bonus=st.booleans(),
)


@st.composite
def sheets(draw):
    rules, random = draw(RULES), draw(st.randoms(use_true_random=True))
    layout = Layout(rules.lower_columns)
    sides = sorted({side(a, b) for a in HEXES for b in layout.neighbours(a) if b in HEXES})
    ground = Ground(
        {hex: random.choice(TERRAINS) for hex in random.sample(HEXES, 8)},
        dict.fromkeys(random.sample(sides, random.randint(0, 16)), True),
        dict.fromkeys(random.sample(sides, 8), True),
        HEXES[-1],
    )
    truck = Truck(draw(st.booleans()), refugees=draw(st.sampled_from([0, 5])), hex=draw(A_HEX))
    towns, hot = tuple(random.sample(HEXES, 6)), dict.fromkeys(random.sample(HEXES, 2), "ruling")
    return Sheet(rules, {1: truck}, town_hexes=towns, hot=hot, ground=ground)


def cost_of(sheet, start, end):
    """None if it is closed."""
    rules, hovers, ground = sheet.rules, sheet.trucks[1].hover, sheet.ground
    if end not in HEXES or end in sheet.hot:
        return None
    if side(start, end) in ground.roads:
        return rules.road_cost
    if side(start, end) in ground.streams and not hovers:
        return None
    if end in sheet.town_hexes:
        return rules.hover_town_cost if hovers else rules.town_cost
    if hovers:
        return (
            rules.hover_clear_cost
            if ground.terrain.get(end, "clear") in ("clear", "water")
            else None
        )
    return rules.clear_cost if ground.terrain.get(end, "clear") == "clear" else None


def is_off_road(sheet, start, end):
    return side(start, end) not in sheet.ground.roads


def takes_a_roll(sheet, start, end):
    truck = sheet.trucks[1]
    is_clear = is_off_road(sheet, start, end) and end not in sheet.town_hexes
    return bool(is_clear and truck.refugees and not truck.hover)


def halts(sheet, walk):
    steps = pairwise(walk)
    in_town = (is_off_road(sheet, a, b) and b in sheet.town_hexes for a, b in steps)
    return sheet.trucks[1].hover and any(in_town)


def is_one_move(sheet, walk, points):
    truck, steps = sheet.trucks[1], list(pairwise(walk))
    costs = [cost_of(sheet, *step) for step in steps]
    if None in costs or halts(sheet, walk[:-1]) or any(takes_a_roll(sheet, *s) for s in steps):
        return False
    for start, end in steps[1:]:
        by_a_road = any(hex in each for each in sheet.ground.roads for hex in (start, end))
        must_stop = side(start, end) in sheet.ground.streams or (truck.refugees and by_a_road)
        if must_stop and is_off_road(sheet, start, end):
            return False
    all_by_road = not any(is_off_road(sheet, *step) for step in steps)
    return sum(costs) <= points + (truck.hover and all_by_road and sheet.rules.hover_road_bonus)


def one_turn_from(sheet):
    """For a hex: each end of a turn from there, and the turns that it takes on average."""
    rules, truck, around = sheet.rules, sheet.trucks[1], sheet.layout.neighbours
    moves = [rules.hover_points, rules.hover_second_points] if truck.hover else [rules.truck_points]
    moves[-1] -= bool(truck.refugees)

    @cache
    def walks(start, points):
        found = [(start,)]
        for walk in found:
            longer = ((*walk, hex) for hex in around(walk[-1]) if hex not in walk)
            found += (each for each in longer if is_one_move(sheet, each, points))
        return {(walk[-1], halts(sheet, walk)) for walk in found}

    @cache
    def ends(start):
        found = {(start, False)}
        for points in moves:
            found |= {end for hex, halted in found if not halted for end in walks(hex, points)}
        open_hexes = (hex for hex in around(start) if cost_of(sheet, start, hex))
        one_hex = {hex: 2 if takes_a_roll(sheet, start, hex) else 1 for hex in open_hexes}
        return one_hex | {hex: 1 for hex, _ in found if hex != start}

    return ends


def turns_from(ends, start):
    turns = {start: 0}
    for _ in HEXES:
        for hex, so_far in list(turns.items()):
            for end, more in ends(hex).items():
                turns[end] = min(turns.get(end, 999), so_far + more)
    return turns


@examples(120)
@given(sheets())
def test_reach_and_routes_agree_with_brute_force(sheet):
    truck, ends = sheet.trucks[1], one_turn_from(sheet)
    assert movement.reach(sheet, truck) == {hex: n == 1 for hex, n in ends(truck.hex).items()}
    turns = turns_from(ends, truck.hex)
    for goal in set(HEXES) - {truck.hex}:
        route = movement.route_to(sheet, truck, goal)
        assert (route[-1].turns + 1 if route else None) == turns.get(goal)
        if route:
            stop = this_turn(route)[-1].hex
            assert ends(truck.hex)[stop] + turns_from(ends, stop)[goal] == turns[goal]


@examples(80)
@given(sheets())
def test_a_move_in_two_parts_goes_no_further_than_one(sheet):
    truck = sheet.trucks[1]
    whole, by_parts = movement.reach(sheet, truck), set()
    for hex, arrival in movement.arrivals(sheet, truck).items():
        if hex != truck.hex:
            moved = evolve(movement.with_pace(sheet, 1, arrival.pace).trucks[1], hex=hex)
            by_parts |= {hex, *movement.reach(sheet, moved)}
    assert by_parts - {truck.hex} == set(whole)


@given(A_HEX, A_HEX, st.sampled_from(["even", "odd"]))
def test_a_straight_line_is_a_shortest_way_and_the_same_backwards(one, other, lower):
    layout = Layout(lower)
    line = layout.line(one, other)
    assert (len(line), line[::-1]) == (layout.distance(one, other) + 1, layout.line(other, one))
    assert all(end in layout.neighbours(start) for start, end in pairwise(line))
