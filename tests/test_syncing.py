"""A saves folder that is synced or shared, so that files change while a game is open."""

import os
import shutil

import pytest

from civtui.play.start_screen import StartScreen
from civtui.storage import syncing
from civtui.storage.library import Library
from civtui.storage.records import FORMAT
from tests.folders import closed, logged, names, opened, play
from tests.player import reopened


@pytest.fixture
def path(library):
    return closed(library, "Game")


@pytest.fixture
def elsewhere(path, tmp_path):
    """Plays lines on another laptop's copy of the file, and gives what it then holds."""
    laptop = Library(tmp_path / "laptop")
    laptop.folder.mkdir()

    def played(*lines):
        shutil.copy(path, laptop.folder)
        session = opened(laptop, laptop.folder / path.name).ok(*lines).session
        session.close()
        return session.save.journal.path.read_bytes()

    return played


def in_place(path, data):
    """With its time put back, as some sync clients do."""
    before = path.stat()
    path.write_bytes(data)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def by_renaming(path, data):
    path.with_suffix(".tmp").write_bytes(data)
    path.with_suffix(".tmp").replace(path)


def histories(library):
    return {game.summary.name: logged(library, game.path)[1:] for game in library.catalogue().files}


@pytest.mark.parametrize("replace", [in_place, by_renaming])
def test_another_history_of_the_same_length_is_neither_mixed_in_nor_lost(
    library, path, elsewhere, replace
):
    theirs = elsewhere("town b 6")
    player = opened(library, path).ok("town a 6")
    assert len(theirs) == path.stat().st_size
    replace(path, theirs)
    assert "yours goes on as “game (this copy)”" in player.ok("load 1 a").said
    assert histories(library) == {
        "Game": ["town b 6"],
        "Game (this copy)": ["town a 6", "load 1 a"],
    }
    assert path.read_bytes() == theirs
    assert library.last_played() == player.session.save.journal.path
    assert reopened(player).ok("undo", "undo")["refugees.waiting"] == 0


def test_a_file_replaced_after_the_last_step_is_noticed_on_leaving(library, path, elsewhere):
    theirs = elsewhere("town b 6", "load 1 b")
    player = opened(library, path).ok("town a 6")
    path.write_bytes(theirs)
    player.session.close()
    assert histories(library) == {
        "Game": ["town b 6", "load 1 b"],
        "Game (this copy)": ["town a 6"],
    }


def test_a_file_replaced_during_a_question_keeps_the_question(library, path, elsewhere):
    theirs = elsewhere("town b 6")
    player = opened(library, path).ok("town a 6")
    assert player("amend 2 town a 3") == "asks"
    path.write_bytes(theirs)
    player.ok("y")
    assert histories(library) == {"Game": ["town b 6"], "Game (this copy)": ["town a 3"]}


def test_a_file_replaced_while_a_mend_is_worked_out_is_not_written_to(library, path, elsewhere):
    theirs = elsewhere("town b 6")
    player = opened(library, path).ok("town a 6")
    player.session.checkpoint = lambda: path.write_bytes(theirs)
    assert (player("insert 2 note x"), path.read_bytes()) == ("refused", theirs)


def test_steps_played_elsewhere_are_taken_up_before_another_is_played(library, path, elsewhere):
    player = opened(library, path).ok("town a 6")
    path.write_bytes(elsewhere("load 1 a"))
    assert (player("load 2 a"), player["refugees.aboard"]) == ("refused", 20)
    player.ok("load 2 a")
    assert histories(library) == {"Game": ["town a 6", "load 1 a", "load 2 a"]}


