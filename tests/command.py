"""Running the command line in a process of its own."""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.terminal import CIVTUI

_STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}


class Ran(NamedTuple):
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def results(self):
        return [json.loads(line) for line in self.out.splitlines()]


def as_a_user():
    """The environment, without the settings that would choose civtui's encoding for it."""
    chosen = ("PYTHONUTF8", "PYTHONIOENCODING")
    return {name: value for name, value in os.environ.items() if name not in chosen}


def civtui(*arguments, script="", status=0, **env):
    """With any `env`, Python itself starts afresh, since that may bear on how it does."""
    arguments = list(map(str, arguments))
    script = script if isinstance(script, bytes) else script.encode()
    run = _started_afresh if env or os.name != "posix" else _forked
    code, out, err = run(arguments, script, as_a_user() | env)
    ran = Ran(out.decode(), err.decode())
    assert code == status, ran
    assert "Traceback" not in ran.err
    return ran


def _started_afresh(arguments, script, env):
    done = subprocess.run([*CIVTUI, *arguments], input=script, capture_output=True, env=env)
    return done.returncode, done.stdout, done.stderr


def _forked(arguments, script, env):
    """From a process that has made the imports already, which is five times as quick."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "civtui.cli.commands", "civtui.export.files"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "stdin").write_bytes(script)
        process = context.Process(target=_main, args=(arguments, folder, env))
        process.start()
        process.join()
        return process.exitcode, *((folder / each).read_bytes() for each in ("stdout", "stderr"))


def _main(arguments, folder, env):
    from civtui.cli import main

    os.environ.clear()
    os.environ.update(env)
    for number, (name, mode) in enumerate(_STREAMS.items()):
        os.dup2(os.open(folder / name, os.O_RDWR | os.O_CREAT), number)
        setattr(sys, name, open(number, mode, closefd=False))  # noqa: SIM115
    sys.exit(main(arguments))
