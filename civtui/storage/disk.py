"""Getting bytes safely onto the disk."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from civtui.core.errors import Refused

LINE_GUESS = 1 << 16  # a first or last line is rarely longer; if it is, the whole file is read


@contextmanager
def explained(doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise Refused(f"Could not {doing}: {error.strerror}{where}.", "Nothing is lost.") from None


def last_line(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - LINE_GUESS))
        return file.read().rstrip().rpartition(b"\n")[2]


def sync(descriptor: int) -> None:
    """Return only once a power cut could not undo the write."""
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # some network drives lack it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def write_whole(path: Path, parts: Iterable[bytes]) -> None:
    """Whatever happens, the file is either as it was or complete. Its mode and symlinks stay."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{os.getpid()}.partial")
    try:
        if target.exists() and not target.is_file():
            raise OSError(errno.EEXIST, "It is not an ordinary file")
        target.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            with suppress(OSError):  # the file is new, or its drive has no modes
                shutil.copymode(target, partial)
            file.writelines(parts)
            file.flush()
            sync(file.fileno())
        _replace(partial, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            partial.unlink()
    if os.name == "posix":  # where a new name is safe only once its folder is synced
        with suppress(OSError):
            _sync_folder(target.parent)


def _replace(source: Path, target: Path) -> None:
    """On Windows, virus scanners and sync clients hold a file for a moment after it changes."""
    for _ in range(5 if os.name == "nt" else 0):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.05)
    source.replace(target)


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        sync(descriptor)
    finally:
        os.close(descriptor)
