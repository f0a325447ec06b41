"""Pipes, encodings, odd files and odd folders, on every system."""

import errno
import os
import runpy
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from civtui.cli import main
from tests.command import as_a_user, civtui
from tests.terminal import CIVTUI

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell, modes and names")


def shell(redirection, *arguments):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *CIVTUI, *arguments]
    return subprocess.run(command, input="lod 1", capture_output=True, text=True)


@pytest.mark.parametrize("env", [{}, {"PYTHONIOENCODING": "cp1252"}])
def test_piped_output_is_utf8(env):
    ran = civtui("run", "-", "--game", "Łódź", script="use refugees\ntown Łódź 4", **env)
    assert "town Łódź 4" in ran.out
    shown = civtui("show", "Łódź", **env).out
    assert (shown.count("Łódź"), "?" in shown) == (2, False)
    assert "Łódź" in civtui("new", "Łódź", status=1, **env).err


def test_the_null_device_is_not_a_terminal():
    nowhere = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL)
    assert subprocess.run([*CIVTUI, "new", "Game"], **nowhere, timeout=60).returncode == 0
    assert subprocess.run([*CIVTUI, "games"], **nowhere, timeout=60).returncode == 1


def test_a_reader_that_has_had_enough_ends_a_script_quietly(tmp_path):
    (tmp_path / "long.txt").write_text("roll 100d6\n" * 2000)
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*CIVTUI, "run", tmp_path / "long.txt"], **pipes) as process:
        assert process.stdout.readline().startswith(b"1>")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix
def test_closed_standard_streams_give_a_message_at_most():
    done = shell("<&-", "run", "-")
    assert (done.returncode, done.stderr.count("\n"), "standard input" in done.stderr) == (
        1,
        1,
        True,
    )
    assert shell(">&-", "list").stderr == ""
    assert shell("2>&-", "run", "-", "--json").stdout.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gives_one_message():
    done = subprocess.run(
        ["sh", "-c", '"$@" >/dev/full', "sh", *CIVTUI, "list"],
        capture_output=True,
        env={name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"},
    )
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)


@pytest.mark.parametrize("arguments", ["list", "list --json", "show Game"])
def test_a_folder_that_cannot_be_read_is_not_called_empty(monkeypatch, capsys, arguments):
    def denied(path):
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    monkeypatch.setattr(Path, "iterdir", denied)
    assert main(arguments.split()) == 1
    said = capsys.readouterr()
    assert (said.out, "cannot be read: Permission denied" in said.err) == ("", True)


def test_a_failed_export_names_its_own_file_and_leaves_no_other(tmp_path):
    civtui("new", "Game")
    (tmp_path / "out" / "game.md").mkdir(parents=True)
    error = civtui("export", "Game", "--to", tmp_path / "out" / "game.md", "--force", status=1).err
    assert ("game.md" in error, "partial" in error) == (True, False)
    assert [each.name for each in (tmp_path / "out").iterdir()] == ["game.md"]


@posix
def test_a_forced_export_keeps_the_symlink_and_the_mode(tmp_path):
    civtui("new", "Game")
    real, link = tmp_path / "real.md", tmp_path / "link.md"
    real.touch(0o600)
    link.symlink_to(real)
    civtui("export", "Game", "--to", link, "--force")
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o600)
    assert "Game" in real.read_text("utf-8")


@posix
def test_a_forced_export_replaces_nothing_but_a_file(tmp_path):
    civtui("new", "Game")
    os.mkfifo(pipe := tmp_path / "pipe.md")
    civtui("export", "Game", "--to", pipe, "--force", status=1)
    assert pipe.is_fifo()


@posix
def test_no_files_name_puts_escape_codes_on_the_terminal(library):
    civtui("new", "Game")
    (library.folder / "\x1b[31mjunk.jsonl").write_text("junk")
    (library.folder / "\x1b[2Jcopy.jsonl").write_bytes(library.need("Game").path.read_bytes())
    for arguments in (["list"], ["list", "--json"], ["show", "Game"]):
        said = "".join(civtui(*arguments))
        assert ("copy" in said, "\x1b" in said) == (True, False)


def test_start_writes_its_path_so_that_any_locale_reads_it(tmp_path):
    checkout = tmp_path / "Łukasz's"
    packages = checkout / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    (packages / "_editable_impl_civtui.pth").write_text(str(checkout), encoding="utf-8")
    (checkout / "start.py").write_bytes((Path(__file__).parents[1] / "start.py").read_bytes())
    (checkout / "found.py").write_text("print('found')")
    runpy.run_path(str(checkout / "start.py"))["spell_path_in_ascii"]()
    code = "import site; site.addsitedir('.'); import found"
    env = as_a_user() | {"LC_ALL": "C"}
    done = subprocess.run([sys.executable, "-c", code], cwd=packages, env=env, capture_output=True)
    assert done.stdout.strip() == b"found"
    assert (packages / "_editable_impl_civtui.pth").read_bytes().isascii()


def test_start_begins_afresh_after_a_set_up_that_failed(tmp_path, monkeypatch):
    for name in ("start.py", "pyproject.toml"):
        (tmp_path / name).write_bytes((Path(__file__).parents[1] / name).read_bytes())
    set_up, left = runpy.run_path(str(tmp_path / "start.py"))["set_up"], tmp_path / ".venv" / "left"

    def pip_ends_with(status):
        def run(command, **_):
            return subprocess.CompletedProcess(command, status if "install" in command else 0)

        monkeypatch.setattr(subprocess, "run", run)

    pip_ends_with(1)
    with pytest.raises(SystemExit):
        set_up("")
    left.touch()
    pip_ends_with(0)
    set_up("")
    assert not left.exists()
    left.touch()
    set_up("[test]")
    assert left.exists()
