"""What each kind of mishap may do to a save, tried on real files and processes."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from civtui.core.errors import Refused
from civtui.core.game import Game
from civtui.play.open_game import ENGINE
from civtui.storage.converter import CONVERTER
from civtui.storage.mirrors import mirrors_folder
from civtui.storage.reading import read
from civtui.storage.records import FORMAT, SIZE_LIMIT, decode, seal
from tests.folders import opened
from tests.kills import killed_at_random
from tests.player import begun, reopened
from tests.terminal import CIVTUI

LINES = ("use refugees", "town a 6", "load 1 a", "near 1 2 3")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX resource limits")


@pytest.fixture
def path(library):
    save = begun(library, "Game", *LINES).session.save
    save.close()
    return save.journal.path


def test_undo_and_redo_survive_a_restart(library, path):
    player = reopened(opened(library, path).ok("undo"))
    assert player["refugees.dead"] == 0
    assert reopened(player).ok("redo")["refugees.dead"] == 11


def test_a_fire_phase_can_be_finished_after_a_restart(library):
    player = begun(library, "Game", "use dispatch", "dice mine", "fire 2", "fire 3")
    assert (player("next"), player("1")) == ("asks", "asks")
    player = reopened(player)
    assert player.session.pending.question.id.startswith("Fire 2")
    assert [fire["rep"] for fire in player.ok("3")["dispatch.fires"].values()] == [3, 4]


def test_the_deck_deals_each_card_once_across_undo_and_restarts(library):
    player, dealt = begun(library, "Game", "use civpop"), []
    for _ in range(54):
        card = player.ok("flip")["civpop.last.card"]
        player = reopened(player).ok("undo", "brief", "flip")
        assert player["civpop.last.card"] == card
        dealt.append(card)
    assert (len(set(dealt)), dealt.count("jk"), player("flip")) == (53, 2, "against")


def test_opening_runs_no_rule(library, path, monkeypatch):
    monkeypatch.setattr(type(ENGINE), "perform", None)
    assert opened(library, path)["refugees.dead"] == 11


def test_a_save_is_ascii_and_a_record_follows_the_change_not_the_game(library):
    towns = (f"town Ærø{number} 4" for number in range(300))
    lines = begun(library, "Å", "use refugees", *towns).session.save.journal.path.read_bytes()
    assert lines.isascii()
    assert len(lines.splitlines()[-1]) < len(lines.splitlines()[3]) + 30


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_at_any_moment_loses_no_step_that_was_shown(tmp_path, seed):
    shown, kept = killed_at_random(Random(seed), tmp_path)
    assert kept[: len(shown)] == shown


def test_a_file_cut_at_any_byte_of_its_last_record_opens_without_it(library, path):
    whole = path.read_bytes()
    start = whole.rindex(b"\n", 0, -1) + 1
    for end in range(start + 1, len(whole) - 1):
        contents = read(whole[:end], "game")
        assert (bool(contents.damage.torn), len(contents.history.log)) == (True, 3)
    assert len(read(whole[:-1], "game").history.log) == 4


@pytest.mark.parametrize("tail", [b'{"n":5,"kind":"en', b"\0" * 4096, b"\0" * 40 + b"\n"])
def test_a_torn_or_zeroed_tail_is_set_aside_and_reported(library, path, tail):
    path.write_bytes(path.read_bytes() + tail)
    player = opened(library, path)
    assert "torn" in player.session.save.notices[0]
    assert [file.read_bytes().strip() for file in library.folder.glob("torn/*")] == [tail.strip()]
    again = reopened(player.ok("unload 1"))
    assert (again["refugees.saved"], again.session.save.notices) == (9, [])


def test_damage_in_the_middle_is_named_and_the_sound_part_opens_as_a_copy(library, path):
    shutil.rmtree(mirrors_folder(library.folder))  # as on another laptop
    damaged = path.read_bytes().replace(b"load 1 a", b"load 2 a")
    path.write_bytes(damaged)
    player = opened(library, path)
    assert "Line 4" in player.session.save.notices[0]
    assert (player.session.save.summary.name, player["refugees.waiting"]) == (
        "Game (recovered)",
        50,
    )
    player.ok("load 2 a").session.save.close()
    assert opened(library, path)["refugees.aboard"] == 20  # the same copy, not another
    assert path.read_bytes() == damaged


def test_a_missing_line_is_damage(library, path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:2] + lines[3:]))
    assert "Line 3" in library.look(path)[1]


def test_a_save_that_went_through_notepad_opens_whole(library, path):
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    player = reopened(opened(library, path).ok("unload 1"))
    assert (player["refugees.saved"], player.session.save.notices) == (9, [])


@posix
def test_a_write_that_fails_partway_is_not_applied_and_can_be_retried(library, path):
    script = f"""
