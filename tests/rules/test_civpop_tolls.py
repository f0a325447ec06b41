from importlib.resources import files
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.core.report import Basis
from civtui.rules.civpop import RULESET
from civtui.rules.civpop.sheet import CIVILIANS, HARMS
from tests.player import Player
from tests.random_play import play_randomly
from tests.rules.test_civpop import civpop
from tests.volume import examples

SCENARIO = files("civtui").joinpath("scenarios/market-day.txt").read_text("utf-8").splitlines()[2:]


def sheet_of(player):
    return player.session.game.sheets["civpop"]


def tolls(player):
    return {name: (each["down"], each["dead"]) for name, each in player["civpop.tolls"].items()}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("dead local", {}),
        ("dead 2 locals by Red; down local by red", {"red": (1, 2)}),
        ("dead grunt by Red; down grunt by Red", {"red": (0, 0)}),
        ("down local by Red; revive local", {"red": (0, 0)}),
        ("down local by Red; leave downed local", {"red": (0, 0)}),
        ("down local by Red; dead downed local", {"red": (0, 1)}),
        ("down local by Red; dead downed local by Blue", {"red": (0, 0), "blue": (0, 1)}),
        ("down local; down local by Red; dead downed local by Red", {"red": (0, 1)}),
        ("down local by Red; down local by Blue; revive local n", {"red": (1, 0), "blue": (0, 0)}),
        ("down 2 locals by A; down 2 locals by B; revive 3 locals 1", {"a": (1, 0), "b": (0, 0)}),
        ("dead 2 locals by Red; dead local by B; set dead local 2", {"red": (0, 1), "b": (0, 1)}),
        ("dead 2 locals; set toll Red dead local 2", {"red": (0, 2)}),
        ("dead local by Red; set side red off", {}),
        ("dead local by Zoë; dead local by zoe", {"zoë": (0, 2)}),
        ("sides Ann vs Bob; sides Cy and Bob", {"cy": (0, 0), "bob": (0, 0)}),
        ("dead local by Red; sides Ann", {"ann": (0, 0), "red": (0, 1)}),
    ],
)
def test_a_toll_is_a_sides_share_of_the_civilians_down_or_dead(lines, expected):
    assert tolls(civpop("deploy 5 locals; deploy 2 grunts", lines)) == expected


def test_it_asks_whose_casualty_it_was_when_it_cannot_tell():
    player = civpop("deploy 3 locals; down local by Red; down local")
    assert player("revive local") == "asks"
    assert player.session.pending.question.prompt == "Was this Local downed by Red? (y/n)"
    assert tolls(player.ok("y")) == {"red": (0, 0)}


def test_a_misspelt_side_is_pointed_out():
    player = civpop("sides Red Blue; deploy local; dead local by Bleu")
    assert "did you mean blue" in player.said


@pytest.mark.parametrize(
    "line", ["set toll Red dead local 2", "set toll Red dead grunt 0", "set side X off", "sides vs"]
)
def test_an_impossible_toll_is_refused(line):
    assert civpop("deploy 2 locals; dead local")(line) == "refused"


def test_armed_models_are_no_part_of_the_civilian_toll():
    player = civpop("deploy 2 grunts; deploy local; dead local; dead 2 grunts")
    assert "3 dead" not in player.said and "toll is unchanged" in player.said
    assert RULESET.score(sheet_of(player)).text == "54 cards left, 0 down, 1 dead"
    assert (player["civpop.civilians.dead"], player["civpop.dead"]) == (1, 3)


def test_the_verdict_gives_the_tolls_and_the_tokens():
    player = civpop("deploy 3 locals; support Vega 2; dead local by Red; down local; end")
    assert player.session.game.verdicts["civpop"].working[:3] == (
        "Red's toll: 0 down, 1 dead.",
        "On no side's toll: 1 down, 0 dead.",
        "Support tokens: Vega 2.",
    )


