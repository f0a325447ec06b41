from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.core.report import Basis
from civtui.rules.innocents import RULESET
from civtui.rules.innocents.sheet import REASONS_KEPT
from tests.player import Player
from tests.volume import examples

DEMO = RULESET.reference.demo.strip().splitlines()


def innocents(*lines):
    return Player("use innocents", *lines)


def sheet_of(player):
    return player.session.game.sheets["innocents"]


def test_a_game_starts_with_twelve_civilians_and_600_points():
    view = innocents()["innocents"]
    assert (view["on_table"], view["budget"], view["spent"], view["winner"]) == (12, 600, 0, None)


def test_the_first_steps_can_be_played_in_order():
    assert innocents(*(line for line, _ in RULESET.reference.first_steps))["innocents.killed"] == 1


def test_the_dead_score_one_for_alpha_and_the_evacuated_two_for_bravo():
    assert innocents("kill", "kill 2", "evac", "evac 3")["innocents.vp"] == {"alpha": 3, "bravo": 8}


def test_a_death_calls_for_panic_checks_while_anyone_is_left():
    assert innocents("kill").result.report.follow_up.counted == "panic"
    assert "panic" not in innocents("kill 12").said


def test_civilians_gives_the_number_on_the_table_now():
    player = innocents("kill 2", "civilians 5")
    assert (player["innocents.on_table"], player["innocents.killed"]) == (5, 2)
    assert "suggests 12" in player.said


def test_those_who_fail_panic_and_are_named_in_order():
    player = innocents("panic 4 10 9 1 20")
    assert player["innocents.panicked"] == 2
    assert "run the 1st and 4th that you checked" in player.said
    assert "second-hand" in player.said


def test_those_who_pass_a_spot_check_activate():
    player = innocents("spot 4 10 9 11 20")
    assert player["innocents.activated"] == 1
    assert "may act with the 2nd that you checked" in player.said


def test_an_outcome_stands_in_for_the_parent_games_dice():
    player = innocents("dice mine", "panic 3 =0", "panic 3 =2", "spot 3 =3")
    assert (player["innocents.panicked"], player["innocents.activated"]) == (2, 3)
    assert "second-hand" not in player.said


def test_missing_dice_are_asked_for():
    player = innocents()
    assert [player("panic 3 12"), player("3"), player("19")] == ["asks", "asks", "ok"]
    assert player["innocents.panicked"] == 2


def test_orders_say_the_range_and_the_actions():
    assert '5 civilians within 6", for 1 action' in innocents("order hero 5").said
    assert '3 civilians within 3", for 3 actions' in innocents("order trooper 3").said


def test_the_turns_counts_add_up_and_start_afresh():
    player = innocents("order hero 12", "order trooper 2", "panic 2 =1")
    assert player["innocents.activated"] == 14
    player.ok("next")
    assert (player["innocents.activated"], player["innocents.panicked"]) == (0, 0)


@pytest.mark.parametrize(
    ("turn", "exact", "up"),
    [("", 101, 101), (1, 101, 101), (2, 80.8, 81), (3, 50.5, 51), (4, 20.2, 21)],
)
def test_a_later_unit_costs_less(turn, exact, up):
    assert innocents(f"buy A 101 {turn}")["innocents.spent"] == exact
    assert innocents("rule price-rounding up", f"buy A 101 {turn}")["innocents.spent"] == up


def test_rounding_is_per_unit_when_bought():
    player = innocents("buy A 1 4", "rule price-rounding up", "buy B 1 4", "buy C 1 4")
    assert player["innocents.spent"] == 2.2


def test_tenths_add_up_to_the_budget_exactly():
    player = innocents("points 3", *(f"buy U{n} 1 4" for n in range(15)))
    assert player["innocents.spent"] == 3
    assert player("buy More 1 4") == "against"


