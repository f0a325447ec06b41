"""Killing civtui in the middle of a game, for the tests and the soak."""

import json
import subprocess
import time
from contextlib import closing

from civtui.play.open_game import ENGINE
from civtui.storage.library import Library
from civtui.storage.reading import read
from tests.terminal import CIVTUI

SETUP = ("use dispatch", "use civpop", "fire 1 at c3", "fire 2 at d4")
LINES = ("next", "flip !", "undo", "redo", "roll 9d6", "undo", "deploy local")


def killed_at_random(random, folder):
    """The views that were shown before a kill -9, and those that the save then holds."""
    script = folder / "script.txt"
    script.write_text("\n".join(SETUP + LINES * 20))
    command = [*CIVTUI, "run", script, "--json", "--game", "Game", "--saves", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = b"".join(process.stdout.readline() for _ in range(random.randint(1, 40)))
        time.sleep(random.random() / 200)
        process.kill()
        output += process.stdout.read()
    shown = [json.loads(line)["game"] for line in output.split(b"\n")[:-1]]
    library = Library(folder)
    with closing(library.open(library.need("Game").path)) as save:
        assert not save.read_only, "a dead process left its lock"
        return shown, _views(save.journal.path.read_bytes())


def _views(data):
    lines = data.splitlines()
    games = (read(b"\n".join(lines[:end]), "game").game for end in range(2, len(lines) + 1))
    return [json.loads(json.dumps(ENGINE.view(game))) for game in games]
