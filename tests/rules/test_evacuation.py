from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.core.report import Basis
from civtui.rules.evacuation import RULESET
from civtui.rules.evacuation.scoring import outlook
from civtui.rules.evacuation.sheet import Sheet
from civtui.rules.evacuation.troops import ARMIES
from tests.player import Player
from tests.volume import examples

DEMO = RULESET.reference.demo.strip().splitlines()
NOBODY = {"civilians": 0, "infantry": 0}
SIXTHS = {"martians": 1, "away": 1, "cover": 3, "home": 1}


class Evacuation(Player):
    """Lines may be joined with semicolons, and paths leave out the rule set."""

    def __init__(self, *lines):
        super().__init__("use evacuation", *filter(None, "; ".join(lines).split("; ")))

    def has(self, *paths):
        return [self[f"evacuation.{path}"] for path in paths]

    @property
    def sheet(self):
        return self.session.game.sheets["evacuation"]


def test_the_first_steps_can_be_played_in_order():
    player = Evacuation(*(line for line, _ in RULESET.reference.first_steps))
    assert player.has("on_table") == [25]


def test_the_army_lists_add_up_as_printed_and_break_at_half_their_units():
    assert [sum(each.points for each in army.troops) for army in ARMIES.values()] == [1190, 1150]
    assert [(Sheet().units(side), Sheet().break_point(side)) for side in ARMIES] == [
        (30, 15),
        (8, 4),
    ]


@pytest.mark.parametrize(
    ("lines", "dice"), [("escort 9", 21), ("escort 9; release 2", 23), ("escort 30", 0)]
)
def test_only_the_unescorted_roll(lines, dice):
    assert len(Evacuation(lines, "move")["evacuation.moves"]) == dice


def test_the_speed_is_second_hand_until_the_table_sets_it():
    assert "second-hand" in Evacuation("move 1").said
    player = Evacuation("rule civilian-speed 4; move 1")
    assert '4"' in player.said and "second-hand" not in player.said


def test_escorting_warns_of_its_timing():
    assert "no stand may start the game escorted" in Evacuation("escort 1").said
    player = Evacuation("move; escort 1")
    assert "from the next turn" in player.said and not player.result.report.warnings


@pytest.mark.parametrize("verb", ["kill", "evac", "cap g1", "cap h"])
def test_a_bare_number_asks_only_when_both_kinds_are_on_the_table(verb):
    assert Evacuation(f"{verb} 2").has("on_table", "escorted") == [28, 0]
    assert Evacuation("escort 30", verb).has("on_table", "escorted") == [29, 29]
    player = Evacuation("escort 5", f"{verb} 2E", f"{verb} 2u")
    assert [player(f"{verb} 5"), player("4"), player("1")] == ["asks", "refused", "ok"]
    assert player.has("on_table", "escorted") == [21, 2]


def test_an_answer_cannot_take_more_unescorted_stands_than_there_are():
    player = Evacuation("escort 29")
    assert [player("kill 3 1"), player("kill 3 2")] == ["refused", "ok"]


def test_captives_and_the_killed_score_for_the_martians():
    player = Evacuation("cap g1 2; cap h; kill 4; evac 5; cap g2 3i")
    assert player.result.report.follow_up.replies == {"yes": "lost infantry"}
    assert player.has("vp", "on_table", "lost.human") == [{"human": 5, "martian": 10}, 18, 0]


def test_the_harvested_score_once():
    player = Evacuation("cap g1 2; cap g1 1i; cap h; transfer g1")
    assert player.has("held.g1", "harvested.civilians", "harvested.infantry") == [NOBODY, 3, 1]
    assert player.has("vp.martian") == [4]


def test_captives_escape_a_downed_gatherer_unescorted():
    player = Evacuation("escort 4; cap g1 3e; cap g1 2i; down g1")
    assert player.has("held.g1", "on_table", "escorted", "vp.martian") == [NOBODY, 30, 1, 0]
    assert player.has("lost.martian") == [1] and "have lost 1 unit," in player.said


@pytest.mark.parametrize("fall", ["down", "explode"])
def test_nobody_escapes_the_harvester(fall):
    player = Evacuation(f"cap h 2; cap h 1i; {fall} h")
    assert player.has("harvested.civilians", "killed", "vp.martian", "lost.martian") == [2, 0, 3, 1]


def test_the_fate_of_captives_in_an_explosion_follows_the_rule_even_afterwards():
    player, paths = (
        Evacuation("cap g2 3; cap g2 2i; explode g2"),
        ("killed", "held.g2", "vp.martian"),
    )
    assert player.has(*paths) == [3, NOBODY, 3]
    assert player.ok("rule exploded captured").has(*paths) == [
        0,
        {"civilians": 3, "infantry": 2},
        5,
    ]
    assert player.ok("rule exploded killed").has(*paths) == [3, NOBODY, 3]


