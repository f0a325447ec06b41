"""Writing a save: one writer, and each record whole and on disk or not there at all."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from civtui.core.errors import NotSaved
from civtui.storage.backups import back_up
from civtui.storage.disk import sync, write_whole
from civtui.storage.reading import Contents
from civtui.storage.records import FORMAT, SIZE_LIMIT

OPEN_ELSEWHERE = "This game is open in another civtui, so this copy is read-only."
_TAIL = 64  # bytes, which take in the last record's checksum


class Stamp(NamedTuple):
    """Enough of a file to tell that nothing has touched it."""

    size: int
    identity: tuple[int, ...]
    tail: bytes


def stamp_of(path: Path) -> Stamp | None:
    try:
        with path.open("rb") as file:
            stat = os.fstat(file.fileno())
            file.seek(max(0, stat.st_size - _TAIL))
            tail = file.read(_TAIL)
    except FileNotFoundError:
        return None
    return Stamp(stat.st_size, (stat.st_ino, stat.st_mtime_ns, stat.st_ctime_ns), tail)


class Journal:
    """`home` is the library, which keeps the lock and the backups wherever the file is."""

    def __init__(self, path: Path, home: Path) -> None:
        self.path = path
        self.backed_up = False
        self._home = home
        self._stamp: Stamp | None = None
        self._version = FORMAT
        self._appendable = False  # the file ends with our last record, and in our format
        self._lock = FileLock(
            home / "locks" / f"{path.stem}.lock", blocking=False, thread_local=False
        )

    @property
    def backups(self) -> Path:
        return self._home / "backups" / self.path.stem

    @property
    def claimed(self) -> bool:
        return self._lock.is_locked

    def claim(self) -> None:
        """Become the only writer. The system frees the lock if the process dies."""
        try:
            if not self.claimed:
                self._lock.acquire()
        except Timeout:
            raise NotSaved(OPEN_ELSEWHERE, "Close the other one first.") from None

    def close(self) -> None:
        self._lock.release(force=True)

    def has_read(self, stamp: Stamp | None, contents: Contents | None = None) -> None:
        """With no contents, the file holds nothing worth keeping."""
        self._stamp = stamp
        self._version = contents.version if contents else FORMAT
        sound = contents and not contents.damage and stamp and stamp.tail.endswith(b"\n")
        self._appendable = bool(sound) and self._version == FORMAT

    def is_untouched(self) -> bool:
        return stamp_of(self.path) == self._stamp

    def set_aside(self, torn: bytes) -> Path:
        aside = self._home / "torn" / f"{self.path.stem}-{time.time_ns()}.txt"
        write_whole(aside, [torn])
        return aside

    def rewrite(self, lines: list[bytes]) -> None:
        self.claim()
        if self._version < FORMAT:
            original = self.backups / f"format-{self._version}-{time.time_ns()}.jsonl"
            write_whole(original, [self.path.read_bytes()])
        write_whole(self.path, (line + b"\n" for line in lines))
        self._stamp, self._version, self._appendable = stamp_of(self.path), FORMAT, True

    def append(self, lines: list[bytes], record: bytes) -> None:
        """`lines` are the records that the file holds already."""
        self.claim()
        if not self.is_untouched():
            raise NotSaved("The save has just been changed from outside.", "Enter the line again.")
        size = self._stamp.size if self._stamp else 0
        if size + len(record) >= SIZE_LIMIT:
            raise NotSaved(f"A save holds {SIZE_LIMIT // 10**6} MB.", "Go on with: next-game")
        if not self._appendable:
            self.rewrite([*lines, record])
            return
        try:
            self._write_after(size, record + b"\n")
        finally:
            with suppress(OSError):
                self._stamp = stamp_of(self.path)

    def back_up_once(self, lines: list[bytes]) -> None:
        if not self.backed_up:
            self.claim()
            self.backed_up = True
            back_up(self.backups, lines)

    def _write_after(self, size: int, data: bytes) -> None:
        # Unbuffered: a buffer would write a failed record later, after we had said it failed.
        with self.path.open("ab", buffering=0) as file:
            try:
                while data:  # a full disk takes part of it with no error, then refuses the rest
                    data = data[file.write(data) :]
                sync(file.fileno())
            except BaseException:
                self._appendable = False  # in case cutting it back fails too
                file.truncate(size)
                self._appendable = True
                raise
