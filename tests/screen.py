"""The app under Textual's Pilot."""

from contextlib import asynccontextmanager

from textual import events

from civtui.ui.app import Civtui
from tests.player import PATIENT

KEY_NAMES = {" ": "space", "!": "exclamation_mark"}


class Screen:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def enter(self, *lines):
        for line in lines:
            self.app.prompt.fill(line)
            await self.press("enter")

    async def press(self, *keys):
        """Pilot's own `press` sleeps for 40 ms after each key."""
        for key in keys:
            character = key if len(key) == 1 else None
            self.app.post_message(events.Key(KEY_NAMES.get(key, key), character))
            if not character:
                await self.pilot.pause(0)
        await self.settle()

    async def click(self, text, **how):
        """On the last place that shows it."""
        rows = self.text.splitlines()
        found = [y for y, line in enumerate(rows) if text in line]
        assert found, f"No “{text}” in:\n{self.text}"
        indent = len(text) - len(text.lstrip())
        await self.click_at((rows[found[-1]].index(text) + indent, found[-1]), **how)

    async def click_at(self, offset, button=1, times=1):
        """As the terminal reports it. Pilot's own `click` sleeps for 80 ms."""
        self.app.CLICK_CHAIN_TIME_THRESHOLD = 0
        for _ in range(times):
            for kind in (events.MouseDown, events.MouseUp):
                self.app.post_message(kind(None, *offset, 0, 0, button, False, False, False))
                await self.pilot.pause(0)
            self.app.CLICK_CHAIN_TIME_THRESHOLD = PATIENT
        await self.settle()

    async def follow(self, steps):
        """Each is a line to play, or `@click TEXT`, `@press KEYS` or `@type TEXT`."""
        for step in steps:
            how, _, what = step.partition(" ")
            if how == "@click":
                await self.click(what)
            elif how == "@press":
                await self.press(*what.split())
            elif how == "@type":
                await self.press(*what)
                await self.pilot.pause(0.4)
            else:
                self.app.play(step, typed=True)
                if self.app.controller.doing() or step is steps[-1]:
                    await self.settle()
                else:
                    await self.pilot.pause(0)
        await self.settle()

    async def settle(self):
        while self.app.controller.doing():
            await self.pilot.pause(0.01)
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def until(self, text):
        for _ in range(600):
            if text in self.text:
                return
            await self.pilot.pause(0.05)
        raise AssertionError(f"No “{text}” in:\n{self.text}")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def prompt(self):
        return self.app.prompt.value

    @property
    def session(self):
        return self.app.controller.session


@asynccontextmanager
async def showing(library, save=None, size=(80, 24)):
    app = Civtui(library, save)
    app.controller.patience = PATIENT
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Screen(pilot)
