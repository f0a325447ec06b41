from fractions import Fraction
from itertools import product

import pytest

from civtui.rules.refugees import RULESET
from tests.player import Player

SIXTH = Fraction(1, 6)
LOADED = "town a =50; load 1 a; next"  # 20 aboard truck 1, 30 waiting
CREWLESS = f"{LOADED}; set truck 1 crew 0"


def refugees(*scripts):
    return Player("use refugees", *(line for each in scripts if each for line in each.split("; ")))


def aboard(player, truck=1):
    return player[f"refugees.trucks.{truck}.crew"], player[f"refugees.trucks.{truck}.refugees"]


def sheet_of(player):
    return player.session.game.sheets["refugees"]


def carrying(crew, passengers):
    return f"set truck 1 crew {crew}; set truck 1 refugees {passengers}"


def test_three_crewed_and_empty_trucks_start_at_camp():
    player = refugees()
    assert [aboard(player, truck) for truck in player["refugees.trucks"]] == [(4, 0)] * 3
    assert all(truck["at_camp"] for truck in player["refugees.trucks"].values())
    assert (player["refugees.vp"], player["refugees.level"]) == (0, None)
    assert player["refugees.reachable"] == {"limited": None, "complete": None}


@pytest.mark.parametrize(("roll", "waiting"), [(1, 0), (2, 10), (6, 50), ("=0", 0), ("=35", 35)])
def test_a_town_holds_ten_for_each_pip_above_one(roll, waiting):
    assert refugees(f"town 917 {roll}")["refugees.towns"] == {"0917": waiting}


@pytest.mark.parametrize(("first", "left"), [("town Mill 1", 0), ("town Mill 4; load 1 MILL", 10)])
def test_a_town_is_rolled_only_once(first, left):
    player = refugees(first, "dice mine; town mill; town mill 6")
    assert player["refugees.towns"] == {"mill": left}
    assert "6 is unused" in player.said


def test_a_trucks_hex_is_spelled_like_the_key_of_its_town():
    player = refugees("town MILL 2; load 1 Mill")
    assert list(player["refugees.towns"]) == [player["refugees.trucks.1.hex"]] == ["mill"]


def test_the_nearest_town_is_empty_and_not_counted():
    player = refugees("town-count 1; town a nearest")
    assert player["refugees.towns.a"] == 0
    assert player["refugees.reachable"] == {"limited": "5/6", "complete": "2/3"}


def test_a_die_for_the_nearest_town_is_reported_as_unused():
    player = refugees("town a nearest 4")
    assert (player["refugees.towns.a"], "4 is unused" in player.said) == (0, True)


def test_only_the_first_town_mentions_the_nearest():
    player = refugees("town a 2")
    assert "nearest" in player.said
    assert "nearest" not in player.ok("town b 2").said


@pytest.mark.parametrize(
    ("before", "count", "loaded"),
    [
        ("", "", 20),
        ("", 7, 7),
        ("set truck 1 crew 1", "", 23),
        ("hover 1", "", 16),
        ("set town a 5", "", 5),
        ("load 1 a 15", "", 20),
    ],
)
def test_a_truck_loads_what_fits_and_the_rest_wait(before, count, loaded):
    player = refugees("town a 6", before, f"load 1 a {count}")
    assert aboard(player)[1] == loaded
    assert player["refugees.waiting"] == player["refugees.found"] - loaded
    assert player["refugees.trucks.1.hex"] == "a"


@pytest.mark.parametrize("line", ["load 1 a 1", "unload 1", "clear 1 4"])
def test_a_stopped_truck_waits_for_the_next_turn_but_moving_it_only_warns(line):
    player = refugees("town a 6; load 1 a 5; next", line)
    assert player["refugees.trucks.1.can_move"] is False
    assert "should not move" in player.ok("at 1 0505").said
    assert player.ok("next")["refugees.trucks.1.can_move"] is True


@pytest.mark.parametrize("die", range(1, 7))
def test_a_loaded_truck_enters_a_clear_hex_on_one_to_three(die):
    assert refugees(LOADED, f"clear 1 {die}")["refugees.trucks.1.can_move"] is (die <= 3)


def test_an_empty_truck_needs_no_roll_for_a_clear_hex():
    assert "no roll" in refugees("dice mine; clear 1").said


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [
        (carrying(1, 22), "camp 1", (2, 22)),
        (carrying(1, 22), "unload 1", (4, 0)),
        (f"hover 1; {carrying(1, 3)}", "camp 1", (2, 3)),
        (f"rule limited-crew on; {carrying(1, 3)}", "camp 1", (1, 3)),
        (f"rule limited-crew on; {carrying(1, 3)}", "unload 1", (1, 0)),
        ("spill 1 1", "unload 1", (4, 0)),
    ],
)
def test_the_camp_refills_the_crew(before, line, after):
    assert aboard(refugees(before, line)) == after


