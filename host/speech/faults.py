"""Notices the faults that raise no error: a muted microphone, and a computer that slept."""

import math
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Literal

from host.speech.samples import RATE, Samples, is_digital_silence

Fault = Literal["microphone", "loudspeaker", "muted", "denied", "echo", "voice", "recogniser", "slept"]
Scene = Literal["quiet", "speech", "ticking"]  # which of the host's sounds reaches the microphone

_GATE_CLOSES = 0.4  # seconds of zeros that show a noise gate or a virtual card
_MUTED_AFTER = 2.0
_HEARS_THE_WARNING = 1.0  # sound that returns so soon is the host saying "muted", which a gate lets through
_MUTED_WITHOUT_PROOF = 90.0  # longer than any fuse or hourglass
_PROOF, _PROOF_AFTER_ZEROS = 2.0, 60.0


class MuteWatch:
    """Zeros mean "muted" only from a microphone that has shown it gives none in the same scene."""

    def __init__(self) -> None:
        self.has_sounded = False
        self.forget()

    def forget(self) -> None:
        """Drops all that the microphone has shown about its silences."""
        self.muted = False
        self.silent_for = 0.0
        self._unbroken: dict[Scene, float] = defaultdict(float)
        self._silent_in: dict[Scene, float] = defaultdict(float)
        self._gated: set[Scene] = set()
        self._unexpected = self._muted_for = 0.0
        self._patience = _MUTED_WITHOUT_PROOF

    @property
    def suspects(self) -> bool:
        """The microphone is silent where it should not be, though perhaps not yet for long."""
        return self._unexpected > 0

    def hear(self, samples: Samples, scene: Scene) -> None:
        seconds = len(samples) / RATE
        if not is_digital_silence(samples):
            self.has_sounded = True
            if self.muted and self._muted_for < _HEARS_THE_WARNING:
                self._learn_gate("quiet")
                self._patience = math.inf
            self.muted, self.silent_for, self._unexpected, self._muted_for = False, 0.0, 0.0, 0.0
            self._silent_in.clear()
            self._unbroken[scene] += seconds
            return
        self.silent_for += seconds
        self._muted_for += seconds * self.muted
        if self._is_proven(scene) or self._is_proven("quiet"):
            self._unexpected += seconds
        else:
            self._unbroken["quiet"] = 0.0  # words with zeros between them are no noise floor
            self._silent_in[scene] += seconds
            if self._silent_in[scene] > _GATE_CLOSES:
                self._learn_gate(scene)
                self._unexpected = self._unexpected if self.muted else 0.0
        self.muted = self._unexpected > _MUTED_AFTER or self.silent_for > self._patience

    def _is_proven(self, scene: Scene) -> bool:
        return self._unbroken[scene] > (_PROOF_AFTER_ZEROS if scene in self._gated else _PROOF)

    def _learn_gate(self, scene: Scene) -> None:
        self._gated.add(scene)
        self._unbroken[scene] = 0.0


def _time_with_sleep() -> float:
    """Unlike the wall clock, the boot clock does not jump when a box without a battery learns the time."""
    boot_clock = getattr(time, "CLOCK_BOOTTIME", None)
    return time.time() if boot_clock is None else time.clock_gettime(boot_clock)


class SleepWatch:
    """A thread looks at the clock often, so a gap means sleep and not a host that was busy."""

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
