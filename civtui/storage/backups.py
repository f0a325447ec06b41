"""Copies of a game as it was before each of its last sittings."""

import time
from contextlib import suppress
from pathlib import Path

from civtui.storage.disk import write_whole

KEPT = 5


def back_up(folder: Path, lines: list[bytes]) -> None:
    """Only once the new one is safe does the oldest go, and never one of another game."""
    earlier = sorted(
        (path for path in folder.glob("*.jsonl") if path.stem.isdecimal()),
        key=lambda path: int(path.stem),
    )
    # Later than any other, whatever the clocks of the machines that made those.
    stamp = max([time.time_ns(), *(int(path.stem) + 1 for path in earlier)])
    write_whole(folder / f"{stamp}.jsonl", (line + b"\n" for line in lines))
    own = [path for path in earlier if _begins_with(path, lines[0])]
    for path in own[: 1 - KEPT]:
        with suppress(OSError):  # another program has it open; it can go next time
            path.unlink()


def keep_original(path: Path, version: int, folder: Path) -> None:
    """A file that is about to leave an older format. No later backup takes its place."""
    original = path.read_bytes()
    try:
        write_whole(folder / f"format-{version}-{time.time_ns()}.jsonl", [original])
    except OSError:
        write_whole(path.with_suffix(f".format-{version}"), [original])


def _begins_with(path: Path, line: bytes) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.readline().strip() == line
    return False
