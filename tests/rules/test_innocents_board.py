import pytest

from civtui.rules.innocents import RULESET
from tests.player import Player
from tests.rules.clicks import clicked, shown, verbs_out_of_reach, written
from tests.rules.test_innocents import DEMO, innocents
from tests.rules.test_innocents_forces import SCENARIO

ALPHA_GONE = [f"lost {unit}" for unit in ("raiders", "stalkers", "gunners", "warlord")]


def test_what_needs_attention_is_listed_first_and_what_has_gone_last():
    player = Player(*SCENARIO, "next", "lost raiders", "zone militia roof", "sewer Baker")
    names = [row.thing.word for row in shown(player)["Forces"].rows]
    assert (names[:3], names[-1]) == (["Rangers", "Baker", "Militia"], "Raiders")


@pytest.mark.parametrize("full", [False, True])
def test_each_score_adds_up_to_its_large_figure(full):
    player = innocents(*DEMO, "vp alpha -1 a slip")
    for side in ("Alpha", "Bravo"):
        tally = shown(player, full)[side]
        total = sum(count.value for count in tally.counts)
        assert total == tally.decides.value == player[f"innocents.vp.{side.lower()}"]


def test_the_winner_is_named_in_words():
    assert "Bravo wins" in shown(innocents(*DEMO, "end"))


def test_the_full_sheet_is_enough_to_carry_on_in_pencil():
    text = written(innocents(*DEMO), full=True)
    for words in (
        "Walker Bravo due on turn 4 39.4 pts, listed at 197",
        "sewers, LD 12",
        "CC9",
        "0.6 left",
    ):
        assert words in text


@pytest.mark.parametrize(
    ("before", "clicks", "line"),
    [
        ([], ["Civilians", "kill N", "2"], "kill 2"),
        ([], ["Civilians", "panic N", "3"], "panic 3"),
        (["strength Militia 4"], ["Militia", "hit Militia"], "hit Militia"),
        ([], ["Bank", "hold Bank …", "alpha"], "hold Bank alpha"),
        ([], ["Militia", "lost Militia VP", "4"], "lost Militia 4"),
        ([], ["Militia", "zone Militia …", "roof"], "zone Militia roof"),
        (["sewer Baker"], ["Baker", "surface Baker"], "surface Baker"),
        ([], ["Alpha", "vp alpha POINTS", "5"], "vp alpha 5"),
    ],
)
def test_a_common_action_takes_three_clicks_at_most(before, clicks, line):
    player = Player(*SCENARIO, *before)
    assert clicked(player, *clicks) == line
    assert player(line) == "ok"


def test_every_verb_is_offered_on_something():
    assert verbs_out_of_reach(Player(*SCENARIO), RULESET) == []
