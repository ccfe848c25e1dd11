"""The pages and their WebSockets. Everything lives below the join code."""

import asyncio
import contextlib
import secrets
from importlib.resources import files
from pathlib import Path

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from host.screens.labels import labels
from host.screens.qr import qr_svg
from host.screens.web import guards
from host.screens.web.seats import Seating

_PAGES = Path(__file__).parent / "pages"
_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEARTBEAT_SECONDS = 20


class Hello(msgspec.Struct, tag="hello"):
    """Claims the seat that a token stands for. It is always answered, so pages use it as their heartbeat."""

    token: str | None = None


class Take(msgspec.Struct, tag="take"):
    seat: str


class Leave(msgspec.Struct, tag="leave"):
    pass


class Press(msgspec.Struct, tag="press"):
    command: str
    value: str = ""


class Typed(msgspec.Struct, tag="typed"):
    text: str


Message = Hello | Take | Leave | Press | Typed
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class _Browser:
    def __init__(self, socket: web.WebSocketResponse, is_table: bool) -> None:
        self.socket = socket
        self.is_table = is_table
        self.token: str | None = None
        self.sent = b""
        self.stale = asyncio.Event()


class Site:
    """Used on the server's event loop only."""

    def __init__(self, seating: Seating, lang: str, code: str, url: str) -> None:
        self.lang = lang
        self._seating = seating
        self._code = code.encode()
        self._url = url
        self._browsers: set[_Browser] = set()
        self._files = {
            path.name: (path.read_bytes(), _CONTENT_TYPES[path.suffix])
            for path in _PAGES.iterdir()
            if path.suffix in _CONTENT_TYPES
        }
        font = files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
        self._files["display.ttf"] = (font.read_bytes(), "font/ttf")
        self._files[""] = self._files.pop("phone.html")
        self._files["table"] = self._files.pop("table.html")

    def application(self) -> web.Application:
        app = web.Application(middlewares=[guards.request_guard()], client_max_size=guards.MAX_MESSAGE_BYTES)
        app.router.add_get("/{path:.*}", self._get)
        app.on_response_prepare.append(guards.add_security_headers)
        app.on_shutdown.append(self._say_goodbye)
        return app

    def refresh(self) -> None:
        for browser in self._browsers:
            if browser.sent:  # a page that has not said hello would flash the list of seats
                browser.stale.set()

    async def _get(self, request: web.Request) -> web.StreamResponse:
        code, slash, name = request.match_info["path"].partition("/")
        if not secrets.compare_digest(code.lower().encode(errors="replace"), self._code):
            raise web.HTTPNotFound(text=labels(self.lang)["wrong_link"])
        if not slash:
            raise web.HTTPFound(f"/{self._code.decode()}/")
        if name in ("phone-socket", "table-socket"):
            return await self._converse(request, is_table=name == "table-socket")
        if name == "setup.json":
            return web.json_response({"lang": self.lang, "labels": labels(self.lang), "url": self._url})
        if name == "qr.svg":
            return web.Response(body=qr_svg(self._url), content_type="image/svg+xml")
        if name not in self._files:
            raise web.HTTPNotFound(text=labels(self.lang)["wrong_link"])
        body, content_type = self._files[name]
        return web.Response(body=body, content_type=content_type)

    async def _converse(self, request: web.Request, is_table: bool) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=0.5, heartbeat=_HEARTBEAT_SECONDS, max_msg_size=guards.MAX_MESSAGE_BYTES, compress=False
        )
        await socket.prepare(request)
        browser = _Browser(socket, is_table)
        allowance = guards.Allowance(guards.MESSAGES_AT_ONCE, guards.MESSAGES_A_SECOND)
        self._browsers.add(browser)
        pushing = asyncio.create_task(self._push(browser))
        try:
            async for received in socket:
                if received.type is not WSMsgType.TEXT or not allowance.spend():
                    await socket.close(code=WSCloseCode.POLICY_VIOLATION)
                    break
                self._obey(browser, _DECODER.decode(received.data))
        except (msgspec.DecodeError, RecursionError):
            await socket.close(code=WSCloseCode.INVALID_TEXT)
        finally:
            self._browsers.discard(browser)
            pushing.cancel()
        return socket

    def _obey(self, browser: _Browser, message: Message) -> None:
        match message, browser.is_table:
            case Hello(token), _:
                # A page may repeat an old token just after taking a seat, before it learns the new one.
                if self._seating.phone_frame(browser.token).seat is None:
                    browser.token = token or browser.token
                browser.sent = b""
            case Press(command, value), True:
                self._seating.press_on_table(command, value)
            case Press(command, value), False:
                self._seating.press(browser.token, command, value)
            case Typed(text), False:
                self._seating.type_line(browser.token, text)
            case Take(seat), False:
                browser.token = self._seating.take(seat, browser.token)
                self.refresh()
            case Leave(), False:
                self._seating.leave(browser.token)
                self.refresh()
        browser.stale.set()

    async def _push(self, browser: _Browser) -> None:
        """A slow phone holds up nobody else, and skips straight to the newest frame."""
        with contextlib.suppress(ConnectionError):
            while await browser.stale.wait():
                browser.stale.clear()
                seating = self._seating
                frame = seating.table_frame() if browser.is_table else seating.phone_frame(browser.token)
                encoded = msgspec.json.encode({"lang": self.lang, **msgspec.structs.asdict(frame)})
                if encoded != browser.sent:
                    browser.sent = encoded
                    await browser.socket.send_str(encoded.decode())

    async def _say_goodbye(self, _app: web.Application) -> None:
        await asyncio.sleep(0.05)  # lets the last View, with the winner, go out
        closing = [
            browser.socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for browser in self._browsers
        ]
        await asyncio.gather(*closing, return_exceptions=True)
