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


def civtui(*arguments, script="", status=0, **env):
    done = subprocess.run(
        [*CIVTUI, *map(str, arguments)],
        input=script if isinstance(script, bytes) else script.encode(),
        capture_output=True,
        env=os.environ | env,
    )
    ran = Ran(done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))
    assert done.returncode == status, ran
    assert "Traceback" not in ran.err
    return ran
