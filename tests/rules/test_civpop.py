from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.rules.civpop import RULESET
from tests.player import Player
from tests.volume import examples

RANKS = ["a", *map(str, range(2, 11)), "j", "q", "k"]
DECK = [rank + suit for rank in RANKS for suit in "cdhs"] + ["jk", "jk"]
KINDS = ["local", "face", "vip", "crowd", "grunt", "elite", "boss", "mech"]


def civpop(*scripts, seed=1):
    lines = (line for each in scripts if each for line in each.split("; "))
    return Player("use civpop", *lines, seed=seed)


def one_each(kinds):
    return "; ".join(f"deploy {kind}" for kind in kinds.split())


def some(player, state):
    return {kind: count for kind, count in player[f"civpop.{state}"].items() if count}


def test_a_game_starts_with_an_empty_table_and_a_full_deck():
    player = civpop()
    assert player["civpop.standing"] == dict.fromkeys(KINDS, 0)
    assert (player["civpop.cards_left"], player["civpop.all_alert"]) == (54, False)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_a_plural(kind):
    plural = "bosses" if kind == "boss" else f"{kind}s"
    assert some(civpop(f"deploy {kind}; deploy 2 {plural}"), "standing") == {kind: 3}


@pytest.mark.parametrize(
    ("typed", "card"),
    [("QD", "qd"), ("10h", "10h"), ("th", "10h"), ("7♣", "7c"), ("flip 2s", "2s"), ("f as", "as")],
)
def test_a_real_card_needs_no_verb(typed, card):
    player = civpop("deploy vip", typed)
    assert (player["civpop.last.card"], player["civpop.cards_left"]) == (card, 53)


@pytest.mark.parametrize(
    ("kinds", "ranks", "acts"),
    [
        ("local face vip", "2 9 10", "local"),
        ("local face vip", "j q k", "face"),
        ("local face vip", "a", "vip"),
        ("face vip", "2", "face"),
        ("vip", "2 k", "vip"),
        ("local", "j a", ""),
        ("face", "a", ""),
        ("crowd mech", "2", ""),
        ("grunt face", "2", "grunt"),
        ("grunt local", "2", "local grunt"),
        ("elite vip", "2 j", "elite"),
        ("boss vip", "2 j a", "vip boss"),
    ],
)
def test_a_card_climbs_the_ladder_and_keeps_its_suit(kinds, ranks, acts):
    for rank in ranks.split():
        last = civpop(one_each(kinds), f"{rank}h")["civpop.last"]
        assert (last["acts"], last["action"]) == (acts.split(), "rest" if acts else "complication")
        assert last["inches"] == [3] * bool({"local", "face", "vip"} & set(acts.split()))


@pytest.mark.parametrize(
    ("suit", "action", "words"),
    [
        ("c", "carry-on", "straight ahead"),
        ("d", "trade", "support token"),
        ("h", "rest", "terrain"),
        ("s", "fight", "engaged"),
    ],
)
def test_the_suit_says_what_the_model_does(suit, action, words):
    player = civpop(f"deploy local; deploy grunt; 5{suit}")
    assert (player["civpop.last.action"], words in player.said) == (action, True)
    assert "a grunt acts" in player.said


@pytest.mark.parametrize(("alert", "inches"), [(0, [3]), (1, [3, 6]), (2, [6])])
def test_alertness_doubles_the_move_and_nothing_else(alert, inches):
    player = civpop(f"deploy 2 locals; set alert local {alert}; 5d")
    assert (player["civpop.last.inches"], 'within 2"' in player.said) == (inches, True)


@pytest.mark.parametrize(
    ("lines", "drifts"),
    [
        ("deploy crowd; deploy local; 5s", True),
        ("deploy crowd; deploy vip; 10s", True),
        ("deploy crowd; 5s 1", True),
        ("deploy crowd; deploy vip; js", False),
        ("deploy crowd; deploy vip; as", False),
        ("deploy crowd; jk 1", False),
        ("5s 4", False),
    ],
)
def test_a_crowd_that_was_standing_drifts_on_a_number_card(lines, drifts):
    assert civpop(lines)["civpop.last.crowd"] is drifts


@pytest.mark.parametrize(
    ("kinds", "acts", "action", "inches"),
    [
        ("crowd face", ["crowd"], "carry-on", []),
        ("grunt crowd local", ["local", "crowd", "grunt"], "fight", [3]),
    ],
)
def test_a_crowd_that_counts_as_a_local_still_only_carries_on(kinds, acts, action, inches):
    player = civpop("rule crowds local", one_each(kinds), "5s")
    last = player["civpop.last"]
    assert (last["acts"], last["action"], last["inches"]) == (acts, action, inches)
    assert (last["crowd"], "crowd carries on" in player.said) == (False, True)


