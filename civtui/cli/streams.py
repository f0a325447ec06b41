"""Standard input, output and error, as each system has them."""

import errno
import io
import os
import sys
from collections.abc import Iterable

from civtui.core.words import printable


def write_utf8() -> None:
    """Windows would send a pipe or a file its own code page, which lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def in_terminal() -> bool:
    """Windows calls NUL a terminal too, so there the console itself is asked."""
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt
        from ctypes.wintypes import DWORD, HANDLE

        handles = (HANDLE(msvcrt.get_osfhandle(each.fileno())) for each in (sys.stdin, sys.stdout))
        mode = ctypes.byref(DWORD())
        return all(ctypes.windll.kernel32.GetConsoleMode(handle, mode) for handle in handles)
    return True


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has had enough, as `head` does. Windows says so with EINVAL."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def print_lines(lines: Iterable[str]) -> None:
    """A name from a file could hold escape codes."""
    text = "".join(f"{printable(line)}\n" for line in lines)
    try:
        print(text, end="", flush=True)
    except OSError:  # or Python would try again as it exits, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def warn(lines: Iterable[str]) -> None:
    for line in lines if sys.stderr else ():  # if that is closed, print would fall back on stdout
        print(f"civtui: {printable(line)}", file=sys.stderr)
