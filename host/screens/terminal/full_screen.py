"""The full-screen display, with a line to type on."""

import sys
import time
from collections import deque
from typing import TextIO

from msgspec.structs import replace

from host.screens.escaping import printable
from host.screens.qr import qr_rows
from host.screens.terminal.canvas import Canvas, write
from host.screens.terminal.drawing import METER_STEPS, Drawing, Invitation
from host.screens.terminal.keyboard import Keyboard, line_reader
from host.screens.terminal.one_line import score_line
from host.views import View

_METER_SECONDS = 0.1
_NOTE_SECONDS = 15
_REPAINT_SECONDS = 5  # erases whatever a sound library printed over the screen


class FullScreenTerminal:
    """Takes the screen at the first `show`, so that downloads and start-up errors print as usual."""

    shows_secrets = True

    def __init__(self, lang: str, stream: TextIO, source: TextIO | None) -> None:
        self._stream = stream
        self._drawing = Drawing(lang)
        self._keyboard = Keyboard(stream) if source and not source.closed and source.isatty() else None
        self._input = self._keyboard or line_reader(source)
        self._canvas = Canvas(stream, self._keyboard.terminal.cbreak) if self._keyboard else Canvas(stream)
        self._view = View()
        self._said = self._heard = ""
        self._notes: deque[str] = deque(maxlen=20)
        self._invitation: Invitation | None = None
        self._drawn: object = None
        self._picture: list[str] = []
        self._prompt_drawn: object = None
        self._prompt = ""
        self._peak = 0.0
        self._meter: int | None = None
        self._note_until = self._meter_due = self._repaint_due = 0.0
        self._closed = False

    @property
    def input_ended(self) -> bool:
        return self._input.ended

    def show(self, view: View, level: float | None, seated: bool = False) -> None:
        if self._closed:
            return
        now = time.monotonic()
        self._view = view
        self._measure(level, now)
        width, height = self._canvas.size()
        note = self._notes[-1] if now < self._note_until else ""
        invitation = None if seated and view.scores else self._invitation
        picture = (view, self._said, self._heard, width, height, note, invitation)
        prompt = (self._keyboard.editor.line if self._keyboard else "", self._meter, width)
        everything = now >= self._repaint_due or not self._canvas.entered
        if picture == self._drawn and prompt == self._prompt_drawn and not everything:
            return
        if picture != self._drawn:
            view = replace(view, caption=view.caption or self._said, heard=view.heard or self._heard)
            self._picture = self._drawing.picture(view, width, max(1, height - 1), note, invitation)
        if prompt != self._prompt_drawn:
            self._prompt = self._drawing.prompt(*prompt)
        if everything:
            self._repaint_due = now + _REPAINT_SECONDS
        self._canvas.paint([*self._picture, self._prompt], everything or picture != self._drawn)
        self._drawn, self._prompt_drawn = picture, prompt

    def said(self, text: str) -> None:
        self._said = text

    def heard(self, text: str) -> None:
        self._heard = text

    def note(self, text: str) -> None:
        self._notes.append(printable(text))
        self._note_until = time.monotonic() + _NOTE_SECONDS

    def invite(self, url: str, table_url: str) -> None:
        self._invitation = Invitation(url, table_url, tuple(qr_rows(url)))

    def lines(self) -> list[str]:
        return self._input.lines()

    def close(self) -> None:
        """Prints the notes, the host's last line and the score, since the alternate screen is discarded."""
        if self._closed:
            return
        self._closed = True
        self._canvas.leave()
        write(sys.stderr, "".join(f"{note}\n" for note in self._notes))
        write(
            self._stream,
            "".join(f"{printable(line)}\n" for line in (self._said, score_line(self._view)) if line),
        )

    def _measure(self, level: float | None, now: float) -> None:
        self._peak = max(self._peak, level or 0.0)
        if now >= self._meter_due:
            self._meter = None if level is None else round(min(1.0, self._peak) * METER_STEPS)
            self._peak = 0.0
            self._meter_due = now + _METER_SECONDS
