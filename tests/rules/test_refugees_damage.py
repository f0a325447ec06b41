from collections import Counter
from itertools import product

import pytest

from civtui.core.report import Highlight
from civtui.rules.refugees.reference import REFERENCE
from tests.rules.test_refugees import LOADED, SIXTH, aboard, carrying, refugees


@pytest.mark.parametrize(
    ("before", "left"),
    [
        (carrying(4, 20), [(4, 16), (4, 12), (3, 9), (2, 6), (1, 3), (0, 0)]),
        (carrying(2, 22), [(2, 18), (2, 14), (1, 11), (0, 8), (0, 4), (0, 0)]),
        (carrying(4, 2), [(2, 0), *[(0, 0)] * 5]),
        (carrying(4, 10), [(4, 6), (4, 2), (2, 0), *[(0, 0)] * 3]),
        (carrying(0, 10), [(0, 6), (0, 2), *[(0, 0)] * 4]),
        (f"hover 1; {carrying(2, 16)}", [(2, 13), (2, 10), (1, 8), (1, 5), (0, 3), (0, 0)]),
    ],
)
def test_damage_by_the_die(before, left):
    player = refugees(before)
    crew, passengers = aboard(player)
    for die, after in enumerate(left, 1):
        assert aboard(player.ok(f"spill 1 {die}")) == after
        assert player["refugees.crew_dead"] == crew - after[0]
        assert player["refugees.dead"] == passengers - after[1]
        assert player["refugees.trucks.1.destroyed"] is False
        assert player["refugees.trucks.1.can_move"] is bool(after[0])
        player.ok("undo")


@pytest.mark.parametrize("check", range(1, 7))
def test_an_attack_next_door_hurts_on_one_to_three(check):
    player = refugees(LOADED, f"near 1 {check} 1")
    assert aboard(player) == (4, 16 if check <= 3 else 20)
    assert ("unused" in player.said) == (check > 3)


def test_the_articles_example():
    player = refugees(carrying(2, 22), "near 1 2 4")
    assert (aboard(player), player["refugees.trucks.1.can_move"]) == ((0, 8), False)
    player.ok("next", "crew 2 1 2")
    assert (aboard(player), aboard(player, 2)) == ((2, 8), (2, 0))
    assert all(truck["can_move"] for truck in player["refugees.trucks"].values())


def test_firing_on_a_truck_kills_everyone_and_is_a_war_crime_that_costs_no_vp():
    view = refugees(LOADED, "unload 1; load 1 a; target 1")["refugees"]
    assert (view["dead"], view["crew_dead"], view["war_crimes"], view["vp"]) == (20, 4, 1, 20)
    assert (view["trucks"]["1"]["destroyed"], view["trucks"]["1"]["can_move"]) == (True, False)


@pytest.mark.parametrize(
    "line",
    [
        *(f"{verb} 1" for verb in ("camp", "unload", "near", "spill", "target", "clear")),
        *(f"{verb} 1" for verb in ("detain", "commandeer", "free", "hover")),
        *("load 1 a", "at 1 a", "missile 1 9", "crew 2 1 1", "crew 1 2 1", "at 1 a !"),
    ],
)
def test_a_destroyed_truck_cannot_be_used(line):
    player = refugees(LOADED, "target 1")
    assert (player(line), "destroyed" in player.said) == ("refused", True)


@pytest.mark.parametrize(
    ("distance", "safe", "damaged"),
    [(0, 0, 0), (2, 0, 0), (3, 0, 1), (4, 1, 2), (5, 2, 2), (6, 6, 0), (40, 6, 0)],
)
def test_a_missile_by_distance(distance, safe, damaged):
    player = refugees(LOADED)
    destroyed = player.odds(f"missile 1 {distance}", "refugees.trucks.1.destroyed")
    assert destroyed.get(False, 0) == (safe + damaged) * SIXTH
    assert player.odds(f"missile 1 {distance}", "refugees.dead").get(0, 0) == safe * SIXTH


@pytest.mark.parametrize(
    ("rest", "left", "words"),
    [
        ("2", (0, 0), "second-hand"),
        ("3 1 3", (3, 9), "disables"),
        ("3 2", (0, 0), "destroyed"),
        ("4 1", (4, 20), "unharmed"),
        ("4 3 1", (4, 16), "second-hand"),
        ("5 2", (4, 20), "unharmed"),
        ("5 5", (0, 0), "destroyed"),
        ("6", (4, 20), "no roll"),
        ("=d 1", (4, 16), "disables"),
        ("=x", (0, 0), "destroyed"),
    ],
)
def test_a_missile_is_no_war_crime(rest, left, words):
    player = refugees(LOADED, f"dice mine; missile 1 {rest}")
    assert (aboard(player), player["refugees.war_crimes"]) == (left, 0)
    assert words in player.said