@pytest.mark.parametrize("kept", [0, 0.9, 1], ids=["empty", "half synced", "older"])
def test_an_older_copy_is_brought_up_to_date(library, path, kept):
    player = opened(library, path).ok("town a 6")
    older = path.read_bytes()
    player.ok("load 1 a")
    path.write_bytes(older[: int(len(older) * kept)])
    assert player.ok("unload 1").result.report.warnings
    assert histories(library) == {"Game": ["town a 6", "load 1 a", "unload 1"]}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"<html>Sign in</html>",
        lambda data: data.replace(b"use refugees", b"use refugeez"),
        lambda data: data.replace(b'"format":%d' % FORMAT, b'"format":9'),
    ],
    ids=["junk", "damaged", "newer"],
)
def test_a_file_that_cannot_be_understood_is_left_alone(library, path, spoil):
    player = opened(library, path).ok("town a 6")
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    assert reopened(player.ok("load 1 a"))["refugees.aboard"] == 20
    assert path.read_bytes() == spoilt


def test_two_histories_spliced_in_one_file_are_never_read_as_one(library, path, elsewhere):
    theirs = elsewhere("town a 2", "load 1 a").splitlines(keepends=True)
    opened(library, path).ok("town a 6").session.close()
    path.write_bytes(path.read_bytes() + theirs[-1])
    player = opened(library, path)
    assert (player["refugees.waiting"], player["refugees.aboard"]) == (50, 0)
    assert "Line 4" in player.session.save.notices[0]


def test_a_file_that_is_only_touched_is_not_loaded_again(library, path, monkeypatch):
    player = opened(library, path).ok("town a 6")
    by_renaming(path, path.read_bytes())
    monkeypatch.setattr(syncing, "load", None)
    assert not player.ok("load 1 a").result.report.warnings


def test_a_deleted_file_is_written_back_and_play_goes_on(library, path):
    player = opened(library, path).ok("town a 6")
    path.unlink()
    assert "written back" in player.ok("campaign").said
    path.unlink()
    player.ok("load 1 a")
    path.unlink()
    player.session.close()
    assert histories(library) == {"Game": ["town a 6", "load 1 a"]}


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a folder that holds a lock")
def test_a_game_whose_folder_has_gone_can_be_exported_and_later_saved(library, path, tmp_path):
    player = opened(library, path).ok("town a 6")
    shutil.rmtree(library.folder)
    library.folder.touch()  # so that it cannot be made again, like a drive that is unplugged
    assert (player("load 1 a"), player["refugees.aboard"]) == ("refused", 0)
    player.ok(f"export {tmp_path / 'game.txt'}", "quit")
    assert "town a 6" in (tmp_path / "game.txt").read_text("utf-8")
    library.folder.unlink()
    player.ok("load 1 a")
    assert histories(library) == {"Game": ["town a 6", "load 1 a"]}


def test_a_game_renamed_elsewhere_is_followed_and_not_doubled(library, path):
    first, second = opened(library, path), opened(library, path)
    first.ok("rename Halden").session.close()
    second.ok("town a 6")
    assert histories(library) == {"Halden": ["town a 6"]}


def test_the_start_screen_renames_an_open_game_whose_file_has_gone(library, path):
    player = opened(library, path).ok("town a 6")
    screen = StartScreen(library, player.session)
    path.unlink()
    play(screen, "rename Halden")
    assert histories(library) == {"Halden": ["town a 6"]}


def test_going_back_to_a_replaced_game_says_what_has_happened(library, path, elsewhere):
    theirs = elsewhere("town b 6")
    screen = StartScreen(library, opened(library, path).ok("town a 6").session)
    path.write_bytes(theirs)
    save = play(screen, "open").successor
    assert (save.history.log[-1].text, "replaced" in save.notices[0]) == ("town a 6", True)


def test_a_drive_that_has_no_locks_can_be_played_on(library, path):
    shutil.rmtree(library.folder / "locks")
    (library.folder / "locks").touch()
    first, second = opened(library, path), opened(library, path)
    first.ok("town a 6")
    assert second("town b 6") == "refused"
    assert histories(library) == {"Game": ["town a 6"]}


def test_the_attribute_files_of_macos_are_not_games(library, path):
    path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")
    assert (names(library), library.catalogue().unreadable) == (["Game"], [])