@pytest.mark.parametrize("rounding", ["exact", "up"])
@pytest.mark.parametrize("turn", [1, 2, 3, 4])
def test_what_is_said_to_be_affordable_is_the_most_that_is(rounding, turn):
    player = innocents("buy A 2751 4", f"rule price-rounding {rounding}")
    most = sheet_of(player).affordable(turn)
    assert [player(f"buy B {cost} {turn}") for cost in (most + 1, most)] == ["against", "ok"]


def test_units_are_due_on_their_turn_but_never_on_the_first():
    player = innocents("buy Core 100", "buy Hussars 100 2", "buy HUSSARS 100 2", "buy Tank 9 3")
    assert player["innocents.due"] == []
    assert player.ok("next")["innocents.due"] == ["Hussars", "Hussars 2"]
    assert "hussars and hussars 2" in player.said
    assert player.ok("next")["innocents.due"] == ["Tank"]


def test_buying_late_only_warns():
    assert "before the game begins" in innocents("next", "buy A 100 3").said


def test_a_unit_ruled_in_after_turn_four_pays_turn_fours_price():
    assert innocents("buy A 100 6 !")["innocents.spent"] == 20


@pytest.mark.parametrize(
    ("ld", "roll", "below"),
    [
        ("", 9, []),
        ("", 10, ["Old Tom"]),
        (14, 14, []),
        (1, "=pass", []),
        (20, "=fail", ["Old Tom"]),
    ],
)
def test_a_figure_leaves_the_sewers_on_a_pass_and_is_on_wait(ld, roll, below):
    player = innocents(f'sewer "Old Tom" {ld}', f'surface "old  TOM" {roll}')
    assert player["innocents.in_sewers"] == below
    assert ("on wait" in player.said) == (not below)


def test_each_turn_recalls_who_is_in_the_sewers():
    assert "baker" in innocents("sewer Baker", "next").said


@pytest.mark.parametrize(
    ("zone", "cover", "shoots"),
    [
        ("edge", "-4 cover", "that side"),
        ("internal", "-2 cover", "edge, roof and basement"),
        ("roof", "-2 cover", "anything in sight"),
        ("basement", "except against the internal zone", "internal zone only"),
    ],
)
def test_a_zone_gives_its_cover_targets_and_cost(zone, cover, shoots):
    player = innocents(f"zone Baker {zone}")
    assert all(words in player.said for words in (cover, shoots))
    assert player.said.startswith("1 action" if zone == "edge" else "2 actions")
    assert (Basis.READING in player.result.report.basis) == (zone in ("roof", "basement"))
    assert "already" in player.ok(f"zone baker {zone}").said


def test_a_figure_is_in_one_place():
    player = innocents("zone Baker roof", "sewer baker")
    assert (player["innocents.zones"], player["innocents.in_sewers"]) == ({}, ["Baker"])
    player.ok("zone baker edge !")
    assert (player["innocents.zones"], player["innocents.in_sewers"]) == ({"baker": "edge"}, [])
    assert player.ok("zone baker outside")["innocents.zones"] == {}


def test_the_verdict_itemises_the_score():
    player = innocents("rule alpha-evacuation on", "kill 2", "evac 4", "withdraw 3")
    player.ok("vp alpha 5 held the Bank", "vp alpha -1 Held the bank", "vp bravo -2", "end")
    assert "alpha 9: 2 killed x1 = 2; forces withdrawn = 3; held the bank = 4" in player.said
    assert "bravo 6: 4 evacuated x2 = 8; warzone vp = -2" in player.said
    assert "nobody scores the 6" in player.said


def test_the_sheet_keeps_only_so_many_reasons_but_every_point():
    player = innocents(*(f"vp bravo 1 reason {n}" for n in range(30)))
    assert player["innocents.vp.bravo"] == 30
    assert len(sheet_of(player).awards) == REASONS_KEPT + 1


@pytest.mark.parametrize(("killed", "winner"), [(1, "bravo"), (2, "draw"), (3, "alpha")])
def test_the_higher_total_wins_when_the_players_end_the_game(killed, winner):
    player = innocents("evac", f"kill {killed}", "set turn 20", "next")
    assert player["innocents.winner"] is None
    assert player.ok("end")["innocents.winner"] == winner


