"""The benchmark's part on phones. It needs Chromium and the browser extras."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path
from statistics import median

from tests.browser import MISSING, chromium, open_page
from tests.terminal import environment
from tools.long_games import PLAYERS, blaze, long_game
from tools.timing import CIVTUI, echo, enter, home_with, running

EMPTY_SERVER = (sys.executable, str(Path(__file__).with_name("empty_server.py")))
TAPS = 21
# The moments at which the next change to each part has been painted.
WATCH = """(ids) => { window.painted = Promise.all(ids.map((id) => new Promise((done) =>
  new MutationObserver((_, self) => {
    self.disconnect();
    const now = () => performance.timeOrigin + performance.now();
    requestAnimationFrame(() => setTimeout(() => done(now())));
  }).observe(document.getElementById(id), { childList: true })))); }"""
PARTS = ("result", "top")  # the second comes with the board
# The ! ends a turn whatever is left undone. Without it, the other page might never change.
TAP = """(selector) => { const button = document.querySelector(selector);
  if (button.dataset.line === "next") button.dataset.line = "next !";
  const now = performance.timeOrigin + performance.now();
  button.click(); return now; }"""
LOADED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def phones(empty):
    yield "Game", "Result on a second page", "Whole page", "First load", "Key, 8 pages"
    if MISSING:
        yield MISSING, "", "", "", ""
        return
    floor = asyncio.run(_served(EMPTY_SERVER, None, ("#go",), PARTS[:1]))[0][0]
    yield "the empty page", f"{floor:.1f} ms", "", "", ""
    games = {name: long_game("Game", [name], 500) for name in PLAYERS}
    for name, session in (games | {"60 fires, 30 figures": blaze("Game", 60, 30)}).items():
        session.play("set turn 1")
        with home_with(session) as home:
            taps = ("[data-line^=next]", "[data-line=undo]")
            times, size = asyncio.run(_served((*CIVTUI, "serve", "Game"), home, taps, PARTS))
            key = asyncio.run(_key_with_pages(home)) / empty.key
        cells = (f"{each:.1f} ms, {each / floor:.1f} times" for each in times)
        yield name, *cells, f"{size / 1000:.1f} kB", f"{key:.2f}"


async def _served(command, home, taps, parts):
    env = environment(home) if home else None
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, text=True, **pipes) as server:
        try:
            address = server.stdout.readline().split()[-1]
            async with chromium() as browser:
                first, second = [await open_page(browser, address) for _ in range(2)]
                times = []
                for tap in taps * TAPS:
                    await asyncio.sleep(0.1)
                    await second.evaluate(WATCH, list(parts))
                    tapped = await first.evaluate(TAP, tap)
                    painted = await second.evaluate("window.painted")
                    times.append([each - tapped for each in painted])
                return [median(each) for each in zip(*times, strict=True)], await first.evaluate(
                    LOADED
                )
        finally:
            server.kill()


async def _key_with_pages(home):
    with running(CIVTUI, home) as terminal:
        enter(terminal, "share")
        address = re.search(r"To play: +(\S+)", terminal.shows("To play"))[1]
        terminal.send("\x1b")
        async with chromium() as browser:
            for _ in range(8):
                await open_page(browser, address)
            terminal.shows("8 phones")
            return echo(terminal, "note a\x15" * 6)
