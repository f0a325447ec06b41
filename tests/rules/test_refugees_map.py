from importlib.resources import files
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.rules.refugees import RULESET, hexes
from tests.player import Player, begun, script_of
from tests.rules.test_refugees import LOADED, SIXTH, aboard, refugees, sheet_of
from tests.volume import examples

MAP = "camp at 0101; towns 0202 0302 0505 0506 0909"
TIE = "camp at 0505; towns 0502 0508 0909 : 0508"
seeded = examples(60)


def nearest(player):
    return player["refugees.nearest"], player["refugees.town_count"]


@pytest.mark.parametrize("start", ["0101", "0201", "0917", "1412", "9999"])
def test_distances_match_a_search_over_neighbours(start):
    steps, queue = {start: 0}, [start]
    for hex in queue:
        for other in hexes.Layout().neighbours(hex):
            if other not in steps:
                steps[other] = steps[hex] + 1
                queue.append(other)
    assert len(steps) == 100 * 100
    assert {hex: hexes.Layout().distance(start, hex) for hex in steps} == steps
    assert {hex: hexes.Layout().distance(hex, start) for hex in steps} == steps


@pytest.mark.parametrize(
    ("lines", "empty", "count"),
    [
        (MAP, "0202 0302", 3),
        ("towns 202 302 505; camp at 101", "0202 0302", 1),
        ("towns 0202 0505", "", 2),
        ("camp at 0101; towns 0505; towns 0202 0202", "0202", 1),
        ("camp at 0101; towns 0202 0204 0203 0909", "0202 0203 0204", 1),
        ("camp at 0101; towns 0202", "0202", None),
        (f"{MAP}; town 0505 nearest", "0505 0506", 3),
        (f"{MAP}; town 0505 nearest; town 0909 nearest; towns 0102", "0909", 5),
        (f"town 0909 nearest; {MAP}", "0909", 4),
        (f"{MAP}; camp at 1010", "0202 0302 0909", 2),
        (f"{MAP}; camp at 1010; town 0505 nearest", "0505 0506 0909", 2),
        (f"{MAP}; camp at 1010; set hex 0101 clear", "0909", 4),
        (f"{MAP}; set hex 0202 clear; set hex 0302 clear", "0505 0506", 1),
        (f"{MAP}; town 1212 3", "0202 0302", 4),
        (f"{MAP}; town-count 9; town 1212 3", "0202 0302", 9),
        (f"town 0202 3; {MAP}", "0302", 4),
        (TIE, "0508", 2),
        (f"{TIE}; towns 1212", "0508", 3),
        (f"{TIE}; towns 0605", "0605", 3),
    ],
)
def test_the_nearest_town_and_the_count_are_worked_out(lines, empty, count):
    assert nearest(refugees(lines)) == (empty.split(), count)


def test_a_tie_asks_and_an_exported_script_remembers_the_answer():
    player = refugees("camp at 0505")
    assert (player("towns 0502 0501 0508"), player("0909")) == ("asks", "refused")
    assert nearest(player.ok("0501")) == (["0501", "0502"], 1)
    replay = Player()
    for line in script_of(player):
        assert line.startswith("#") or replay(line) in ("ok", "asks")
    assert replay.view == player.view


def test_a_second_camp_halves_the_vp_and_taking_it_away_restores_them():
    player = refugees(MAP, "set saved 7; camp at 1501")
    assert player["refugees.vp"] == 3.5
    assert player.ok("set hex 1501 clear")["refugees.vp"] == 7


@pytest.mark.parametrize(
    ("lines", "hex", "at_camp"),
    [
        ("", "0101", True),
        ("at 1 0303; camp 1", "0101", True),
        ("at 1 0303; unload 1", "0101", True),
        ("at 1 0303; at 1 101", "0101", True),
        ("at 1 0303; set truck 1 camp on", "0101", True),
        ("set truck 1 camp off", None, False),
        ("set hex 0101 clear; camp at 0102", "0102", True),
        ("camp at 1501", "0101", True),
        ("camp at 1501; at 1 1501; unload 1", "1501", True),
        ("camp at 1501; at 1 0303; camp 1", None, True),
        ("at 1 1501; camp at 1501", "1501", True),
    ],
)
def test_where_a_truck_at_camp_is(lines, hex, at_camp):
    truck = refugees(MAP, lines)["refugees.trucks.1"]
    assert (truck["hex"], truck["at_camp"]) == (hex, at_camp)


def test_an_attack_finds_the_trucks_at_a_placed_camp():
    assert refugees(MAP, "attack 0101 1 1 1")["refugees.crew_dead"] == 12


def test_a_listed_town_is_rolled_for_once_and_the_nearest_never():
    player = refugees(MAP, "dice mine; at 1 0202; at 2 0505 4; at 3 0505 6")
    assert (player["refugees.waiting"], "6 is unused" in player.said) == (30, True)
    assert player("at 1 0909") == "asks"
    assert player.ok("2")["refugees.towns.0909"] == 10


