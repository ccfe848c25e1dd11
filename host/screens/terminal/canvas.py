"""The terminal's alternate screen, which has no scrollback, and the promise to give the terminal back."""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from types import FrameType
from typing import TextIO

# Wrapping is off and every row is addressed, so nothing can ever scroll into the history.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"
_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP") if hasattr(signal, name)
]


def write(stream: TextIO, text: str) -> None:
    """Play goes on when the reader has gone, or the stream's encoding lacks a character."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    try:
        stream.write(text.encode(encoding, "replace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        # Python would otherwise fail on the unwritten rest when it exits.
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
    except RuntimeError:  # a signal handler interrupted another write
        os.write(stream.fileno(), text.encode(encoding, "replace"))
    except (OSError, ValueError):
        pass


def can_draw(stream: TextIO) -> bool:
    if stream.closed or not stream.isatty() or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    if sys.platform == "win32":
        return _enable_escape_codes(stream)
    return True


if sys.platform == "win32":

    def _enable_escape_codes(stream: TextIO) -> bool:
        import ctypes
        import msvcrt

        virtual_terminal_processing = 4
        console = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        kernel = ctypes.windll.kernel32
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | virtual_terminal_processing)
        )


class Canvas:
    """`on_enter` and `on_leave` run whenever the screen changes hands, on Ctrl-Z and a kill too."""

    def __init__(
        self,
        stream: TextIO,
        on_enter: Callable[[], None] = lambda: None,
        on_leave: Callable[[], None] = lambda: None,
    ) -> None:
        self._stream = stream
        self._on_enter = on_enter
        self._on_leave = on_leave
        self._rows: Sequence[str] = ()
        self._caught: list[int] = []
        self.entered = False

    def size(self) -> tuple[int, int]:
        try:
            width, height = os.get_terminal_size(self._stream.fileno())
        except (OSError, ValueError):
            width = height = 0
        return width or 80, height or 24

    def paint(self, rows: Sequence[str], everything: bool = False) -> None:
        if not self.entered:
            self._enter()
        before = () if everything else self._rows
        self._rows = rows
        changed = [
            (index, row) for index, row in enumerate(rows) if index >= len(before) or before[index] != row
        ]
        if changed:
            write(self._stream, "".join(f"\x1b[{index + 1};1H\x1b[2K{row}" for index, row in changed))

    def leave(self) -> None:
        if not self.entered:
            return
        self.paint([""] * len(self._rows))  # some terminals have no alternate screen, and would keep a secret
        self.entered = False
        self._rows = ()
        write(self._stream, "\x1b[H" + _LEAVE)
        self._on_leave()
        atexit.unregister(self.leave)
        if threading.current_thread() is threading.main_thread():
            for number in self._caught:
                if signal.getsignal(number) == self._leave_and_obey:
                    signal.signal(number, signal.SIG_DFL)

    def _enter(self) -> None:
        self.entered = True
        atexit.register(self.leave)
        if threading.current_thread() is threading.main_thread():
            self._caught = [number for number in _SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
            for number in self._caught:
                signal.signal(number, self._leave_and_obey)
        self._on_enter()
        write(self._stream, _ENTER)

    def _leave_and_obey(self, number: int, _frame: FrameType | None) -> None:
        try:
            self.leave()
        finally:
            signal.signal(number, signal.SIG_DFL)
            os.kill(os.getpid(), number)