@pytest.mark.parametrize(
    ("rolls", "armed", "unarmed", "count"),
    [
        ([1], "local", "local", 3),
        ([2], "face", "face", 2),
        ([3], "vip", "vip", 1),
        (range(4, 9), "crowd", "crowd", 1),
        ([9], "grunt", "local", 3),
        ([10], "elite", "face", 2),
        ([11], "boss", "vip", 1),
        ([12], "mech", "mech", 1),
    ],
)
def test_the_complication_table(rolls, armed, unarmed, count):
    for roll, cause in product(rolls, ("comp", "jk", "as")):
        assert some(civpop(f"{cause} {roll}"), "standing") == {armed: count}
    assert some(civpop(f"rule red-force civpop; comp {roll}"), "standing") == {unarmed: count}


def test_a_crowd_breaks_into_alert_people_and_its_complication_arrives_calm():
    player = civpop("deploy crowd; alert crowd 1")
    assert some(player, "standing") == {"local": 6, "face": 2, "vip": 1}
    assert some(player, "alert") == {"local": 3, "face": 2, "vip": 1}
    assert player["civpop.all_alert"] is False


def test_each_crowd_has_its_own_complication():
    player = civpop("deploy 2 crowds")
    assert [player("alert 2 crowds 4"), player("2")] == ["asks", "ok"]
    assert some(player, "standing") == {"local": 6, "face": 6, "vip": 2, "crowd": 1}
    assert some(player, "alert") == {"local": 6, "face": 4, "vip": 2}


@pytest.mark.parametrize(
    "lines",
    [
        "deploy 2 locals; alert 2 locals",
        "deploy local; deploy crowd; deploy grunt; alert all",
        "deploy 2 locals; alert local; leave calm local",
        "deploy crowd; alert crowd 4",
        "deploy local; down local; revive local",
    ],
)
def test_once_everyone_is_alert_individuals_arrive_alert(lines):
    player = civpop(lines)
    assert (player["civpop.all_alert"], "stays so" in player.said) == (True, True)
    player.ok("dead local", "deploy face", "comp 3", "comp 4")
    assert all(count == player["civpop.standing"][k] for k, count in player["civpop.alert"].items())


def test_an_empty_table_is_not_all_alert():
    assert civpop("deploy 2 locals; alert local; dead 2 locals")["civpop.all_alert"] is False


def test_a_ruling_lifts_the_alert_until_the_next():
    player = civpop("deploy local; alert all; set all-alert off; 5c; deploy face")
    assert (player["civpop.all_alert"], some(player, "alert")) == (False, {"local": 1})
    assert player.ok("alert face")["civpop.all_alert"] is True


@pytest.mark.parametrize(
    ("lines", "counts"),
    [
        ("down local", (4, 1, 1, 0)),
        ("down 3 locals", (2, 0, 3, 0)),
        ("down 2 calm locals", (3, 2, 2, 0)),
        ("dead local", (4, 1, 0, 1)),
        ("dead calm local", (4, 2, 0, 1)),
        ("leave 2 locals", (3, 0, 0, 0)),
        ("down 3 locals; dead 2 downed locals", (2, 0, 1, 2)),
        ("down calm local; revive local", (5, 3, 0, 0)),
    ],
)
def test_casualties_among_five_locals_with_two_alert(lines, counts):
    view = civpop("deploy 5 locals; alert 2 locals", lines)["civpop"]
    assert (view["standing"]["local"], view["alert"]["local"], view["down"], view["dead"]) == counts


def test_trading_costs_a_support_token_while_there_is_one():
    player = civpop("support Vega 2")
    assert [player.ok("trade VEGA")["civpop.support.vega"] for _ in range(3)] == [1, 0, 0]


@pytest.mark.parametrize(("before", "noted"), [("7c", True), ("jk", False), ("jk; jk", True)])
def test_a_card_seen_before_is_noted_and_still_spent(before, noted):
    player = civpop(before, before[:2])
    assert ("seen already" in player.said) == noted
    assert player["civpop.cards_left"] == 53 - len(before.split())


def test_time_is_up_with_the_last_card_until_a_shuffle():
    player = civpop("discard 53; flip")
    assert "time is up" in player.said
    assert [player("flip"), player("7c"), player["civpop.cards_left"]] == ["against", "against", 0]
    assert player.ok("shuffle")["civpop.cards_left"] == 54


@pytest.mark.parametrize(
    "lines",
    [
        "crossfire 2 6 7; reroll 1 1",
        "crossfire 2 nonlethal 6 7; reroll 1 1; reroll 1 1",
        "crossfire 2 nonlethal 6 7; 7c; reroll 1 1",
        "discard 54; flip",
    ],
)
def test_the_table_can_overrule(lines):
    *before, line = lines.split("; ")
    player = civpop(*before)
    assert [player(line), player(f"{line} !")] == ["against", "ok"]