def test_a_correction_after_the_end_changes_the_verdict():
    player = innocents("kill", "end")
    assert player("evac") == "against"
    assert player.ok("set evacuated 1")["innocents.winner"] == "bravo"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("kill 13", "12 civilians"),
        ("evac 13", "12 civilians"),
        ("kill 0", "from 1"),
        ("panic 13", "12 civilians"),
        ("spot 13 =1", "12 civilians"),
        ("order hero 13", "12 civilians"),
        ("panic 2 =3", "=0 to =2"),
        ("panic 1 21", "d20"),
        ("panic 1 4 5", "nothing here needs"),
        ("civilians 2000; panic 1001", "1,000"),
        ("buy A 100 0", "from 1"),
        ("sewer Baker; sewer baker", "surface baker"),
        ("sewer Baker; surface Bakr", "did you mean baker"),
        ("evac 5; set killed 8", "set on-table"),
        ("buy Hussars 1; set unit Husars off", "did you mean hussars"),
    ],
)
def test_nonsense_is_refused(lines, words):
    *before, line = lines.split("; ")
    player = innocents(*before)
    assert (player(line), words in player.said) == ("refused", True)


@pytest.mark.parametrize(
    "lines",
    [
        "buy A 601",
        "buy A 10 5",
        "buy A 500; points 499",
        "withdraw 3",
        "rule buildings none; zone A edge",
        "rule buildings mapped; zone A edge",
        "sewer A; zone A basement",
    ],
)
def test_the_table_can_overrule(lines):
    *before, line = lines.split("; ")
    player = innocents(*before)
    assert [player(line), player(f"{line} !")] == ["against", "ok"]
    assert "overruled" in player.said


@pytest.mark.parametrize(
    ("line", "path", "value"),
    [
        ("set on-table 3", "on_table", 3),
        ("set killed 3", "on_table", 9),
        ("set evacuated 3", "vp.bravo", 6),
        ("set panicked 3", "panicked", 3),
        ("set activated 3", "activated", 3),
        ("set budget 3", "budget", 3),
        ("set unit a cost 50", "spent", 40),
        ("set unit a turn 5", "spent", 20),
        ("set unit a price 12.5", "spent", 12.5),
        ("set unit a off", "spent", 0),
        ("set sewer b off", "in_sewers", []),
        ("set sewer C on 12", "in_sewers", ["B", "C"]),
        ("set zone b roof", "zones", {"b": "roof"}),
        ("set vp alpha -2", "vp.alpha", -2),
        ("set withdrawn 3", "vp.alpha", 8),
    ],
)
def test_anything_can_be_set(line, path, value):
    player = innocents("buy A 100 2", "sewer B", "vp alpha 5 the bank", line)
    assert player[f"innocents.{path}"] == value
    assert "it was that already" not in player.said


@pytest.mark.parametrize(
    ("verb", "path", "faces"), [("panic", "panicked", 11), ("spot", "activated", 9)]
)
def test_the_odds_of_thirty_checks_are_binomial(verb, path, faces):
    p = Fraction(faces, 20)
    binomial = {k: comb(30, k) * p**k * (1 - p) ** (30 - k) for k in range(31)}
    assert innocents("civilians 30").odds(f"{verb} 30", f"innocents.{path}") == binomial


def test_the_odds_of_surfacing_follow_the_figures_ld():
    odds = innocents("sewer A 13").odds("surface a", "innocents.in_sewers")
    assert odds == {(): Fraction(13, 20), ("A",): Fraction(7, 20)}


def test_a_mend_keeps_the_dice():
    player = innocents("sewer A 9", "surface a 12", "panic 3 12 7 10")
    for mend in ("amend 2 sewer A 12", "amend 4 panic 2", "insert 2 kill"):
        assert [player(mend), player("y")] == ["asks", "ok"]
    assert (player["innocents.in_sewers"], player["innocents.panicked"]) == ([], 1)