import resource, signal
from pathlib import Path
from civtui.play.session import Session
from civtui.storage.library import Library
path = Path({str(path)!r})
session = Session(Library(path.parent).open(path))
session.play("note first, so that the backup is made")
before = path.read_bytes()
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 50, resource.RLIM_INFINITY))
print(session.play("unload 1").report.orders[0])
print(session.view["refugees"]["saved"], path.read_bytes() == before)
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
print(session.play("unload 1").status)
"""
    said = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    refusal, unchanged, retry = said.stdout.splitlines()
    assert refusal.startswith("NOT SAVED")
    assert (unchanged, retry, opened(library, path)["refugees.saved"]) == ("0 True", "ok", 9)


def test_a_second_copy_is_read_only_and_says_so(library, path):
    first, second = opened(library, path), opened(library, path)
    assert second.session.save.read_only
    assert (second("unload 1"), second("help")) == ("refused", "ok")
    other = subprocess.run([*CIVTUI, "run", "-", "--game", "game"], input=b"u", capture_output=True)
    assert (other.returncode, b"read-only" in other.stderr) == (1, True)
    first.ok("undo").session.save.close()
    assert second("unload 1") == "refused"  # it would be playing on from a stale game
    assert "played on elsewhere" in second.said
    assert second.ok("unload 1")["refugees.saved"] == 20


def test_a_newer_format_is_refused_by_name_and_left_alone(library, path):
    newer = path.read_bytes().replace(b'"format":%d' % FORMAT, b'"format":99', 1)
    path.write_bytes(newer)
    with pytest.raises(Refused, match="format 99"):
        library.open(path)
    assert path.read_bytes() == newer


def test_a_save_past_the_limit_is_refused_unread(library, path):
    os.truncate(path, SIZE_LIMIT + 1)
    with pytest.raises(Refused, match="200 MB"):
        library.open(path)


@pytest.mark.parametrize(("key", "value"), [("turn", 3.9), ("turn", "3"), ("focus", 1), ("x", 1)])
def test_the_converter_coerces_nothing(key, value):
    with pytest.raises(Exception, match=r"is not|Extra"):
        CONVERTER.structure(CONVERTER.unstructure(Game()) | {key: value}, Game)


def garbled(random, data):
    at = random.randrange(len(data))
    junk = random.choice((b"", b"\n", b"\0", b'"', b"\xff", b"[" * 2000, random.randbytes(3)))
    return data[:at] + junk + data[at + random.choice((0, 1, 1, 300, 10**6)) :]


def resealed(random, data):
    """A record of the wrong shape whose checksum is right, as a faulty tool might write."""
    lines = data.splitlines()
    index = random.randrange(len(lines))
    record = holder = decode(lines[index])
    del record["crc"]
    while True:
        key = random.choice(list(holder))
        if not (isinstance(holder[key], dict) and holder[key] and random.random() < 0.8):
            break
        holder = holder[key]
    holder[key] = json.loads(random.choice(("null", "-1", "1.5", '"x"', "[]", "[1]", "{}", "true")))
    return b"\n".join([*lines[:index], seal(record), *lines[index + 1 :], b""])


@pytest.mark.parametrize("spoil", [garbled, resealed])
def test_any_damage_to_format_1_gives_a_game_or_a_clear_message(spoil):
    data = (Path(__file__).with_name("saves") / "format-1-carried.jsonl").read_bytes()
    random, games = Random(1), 0
    for _ in range(400):
        with suppress(Refused):
            assert all(entry.text for entry in read(spoil(random, data), "game").history.log)
            games += 1
    assert 100 < games < 400


@pytest.mark.parametrize("spoil", [garbled, resealed])
def test_any_damage_gives_a_game_or_a_clear_message(library, path, spoil):
    player = opened(library, path).ok("undo", "redo", "use dispatch", "fire 3")
    assert (player("strike 4"), player("y"), player("next 6")) == ("asks", "ok", "asks")
    player.session.save.close()
    data, random, games = path.read_bytes(), Random(1), 0
    for _ in range(400):
        path.write_bytes(spoil(random, data))
        library.catalogue()
        with suppress(Refused), closing(library.look(path)[0]) as save:
            games += ENGINE.view(save.game)["turn"] == 1
            assert all(entry.text for entry in save.history.log)
    assert 100 < games < 400


def test_a_thing_named_like_a_part_of_a_record_is_read_back(library):
    player = begun(library, "Game", "use refugees", "carry-over town a 6 ; town entry 6 ; town n 6")
    assert reopened(player.ok("carry-over load 1 a ; load 2 entry"))["refugees.aboard"] == 40


@pytest.mark.parametrize("line", ["undo 3", "redo 3"])
@pytest.mark.parametrize("room", range(0, 900, 150))
def test_a_line_of_several_steps_is_all_or_nothing_on_a_full_disk(
    library, path, line, room, monkeypatch
):
    player = opened(library, path).ok(*(["undo 3"] if line == "redo 3" else []))
    before, most = len(player.session.log), path.stat().st_size + room
    monkeypatch.setattr("civtui.storage.journal.SIZE_LIMIT", most)
    steps = 3 if player(line) == "ok" else 0
    assert abs(len(reopened(player).session.log) - before) == steps
