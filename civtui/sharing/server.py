"""The web server for one game. Without a secret in the path, it serves nothing."""

import asyncio
import errno
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hmac import compare_digest

from aiohttp import WSCloseCode, WSMsgType, web

from civtui.core.errors import Refused
from civtui.play.controller import Controller
from civtui.sharing import addresses, guards, messages
from civtui.sharing.page import WATCHER, Page
from civtui.sharing.room import Room
from civtui.web.rendering import board_style, live_part, render, static

HEARTBEAT = 2.5  # seconds, so that a page can tell when it has been cut off
HEAD_START = 0.005  # seconds in which to paint a result; its board is in time for the next frame
GIVEN_UP_AFTER = 20  # seconds in which a page has taken nothing that it was sent

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

# A stranger's bad request is nothing to print over the screen.
_QUIET = logging.Logger("civtui.sharing", logging.CRITICAL)


class Server:
    def __init__(
        self,
        controller: Controller,
        on_change: Callable[[], None] = lambda: None,
        limits: guards.Limits = guards.Limits(),  # noqa: B008 (it is immutable)
    ) -> None:
        self.room = Room(controller, limits, on_change)
        self._limits = limits
        self._file = addresses.keys_file(controller.library.folder, self.room.save.header.campaign)
        self._keys = addresses.read_keys(self._file)
        self._host = ""
        self._listening: asyncio.Server | None = None
        self._sockets: set[asyncio.BaseTransport | None] = set()
        app = web.Application(client_max_size=1024, middlewares=[self._guard])
        app.router.add_get("/{secret}", self._to_page)
        app.router.add_get("/{secret}/", self._page)
        app.router.add_get("/{secret}/live", self._live)
        app.router.add_get("/{secret}/{file:style.css|live.js}", self._file_of)
        self._runner = web.AppRunner(app, access_log=None, logger=_QUIET, shutdown_timeout=0.1)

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
        try:
            self._keep(self._keys._replace(port=self._listening.sockets[0].getsockname()[1]))
        except Refused:
            await self.stop()
            raise

    async def stop(self) -> None:
        with suppress(ValueError):
            self.room.controller.watchers.remove(self.room.wake)
        if self._listening:
            self._listening.close()
        self._hang_up()
        await self._runner.cleanup()

    def revoke(self) -> None:
        self._keep(addresses.fresh_keys(self._keys.port))
        self._hang_up()

    def links(self) -> list[tuple[str, str]]:
        """To play and to watch, at each of the laptop's addresses."""
        play, watch, port = self._keys
        starts = (f"http://{address}:{port}" for address in addresses.addresses(self._host))
        return [(f"{start}/{play}/", f"{start}/{watch}/") for start in starts]

    def _keep(self, keys: addresses.Keys) -> None:
        addresses.write_keys(self._file, keys)
        self._keys = keys

    def _hang_up(self) -> None:
        for connection in self._runner.server.connections if self._runner.server else ():
            if connection.transport:
                connection.transport.abort()

    def _connection(self) -> web.RequestHandler:
        """With too many open, the oldest that is not a page makes way."""
        assert self._runner.server
        others = self._runner.server.connections
        if len(others) >= self._limits.connections:
            loiterers = (each for each in others if each.transport not in self._sockets)
            self._move_on(next(loiterers, None))
        connection = self._runner.server()
        asyncio.get_running_loop().call_later(self._limits.loitering, self._move_on, connection)
        return connection

    def _move_on(self, connection: web.RequestHandler | None) -> None:
        if connection and connection.transport and connection.transport not in self._sockets:
            connection.transport.abort()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        guards.check_host(request, self._host)
        self._may_play(request)
        if request.body_exists:
            raise web.HTTPBadRequest
        response = await handler(request)
        if not response.prepared:
            response.headers.update(guards.safe_headers(request.host))
        return response

    def _may_play(self, request: web.Request) -> bool:
        """Or only watch. With neither secret, or once the game is closed, there is nothing here."""
        secret = request.match_info.get("secret", "").encode(errors="replace")
        play, watch = (compare_digest(secret, each.encode()) for each in self._keys[:2])
        if not ((play or watch) and self.is_current):
            raise web.HTTPNotFound
        return play

    @property
    def is_current(self) -> bool:
        """Whether its game is still the one that is open."""
        session = self.room.controller.session
        return bool(session and session.save is self.room.save)

    async def _to_page(self, request: web.Request) -> web.Response:
        return web.Response(status=308, headers={"Location": f"/{request.match_info['secret']}/"})

    async def _page(self, request: web.Request) -> web.Response:
        playing, snapshot = self._may_play(request), self.room.controller.snapshot(WATCHER)
        parts = self.room.parts(snapshot, playing) | {
            "result": live_part("result", playing, snapshot)
        }
        html = render("live.html", name=snapshot.name, playing=playing, parts=parts)
        return _compressed(html, "text/html")

    async def _file_of(self, request: web.Request) -> web.Response:
        if request.match_info["file"] == "live.js":
            return _compressed(static("live.js"), "text/javascript")
        return _compressed(board_style() + static("live.css"), "text/css")

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        guards.check_origin(request)
        device = (
            request.query.get("device", "")[:40] or "unknown" if self._may_play(request) else None
        )
        socket = web.WebSocketResponse(max_msg_size=self._limits.message, heartbeat=GIVEN_UP_AFTER)
        if not socket.can_prepare(request):
            raise web.HTTPBadRequest
        if not (page := self.room.join(device, request.query.get("name", ""))):
            raise web.HTTPServiceUnavailable
        self._sockets.add(transport := request.transport)
        try:
            await socket.prepare(request)
            telling = asyncio.create_task(self._tell(page, socket))
            telling.add_done_callback(lambda _: transport.close() if transport else None)
            try:
                await self._hear(page, socket, request)
            finally:
                telling.cancel()
        finally:
            self._sockets.discard(transport)
            self.room.leave(page)
        return socket

    async def _hear(self, page: Page, socket: web.WebSocketResponse, request: web.Request) -> None:
        pace = guards.Pace(self._limits)
        async for message in socket:
            send = messages.read(message.data) if message.type is WSMsgType.TEXT else None
            await pace.wait()
            if not (send and self._may_play(request)):
                await socket.close(code=WSCloseCode.POLICY_VIOLATION)
                return
            page.take(send)

    async def _tell(self, page: Page, socket: web.WebSocketResponse) -> None:
        """Each page has a task, and is sent only the latest, so a slow one holds up nobody."""
        with suppress(ConnectionError, TimeoutError):
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(page.changed.wait(), HEARTBEAT)
                if self.is_current and page.changed.is_set() and (headline := page.headline()):
                    await asyncio.wait_for(socket.send_json(headline), GIVEN_UP_AFTER)
                    await asyncio.sleep(HEAD_START)
                if not self.is_current:
                    return
                news = page.news(self.room.parts) if page.changed.is_set() else {}
                await asyncio.wait_for(socket.send_json(news), GIVEN_UP_AFTER)


def _compressed(text: str, kind: str) -> web.Response:
    response = web.Response(text=text, content_type=kind)
    response.enable_compression()
    return response
