"""Amending, inserting and striking past entries."""

import pytest

from tests.player import Player, begun, reopened, script_of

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
    assert player.session.pending.question.id == "Fire 1: spread die"
    assert (player("2"), player("y"), player["dispatch.burning"]) == ("asks", "ok", 2)


def test_a_reply_to_a_mend_with_a_die_to_spare_is_refused():
    player = Player("use dispatch", "fire 3", "next 3")
    assert (player("amend 2 fire 2"), player("2 2 2"), player("2")) == ("asks", "refused", "asks")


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


@pytest.mark.parametrize("name", ["Ho!", '"Ho !"', '"a ; b"', '"5"', "r", '"=3"'])
def test_a_mend_changes_no_name(name):
    player = Player("use refugees", f"town {name} 6", f"load 1 {name} 5")
    before = player.view
    assert (player("insert 2 note x"), player.ok("y").view) == ("asks", before)
    assert not any(entry.struck for entry in player.session.log)


def test_a_mend_leaves_a_shared_verb_with_the_rule_set_that_played_it():
    player = Player("use innocents", "evac 2", "use evacuation", "evac 3")
    player("insert 2 use evacuation")
    player.ok("y")
    assert (player["innocents.evacuated"], player["evacuation.evacuated"]) == (2, 3)


def test_a_mend_renumbers_no_fire_that_was_carried_over():
    player = Player("use dispatch", "carry-over fire 3 ; fire 2", "fire 1", "remove 2")
    for mend in ("insert 2 note x", "amend 2 carry-over fire 4 ; fire 2", "insert 2 fire 5"):
        assert (player(mend), player("y")) == ("asks", "ok")
    fires = player["dispatch.fires"]
    assert {number: fire["rep"] for number, fire in fires.items()} == {"1": 4, "3": 1, "4": 5}


@pytest.mark.parametrize(
    "lines",
    [
        ["use refugees", "town Ho! 6", "load 1 Ho! 5", "town Ha!! 2 !"],
        ["use refugees", 'carry-over town "a ; b" 6 ; town c 2', 'load 1 "a ; b"'],
        ["use refugees", "use civpop", "note " + "x" * 1995, "town a" + " " * 1990 + "6"],
        ["use dispatch", "use civpop", "carry-over " + " ; ".join(["fire 1"] * 200)],
        ["use civpop", "use innocents", "civilians 2000", "panic 1000", "panic 300"],
        ["dice mine", "roll d66 r", "roll 2d66 34 5 6", 'roll d6! 6 "truck 2"', "roll d% 00 luck!"],
        ["use civpop", "use refugees", "roll 100d1000 " + "x" * 1980],
    ],
    ids=["bangs", "semicolon", "long lines", "long carry-over", "many dice", "rolls", "long label"],
)
def test_an_exported_script_replays_to_the_same_game(lines):
    player, replay = Player(*lines), Player(seed=2)
    for line in script_of(player):
        assert line.startswith("#") or replay(line) in ("ok", "asks"), replay.said
    assert (replay.view, replay.session.pending) == (player.view, None)
    if not player.session.log[-1].commands[0].carried:
        assert replay.session.log[-1].report == player.session.log[-1].report
