"""Two files of one name, and games that are handed over as files."""

import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from civtui.core.errors import Refused
from civtui.play.start_screen import StartScreen
from civtui.storage.library import Library
from tests.command import civtui
from tests.folders import closed, logged, names, opened, play


@pytest.fixture(params=[" (conflicted copy)", ".sync-conflict-20270102"])
def copies(library, request):
    """Two files of a game called Game, the older first."""
    older = closed(library, "Game", "town a 2")
    latest = shutil.copy(older, older.with_stem(older.stem + request.param))
    opened(library, latest).ok("town b 6").session.close()
    return older, latest


@pytest.fixture
def friends(tmp_path):
    return closed(Library(tmp_path / "My Downloads"), "Game", "town z 6")


def test_the_list_tells_copies_apart_and_its_words_open_each(library, copies):
    labels = library.catalogue().labels()
    for path in copies:
        assert labels[path] in civtui("list").out
        assert play(StartScreen(library), labels[path]).successor.journal.path == path


def test_a_label_is_short_unless_only_the_whole_file_name_differs(library):
    path = closed(library, "Game")
    for added in (" (1)", " (conflicted copy 2027-01-02)", " (conflicted copy 2027-01-03)"):
        shutil.copy(path, path.with_stem(path.stem + added))
    labels = sorted(library.catalogue().labels().values(), key=len)
    assert (labels[:2], len(set(labels))) == (["Game [1]", "Game [usual file]"], 4)


@pytest.mark.parametrize("row", [0, 1])
def test_a_row_means_its_own_file(library, copies, row):
    screen = StartScreen(library)
    screen.picked, other = copies[row], copies[1 - row]
    before = other.read_bytes()
    with closing(play(screen, "open").successor) as save:
        assert save.journal.path == copies[row]
    play(screen, "rename Scrap", "delete")
    assert ([game.path for game in screen.listed], other.read_bytes()) == ([other], before)


def test_a_name_means_the_latest_and_the_other_is_mentioned(library, copies):
    older, latest = copies
    with closing(play(StartScreen(library), "open game").successor) as save:
        assert (save.journal.path, older.name in save.notices[0]) == (latest, True)
    shown = civtui("show", "game", "--json")
    assert (shown.json["refugees"]["waiting"], older.name in shown.err) == (60, True)
    assert older.name in play(StartScreen(library), "delete game").report.warnings[0]
    assert (older.exists(), latest.exists()) == (True, False)


def test_a_campaign_counts_one_of_the_copies(library, copies):
    assert [game.path for game in library.catalogue().campaigns[0].games] == [copies[1]]


def test_a_restored_game_stays_picked_through_a_rename(library):
    opened(library, closed(library, "Game")).ok("town a 6").session.close()
    screen = StartScreen(library)
    play(screen, "bin", "restore 1", "rename Scrap", "delete")
    assert [logged(library, game.path) for game in screen.listed] == [["use refugees", "town a 6"]]


def test_show_export_and_run_take_a_path(friends, tmp_path, monkeypatch):
    civtui("new", "Game")
    assert civtui("show", friends, "--json").json["refugees"]["waiting"] == 50
    monkeypatch.chdir(friends.parent)
    civtui("run", "-", "--game", friends.name, script="load 1 z")
    civtui("export", shutil.copy(friends, "sent.txt"), "--to", tmp_path / "game.txt")
    assert "load 1 z" in (tmp_path / "game.txt").read_text("utf-8")
    assert "needs a terminal" in civtui("open", friends, status=1).err


def test_a_mistyped_path_begins_no_game(library):
    assert "no file" in civtui("run", "-", "--game", "missing.jsonl", status=1).err
    assert names(library) == []


@pytest.mark.parametrize("typed", ["open {}", "{}", 'open "{}"', "'{}'"])
def test_a_file_dropped_on_the_start_screen_opens(library, friends, typed):
    assert play(StartScreen(library), typed.format(friends)).successor.journal.path == friends


def test_a_friends_file_shares_no_lock_or_backup_with_ours_of_that_name(library, friends):
    ours = opened(library, closed(library, "Game"))
    theirs = opened(library, library.need(str(friends)).path).ok("load 1 z")
    assert ours.session.save.journal.path.name == friends.name
    assert ours.session.save.journal.backups != theirs.session.save.journal.backups
    assert list(friends.parent.glob("backups/*")) == []


def test_another_spelling_of_a_path_is_the_same_game(library):
    path = closed(library, "Game")
    assert library.need(str(library.folder / "locks" / ".." / path.name)).path == path


def test_a_backup_can_be_read_by_its_path_but_not_played_on(library):
    opened(library, closed(library, "Game")).ok("town a 6").session.close()
    backup = library.need(str(library.spares()[0].path)).path
    assert logged(library, backup) == ["use refugees"]
    with pytest.raises(Refused, match="backups"):
        library.open(backup)


def test_a_copy_played_on_is_the_latest_even_if_the_other_laptops_clock_is_ahead(library):
    save = opened(library, ahead := closed(library, "Game")).session.save
    save.relabel(played=(datetime.now(UTC) + timedelta(hours=2)).isoformat())
    save.close()
    ours = shutil.copy(ahead, ahead.with_stem("ours"))
    opened(library, ours).ok("town a 6")
    assert library.need("Game").path == ours


def test_delete_moves_no_file_from_outside_the_folder(library, friends):
    notes = friends.with_name("notes.txt")
    notes.touch()
    for path in (friends, notes):
        assert (StartScreen(library).play(f"delete {path}").status, path.exists()) == (
            "refused",
            True,
        )
