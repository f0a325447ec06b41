"""A second copy of each game, kept outside the saves folder, where no sync tool reaches.

It gains each step before that is shown. It is read only if its game's file has lost some.
"""

import os
import time
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from civtui.core.errors import Refused
from civtui.storage.catalogue import SavedGame, glance
from civtui.storage.disk import last_line, write_whole
from civtui.storage.names import file_stem
from civtui.storage.reading import Contents, load


def mirrors_folder(saves: Path) -> Path:
    home = os.environ.get("CIVTUI_MIRRORS") or user_state_path("civtui", False) / "mirrors"
    return Path(home, file_stem(ascii(os.path.realpath(saves))))


def mirrors_ahead(saves: Path, name: str = "") -> Iterator[Path]:
    """Those with steps that their games' files lack, or with no such file."""
    for path in mirrors_folder(saves).rglob(f"{file_stem(name) if name else ''}*.jsonl"):
        with suppress(OSError):
            if last_line(path) in (saves / path.name).read_bytes():
                continue
        yield path


def orphans(saves: Path) -> Iterator[SavedGame]:
    """Those whose games' files have gone, or have been renamed elsewhere."""
    with suppress(OSError):
        names = {path.name for path in saves.iterdir()}
        paths = (path for path in mirrors_folder(saves).glob("*.jsonl") if path.name not in names)
        yield from (game for game in map(glance, paths) if isinstance(game, SavedGame))


class Mirror:
    def __init__(self, path: Path) -> None:
        self.path = path

    def follow(self, lines: list[bytes]) -> None:
        """Not flushed to the drive, as the game's own file is: a kill cannot undo a write."""
        with suppress(FileNotFoundError), self.path.open("r+b") as file:
            if lines[1:] and file.seek(0, os.SEEK_END) > len(tail := lines[-2] + b"\n"):
                file.seek(-len(tail), os.SEEK_END)
                if file.read() == tail:
                    file.write(lines[-1] + b"\n")
                    return
        self.retire(lines)
        write_whole(self.path, (line + b"\n" for line in lines))

    def beyond(self, lines: Container[bytes]) -> Contents | None:
        """What it holds, if that has any step that the lines lack."""
        with suppress(OSError, Refused):
            # Each record quotes the one before, so the last stands for them all.
            if last_line(self.path) not in lines:
                contents = load(self.path)
                return contents if contents.lines[1:] and contents.lines[-1] not in lines else None
        return None

    def retire(self, lines: Container[bytes]) -> None:
        """Give up its name. If it has steps that the lines lack, it stays among the backups."""
        if self.beyond(lines):
            self.path.rename(self.path.with_stem(f"{self.path.stem[:100]}-{time.time_ns()}"))
        else:
            self.path.unlink(missing_ok=True)