@pytest.mark.parametrize(
    ("hex", "closed"),
    [
        ("1412", "1312 1313 1411 1412 1413 1512 1513"),
        ("917", "0816 0817 0916 0917 0918 1016 1017"),
        ("101", "0101 0102 0201"),
        ("Mill", "mill"),
    ],
)
def test_a_crater_closes_its_hex_and_those_around_it(hex, closed):
    assert refugees(f"crater {hex}")["refugees.closed"] == closed.split()


def test_an_attack_takes_the_trucks_in_order():
    player = refugees(LOADED, "load 2 a; at 2 1412; at 1 1313; dice mine")
    assert [player(line) for line in ("attack 1412", "3", "1", "2")] == ["asks"] * 3 + ["ok"]
    assert (aboard(player), aboard(player, 2)) == ((4, 16), (4, 12))
    assert "truck 3" in player.said


def test_a_truck_at_camp_is_in_no_hex():
    assert aboard(refugees(LOADED, "camp 1; attack a")) == (4, 20)


@pytest.mark.parametrize(
    ("lines", "closed"),
    [
        ("attack 505", []),
        ("attack 505; rule radiation on", []),
        ("rule radiation on; attack 505", ["0505"]),
        ("rule radiation on; attack 505 ap", []),
        ("rule radiation on; crater a; attack a; attack b; rule radiation off", ["a"]),
    ],
)
def test_radiation_closes_an_attacked_hex(lines, closed):
    assert refugees(lines)["refugees.closed"] == closed


def test_the_odds_of_damage():
    player = refugees(LOADED, "load 2 a; at 1 1412; at 2 1413")
    spill = dict.fromkeys((4, 8, 11, 14, 17, 20), SIXTH)
    near = {0: 3 * SIXTH} | dict.fromkeys(spill, SIXTH / 2)
    both = Counter()
    for one, other in product(spill, near):
        both[one + other] += spill[one] * near[other]
    assert player.odds("spill 1", "refugees.dead") == spill
    assert player.odds("near 1", "refugees.dead") == near
    assert player.odds("attack 1412", "refugees.dead") == both


def test_hitting_an_empty_truck_harms_nobody():
    player = refugees(carrying(0, 0), "odds near 1")
    assert player.result.odds.charts == {"": {"unharmed": 1}}
    assert player.ok("spill 1 3").result.report.highlight is None


def test_the_worst_of_an_attack_is_told_first_and_its_dead_are_added_up():
    player = refugees(LOADED, "at 1 1413; at 2 1412; at 3 1411; attack 1412 1 1 1 5")
    assert player.result.report.highlight == Highlight("8", "dead", "bad")
    report = refugees(LOADED, "at 2 1412; at 1 1412; attack 1412 4 1").result.report
    assert report.orders[0] == "Truck 1 is hit: 16 dead (2 crew, 14 refugees)."
    report = refugees("at 1 1413; at 2 1412; attack 1412 6 1").result.report
    assert (report.orders[0], report.orders[-1]) == (
        "Truck 2 is hit: 4 crew dead.",
        "Truck 1 is unharmed.",
    )


def test_that_a_d_disables_is_an_order():
    assert "disables" in refugees(LOADED, "missile 1 =d 1").result.report.orders[1]


def test_a_question_says_what_is_at_stake():
    player = refugees(LOADED, "dice mine")
    assert player("near 1") == "asks"
    assert player.session.pending.question.prompt == "Is truck 1 hit? 1-3 hits. (d6)"


def test_the_missile_table_is_drawn_from_the_rule():
    (table,) = (grid for grid in REFERENCE.lookups if "missile" in grid.title)
    assert table.rows == (
        ("0-2", "-", "-", "always"),
        ("3", "-", "1", "2-6"),
        ("4", "1", "2-3", "4-6"),
        ("5", "1-2", "3-4", "5-6"),
        ("6+", "always", "-", "-"),
    )


def test_a_destroyed_truck_is_told_before_one_with_more_dead():
    player = refugees(LOADED, "at 1 0505; at 2 0508; missile at 0509 2 4")
    assert player.result.report.orders[0] == "Truck 2 is destroyed: 4 crew dead."