def test_a_crewless_truck_can_be_reported_at_camp_and_then_unloaded():
    player = refugees("rule limited-crew on", CREWLESS, "camp 1")
    assert "no crew" in player.said
    assert player.ok("unload 1")["refugees.saved"] == 20


def test_a_commandeered_truck_scores_nothing_even_at_camp():
    player = refugees(LOADED, "commandeer 1; camp 1")
    assert (player["refugees.vp"], player["refugees.trucks.1.can_move"]) == (0, False)
    player.ok("free 1")
    assert (player["refugees.vp"], player["refugees.trucks.1.can_move"]) == (20, True)


def test_a_detained_truck_still_scores_and_stays_held():
    player = refugees(LOADED, "camp 1; detain 1; next")
    assert (player["refugees.vp"], player["refugees.trucks.1.can_move"]) == (20, False)


@pytest.mark.parametrize("line", ["load 1 a 1", "at 1 0505", "set truck 1 refugees 5"])
def test_passengers_stop_scoring_when_the_truck_leaves_camp(line):
    player = refugees("town a 6; load 1 a 5; camp 1")
    assert (player["refugees.vp"], player.ok(line)["refugees.vp"]) == (5, 0)


@pytest.mark.parametrize(
    ("rules", "vp"),
    [
        ("", 7),
        ("rule radiation on", 14),
        ("rule camps 2", 3.5),
        ("rule camps 5", 3.5),
        ("rule camps 2; rule radiation on", 7),
        ("rule scoring unload", 5),
        ("rule scoring unload; rule scoring reach", 7),
    ],
)
def test_vp_for_five_unloaded_and_two_aboard_at_camp(rules, vp):
    player = refugees("town a 6; load 1 a 5; unload 1; load 2 a 2; camp 2; load 3 a", rules)
    assert player["refugees.vp"] == vp


@pytest.mark.parametrize(
    ("rules", "saved", "level"),
    [
        ("", 29, "failure"),
        ("", 30, "limited"),
        ("", 59, "limited"),
        ("", 60, "complete"),
        ("rule radiation on", 30, "complete"),
        ("rule camps 2", 59, "failure"),
    ],
)
def test_the_levels_for_three_town_hexes(rules, saved, level):
    assert refugees(rules, f"town-count 3; set saved {saved}")["refugees.level"] == level


@pytest.mark.parametrize(
    ("rule", "each"), [("", 1), ("rule radiation on", 2), ("rule camps 2", Fraction(1, 2))]
)
@pytest.mark.parametrize("unrolled", range(4))
def test_what_is_reachable_counts_the_living_and_the_unrolled(rule, each, unrolled):
    player = refugees(rule, f"town-count {unrolled + 1}; town a 4; load 1 a; spill 1 3")
    finds = [19 + sum(towns) for towns in product(range(0, 60, 10), repeat=unrolled)]
    for level, multiple in (("limited", 10), ("complete", 20)):
        enough = sum(people * each >= multiple * (unrolled + 1) for people in finds)
        assert player[f"refugees.reachable.{level}"] == str(Fraction(enough, len(finds)))


def test_the_end_asks_for_the_town_count_then_about_each_truck_in_order():
    player = refugees("town a 6; load 3 a 3; load 2 a 20; load 1 a 10; commandeer 2")
    assert (player("end"), "town hexes" in player.said) == ("asks", True)
    assert (player("1"), "truck 1" in player.said) == ("asks", True)
    assert (player("y"), "truck 3" in player.said) == ("asks", True)
    assert (player.ok("n")["refugees.vp"], player["refugees.level"]) == (10, "limited")


def test_a_correction_after_the_end_changes_the_verdict():
    player = refugees(LOADED, "camp 1; commandeer 1; end 1")
    assert player("free 1") == "against"
    assert "complete success" in player.ok("set truck 1 held off").said


@pytest.mark.parametrize(
    "lines",
    [
        "town-count 1; town a 2; load 1 a; unload 1",
        "target 1; target 2; target 3",
        f"rule limited-crew on; {LOADED}; camp 1; target 2; target 3; set truck 1 crew 0",
    ],
)
def test_the_end_is_suggested_once_no_more_can_be_rescued(lines):
    *before, line = lines.split("; ")
    player = refugees(*before)
    assert "no more can be rescued" not in player.said
    assert "no more can be rescued" in player.ok(line).said


