"""Launch civtui beside busy processes, and check that the first page asked for is drawn.

python -m tools.launches [LAUNCHES]
"""

import subprocess
import sys
import tempfile

from tests.terminal import CIVTUI, Terminal

PAGES = {"sheet": "Truck 1", "help": "Type what happens", "share": "To play"}
BUSY = 3


def blank_pages(home, pages=PAGES):
    """One launch for each."""
    blank = []
    for line in pages:
        with Terminal((*CIVTUI, "demo"), home) as terminal:
            terminal.shows("actions")
            terminal.send(f"{line}\r")
            try:
                terminal.shows("PgDn scroll")
                terminal.shows(PAGES[line])
            except AssertionError:
                blank.append(line)
    return blank


def main(launches=50):
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(BUSY)]
    try:
        with tempfile.TemporaryDirectory() as home:
            blank = blank_pages(home, (list(PAGES) * launches)[:launches])
    finally:
        for process in busy:
            process.kill()
    print(f"{launches} launches, {len(blank)} blank pages. {' '.join(blank)}")
    return int(bool(blank))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
