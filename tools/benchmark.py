"""Speed, as ratios to an empty Textual app, in a real 120x36 terminal.

python -m tools.benchmark [PART...]    any of `PARTS`, or else all
"""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

import civtui
from civtui.play.exporting import as_script
from civtui.rules.dispatch.callout.alarm import EMERGENCIES
from tests.terminal import environment
from tools.benchmark_phones import phones
from tools.clicks import clicks
from tools.drivers import UNTUNED
from tools.examples import demo_lines
from tools.long_games import blaze, crowded_map, long_game
from tools.random_maps import random_map
from tools.timing import (
    BUSY,
    CIVTUI,
    Yardstick,
    click,
    echo,
    enter,
    home_with,
    launch,
    memory,
    running,
    slowest_key,
)

SIZES = (500, 5000)
PRESSES = 15
RATIOS = ("Launch", "Key", "Enter", "Click", "Undo", "Memory", "After play", "Bytes idle")
LINES = {
    "refugees": "near 1",
    "dispatch": "fire 2",
    "civpop": "flip !",
    "innocents": "panic 2",
    "evacuation": "move !",
}
GAMES = {name: [name] for name in LINES} | {"all five": list(LINES)}


def screen(empty):
    yield "Game", "Entries", *RATIOS
    yield "target", "500 (5000)", "1.7 (2)", "2", "12", "12", "12", "1.5", "", "0"
    for name, rulesets in GAMES.items():
        for entries in SIZES:
            session = long_game(name, rulesets, entries)
            yield name, entries, *_ratios(empty, session, LINES[rulesets[-1]])


def crowded(empty):
    yield "Game", "Line typed", *RATIOS
    games = {
        "60 fires, 30 figures": (blaze("Blaze", 60, 30), "Crew1 hoses fire 7"),
        "40 towns, 100 closed hexes": (crowded_map("Map"), "truck 1 drives to 0203"),
    }
    for name, (session, line) in games.items():
        yield name, line, *_ratios(empty, session, line)


def games(empty):
    """Unlike one line played again and again, these fill lists and change the result's height."""
    yield "Worked game", "Lines", "Median", "Nine in ten are under"
    for name in LINES:
        lines, tries = demo_lines(name), []
        for _ in range(3):
            with home_with(long_game(name, [name], 0)) as home, running(CIVTUI, home) as terminal:
                tries.append([enter(terminal, line) / empty.key for line in lines])
        steps = [median(each) for each in zip(*tries, strict=True)]
        yield name, len(lines), f"{median(steps):.1f}", f"{quantiles(steps, n=10)[-1]:.1f}"


