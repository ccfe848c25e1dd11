"""Writes events as JSON Lines."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path

import msgspec

from host.engine.core import Event
from host.errors import explained


def log_line(seconds: float, event: Event) -> str:
    fields = msgspec.to_builtins(event)
    return json.dumps({"event": fields.pop("event"), "t": round(seconds, 3), **fields}, ensure_ascii=False)


class EventLog:
    """A log that can no longer be written gives one warning, and play goes on."""

    def __init__(self, path: Path | None, warn: Callable[[str], None], append: bool = False) -> None:
        self._warn = warn
        with explained(f"Cannot write {path}", "Choose another place for --log."):
            self._file = (
                path.open("a" if append else "w", encoding="utf-8", errors="replace") if path else None
            )

    def write(self, seconds: float, event: Event) -> None:
        if self._file is None:
            return
        try:
            self._file.write(log_line(seconds, event) + "\n")
            self._file.flush()
        except OSError as error:
            self._warn(f"Warning: the log cannot be written ({error.strerror}). Play goes on without it.")
            self.close()

    def close(self) -> None:
        file, self._file = self._file, None
        if file is not None:
            with contextlib.suppress(OSError):
                file.close()
