from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.rules.evacuation import RULESET
from civtui.rules.evacuation.troops import ARMIES, TROOPS
from tests.player import Player
from tests.rules.test_evacuation import Evacuation
from tests.volume import examples

SCENARIO = files("civtui") / "scenarios" / "last-train-from-belleville.txt"


@pytest.mark.parametrize(
    ("line", "kind", "left", "lost"),
    [
        ("lost 2 armored cars", "human.armored-car", 4, 2),
        ("lost Armoured Car", "human.armored-car", 5, 1),
        ("lost armored-car", "human.armored-car", 5, 1),
        ("lost 3 forlorn hope", "human.forlorn-hope", 5, 0),
        ("lost infantry", "human.infantry", 11, 1),
        ("lost infantry command", "human.infantry-command", 2, 1),
        ("lost 2 mgs", "human.machine-gun", 0, 2),
        ("lost flivver with mg", "human.flivver", 0, 1),
        ("lost human 2", "human.infantry", 12, 2),
        ("lost scout", "martian.scout", 1, 1),
        ("lost 2 assault tripods", "martian.assault", 1, 2),
        ("lost harvester", "martian.harvester", 0, 1),
        ("lost 2 gatherers", "martian.gatherer", 0, 2),
        ("explode g2", "martian.gatherer", 1, 1),
    ],
)
def test_a_loss_is_crossed_off(line, kind, left, lost):
    side = kind.partition(".")[0]
    assert Evacuation(line).has(f"armies.{kind}", f"lost.{side}") == [left, lost]


def test_no_spelling_means_two_kinds():
    spellings = [spelling for troops in TROOPS.values() for spelling in troops.spellings]
    assert len(spellings) == len(set(spellings))


@pytest.mark.parametrize(
    ("before", "line", "words"),
    [
        ("lost scout", "lost 2 scouts", "have 1 scout tripod left"),
        ("down h", "lost harvester", "set tripod h standing"),
        ("army cavalry 0", "lost cavalry", "0 cavalry left"),
        ("", "army gatherer 3", "always have 2"),
        ("lost 3 cavalry", "army cavalry 2", "lost 3 cavalry already"),
        ("", "set lost cavalry 6", "began with 5"),
        ("", "set lost gatherer 1", "set tripod g1"),
        ("lost 2 cars", "set lost human 1", "2 armored cars"),
        ("evac 20", "rule stands 19", "20 stands off the table"),
    ],
)
def test_nonsense_is_refused(before, line, words):
    player = Evacuation(before)
    assert (player(line), words in player.said) == ("refused", True), player.said


@pytest.mark.parametrize(("exploded", "state", "killed"), [("y", "exploded", 2), ("n", "down", 0)])
def test_losing_a_gatherer_asks_which_and_how(exploded, state, killed):
    player = Evacuation("cap g2 2")
    assert [player("lost gatherer"), player("g2"), player(exploded)] == ["asks", "asks", "ok"]
    assert player.has("tripods.g2", "killed") == [state, killed]
    assert player.ok("lost gatherer").has("tripods.g1") == ["down"]


def test_named_and_unnamed_losses_break_an_army_together():
    player = Evacuation("lost human 10; lost 8 forlorn hope; lost 4 infantry")
    assert player.result.report.highlight.figure == "1"
    assert player.ok("lost plane").has("broken.human") == [True]
    assert player.result.report.highlight.mood == "bad"
    assert player.ok("set lost plane 0").has("broken.human") == [False]


def test_a_loss_can_be_mended_and_has_odds():
    player = Evacuation("lost 2 scouts; lost assault")
    assert (player("amend 2 lost 2 cavalry"), player("y")) == ("asks", "ok")
    assert player.has("lost", "armies.martian.scout") == [{"human": 2, "martian": 1}, 2]
    assert player.odds("lost scout", "evacuation.armies.martian.scout") == {1: 1}


