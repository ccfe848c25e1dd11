"""The pages and their channels. Everything lives below the join code."""

import asyncio
import logging
import secrets
import socket
import ssl
import threading
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from aiohttp import web

from host.paths import shipped
from host.screens.art.pictures import picture
from host.screens.labels import labels
from host.screens.qr import qr_svg
from host.screens.web import guards
from host.screens.web.channels import Channels, Peer
from host.screens.web.handsets import Handsets
from host.screens.web.link import Link
from host.screens.web.peers import Browser, SoundPeer
from host.screens.web.seats import Seating

_PAGES = Path(__file__).parent / "pages"
_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_KEEP_A_DAY = {"Cache-Control": "private, max-age=86400"}

# Well over the pages' heartbeat of 5 s, or a post would meet a connection that is just being closed.
# No longer, since idle connections count against the limit.
KEEP_ALIVE_SECONDS = 12

Listener = tuple[socket.socket, ssl.SSLContext | None]

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # a malformed request must not print over the game


class Site:
    """Serves from a thread of its own. `setup` is what the pages are told of the host."""

    def __init__(
        self, seating: Seating, handsets: Handsets | None, link: Link, setup: Mapping[str, object]
    ) -> None:
        self._seating, self._handsets, self._link = seating, handsets, link
        self._channels = Channels()
        self._browsers: set[Browser] = set()
        self._files = {
            path.name: (path.read_bytes(), _CONTENT_TYPES[path.suffix])
            for path in _PAGES.iterdir()
            if path.suffix in _CONTENT_TYPES
        }
        display = files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
        self._files["display.ttf"] = (display.read_bytes(), "font/ttf")
        self._files["wide.ttf"] = (
            (files("font_roboto") / "files" / "Roboto-Black.ttf").read_bytes(),
            "font/ttf",
        )
        self._files[""] = self._files["microphone"] = self._files.pop("phone.html")
        self._files["table"] = self._files.pop("table.html")
        cues = sorted(shipped("audio/cues").glob("*.wav")) if handsets else []
        self._files |= {f"cues/{path.name}": (path.read_bytes(), "audio/wav") for path in cues}
        self._setup = {**setup, "cues": [path.stem for path in cues]}

    def start(self, listeners: list[Listener]) -> None:
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        run, serving = self._loop.run_until_complete, self._serve(listeners)
        self._thread = threading.Thread(target=run, args=[serving], name="phones", daemon=True)
        self._thread.start()

    def refresh(self) -> None:
        self._loop.call_soon_threadsafe(self._refresh)

    def _refresh(self) -> None:
        for browser in self._browsers:
            browser.refresh()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(timeout=3)
        if not self._thread.is_alive():
            self._loop.close()

    async def _serve(self, listeners: list[Listener]) -> None:
        app = web.Application(middlewares=[guards.request_guard()], client_max_size=guards.MAX_SOUND_BYTES)
        app.router.add_get("/{path:.*}", self._get)
        app.router.add_post("/{path:.*}", self._post)
        app.on_response_prepare.append(guards.add_security_headers)
        app.on_shutdown.append(self._channels.close)
        runner = web.AppRunner(
            app, access_log=None, logger=_log, keepalive_timeout=KEEP_ALIVE_SECONDS, shutdown_timeout=0.5
        )
        await runner.setup()
        server = runner.server
        assert server is not None
        accepting = [
            await self._loop.create_server(lambda: guards.ConnectionLimit(server), sock=sock, ssl=context)
            for sock, context in listeners
        ]
        await self._stop.wait()
        for listener in accepting:
            listener.close()
        await runner.cleanup()

    def _name_in(self, request: web.Request) -> str:
        code, slash, name = request.match_info["path"].partition("/")
        if _is_code(code, self._link.tv_code) and not name:
            raise web.HTTPFound(f"/{self._link.code}/table")
        if not _is_code(code, self._link.code):
            raise self._not_found()
        if not slash:
            raise web.HTTPFound(f"/{self._link.code}/")
        return name

    def _not_found(self) -> web.HTTPNotFound:
        return web.HTTPNotFound(text=labels(self._seating.lang)["wrong_link"])

    async def _get(self, request: web.Request) -> web.StreamResponse:
        name, lang = self._name_in(request), self._seating.lang
        kind, _, transport = name.partition("-")
        if transport == "socket":
            return await self._channels.serve_socket(request, self._peer(kind))
        if transport == "events":
            return await self._channels.serve_events(request, self._peer(kind))
        if name == "setup.json":
            return web.json_response({"lang": lang, "labels": labels(lang), **self._setup})
        if name == "qr.svg":
            return web.Response(body=qr_svg(str(self._setup["url"])), content_type="image/svg+xml")
        if name.startswith("art/") and (drawn := picture(name.removeprefix("art/"))):
            return web.Response(text=drawn, content_type="image/svg+xml", headers=_KEEP_A_DAY)
        if name not in self._files:
            raise self._not_found()
        body, content_type = self._files[name]
        return web.Response(body=body, content_type=content_type)

    async def _post(self, request: web.Request) -> web.StreamResponse:
        name = self._name_in(request)
        if name not in ("message", "sound"):
            raise self._not_found()
        return await self._channels.serve_post(request, is_sound=name == "sound")

    def _peer(self, kind: str) -> Peer:
        if kind == "sound" and self._handsets:
            return SoundPeer(self._seating, self._handsets)
        if kind not in ("phone", "table"):
            raise self._not_found()
        return Browser(self._seating, kind == "table", self._browsers)


def _is_code(given: str, code: str) -> bool:
    return secrets.compare_digest(given.lower().encode(errors="replace"), code.encode())
