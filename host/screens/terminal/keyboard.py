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
TV_KEY = "\t"  # handed over like a line, which no typed line can equal
_MAX_WAITING_LINES = 1000
_EDITING_KEYS = ("KEY_ENTER", "KEY_BACKSPACE", "KEY_CTRL_U", "KEY_CTRL_W")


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
            elif line == TV_KEY and self._source and self._source.isatty():
                lines.append(line)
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
    """One reader for each input: a blocked read cannot be cancelled, so two would compete for lines."""
    return LineReader(source)


class Keyboard:
    """Builds lines from the keys pressed on standard input. Read it inside `terminal.cbreak()`."""

    def __init__(self, stream: TextIO) -> None:
        from blessed import Terminal  # slow to import
        from blessed.line_editor import DEFAULT_KEYMAP, LineEditor

        self.ended = False
        # With styling on, blessed would query the terminal and wait for its replies.
        self.terminal = Terminal(stream=stream, force_styling=None)
        # The prompt draws its cursor at the end of the line, so keys that move it are off.
        keymap = {key: action if key in _EDITING_KEYS else None for key, action in DEFAULT_KEYMAP.items()}
        self.editor = LineEditor(limit=MAX_LINE, keymap=keymap | {"KEY_ESCAPE": keymap["KEY_CTRL_U"]})

    def lines(self) -> list[str]:
        lines = []
        try:
            while not self.ended and (key := self.terminal.inkey(timeout=0, esc_delay=0)):
                if key == TV_KEY:
                    lines.append(TV_KEY)
                elif line := printable(self.editor.feed_key(key).line or ""):
                    lines.append(line)
        except UnicodeDecodeError:
            pass  # the terminal's encoding is not the locale's
        except (EOFError, OSError):
            self.ended = True
        return lines
