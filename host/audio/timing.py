"""The host's clock, real or virtual."""

import threading
import time
from collections.abc import Callable

from host.audio.samples import BLOCK, RATE
from host.audio.source import Fault


class VirtualClock:
    def __init__(self) -> None:
        self._blocks = 0

    def now(self) -> float:
        return self._blocks * BLOCK / RATE

    def advance(self, is_idle: bool) -> None:
        self._blocks += 1

    def fault(self) -> None:
        return None


class RealClock:
    def __init__(self, wait: Callable[[bool], None]) -> None:
        """`wait` sleeps for a step, or until sound arrives."""
        self._wait, self._epoch = wait, time.monotonic()
        self._sleep = SleepWatch(self.now)
        self.close = self._sleep.close

    def now(self) -> float:
        return self.at(time.monotonic())

    def at(self, monotonic: float) -> float:
        return monotonic - self._epoch

    def advance(self, is_idle: bool) -> None:
        self._wait(is_idle)

    def fault(self) -> Fault | None:
        return None if (since := self._sleep.slept_at()) is None else Fault("slept", since)


def _time_with_sleep() -> float:
    """Unlike the wall clock, the boot clock does not jump when the system time is set."""
    boot_clock = getattr(time, "CLOCK_BOOTTIME", None)
    return time.time() if boot_clock is None else time.clock_gettime(boot_clock)


class SleepWatch:
    """Detects system sleep as a gap in the clock. Its own thread reads it, so a busy loop leaves no gap."""

    _GAP = 3.0
    _WAKING = 1.0  # seconds for which a sleep is reported

    def __init__(self, now: Callable[[], float], clock: Callable[[], float] = _time_with_sleep) -> None:
        self._now, self._clock = now, clock
        self._lock = threading.Lock()
        self._looked = (now(), clock())
        self._fell_asleep: float | None = None
        self._reported_until: float | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._keep_looking, name="sleep watch", daemon=True).start()

    def slept_at(self) -> float | None:
        """When the computer fell asleep, if it has only just woken."""
        self._look()
        with self._lock:
            if self._fell_asleep is not None:
                self._reported_until = self._reported_until or self._now() + self._WAKING
                if self._now() > self._reported_until:
                    self._fell_asleep = None
            return self._fell_asleep

    def close(self) -> None:
        self._closed.set()

    def _keep_looking(self) -> None:
        while not self._closed.wait(0.25):
            self._look()

    def _look(self) -> None:
        with self._lock:
            (then, clock_then), self._looked = self._looked, (self._now(), self._clock())
            if self._looked[1] - clock_then > self._GAP:
                self._fell_asleep, self._reported_until = then, None