@pytest.mark.parametrize(
    ("line", "loaded"), [("load 1", 20), ("load 1 12", 12), ("load 1 505 3", 3)]
)
def test_a_truck_loads_where_it_stands(line, loaded):
    assert aboard(refugees(MAP, "at 1 0505 6", line))[1] == loaded


def test_a_town_called_12_is_still_a_town():
    player = refugees("town a 6; town 12 2; at 1 a; load 1 12")
    assert player["refugees.towns"] == {"a": 50, "12": 0}


@pytest.mark.parametrize(
    ("map", "then", "saved"),
    [("", "", 12), ("camp at 0101", "camp 2", 7), ("", "commandeer 2", 5), ("towns 0505", "", 12)],
)
def test_unload_all(map, then, saved):
    player = refugees(map, "town a 6; load 1 a 5; load 2 a 7; next", then, "unload all")
    assert (player["refugees.saved"], player["refugees.trucks.3.can_move"]) == (saved, True)


@pytest.mark.parametrize("town", ["", "towns 0505 1515", "town 0505 1"])
@pytest.mark.parametrize("distance", range(8))
def test_a_missile_at_a_hex_is_a_missile_at_the_measured_distance(town, distance):
    player = refugees(LOADED, town, "at 1 0505" + (" 1" if "towns" in town else ""))
    measured = player.odds(f"missile at 05{5 + distance:02}", "refugees.dead")
    assert measured == player.odds(f"missile 1 {distance + (2 if town else 0)}", "refugees.dead")


def test_a_missile_rolls_in_truck_order_and_leaves_a_crater():
    player = refugees(LOADED, "at 3 0505; at 2 0513; at 1 0506; missile at 0509 1 2 1 4")
    assert [aboard(player, truck) for truck in (1, 2, 3)] == [(4, 12), (4, 0), (0, 0)]
    assert (player["refugees.craters"], len(player["refugees.closed"])) == (["0509"], 7)
    assert player["refugees.war_crimes"] == 0


def test_a_missile_takes_the_players_own_results():
    player = refugees("at 1 0505; at 2 0513; missile at 0509 =miss =x")
    assert [aboard(player, truck) for truck in (1, 2)] == [(4, 0), (0, 0)]
    assert "truck 3 (at camp)" in player.said


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (f"{MAP}; at 1 0707; crater 0709", "against"),
        (f"{MAP}; at 1 0707; crater 0710", "ok"),
        (f"{MAP}; at 1 0909; crater 0909", "against"),
        (f"{MAP}; at 1 0909; crater 0910", "ok"),
        (f"{MAP}; at 1 0707; set hex 0101 closed; at 1 0101", "against"),
        (f"{MAP}; at 1 0707; set hex 0101 closed; unload 1", "against"),
        ("at 1 0707; crater 0708", "ok"),
        (f"{LOADED}; commandeer 1; unload all", "against"),
        (f"{MAP}; camp at 0101", "refused"),
        (f"{MAP}; load 1", "refused"),
        (f"{MAP}; load 1 0505", "refused"),
        (f"{MAP}; at 1 0505 2; load 1 0", "refused"),
        (f"{MAP}; at 1 0505 2; load 1 11", "refused"),
        (f"{MAP}; at 1 0303 4", "refused"),
        (f"{MAP}; at 1 0505 2; load 1; unload all", "refused"),
        (f"{MAP}; set hex 0303 clear", "refused"),
        *((line, "refused") for line in ("unload all", "camp at Mill", "camp at 01", "towns")),
        *((line, "refused") for line in ("towns 0505 Mill", "missile at Mill")),
        *((line, "refused") for line in ("rule trucks 0", "rule seats 4", "set truck 4 crew 1")),
        ("town a 6; load 3 a; rule trucks 2", "refused"),
    ],
)
def test_what_may_be_played(lines, status):
    *before, line = lines.split("; ")
    assert refugees(*before)(line) == status


def test_people_in_a_closed_hex_are_cut_off_until_it_opens():
    player = refugees(MAP, "town 0909 4; crater 0910")
    assert (player["refugees.cut_off"], "cut off: 30 in 0909" in player.said) == (30, True)
    assert player.ok("set hex 0909 open")["refugees.cut_off"] == 0


def test_the_odds_of_driving_into_a_town():
    odds = refugees(MAP).odds("at 1 0505", "refugees.waiting")
    assert odds == dict.fromkeys(range(0, 60, 10), SIXTH)


def test_a_mended_map_keeps_the_dice_that_were_rolled():
    player = refugees(MAP, "at 1 0505 4; load 1; next; missile at 0508 3 2")
    assert player("amend 2 camp at 1414") == "asks"
    assert (nearest(player.ok("y")), aboard(player)) == ((["0909"], 4), (4, 12))
    assert player("amend 7 missile at 0520") == "asks"
    assert (aboard(player.ok("y")), player["refugees.craters"]) == ((4, 20), ["0520"])


