"""A program in a real pseudo-terminal, for the tests and the benchmark. POSIX only."""

import os
import re
import select
import subprocess
import sys
import time
from pathlib import Path

import pyte

ROOT = str(Path(__file__).parent.parent)
CIVTUI = (sys.executable, "-m", "civtui")
_ESCAPES = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")
# Queries and keyboard modes, which pyte would print.
_UNKNOWN = re.compile(r"\x1b\[(?:[<>=][0-9;]*[a-z]|\?[0-9;]*(?:\$p|u))")


def environment(home, **extra):
    """Nothing of the user's own: not their games, theme or colour settings."""
    places = {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("CONFIG", "DATA")}
    looks = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    games = {"CIVTUI_SAVES": f"{home}/saves", "HOME": str(home), "PATH": os.environ["PATH"]}
    games["CIVTUI_MIRRORS"] = f"{home}/mirrors"
    return places | looks | games | {"CIVTUI_HOST": "127.0.0.1", "PYTHONPATH": ROOT} | extra


class Terminal:
    def __init__(self, command, home, size=(80, 24), **env):
        import pty

        self.screen = pyte.Screen(*size)
        self._stream = pyte.Stream(self.screen)
        self._unread = b""
        self._fd, far_end = pty.openpty()
        self._set_size(*size)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            cwd=home,
            env=environment(home, **env),
            start_new_session=True,
        )
        os.close(far_end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        os.close(self._fd)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def send(self, keys):
        """In one write. Gives the moment it was sent."""
        moment = time.perf_counter()
        os.write(self._fd, keys.encode(errors="surrogateescape"))
        return moment

    def resize(self, columns, rows):
        import signal

        self._set_size(columns, rows)
        self.screen.resize(rows, columns)
        self.process.send_signal(signal.SIGWINCH)

    def read(self, seconds):
        """Whatever arrives first, or nothing."""
        if not select.select([self._fd], [], [], max(0, seconds))[0]:
            return b""
        try:
            data = os.read(self._fd, 1 << 16)
        except OSError:  # how Linux says that the program has ended
            data = b""
        if not data:
            raise EOFError(f"The program ended, showing:\n{self.text}")
        self._unread += data
        return data

    def written(self, text, seconds=20):
        """The moment at which the text next appears in the output."""
        deadline, output = time.perf_counter() + seconds, b""
        while time.perf_counter() < deadline:
            output += self.read(deadline - time.perf_counter())
            moment = time.perf_counter()
            if text.encode() in _ESCAPES.sub(b"", output):
                return moment
        raise TimeoutError(f"No “{text}” in:\n{self.text}")

    def settled(self, quiet=0.05):
        """The moment of the last output before a silence, if there was any."""
        last = None
        while self.read(quiet):
            last = time.perf_counter()
        return last

    def shows(self, text, seconds=20):
        """Wait until the text is on the screen."""
        deadline = time.perf_counter() + seconds
        while text not in self.text:
            assert time.perf_counter() < deadline, f"No “{text}” in:\n{self.text}"
            self.read(0.1)
            self.settled(0.01)
        return self.text

    @property
    def text(self):
        self._stream.feed(_UNKNOWN.sub("", self._unread.decode(errors="replace")))
        self._unread = b""
        lines = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in lines)

    def _set_size(self, columns, rows):
        import termios

        termios.tcsetwinsize(self._fd, (rows, columns))
