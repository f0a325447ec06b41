"""Speed, as ratios to an empty Textual app, in a real 120x36 terminal.

python -m tools.benchmark [screen] [pages] [phase] [odds] [commands]
"""

import compileall
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

import civtui
from civtui.export.script import as_script
from civtui.play.open_game import ENGINE
from civtui.rules import BLURBS
from civtui.storage.library import Library
from tests.terminal import Terminal, environment
from tools.long_games import blaze, long_game

CIVTUI = (str(Path(sys.executable).with_name("civtui")),)
EMPTY = (sys.executable, str(Path(__file__).with_name("empty_app.py")))
SIZE = (120, 36)
SIZES = (500, 5000)
LAUNCHES, PRESSES = 9, 15
PROBE = "§"
LINES = {
    "refugees": "near 1",
    "dispatch": "fire 2",
    "civpop": "flip !",
    "innocents": "panic 2",
    "evacuation": "move !",
}
GAMES = {name: [name] for name in BLURBS} | {"all five": list(BLURBS)}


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


def echo(terminal, keys, between=""):
    """From a key until the first output, for each key."""
    times = []
    for key in keys:
        terminal.settled()
        sent = terminal.send(key)
        terminal.read(5)
        times.append(time.perf_counter() - sent)
        terminal.send(between * (len(times) % 8 == 0))
    return median(times)


def enter(terminal, line):
    """From Enter until the screen is still. The step is on disk before any of it is drawn."""
    terminal.send("\x15" + line)
    terminal.settled(0.06)
    sent = terminal.send("\r")
    terminal.read(30)
    first = time.perf_counter()
    return (terminal.settled(0.06) or first) - sent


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


def screen(empty):
    yield "Game", "Entries", "Launch", "Key", "Enter", "Undo", "Memory", "Bytes idle"
    yield "target", "500 (5000)", "1.5 (2)", "2", "8", "8", "1.5", "0"
    for name, rulesets in GAMES.items():
        line = LINES[rulesets[-1]]
        for entries in SIZES:
            with home_with(long_game(name, rulesets, entries)) as home:
                started = launch(CIVTUI, home)
                with running(CIVTUI, home) as terminal:
                    terminal.send("\x15")
                    key = echo(terminal, f"{line:8.8}" * 6, between="\x15")
                    steps = [(enter(terminal, line), enter(terminal, "u")) for _ in range(PRESSES)]
                    ratios = [median(each) / empty.key for each in zip(*steps, strict=True)]
                    held = memory(terminal) / empty.memory
                    figures = (started, key / empty.key, *ratios, held)
                    yield name, entries, *(f"{each:.2f}" for each in figures), len(terminal.read(2))


def pages(empty):
    yield "On the screen, all five rule sets", *(f"{entries} entries" for entries in SIZES)
    lines = ("help", "log", "log truck", "sheet", "brief", "games", "amend 1 town-count 41", "y")
    columns = []
    for entries in SIZES:
        with (
            home_with(long_game("Long", list(BLURBS), entries)) as home,
            running(CIVTUI, home) as terminal,
        ):
            columns.append([f"{enter(terminal, line) * 1e3:.0f} ms" for line in lines])
    yield from zip(lines, *columns, strict=True)
    for name in BLURBS:
        cells = []
        for entries in SIZES:
            session = long_game(name, [name], entries)
            with home_with(session) as home, running(CIVTUI, home) as terminal:
                mend = enter(terminal, "insert 1 note forgotten")
                cells.append(f"{mend * 1e3:.0f} ms, {mend / empty.launch:.2f} launches")
        yield f"mend entry 1, {name} alone", *cells
    with home_with(*(long_game(f"Game {n}", ["refugees"], 500, n) for n in range(200))) as home:
        yield "start screen, 200 games", f"{launch((*CIVTUI, 'games'), home):.2f} launches", ""


def phase(_):
    yield "Patches", "Fire phase", "Ordinary entry", "Ratio", "Key, during odds next"
    for patches in (60, 240, 960, 1990):
        with home_with(blaze("Blaze", patches)) as home, running(CIVTUI, home) as terminal:
            times = {"next": [], "ext 1 r4": []}
            for line in list(times) * 7:
                times[line].append(enter(terminal, line))
                enter(terminal, "u")
            fires, ordinary = map(median, times.values())
            terminal.send("odds next\r")
            terminal.written("Odds of" if patches < 100 else "Counting")
            key = echo(terminal, "abcde")
            figures = (f"{each * 1e3:.1f} ms" for each in (fires, ordinary))
            yield patches, *figures, f"{fires / ordinary:.2f}", f"{key * 1e3:.1f} ms"


def odds(_):
    yield "Line", "Enter, until it answers", "Slowest of the next ten keys"
    session = blaze("Odds", 60)
    for line in ("use civpop", "use innocents", "civilians 30"):
        session.play(line)
    with home_with(session) as home, running(CIVTUI, home) as terminal:
        for line in ("odds crossfire 8", "odds crossfire 10", "odds panic 30", "odds next"):
            answered = enter(terminal, line)
            slowest = max(echo(terminal, key) for key in "abcdefghij")
            yield line, *(f"{each * 1e3:.0f} ms" for each in (answered, slowest))


def commands(_):
    yield "Command, all five rule sets", *(f"{entries} entries" for entries in SIZES)
    lines = ["run game.txt", "run game.txt --game Again", "show Long", "list"]
    lines += [f"export Long --to out.{kind}" for kind in ("html", "md", "txt")]
    columns = []
    for entries in SIZES:
        session = long_game("Long", list(BLURBS), entries)
        with home_with(session) as home:
            Path(home, "game.txt").write_text(as_script(ENGINE, session.save), "utf-8")
            columns.append([f"{_timed(line.split(), home) * 1e3:.0f} ms" for line in lines])
    yield from zip(lines, *columns, strict=True)


def _timed(arguments, home):
    started = time.perf_counter()
    command = [*CIVTUI, *arguments]
    subprocess.run(command, cwd=home, env=environment(home), capture_output=True, check=True)
    return time.perf_counter() - started


def main(names):
    compileall.compile_dir(Path(civtui.__file__).parent, quiet=1)
    empty = Yardstick()
    for part in (screen, pages, phase, odds, commands):
        if part.__name__ in names or not names:
            for index, row in enumerate(part(empty)):
                print(f"| {' | '.join(map(str, row))} |", flush=True)
                if not index:
                    print("|---" * len(row) + "|")
            print()


if __name__ == "__main__":
    main(sys.argv[1:])