@pytest.mark.parametrize(
    ("side", "nearly", "last"),
    [("human", "lost human 14", "lost human"), ("martian", "lost martian 3", "down g1")],
)
def test_a_broken_army_ends_the_game_with_the_turn(side, nearly, last):
    player = Evacuation(nearly, "next", last)
    assert f"the {side}s break" in player.said
    assert player.ok("evac").has(f"broken.{side}", "winner") == [True, None]
    assert player.ok("next 0").has("winner") == ["human"] and player["turn"] == 3


@pytest.mark.parametrize("turn", [6, 9])
def test_the_game_ends_with_turn_six_or_any_later(turn):
    player = Evacuation("set turn 5; next")
    assert "last turn" in player.said
    assert [player(f"set turn {turn}"), player("next"), player("31")] == ["ok", "asks", "refused"]
    assert player.ok("7").has("vp.human", "winner") == [3, "human"]


def test_turn_two_brings_the_arrivals():
    player = Evacuation("next")
    assert "aircraft" in player.said and "aircraft" not in player.ok("next").said


def test_an_empty_table_is_scored_without_a_question():
    assert Evacuation("evac 30; end").has("winner") == ["human"]


@pytest.mark.parametrize("human_break", ["points", "captives"])
@pytest.mark.parametrize(
    ("humans_lost", "martians_lost", "evacuated", "winners"),
    [
        # The Martians have 3 captives and 2 kills. The winner is by points, then by captives.
        (14, 3, 2, "martian martian"),
        (14, 3, 5, "draw draw"),
        (14, 3, 6, "human human"),
        (14, 4, 2, "draw draw"),
        (14, 4, 5, "draw draw"),
        (14, 4, 6, "human human"),
        (15, 3, 2, "martian martian"),
        (15, 3, 3, "martian draw"),
        (15, 3, 5, "draw human"),
        (15, 3, 6, "human human"),
        (15, 4, 2, "draw draw"),
        (15, 4, 3, "draw draw"),
        (15, 4, 5, "draw human"),
        (15, 4, 6, "human human"),
    ],
)
def test_every_mix_of_broken_armies_and_leader(
    human_break, humans_lost, martians_lost, evacuated, winners
):
    player = Evacuation(
        f"rule human-break {human_break}; cap h 3; kill 2; evac {evacuated}",
        f"lost human {humans_lost}; lost martian {martians_lost}; end 1",
    )
    assert player.has("winner") == [winners.split()[human_break == "captives"]]


def test_the_verdict_shows_its_working():
    player = Evacuation("cap h 9; cap g1 2; cap g1 1i; explode g1; evac 4; lost martian 3; end 5")
    for words in (
        "draw: martians lead 11 to 6 but broke",
        "humans 6: 4 evacuated + 2 safe pairs, from 5",
        "martians 11: 9 civilians and 0 infantry captured + 2 civilians killed",
        "not scored: 1 infantry",
        "a draw at best",
    ):
        assert words in player.said


@pytest.mark.parametrize(
    ("lines", "basis"),
    [
        ("evac 3; end 2", (Basis.ARTICLE,)),
        ("evac 3; end 3", (Basis.ARTICLE, Basis.READING)),
        ("evac 3; lost martian 4; end 2", (Basis.ARTICLE, Basis.PARENT)),
    ],
)
def test_the_verdict_rests_on_a_reading_only_if_it_used_one(lines, basis):
    assert RULESET.verdict(Evacuation(lines).sheet).basis == basis


def test_corrections_after_the_end_reach_the_verdict():
    player = Evacuation("kill 4; end 6")
    assert player.ok("set safe 10").has("winner") == ["human"]
    assert player.ok("set on-table 8").has("safe", "winner") == [8, "draw"]


@pytest.mark.parametrize(
    ("lines", "side", "most", "words"),
    [
        ("cap g1 20", "human", 30, "can still win"),
        ("cap g1 20; explode g1", "human", 10, "a draw at best"),
        ("cap h 14", "human", 16, "can still win"),
        ("cap h 15", "human", 15, "a draw at best"),
        ("kill 20", "human", 10, "a draw at best"),
        ("kill 20; rule human-break captives", "human", 10, "can still win"),
        ("evac 14; cap g1 2", "martian", 16, "can still win"),
        ("evac 16", "martian", 14, "needs 3 more infantry"),
        ("lost martian 4", "martian", 30, "a draw at best"),
    ],
)
def test_what_each_side_can_still_reach(lines, side, most, words):
    assert outlook(Evacuation(lines).sheet, side) == (most, "draw" not in words, words)


