"""What the server refuses: other sites, other host names, and too much of anything."""

import asyncio
import socket
import time
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from host.screens.web.network import LOOPBACK

MAX_MESSAGE_BYTES = 2048
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 30, 10
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 400, 50
MAX_SOUND_BYTES = 64 * 1024
SOUND_RATES = (8_000, 192_000)
SOUND_SECONDS_AT_ONCE, SOUND_SECONDS_A_SECOND = 10, 2
SHORTEST_SOUND = 0.01  # seconds that a shorter packet counts as
MAX_CONNECTIONS, MAX_CONNECTIONS_A_DEVICE = 200, 80
_SOUND_REQUEST = 0.1  # of a request, since a phone posts its sound 50 times a second
_MAX_REMEMBERED_DEVICES = 1024

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Server": "party-host",
    "X-Content-Type-Options": "nosniff",
}


class Allowance:
    """A token bucket."""

    def __init__(self, at_once: int, a_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._at_once = at_once
        self._a_second = a_second
        self._clock = clock
        self._left = float(at_once)
        self._since = clock()

    def spend(self, amount: float = 1) -> bool:
        now = self._clock()
        self._left = min(self._at_once, self._left + (now - self._since) * self._a_second)
        self._since = now
        if self._left < amount:
            return False
        self._left -= amount
        return True


class ConnectionLimit(asyncio.Protocol):
    """Hands a new connection to the web server, unless there are too many."""

    def __init__(self, server: web.Server) -> None:
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        devices = [_device(handler.transport) for handler in self._server.connections if handler.transport]
        if len(devices) >= MAX_CONNECTIONS or devices.count(_device(transport)) >= MAX_CONNECTIONS_A_DEVICE:
            transport.close()
            return
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)


def _device(transport: asyncio.BaseTransport) -> object:
    return (transport.get_extra_info("peername") or [None])[0]


def _names_this_computer(request: web.Request) -> bool:
    """Any other name would let a web site reach us by pointing its own name at our address."""
    name, _, port = request.headers.get("Host", "").lower().partition(":")
    own_name = socket.gethostname().lower()
    own_address = (request.get_extra_info("sockname") or [LOOPBACK])[0]
    known = (own_address, LOOPBACK, "localhost", own_name, f"{own_name}.local")
    return name in known and (not port or (port.isascii() and port.isdigit()))


def _from_our_own_page(request: web.Request) -> bool:
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower() != f"{request.scheme}://{request.host.lower()}":
        return False
    # Following the link from a chat or a scanner app is fine; embedding us is not.
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return not foreign or request.headers.get("Sec-Fetch-Dest") == "document"


def request_guard() -> Middleware:
    allowances: dict[str | None, Allowance] = {}

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.remote not in allowances:
            if len(allowances) >= _MAX_REMEMBERED_DEVICES:
                allowances.clear()
            allowances[request.remote] = Allowance(REQUESTS_AT_ONCE, REQUESTS_A_SECOND)
        is_sound = request.method == "POST" and request.path.endswith("/sound")
        if not allowances[request.remote].spend(_SOUND_REQUEST if is_sound else 1):
            raise web.HTTPTooManyRequests
        if not _names_this_computer(request) or not _from_our_own_page(request):
            raise web.HTTPForbidden
        return await handler(request)

    return guard


async def add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    # Older Safari does not count a WebSocket as 'self'.
    own_socket = (
        f" {'wss' if request.secure else 'ws'}://{request.host}" if _names_this_computer(request) else ""
    )
    response.headers["Content-Security-Policy"] = _POLICY.format(socket=own_socket)