@pytest.mark.parametrize(
    "lines",
    [
        "near 4",
        "town a 7",
        "town-count 0",
        "load 1 nowhere",
        "town a 1; load 1 a",
        "town a 2; load 1 a 11",
        "town a 6; load 1 a 0",
        f"{LOADED}; load 1 a",
        "spill 1 2 3",
        f"{LOADED}; clear 1 2 3",
        "missile 1",
        "missile 1 2 4",
        "missile 1 =q",
        "crew 1 1 1",
        "set truck 2 crew 0; crew 1 2 5",
        "set truck 1 crew -1",
        "rule camps 0",
    ],
)
def test_nonsense_is_refused(lines):
    *before, line = lines.split("; ")
    player = refugees(*before)
    view = player.view
    assert (player(line), player.view) == ("refused", view)


@pytest.mark.parametrize(
    "lines",
    [
        "town a =60",
        "town a 3; town a nearest",
        "town a 6; load 1 a 21",
        "hover 1; town a 6; load 1 a 17",
        f"{LOADED}; hover 1",
        f"{LOADED}; commandeer 1; unload 1",
        f"{CREWLESS}; unload 1",
        f"{CREWLESS}; at 1 0505",
        "detain 1; at 1 0505",
        "commandeer 1; at 1 0505",
        "crater 0505; at 1 0506",
        "town 0505 3; crater 0505; load 1 0505",
        "crew 1 2 1",
        f"{carrying(0, 23)}; crew 2 1 2",
        "hover 1; set truck 1 crew 0; crew 2 1 3",
    ],
)
def test_the_table_can_overrule(lines):
    *before, line = lines.split("; ")
    player = refugees(*before)
    view = player.view
    assert (player(line), player.view) == ("against", view)
    assert player.ok(f"{line} !").view != view


@pytest.mark.parametrize(
    ("line", "path", "value"),
    [
        ("set truck 1 crew 2", "trucks.1.crew", 2),
        ("set truck t1 refugees 22", "aboard", 22),
        ("set truck 1 destroyed on", "trucks.1.destroyed", True),
        ("set truck 1 stopped on", "trucks.1.can_move", False),
        ("set truck 1 held detained", "trucks.1.can_move", False),
        ("set truck 1 camp on", "vp", 20),
        ("set truck 2 hover on", "trucks.2.hover", True),
        ("set town a 10", "found", 30),
        ("set town 917 10", "towns.0917", 10),
        ("set town-count 2", "level", "failure"),
        ("set hex 505 closed", "closed", ["0505", "z"]),
        ("set hex z open", "closed", []),
        ("set saved 3", "vp", 3),
        ("set dead 3", "found", 53),
        ("set crew-dead 3", "crew_dead", 3),
        ("set war-crimes 3", "war_crimes", 3),
    ],
)
def test_anything_can_be_set(line, path, value):
    player = refugees(LOADED, "crater z", line)
    assert player[f"refugees.{path}"] == value
    assert "it was that already" not in player.said


def test_the_odds_of_a_town_and_a_clear_hex():
    player = refugees(LOADED)
    assert player.odds("town b", "refugees.towns.b") == dict.fromkeys(range(0, 60, 10), SIXTH)
    assert player.odds("clear 1", "refugees.trucks.1.can_move")[True] == 3 * SIXTH


@pytest.mark.parametrize(("limited", "crew"), [("off", 4), ("on", 2)])
def test_trucks_carry_over_and_the_camp_makes_up_their_crews_if_it_can(limited, crew):
    player = refugees(f"rule limited-crew {limited}", LOADED, "spill 1 4; hover 2; target 3")
    after = refugees(*RULESET.carry_over(sheet_of(player)))
    assert [aboard(after, truck) for truck in (1, 2, 3)] == [(crew, 0), (2, 0), (0, 0)]
    assert (after["refugees.trucks.2.hover"], after["refugees.trucks.3.destroyed"]) == (True, True)
    assert (after["refugees.found"], after["refugees.crew_dead"]) == (0, 0)


def test_at_camp_is_the_camp_unless_a_town_has_that_name():
    assert refugees(LOADED, "at 1 Camp").view == refugees(LOADED, "camp 1").view
    player = refugees(LOADED, "town Camp 2; at 1 camp")
    assert (player["refugees.trucks.1.hex"], player["refugees.vp"]) == ("camp", 0)


def test_a_town_is_found_without_its_accents():
    player = refugees("town Łódź 4; town lodz 6; load 1 lodz 5; at 2 LODZ; set town lodz 7")
    assert player["refugees.towns"] == {"łódź": 7}
    player.ok("rule radiation on", "attack lodz 1 1")
    assert (player["refugees.crew_dead"], player["refugees.closed"]) == (4, ["łódź"])
