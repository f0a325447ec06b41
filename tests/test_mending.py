"""Amending, inserting and striking past entries."""

import pytest

from tests.player import Player, begun, reopened

TWO_LOADED = ("use refugees", "town a 6", "load 2 a", "load 3 a")


def test_the_preview_says_what_will_differ_and_n_changes_nothing():
    player = Player(*TWO_LOADED, "near 2 2 4", "unload 2")
    before = player.view
    assert player("amend 5 near 3") == "asks"
    assert "vp 6 to 20" in player.said
    assert player.ok("n").view == before


def test_an_amended_line_keeps_its_dice_unless_it_types_some():
    player = Player(*TWO_LOADED, "near 2 2 4")
    player("amend 5 near 3")
    assert player.ok("y")["refugees.trucks.3.refugees"] == 6
    player("amend -1 near 3 2 1")
    assert player.ok("y")["refugees.trucks.3.refugees"] == 16
    assert player.session.log[-1].mended == "was “near 3 2 4”"


def test_a_line_that_no_longer_fits_is_quoted_and_stays_in_the_log_struck():
    player = Player(*TWO_LOADED)
    player("amend 2 town a 3")
    assert "“load 3 a”, no longer fits" in player.said
    assert "Nobody is waiting" in player.ok("y").session.log[3].struck


def test_only_an_inserted_entry_takes_a_number_and_undo_hands_it_back():
    player = Player(*TWO_LOADED)
    player("insert 3 town b 2")
    assert [entry.number for entry in player.ok("y", "note x").session.log] == [1, 2, 5, 3, 4, 6]
    assert player.ok("undo", "undo", "note y").result.entry.number == 5


def test_a_new_die_is_asked_for_if_the_entry_used_the_players():
    player = Player("use dispatch", "fire 3", "next 3")
    assert player("amend 2 fire 2") == "asks"
    assert "spread die" in player.said
    assert (player("2"), player("y"), player["dispatch.burning"]) == ("asks", "ok", 2)


def test_dice_stay_with_their_fire_and_numbers_keep_their_meaning():
    player = Player("use dispatch", "fire 1 at b2", "fire 2 at h8", "next 6 2 6 3", "ext 4 =0")
    player("strike 2")
    fires = player.ok("y")["dispatch.fires"]
    assert {number: fire["square"] for number, fire in fires.items()} == {"2": "h8", "4": "h9"}
    assert "5" in player.ok("fire 1")["dispatch.fires"]


def test_a_mend_is_one_record_and_its_preview_survives_a_restart(library):
    player = begun(library, "Game", *TWO_LOADED, "unload 2", "unload 3")
    assert player("strike 3") == "asks"
    player = reopened(player)
    records = len(player.session.save.lines)
    assert player.ok("y")["refugees.saved"] == 20
    assert len(player.session.save.lines) == records + 1
    assert reopened(player).ok("undo")["refugees.saved"] == 40


def test_a_mend_after_the_end_updates_the_verdict():
    player = Player(*TWO_LOADED, "town-count 2", "unload 2", "unload 3", "end")
    player("amend 5 town-count 4")
    assert player.ok("y")["refugees.level"] == "limited"
    assert "imited" in player.session.game.verdicts["refugees"].headline


@pytest.mark.parametrize("line", ["strike 9", "amend 2 undo", "amend 2 lod", "insert 0 note x"])
def test_a_mend_that_is_nonsense_is_refused(line):
    assert Player(*TWO_LOADED)(line) == "refused"
