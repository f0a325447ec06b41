"""Saves that were written by a release, which every later one must open whole.

Never regenerate the files in saves/. A new format adds some beside them.
"""

import shutil
from pathlib import Path

import pytest

from civtui.play.start_screen import StartScreen
from civtui.storage.library import Library
from civtui.storage.records import FORMAT, decode
from tests.folders import opened, play
from tests.old_saves import changes_on_replay, check_whole, opened_copy
from tests.player import reopened
from tools.examples import NAMES, SAVES

FROZEN = Path(__file__).with_name("saves")
SAME_TODAY = (
    *("1-names", "1-carried", "1-six-turns", "1-mixed", "1-moves", "1-camp"),
    *("1-random-5", "1-random-8", "1-random-14", "2-slips", "2-call-out", "3", "4", "5"),
)


def frozen(name):
    return FROZEN / f"format-1-{name}.jsonl"


@pytest.mark.parametrize("original", sorted(FROZEN.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_frozen_save_opens_whole_and_plays_on(library, original):
    check_whole(original, library)


@pytest.mark.parametrize("name", SAME_TODAY)
def test_old_entries_mean_the_same_in_a_mend_and_in_a_script(library, name):
    assert changes_on_replay(FROZEN / f"format-{name}.jsonl", library) == []


def test_a_mend_follows_the_units_of_an_old_game(library):
    player = opened_copy(FROZEN / "format-2-slips.jsonl", library)
    assert (player("insert 8 enlist Squad 9"), player("y")) == ("asks", "ok")
    units = player.session.game.sheets["innocents"].units.values()
    assert {unit.cost: unit.fate for unit in units if not unit.fighting} == {
        100: "lost",
        50: "lost",
    }


def test_an_old_d66_keeps_its_sixty_six_sides(library):
    player = opened_copy(frozen("names"), library).ok("cancel")
    assert (player("insert 1 note x"), player("y")) == ("asks", "ok")
    assert player.session.log[4].report.highlight.figure == "50"


def test_an_old_half_answered_line_keeps_its_die(library):
    player = opened_copy(frozen("names"), library)
    assert player.session.pending.question.options == tuple("123456")
    assert player.ok("4").result.entry.text == "near 1 2 4"


def test_an_old_mend_that_was_waiting_for_a_yes_can_have_it(library):
    player = opened_copy(frozen("campaign"), library)
    assert player.ok("y").session.log[1].struck


def test_an_old_mend_goes_on_if_its_open_question_no_longer_arises(library):
    player = opened_copy(frozen("renumbered"), library)
    assert player.session.pending.question.prompt.startswith("Fire 2")
    assert (player("3"), player("y"), list(player["dispatch.fires"])) == ("asks", "ok", ["1"])


def test_an_old_six_turn_game_is_listed_at_turn_6(library):
    player = opened_copy(frozen("six-turns"), library)
    assert (library.catalogue().files[0].summary.turn, player.session.game.turn_shown) == (6, 6)
    assert player.ok("undo", "undo", "undo").session.game.ended_with is None


def test_the_first_step_raises_the_format_and_the_original_outlasts_every_backup(library):
    player = opened_copy(frozen("mixed"), library)
    for _ in range(7):
        player = reopened(player.ok("note another sitting"))
    assert decode(player.session.save.journal.path.read_bytes())["format"] == FORMAT
    assert frozen("mixed").read_bytes() in [spare.path.read_bytes() for spare in library.spares()]


def test_if_the_backups_are_blocked_the_original_stays_beside_the_game(library):
    player = opened_copy(frozen("mixed"), library)
    (library.folder / "backups").touch()
    path = player.ok("redo").session.save.journal.path
    assert path.with_suffix(".format-1").read_bytes() == frozen("mixed").read_bytes()


def test_restoring_an_old_game_from_the_bin_keeps_the_original(library):
    opened_copy(frozen("mixed"), library).session.close()
    play(StartScreen(library), "delete", "bin", "restore")
    assert [spare.path.read_bytes() for spare in library.spares()] == [frozen("mixed").read_bytes()]


def test_steps_from_a_laptop_that_still_writes_format_1_are_taken_up(library):
    whole = frozen("mixed").read_bytes()
    library.folder.mkdir()
    path = library.folder / "game.jsonl"
    path.write_bytes(b"".join(whole.splitlines(keepends=True)[:3]))
    player = opened(library, path)
    path.write_bytes(whole)
    assert (player("note x"), player("note x")) == ("refused", "ok")
    assert len(reopened(player).session.log) == 5


@pytest.mark.parametrize("kept", [slice(3, None), slice(1, None)], ids=["missing", "repeated"])
def test_an_old_record_out_of_its_place_is_damage(tmp_path, library, kept):
    lines = frozen("mixed").read_bytes().splitlines(keepends=True)
    (path := tmp_path / "game.jsonl").write_bytes(b"".join(lines[:2] + lines[kept]))
    assert "Line 3" in library.look(path)[1]


def test_the_example_games_open_and_include_each_rule_set_and_a_campaign(tmp_path):
    library = Library(Path(shutil.copytree(SAVES, tmp_path / "examples")))
    campaigns, unreadable = library.catalogue()
    saves = [library.look(card.path) for card in library.catalogue().files]
    assert not unreadable and not any(damage for _, damage in saves)
    assert {name for save, _ in saves for name in save.game.in_play} == set(NAMES)
    assert 3 in [len(campaign.games) for campaign in campaigns]


def test_an_old_call_out_keeps_its_building_and_its_turn_limit_through_a_mend(library):
    player = opened_copy(FROZEN / "format-2-call-out.jsonl", library)
    before = player["dispatch"]
    assert (player("insert 2 note x"), player("y"), player["dispatch"]) == ("asks", "ok", before)
    player.ok(*["next"] * 8)
    assert (player.session.game.over, player["dispatch.objective.last_turn"]) == (True, 9)
