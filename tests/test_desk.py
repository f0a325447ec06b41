"""Lines, keys and clicks in any order never break the screen."""

from random import Random

import pytest

from civtui.rules import BLURBS
from civtui.ui.desk import Desk, Effects
from tests.random_play import random_line

KEYS = ("enter", "escape", "clear", "up", "down", "pageup", "pagedown", "wheelup", "wheeldown")
LINES = (
    *("games", "help", "log", "log 1", "sheet", "brief", "campaign", "next-game", "y", "more"),
    *("undo", "redo", "strike -1", "delete", "bin", "restore", "open", "rename Two", "demo"),
    *("odds next", "odds " * 39, "new", *(f"use {name}" for name in BLURBS)),
)


@pytest.mark.parametrize("seed", range(8))
async def test_anything_at_all(library, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a click may export
    random, prompt = Random(seed), [""]
    effects = Effects(
        lambda line, _: prompt.append(line), lambda: None, prompt.append, lambda: None
    )
    desk = Desk(library, None, effects)
    for _ in range(400):
        width, height = random.choice(((80, 22), (120, 34), (50, 12)))
        rows = [*desk.picture(width, height), desk.hint("", width)]
        text = "".join(span.text for row in rows for span in row)
        assert "could not draw" not in text and "civtui failed" not in text, text
        line = random_line(random, desk.playing) if desk.playing and desk.playing.focus else "new"
        line = random.choice((line, line, random.choice(LINES), prompt[-1] or line))
        desk.hint(typed := line[: random.randint(0, len(line))], width)
        desk.completions(typed)
        offers = [span.offer for row in rows for span in row if span.offer]
        if (roll := random.random()) < 0.6:
            desk.submit(line)
        elif roll < 0.85 or not offers:
            desk.steer(random.choice(KEYS))
        else:
            desk.click(random.choice(offers))
    desk.close()
    assert not library.catalogue()[1]
