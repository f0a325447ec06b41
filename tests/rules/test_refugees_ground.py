"""Describing the ground, and the moves that it then allows."""

import pytest

from civtui.play.session import Session
from civtui.play.starting import begin
from tests.player import Player, begun, script_of
from tests.rules.test_refugees import refugees, sheet_of
from tools.random_maps import random_map

ROAD = "camp at 0505; towns 0504 0510 0610 0710; road 0505 0511; terrain woods 0404"
LOADED = f"{ROAD}; town 0510 6; set truck 1 at 0510; load 1; next"


def replayed(player):
    return Player(*(line for line in script_of(player) if not line.startswith("#")))


def truck(player, field, number=1):
    return player[f"refugees.trucks.{number}.{field}"]


def test_moves_are_taken_on_trust_until_ground_is_described():
    player = refugees("camp at 0505; at 1 1520; set truck 2 refugees 9; missile 2 =d 1; at 2 0101")
    assert (truck(player, "reach"), truck(player, "can_move", 2)) == (None, True)


@pytest.mark.parametrize(
    ("lines", "line", "why"),
    [
        (ROAD, "at 1 0510", "has 4 movement points left, so gets as far as 0509"),
        (f"{ROAD}; at 1 0508", "at 1 0510", "has 1 movement point left"),
        (ROAD, "at 1 0404", "0404 is woods, which a truck can enter only along a road"),
        (f"{ROAD}; stream 0505 0605", "at 1 0605", "a stream is in the way"),
        (f"{ROAD}; set hex 0507 closed", "at 1 0508", "closes the short way"),
        (f"{ROAD}; set hex 0507 closed", "at 1 0507", "radiation closes 0507"),
        (f"{ROAD}; at 2 0507; detain 2", "at 1 0507", "a combat unit is in 0507"),
        (f"{ROAD}; at 2 0507; detain 2", "at 1 0508", "closes the short way"),
        (f"{ROAD}; last-hex 0711", "at 1 0805", "off the map"),
        (LOADED, "at 1 0506", "one hex less"),
        (f"{LOADED}; set truck 1 at 0509", "at 1 0610", "must stop before it joins or leaves"),
        (f"{LOADED}; set truck 1 crew 0", "crew 2 1 1", "must start the turn in one hex"),
        (LOADED, "camp 1", "gets as far as 0507"),
        (LOADED, "unload 1", "takes a whole turn in 0505"),
        (LOADED, "load 2 0510", "takes a whole turn in 0510"),
        (f"{ROAD}; unload 1", "at 1 0506", "cannot move this turn: unloading"),
    ],
)
def test_a_move_beyond_reach_says_why_and_can_be_overruled(lines, line, why):
    player = refugees(lines)
    assert (player(line), why in player.said) == ("against", True), player.said
    assert player(f"{line} !") == "ok"


def test_a_road_runs_through_anything_but_a_crater():
    player = refugees(f"{ROAD}; terrain swamp 0506; terrain water 0507; stream 0507 0508")
    assert "0509" in truck(player, "reach")
    assert "0509" not in truck(player.ok("crater 0609 !"), "reach")


@pytest.mark.parametrize(("die", "hex"), [(3, "0409"), (4, "0510")])
def test_a_loaded_truck_rolls_for_a_clear_hex_as_it_moves(die, hex):
    player = refugees(LOADED, f"at 1 0409 {die}")
    assert (truck(player, "hex"), truck(player, "reach")) == (hex, [])


def test_a_roll_made_first_is_not_made_again():
    assert truck(refugees(LOADED, "dice mine; clear 1 2; at 1 0409"), "hex") == "0409"


def test_a_hovertruck_has_two_moves_and_a_town_ends_them():
    player = refugees("hover 1; camp at 0101; towns 0103; terrain water 0102")
    assert {"0601", "0102"} <= set(truck(player, "reach")) and "0701" not in truck(player, "reach")
    assert truck(player.ok("at 1 0103"), "reach") == []


