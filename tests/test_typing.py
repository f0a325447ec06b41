"""Typing in a real terminal, where keys come in bursts."""

import os

import pytest

from civtui.storage.library import Library
from tests.terminal import CIVTUI, Terminal
from tools.launches import blank_pages
from tools.long_games import blaze

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
NEW = (*CIVTUI, "new", "Game", "refugees")


def lines(home):
    library = Library(home / "saves")
    return [entry.text for entry in library.look(library.need("Game").path)[0].history.log]


def test_two_lines_with_a_backspace_in_one_write_both_arrive(tmp_path):
    with Terminal(NEW, tmp_path) as terminal:
        terminal.shows("Truck 1")
        terminal.send("town abx\x7fc 4\rlod\rhelp\rlog\rload 2 ac\x1b[Db\rne\t\x15next\r")
        terminal.shows("Turn 2")
    assert lines(tmp_path) == ["town abc 4", "load 2 abc", "next"]


def test_keys_typed_through_the_start_screen_reach_the_new_game(tmp_path):
    with Terminal(CIVTUI, tmp_path) as terminal:
        terminal.shows("Begin a new game")
        terminal.send("new Game civpop\rDEPLOY 2 LOCALS\rQD 1\r")
        terminal.shows("flip qd")
    assert lines(tmp_path) == ["DEPLOY 2 LOCALS", "flip qd 1"]


def test_a_kill_just_after_a_result_loses_nothing(tmp_path):
    with Terminal(NEW, tmp_path) as terminal:
        terminal.shows("Truck 1")
        terminal.send("town a 4\r")
        terminal.written("30 refugees")
        terminal.kill()
    with Terminal(CIVTUI, tmp_path) as terminal:
        assert "READ-ONLY" not in terminal.shows("Welcome back")
        terminal.send("load 1 a\r")
        terminal.shows("loads 20")


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1", "LANG": "C"}], ids=["usual", "plain"])
def test_a_name_shows_as_typed(tmp_path, env):
    with Terminal(NEW, tmp_path, **env) as terminal:
        terminal.shows("Truck 1")
        for name in ("[b]x[/", "Ærøskøbing", "北京"):
            terminal.send(f"town {name} 4\r")
            assert f"│ {name}  30 ▆" in terminal.shows(f"In {name}, 30 refugees")
            terminal.send("undo\r")


def test_a_bracketed_paste_plays_every_line(tmp_path):
    with Terminal(NEW, tmp_path) as terminal:
        terminal.shows("Truck 1")
        terminal.send("\x1b[200~town a 4\r\nload 1 a\r\nnext\x1b[201~")
        terminal.shows("Turn 2")
    assert lines(tmp_path) == ["town a 4", "load 1 a", "next"]


def test_a_small_terminal_plays_and_can_be_enlarged(tmp_path):
    with Terminal(NEW, tmp_path, size=(44, 12)) as terminal:
        terminal.shows("Game")
        terminal.send("town a 4\r")
        terminal.shows("30 refugees")
        terminal.resize(120, 36)
        assert "Towns" in terminal.shows("Tables")


def test_a_second_window_is_read_only(tmp_path):
    with Terminal(NEW, tmp_path) as first:
        first.shows("Truck 1")
        with Terminal(CIVTUI, tmp_path) as second:
            second.shows("READ-ONLY")
            second.send("next\r")
            second.shows("NOT PLAYED")
    assert lines(tmp_path) == []


@pytest.mark.parametrize("keys", ["quit\r", "\x03"])
def test_it_writes_nothing_while_idle_and_quits_cleanly(tmp_path, keys):
    with Terminal(NEW, tmp_path) as terminal:
        terminal.shows("Truck 1")
        terminal.settled(0.5)
        assert terminal.read(1.2) == b""
        terminal.send(keys)
        with pytest.raises(EOFError):
            terminal.settled(20)
        assert terminal.process.wait() == 0


KEYS = {
    "crew 1 2 1\r\x1b[57441;2u!\r": "crew 1 2 1 !",  # Shift alone, in the kitty protocol
    "crew 1 2 1\r\x00!\r": "crew 1 2 1 !",  # and on Windows
    "hover 7\r\x172\r": "hover 2",  # Ctrl+W
    "hover 7\x1b\x7f2\r": "hover 2",  # Option+Backspace
    "hover 7\x1b[127;3u2\r": "hover 2",
    "town 14\u00a04\r": "town 14 4",
    "note a\udcffb\r": "note a\ufffdb",
    "> hover 2\r": "hover 2",
    "hover 1\rhover 2\r\x1a": "hover 1",  # Ctrl+Z
    "\x1b[B\rhover 2\r": "hover 2",  # a menu opens in the middle of a burst
    "\t\x1b[B\x1b[A\r": "next",
    "strike 9\rhover 1\rinsert 1 note x\ry\rhover 2\r": "hover 2",  # and a mend
}


def test_keys_as_terminals_send_them(tmp_path):
    played = {}
    with Terminal(NEW, tmp_path) as terminal:
        terminal.shows("Truck 1")
        terminal.send("where is 1\r")  # table talk loads now, and not in the midst of a burst
        terminal.shows("━ where is 1")
        for keys in KEYS:
            terminal.send(f"{keys}note done\r")
            terminal.shows("━ note done")
            log = lines(tmp_path)
            played[keys] = log[-2:]
            terminal.send(f"undo {len(log)}\r")
            terminal.shows("Undone")
    assert played == {keys: [last, "note done"] for keys, last in KEYS.items()}


def test_a_right_click_and_a_double_click_on_next_end_one_turn(tmp_path):
    with Terminal(NEW, tmp_path) as terminal:
        terminal.shows("actions")
        terminal.send(
            "".join(
                f"\x1b[<{button};{x};24M\x1b[<{button};{x};24m"
                for button, x in ((2, 3), (0, 4), (0, 4))
            )
        )
        terminal.shows("Turn 2")
        terminal.send("note done\r")
        terminal.shows("━ note done")
    assert lines(tmp_path) == ["next", "note done"]


def test_being_told_to_stop_puts_the_terminal_back(tmp_path):
    with Terminal(NEW, tmp_path) as terminal:
        terminal.shows("Truck 1")
        terminal.process.terminate()
        output = b""
        with pytest.raises(EOFError):
            while chunk := terminal.read(20):
                output += chunk
        assert (b"\x1b[?1049l" in output, terminal.process.wait()) == (True, 143)


@pytest.mark.parametrize("stop", ["\x1b", "terminate"])
def test_keys_are_echoed_during_a_slow_line_and_it_can_be_stopped(tmp_path, stop):
    library = Library(tmp_path / "saves")
    session = blaze("Game", 500, 30)
    session.play("rule walls stop; room hall a1:m20")
    library.remember(library.keep(session.save))
    session.save.close()
    with Terminal(CIVTUI, tmp_path) as terminal:
        terminal.shows("Welcome back")
        terminal.send("; ".join(["next"] * 40) + "\r")
        terminal.shows("Esc calls it off")
        terminal.send("§")
        assert "Esc calls it off" in terminal.shows("§")
        if stop == "terminate":
            terminal.process.terminate()
            with pytest.raises(EOFError):
                terminal.settled(20)
        else:
            terminal.send("\x15" + stop)
            terminal.shows("Called off")
    assert len(lines(tmp_path)) == len(session.log)


def test_the_first_page_after_a_launch_is_drawn(tmp_path):
    assert blank_pages(tmp_path) == []
