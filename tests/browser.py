"""Real Chromium, if this machine has it."""

import os
import shutil
from contextlib import asynccontextmanager
from importlib.util import find_spec

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
MISSING = "Chromium is not on the PATH" if not CHROMIUM else ""
if not (find_spec("playwright") and find_spec("axe_playwright_python")):
    MISSING = "the browser tests need: pip install -e '.[browser]'"
_QUIET = ("background-networking", "component-update", "sync", "quic", "gpu")


@asynccontextmanager
async def chromium():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        flags = [f"--disable-{each}" for each in _QUIET]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        try:
            yield browser
        finally:
            await browser.close()


async def open_page(browser, address, size=(360, 740), scheme="light"):
    """Its `faults` are whatever the browser complains of, a broken content policy included."""
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = await browser.new_page(viewport=viewport, color_scheme=scheme, has_touch=size[0] < 1000)
    page.set_default_timeout(60_000 if os.environ.get("CI") else 30_000)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("console", lambda said: said.type == "error" and page.faults.append(said.text))
    await page.goto(address)
    await page.wait_for_selector("body:not(.stale)")
    return page
