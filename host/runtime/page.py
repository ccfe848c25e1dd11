"""The phone page's life. It outlasts games and languages, and its link outlasts the program."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from host import paths
from host.runtime.saves import page_link
from host.runtime.saves.page_link import KeptLink
from host.runtime.settings import Settings
from host.screens.web.handsets import Handsets

if TYPE_CHECKING:
    from host.screens.web.server import PhoneServer


class Page:
    def __init__(self, handsets: Handsets | None = None, needs_phone: bool = False) -> None:
        """With `handsets`, phones can be microphones."""
        self.server: PhoneServer | None = None
        self.handsets, self.needs_phone = handsets, needs_phone
        self._kept = page_link.load()
        self._games = self._kept.games if self._kept else ()

    def had_phones(self, game: Path) -> bool:
        return game.name in self._games

    def open(self, lang: str, port: int, game: Path | None) -> "PhoneServer":
        """With the last link, if the saved `game` was played on phones."""
        from host.screens.web.server import PhoneServer, Sound  # aiohttp is slow to import

        link = self._kept.link if self._kept and game and self.had_phones(game) else None
        if link and port not in (0, Settings().port, link.port):
            link = replace(link, port=port, secure_port=0)
        server, certificate = PhoneServer(lang, port, link=link), paths.data_dir() / "certificate.pem"
        server.start(Sound(self.handsets, certificate, self.needs_phone) if self.handsets else None)
        self.server = server
        return server

    def note_game(self, game: Path) -> None:
        if self.server and not self.had_phones(game):
            self._games += (game.name,)

    def keep(self) -> None:
        """A link that no game and no phone has used does not displace the last one."""
        if self.server is None:
            return
        kept = KeptLink(self.server.link, self._games)
        is_used = kept.link.seats or kept.games != (self._kept.games if self._kept else ())
        if kept != self._kept and (is_used or (self._kept and self._kept.link.code == kept.link.code)):
            page_link.save(kept)
            self._kept = kept

    def close(self) -> None:
        if self.server:
            self.server.close()
