"""The crew from game to game, and a game's set-up as lines."""

from importlib.resources import files

import pytest

from civtui.rules.dispatch import RULESET
from tests.player import Player, begun
from tests.rules.test_dispatch import dispatch
from tools.automatic_crew import CallOut, balanced

CREW = "firefighter Ann =4; firefighter Bo =3; firefighter Cal =5; medic Pam =4"
SCENARIO = (files("civtui") / "scenarios" / "the-old-bakery.txt").read_text("utf-8")


def sheet_of(player):
    return player.session.game.sheets["dispatch"]


def next_game(player):
    return dispatch(*RULESET.carry_over(sheet_of(player)))


def crew(player):
    return {name for name, each in player["dispatch.figures"].items() if each["role"] != "civilian"}


def standings(player):
    return {name: each["standing"] for name, each in player["dispatch.careers"].items()}


def test_one_left_lying_is_in_the_verdict_and_misses_the_next_game():
    player = dispatch(CREW, "fire 4; burn Ann 1 =out; end")
    assert "crew left lying inside: ann" in player.said and "will miss" in player.said
    second = next_game(player)
    assert (crew(second), standings(second)) == ({"bo", "cal", "pam"}, {"ann": "resting"})
    assert second("firefighter Ann =4") == "against"
    assert next_game(second)["dispatch.figures.ann.status"] == "ok"


def test_a_game_that_is_no_call_out_begins_no_careers():
    assert next_game(dispatch(CREW, "fire 1; ext 1 Ann =1; end"))["dispatch.careers"] == {}


def test_the_dead_are_remembered_and_the_hurt_come_back():
    first = dispatch(CREW, "callout house code 1; set Ann status dead; set Bo status out; end")
    second = next_game(first).ok("callout house code 2", "end")
    assert crew(second) > {"cal", "pam"} and len(crew(second)) == 4
    assert not crew(second) & {"ann", "bo"}
    third = next_game(second)
    assert len(crew(third)) == 4 and sorted(standings(third).values()).count("reserve") == 3
    assert third["dispatch.careers.bo"] | {"standing": "fit"} == {
        "role": "rookie",
        "rep": 3,
        "callouts": 1,
        "rescues": 0,
        "injuries": 1,
        "standing": "fit",
    }
    (grid,) = RULESET.campaign_record(sheet_of(third))
    assert grid.rows[-1] == ("Ann", "seasoned, rep 4", "1", "0", "0", "died on duty")


def test_a_reserve_turns_out_before_a_recruit():
    line = "career Jo veteran 5 call-outs 2 rescues 0 injuries 0 reserve"
    assert dispatch(line, "callout code 1")["dispatch.figures.jo.role"] == "veteran"


@pytest.mark.parametrize(("rescues", "rank"), [(1, ("rookie", 3)), (2, ("seasoned", 4))])
def test_call_outs_and_rescues_earn_promotion(rescues, rank):
    player = dispatch(
        f"firefighter Bo =3; career Bo rookie 3 call-outs 0 rescues {rescues} injuries 0 fit",
        "civilian Tom =2; set Tom at a1; set Bo at a2; objective 1 to a3:b3 by 5; usher; end",
    )
    bo = next_game(player)["dispatch.figures.bo"]
    assert (bo["role"], bo["rep"]) == rank
    assert ("promotion" in player.said) is (rescues == 2)


def test_a_call_out_that_was_never_begun_does_not_count():
    assert next_game(dispatch(CREW, "callout code 1"))["dispatch.careers.ann.callouts"] == 0


def test_careers_go_through_a_saved_campaign(library):
    player = begun(library, "Watch", "use dispatch")
    for code in range(3):
        player.ok(f"callout code {code}", "next", "end")
        assert [player("next-game"), player("y")] == ["asks", "ok"]
        player = player.successor
    assert max(each["callouts"] for each in player["dispatch.careers"].values()) == 3
    player.session.close()


def scenario():
    return Player(*(line for line in SCENARIO.splitlines() if not line.startswith("#")))


@pytest.mark.parametrize(
    "start",
    [
        scenario,
        lambda: dispatch("rule walls stop; callout hard crash code 5"),
        lambda: dispatch("rule walls stop", CREW, "callout flats code 5"),
        lambda: dispatch(CREW, 'fire 3 in "back room"; fire 2 at c3; at Pam "back room"'),
    ],
)
def test_the_set_up_gives_the_game_as_it_began(start):
    player = start()
    view, walls = player.view, sheet_of(player).rules.walls
    player.ok("ext 1 =3", "next", "next")
    assert dispatch(f"rule walls {walls}", *RULESET.set_up(sheet_of(player))).view == view


def test_the_scenario_can_be_won_and_lost():
    def won(seed):
        return CallOut("", "", 0, scenario().session.game, seed + 1).play(balanced)

    assert {won(seed) for seed in range(20)} == {True, False}