@pytest.mark.parametrize(
    ("before", "line", "words"),
    [
        ("", "kill 31", "30 stands"),
        ("", "kill 0", "from 1"),
        ("", "evac 1e", "0 escorted"),
        ("", "kill 2i", "lost infantry"),
        ("", "cap g3", "g1, g2 or h"),
        ("", "move 1 7", "d6"),
        ("escort 1", "move 30", "29 unescorted"),
        ("escort 1", "escort 30", "29 unescorted"),
        ("escort 1", "release 2", "1 escorted"),
        ("down g1", "cap g1", "set tripod g1 standing"),
        ("explode h", "cap h 1i", "has fallen"),
        ("down g1", "explode g1", "has fallen"),
        ("cap g1; down h", "transfer g1", "harvester h has fallen"),
        ("cap g1; explode g1", "transfer g1", "g1 has fallen"),
        ("", "transfer g1", "holds nobody"),
        ("", "transfer h", "g1 or g2"),
        ("evac 5", "set killed 26", "set stands"),
        ("", "set stands 1001", "1,000"),
        ("", "set escorted 31", "30 stands"),
        ("", "set safe 3", "end"),
        ("cap g1 2; explode g1", "set killed 1", "exploding"),
        ("down g1", "set tripod g1 civilians 1", "is down"),
        ("down g1", "set lost martian 0", "1 gatherer tripod"),
    ],
)
def test_nonsense_is_refused(before, line, words):
    player = Evacuation(before)
    assert player(line) == "refused"
    assert words in player.said


@pytest.mark.parametrize(
    ("before", "line"),
    [("lost human 30", "lost human"), ("down h", "lost martian 8"), ("lost martian 8", "down g1")],
)
def test_losing_more_units_than_the_army_has_takes_a_ruling(before, line):
    player = Evacuation(before)
    assert (player(line), player(line + "!")) == ("against", "ok")


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("set stands 20", {"on_table": 18}),
        ("set on-table 3", {"stands": 5, "escorted": 3}),
        ("set escorted 9", {"escorted": 9}),
        ("set evacuated 3", {"vp.human": 3, "on_table": 25}),
        ("set killed 3", {"vp.martian": 5, "on_table": 25}),
        ("set tripod h infantry 3", {"harvested.infantry": 3}),
        ("set tripod g1 civilians 5", {"on_table": 25}),
        ("set tripod g1 down", {"on_table": 30, "lost.martian": 2}),
        ("set tripod g1 exploded", {"killed": 2}),
        ("set tripod g2 standing", {"lost.martian": 0}),
        ("set lost martian 9", {"lost.martian": 9}),
        ("set lost human 15", {"broken.human": True}),
    ],
)
def test_anything_can_be_set(line, changes):
    assert Evacuation("cap g1 2; escort 5; down g2", line).has(*changes) == [*changes.values()]


def test_the_odds_of_a_few_stands_are_listed_whole():
    odds = Evacuation().odds("move 2", "evacuation.moves")
    assert odds == {(a, b): Fraction(SIXTHS[a] * SIXTHS[b], 36) for a, b in product(SIXTHS, SIXTHS)}


def test_the_odds_of_thirty_stands_are_given_for_each():
    player = Evacuation("odds move")
    assert player.result.odds.outcomes is None
    assert player.result.odds.charts["Stand 30"]["cover"] == Fraction(1, 2)
    assert "stand 1 to 30, each" in player.said


def test_each_stand_keeps_its_die_through_a_mend():
    player = Evacuation("note start; move")
    moves = player["evacuation.moves"]
    for mend, stands in (("insert 3 escort 10", 20), ("strike 4", 30), ("amend 3 move 5", 5)):
        assert (player(mend), player("y")) == ("asks", "ok")
        assert player["evacuation.moves"] == moves[:stands]


def test_the_evacuated_and_those_on_the_table_carry_over():
    last = Evacuation("evac 6; kill 2; cap g1 3; escort 4")
    assert Evacuation(*RULESET.carry_over(last.sheet)).has("on_table", "escorted") == [25, 0]


def test_the_briefing_holds_the_ledger_and_the_armies():
    sheet = Evacuation(*DEMO).sheet
    assert "Harvester h has 3 civilian stands and 1 infantry." in RULESET.unseen(sheet, 5)
    assert "3 assault tripods and 1 scout tripod." in " ".join(RULESET.on_table(sheet))
    assert "g2 down" in " ".join(RULESET.on_table(sheet))


FORMS = """escort {n}; release {n}; kill {n}{k}; evac {n}{k}; cap {t} {n}{k}; cap {t} {n}u;
transfer {t}; down {t}; explode {t}; rule exploded captured; rule exploded killed; set killed {n};
set evacuated 2{n}; set tripod {t} civilians {n}; set tripod {t} standing; set tripod {t} down"""
LINES = st.builds(
    str.format,
    st.sampled_from(FORMS.split(";")),
    n=st.integers(1, 9),
    k=st.sampled_from("eui"),
    t=st.sampled_from(["g1", "g2", "h"]),
)


@examples(30)
@given(st.lists(LINES, min_size=10, max_size=30))
def test_every_stand_is_accounted_for(lines):
    player = Evacuation()
    captives = (f"{where}.civilians" for where in ("held.g1", "held.g2", "harvested"))
    places = ("on_table", "evacuated", "killed", *captives)
    for line in lines:
        player(line)
        counts = player.has(*places)
        assert sum(counts) == 30 and min(counts) >= 0
        assert 0 <= player["evacuation.escorted"] <= counts[0]
