"""Slips in a hex's number, and maps that count from 00."""

import pytest

from tests.player import Player, begun, reopened

NUMBERED = ("use refugees", "town 0505 4")
SLIPS = ("14:12", "06", "05505", "14-12", "14l2", "h1412", "１４１２", "7")


@pytest.mark.parametrize("word", SLIPS)
@pytest.mark.parametrize(
    "line", ["at 1 {}", "attack {}", "crater {}", "set hex {} closed", "set truck 1 at {}"]
)
def test_a_slip_is_asked_about(line, word):
    assert Player(*NUMBERED)(line.format(word)) == "asks"


@pytest.mark.parametrize(
    ("word", "reply", "hex"),
    [("14:12", "y", "1412"), ("9.7", "yes", "0907"), ("06", "606", "0606"), ("06", "keep", "06")],
)
def test_the_reply_says_where_the_truck_is(word, reply, hex):
    player = Player(*NUMBERED)
    player(f"at 1 {word}")
    assert player.ok(reply)["refugees.trucks.1.hex"] == hex


def test_a_die_typed_with_the_slip_is_kept_even_over_a_restart(library):
    player = begun(library, "Game", *NUMBERED)
    assert (player("town 14:12 6"), player("banana")) == ("asks", "refused")
    assert reopened(player).ok("y").result.entry.text == "town 1412 6"


@pytest.mark.parametrize(
    "lines",
    [
        ("use refugees", "at 1 06"),
        ("use refugees", "town 12 3", "town 1412 3", "at 1 12"),
        (*NUMBERED, "at 1 Milltown", 'at 2 "Hill 203"', "at 3 917"),
        (*NUMBERED, "at 1 06 keep", "at 2 06"),
    ],
)
def test_a_name_is_not_asked_about(lines):
    assert not Player(*lines).session.pending


def test_a_mend_that_brings_numbered_hexes_asks_nothing_of_later_names():
    player = Player("use refugees", "at 1 06")
    assert (player("insert 2 town 0505 4"), player("y")) == ("asks", "ok")


@pytest.mark.parametrize(
    ("truck", "attack"), [("0100", "0101"), ("0001", "0101"), ("0101", "0100")]
)
def test_an_attack_finds_a_truck_next_to_it_in_row_or_column_00(truck, attack):
    assert (
        Player("use refugees", f"at 1 {truck}", f"attack {attack} 1 6")["refugees.crew_dead"] == 4
    )


def test_a_crater_closes_00_but_lists_it_only_on_a_map_that_has_it():
    player = Player("use refugees", "crater 0101")
    assert (player["refugees.closed"], player("at 1 0100")) == (["0101", "0102", "0201"], "against")
    assert "0100" in player.ok("camp at 0500")["refugees.closed"]
