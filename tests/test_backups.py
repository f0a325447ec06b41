"""Backups and the bin. Housekeeping never blocks a step or costs a backup."""

import errno
import os
import sys
import time
from types import SimpleNamespace

import pytest

from civtui.play.start_screen import StartScreen
from civtui.storage import disk
from civtui.storage.journal import Journal
from tests.folders import closed, held, logged, names, opened, play


def sit(library, path, *lines):
    player = opened(library, path).ok(*lines)
    player.session.close()
    return player


def backed_up(library):
    """How many entries each backup holds."""
    return sorted(len(logged(library, spare.path)) for spare in library.spares())


@pytest.fixture
def path(library):
    """A game of six entries with all five of its backups."""
    path = closed(library, "Game")
    for sitting in range(5):
        sit(library, path, f"note {sitting}")
    return path


def test_each_sitting_that_plays_makes_one_backup_and_five_are_kept(library, path):
    sit(library, path, "help")
    assert backed_up(library) == [1, 2, 3, 4, 5]
    sit(library, path, "note a", "note b")
    assert backed_up(library) == [2, 3, 4, 5, 6]


def test_renaming_a_game_or_its_campaign_costs_no_backup(library, path):
    second = sit(library, path, "next-game Second").result.successor
    second.close()
    for number in range(6):
        sit(library, second.journal.path, f"campaign War {number}")
        path = sit(library, path, f"rename Game {number}").session.save.journal.path
    assert backed_up(library) == [1, 2, 3, 4, 5]
    sit(library, path, "note a")
    assert backed_up(library) == [2, 3, 4, 5, 6]


def test_a_new_game_evicts_no_backup_of_a_deleted_namesake(library, path):
    path.unlink()
    assert closed(library, "Game") == path
    for _ in range(6):
        sit(library, path, "note new")
    lasts = [logged(library, spare.path)[-1] for spare in library.spares()]
    assert (len(lasts), lasts.count("note new")) == (11, 5)  # with the namesake's mirror


def test_backups_stamped_in_the_future_never_evict_the_new_one(library, path):
    for backup in list(library.folder.glob("backups/*/*")):
        backup.rename(backup.with_stem(str(int(backup.stem) + time.time_ns())))
    sit(library, path, "note a")
    sit(library, path, "note b")
    assert backed_up(library) == [3, 4, 5, 6, 7]


def test_a_backup_that_another_program_holds_blocks_nothing_and_goes_later(library, path):
    with held(min(library.folder.glob("backups/*/*"))):
        sit(library, path, "note a", "note b")
        assert backed_up(library) == [1, 2, 3, 4, 5, 6]
        path = sit(library, path, "rename Halden").session.save.journal.path
    assert (names(library), backed_up(library)) == (["Halden"], [1, 2, 3, 4, 5, 6])


def test_refused_steps_evict_nothing(library, path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Journal, "_write_after", full)
    for _ in range(3):
        player = opened(library, path)
        assert (player("note a"), player("note a")) == ("refused", "refused")
        player.session.close()
    assert backed_up(library) == [1, 2, 3, 4, 5]


def test_a_blocked_backups_folder_is_mentioned_once_and_blocks_nothing(library):
    path = closed(library, "Game")
    (library.folder / "backups").touch()
    player = opened(library, path)
    assert "no backup" in player.ok("town a 6").said
    assert "no backup" not in player.ok("load 1 a").said
    player.ok("rename Halden").session.close()
    play(StartScreen(library), "delete", "bin", "restore")
    assert len(logged(library, library.need("Halden").path)) == 3


def test_a_game_whose_file_is_held_can_be_renamed_and_played_but_not_binned(library, path):
    with held(path):
        sit(library, path, "rename Halden", "note a")
        assert StartScreen(library).play("delete").status == "refused"
    assert (names(library), logged(library, path)[-1]) == (["Halden"], "note a")


def test_restoring_a_held_file_says_that_it_worked(library):
    closed(library, "Game")
    screen = StartScreen(library)
    play(screen, "delete", "bin")
    with held(screen.picked):
        play(screen, "restore")
    assert names(library) == ["Game"]


def test_the_game_that_is_restored_is_the_one_that_was_picked(library):
    for town in "abc":
        closed(library, "Game", f"town {town} 6")
        play(StartScreen(library), "delete")
    screen = StartScreen(library)
    play(screen, "bin")
    screen.picked = screen.listed[1].path
    closed(library, "Later")
    play(screen, "restore")
    assert logged(library, screen.picked)[-1] == "town b 6"
    assert sorted(logged(library, g.path)[-1] for g in library.spares()) == ["town a 6", "town c 6"]


def test_restoring_a_damaged_game_says_so_and_keeps_the_whole_file(library):
    path = closed(library, "Game", "note a", "note b", "note c")
    path.write_bytes(damaged := path.read_bytes().replace(b"note b", b"note x"))
    warning = play(StartScreen(library), "delete", "bin", "restore").report.warnings[0]
    assert ("Line 4" in warning, "entry 2" in warning) == (True, True)
    assert [file.read_bytes() for file in library.folder.glob("bin/*")] == [damaged]


def test_a_rename_on_the_start_screen_leaves_it_the_game_to_resume(library, path):
    library.remember(sit(library, path).session.save)
    screen = StartScreen(library)
    play(screen, "rename Halden")
    assert library.last_played() == screen.picked != path


@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_told_to_empty_the_drives_cache(library, path, monkeypatch, supported):
    player, calls = opened(library, path).ok("note a"), []

    def fcntl(_, command):
        calls.append(command)
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    player.ok("note b")
    assert calls == (["full"] if supported else ["full", "plain"])
