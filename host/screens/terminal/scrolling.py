"""The game as a transcript, one line after another."""

import sys
from typing import TextIO

from host.screens.escaping import printable
from host.screens.labels import labels
from host.screens.terminal.canvas import Canvas, write
from host.screens.terminal.keyboard import MAX_LINE, line_reader
from host.screens.terminal.one_line import is_alone, known_lines, row_line, score_line
from host.views import View


def _task(view: View) -> tuple[str, ...]:
    if light := view.spotlight:
        return light.headline, light.detail, ", ".join(map(row_line, light.rows))
    return view.headline, view.detail, view.turn


class ScrollingTerminal:
    """On a real terminal a secret is shown on the alternate screen, and other lines wait meanwhile."""

    def __init__(self, lang: str, stream: TextIO, source: TextIO | None, drawable: bool) -> None:
        self.shows_secrets = drawable
        self._lang = lang
        self._labels = labels(lang)
        self._stream = stream
        self._reader = line_reader(source)
        self._canvas = Canvas(stream)
        self._view = View()
        self._status: tuple[str, ...] = ()
        self._held_back: list[tuple[TextIO, str]] = []

    @property
    def input_ended(self) -> bool:
        return self._reader.ended

    def show(self, view: View, level: float | None, seated: bool = False) -> None:
        if view == self._view:
            return
        before, self._view = self._view, view
        if not view.secrets or is_alone(view):
            self._hide_secrets()
        elif self.shows_secrets:
            from host.screens.terminal.drawing import Drawing  # Rich is slow to import

            width, height = self._canvas.size()
            self._canvas.paint([*Drawing(self._lang).picture(view, width, height - 2), "> "], everything=True)
        elif not before.secrets:
            self.note(self._labels["no_secrets_here"])
        status = (
            *(view.recording, view.notice, score_line(view), " | ".join(filter(None, _task(view)))),
            " · ".join(view.rules),
            *(f"{tile.title}: {tile.line} | {tile.length} | {tile.players}" for tile in view.tiles),
            *(f"{card.title}: {known_lines(card)}" for card in view.secrets if is_alone(view)),
        )
        for line in status:
            if line and line not in self._status:
                self._print(self._stream, f"  [{printable(line)}]")
        self._status = status

    def said(self, text: str) -> None:
        self._print(self._stream, f"{self._labels['host']}: {printable(text)}")

    def heard(self, text: str) -> None:
        self._print(self._stream, f"{self._labels['heard']}: {printable(text)}")

    def note(self, text: str) -> None:
        self._print(sys.stderr, printable(text))

    def invite(self, url: str, table_url: str) -> None:
        if self.shows_secrets:
            from host.screens.qr import qr_rows

            for row in qr_rows(url):
                self._print(self._stream, f"\x1b[38;5;231;48;5;16m{row}\x1b[0m")
        self._print(self._stream, f"{self._labels['phones']}: {url}")
        self._print(self._stream, f"{self._labels['tv']}: {table_url}")
        if self.shows_secrets:
            self._print(self._stream, self._labels["tv_key_in_lines"])

    def lines(self) -> list[str]:
        dropped = self._reader.dropped
        lines = self._reader.lines()
        if self._reader.dropped > dropped:
            self.note(self._labels["line_too_long"].format(limit=MAX_LINE))
        return lines

    def close(self) -> None:
        self._hide_secrets()

    def _hide_secrets(self) -> None:
        self._canvas.leave()
        held_back, self._held_back = self._held_back, []
        for stream, line in held_back:
            self._print(stream, line)

    def _print(self, stream: TextIO, line: str) -> None:
        if self._canvas.entered:
            self._held_back.append((stream, line))
        else:
            write(stream, line + "\n")
