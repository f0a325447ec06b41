"""The web server for one campaign. Without a secret in the path, it serves nothing.

A page hears by server-sent events and speaks by POST, which work where a websocket may not.
"""

import asyncio
import errno
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hmac import compare_digest
from weakref import WeakSet

from aiohttp import web

from civtui.core.errors import Refused
from civtui.play.controller import Controller
from civtui.sharing import addresses, guards, messages
from civtui.sharing.page import WATCHER, Page
from civtui.sharing.room import Room
from civtui.web.rendering import board_style, render, static

HEARTBEAT = 2.5  # seconds, so that a page can tell when it has been cut off
HEAD_START = 0.005  # seconds in which to paint a result; its board is in time for the next frame
GIVEN_UP_AFTER = 30  # seconds in which a page has said nothing, or taken nothing that it was sent
LOOKS_ROUND = 5  # seconds between looks at the laptop's addresses
NO_GAME = "This address opens no game now. Ask for the new code."
OFFLINE = "This laptop is on no network, so no phone can reach it. Join a Wi-Fi or a hotspot."

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

# A stranger's bad request is nothing to print over the screen.
_QUIET = logging.Logger("civtui.sharing", logging.CRITICAL)


class Server:
    """`on_change` is told as pages come and go, and `on_move` if the laptop's address changes."""

    def __init__(
        self,
        controller: Controller,
        on_change: Callable[[], None] = lambda: None,
        on_move: Callable[[], None] = lambda: None,
        limits: guards.Limits = guards.Limits(),  # noqa: B008 (it is immutable)
    ) -> None:
        assert controller.session
        self._campaign = controller.session.save.header.campaign
        self._file = addresses.keys_file(controller.library.folder, self._campaign)
        self._keys = addresses.read_keys(self._file)
        self.room = Room(controller, limits, self._file.with_suffix(".phones.json"))
        self._limits, self._on_change, self._on_move = limits, on_change, on_move
        self._host, self._reach = "", addresses.Reach([])
        self._listening: asyncio.Server | None = None
        self._looking: asyncio.Task[None] | None = None
        self._welcome: WeakSet[object] = WeakSet()  # the connections that have given a secret
        app = web.Application(client_max_size=limits.message, middlewares=[self._guard])
        app.router.add_get("/{secret}", self._to_page)
        app.router.add_get("/{secret}/", self._page)
        app.router.add_get("/{secret}/live", self._tell, allow_head=False)
        app.router.add_post("/{secret}/live", self._hear)
        app.router.add_get("/{secret}/style.css", self._style)
        app.router.add_get("/{secret}/{file:(link|outbox|taps|map|play|watch).js}", self._script)
        self._runner = web.AppRunner(
            app, access_log=None, logger=_QUIET, shutdown_timeout=0.1, handler_cancellation=True
        )

    @property
    def is_current(self) -> bool:
        """Whether the game that is open is one of its campaign."""
        session = self.room.controller.session
        return bool(session and session.save.header.campaign == self._campaign)

    async def start(self, host: str | None = None, port: int | None = None) -> None:
        """If the port that it had last time is taken, and none is asked for, it takes any."""
        self._host = host or addresses.host_to_listen_on()
        await self._runner.setup()
        listen = asyncio.get_running_loop().create_server
        for each in (self._keys.port, 0) if port is None else (port,):
            try:
                self._listening = await listen(self._connection, self._host, each)
                break
            except (OSError, UnicodeError) as error:
                taken = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
                if not (taken and port is None):
                    why = (
                        "that port is in use or forbidden"
                        if taken
                        else "it is no address of this machine"
                    )
                    raise Refused(
                        f"Could not listen on {self._host}, port {each}: {why}."
                    ) from None
        assert self._listening
        self.room.controller.watchers.append(self.room.wake)
        self._reach = addresses.reach(self._host)
        self._looking = asyncio.create_task(self._look_round())
        try:
            self._keep(self._keys._replace(port=self._listening.sockets[0].getsockname()[1]))
        except Refused:
            await self.stop()
            raise

    async def stop(self) -> None:
        with suppress(ValueError):
            self.room.controller.watchers.remove(self.room.wake)
        if self._listening and self._looking:
            self._listening.close()
            self._looking.cancel()
        self._hang_up()
        await self._runner.cleanup()

    def revoke(self) -> None:
        self._keep(addresses.fresh_keys(self._keys.port))
        self._hang_up()

    def links(self) -> list[tuple[str, str]]:
        """To play and to watch, at each of the laptop's addresses."""
        keys = self._keys
        starts = (f"http://{address}:{keys.port}" for address in self._reach.addresses)
        return [(f"{start}/{keys.play}/", f"{start}/{keys.watch}/") for start in starts]

    def news(self) -> list[str]:
        """What would keep out a phone that has been here before. A change is told once."""
        if self._reach.is_offline:
            return [OFFLINE]
        was, now = self._keys.origin, f"{self._reach.addresses[0]}:{self._keys.port}"
        with suppress(Refused):
            self._keep(self._keys._replace(origin=now))
        moved = f"The address was {was}, and is now {now}. Every phone needs the new code."
        return [moved] if was not in ("", now) else []

    async def _look_round(self) -> None:
        while True:
            await asyncio.sleep(LOOKS_ROUND)
            was, self._reach = self._reach, await asyncio.to_thread(addresses.reach, self._host)
            if (was.addresses[0], was.is_offline) != (
                self._reach.addresses[0],
                self._reach.is_offline,
            ):
                self._on_move()

    def _keep(self, keys: addresses.Keys) -> None:
        addresses.write_keys(self._file, keys)
        self._keys = keys

    def _hang_up(self) -> None:
        for connection in self._runner.server.connections if self._runner.server else ():
            if connection.transport:
                connection.transport.abort()

    def _connection(self) -> web.RequestHandler:
        """With too many open, the oldest stranger makes way, or else the oldest that is no page."""
        assert self._runner.server
        others = [each.transport for each in self._runner.server.connections if each.transport]
        if len(others) >= self._limits.connections:
            streams = {page.stream for page in self.room.pages.values()}
            min(others, key=lambda each: (each in streams, each in self._welcome)).abort()
        connection = self._runner.server()
        asyncio.get_running_loop().call_later(self._limits.loitering, self._move_on, connection)
        return connection

    def _move_on(self, connection: web.RequestHandler) -> None:
        if connection.transport and connection.transport not in self._welcome:
            connection.transport.abort()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        guards.check_host(request, self._host)
        self._may_play(request)
        guards.check_origin(request)
        if request.body_exists and request.method != "POST":
            raise web.HTTPBadRequest
        if request.transport:
            self._welcome.add(request.transport)
        response = await handler(request)
        if not response.prepared:
            response.headers.update(guards.safe_headers())
        return response

    def _may_play(self, request: web.Request) -> bool:
        """Or only watch. With neither secret, or once the game is closed, there is nothing here."""
        secret = request.match_info.get("secret", "").encode(errors="replace")
        play, watch = (compare_digest(secret, each.encode()) for each in self._keys[:2])
        if not ((play or watch) and self.is_current):
            raise web.HTTPNotFound(text=NO_GAME)
        return play

    def _page_of(self, request: web.Request) -> Page:
        device = f"phone {request.query.get('device', '')[:40]}"
        id = f"{request.match_info['secret']} {request.query.get('page', '')[:40]}"
        if not (page := self.room.join(id, device if self._may_play(request) else WATCHER)):
            raise web.HTTPServiceUnavailable
        return page

    async def _to_page(self, request: web.Request) -> web.Response:
        return web.Response(status=308, headers={"Location": f"/{request.match_info['secret']}/"})

    async def _page(self, request: web.Request) -> web.Response:
        name = self.room.controller.snapshot(WATCHER).name
        template = "play.html" if self._may_play(request) else "watch.html"
        return _compressed(render(template, name=name), "text/html")

    async def _style(self, request: web.Request) -> web.Response:
        own = static("play.css" if self._may_play(request) else "watch.css")
        return _compressed(board_style() + static("live.css") + own, "text/css")

    async def _script(self, request: web.Request) -> web.Response:
        return _compressed(static(request.match_info["file"]), "text/javascript")

    async def _hear(self, request: web.Request) -> web.Response:
        """An empty list only says that the page is still there."""
        sends, page = messages.read(await request.read()), self._page_of(request)
        if sends is None or (sends and not page.playing):
            raise web.HTTPBadRequest
        page.heard_at = time.monotonic()
        for send in sends:
            await page.pace.wait()
            self._may_play(request)
            page.take(send)
        return web.Response(status=204)

    async def _tell(self, request: web.Request) -> web.StreamResponse:
        """Each page is sent only the latest, so a slow one holds up nobody."""
        page, stream = self._page_of(request), request.transport
        response = web.StreamResponse(headers=guards.safe_headers())
        response.content_type = "text/event-stream"

        async def tell(news: object) -> None:
            async with asyncio.timeout(GIVEN_UP_AFTER):
                await response.write(f"data: {json.dumps(news)}\n\n".encode())

        def is_wanted() -> bool:
            is_heard = time.monotonic() - page.heard_at < GIVEN_UP_AFTER
            return self.is_current and page.stream is stream and is_heard

        page.connect(stream)
        self._on_change()
        try:
            await response.prepare(request)
            while is_wanted():
                if page.changed.is_set() and (headline := page.headline()):
                    await tell(headline)
                    await asyncio.sleep(HEAD_START)
                if is_wanted():
                    await tell(page.news() if page.changed.is_set() else {})
                with suppress(TimeoutError):
                    await asyncio.wait_for(page.changed.wait(), HEARTBEAT)
        except (ConnectionError, TimeoutError):
            pass
        finally:
            if page.stream is stream:
                page.stream = None
            self._on_change()
        return response


def _compressed(text: str, kind: str) -> web.Response:
    response = web.Response(text=text, content_type=kind)
    response.enable_compression()
    return response