def _ratios(empty, session, line):
    with home_with(session) as home:
        started = launch(CIVTUI, home)
        with running(CIVTUI, home) as terminal:
            terminal.send("\x15")
            terminal.settled(1)
            at_first = memory(terminal) / empty.memory
            key = echo(terminal, f"{line}\x15" * (48 // len(line)))
            steps = [(enter(terminal, line), enter(terminal, "u")) for _ in range(PRESSES)]
            played, undone = (median(each) for each in zip(*steps, strict=True))
            clicks = [(enter(terminal, line), click(terminal, " undo "))[1] for _ in range(7)]
            times = (each / empty.key for each in (key, played, median(clicks), undone))
            figures = (started, *times, at_first, memory(terminal) / empty.memory)
            return *(f"{each:.2f}" for each in figures), len(terminal.read(2))


def pages(empty):
    yield "On the screen, all five rule sets", *(f"{entries} entries" for entries in SIZES)
    lines = ("help", "log", "log truck", "sheet", "brief", "games", "amend 1 town-count 41", "y")
    columns = []
    for entries in SIZES:
        with (
            home_with(long_game("Long", list(LINES), entries)) as home,
            running(CIVTUI, home) as terminal,
        ):
            columns.append([f"{enter(terminal, line, BUSY) * 1e3:.0f} ms" for line in lines])
    yield from zip(lines, *columns, strict=True)
    for name in LINES:
        cells = []
        for entries in SIZES:
            session = long_game(name, [name], entries)
            with home_with(session) as home, running(CIVTUI, home) as terminal:
                mend = enter(terminal, "insert 1 note forgotten", BUSY)
                cells.append(f"{mend * 1e3:.0f} ms, {mend / empty.launch:.2f} launches")
        yield f"mend entry 1, {name} alone", *cells
    with home_with(blaze("Talk", 60, 30)) as home, running(CIVTUI, home) as terminal:
        enter(terminal, "Crew1 hoses fire 1")
        yield (
            "2,000 characters of table talk",
            f"{enter(terminal, 'fire 1 and ' * 181) * 1e3:.0f} ms",
            "",
        )
    with home_with(blaze("Call-out", 0)) as home, running(CIVTUI, home) as terminal:
        times = {"callout": [], "fire 3 at c3": []}
        for line in list(times) * 3:
            times[line].append(enter(terminal, line, quiet=0.8))  # it is silent while it works
            enter(terminal, "u")
        callout, ordinary = map(median, times.values())
        yield "callout, in a new game", f"{callout / ordinary:.2f} ordinary entries", ""
    with home_with(*(long_game(f"Game {n}", ["refugees"], 500, n) for n in range(200))) as home:
        yield "start screen, 200 games", f"{launch((*CIVTUI, 'games'), home):.2f} launches", ""


def phase(_):
    yield "Patches", "Fire phase", "Ordinary entry", "Ratio", "Key, during odds next"
    for patches in (60, 240, 960, 1990):
        with home_with(blaze("Blaze", patches, 30)) as home, running(CIVTUI, home) as terminal:
            times = {"next !": [], "ext 1 Crew1": []}
            for line in list(times) * 3:
                times[line].append(enter(terminal, line, quiet=0.8))  # it is silent while it works
                enter(terminal, "u", quiet=0.4)
            fires, ordinary = map(median, times.values())
            terminal.send("odds next\r")
            key = echo(terminal, "abcde")
            figures = (f"{each * 1e3:.1f} ms" for each in (fires, ordinary))
            yield patches, *figures, f"{fires / ordinary:.2f}", f"{key * 1e3:.1f} ms"


def orders(_):
    yield "Call-out", "Ordinary entry", "A turn with orders", "The slowest of six"
    for kind in EMERGENCIES:
        session = long_game("Alarm", ["dispatch"], 0)
        session.play(f"callout {kind} code {UNTUNED}")
        while (asked := session.follow_up) and "wait" in asked.replies:
            session.play(next(iter(asked.replies)))
        with home_with(session) as home, running(CIVTUI, home) as terminal:
            ordinary, turns = [], []
            for _ in range(6):
                ordinary.append(enter(terminal, "fire 1 at k1", quiet=0.4))
                enter(terminal, "u", quiet=0.4)
                turns.append(enter(terminal, "next !", quiet=0.6))
            entry = median(ordinary)
            yield (
                kind,
                f"{entry * 1e3:.0f} ms",
                f"{median(turns) / entry:.2f}",
                f"{max(turns) / entry:.2f}",
            )


def routes(_):
    """Each turn has an attack and a fresh radiation marker, so no search can be used again."""
    yield "Map", "Ordinary entry", "Picking a truck", "`auto`", "The first `auto`"
    for columns, rows, towns in ((15, 22, 9), (30, 44, 24)):
        session = long_game("Map", ["refugees"], 0)
        for line in ("rule radiation on", "hover 3", *random_map(UNTUNED, columns, rows, towns)):
            session.play(line)
        with home_with(session) as home, running(CIVTUI, home) as terminal:
            ordinary, picking, driving = [], [], []
            for turn in range(1, 13):
                ordinary.append(enter(terminal, f"attack {columns:02}{turn:02}", quiet=0.4))
                picking.append(click(terminal, "Hovertruck 3"))
                terminal.send("\x1b")
                terminal.settled(0.3)
                driving.append(enter(terminal, "auto", quiet=0.6))
                enter(terminal, "next !", quiet=0.4)
            entry = median(ordinary)
            ratios = (
                f"{each / entry:.2f}" for each in (median(picking), median(driving), driving[0])
            )
            yield f"{columns} by {rows}", f"{entry * 1e3:.0f} ms", *ratios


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


def keys(empty):
    yield "Game", "Line", "Slowest key while it is worked out"
    walled = blaze("Walls", 60, 30)
    walled.play("rule walls stop; room hall a1:l12")
    forty = "; ".join(["next !"] * 40)
    trials = {
        "60 fires, walls, 30 figures": (walled, (forty, "sheet", "help", "log", "tests", "brief")),
        "1,990 fires": (blaze("Blaze", 1990, 30), ("next !", "sheet", "brief")),
        "5,000 entries": (
            long_game("Long", list(LINES), 5000),
            ("help", "insert 1 note x", "y", "undo 4000", "redo 4000", "export txt", "games"),
        ),
    }
    for name, (session, lines) in trials.items():
        with home_with(session) as home, running(CIVTUI, home) as terminal:
            for line in lines:
                slowest = slowest_key(terminal, line) / empty.key
                yield name, "forty `next`" if line is forty else line, f"{slowest:.0f}"


def commands(_):
    yield "Command, all five rule sets", *(f"{entries} entries" for entries in SIZES)
    lines = ["run game.txt", "run game.txt --game Again", "show Long", "list"]
    lines += [f"export Long --to out.{kind}" for kind in ("html", "md", "txt")]
    columns = []
    for entries in SIZES:
        session = long_game("Long", list(LINES), entries)
        with home_with(session) as home:
            Path(home, "game.txt").write_text(as_script(session)[0], "utf-8")
            columns.append([f"{_timed(line.split(), home) * 1e3:.0f} ms" for line in lines])
    yield from zip(lines, *columns, strict=True)


def _timed(arguments, home):
    started = time.perf_counter()
    command = [*CIVTUI, *arguments]
    subprocess.run(command, cwd=home, env=environment(home), capture_output=True, check=True)
    return time.perf_counter() - started


PARTS = (
    *(screen, crowded, games, pages, phase, orders, routes),
    *(odds, keys, phones, commands, clicks),
)


def main(names):
    compileall.compile_dir(Path(civtui.__file__).parent, quiet=1)
    empty = Yardstick()
    for part in PARTS:
        if part.__name__ in names or not names:
            for index, row in enumerate(part(empty)):
                print(f"| {' | '.join(map(str, row))} |", flush=True)
                if not index:
                    print("|---" * len(row) + "|")
            print()


if __name__ == "__main__":
    main(sys.argv[1:])
