"""A mend changes what was mended, and nothing else: dice and later lines keep to their things."""

from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.player import Player, begun, field, reopened, script_of
from tests.random_play import settled
from tests.volume import examples


def mended(player, line):
    assert player(line) == "asks", player.said
    return player.ok("y")


def replayed(player):
    replay = Player(seed=2)
    for line in script_of(player):
        assert line.startswith("#") or replay(line) in ("ok", "asks"), replay.said
    return replay


def struck(player):
    return [entry.text for entry in player.session.log if entry.struck]


TOWNS = "use refugees / town a 1; town b 6; town c 3"
LOADED = "use refugees / town a 6; town b 6 / load 1 a; load 2 b"
MAPPED = "use refugees / towns 0808"
SQUADS = "use innocents / buy Squad 100 / buy Squad 110 / buy Squad 120"
ANN = "use dispatch / civilian Ann =2 / fire 3 at c3"


@pytest.mark.parametrize(
    ("lines", "mend", "path", "value"),
    [
        (TOWNS, "amend 2 town b", "towns", {"b": 50}),
        (TOWNS, "amend 2 town c; town A", "towns", {"c": 20, "a": 0}),
        (TOWNS, "amend 2 town a; town d; town c", "towns", {"a": 0, "d": 50, "c": 20}),
        (TOWNS, "amend 2 town z 2; town b; town c", "towns", {"z": 10, "b": 50, "c": 20}),
        (f"{LOADED} / spill 1 1; spill 2 5", "amend 4 spill t2", "trucks.2.refugees", 3),
        (f"{LOADED} / spill 1 1; near 2 1 5", "amend 4 spill 2", "trucks.2.refugees", 3),
        ("use refugees / town c 6 / at 1 c / load 1 12", "insert 2 town 12 3", "aboard", 12),
        (f"{LOADED} / at 1 camp", "insert 2 town camp 3", "vp", 20),
        ("use refugees / town Zoë 6 / load 1 zoe", "insert 3 town Zoé 3", "towns.zoë", 30),
        (f"{MAPPED} / at 1 0808 6; at 2 0808", "amend 3 at 2 0808; at 1 0808", "waiting", 50),
        (f"{MAPPED} / at 1 0808 6", "insert 3 at 3 0808", "waiting", 50),
        (f"{MAPPED} / at 1 0808 =7 / at 2 0808", "strike 3", "waiting", 7),
        ("use dispatch / fire 3; fire 3 / ext 2 =1", "amend 2 fire 4; fire 3", "fires.2.bank", 1),
        (
            "use dispatch / fire 3; fire 1; fire 3 / ext 3 =1",
            "amend 2 fire 1; fire 3",
            "fires.3.bank",
            1,
        ),
        (
            'use innocents / buy Squad 1; buy Squad 1; buy Squad 1 / lost "Squad 2" 5',
            "amend 2 buy Squad 9; buy Squad 1; buy Squad 1",
            "units.squad 2.vp",
            5,
        ),
        (
            'use innocents / buy Squad 1; buy Squad 2; lost "Squad 2" 4',
            'amend 2 buy Squad 5; buy Squad 1; buy Squad 2; lost "Squad 2" 4',
            "units.squad 3.vp",
            4,
        ),
        ("use dispatch / fire 3; fire 2", "amend 2 fire 2", "fires.2.rep", 2),
        (
            "use dispatch / fire 3 at c3; fire 2 at f6 / ext 1 =2",
            "amend 2 fire 5 at f6; fire 4 at c3",
            "fires.1.square",
            "c3",
        ),
        (f"{ANN} / rescue Ann", "amend 2 civilian Anne =2", "figures.anne.safe", True),
        (f"{ANN} / rescue Ann", "amend 2 medic Ann =4", "figures.ann.safe", True),
        (f"{ANN} / at Ann e5", "insert 2 room e5 a1:b2", "figures.ann.square", "e5"),
        ("use innocents / buy Squad 100 / lost Squad 5", "insert 2 enlist Squad 9", "vp.alpha", 5),
        ("use innocents / buy Squad 100; lost Squad 5", "insert 2 enlist Squad 9", "vp.alpha", 5),
        ("use innocents / buy Squad 100 / lost Squad 2", "insert 3 enlist Squad 9", "vp.alpha", 2),
        (f'{SQUADS} / lost "Squad 2" 5', "strike 2", "units.squad.vp", 5),
        (f"{SQUADS} / lost Squad 2 y", "strike 2", "units.squad.fate", "lost"),
        (f'{SQUADS} / zone "Squad 3" roof', "strike 3", "zones", {"squad 2": "roof"}),
        ("use civpop / support Zoë 3 / support zoe 1", "insert 3 support Zoé 2", "support.zoë", 1),
    ],
)
def test_dice_and_later_lines_follow_their_things(lines, mend, path, value):
    player = Player(*lines.split(" / "))
    mended(player, mend)
    assert field(player.view[player.session.game.in_play[0]], path) == value
    assert replayed(player).view == player.view