def test_a_loss_that_a_mended_army_cannot_bear_is_struck():
    player = Evacuation("army scout 4; lost 3 scouts")
    assert player("strike 2") == "asks" and "no longer fits" in player.said
    assert player.ok("y").has("armies.martian.scout") == [2]


def test_the_numbers_that_clubs_change_are_variants():
    player = Evacuation("rule stands 12; rule martian-break-point 2; lost scout")
    assert player.has("on_table", "broken.martian") == [12, False]
    assert player.ok("down g1").has("broken.martian") == [True]
    assert Evacuation("rule human-break-point 3; lost 3 cars").has("broken.human") == [True]


@pytest.mark.parametrize("turns", [1, 6, 8])
def test_a_game_ends_with_its_last_turn_and_is_shown_so(turns):
    player = Evacuation(f"rule turns {turns}", *["next"] * (turns - 1), "next 0")
    assert player.has("winner") == ["draw"]
    assert (player.session.game.turn_shown, player["turn"]) == (turns, turns + 1)


def test_aircraft_arrive_only_if_there_are_any():
    assert "aircraft" not in Evacuation("army aeroplane 0; next").said


def test_the_checklist_says_whether_the_armies_are_as_printed():
    values = [
        step.value
        for lines in ("", "army cavalry 2", "army cavalry 2; army cavalry 5")
        for step in RULESET.checklist(Evacuation(lines).sheet)
        if step.verb == "army"
    ]
    assert values == ["as printed", "27 v 8 units", "as printed"]


def test_the_set_up_is_the_forces_as_they_were_at_the_start():
    start = "army scout 4; army cavalry 0; set stands 22"
    played = Evacuation(start, "move; lost scout; cap g1 3; evac 2")
    assert Evacuation(*RULESET.set_up(played.sheet)).sheet == Evacuation(start).sheet


def test_a_campaign_keeps_its_armies_at_full_strength():
    last = Evacuation("army scout 4; lost 3 scouts")
    assert Evacuation(*RULESET.carry_over(last.sheet)).has("armies.martian.scout") == [4]


def test_the_shipped_scenario_plays_to_a_verdict():
    lines = [line for line in SCENARIO.read_text("utf-8").splitlines() if line[0] != "#"]
    player = Player(*lines)
    sheet = player.session.game.sheets["evacuation"]
    assert (sheet.on_table, sheet.units("human"), sheet.units("martian")) == (18, 14, 5)
    variants = (line for line in lines if line.startswith("rule"))
    assert Evacuation(*variants, *RULESET.set_up(sheet)).sheet == sheet
    player.ok(*["move", "evac 2", "next"] * 4, "next 4")
    assert player["evacuation.vp"] == {"human": 10, "martian": 0}


FORMS = """lost {n} {k}; lost {k}; army {k} {n}; set lost {k} {n}; lost {side} {n};
set lost {side} {n}; down g1; cap g2 {n}; set tripod g1 standing; rule stands 2{n}"""
LINES = st.builds(
    str.format,
    st.sampled_from(FORMS.split(";")),
    n=st.integers(0, 5),
    k=st.sampled_from(list(TROOPS)),
    side=st.sampled_from(list(ARMIES)),
)


@examples(30)
@given(st.lists(LINES, min_size=10, max_size=25))
def test_every_unit_and_stand_is_accounted_for(lines):
    player = Evacuation()
    for line in lines:
        player(line)
        for reply in ("g2", "y"):
            if player.session.pending:
                player(reply)
        sheet = player.sheet
        assert sheet.on_table >= 0
        for side in ARMIES:
            left = player[f"evacuation.armies.{side}"]
            assert min(left.values()) >= 0 and sheet.others_lost[side] >= 0
            units = sum(left.values()) - left.get("forlorn-hope", 0) - sheet.others_lost[side]
            assert units + player[f"evacuation.lost.{side}"] == sheet.units(side)