def test_a_mend_moves_a_casualty_to_the_other_toll_and_the_odds_know_tolls():
    player = civpop("deploy 3 locals; down local by Red; dead downed local")
    assert [player("amend 3 down local by Blue"), player("y")] == ["asks", "ok"]
    assert tolls(player) == {"blue": (0, 1)}
    assert player.odds("dead local by Blue", "civpop.tolls.blue.dead") == {2: 1}


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        ("deploy crowd; 5c", 'The crowd also carries on: 3" straight ahead.'),
        ("deploy 2 crowds; 5c", 'Both crowds also carry on: 3" straight ahead.'),
        ("deploy 3 crowds; 5c", 'All 3 crowds also carry on: 3" straight ahead.'),
        (
            "rule crowds local; deploy 2 crowds; 5c",
            'One of the 2 Crowds carries on: 3" straight ahead.',
        ),
        ("discard 53", "The deck loses 53 cards unseen, leaving 1."),
        ("support Zoë 2; trade zoe", "Zoë loses a support token to a trader, leaving 1."),
    ],
)
def test_what_the_players_must_know_is_an_order(lines, order):
    assert order in civpop("deploy vip", lines).result.report.orders


def test_a_spare_die_does_not_read_as_a_failure():
    working, _ = civpop("crossfire 3 7 6 2").result.report.working
    assert working == "Best grouping: 7+6=13. Left over: 2."


def test_a_club_can_change_the_move_and_the_length_of_the_mission():
    player = civpop("rule move 4; rule mission-cards 2; deploy 2 locals; alert local; 5c")
    assert (player["civpop.last.inches"], player["civpop.cards_left"]) == ([4, 8], 1)
    assert "time is up" in player.ok("flip").said
    assert player("flip") == "against"


def test_a_crowds_drift_is_marked_as_our_reading():
    assert Basis.READING in civpop("deploy vip; deploy crowd; 5c").result.report.basis


def test_the_set_up_is_as_it_was_before_the_first_card():
    player = Player(*SCENARIO)
    start = list(RULESET.set_up(sheet_of(player)))
    player.ok("5d", "trade Vega", "alert crowd 9", "dead 2 locals by Red", "down face", "jk 4")
    player.ok("deploy 2 locals", "revive face", "support Lyra 5", "set standing vip 4", "leave vip")
    assert list(RULESET.set_up(sheet_of(player))) == start == SCENARIO[2:]


def test_the_scenario_plays_to_its_last_card():
    player = Player(*SCENARIO, *["flip"] * 40, "end")
    assert (player["civpop.cards_left"], player.session.game.over) == (0, True)


@examples(15)
@given(st.integers(0, 10**6).map(Random))
def test_tolls_never_hold_more_than_there_are_and_the_set_up_round_trips(random):
    player = Player(*SCENARIO)
    for _ in play_randomly(random, player, 120):
        sheet = sheet_of(player)
        assert min(sheet.uncharged(harm, (kind,)) for harm in HARMS for kind in CIVILIANS) >= 0
        assert all(min(toll) >= 0 for toll in tolls(player).values())
    lines = list(RULESET.set_up(sheet))
    assert list(RULESET.set_up(sheet_of(Player("use civpop", *lines)))) == lines


LOSSES = st.builds(
    "{} {} locals {}".format,
    st.sampled_from(["down", "dead", "dead downed"]),
    st.integers(1, 3),
    st.sampled_from(["", "by Red", "by Blue"]),
) | st.sampled_from(["revive local", "revive 2 locals", "leave local", "leave downed local"])


@examples(40)
@given(st.lists(LOSSES, max_size=15), st.randoms(use_true_random=False))
def test_every_local_is_accounted_for(lines, random):
    player = civpop("deploy 12 locals")
    for line in lines:
        player(line)
        while player.session.pending:
            player(random.choice(player.session.pending.question.options))
        view = player["civpop"]
        assert view["standing"]["local"] + view["down"] + view["dead"] + view["left"] == 12
        for harm in HARMS:
            assert sum(toll[harm] for toll in view["tolls"].values()) <= view[harm]
