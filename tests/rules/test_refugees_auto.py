"""The app as the third player."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.test_refugees import refugees, sheet_of
from tests.rules.test_refugees_ground import replayed, truck
from tests.volume import examples
from tools import drivers
from tools.random_maps import random_map

FORK = "towns 0604 0501 0509; town 0604 nearest; camp at 0505; road 0501 0509"


def turns(player, count):
    return player.ok(*["auto", "next"] * count)


def test_a_turn_is_one_entry_of_ordinary_commands_with_their_reasons():
    player = refugees(FORK, "dice mine")
    assert (player("auto"), player("4"), player("1 2 3"), player("6")) == (
        *("asks", "asks", "refused", "ok"),
    )
    entry = player.session.log[-1]
    assert {command.verb for command in entry.commands} == {"at"}
    assert sorted(player["refugees.towns"].values()) == [0, 30, 50]
    assert "its job is to explore 0501" in player.said and "explore 0509" in player.said
    assert replayed(player).view == player.view
    assert player.ok("undo")["refugees.trucks.1.at_camp"]


def test_a_mend_does_not_think_again():
    player = refugees(FORK, "rule trucks 1; town 0501 6; town 0509 2; auto")
    assert (player("amend 8 town 0501 1"), player("y")) == ("asks", "ok")
    assert truck(player, "hex") == "0501"


@pytest.mark.parametrize(
    "lines", ["note no map", f"{FORK}; town 0501 1; town 0509 1", f"{FORK}; auto"]
)
def test_with_nothing_to_do_it_says_so(lines):
    player = refugees(lines)
    before = player.view
    assert ("nothing to" in player.ok("auto").said, player.view) == (True, before)


def test_no_more_trucks_are_sent_than_a_town_needs():
    player = refugees(FORK, "town 0501 3; town 0509 3; auto")
    assert sorted(truck(player, "hex", n) for n in (1, 2, 3)) == ["0501", "0505", "0509"]


def test_everyone_is_fetched_in_the_end():
    player = turns(refugees(FORK, "hover 2; town 0501 6; town 0509 4"), 10)
    assert player["refugees.saved"] == 80


@pytest.mark.parametrize(("attacked", "other"), [("0401", "0509"), ("0409", "0501")])
def test_it_keeps_away_from_a_recent_attack(attacked, other):
    player = refugees(FORK, f"rule trucks 1; town 0501 3; town 0509 3; attack {attacked}; auto")
    assert truck(player, "hex") == other


def test_it_sends_crew_to_a_stranded_truck():
    player = refugees(FORK, "town 0509 1; town 0501 3; at 1 0501; next; load 1; next")
    assert "take crew to truck 1" in player.ok("set truck 1 crew 0", "auto").said
    assert turns(player.ok("next"), 3)["refugees.saved"] == 20


def test_a_variant_makes_it_due():
    assert "left undone in turn 1: drive the trucks" in refugees(FORK, "rule auto on; next").said
    assert "undone" not in refugees(FORK, "rule auto on; auto; next").said


def test_told_the_last_turn_it_does_as_well_as_can_be_done_on_a_small_map():
    lines = [*FORK.split("; "), "town 0501 6", "town 0509 4", "rule last-turn 9"]
    best = drivers.exhaustive_best(drivers.Table(1, lines).sheet, [9])
    assert drivers.played(drivers.auto, 1, lines, 9).rescued == best > 0


VARIANTS = ("hover 1", "rule limited-crew on", "rule radiation on", "camp at 0909", "rule trucks 5")
MISHAPS = ("spill {} 6", "spill {} 2", "detain {}", "free {}", "missile {} =d 1", "attack 040{}")


@examples(16)
@given(st.integers(0, 999), st.sets(st.sampled_from(VARIANTS)), st.randoms(use_true_random=True))
def test_whatever_happens_its_orders_are_legal_and_replay(seed, variants, random):
    player = refugees(*random_map(seed, 10, 10, 5))
    for line in sorted(variants):
        player(line)
        player("cancel")
    for _ in range(10):
        player(random.choice(MISHAPS).format(random.randint(1, 3)))
        assert not player.ok("auto").result.report.warnings
        player.ok("next")
    assert sheet_of(replayed(player)) == sheet_of(player)


def test_it_drives_on_from_a_town_that_proves_empty():
    lines = "towns 0604 0507 0509; town 0604 nearest; camp at 0505; road 0505 0509; rule trucks 1"
    player = refugees(lines, "auto 1 4")
    assert player.result.entry.text == "at 1 0507 1; at 1 0509 4"
