"""Paints on the terminal's alternate screen, which has no scrollback, and restores the terminal after."""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from types import FrameType
from typing import Any, TextIO

from rich.control import Control
from rich.segment import ControlType

# Wrapping is off and every row is addressed, so nothing can ever scroll into the history.
_ENTER = f"{Control.alt_screen(True)}{Control.show_cursor(False)}\x1b[?7l"
_LEAVE = f"{Control.home()}\x1b[?7h{Control.show_cursor(True)}{Control.alt_screen(False)}"
_ERASE_ROW = Control((ControlType.ERASE_IN_LINE, 2))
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
        import msvcrt

        from jinxed.win32 import enable_vt_mode

        try:
            enable_vt_mode(msvcrt.get_osfhandle(stream.fileno()))
        except OSError:
            return False
    return True


class Canvas:
    """Holds `input_mode` while it has the screen, and restores both on exit, Ctrl-Z and a kill."""

    def __init__(
        self, stream: TextIO, input_mode: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        self._stream = stream
        self._input_mode = input_mode
        self._rows: Sequence[str] = ()
        self._restore = ExitStack()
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
            f"{Control.move_to(0, index)}{_ERASE_ROW}{row}"
            for index, row in enumerate(rows)
            if index >= len(before) or before[index] != row
        ]
        write(self._stream, "".join(changed))

    def leave(self) -> None:
        if not self.entered:
            return
        self.paint([""] * len(self._rows))  # some terminals have no alternate screen, and would keep a secret
        self.entered = False
        self._rows = ()
        write(self._stream, _LEAVE)
        with suppress(Exception):  # termios has its own error for a terminal that has hung up
            self._restore.close()

    def _enter(self) -> None:
        self.entered = True
        atexit.register(self.leave)
        self._restore.callback(atexit.unregister, self.leave)
        self._restore.callback(setattr, sys, "excepthook", sys.excepthook)
        sys.excepthook = self._leave_and_report
        if threading.current_thread() is threading.main_thread():
            for number in _SIGNALS:
                if signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, self._leave_and_resend)
                    self._restore.callback(self._release_signal, number)
        with suppress(Exception):  # as in `leave`
            self._restore.enter_context(self._input_mode())
        write(self._stream, _ENTER)

    def _release_signal(self, number: int) -> None:
        if signal.getsignal(number) == self._leave_and_resend:
            signal.signal(number, signal.SIG_DFL)

    def _leave_and_report(self, *error: Any) -> None:
        self.leave()  # first, or the traceback could scroll a secret into the history
        sys.excepthook(*error)

    def _leave_and_resend(self, number: int, _frame: FrameType | None) -> None:
        try:
            self.leave()
        finally:
            signal.signal(number, signal.SIG_DFL)
            os.kill(os.getpid(), number)
