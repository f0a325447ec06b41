"""Running the command line in a process of its own."""

import json
import os
import subprocess
from typing import NamedTuple

from tests.terminal import CIVTUI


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
    done = subprocess.run(
        [*CIVTUI, *map(str, arguments)],
        input=script if isinstance(script, bytes) else script.encode(),
        capture_output=True,
        env=as_a_user() | env,
    )
    ran = Ran(done.stdout.decode(), done.stderr.decode())
    assert done.returncode == status, ran
    assert "Traceback" not in ran.err
    return ran
