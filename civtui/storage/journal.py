"""Writing a save: one writer, and each record whole and on disk or not there at all."""

import errno
import os
import time
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock, Timeout

from civtui.core.errors import Refused
from civtui.storage.records import SIZE_LIMIT

BACKUPS_KEPT = 5
OPEN_ELSEWHERE = "This game is open in another civtui, so this copy is read-only."


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.size = 0  # as this copy last saw it
        self.sound = 0
        self.backed_up = False
        lock = path.parent / "locks" / f"{path.stem}.lock"
        self._lock = FileLock(lock, blocking=False, thread_local=False)

    def claim(self) -> None:
        """Become the only writer. The system frees the lock if the process dies."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            raise Refused(f"{OPEN_ELSEWHERE} Close the other one first.") from None

    def close(self) -> None:
        self._lock.release(force=True)

    def create(self, data: bytes) -> None:
        self.claim()
        if self.path.exists():
            raise FileExistsError(errno.EEXIST, "another game is in its place", str(self.path))
        write_whole(self.path, [data])
        self.size = self.sound = len(data)
        self.backed_up = True

    def set_aside(self) -> Path:
        """Move a torn last record to a file of its own."""
        aside = self.path.parent / "torn" / f"{self.path.stem}-{time.time_ns()}.txt"
        self._back_up()
        with self.path.open("r+b", buffering=0) as file:
            file.seek(self.sound)
            write_whole(aside, [file.readall()])
            file.truncate(self.sound)
        self.size = self.sound
        return aside

    def append(self, record: bytes) -> None:
        self.claim()
        if self.path.stat().st_size != self.size:
            self.close()
            raise Refused("The save has changed since this copy read it. Open the game again.")
        if self.sound + len(record) >= SIZE_LIMIT:
            raise Refused(f"A save holds {SIZE_LIMIT // 10**6} MB. Go on with: next-game")
        if self.sound < self.size:
            self.set_aside()
        self._back_up()
        # Unbuffered: a buffer would write a failed record later, after we had said it failed.
        with self.path.open("r+b", buffering=0) as file:
            file.seek(self.sound - 1)
            data = left = (b"" if file.read(1) == b"\n" else b"\n") + record + b"\n"
            try:
                while left:  # a full disk takes part of it with no error, then refuses the rest
                    left = left[file.write(left) :]
                os.fsync(file.fileno())
            except BaseException:
                self.size = file.tell()  # if cutting back fails too, it is a torn record
                self.size = file.truncate(self.sound)
                raise
        self.size = self.sound = self.sound + len(data)

    def _back_up(self) -> None:
        if not self.backed_up:
            folder = backups_of(self.path)
            with self.path.open("rb") as lines:
                write_whole(folder / f"{time.time_ns()}.jsonl", lines)
            for old in sorted(folder.glob("*.jsonl"))[:-BACKUPS_KEPT]:
                old.unlink()
            self.backed_up = True


def backups_of(path: Path) -> Path:
    return path.parent / "backups" / path.stem


def write_whole(path: Path, parts: Iterable[bytes]) -> None:
    """Whatever happens, the file is either as it was or complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    if os.name == "posix":  # where a new name is safe only once its folder is synced
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