def test_clubs_can_change_the_trucks_and_their_seats():
    player = refugees(MAP, "rule trucks 5; rule seats 30; rule hover-seats 10; hover 4")
    assert player["refugees.trucks.5.hex"] == "0101"
    player.ok("town a 6", "load 5 a", "load 4 a")
    assert (aboard(player, 5), aboard(player, 4)) == ((4, 26), (2, 8))
    assert "truck 5" in player.ok("rule seats 24").result.report.warnings[0]
    assert list(refugees("rule trucks 1")["refugees.trucks"]) == ["1"]


def test_the_shipped_scenario_is_ready_to_play():
    lines = (files("civtui") / "scenarios" / "coast-road.txt").read_text("utf-8").splitlines()
    player = Player(*lines[2:])
    assert nearest(player) == (["0305", "0405"], 7)
    steps = RULESET.checklist(sheet_of(player))
    assert [step.value for step in steps] == ["0106", "", "9 hexes", "", "3"]
    player.ok("at 3 0608 6", "next", "load 3", "next", "drive 3 camp", "next", "drive 3")
    assert player["refugees.vp"] == 16


def answered(player, line, random):
    player(line)
    while player.session.pending:
        player(random.choice(player.session.pending.question.options))


HEX = st.builds("{:02}{:02}".format, st.integers(1, 6), st.integers(1, 6))
MAPPING = st.builds(
    str.format,
    st.sampled_from(
        [*["towns {0} {1}", "camp at {0}"] * 2, "town {0} nearest", "hover 2", "town-count 9"]
    ),
    HEX,
    HEX,
)


@examples(200)
@given(st.lists(MAPPING, max_size=8), st.integers(0, 99).map(Random))
def test_the_set_up_of_any_map_gives_that_map_and_asks_nothing(lines, random):
    player = refugees()
    for line in lines:
        answered(player, line, random)
    assert refugees(*RULESET.set_up(sheet_of(player))).view == player.view


def test_the_set_up_leaves_out_what_has_happened_since():
    played = refugees(MAP, "at 1 0505 4; load 1; next; missile at 0909; target 2")
    assert refugees(*RULESET.set_up(sheet_of(played))).view == refugees(MAP).view


PLAYS = [
    *["at {t} {hex}", "load {t}", "load {t} {n}", "load {t} {hex}", "spill {t}", "near {t}"] * 2,
    *("unload {t}", "unload all", "camp {t}", "target {t}", "missile {t} {n}", "clear {t}", "next"),
    *("attack {hex}", "crater {hex}", "missile at {hex}", "town {hex}", "towns {hex}"),
    *("camp at {hex}", "commandeer {t}", "free {t}", "crew {t} 1 {n}", "crew {t} 2 1"),
]
STEP = st.builds(
    str.format,
    st.sampled_from(PLAYS),
    t=st.integers(1, 3),
    n=st.integers(1, 6),
    hex=st.sampled_from(["0505", "0506", "0909", "0101", "0509"]),
)


@seeded
@given(
    st.sampled_from(["", MAP]),
    st.sampled_from(["on", "off"]),
    st.lists(STEP, min_size=10, max_size=40),
)
def test_nobody_is_created_or_lost(map, limited, lines):
    player = refugees(f"rule limited-crew {limited}; hover 3", map, "town 0505 6; at 1 0505")
    rolled, workers = {"0505": 50}, 10
    for line in lines:
        answered(player, line, Random(0))
        view = player["refugees"]
        # Nobody can leave a town on the line that finds them.
        rolled = {hex: count for hex, count in view["towns"].items() if count} | rolled
        counts = [view[where] for where in ("waiting", "aboard", "saved", "dead")]
        assert sum(counts) == view["found"] == sum(rolled.values()) and min(counts) >= 0
        for truck in view["trucks"].values():
            crew, seats = (2, 18) if truck["hover"] else (4, 24)
            assert 0 <= truck["crew"] <= crew and 0 <= truck["refugees"] <= seats - truck["crew"]
        now = view["crew_dead"] + sum(truck["crew"] for truck in view["trucks"].values())
        refills = limited == "off" and line.startswith(("camp", "unload", "at"))
        assert now >= workers if refills else now == workers
        workers = now


def test_a_hex_far_off_the_map_is_remarked_on():
    player = refugees("camp at 0101; towns 0303 0705")
    assert not player.ok("at 1 1210").result.report.warnings
    assert "5003" in player.ok("at 1 5003").result.report.warnings[0]


def test_a_second_camp_halves_the_vp_of_its_own_game_only(library):
    first = begun(library, "One", "camp at 0101", "camp at 1501", "end 4", rulesets=["refugees"])
    first("next-game Two")
    two = (first.ok("y") if first.session.pending else first).successor
    assert two.ok("camp at 0101", "set saved 20")["refugees.vp"] == 20


@pytest.mark.parametrize("camp", ["camp.", "Camp:"])
def test_camp_at_the_end_of_a_sentence_is_the_camp(camp):
    player = Player("use refugees", "town a 6", "load 2 a", f"at 2 {camp}")
    assert player["refugees.vp"] == 20
    before = player.view
    assert (player("at 1 camp?"), player.view)[1] == before
