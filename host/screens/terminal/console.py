"""The computer's own screen and keyboard."""

import logging
import os
import sys
from typing import Protocol, TextIO

from host.screens.terminal.canvas import can_draw
from host.screens.terminal.scrolling import ScrollingTerminal
from host.views import View


class Terminal(Protocol):
    @property
    def shows_secrets(self) -> bool:
        """False for a pipe or a file, where a secret could not be taken back and so is never written."""

    @property
    def input_ended(self) -> bool:
        """True once `lines` has handed over the last line there will ever be."""

    def show(self, view: View, level: float | None, seated: bool = False) -> None:
        """Cheap when nothing changed. The QR code stays up until a game runs and a phone is `seated`."""

    def said(self, text: str) -> None: ...

    def heard(self, text: str) -> None: ...

    def note(self, text: str) -> None: ...

    def invite(self, url: str, table_url: str) -> None: ...

    def lines(self) -> list[str]:
        """What was typed since the last call, and `TV_KEY` if it was pressed. Never blocks."""

    def close(self) -> None: ...


def open_terminal(
    lang: str, stream: TextIO | None = None, typed_only: bool = False, source: TextIO | None = None
) -> Terminal:
    """`stream` and `source` default to standard output and input."""
    stream = stream or sys.stdout or open(os.devnull, "w")  # noqa: SIM115
    source = source or sys.stdin
    if _in_background(source):
        return ScrollingTerminal(lang, stream, None, drawable=False)
    is_verbose = logging.getLogger("host").isEnabledFor(logging.INFO)  # its lines would tear a full screen
    if typed_only or is_verbose or not can_draw(stream):
        return ScrollingTerminal(lang, stream, source, drawable=can_draw(stream))
    from host.screens.terminal.full_screen import FullScreenTerminal  # Rich is slow to import

    return FullScreenTerminal(lang, stream, source)


def _in_background(source: TextIO | None) -> bool:
    """A background job that touched its terminal's input would be stopped."""
    if sys.platform == "win32" or source is None:
        return False
    try:
        return os.tcgetpgrp(source.fileno()) not in (0, os.getpgrp())
    except (OSError, ValueError):
        return False
