"""What keeps everyone but the players out, and any one page from swamping the laptop."""

import asyncio
import ipaddress
import time
from contextlib import suppress
from math import inf
from typing import NamedTuple

from aiohttp import web


class Limits(NamedTuple):
    message: int = 16_384  # bytes
    pages: int = 24  # connected at once to play, and as many again to watch
    devices: int = 100  # that are ever named
    connections: int = 128  # of any sort
    loitering: float = 15  # seconds for which a connection may stay open without giving a secret
    rate: float = 30  # messages a second from one page, after the first:
    burst: int = 30


def check_host(request: web.Request, host: str) -> None:
    """Another site can point its own name at the laptop, but cannot have a bare address."""
    with suppress(ValueError):
        name = request.url.host or ""
        if name in ("localhost", host.casefold()) or ipaddress.ip_address(name):
            return
    raise web.HTTPForbidden


def check_origin(request: web.Request) -> None:
    """A browser always says which site's page is sending."""
    if request.headers.get("Origin", own := f"http://{request.host}") != own:
        raise web.HTTPForbidden


def safe_headers() -> dict[str, str]:
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cache-Control": "no-store",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }


class Pace:
    """Holds back a page that sends too fast. Nothing that it sends is lost."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._allowed_at = -inf

    async def wait(self) -> None:
        now, rate = time.monotonic(), self._limits.rate
        self._allowed_at = max(self._allowed_at, now - self._limits.burst / rate) + 1 / rate
        await asyncio.sleep(max(0, self._allowed_at - now))
