"""Starting and stopping the server from the screen."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from civtui.core.errors import Refused
from civtui.core.words import some
from civtui.play.controller import Controller
from civtui.play.result import Result, Share, refused, said

if TYPE_CHECKING:
    from civtui.sharing.server import Server


class Phones:
    def __init__(self, controller: Controller, on_change: Callable[[], None]) -> None:
        self._controller, self._on_change = controller, on_change
        self._one_at_a_time = asyncio.Lock()
        self.server: Server | None = None

    @property
    def company(self) -> str:
        return f"Shared: {self.server.room.company}" if self.server else ""

    async def share(self, asked: Share) -> Result:
        async with self._one_at_a_time:
            if asked.how == "off":
                was_on = bool(self.server)
                await self.stop()
                return said("The game is no longer shared." if was_on else "It was not shared.")
            try:
                return await self._invite(asked)
            except Refused as refusal:
                return refused(refusal)

    async def follow(self) -> str:
        """Another game is open. Phones go on to one of the same campaign, and to no other."""
        async with self._one_at_a_time:
            if not self.server or self.server.is_current:
                return ""
            campaign, session = self.server.room.save.header.campaign, self._controller.session
            await self.stop()
            if session and session.save.header.campaign == campaign:
                with suppress(Refused):
                    await self._invite(Share("on", 1))
                    return "The phones follow, at the same address."
            return "Sharing has stopped. To let phones into this game, type share."

    async def stop(self) -> None:
        if server := self.server:
            self.server = None
            await server.stop()

    async def _invite(self, asked: Share) -> Result:
        await asyncio.to_thread(import_module, "civtui.sharing.server")  # so that typing goes on
        from civtui.sharing.invitation import invitation
        from civtui.sharing.server import Server

        if not self._controller.session:
            raise Refused("There is no game to share.")
        if not self.server:
            server = Server(self._controller, self._on_change)
            await server.start()
            self.server = server
        if asked.how == "new":
            self.server.revoke()
        links = self.server.links()
        if asked.address > len(links):
            raise Refused(f"This laptop has {some(len(links), 'address', 'addresses')}.")
        news = said("The game is shared.", "Type share to see the code again, or share off.")
        return news._replace(page=invitation(links, asked.address))
