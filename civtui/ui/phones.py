"""Starting and stopping the server from the screen."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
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
        """Phones go on to another game of the same campaign, and to no other."""
        async with self._one_at_a_time:
            if not self.server or self.server.is_current:
                return ""
            await self.stop()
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
            server = Server(self._controller, self._on_change, self._moved)
            await server.start()
            self.server = server
        if asked.how == "new":
            self.server.revoke()
        links = self.server.links()
        if asked.address > len(links):
            raise Refused(f"This laptop has {some(len(links), 'address', 'addresses')}.")
        news = said("The game is shared.", "Type share to see the code again, or share off.")
        return news._replace(page=invitation(links, asked.address, self.server.news()))

    def _moved(self) -> None:
        if self.server and (news := self.server.news()):
            self._controller.tell(said(*news, "Type share for the code.")._replace(line="share"))