@pytest.mark.parametrize(("first", "turns"), [("note nothing yet", 1), ("at 1 0506", 2)])
def test_a_d_costs_a_truck_its_next_turn(first, turns):
    player = refugees(ROAD, first, "missile 1 =d 1", "set truck 1 crew 4")
    for _ in range(turns):
        assert (player("at 1 0507"), player("unload 1")) == ("against", "against")
        player.ok("next")
    assert "no longer disabled" in player.said and player("at 1 0507") == "ok"


def test_drive_says_when_it_will_arrive_and_is_due_until_it_does():
    player = refugees(LOADED, "drive 1 camp")
    assert "will reach 0505 on turn 3" in player.said
    assert "drive truck 1 on to 0505" in player.ok("next", "next").said
    assert (truck(player.ok("drive 1"), "at_camp"), truck(player, "bound_for")) == (True, None)
    assert player("drive 1") == "refused"


def test_drive_goes_round_what_has_closed_and_gives_up_when_all_has():
    player = refugees(ROAD, "drive 1 0511; next; set hex 0510 closed; drive 1")
    assert truck(player, "hex") in ("0409", "0609")
    player.ok("next", "set hex 0511 closed", "drive 1")
    assert ("radiation closes 0511" in player.said, truck(player, "bound_for")) == (True, None)


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        ("road 0105 0405", "roads", ["0105 0205", "0205 0305", "0305 0405"]),
        ("road 0101 0104; road off 0104 0102", "roads", ["0101 0102"]),
        ("road 0101 0104; road off 0102", "roads", ["0103 0104"]),
        ("stream 0101 0201 0102; stream off 0201 0101", "streams", ["0102 0201"]),
        ("terrain Woods 101 0102; terrain clear 0101", "terrain", {"0102": "woods"}),
    ],
)
def test_ground_is_drawn_and_rubbed_out(lines, field, value):
    assert refugees(lines)[f"refugees.{field}"] == value


@pytest.mark.parametrize(
    "lines",
    [
        "road 0101 0101",
        "stream 0101 0103",
        "road off 0101 0102",
        "last-hex 0505; road 0101 0601",
        "camp at 0909; last-hex 0505",
        "road 0101 0301; rule lower-columns odd",
    ],
)
def test_ground_that_makes_no_sense_is_refused(lines):
    *first, last = lines.split("; ")
    assert refugees(*first)(last) == "refused"


def test_a_map_staggered_the_other_way():
    player = refugees("rule lower-columns odd; camp at 0505; terrain clear 0505")
    assert truck(player, "reach") == ["0405", "0406", "0504", "0506", "0605", "0606"]
    assert "truck 1 is hit" in player.ok("attack 0606 1 1 6 6").said


def test_the_same_map_comes_back_with_its_scars_as_one_entry(library):
    lines = ("rule radiation on", *random_map(3, 30, 44, 20), "attack 2020", "missile at 2930")
    last = begun(library, "G", "use refugees", *lines, "set hex 2929 open", *["auto", "next"] * 6)
    player = Player("same map", session=Session(begin("H", after=last.session.save), library))
    kept = ("terrain", "roads", "streams", "camps", "towns", "town_count", "craters", "closed")
    assert [player[f"refugees.{each}"] for each in kept] == [last[f"refugees.{e}"] for e in kept]
    assert (len(player.session.log), player["refugees.vp"], truck(player, "at_camp")) == (
        1,
        0,
        True,
    )
    assert sheet_of(replayed(player)) == sheet_of(player)


def test_a_fresh_map_has_no_scars(library):
    last = begun(library, "G", "use refugees", *LOADED.split("; "), "crater 0909")
    player = Player("same map fresh", session=Session(begin("H", after=last.session.save), library))
    assert (player["refugees.towns"], player["refugees.closed"]) == ({"0504": 0}, [])
    assert (player["refugees.roads"], player("same map")) == (last["refugees.roads"], "refused")
