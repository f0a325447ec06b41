"""The television, the report and the page to play, as Chromium lays them out."""

import pytest

from civtui.rules import BLURBS
from civtui.web.rendering import key_of
from tests.browser import MISSING, chromium, open_page
from tests.finger import Finger
from tests.hands import ACTIONS, GAMES, things_on, way_to
from tests.player import begun
from tests.screen import showing
from tests.sharing import sharing
from tools.examples import demo_lines
from tools.long_games import blaze, crowded_map

pytestmark = pytest.mark.skipif(bool(MISSING), reason=MISSING)
TELEVISION = (1920, 1080)
# Each piece of text that is drawn: its size in pixels, and whether it is wholly on the screen.
TEXTS = """(within) => [...document.querySelectorAll(`${within} *`)].flatMap((each) => {
  const nodes = [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  const text = nodes.map((node) => node.data).join("").trim();
  const { left, right, top, bottom, width } = each.getBoundingClientRect();
  if (!text || !width) return [];
  const size = parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1);
  const box = (each.closest("#result, #recent, #lists") ?? each).getBoundingClientRect();
  const isWhole = left >= box.left - 1 && right <= box.right + 1 && bottom <= box.bottom + 1;
  return [{ text, size, isWhole }];
})"""


async def serious_faults(page):
    from axe_playwright_python.async_playwright import Axe

    found = (await Axe().run(page, options={"resultTypes": ["violations"]})).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


async def pick(finger, option):
    """Wherever the pad has put it."""
    if not await finger.page.locator("#pad button", has_text=option.label).count():
        await finger.tap("More…")
    await finger.tap(option.label[0].upper() + option.label[1:])


@pytest.mark.parametrize("ruleset", GAMES)
async def test_a_game_by_taps_alone_with_a_second_page_and_the_terminal_following(library, ruleset):
    save = begun(library, "Game", rulesets=[ruleset]).session.save
    async with showing(library, save) as screen, chromium() as browser:
        await screen.enter("share")
        await screen.until("To play")
        await screen.press("escape")
        play, watch = screen.app.phones.server.links()[0]
        finger = await Finger(await open_page(browser, play, (800, 1000))).begin()
        television, controller = await open_page(browser, watch, TELEVISION), screen.app.controller
        (device,) = controller.company.names
        for line in GAMES[ruleset]:
            snapshot = controller.snapshot(device)
            keys = await finger.page.eval_on_selector_all(
                "[data-thing]", "all => all.map(e => e.dataset.thing)"
            )
            things = [each for each in things_on(snapshot) if key_of(each) in keys]
            thing, *picks = way_to(line, snapshot, things)
            option = snapshot.on_actions if thing == ACTIONS else snapshot.on(thing)
            await finger.tap("Actions…" if thing == ACTIONS else f"[{key_of(thing)}]")
            for index in picks:
                option = option.opens().options[index]
                await pick(finger, option)
            if undone := controller.snapshot(device).result.choices:
                await finger.tap(undone[-1].does)
            while pending := controller.asked_of(device):
                place = await finger.place(
                    "6" if pending.question.kind == "die" else "", ".keys button"
                )
                await finger.tap_at(place)
                await finger.read()
            entry = screen.session.log[-1]
            assert (entry.commands[0].line, entry.by) == (line, "Phone 1")
            await television.locator(
                "#result", has_text=entry.report.without_advice.orders[0]
            ).wait_for()
            await screen.until(line)
        assert screen.session.game.over and not finger.page.faults + television.faults


@pytest.mark.parametrize("ruleset", BLURBS)
async def test_the_pages_and_the_report_are_accessible_and_fit_a_phone(library, tmp_path, ruleset):
    async with (
        sharing(library, f"use {ruleset}", *demo_lines(ruleset)) as shared,
        chromium() as browser,
    ):
        for line in ("export report.html", demo_lines(ruleset)[-1] + " !"):
            shared.controller.submit(line)
        report = (tmp_path / "report.html").as_uri()
        pages = {shared.play: ("light", "dark"), shared.watch: ("dark",), report: ("light",)}
        for address, schemes in pages.items():
            page = await open_page(browser, address)
            for scheme in schemes:
                await page.emulate_media(color_scheme=scheme)
                assert await serious_faults(page) == [], (address, scheme)
            assert await page.evaluate("document.documentElement.scrollWidth") <= 360, address
            assert not page.faults
        assert min(each["size"] for each in await page.evaluate(TEXTS, ".chart")) >= 13


async def test_a_television_has_nothing_under_24_pixels_and_cuts_nothing_unsaid(library):
    fires = [f"fire 1 at {column}{row}" for column in "abcd" for row in range(9, 14)]
    games = {
        "stands": (("use evacuation",), "move", ["30th:"]),
        "call-out": (
            ("use dispatch", "callout hard flats code 1", *fires),
            "next",
            ["Building", "hose"],
        ),
        **{name: ((f"use {name}", *demo_lines(name)), "next", []) for name in BLURBS},
        "blaze": (blaze("Blaze", 200, 30), "next", ["more"]),
        "map": (crowded_map("Map"), "at 1 3040", ["Only part of the map"]),
    }
    async with chromium() as browser:
        for name, (setup, line, wanted) in games.items():
            save = (
                begun(library, name, *setup).session.save
                if type(setup) is tuple
                else library.keep(setup.save)
            )
            async with sharing(library, save=save) as shared:
                shared.controller.submit(line)
                page = await open_page(browser, shared.watch, TELEVISION)
                texts = await page.evaluate(TEXTS, "body")
                await page.close()
            assert [each for each in texts if each["size"] < 24 or not each["isWhole"]] == [], name
            shown = " ".join(each["text"] for each in texts)
            assert [each for each in wanted if each not in shown] == [], name
