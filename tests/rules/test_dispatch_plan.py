"""Figures on the plan, the tests that fall due, and walls and doors."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.rules.dispatch.plan.walls import walls_of
from tests.player import Player
from tests.rules.test_dispatch import dispatch, fires
from tests.volume import examples

CAST = "dice mine; firefighter Ann =4; medic Pam =5; civilian Tom =2"
KITCHEN = "room kitchen a1:c3; rule walls stop"


def scene(*scripts):
    return dispatch(CAST, *scripts)


@pytest.mark.parametrize(
    ("lines", "due"),
    [
        ("fire 4 at c3; at Ann e3", []),
        ("fire 4 at c3; at Ann d4", ["approach ann 1", "burn ann 1"]),
        ("fire 4 at c3; at Ann c3", ["approach ann 1", "burn ann 1"]),
        ("fire 3 at c3; at Ann d4", ["burn ann 1"]),
        ("fire 4 at c3; at Ann d4; at Ann f4", []),
        ("fire 4 at c3; at Ann d4; tests =2 =miss", []),
        ("fire 4 at c3; at Ann d4; tests =2 =miss; at Ann d3", ["burn ann 1"]),
        ("fire 4 at c3; at Ann d4; at Ann d3", ["approach ann 1", "burn ann 1"]),
        ("fire 4 at c3; at Ann d4; ext 1 =4", ["burn ann 1"]),
        ("fire 4 at c3; at Ann d4; remove 1", []),
        ("fire 4 at c3; at Ann d4; next 6 6", []),
        ("fire 4 at c3; at Ann d4; rescue Ann", []),
        ("fire 3 at c3; at Tom h8", ["see tom 1"]),
        ("fire 2 at c3; at Tom h8", []),
        ("fire 3 at c3; at Tom h8; see Tom 1 =2; at Tom h7", []),
        ("fire 3 at c3; at Tom h8; set Tom status out", []),
        ("room den a1:c3; fire 3 at b2; at Tom h2", []),
        ("room den a1:c3; open den; fire 3 at b2; at Tom h2", ["see tom 1"]),
        ("fire 3 in den; at Tom den", ["see tom 1", "smoke tom"]),
        ("fire 3 in den; at Ann den; at Pam den", ["smoke pam"]),
        ("fire 3 in den; at Pam den; smoke Pam =2", []),
        ("fire 3 in den; at Pam den; smoke Pam =2; next 6 6", ["smoke pam"]),
        ('fire 3 in den; medic "Old Jo" =4; at "old jo" den', ['smoke "old jo"']),
        ("room den a1:c3; fire 3 at c2; at Ann d2", ["burn ann 1"]),
        (f"{KITCHEN}; fire 3 at c2; at Ann d2; at Tom f2", []),
        (f"{KITCHEN}; fire 3 at c2; door c2 d2; at Ann d2; at Tom f2", []),
        (
            f"{KITCHEN}; fire 3 at c2; door c2 d2; open kitchen; at Ann d2; at Tom f2",
            ["burn ann 1", "see tom 1"],
        ),
        (f"{KITCHEN}; fire 3 at a1; door c3 d3; open kitchen; at Tom f1", []),
        (
            "fire 3 at c3; set Tom status out; carry Ann Tom; at Ann c4",
            ["burn ann 1", "burn tom 1"],
        ),
    ],
)
def test_which_tests_are_due(lines, due):
    assert scene(lines)["dispatch.due"] == due


@pytest.mark.parametrize(
    ("lines", "named", "due"),
    [
        ("fire 2 at c3; at Ann e3; next 6 2", True, []),
        ("rule spread-rep parent; fire 2 at c3; at Ann e3; next 6 2", True, ["burn ann 2"]),
        ("fire 2 at c3; at Ann d3; next 1", False, ["burn ann 1"]),
        ("fire 2 at c3; at Ann e3; next 6 4", False, []),
    ],
)
def test_the_fire_phase_names_those_it_reaches_and_attacks_if_it_can(lines, named, due):
    player = scene(lines)
    assert ('within 2" of ann' in player.said, player["dispatch.due"]) == (named, due)


@pytest.mark.parametrize("passes", [0, 1])
def test_a_failed_approach_goes_back_and_is_not_attacked(passes):
    player = scene(f"fire 4 at c3; at Ann f3; at Ann d3; tests ={passes}")
    assert (player["dispatch.figures.ann.square"], player["dispatch.due"]) == ("f3", [])


def test_tests_takes_them_all_with_either_sides_dice_and_tells_the_worst_first():
    player = scene("fire 3 in den; at Pam den; at Tom den")
    assert [player("tests 1 1"), player("1 1 6 6"), player("6 6")] == ["asks", "asks", "ok"]
    assert player.result.report.orders[0] == "Tom breathes smoke, and is out of the fight."
    player.ok("undo", "dice app", "tests")
    assert (player["dispatch.due"], player("tests")) == ([], "refused")


def test_a_patch_that_cannot_hit_leaves_its_die_for_the_next_test():
    player = scene("fire 1 at c3; fire 2 at d3; at Ann c4; tests 6 1")
    assert player["dispatch.figures.ann.status"] == "obviously-dead"


def test_the_odds_of_the_tests_due():
    odds = scene("fire 3 in den; at Pam den").odds("tests", "dispatch.figures.pam.status")
    assert odds["ok"] == Fraction(35, 36)


def test_a_figure_takes_whoever_it_carries_and_leaves_them_where_it_falls():
    player = scene("at Tom a1; set Tom status out; at Ann b1; carry Ann Tom; at Ann d4")
    assert (player["dispatch.figures.tom.square"], player("at Tom a1")) == ("d4", "against")
    player.ok("set Ann status out", "at Ann a1")
    assert player["dispatch.figures.tom.square"] == "d4"


def test_in_a_room_a_figure_takes_a_free_square_away_from_the_fire():
    figures = scene("room den a1:d1; fire 1 at a1; at Ann den; at Tom den")["dispatch.figures"]
    assert (figures["ann"]["square"], figures["tom"]["square"]) == ("c1", "d1")


@pytest.mark.parametrize(
    ("line", "acted"),
    [
        ("ext 1 Pam =0", True),
        ("treat Pam Tom =fail", True),
        ("carry Pam Tom", True),
        ("rally Pam Ann n", True),
        ("at Pam a1", False),
        ("burn Pam 1 =miss", False),
    ],
)
def test_what_counts_as_an_action(line, acted):
    player = scene("fire 6; set Tom status out; set Ann status hunkered", line)
    assert player["dispatch.figures.pam.acted"] is acted
    assert ("acted already" in player.ok("ext 1 Pam =0").said) is acted
    assert player.ok("next")["dispatch.figures.pam.acted"] is False


@pytest.mark.parametrize(
    ("lines", "spreads"),
    [
        ("room kitchen a1:c3", True),
        (KITCHEN, False),
        (f"{KITCHEN}; open kitchen", False),
        (f"{KITCHEN}; door c2 d2", False),
        (f"{KITCHEN}; door d2 c2; open kitchen", True),
        (f"{KITCHEN}; door c1 d1; open kitchen", False),
        (f"{KITCHEN}; room hall d1:e3; door c2 d2; open hall", True),
        (f"{KITCHEN}; door c2 d2; open kitchen; close kitchen", False),
        (f"{KITCHEN}; set wall c2 d2 breached", True),
        (f"{KITCHEN}; door c2 d2; open kitchen; set wall c2 d2 whole", False),
    ],
)
def test_fire_leaves_a_room_only_by_an_open_door(lines, spreads):
    assert ("d2" in fires(dispatch(lines, "fire 2 at c2; next 6 2"), "square").values()) is spreads


@pytest.mark.parametrize(("rep", "burning"), [(2, [1, 1, 1]), (3, [1, 2, 2])])
def test_a_hot_patch_burns_through_at_the_second_try(rep, burning):
    player = dispatch(KITCHEN, f"fire {rep} at c2")
    lines = ("next 6 2", "next 6 2", "next 6 6 6 6" if rep == 3 else "next 6 6")
    assert [player.ok(line)["dispatch.burning"] for line in lines] == burning


def test_patches_behind_a_wall_are_no_neighbours():
    player = dispatch(KITCHEN, "fire 4 at c2; fire 1 at d2; fire 1 at d1; ext 2 =0; ext 3 =0")
    assert 5 not in player.odds("next", "dispatch.fires.1.rep")
    assert 5 in player.ok("rule walls open").odds("next", "dispatch.fires.1.rep")


SQUARES = st.tuples(st.integers(1, 9), st.integers(1, 9))


@examples(200)
@given(SQUARES, SQUARES)
def test_a_line_is_as_clear_one_way_as_the_other(one, other):
    player = dispatch(KITCHEN, "room den e4:g6; door c2 d2; door e5 d5; open kitchen; open den")
    walls = walls_of(player.session.game.sheets["dispatch"])
    assert walls.clear(one, other) == walls.clear(other, one)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("door c2 e2", "do not share a side"),
        ("door a1 b1", "no wall"),
        ("door c1 d1", "already"),
        ("at Ann kitchn", "did you mean kitchen"),
        ("at Ann a0", "from 1"),
        ("at Nobody a1", "nobody is called"),
        ("approach Pam 1 3 4", "below the figure's rep"),
        ("smoke Ann 1 1", "breathing gear"),
        ("see Ann 1 =2", "only civilians"),
        ("usher", "only a call-out"),
        ("cut Ann Tom", "not pinned"),
    ],
)
def test_a_refusal_gives_the_reason(line, words):
    player = scene(KITCHEN, "door c1 d1; fire 4")
    assert (player(line), words in player.said) == ("refused", True)


@pytest.mark.parametrize("line", ["set room den smoke off", "vent den !"])
def test_the_players_word_on_smoke_stands_until_the_fire_phase(line):
    player = dispatch("fire 3 in den", line, "firefighter Ann =4")
    assert player["dispatch.rooms.den.smoke"] is False
    assert player.ok("next 6 6")["dispatch.rooms.den.smoke"] is True


def test_names_are_found_without_their_accents():
    player = dispatch("firefighter Zoë =4; room café a1:b2; at zoe cafe; fire 1 in cafe; open cafe")
    assert (player["dispatch.figures.zoë.room"], list(player["dispatch.rooms"])) == (
        "café",
        ["café"],
    )


@pytest.mark.parametrize("truck", ["1", "t1"])
def test_another_rule_sets_at_is_left_to_it(truck):
    player = Player("use refugees", "use dispatch", "fire 1", f"at {truck} camp")
    assert player["refugees.trucks.1.at_camp"] is True
