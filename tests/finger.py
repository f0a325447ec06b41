"""Using the page to play as a hand does: by places on the glass, and in its own time."""

import asyncio
from contextlib import asynccontextmanager

from tests.browser import chromium, open_page
from tests.webkit import webkit_at

TARGETS = "button, [data-thing]"
# The middle of the last thing that says so, scrolled to if need be, unless something covers it.
PLACE = """([selector, text]) => {
  const says = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim();
  const fits = (each) => /[.…0-9]$/.test(text) ? says(each) === text : says(each).startsWith(text);
  for (const each of [...document.querySelectorAll(selector)].filter(fits).reverse()) {
    for (const scrolls of [false, true]) {
      if (scrolls) each.scrollIntoView({ block: "center", inline: "center" });
      const { x, y, width, height } = each.getBoundingClientRect();
      const place = [x + width / 2, y + height / 2];
      if (width && each.contains(document.elementFromPoint(...place))) return place;
    }
  }
}"""


class Finger:
    """The page's clock stands still, except while this reads."""

    def __init__(self, page):
        self.page = page

    async def begin(self):
        await self.until("() => !document.body.classList.contains('stale')")
        await self.page.evaluate("() => { window.clock = 1e4; performance.now = () => clock; }")
        return self

    async def until(self, function, argument=None):
        async with asyncio.timeout(30):
            while not await self.page.evaluate(function, argument):
                await asyncio.sleep(0.01)

    async def sees(self, text, selector="body"):
        function = "([s, text]) => document.querySelector(s).innerText.includes(text)"
        await self.until(function, [selector, text])

    async def text(self, selector):
        return await self.page.evaluate("(s) => document.querySelector(s).innerText", selector)

    async def settle(self):
        await self.until("() => !document.body.matches('.sending:not(.stale)')")

    async def read(self):
        await self.settle()
        await self.page.evaluate("() => { clock += 3000; }")

    async def place(self, text="", selector=TARGETS):
        place = await self.page.evaluate(PLACE, [selector, text])
        assert place, f"No “{text or selector}” in: {await self.text('body')}"
        return place

    async def tap_at(self, *places):
        """In quick succession."""
        for place in places:
            await self.page.touchscreen.tap(*place)

    async def tap(self, *texts):
        """Each after reading the screen. One in brackets is a thing's key."""
        for text in texts:
            await self.read()
            thing = text[0] == "[" and f'[data-thing="{text[1:-1]}"]'
            await self.tap_at(await (self.place(selector=thing) if thing else self.place(text)))
        await self.read()

    async def say(self, line):
        await self.page.evaluate(
            "(line) => { document.getElementById('line').value = line; }", line
        )
        await self.tap("Play")


@asynccontextmanager
async def finger_on(address, size=(360, 660), engine="chromium"):
    if engine == "webkit":
        async with webkit_at(address, size) as page:
            yield await Finger(page).begin()
    else:
        async with chromium() as browser:
            page = await open_page(browser, address, size)
            yield await Finger(page).begin()
            assert [each for each in page.faults if "Failed to load" not in each] == []
