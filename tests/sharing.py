"""A game shared on loopback, and pages that talk to it as a phone's script does."""

import asyncio
import html
import json
import re
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from civtui.play.controller import Controller
from civtui.sharing.guards import Limits
from civtui.sharing.server import Server
from tests.player import PATIENT, begun

_IDS = count()


class Phone:
    def __init__(self, client, address, params, stream):
        self.client, self.address, self.params, self.stream = client, address, params, stream
        self.parts, self.outcomes, self.seen, self.name = {}, {}, None, None
        self._ahead = {}

    async def hear(self):
        async with asyncio.timeout(20):
            event = await self.stream.content.readuntil(b"\n\n")
        if not event:
            raise ConnectionError
        news = json.loads(event.removeprefix(b"data: "))
        self._ahead |= news.get("parts", {})
        if "seen" in news:
            self.parts, self._ahead = self.parts | self._ahead, {}
            self.outcomes |= news["outcomes"]
            self.seen, self.name = news["seen"], news["name"]

    async def post(self, *sends, body=None):
        body = json.dumps([{"seen": self.seen, **each} for each in sends]) if body is None else body
        async with self.client.post(self.address, params=self.params, data=body) as response:
            return response.status

    async def until(self, text, part="result"):
        async with asyncio.timeout(20):
            while text not in self.parts.get(part, ""):
                await self.hear()

    async def send(self, id=None, **message):
        """As of the last screen that it took in. Gives how it went."""
        id = id or f"send-{next(_IDS)}"
        self.outcomes.pop(id, None)
        assert await self.post({"id": id, **message}) == 204
        while id not in self.outcomes:
            await self.hear()
        return self.outcomes[id]["status"]

    async def pick(self, label):
        """The key of the pad that says so."""
        keys = re.findall(r'<button data-(line|option|open)="(.*?)".*?>(.*?)<', self.parts["pad"])
        how, what = next(key[:2] for key in keys if html.unescape(key[2]).startswith(label))
        return await self.send(**{how: html.unescape(what)}, tapped=True)

    async def say(self, line, **more):
        return await self.send(line=line, **more)

    async def tap(self, line):
        return await self.send(line=line, tapped=True)


class Shared:
    def __init__(self, server, controller, client):
        self.server, self.controller, self.client = server, controller, client
        self.play, self.watch = server.links()[0]

    async def phone(self, device=None, name="", address=None):
        return await join(self.client, address or self.play, device or f"d{next(_IDS)}", name)

    @property
    def port(self):
        return int(self.play.split("/")[2].split(":")[1])

    @property
    def log(self):
        return [entry.text for entry in self.controller.session.log]


async def join(client, address, device, name=""):
    params, address = {"device": device, "page": next(_IDS)}, f"{address}live"
    stream = await client.get(address, params=params, raise_for_status=True, read_bufsize=2**22)
    phone = Phone(client, address, params, stream)
    await phone.hear()
    if name:
        await phone.send(name=name)
    return phone


@asynccontextmanager
async def sharing(library, *lines, save=None, port=0, **limits):
    save = save or begun(library, "Game", *lines).session.save
    controller = Controller(library, save, asyncio.get_running_loop().call_soon_threadsafe)
    controller.patience = PATIENT
    server = Server(controller, limits=Limits(**limits))
    await server.start("127.0.0.1", port)
    try:
        async with aiohttp.ClientSession() as client:
            yield Shared(server, controller, client)
    finally:
        await server.stop()
        controller.close()
