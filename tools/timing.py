"""Timing a program in a real 120x36 terminal, beside an empty Textual app."""

import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import psutil

from civtui.storage.library import Library
from tests.terminal import Terminal

CIVTUI = (str(Path(sys.executable).with_name("civtui")),)
EMPTY = (sys.executable, str(Path(__file__).with_name("empty_app.py")))
SIZE = (120, 36)
LAUNCHES = 9
KEYS_TIMED = 15
PROBE = "§"
STILL = 0.06  # seconds of silence, after which a step has been drawn
BUSY = 0.3  # the same for a job, which says nothing at first
HINTED = 0.25  # seconds of silence, by which the hint for a line has been shown


@contextmanager
def home_with(*sessions):
    with tempfile.TemporaryDirectory() as home:
        library = Library(Path(home, "saves"))
        for session in sessions:
            library.remember(library.keep(session.save))
            session.save.close()
        yield home


@contextmanager
def running(command, home):
    """Up to the moment that it first echoes a key."""
    with Terminal(command, home, SIZE) as terminal:
        terminal.written("ready" if command is EMPTY else "╭")
        terminal.send(PROBE)
        terminal.launch = terminal.written(PROBE) - terminal.started
        yield terminal


def launch(command, home):
    """Taken in turn with the empty app's, so that both meet the same load on the machine."""
    times = {EMPTY: [], command: []}
    for _ in range(LAUNCHES):
        for each, taken in times.items():
            with running(each, home) as terminal:
                taken.append(terminal.launch)
    return median(times[command]) / median(times[EMPTY])


def echo(terminal, keys):
    """From a key until the first output, for each key."""
    times = []
    for key in keys:
        terminal.settled(0.07)
        sent = terminal.send(key)
        terminal.read(5)
        times.append(time.perf_counter() - sent)
    return median(times)


def enter(terminal, line, quiet=STILL):
    """From Enter until the screen is still. The step is on disk before any of it is drawn."""
    terminal.send("\x15" + line)
    terminal.settled(HINTED)
    return until_still(terminal, "\r", quiet)


def slowest_key(terminal, line):
    """Of those typed from the moment of its Enter until it has been drawn."""
    terminal.send("\x15" + line)
    terminal.settled(HINTED)
    terminal.send("\r")
    times, letters = [], cycle("абвгдежзиклмнпстуфхц")  # which nothing else on the screen has
    while len(times) < KEYS_TIMED or "Esc calls it off" in terminal.text:
        for letter in islice(letters, KEYS_TIMED):
            time.sleep(0.03)
            sent = terminal.send(letter)
            times.append(terminal.written(letter, 60) - sent)
        terminal.send("\x15")
    return max(times)


def click(terminal, text):
    """On the last place that shows it."""
    terminal.settled(0.6)  # or it would be a double-click
    rows = terminal.text.splitlines()
    y = max(y for y, row in enumerate(rows) if text in row)
    place = f"0;{rows[y].index(text) + 2};{y + 1}"
    return until_still(terminal, f"\x1b[<{place}M\x1b[<{place}m")


def until_still(terminal, keys, quiet=STILL):
    sent = terminal.send(keys)
    terminal.read(30)
    first = time.perf_counter()
    last = terminal.settled(quiet) or first
    while "Esc calls it off" in terminal.text:
        last = terminal.settled(1) or last
    return last - sent


def memory(terminal):
    return psutil.Process(terminal.process.pid).memory_info().rss


class Yardstick:
    def __init__(self):
        with home_with() as home:
            launches = []
            for _ in range(LAUNCHES):
                with running(EMPTY, home) as terminal:
                    launches.append(terminal.launch)
            with running(EMPTY, home) as terminal:
                self.key, self.memory = echo(terminal, "ab" * 30), memory(terminal)
        self.launch = median(launches)
        print(
            f"The empty app: launch {self.launch * 1e3:.0f} ms, key {self.key * 1e3:.1f} ms, "
            f"memory {self.memory / 2**20:.0f} MiB.\n"
        )
