from importlib.resources import files
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.core.report import Basis
from civtui.rules.innocents import RULESET
from tests.player import Player
from tests.random_play import play_randomly
from tests.rules.test_innocents import innocents, sheet_of
from tests.volume import examples

SCENARIO = (
    files("civtui")
    .joinpath("scenarios/raid-on-tanners-row.txt")
    .read_text("utf-8")
    .splitlines()[2:]
)
ARMIES = ("enlist Stalkers 120", "enlist Brutes 80", "buy Militia 100", "objective Bank 10")


@pytest.mark.parametrize(
    ("lines", "alpha", "bravo"),
    [
        ("hold bank alpha", 10, 0),
        ("hold bank alpha; hold bank alpha", 10, 0),
        ("hold bank alpha; hold bank bravo", 0, 10),
        ("hold bank alpha; hold bank nobody", 0, 0),
        ("hold bank bravo; objective BANK 4", 0, 4),
        ("hold bank bravo; set objective bank off", 0, 0),
        ("set objective bank alpha; set objective bank vp 3", 3, 0),
        ("lost militia 7", 7, 0),
        ("lost stalkers 7", 0, 7),
        ("lost stalkers", 0, 0),
        ("lost stalkers; set unit stalkers vp 2", 0, 2),
        ("lost stalkers 7; set unit stalkers fighting", 0, 0),
        ("lost stalkers 7; set unit stalkers withdrawn", 7, 0),
        ("rule points-per-vp 50; lost stalkers; lost militia 0", 0, 2),
        ("rule points-per-vp 50; withdraw stalkers", 0, 0),
        ("rule points-per-vp 50; rule alpha-evacuation on; withdraw stalkers", 2, 0),
        ("rule alpha-evacuation on; withdraw stalkers 5; withdraw 3", 8, 0),
        ("lost militia 7; set vp alpha 1", 8, 0),
    ],
)
def test_objectives_and_units_score(lines, alpha, bravo):
    assert innocents(*ARMIES, *lines.split("; "))["innocents.vp"] == {
        "alpha": alpha,
        "bravo": bravo,
    }


def test_each_side_spends_its_own_budget_and_a_loss_is_not_refunded():
    player = innocents(*ARMIES, "lost militia", "buy Guard 500", "enlist Beast 400")
    assert (player["innocents.spent"], player["innocents.alpha_spent"]) == (600, 600)


def test_one_name_is_never_on_both_rosters():
    units = innocents("buy Hussars 1", "enlist hussars 1")["innocents.units"]
    assert {name: unit["side"] for name, unit in units.items()} == {
        "hussars": "bravo",
        "hussars 2": "alpha",
    }


def test_a_lost_unit_leaves_its_cover_and_never_arrives():
    player = innocents(*ARMIES, "buy Tank 10 2", "sewer militia", "lost militia", "lost tank !")
    assert (player["innocents.in_sewers"], player.ok("next")["innocents.due"]) == ([], [])


def test_the_players_are_told_when_alpha_is_destroyed_or_gone():
    player = innocents(*ARMIES, "lost stalkers")
    assert "raid is over" not in player.said
    assert "raid is over" in player.ok("withdraw brutes").said
    assert "raid is over" in player.ok("next").said


def test_a_worth_worked_out_from_a_cost_is_marked_as_a_house_rule():
    player = innocents(*ARMIES, "rule points-per-vp 50", "lost stalkers")
    assert Basis.HOUSE in player.result.report.basis
    assert Basis.HOUSE not in player.ok("lost brutes 2").result.report.basis


@pytest.mark.parametrize(
    ("lines", "status", "words"),
    [
        ("lost stalker", "refused", "did you mean stalkers"),
        ("lost brutes; lost brutes", "refused", "destroyed already"),
        ("withdraw militia", "refused", "only alpha"),
        ("hold bnak alpha", "refused", "did you mean bank"),
        ("set unit brutes turn 2", "refused", "only bravo"),
        ("set unit brutes vp 2", "refused", "until it is lost"),
        ("enlist Beast 401", "against", "1 over"),
        ("points 199", "against", "alpha has spent 200"),
        ("withdraw brutes 3", "against", "by agreement"),
        ("buy Tank 9 3; lost tank", "against", "until turn 3"),
        ("lost brutes; sewer brutes", "against", "destroyed"),
    ],
)
def test_what_cannot_be_is_explained(lines, status, words):
    *before, line = lines.split("; ")
    player = innocents(*ARMIES, *before)
    assert (player(line), words in player.said) == (status, True)


