"""Serves the phone page and the table view from a thread of its own."""

import asyncio
import logging
import os
import secrets
import socket
import threading
from collections.abc import Callable, Mapping

from aiohttp import web

from host.screens.web.guards import ConnectionLimit
from host.screens.web.network import EVERY_INTERFACE, lan_address, listen
from host.screens.web.seats import Seating
from host.screens.web.site import Site
from host.views import Tap, View

# No look-alikes, since the link is typed by hand on a TV. 16 of these are 79 bits.
_CODE_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 16

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # a malformed request must not print over the game


class PhoneServer:
    def __init__(self, lang: str, port: int = 8642, host: str | None = None) -> None:
        self.url = ""
        self.table_url = ""
        self.port = port
        self._lang = lang
        self._host = host or os.environ.get("PARTY_HOST_BIND") or EVERY_INTERFACE
        self._seating = Seating()
        self._stop = asyncio.Event()
        self._running: tuple[Site, asyncio.AbstractEventLoop, threading.Thread] | None = None

    def start(self) -> str:
        """The join link. Connections are accepted from the moment this returns."""
        if self._running:
            return self.url
        sockets = listen(self._host, self.port)
        address, self.port = sockets[0].getsockname()
        code = "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))
        self.url = f"http://{lan_address() if address == EVERY_INTERFACE else address}:{self.port}/{code}/"
        self.table_url = f"{self.url}table"
        site = Site(self._seating, self._lang, code, self.url)
        loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        serving = self._serve(site, sockets)
        thread = threading.Thread(target=loop.run_until_complete, args=[serving], name="phones", daemon=True)
        thread.start()
        self._running = site, loop, thread
        return self.url

    def publish(self, views: Mapping[str, View]) -> None:
        """Every key but TABLE and SCREEN is a seat on offer."""
        if self._seating.publish(views):
            self._tell_site(Site.refresh)

    def taps(self) -> list[Tap]:
        return self._seating.taps()

    def seated(self) -> frozenset[str]:
        """A sleeping phone still holds its seat."""
        return self._seating.seated()

    def rename(self, old: str, new: str) -> None:
        self._seating.rename(old, new)

    def free_seats(self) -> None:
        self._seating.free_all()
        self._tell_site(Site.refresh)

    def close(self) -> None:
        if self._running:
            _, loop, thread = self._running
            self._running = None
            loop.call_soon_threadsafe(self._stop.set)
            thread.join(timeout=3)
            if not thread.is_alive():
                loop.close()

    def _tell_site(self, call: Callable[[Site], None]) -> None:
        if self._running:
            site, loop, _ = self._running
            loop.call_soon_threadsafe(call, site)

    async def _serve(self, site: Site, sockets: list[socket.socket]) -> None:
        runner = web.AppRunner(
            site.application(), access_log=None, logger=_log, keepalive_timeout=5, shutdown_timeout=0.5
        )
        await runner.setup()
        server = runner.server
        assert server is not None
        loop = asyncio.get_running_loop()
        accepting = [await loop.create_server(lambda: ConnectionLimit(server), sock=it) for it in sockets]
        await self._stop.wait()
        for listener in accepting:
            listener.close()
        await runner.cleanup()
