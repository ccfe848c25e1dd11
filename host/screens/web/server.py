"""The main loop's end of the phone page and the table view: their ports, links and seats."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from host.screens.web.handsets import Handsets
from host.screens.web.link import Link
from host.screens.web.network import EVERY_INTERFACE, lan_address, listen
from host.screens.web.seats import Seating
from host.views import View

if TYPE_CHECKING:
    from host.screens.web.site import Listener, Site


class Sound(NamedTuple):
    """What the HTTPS pages need."""

    handsets: Handsets
    certificate: Path
    is_required: bool  # the computer has no microphone of its own


class PhoneServer:
    def __init__(
        self, lang: str, port: int = 8642, host: str | None = None, link: Link | None = None
    ) -> None:
        """An earlier `link` brings back its address and its seats."""
        self.url = self.table_url = self.tv_url = ""
        self.microphone_url: str | None = None
        self._link = link or Link(port)
        self._host = host or os.environ.get("PARTY_HOST_BIND") or EVERY_INTERFACE
        self.seating = Seating(lang, self._link.seats)
        self._listeners: list[Listener] = []  # that are not served yet
        self._sound: Sound | None = None
        self._site: Site | None = None

    @property
    def port(self) -> int:
        return self._link.port

    @property
    def link(self) -> Link:
        return replace(self._link, seats=self.seating.tokens())

    def start(self, sound: Sound | None = None) -> str:
        """The join link."""
        self.listen(sound)
        self.serve()
        return self.url

    def listen(self, sound: Sound | None = None) -> None:
        """From now on the links are known, and connections wait for `serve`."""
        if self.url:
            return
        with ExitStack() as opened:
            sockets = [opened.enter_context(it) for it in listen(self._host, self.port)]
            address, port = sockets[0].getsockname()
            address = lan_address() if address == EVERY_INTERFACE else address
            self._link = replace(self._link, port=port)
            self._listeners = [(it, None) for it in sockets]
            self._listeners += self._listen_securely(sound, address) if sound else []
            opened.pop_all()
        self.url = f"http://{address}:{port}/{self._link.code}/"
        self.table_url, self.tv_url = f"{self.url}table", f"http://{address}:{port}/{self._link.tv_code}"
        self._sound = sound

    def serve(self) -> None:
        if not self._listeners:
            return
        from host.screens.web.site import Site  # aiohttp is slow to import

        sound, listeners, self._listeners = self._sound, self._listeners, []
        setup = {
            "url": self.url,
            "tv_url": self.tv_url,
            "secure_port": self._link.secure_port if sound else None,
            "needs_phone": bool(sound and sound.is_required),
        }
        self._site = Site(self.seating, sound and sound.handsets, self._link, setup)
        self._site.start(listeners)

    def _listen_securely(self, sound: Sound, address: str) -> list["Listener"]:
        from host.screens.web.certificate import tls_context  # cryptography is slow to import

        context = tls_context(sound.certificate, address)
        sockets = listen(self._host, self._link.secure_port or (self.port + 1) % 2**16)
        self._link = replace(self._link, secure_port=sockets[0].getsockname()[1])
        self.microphone_url = f"https://{address}:{self._link.secure_port}/{self._link.code}/microphone"
        return [(it, context) for it in sockets]

    def speak(self, lang: str) -> None:
        self.seating.lang = lang

    def publish(self, views: Mapping[str, View], is_guarded: bool = False) -> None:
        """Every key but TABLE and SCREEN is a seat on offer."""
        if self.seating.publish(views, is_guarded) and self._site:
            self._site.refresh()

    def close(self) -> None:
        while self._listeners:
            self._listeners.pop()[0].close()
        site, self._site = self._site, None
        if site:
            site.close()
