"""The phone page's life. It outlasts games and languages, and its link outlasts the program."""

import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from host import paths
from host.runtime.saves import page_link
from host.runtime.saves.page_link import KeptLink
from host.runtime.settings import Settings
from host.screens.labels import labels
from host.screens.web.handsets import Handsets
from host.screens.web.link import Link
from host.screens.web.server import PhoneServer, Sound


class Page:
    def __init__(
        self,
        handsets: Handsets | None = None,
        needs_phone: bool = False,
        port: int | None = None,
        wants_tv: bool = False,
    ) -> None:
        """With `handsets`, phones can be microphones. With a `port`, a key can start the page."""
        self.port, self.wants_tv = port, wants_tv
        self.server: PhoneServer | None = None
        self.handsets, self.needs_phone = handsets, needs_phone
        self.has_moved = False  # the saved game's phones look for it at an address that could not be had
        self._file: Path | None = None
        self._kept: KeptLink | None = None
        self._games: tuple[str, ...] = ()

    def had_phones(self, game: Path) -> bool:
        return page_link.find(game) is not None

    def open(self, lang: str, port: int, game: Path | None) -> PhoneServer:
        """With the link on which the saved `game` was played, if its ports are free."""
        found = page_link.find(game) if game else None
        if found and port in (0, Settings().port, found[1].link.port):
            file, kept = found
            server = self._listen(lang, port, kept.link)
            now = server.link
            if now.port == kept.link.port and kept.link.secure_port in (0, now.secure_port):
                self.server, self._file, self._kept, self._games = server, file, kept, kept.games
                return server
            server.close()  # its seats would stay taken, by phones that cannot find them
            self.has_moved = True
        self.server = self._listen(lang, port, None)
        self._file = page_link.new_file(self.server.link)
        return self.server

    def _listen(self, lang: str, port: int, link: Link | None) -> PhoneServer:
        server, certificate = PhoneServer(lang, port, link=link), paths.data_dir() / "certificate.pem"
        server.listen(Sound(self.handsets, certificate, self.needs_phone) if self.handsets else None)
        return server

    def show_in_browser(self, lang: str, note: Callable[[str], None]) -> None:
        """In a thread, since some browsers return only when they are closed."""
        import webbrowser

        assert self.server
        url, words = self.server.table_url, labels(lang)
        # Without a desktop, Python would start a text browser in the game's own terminal.
        has_desktop = sys.platform != "linux" or any(
            map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
        )

        def show() -> None:
            if not (has_desktop and webbrowser.open(url)):
                note(words["tv_no_browser"].format(url=url))

        if has_desktop:
            note(words["tv_opened"])
        threading.Thread(target=show, name="browser", daemon=True).start()

    def note_game(self, game: Path) -> None:
        if self.server and game.name not in self._games:
            self._games += (game.name,)

    def keep(self) -> None:
        if self.server and self._file and self._games:
            kept = KeptLink(self.server.link, self._games)
            if kept != self._kept:
                page_link.save(self._file, kept)
                self._kept = kept

    def close(self) -> None:
        if self.server:
            self.server.close()