def test_a_reroll_with_no_test_is_against():
    assert civpop()("reroll") == "against"


@pytest.mark.parametrize(
    "line",
    [
        *("deploy 0 locals", "deploy ogre", "alert 3 locals", "alert crowd", "alert grunt"),
        *("down 3 locals", "dead downed local", "leave face", "revive local", "trade nobody"),
        *("comp 13", "7c 5", "flip 1c", "discard 55", "crossfire 2 1 2 3", "crossfire 0"),
        *("set alert local 3", "set alert crowd 0", "set cards-left 55", "set crossfire 1"),
    ],
)
def test_nonsense_is_refused(line):
    player = civpop("deploy 2 locals; deploy grunt")
    view = player.view
    assert (player(line), player.view) == ("refused", view)


@pytest.mark.parametrize(
    ("line", "path", "value"),
    [
        ("set standing local 5", "standing.local", 5),
        ("set standing local 1", "alert.local", 1),
        ("set alert local 1", "alert.local", 1),
        ("set down face 2", "down", 2),
        ("set dead vip 2", "dead", 2),
        ("set left crowd 2", "left", 2),
        ("set all-alert on", "alert.local", 3),
        ("set cards-left 9", "cards_left", 9),
        ("set support Vega 4", "support.vega", 4),
        ("set crossfire 2", "crossfire", 2),
    ],
)
def test_anything_can_be_set_even_after_the_end(line, path, value):
    player = civpop("deploy 3 locals; alert 2 locals; crossfire 2 1 1; end", line)
    assert player[f"civpop.{path}"] == value
    assert "it was that already" not in player.said


def test_only_the_record_of_casualties_outlasts_the_game():
    player = civpop("deploy 5 locals; down local; dead 2 locals; end")
    sheet = player.session.game.sheets["civpop"]
    assert "1 down, 2 dead" in player.said
    assert (list(RULESET.carry_over(sheet)), RULESET.score(sheet).lost) == ([], 3)


def test_the_odds_of_a_card_follow_what_has_been_seen():
    player = civpop("deploy local; deploy face; 7c; kd; discard 10")
    ways = {("local",): 35, ("face",): 11, (): 6}
    assert player.odds("flip", "civpop.last.acts") == {k: Fraction(n, 52) for k, n in ways.items()}


def test_the_odds_of_a_complication():
    player, twelfth = civpop("deploy crowd"), Fraction(1, 12)
    assert player.odds("comp", "civpop.standing.crowd") == {1: 7 * twelfth, 2: 5 * twelfth}
    assert player.odds("alert crowd", "civpop.standing.local") == {3: 11 * twelfth, 6: twelfth}


def test_a_deck_without_jokers_has_fifty_two_cards():
    player = civpop("rule jokers off")
    assert (player["civpop.cards_left"], player("jk")) == (52, "refused")
    assert Counter(player.ok("f")["civpop.last.card"] for _ in range(52)) == Counter(DECK[:52])


ASIDES = ["undo; redo", "undo; flip", "odds flip", "help", "sheet"]


@examples(8)
@given(
    st.integers(0, 999), st.dictionaries(st.integers(0, 52), st.sampled_from(ASIDES), max_size=8)
)
def test_the_deck_deals_each_card_once_whatever_is_undone_or_looked_at(seed, asides):
    player, undisturbed, dealt = civpop(seed=seed), civpop(seed=seed), []
    for index in range(54):
        dealt.append(player.ok("flip")["civpop.last.card"])
        player.ok(*asides[index].split("; ") if index in asides else ())
        assert player.view == undisturbed.ok("flip").view
    assert Counter(dealt) == Counter(DECK)


PLAYS = [
    *(f"{verb} {{n}} {{kind}}" for verb in ("deploy", "alert", "down", "dead", "leave", "revive")),
    *("down {n} calm {kind}", "dead {n} downed {kind}", "alert all", "flip", "comp"),
    *("set standing {kind} {n}", "set alert {kind} {n}", "set all-alert off"),
]
STEP = st.builds(
    str.format, st.sampled_from(PLAYS), n=st.integers(1, 3), kind=st.sampled_from(KINDS[:5])
)


@examples(40)
@given(st.lists(STEP, min_size=10, max_size=30))
def test_the_counts_stay_possible(lines):
    player = civpop("deploy 3 locals; deploy 2 faces; deploy 2 crowds")
    for line in lines:
        player(line)
        view = player["civpop"]
        assert min(*view["standing"].values(), view["down"], view["dead"], view["left"]) >= 0
        for kind, alert in view["alert"].items():
            assert 0 <= alert <= view["standing"][kind]
            assert alert == view["standing"][kind] or not view["all_alert"]