def test_a_renamed_figure_keeps_the_dice_of_its_tests():
    player = Player(*ANN.split(" / "), "at Ann c4", "tests 6 6 r")
    figure = player["dispatch.figures.ann"]
    assert mended(player, 'amend 2 civilian "Old Ann" =2')["dispatch.figures"] == {
        "old ann": figure
    }


@pytest.mark.parametrize(
    ("lines", "mend", "last"),
    [
        (f"{SQUADS} / lost Squad 5", "strike 2", "lost Squad 5"),
        (f"{ANN} / rescue Ann", "insert 2 medic Ann =4", "rescue Ann"),
        ("use refugees / town 12 6 / town c 6 / at 1 c / load 1 12", "strike 2", "load 1 12"),
    ],
)
def test_a_line_whose_thing_has_gone_is_struck_and_lands_on_no_other(lines, mend, last):
    assert struck(mended(Player(*lines.split(" / ")), mend))[-1] == last


def test_the_apps_dice_move_with_their_command_and_a_newcomer_has_its_own():
    rolls = set()
    for seed in range(8):
        player = Player("use civpop", "crossfire 8", seed=seed)
        before = player.result.entry.actions[0].answers
        new, old = mended(player, "amend 2 crossfire 9; crossfire 8").session.log[1].actions
        assert old.answers == before
        rolls.add(
            next(iter(new.answers.values())).words.startswith(next(iter(before.values())).words)
        )
    assert rolls == {False}


def test_identities_last_through_restarts_and_further_mends(library):
    player = begun(library, "Game", "use innocents", "buy Squad 100", "lost Squad 5")
    for mend in ("insert 2 enlist Squad 200", "insert 4 enlist Squad 50", "strike 4"):
        player = reopened(mended(player, mend))
    assert player["innocents.vp"] == {"alpha": 5, "bravo": 0}


UNRELATED = {
    "refugees": "town Elsewhere 1",
    "dispatch": "medic Nobody =4",
    "civpop": "support Nobody 3",
    "innocents": "objective Nowhere 0",
    "evacuation": "players Nobody",
}


def dice_of(player):
    return {
        entry.number: [action.answers for action in entry.actions if action.answers]
        for entry in player.session.log
    }


@pytest.mark.parametrize("ruleset", UNRELATED)
@examples(10)
@given(st.integers(0, 10**6).map(Random), st.booleans())
def test_adding_and_then_removing_something_unrelated_changes_nothing(ruleset, random, joined):
    player = settled(random, Player(f"use {ruleset}", "roll d6"), 30)
    assume(not player.view.get("dispatch", {}).get("objective"))  # a call-out takes who is there
    view, dice = player.view, dice_of(player)
    entry = random.choice([each for each in player.session.log[1:] if each.turn == 1][:6])
    own = "; ".join(f"{each.line} !" if each.ruling else each.line for each in entry.commands)
    line = f"{UNRELATED[ruleset]} !"  # in case the game has ended
    if joined:
        mends = f"amend {entry.number} {line}; {own}", f"amend {entry.number} {own}"
    else:
        mends = f"insert {entry.number} {line}", f"strike {len(player.session.log) + 1}"
    mended(player, mends[0])
    assert not struck(player)
    assert all(dice[n] == dice_of(player)[n][-len(dice[n]) :] for n in dice if dice[n])
    assert mended(player, mends[1]).view == view


@given(st.lists(st.sampled_from(["buy", "enlist"]), min_size=2, max_size=5), st.data())
def test_a_namesake_that_comes_or_goes_moves_no_loss(verbs, data):
    player = Player("use innocents", *(f"{verb} Squad {10 + n}" for n, verb in enumerate(verbs)))
    units = list(player.session.game.sheets["innocents"].units.values())
    lost = data.draw(st.sampled_from(units))
    player.ok(f'lost "{lost.name}" 9')
    place = data.draw(st.sampled_from([n + 2 for n, each in enumerate(units) if each != lost]))
    mended(player, data.draw(st.sampled_from([f"strike {place}", f"insert {place} buy Squad 1"])))
    after = player.session.game.sheets["innocents"].units.values()
    assert [(each.cost, each.side) for each in after if each.vp] == [(lost.cost, lost.side)]
