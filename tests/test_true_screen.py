"""Whatever has been done, the board is what a fresh launch draws."""

from random import Random

import pytest

from civtui.play.session import Session
from civtui.rules import BLURBS
from civtui.ui.panels import PanelView
from tests.player import begun
from tests.random_play import random_line
from tests.screen import showing
from tests.volume import scaled
from tools.examples import demo_lines

SIZES = ((80, 24), (100, 30), (115, 40), (60, 16))


async def board_of(screen):
    """With colours. What is pointed at, and how far it is scrolled, are the player's to choose."""
    board = screen.app.stage.board
    screen.app.menu.close()
    screen.app.result.display = False
    await screen.pilot.hover(offset=(0, 0))
    board.start_afresh()
    await screen.pilot.pause()
    strips = screen.strips[board.region.y : board.region.bottom]
    return [[(each.text, each.style) for each in strip.simplify()] for strip in strips]


async def at_a_fresh_launch(screen):
    session = screen.session
    save = screen.app.controller.library.look(session.save.journal.path)[0]
    async with showing(screen.app.controller.library, save, screen.app.size) as fresh:
        fresh.session.look_at(session.focus)
        fresh.app.redraw()
        return await board_of(fresh)


async def do_something(screen, random):
    roll, session = random.random(), screen.session
    if roll < 0.1:
        await screen.pilot.resize_terminal(*random.choice(SIZES))
    elif roll < 0.25:
        region = random.choice([each for each in screen.app.query(PanelView) if each.size]).region
        await screen.click_at((region.x + random.randrange(region.width), region.y + 1))
        await screen.press("down", "enter", "escape", "escape")
    elif roll < 0.4:
        await screen.follow(["cancel", "games", f"open {random.choice('AB')}"])
    elif roll < 0.5:
        await screen.follow(["cancel", random.choice(("sheet", "log", "undo 2"))])
        await screen.follow([random_line(random, screen.session)])
    elif roll < 0.6:
        await screen.follow(["cancel", f"strike {random.choice(session.log).number}", "y"])
    else:
        await screen.follow([random_line(random, session)])


@pytest.mark.parametrize("ruleset", BLURBS)
async def test_after_any_lines_clicks_mends_resizes_and_changes_of_game(library, ruleset):
    random, lines = Random(ruleset), demo_lines(ruleset)
    begun(library, "A", *lines[: len(lines) // 2], rulesets=[ruleset]).session.close()
    save = begun(library, "B", *lines, rulesets=[ruleset]).session.save
    async with showing(library, save) as screen:
        for _ in range(scaled(2)):
            for _ in range(10):
                await do_something(screen, random)
            await screen.follow(["cancel", "rule"])
            assert await board_of(screen) == await at_a_fresh_launch(screen)


async def test_a_second_call_out_is_drawn_with_its_own_plan(library):
    async with showing(library) as screen:
        await screen.enter("6", "games", "6")
        assert await board_of(screen) == await at_a_fresh_launch(screen)


async def test_a_step_made_behind_a_page_is_drawn_on_coming_back(library):
    save = library.keep(Session.demo("dispatch").save)
    async with showing(library, save) as screen:
        await screen.enter("help", "fire 6 at h1")
        assert await board_of(screen) == await at_a_fresh_launch(screen)


@pytest.mark.parametrize("away", [("games", "open B"), ("help", "note in B")])
async def test_the_log_at_the_side_keeps_up_while_it_is_hidden(library, away):
    begun(library, "B", "use refugees", *["note in B"] * 12).session.close()
    save = begun(library, "A", "use refugees", *["note in A"] * 12).session.save
    async with showing(library, save, (120, 36)) as screen:
        await screen.until("13  note in A")
        await screen.enter(*away)
        assert f"{len(screen.session.log)}  note in B" in screen.text