@pytest.mark.parametrize("evacuated", [0, 7])
def test_the_evacuated_carry_over(evacuated):
    lines = RULESET.carry_over(sheet_of(innocents("kill 2", f"set evacuated {evacuated}")))
    assert innocents(*lines)["innocents.on_table"] == evacuated


def test_the_briefing_holds_what_the_table_cannot_show():
    sheet = sheet_of(innocents(*DEMO))
    assert "Walker on turn 4" in " ".join(RULESET.unseen(sheet, 3))
    assert list(RULESET.on_table(sheet))[:2] == ["8 civilians.", "Alpha: Legionnaires."]


VERBS = ["kill", "evac", "panic", "spot", "order hero", "set killed", "set evacuated"]


@examples(30)
@given(st.lists(st.tuples(st.sampled_from(VERBS), st.integers(0, 8)), max_size=15))
def test_every_civilian_is_accounted_for(steps):
    player = innocents()
    for verb, count in steps:
        player(f"{verb} {count}")
        counts = [player[f"innocents.{where}"] for where in ("on_table", "evacuated", "killed")]
        assert sum(counts) == 12 and min(counts) >= 0


@pytest.mark.parametrize(
    ("line", "orders"),
    [
        (
            "panic 2 4 15",
            (
                "1 of 2 civilians panics.",
                "Run the 2nd that you checked toward the nearest building.",
            ),
        ),
        ("panic 2 =1", ("1 of 2 civilians panics.", "Run that one toward the nearest building.")),
        ("panic 2 15 15", ("2 of 2 civilians panic.", "Run them toward the nearest building.")),
        ("panic 2 1 1", ("None of 2 civilians panics.", "Leave them where they are.")),
        ("panic 1 1", ("The civilian does not panic.", "Leave them where they are.")),
        ("spot 1 1", ("The civilian activates.", "Bravo may act with that one.")),
    ],
)
def test_a_check_is_told_in_plain_words(line, orders):
    assert innocents(line).result.report.orders == orders


def test_a_question_says_what_is_needed():
    player = innocents("dice mine", "rule civilian-ld 11")
    assert player("panic 2") == "asks"
    assert player.session.pending.question.prompt == "Who panics? Over 11 panics. (2d20)"


def test_a_reason_for_points_cannot_change_what_the_verdict_rests_on():
    plain = innocents("vp alpha 5", "end")
    worded = innocents("vp alpha 5 (parent game, second-hand)", "end")
    assert worded.result.report.basis == plain.result.report.basis == (Basis.ARTICLE, Basis.READING)


def test_undoing_a_purchase_says_that_the_unit_has_gone():
    said = innocents("buy Hussars 160", "undo").said
    assert "hussars: off the roster" in said and "no longer" not in said


def test_a_name_is_found_without_its_accent():
    player = innocents("buy Zoë 50", "zone zoe roof", "sewer zoe", "objective Café 2")
    assert (player["innocents.zones"], player["innocents.in_sewers"]) == ({}, ["Zoë"])
    player.ok("surface zoe =pass", "set unit zoe cost 60", "hold cafe bravo", "lost zoe 3")
    assert player["innocents.vp"] == {"alpha": 3, "bravo": 2}


def test_a_club_can_change_the_civilians_worth_and_leadership():
    player = innocents("rule killed-vp 3", "rule evacuated-vp 5", "rule civilian-ld 12")
    player.ok("kill 2", "evac", "panic 2 12 13", "sewer A", "surface A 12")
    assert player["innocents.vp"] == {"alpha": 6, "bravo": 5}
    assert (player["innocents.panicked"], player["innocents.in_sewers"]) == (1, [])


def test_a_turn_limit_ends_the_game_as_a_house_rule():
    player = innocents("rule turns 2", "evac", "next")
    assert ("last turn" in player.said, player["innocents.winner"]) == (True, None)
    assert player.ok("next")["innocents.winner"] == "bravo"
    assert Basis.HOUSE in player.result.report.basis
