"""The pages, in real Chromium."""

import pytest

from civtui.rules import BLURBS
from civtui.web.rendering import key_of
from tests.browser import MISSING, chromium, open_page
from tests.hands import ACTIONS, GAMES, answer_to, things_on, way_to
from tests.player import begun
from tests.screen import showing
from tests.sharing import sharing
from tools.examples import demo_lines

pytestmark = pytest.mark.skipif(bool(MISSING), reason=MISSING)
LOADED = ("use refugees", "town a 6", "load 1 a")


async def tap(page, target):
    await target.scroll_into_view_if_needed()
    await target.tap()
    await page.wait_for_selector("body:not(.sending)")


async def serious_faults(page):
    from axe_playwright_python.async_playwright import Axe

    found = (await Axe().run(page)).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("ruleset", GAMES)
async def test_a_game_by_taps_alone_with_a_second_page_and_the_terminal_following(library, ruleset):
    save = begun(library, "Game", rulesets=[ruleset]).session.save
    async with showing(library, save) as screen, chromium() as browser:
        await screen.enter("share")
        await screen.until("To play")
        await screen.press("escape")
        play, watch = screen.app.phones.server.links()[0]
        phone, television = (
            await open_page(browser, play),
            await open_page(browser, watch, (1920, 1080)),
        )
        controller = screen.app.controller
        for line in GAMES[ruleset]:
            snapshot = controller.snapshot("Phone 1")
            keys = await phone.eval_on_selector_all(
                "[data-thing]", "all => all.map(e => e.dataset.thing)"
            )
            thing, *picks = way_to(
                line, snapshot, [t for t in things_on(snapshot) if key_of(t) in keys]
            )
            start = "[data-open=actions]" if thing == ACTIONS else f'[data-thing="{key_of(thing)}"]'
            await tap(phone, phone.locator(start).last)
            for index in picks:
                await tap(phone, phone.locator("#menu div button").nth(index))
            while pending := controller.snapshot("Phone 1").pending:
                await tap(phone, phone.locator("#menu div button").nth(answer_to(pending)))
            entry = screen.session.log[-1]
            assert (entry.commands[0].line, entry.by) == (line, "Phone 1")
            await television.locator("#result", has_text=line).wait_for()
            await screen.until(line)
        assert screen.session.game.over and not phone.faults + television.faults


@pytest.mark.parametrize("ruleset", BLURBS)
async def test_the_pages_and_the_report_are_accessible_and_fit_a_phone(library, tmp_path, ruleset):
    async with (
        sharing(library, f"use {ruleset}", *demo_lines(ruleset)) as shared,
        chromium() as browser,
    ):
        for line in ("export report.html", demo_lines(ruleset)[-1] + " !"):
            shared.controller.submit(line)
        report = (tmp_path / "report.html").as_uri()
        for address, scheme in (
            (shared.play, "light"),
            (shared.play, "dark"),
            (shared.watch, "dark"),
            (report, "light"),
        ):
            page = await open_page(browser, address, scheme=scheme)
            if address == shared.play:
                await tap(page, page.locator("[data-open=actions]"))
            assert await serious_faults(page) == [], (address, scheme)
            assert await page.evaluate("document.documentElement.scrollWidth") <= 360, address
            assert not page.faults


async def test_the_text_box_takes_table_talk_and_offers_choices(library):
    async with sharing(library, *LOADED) as shared, chromium() as browser:
        page = await open_page(browser, shared.play)
        await page.fill("#line", "Truck one unlaods.")
        await page.press("#line", "Enter")
        await tap(page, page.locator("#menu button", has_text="Truck 1 unloads 20"))
        assert (shared.log[-1], await page.input_value("#line")) == ("unload 1", "")


async def test_a_double_tap_on_next_ends_one_turn(library):
    async with sharing(library, *LOADED) as shared, chromium() as browser:
        page = await open_page(browser, shared.play)
        await page.get_by_text("Next turn").dblclick(delay=40)
        await page.locator("#top", has_text="Turn 2").wait_for()
        await page.fill("#line", "note after")
        await page.press("#line", "Enter")
        await page.locator("#result", has_text="after").wait_for()
        assert shared.log[len(LOADED) :] == ["next", "note after"]


async def test_two_players_who_reach_for_next_turn_end_one(library):
    async with sharing(library, *LOADED) as shared, chromium() as browser:
        page = await open_page(browser, shared.play)
        await page.evaluate("performance.now = () => 0")  # however slow this machine is
        shared.controller.submit("next")
        await page.locator("#top", has_text="Turn 2").wait_for()
        await tap(page, page.locator("[data-line=next]"))
        assert shared.log[len(LOADED) :] == ["next"]
        await tap(page, page.locator("#top h1"))  # or the next would be a double tap
        await tap(page, page.locator("[data-line=next]"))
        assert shared.log[len(LOADED) :] == ["next", "next"]


async def test_a_television_shows_every_row_of_a_call_out(library):
    async with (
        sharing(library, "use dispatch", "callout hard flats code 1") as shared,
        chromium() as browser,
    ):
        page = await open_page(browser, shared.watch, (1920, 1080))
        clipped = "all => all.filter(each => each.scrollHeight > each.clientHeight + 1).length"
        assert await page.eval_on_selector_all("#board .panel", clipped) == 0


async def test_a_page_that_is_cut_off_says_so_and_catches_up_with_what_it_sent(library):
    async with sharing(library, *LOADED) as shared, chromium() as browser:
        page, port = (
            await open_page(browser, shared.play),
            int(shared.play.split("/")[2].split(":")[1]),
        )
        await shared.server.stop()
        await page.locator("#stale").wait_for()
        await page.fill("#line", "unload 1")
        await page.press("#line", "Enter")
        assert "Waiting to send: unload 1" in await page.inner_text("#stale")
        shared.controller.submit("note meanwhile")
        server = type(shared.server)(shared.controller)
        await server.start("127.0.0.1", port)
        try:
            await page.locator("#result", has_text="unloads 20").wait_for()
            assert await page.locator("#stale").is_hidden()
            assert shared.log[len(LOADED) :] == ["note meanwhile", "unload 1"]
        finally:
            await server.stop()