def test_the_verdict_itemises_objectives_and_units():
    player = innocents(*ARMIES, "objective Depot 1", "hold bank bravo", "lost brutes 2", "end")
    assert "bravo 12: 0 evacuated x2 = 0; holding bank = 10; brutes destroyed = 2" in player.said
    assert "nobody holds depot" in player.said


def test_a_mend_reaches_the_score_and_the_odds_know_the_new_verbs():
    player = innocents("objective Bank 10", "hold bank alpha", "buy Guard 50")
    assert [player("amend 2 objective Bank 4"), player("y")] == ["asks", "ok"]
    assert player.odds("lost guard 3", "innocents.vp.alpha") == {7: 1}


def test_the_scenario_plays_and_its_set_up_outlasts_the_game():
    player = Player(*SCENARIO, "kill 2", "evac 5", "hold bank bravo", "lost militia")
    player.ok("lost raiders", "lost stalkers", "lost gunners", "withdraw warlord", "end")
    assert player["innocents.vp"] == {"alpha": 6, "bravo": 24}
    assert list(RULESET.set_up(sheet_of(player))) == SCENARIO[2:]


def test_a_set_up_keeps_the_tables_rulings():
    sheet = sheet_of(innocents('buy "Old Guard" 700 !', "buy B 9 6 !", "set unit b price 3.5"))
    assert sheet_of(innocents(*RULESET.set_up(sheet))) == sheet


@examples(15)
@given(st.integers(0, 10**6).map(Random))
def test_every_unit_and_point_is_accounted_for_and_the_set_up_round_trips(random):
    player = Player(*SCENARIO)
    for _ in play_randomly(random, player, 120):
        view, sheet = player["innocents"], sheet_of(player)
        assert view["on_table"] + view["evacuated"] + view["killed"] == sheet.civilians
        assert sum(view["vp"].values()) == (
            view["killed"] * sheet.rules.killed_vp
            + view["evacuated"] * sheet.rules.evacuated_vp
            + sum(each["vp"] for each in view["objectives"].values() if each["holder"] != "nobody")
            + sum(unit["vp"] for unit in view["units"].values())
            + sum(award.points for award in sheet.awards.values())
            + sheet.withdrawn
        )
    lines = list(RULESET.set_up(sheet))
    fresh = innocents(f"rule price-rounding {sheet.rules.price_rounding}", *lines)
    assert list(RULESET.set_up(sheet_of(fresh))) == lines


@pytest.mark.parametrize(("answer", "lost", "vp"), [("y", "Squad 2", 0), ("n", "Squad", 2)])
def test_a_number_that_may_be_part_of_a_units_name_is_asked_about(answer, lost, vp):
    player = Player("use innocents", "enlist Squad 100", "enlist Squad 100")
    assert (player("lost Squad 2"), player(answer)) == ("asks", "ok")
    gone = [(u.name, u.vp) for u in sheet_of(player).units.values() if not u.fighting]
    assert gone == [(lost, vp)]


@pytest.mark.parametrize(
    ("line", "gone"),
    [
        ('withdraw "Heavy Team" 3', ("Heavy Team", "withdrawn", 3)),
        ('withdraw "Squad 2" 3', ("Squad 2", "withdrawn", 3)),
        ("withdraw Squad 2 5", ("Squad 2", "withdrawn", 5)),
        ("lost Squad 2 5", ("Squad 2", "lost", 5)),
    ],
)
def test_a_name_of_two_words_may_be_followed_by_vp(line, gone):
    units = ('enlist "Heavy Team" 60', "enlist Squad 100", "enlist Squad 100")
    sheet = sheet_of(Player("use innocents", "rule alpha-evacuation on", *units, line))
    assert [(u.name, u.fate, u.vp) for u in sheet.units.values() if not u.fighting] == [gone]
    assert not sheet.withdrawn


def test_a_mend_that_renames_a_later_unit_says_so():
    player = Player("use innocents", "buy Hussars 100", "lost Hussars 5")
    assert player("insert 2 enlist Hussars 80") == "asks" and "hussars 2" in player.said
    assert "Entry 2" in player.result.report.warnings[0]
