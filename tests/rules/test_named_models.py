"""Boxes, escorts, characters and marks, which every game can do without."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.rules import RULESETS
from civtui.rules.civpop.sheet import KINDS, MODEL_STATES
from civtui.rules.evacuation.troops import TROOPS
from tests.player import Player, script_of
from tests.random_play import settled
from tests.rules.clicks import written
from tests.volume import examples

RAID = "use innocents; enlist Brutes 200; buy Militia 100; strength Brutes 4"
COLUMN = "use evacuation; unit Reds infantry; unit Blues infantry 4"
MARKET = "use civpop; deploy 4 locals; character Vega Blue 3; model Pat local; model Sam local"


def playing(*lines):
    return Player(*"; ".join(lines).split("; "))


@pytest.mark.parametrize(
    ("setup", "lines", "path", "value"),
    [
        (RAID, "note x", "innocents.units.militia.left", None),
        (RAID, "hit Brutes 3", "innocents.units.brutes.left", 1),
        (RAID, "the Brutes lose 2 models", "innocents.units.brutes.left", 2),
        (RAID, "hit Brutes 4", "innocents.units.brutes.fate", "lost"),
        (RAID, "lost Brutes", "innocents.units.brutes.left", 0),
        (RAID, "hit Brutes; strength Brutes 6", "innocents.units.brutes.left", 5),
        (RAID, "hit Brutes 4; set unit Brutes fighting", "innocents.units.brutes.left", 1),
        (RAID, "hit Brutes 4; set unit Brutes left 2", "innocents.units.brutes.fate", "fighting"),
        (RAID, "rule points-per-vp 50; hit Brutes 4", "innocents.vp.bravo", 4),
        (RAID, "mark Brutes pinned", "innocents.marks.brutes", ["pinned"]),
        (MARKET, "mark the local as dead", "civpop.dead", 1),
        (MARKET, "mark Pat as dead", "civpop.dead", 1),
        (MARKET, 'mark "Pat" as dead', "civpop.dead", 0),
        (COLUMN, "hit Reds 2", "evacuation.lost.human", 0),
        (COLUMN, "lost Blues", "evacuation.armies.human.infantry", 11),
        (COLUMN, "lost 10 infantry", "evacuation.units.reds.left", 3),
        (COLUMN, "lost 12 infantry", "evacuation.units.blues.left", 0),
        (COLUMN, "unit Lancers cavalry", "evacuation.units.lancers.left", 1),
        (COLUMN, "unit Hope forlorn hope; hit Hope", "evacuation.lost.human", 0),
        (COLUMN, "unit Tall scout 4; hit Tall 4", "evacuation.lost.martian", 1),
        (COLUMN, "escort 1 by Reds; hit Reds 2", "evacuation.escorted", 1),
        (COLUMN, "escort 3 by Reds; escort 2; lost Reds", "evacuation.escorted", 2),
        (COLUMN, "Reds escort 3 stands; evac 2e", "evacuation.units.reds.escorting", 1),
        (COLUMN, "escort 3 by Reds; escort 1; release 1", "evacuation.units.reds.escorting", 3),
        (COLUMN, "escort 3 by Reds; release 2 by Reds", "evacuation.units.reds.escorting", 1),
        (COLUMN, "escort 3 by Reds; set escorted 1", "evacuation.units.reds.escorting", 1),
        (COLUMN, "lost Reds; set unit Reds left 1", "evacuation.lost.human", 0),
        (COLUMN, "lost Reds; set unit Reds off", "evacuation.lost.human", 1),
        (COLUMN, "mark harvester limps; mark h limps", "evacuation.marks.h", ["limps"] * 2),
        (
            COLUMN,
            "mark Bridge mined; mark bridge held; unmark Bridge MINED",
            "evacuation.marks",
            {"bridge": ["held"]},
        ),
        (MARKET, "Vega takes a crossfire test, rolled 12 1 4", "civpop.crossfire", 1),
        (MARKET, "Vega kills a local", "civpop.tolls.blue.dead", 1),
        (MARKET, "Vega kills Pat", "civpop.models.pat.state", "dead"),
        (MARKET, "alert Pat; dead local", "civpop.models.pat.state", "alert"),
        (MARKET, "alert all", "civpop.models.sam.state", "alert"),
        (MARKET, "dead 4 locals", "civpop.models.sam.state", "dead"),
        (MARKET, "down Pat by Vega; down Sam by Red; dead Pat", "civpop.tolls.blue.dead", 1),
        (MARKET, "down Pat by Vega; revive Pat", "civpop.tolls.blue.down", 0),
        (MARKET, "down Pat; leave Pat", "civpop.left", 1),
        (MARKET, "set model Pat dead", "civpop.standing.local", 3),
        (MARKET, "deploy crowd; model Mob crowd; alert Mob 3", "civpop.standing.crowd", 0),
        ("use refugees", "mark truck 2 flat tyre", "refugees.marks", {"truck 2": ["flat tyre"]}),
    ],
)
def test_the_sheet_keeps_it(setup, lines, path, value):
    assert playing(setup, lines)[path] == value


@pytest.mark.parametrize(
    ("setup", "line", "status"),
    [
        (RAID, "hit Brutes 5", "refused"),
        (RAID, "hit Militia", "refused"),
        (RAID, "worth Brutes 3", "refused"),
        (RAID, "unmark Brutes", "refused"),
        (RAID, "mark 2 civilians down as gone", "refused"),
        (COLUMN, "hit Reds 4", "refused"),
        (COLUMN, "unit reds cavalry", "refused"),
        (COLUMN, "unit cavalry infantry", "refused"),
        (COLUMN, "unit Tall gatherer", "refused"),
        (f"{COLUMN}; unit Ace aeroplane", "unit Deuce aeroplane", "refused"),
        (f"{COLUMN}; unit Lancers cavalry", "escort 1 by Lancers", "against"),
        (f"{COLUMN}; escort 2 by Reds", "escort 2 by Reds", "against"),
        (COLUMN, "army infantry 1", "refused"),
        (COLUMN, "set lost infantry 11", "refused"),
        (COLUMN, "lost 11 infantry", "asks"),
        (f"{COLUMN}; escort 2 by Reds; escort 2 by Blues", "evac 1e", "asks"),
        (MARKET, "model Vega local", "refused"),
        (MARKET, "model Jo vip", "refused"),
        (MARKET, "revive Pat", "refused"),
        (MARKET, "dead 3 locals", "asks"),
        (f"{MARKET}; support Ash 2", "crossfire Ash", "refused"),
    ],
)
def test_it_is_not_played_on_a_guess(setup, line, status):
    player = playing(setup)
    before = player.view
    assert (player(line), player.view) == (status, before)


def test_stands_that_leave_are_taken_from_the_escorts_that_the_players_name():
    player = playing(COLUMN, "escort 2 by Reds; escort 3 by Blues; escort 1")
    assert [player(each) for each in ("evac 3e", "blues", "2", "reds")] == ["asks"] * 3 + ["ok"]
    assert [unit["escorting"] for unit in player["evacuation.units"].values()] == [1, 1]


def test_a_verdict_says_that_lost_units_have_no_vp():
    assert "no vp for 1 lost unit" in playing(RAID, "lost Brutes; end").said
    assert "no vp" not in playing(RAID, "lost Brutes 3; end").said


@pytest.mark.parametrize(
    ("zones", "cost"),
    [
        ("roof", 2),
        ("edge", 1),
        ("basement", 2),
        ("edge roof", 1),
        ("roof outside", 2),
        ("edge outside", 1),
    ],
)
def test_a_building_is_entered_and_left_by_its_edge(zones, cost):
    player = Player("use innocents", *(f"zone Ann {zone}" for zone in zones.split()))
    assert player.said.startswith(f"{cost} action")


def test_nobody_leads_while_stands_are_still_to_play_for():
    player = playing("use evacuation; kill 2")
    assert "to play for 28" in written(player) and "lead" not in written(player)
    assert "Martians lead 2" in written(player.ok("end 0"))


def test_a_card_lists_the_named_models_with_their_distances():
    said = playing(MARKET, "alert Pat; 7c").said
    assert 'pat (6"), sam (3") or one with no name' in said
    assert "pat" not in playing(MARKET, "deploy vip; ac").said


def test_the_app_can_pick_who_acts_and_gives_each_the_same_chance():
    player = playing(MARKET, "rule who-acts app")
    picks = [player.ok(f"flip 7c {die}").said.partition("that is ")[2][:3] for die in range(1, 5)]
    assert picks == ["pat", "sam", "one", "one"]
    assert "(house rule)" in player.said


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (f"{RAID}; hit Brutes; mark Brutes pinned", "└ pinned"),
        (f"{COLUMN}; escort 2 by Reds; hit Reds", "Reds ✗□□ escorts 2"),
        (f"{COLUMN}; mark g1 leg; mark g1 leg", "└ leg x2"),
        (f"{COLUMN}; mark Bridge mined", "Bridge mined"),
        (f"{MARKET}; alert Pat", "Pat, alert"),
    ],
)
def test_the_board_shows_it(setup, words):
    assert words in written(playing(setup))


@pytest.mark.parametrize("line", ["hit Brutes", "hit Reds", "lost Brutes 2", "lost Reds"])
@pytest.mark.parametrize("focus", ["innocents", "evacuation"])
def test_in_a_mixed_game_a_name_finds_its_own_rule_set(line, focus):
    entry = playing(RAID, COLUMN, focus, line).result.entry
    assert entry.commands[0].ruleset == ("innocents" if "Brutes" in line else "evacuation")


@pytest.mark.parametrize("setup", [RAID, COLUMN, MARKET])
def test_a_scenario_keeps_the_names(setup):
    ((name, sheet),) = playing(setup).session.game.sheets.items()
    assert Player(f"use {name}", *RULESETS[name].set_up(sheet)).session.game.sheets[name] == sheet


@examples(40)
@given(st.integers(0, 10**6).map(Random))
def test_named_units_are_always_among_the_armies_and_the_escorted(random):
    player = playing(COLUMN, "escort 3 by Reds; escort 2 by Blues")
    for _ in range(15):
        sheet = settled(random, player, 1).session.game.sheets.get(
            "evacuation", RULESETS["evacuation"].sheet()
        )
        assert sheet.with_unnamed_escorts >= 0
        assert min(map(sheet.unnamed, TROOPS.values())) >= 0


@examples(40)
@given(st.integers(0, 10**6).map(Random))
def test_named_models_are_always_among_those_counted(random):
    player = playing(MARKET, "alert Pat")
    for _ in range(15):
        sheet = settled(random, player, 1).session.game.sheets.get(
            "civpop", RULESETS["civpop"].sheet()
        )
        assert min(sheet.unnamed(kind, state) for kind in KINDS for state in MODEL_STATES) >= 0


@pytest.mark.parametrize(
    ("then", "left", "lost"),
    [("down g1", 3, 0), ("explode g1", 0, 1), ("transfer g1; down g1", 0, 1), ("down g2", 0, 1)],
)
def test_freed_elements_rejoin_their_unit(then, left, lost):
    player = Player("use evacuation", "unit Reds infantry", "cap g1 3i", "reds", *then.split("; "))
    assert (player["evacuation.units.reds.left"], player["evacuation.lost.human"]) == (left, lost)


def test_a_gatherer_holds_no_more_of_a_unit_than_it_has_taken():
    player = Player("use evacuation", "unit Reds infantry", "cap g1 1i")
    assert (player("hit Reds 2 by g1"), player("hit Reds 1 by g1")) == ("refused", "ok")


def test_withdrawing_for_points_offers_the_agreement():
    player = Player("use innocents", "enlist Raiders 100")
    assert player("withdraw Raiders 4") == "against"
    assert player.ok(player.result.choices[0].line)["innocents.vp.alpha"] == 4


@pytest.mark.parametrize(
    "lines",
    [
        "use innocents; buy Guard 90; lost Guard; skip; worth Guard; 7",
        "use civpop; deploy 2 locals; model Al local; model Bo local; set standing local 1; bo",
    ],
)
def test_an_answer_that_cannot_follow_its_line_is_exported_after_it(lines):
    player = Player()
    assert [player(line) for line in lines.split("; ")][-2:] == ["asks", "ok"]
    assert script_of(player)[-1] == lines.rpartition("; ")[2]
