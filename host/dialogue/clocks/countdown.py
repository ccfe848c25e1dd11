"""A timer on the host's clock that can be stopped and restarted."""

from collections.abc import Callable


class Countdown:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._left = 0.0
        self._since: float | None = None
        self._on_end: Callable[[], None] | None = None

    @property
    def is_set(self) -> bool:
        return self._on_end is not None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def left(self) -> float:
        return self._left if self._since is None else max(self._left - (self._now() - self._since), 0.0)

    def start(self, seconds: float, on_end: Callable[[], None]) -> None:
        self._left, self._since, self._on_end = seconds, self._now(), on_end

    def stop(self, at: float | None = None) -> None:
        """Stops as of `at`, which may be past: the time that a verdict or a fault took is given back."""
        if self._since is not None:
            moment = self._now() if at is None else max(at, self._since)
            self._left = max(self._left - (moment - self._since), 0.0)
            self._since = None

    def go_on(self, at_least: float = 0) -> None:
        if self._on_end is not None and self._since is None:
            self.start(max(self._left, at_least), self._on_end)

    def clear(self) -> None:
        self._left, self._since, self._on_end = 0.0, None, None

    def tick(self) -> None:
        if self._on_end is not None and self.running and self.left <= 0:
            on_end = self._on_end
            self.clear()
            on_end()
