"""The app under Textual's Pilot."""

from contextlib import asynccontextmanager

from civtui.ui.app import Civtui


class Screen:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def enter(self, *lines):
        for line in lines:
            self.app.prompt.fill(line)
            await self.pilot.press("enter")

    async def click(self, text):
        """On the last place that shows it."""
        rows = self.text.splitlines()
        y = max(y for y, line in enumerate(rows) if text in line)
        await self.pilot.click(offset=(rows[y].index(text), y))

    async def until(self, text):
        for _ in range(600):
            if text in self.text:
                return
            await self.pilot.pause(0.05)
        raise AssertionError(f"No “{text}” in:\n{self.text}")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def prompt(self):
        return self.app.prompt.value

    @property
    def session(self):
        return self.app.desk.playing


@asynccontextmanager
async def showing(library, session=None, size=(80, 24)):
    async with Civtui(library, session).run_test(size=size) as pilot:
        await pilot.pause()
        yield Screen(pilot)
