"""Whatever happens to a game's file while it is closed, no step that was shown is lost."""

import json
import shutil
import subprocess

import pytest

from civtui.core.errors import Refused
from civtui.play.start_screen import StartScreen
from civtui.storage.library import Library
from tests.command import civtui
from tests.folders import closed, logged, names, opened, play
from tests.terminal import CIVTUI

SITTING = ["use refugees", "town a 6", "load 1 a"]


@pytest.fixture
def path(library):
    return closed(library, "Game")


@pytest.fixture
def older(library, path):
    """The file as it was before a sitting, which has now been played."""
    data = path.read_bytes()
    opened(library, path).ok(*SITTING[1:]).session.close()
    return data


def texts(player):
    return [entry.text for entry in player.session.log]


def played_elsewhere(tmp_path, data, *lines):
    laptop = Library(tmp_path / "laptop")
    laptop.folder.mkdir()
    (laptop.folder / "game.jsonl").write_bytes(data)
    session = opened(laptop, laptop.folder / "game.jsonl").ok(*lines).session
    session.close()
    return session.save.journal.path


def test_an_older_copy_is_brought_up_to_date_on_opening(library, path, older):
    path.write_bytes(older)
    save = library.open(path)
    assert "older copy" in save.notices[0]
    save.close()
    assert logged(Library(shutil.copytree(library.folder, path.parents[1] / "b")), path) == SITTING


def test_so_it_is_if_the_whole_folder_is_put_back(library, path, older):
    shutil.rmtree(library.folder)
    library.folder.mkdir()
    path.write_bytes(older)
    assert texts(opened(library, path)) == SITTING


def test_show_gives_the_game_as_it_was_played_and_says_so(path, older):
    path.write_bytes(older)
    shown = civtui("show", "Game", "--json")
    assert (shown.json["refugees"]["aboard"], "lacks steps" in shown.err) == (20, True)
    assert path.read_bytes() == older


def test_another_history_is_opened_and_ours_is_kept_beside_it_once(library, path, older, tmp_path):
    shutil.copy(played_elsewhere(tmp_path, older, "town b 2"), path)
    player = opened(library, path)
    assert "Game (this copy)" in player.session.save.notices[0]
    player.ok("next").session.close()
    assert not opened(library, path).session.save.notices
    assert names(library) == ["Game", "Game (this copy)"]
    assert logged(library, library.need("Game (this copy)").path) == SITTING


def test_ours_is_kept_if_the_other_history_comes_under_another_name(library, path, older, tmp_path):
    path.unlink()
    renamed = shutil.copy(played_elsewhere(tmp_path, older, "town b 2"), library.folder)
    opened(library, library.need(renamed).path).session.close()
    assert logged(library, library.need("Game (this copy)").path) == SITTING


def test_steps_played_elsewhere_since_raise_no_alarm(library, path, older, tmp_path):
    shutil.copy(played_elsewhere(tmp_path, path.read_bytes(), "next"), path)
    player = opened(library, path)
    assert not player.session.save.notices
    player.ok("note on").session.close()
    path.write_bytes(older)
    assert texts(opened(library, path)) == [*SITTING, "next", "note on"]


def test_a_damaged_file_opens_whole_as_a_copy(library, path, older):
    path.write_bytes(path.read_bytes().replace(b"town a", b"town b"))
    assert texts(opened(library, path)) == SITTING


@pytest.mark.parametrize("left", [None, b"", b"junk"], ids=["gone", "empty", "junk"])
def test_a_file_that_is_lost_can_be_restored_from_the_bin(library, path, older, left):
    path.unlink() if left is None else path.write_bytes(left)
    with pytest.raises(Refused, match="then bin"):
        library.open(library.need("Game").path)
    play(StartScreen(library), "bin", "restore 1")
    assert logged(library, library.need("Game").path) == SITTING


def test_deleting_an_older_copy_loses_nothing(library, path, older):
    path.write_bytes(older)
    library.delete(path)
    assert SITTING in [logged(library, spare.path) for spare in library.spares()]


def test_a_renamed_game_takes_its_mirror_along(library, path, older):
    renamed = library.rename(path, "Halden")
    renamed.write_bytes(older)
    assert texts(opened(library, renamed)) == SITTING


def test_a_kill_leaves_every_shown_step_in_the_mirror(library, path):
    older, command = path.read_bytes(), [*CIVTUI, "run", "-", "--json", "--game", "Game"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"town a 6\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["status"] == "ok"
        process.kill()
    path.write_bytes(older)
    assert texts(opened(library, path)) == SITTING[:2]


def test_play_goes_on_with_one_warning_if_no_mirror_can_be_kept(library, path, monkeypatch):
    monkeypatch.setenv("CIVTUI_MIRRORS", str(path))
    player = opened(library, path)
    assert ["second copy" in player.ok(line).said for line in SITTING[1:]] == [True, False]


def test_a_new_game_in_the_place_of_a_lost_one_says_where_that_is(path, older):
    path.unlink()
    assert "then bin" in civtui("run", "-", "--game", "Game", script="use civpop").out
