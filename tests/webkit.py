"""WebKitGTK, which is Safari's engine, by WebDriver. It has as much of a page as a Finger needs."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import aiohttp

NEEDED = ("WebKitWebDriver", "xvfb-run")
MISSING = "" if all(map(shutil.which, NEEDED)) else "WebKit needs webkit2gtk-driver and xvfb"


class Page:
    def __init__(self, client, address):
        self._client, self._address = client, address
        self.touchscreen, self.faults = SimpleNamespace(tap=self._tap), []

    async def order(self, path, **body):
        async with self._client.post(f"{self._address}/{path}".rstrip("/"), json=body) as response:
            value = (await response.json())["value"]
            assert response.ok, value
            return value

    async def evaluate(self, function, argument=None):
        return await self.order(
            "execute/sync", script=f"return ({function})(arguments[0])", args=[argument]
        )

    async def reload(self):
        await self.order("refresh")

    async def _tap(self, x, y):
        actions = [{"type": "pointerMove", "x": int(x), "y": int(y)}]
        actions += ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        await self.order(
            "actions", actions=[{"type": "pointer", "id": "finger", "actions": actions}]
        )


@asynccontextmanager
async def webkit_at(address, size):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet) as driver:
        try:
            async with aiohttp.ClientSession() as client, asyncio.timeout(120):
                root, session = f"http://127.0.0.1:{port}/session", None
                while not session:
                    await asyncio.sleep(0.1)
                    with suppress(aiohttp.ClientConnectionError):
                        session = await Page(client, root).order("", capabilities={})
                page = Page(client, f"{root}/{session['sessionId']}")
                await page.order("window/rect", width=size[0], height=size[1])
                await page.order("url", url=address)
                yield page
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
