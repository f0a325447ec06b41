"""A game shared on loopback, and pages that talk to it as a phone's script does."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from civtui.play.controller import Controller
from civtui.sharing.guards import Limits
from civtui.sharing.server import Server
from tests.player import PATIENT, begun

_IDS = count()


class Phone:
    def __init__(self, socket):
        self.socket = socket
        self.parts, self.confirmed, self.seen, self.name = {}, {}, None, None
        self._ahead = {}

    async def hear(self):
        news = await self.socket.receive_json(timeout=20)
        self._ahead |= {"result": news["result"]} if "result" in news else {}
        if "seen" in news:
            self.parts |= self._ahead | news["parts"]
            self._ahead = {}
            self.confirmed |= news["confirmed"]
            self.seen, self.name = news["seen"], news["name"]

    async def until(self, text, part="result"):
        async with asyncio.timeout(20):
            while text not in self.parts.get(part, ""):
                await self.hear()

    async def send(self, id=None, **message):
        """As of the last screen that it took in. Gives how it went."""
        id = id or f"send-{next(_IDS)}"
        self.confirmed.pop(id, None)
        await self.socket.send_str(json.dumps({"id": id, "seen": self.seen, **message}))
        while id not in self.confirmed:
            await self.hear()
        return self.confirmed[id]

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
    def log(self):
        return [entry.text for entry in self.controller.session.log]


async def join(client, address, device, name=""):
    phone = Phone(
        await client.ws_connect(f"{address}live", params={"device": device, "name": name})
    )
    await phone.hear()
    return phone


@asynccontextmanager
async def sharing(library, *lines, save=None, **limits):
    save = save or begun(library, "Game", *lines).session.save
    controller = Controller(library, save, asyncio.get_running_loop().call_soon_threadsafe)
    controller.patience = PATIENT
    server = Server(controller, limits=Limits(**limits))
    await server.start("127.0.0.1", 0)
    try:
        async with aiohttp.ClientSession() as client:
            yield Shared(server, controller, client)
    finally:
        await server.stop()
        controller.close()
