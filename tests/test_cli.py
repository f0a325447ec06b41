"""The command line, as a script sees it."""

import json
import subprocess
import sys

import pytest

from civtui import __version__
from tests.command import civtui
from tests.terminal import CIVTUI

SCRIPT = 'use refugees\n\n# a comment\ntown "Café 北" 4\nload 1 "café 北"\n'


def test_version():
    assert civtui("--version").out.split() == ["civtui", __version__]


def test_run_prints_an_object_for_each_line_played():
    results = civtui("run", "-", "--json", script=SCRIPT).results
    assert [each["status"] for each in results] == ["ok"] * 3
    assert results[-1]["game"]["refugees"]["towns"] == {"café 北": 10}


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SCRIPT.replace("\n", "\r\n"),
        SCRIPT.replace("\n", "\r"),
        SCRIPT.upper().replace("\n", " \t\n  ").rstrip(),
    ],
    ids=["notepad", "old mac", "caps lock"],
)
def test_a_script_as_people_save_it_plays_like_a_clean_one(saved, tmp_path):
    (tmp_path / "game.txt").write_bytes(saved.encode())
    clean = civtui("run", "-", "--json", script=SCRIPT).results[-1]["game"]
    assert civtui("run", tmp_path / "game.txt", "--json").results[-1]["game"] == clean


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_script_in_another_encoding_is_refused_by_line(encoding):
    assert "UTF-8" in civtui("run", "-", script="note café".encode(encoding), status=1).err


def test_run_stops_at_the_first_bad_line_unless_told_to_keep_going():
    script = "use refugees\nlod 1\nnext\n"
    stopped = civtui("run", "-", "--json", script=script, status=1)
    assert (len(stopped.results), "line 2, “lod 1”" in stopped.err) == (2, True)
    assert len(civtui("run", "-", "--json", "--keep-going", script=script, status=1).results) == 3


def test_a_question_left_open_is_a_failure_and_can_be_answered_later():
    run = ("run", "-", "--game", "G")
    assert "still asks" in civtui(*run, script="use refugees\nspill 1 r\nnear 2 1", status=1).err
    civtui(*run, script="1")
    assert civtui("show", "g", "--json").json["refugees"]["trucks"]["2"]["crew"] == 0


def test_a_seed_fixes_the_dice():
    one, again, other = (civtui("run", "-", "--seed", n, script="roll 30d6").out for n in (1, 1, 2))
    assert one == again != other


def test_standard_input_is_played_as_it_arrives_and_saved_before_it_is_printed():
    command = [*CIVTUI, "run", "-", "--json", "--game", "Live"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"use civpop\n")
        process.stdin.flush()
        assert (
            json.loads(process.stdout.readline())["game"] == civtui("show", "Live", "--json").json
        )


def test_show_and_list_in_words(tmp_path):
    civtui("--saves", tmp_path / "other", "run", "-", "--game", "Halden", script=SCRIPT)
    assert "No games" in civtui("list").out
    assert "Halden" in civtui("list", "--saves", tmp_path / "other").out
    assert "Café 北" in civtui("show", "halden", CIVTUI_SAVES=str(tmp_path / "other")).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("show Haldn", "Did you mean Halden?"),
        ("new halden", "already a game"),
        ("new Other refugee", "Did you mean refugees?"),
        ("new Other --carry", "--after"),
        ("run missing.txt", "Could not read missing.txt"),
        ("open Halden", "needs a terminal"),
        ("demo chess", "no rule set"),
        ("export Halden --to x.pdf", ".html"),
    ],
)
def test_a_mistake_gets_a_message_and_status_1(arguments, message):
    civtui("new", "Halden")
    assert message in civtui(*arguments.split(), status=1).err
    assert len(civtui("list", "--json").json) == 1


def test_an_endless_line_is_refused_without_being_held():
    ran = civtui("run", "-", "--keep-going", script="x" * 20_000_000 + "\nnote on", status=1)
    assert "2,000 characters" in ran.err
    assert "1> note on" in ran.out


def test_a_locale_that_is_not_utf8_keeps_the_names():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    civtui("run", "-", "--game", "G", script=SCRIPT, **ascii_only)
    assert "Café 北" in civtui("show", "G", **ascii_only).out
    assert "café 北" in civtui("show", "G", "--json", **ascii_only).json["refugees"]["towns"]


def test_a_script_loads_neither_textual_nor_rule_sets_it_does_not_use():
    code = "import sys, civtui.cli as c; c.main(['run', '-']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], input=b"use civpop", capture_output=True)
    loaded = set(done.stdout.decode(errors="replace").split())
    assert "civtui.rules.civpop" in loaded
    assert not loaded & {"textual", "civtui.rules.refugees", "civtui.rules.dispatch"}


def test_a_game_named_after_a_rule_set_uses_it():
    civtui("new", "Civpop")
    assert "civpop" in civtui("show", "civpop", "--json").json


def test_a_carry_over_is_reported():
    civtui("run", "-", "--game", "One", script="use innocents\nend")
    assert "12 to 0" in civtui("new", "Two", "--after", "One", "--carry").err
