"""Typed lines, without ever blocking the game."""

import codecs
import os
import queue
import re
import sys
import threading
from collections.abc import Iterator
from functools import cache
from typing import TextIO

from host.screens.escaping import printable

MAX_LINE = 500  # characters; a longer line is dropped whole, since half a command may be another command
_MAX_WAITING_LINES = 1000
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.)")


class LineReader:
    """Whole lines from a pipe, a file, or a terminal that does its own line editing."""

    def __init__(self, source: TextIO | None) -> None:
        self.ended = False
        self.dropped = 0
        self._source = source
        self._waiting: queue.Queue[str | None] = queue.Queue(_MAX_WAITING_LINES)
        threading.Thread(target=self._read, name="typed-lines", daemon=True).start()

    def lines(self) -> list[str]:
        lines = []
        for _ in range(self._waiting.qsize()):
            line = self._waiting.get_nowait()
            if line is None:
                self.ended = True
            elif len(line) > MAX_LINE:
                self.dropped += 1
            elif text := printable(line):
                lines.append(text)
        return lines

    def _read(self) -> None:
        unfinished = ""
        try:
            for chunk in self._chunks():
                *finished, rest = re.split("[\r\n]", unfinished + chunk)
                unfinished = rest[: MAX_LINE + 1]
                for line in filter(None, finished):
                    self._waiting.put(line[: MAX_LINE + 1])
        except (OSError, ValueError):
            pass  # an input that cannot be read has ended
        self._waiting.put(unfinished)
        self._waiting.put(None)

    def _chunks(self) -> Iterator[str]:
        source = self._source
        if source is None:
            return
        try:
            descriptor = source.fileno()
        except (OSError, ValueError):
            yield from source
            return
        if sys.platform == "win32" and source.isatty():
            yield from source  # only Python's own console reader gives Unicode there
            return
        # The descriptor is read directly: a thread left waiting inside sys.stdin aborts Python at exit.
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        while data := os.read(descriptor, 65536):
            yield decoder.decode(data).replace("\ufeff", "")


@cache
def line_reader(source: TextIO | None) -> LineReader:
    """One for each input: a waiting read cannot be called off, and would take the next terminal's lines."""
    return LineReader(source)


class LineEditor:
    """Builds lines from single keys."""

    def __init__(self) -> None:
        self.draft = ""

    def press(self, keys: str) -> list[str]:
        finished = []
        for key in _ESCAPE_SEQUENCE.sub("", keys):
            if key in "\r\n":
                finished.append(printable(self.draft))
                self.draft = ""
            elif key in "\x08\x7f":
                self.draft = self.draft[:-1]
            elif key in "\x15\x1b":  # Ctrl-U, Escape
                self.draft = ""
            elif key == "\x17":  # Ctrl-W
                self.draft = re.sub(r"\S*\s*$", "", self.draft, count=1)
            elif key.isprintable() and len(self.draft) < MAX_LINE:
                self.draft += key
        return [line for line in finished if line]


if sys.platform == "win32":
    import msvcrt

    class Keys:
        """Single keys from the console, which echoes nothing that is read this way."""

        def __init__(self, source: TextIO) -> None:
            self.ended = False

        def grab(self) -> None:
            pass

        def release(self) -> None:
            pass

        def pressed(self) -> str:
            keys = ""
            while msvcrt.kbhit():
                key = msvcrt.getwch()
                if key in "\x00\xe0":
                    msvcrt.getwch()  # the second half of an arrow or function key
                else:
                    keys += key
            return keys

else:
    import contextlib
    import select
    import termios
    import tty

    class Keys:
        """Single keys from a terminal, unechoed between `grab` and `release`. Ctrl-C keeps working."""

        def __init__(self, source: TextIO) -> None:
            self.ended = False
            self._descriptor = source.fileno()
            self._modes = termios.tcgetattr(self._descriptor)
            self._decoder = codecs.getincrementaldecoder(source.encoding or "utf-8")("ignore")

        def grab(self) -> None:
            with contextlib.suppress(termios.error):
                tty.setcbreak(self._descriptor, termios.TCSANOW)

        def release(self) -> None:
            with contextlib.suppress(termios.error):
                termios.tcsetattr(self._descriptor, termios.TCSANOW, self._modes)

        def pressed(self) -> str:
            if self.ended or not select.select([self._descriptor], [], [], 0)[0]:
                return ""
            try:
                data = os.read(self._descriptor, 4096)
            except OSError:
                data = b""
            self.ended = not data
            return self._decoder.decode(data)
