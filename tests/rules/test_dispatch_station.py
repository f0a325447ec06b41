"""The station between call-outs: its record, its stars, its kit and the alarms that it hears."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.rules.dispatch import RULESET
from civtui.rules.dispatch.callout import station
from civtui.rules.dispatch.callout.alarm import EMERGENCIES, LEVELS
from civtui.rules.dispatch.sheet import Station
from tests.player import script_of
from tests.rules.test_dispatch import dispatch
from tests.rules.test_dispatch_careers import next_game, sheet_of
from tests.rules.test_dispatch_incidents import Incidental
from tests.volume import examples


def with_stars(stars, *lines):
    return dispatch(f"station won 0 lost 0 stars {stars}", *lines)


def civilians(player):
    return {n: f for n, f in player["dispatch.figures"].items() if f["role"] == "civilian"}


@pytest.mark.parametrize(
    ("level", "left_inside", "won", "stars"),
    [
        ("easy", 0, 1, 3),
        ("normal", 1, 1, 3),
        ("hard", 1, 1, 4),
        ("hard", 3, 0, 1),
        ("hard", 6, 0, 0),
    ],
)
def test_a_call_out_earns_stars_by_its_level_and_grade(level, left_inside, won, stars):
    player = dispatch(f"callout {level} crash code 3")
    saved = list(civilians(player))[left_inside:]
    player.ok(*(f"rescue {name} !" for name in saved), "end")
    assert next_game(player)["dispatch.station"] == {
        "won": won,
        "lost": 1 - won,
        "stars": stars,
        "last": "crash",
        "kit": [],
        "medals": ["crash"] if won and level == "hard" else [],
    }


def test_each_of_the_crew_who_dies_costs_a_star():
    player = dispatch("callout normal crash code 3")
    crew = [name for name in player["dispatch.figures"] if name not in civilians(player)]
    player.ok(*(f"rescue {name} !" for name in civilians(player)))
    player.ok(*(f"set {name} status dead" for name in crew[:2]), "end")
    assert next_game(player)["dispatch.station.stars"] == 1


def test_kit_is_paid_for_once_and_kept():
    player = with_stars(7, "kit camera")
    assert [player("kit camera"), player("kit hose")] == ["refused"] * 2
    player.ok("buy the props", "callout house code 1", "next")
    assert player("kit cutters") == "refused"
    kept = next_game(player.ok("end"))["dispatch.station"]
    assert (kept["kit"], kept["stars"]) == (["camera", "props"], 0)


def test_each_kit_changes_the_call_out():
    plain = dispatch("callout crash code 3")
    kitted = with_stars(30, "kit camera; kit cutters; kit props; kit hose", "callout crash code 3")
    people = [civilians(each).values() for each in (plain, kitted)]
    assert [any(f["unconfirmed"] for f in each) for each in people] == [True, False]
    assert [max(f["pinned"] for f in each) for each in people] == [3, 1]
    assert kitted["dispatch.objective.strength"] == plain["dispatch.objective.strength"] + 4
    assert sum(f["hose"] for f in kitted["dispatch.figures"].values()) == 2
    assert script_of(kitted)
    assert dispatch(*RULESET.set_up(sheet_of(kitted))).view == kitted.view


@pytest.mark.parametrize(("kit", "air"), [("oxygen", 6), ("props", 5)])
def test_with_oxygen_a_firefighter_gives_air(kit, air):
    game = Incidental(
        f"station won 0 lost 0 stars 0 {kit}",
        "set Tom status out; set Tom at c2; set Ann at b2; set room hall smoke on",
    )
    assert game.then("next")["figures"]["tom"]["air"] == air


@examples(20)
@given(st.integers(0, 50), st.integers(0, 50), st.sampled_from(EMERGENCIES))
def test_the_alarms_are_one_of_each_level_and_never_the_last_kind(won, lost, last):
    levels, kinds = zip(*station.alarms(Station(won, lost, 0, last)), strict=True)
    assert (set(levels), set(kinds)) == (set(LEVELS), set(EMERGENCIES) - {last})


def test_the_hard_alarm_is_for_a_missing_medal_and_the_last_wins_the_campaign():
    player = dispatch("station won 3 lost 2 stars 0 last house house flats warehouse")
    assert ("hard", "crash") in station.alarms(sheet_of(player).station)
    player.ok("callout hard crash code 3")
    player.ok(*(f"rescue {name} !" for name in civilians(player)), "end")
    assert "in 6 call-outs: the campaign is won" in player.said


def test_the_dead_are_replaced_by_rookies():
    first = dispatch("callout house code 1", "next")
    dead = [n for n, f in first["dispatch.figures"].items() if f["role"] != "civilian"]
    second = next_game(first.ok(*(f"set {name} status dead" for name in dead), "end"))
    roles = {each["role"] for each in second.ok("callout")["dispatch.figures"].values()}
    assert roles == {"rookie", "emt", "civilian"}
