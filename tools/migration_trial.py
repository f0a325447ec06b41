"""Have civtui 1.0.0 play random games, and check that today's code opens each of them whole.

python -m tools.migration_trial [--games 300] [--lines 120] [--keep FOLDER]

It also lists what today's rules make differently of the old entries when a mend replays them.
That is no failure if a rule has been corrected since, but each line should have such a reason.
"""

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
import traceback
from pathlib import Path

from civtui.storage.library import Library
from tests.old_saves import changes_on_replay, check_whole

RELEASE = "274470d"
TOOLS = Path(__file__).resolve().parent


def make_saves(folder, source, games, lines):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=TOOLS.parent)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(source)
    command = [sys.executable, TOOLS / "play_1_0.py", folder, str(games), str(lines)]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(source)}, check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--lines", type=int, default=120, help="the most in one game")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the old saves")
    options = parser.parse_args()
    failed = changed = 0
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folder = options.keep or scratch / "old"
        make_saves(folder, scratch / "source", options.games, options.lines)
        for path in sorted(folder.glob("*.jsonl")):
            try:
                check_whole(path, Library(scratch / path.stem))
                changes = changes_on_replay(path, Library(scratch / f"{path.stem}-replay"))
            except Exception:
                failed += 1
                print(f"{path.name} FAILED: {traceback.format_exc(limit=-1)}")
                continue
            if changes:
                changed += 1
                print(f"{path.name} replays differently: {changes[0]}")
    print(f"{options.games} saves, {failed} failed, {changed} replay differently.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
