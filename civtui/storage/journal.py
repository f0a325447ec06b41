"""Writing a save: one writer, and each record whole and on disk or not there at all."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from civtui.core.errors import NotSaved
from civtui.storage.backups import back_up, keep_original
from civtui.storage.disk import sync, write_whole
from civtui.storage.mirrors import Mirror, mirrors_folder
from civtui.storage.names import file_stem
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
        self._claimed = False
        # A friend's copy in Downloads has the same file name as ours, but is another file.
        self._key = (
            path.stem if path.parent == home else file_stem(f"{path.stem!a} in {path.parent!a}")
        )
        place = mirrors_folder(home) / ("" if path.parent == home else "elsewhere")
        self.mirror = Mirror(place / f"{self._key}.jsonl")
        self._lock = FileLock(
            home / "locks" / f"{self._key}.lock", blocking=False, thread_local=False
        )

    @property
    def backups(self) -> Path:
        return self._home / "backups" / self._key

    @property
    def claimed(self) -> bool:
        return self._claimed

    def claim(self) -> None:
        """Become the only writer. The system frees the lock if the process dies."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            raise NotSaved(OPEN_ELSEWHERE, "Close the other one first.") from None
        except (OSError, NotImplementedError):
            pass  # this drive has no locks, but each write still checks that the file is untouched
        self._claimed = True

    def close(self) -> None:
        self._lock.release(force=True)
        self._claimed = False

    def has_read(self, stamp: Stamp | None, contents: Contents | None = None) -> None:
        """With no contents, the file holds nothing worth keeping."""
        self._stamp = stamp
        self._version = contents.version if contents else FORMAT
        sound = contents and not contents.damage and stamp and stamp.tail.endswith(b"\n")
        self._appendable = bool(sound) and self._version == FORMAT

    def is_untouched(self) -> bool:
        return stamp_of(self.path) == self._stamp

    def still_holds(self, lines: list[bytes]) -> bool:
        """Sync clients touch a file after each step. Comparing it is far quicker than loading."""
        stamp = stamp_of(self.path)
        if stamp and self._appendable and self.path.read_bytes() == b"\n".join([*lines, b""]):
            self._stamp = stamp
        return stamp == self._stamp

    def move_to(self, path: Path) -> "Journal":
        """The journal that takes over from this one."""
        moved = Journal(path, self._home)
        moved.claim()
        try:
            self.path.rename(path)
        except OSError:
            moved.close()
            raise
        self.close()
        moved.backed_up, moved._appendable = self.backed_up, self._appendable
        with suppress(OSError):
            moved._stamp = stamp_of(path)
            self.backups.rename(moved.backups)  # or they stay under the old name, and still list
        with suppress(OSError):
            moved.mirror.retire(())
            self.mirror.path.rename(moved.mirror.path)
        return moved

    def set_aside(self, torn: bytes) -> Path:
        aside = self._home / "torn" / f"{self._key}-{time.time_ns()}.txt"
        write_whole(aside, [torn])
        return aside

    def rewrite(self, lines: list[bytes]) -> None:
        self.claim()
        if self._version < FORMAT:
            keep_original(self.path, self._version, self.backups)
            self._version, self.backed_up = FORMAT, True
        write_whole(self.path, (line + b"\n" for line in lines))
        self._stamp, self._appendable = stamp_of(self.path), True

    def append(self, lines: list[bytes], record: bytes) -> None:
        """`lines` are the records that the file holds already."""
        self.claim()
        if not self.is_untouched():
            raise NotSaved(
                "NOT SAVED, so not played: the file has been changed from outside.",
                "Enter the line again.",
            )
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
        """`lines` end with a step that is saved already, so a refused one evicts nothing."""
        if not self.backed_up:
            self.backed_up = True
            back_up(self.backups, lines[:-1])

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
