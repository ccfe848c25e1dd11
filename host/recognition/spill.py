"""Tells the microphone that a word was spoken into from those that it only spilled into."""

from collections import defaultdict, deque

import numpy as np
import numpy.typing as npt

from host.audio.samples import BLOCK, RATE, decibels, power
from host.audio.source import AudioChunk
from host.hearing import Origin

_STEP = BLOCK / RATE
_REMEMBERED = 1000  # blocks
_SLACK = 15  # blocks by which two microphones' clocks may differ
_QUIETEST = 1e-7  # the power that digital silence counts as
_NEARER_DB = 6.0
_SAME_RHYTHM = 0.8


class Spill:
    """Levels count from each microphone's own noise floor, since their gains differ."""

    def __init__(self) -> None:
        self._powers: dict[Origin, deque[tuple[float, float]]] = defaultdict(
            lambda: deque(maxlen=_REMEMBERED)
        )

    def note(self, chunk: AudioChunk) -> None:
        for start in range(0, len(chunk.samples), BLOCK):
            at = chunk.ends_at - (len(chunk.samples) - start) / RATE
            self._powers[chunk.origin].append((at, power(chunk.samples[start : start + BLOCK])))

    def forget(self, origin: Origin) -> None:
        self._powers.pop(origin, None)

    def is_spill(self, origin: Origin, started: float, ended: float) -> bool:
        """Whether another microphone has the same sound much louder. Two people at once differ in rhythm."""
        others = [other for other in self._powers if other != origin]
        if not others:
            return False
        times = np.arange(started - 2 * _SLACK * _STEP, ended + 2 * _SLACK * _STEP, _STEP)
        own = self._loudness(origin, times)[_SLACK:-_SLACK]
        for other in others:
            shifts = np.lib.stride_tricks.sliding_window_view(self._loudness(other, times), len(own))
            centred, own_centred = shifts - shifts.mean(axis=1, keepdims=True), own - own.mean()
            likeness = (
                centred @ own_centred / (np.linalg.norm(centred, axis=1) * np.linalg.norm(own_centred) + 1e-9)
            )
            is_nearer = (
                decibels(shifts[likeness.argmax()].max() ** 2) - decibels(own.max() ** 2) >= _NEARER_DB
            )
            if is_nearer and likeness.max() >= _SAME_RHYTHM:
                return True
        return False

    def _loudness(self, origin: Origin, times: npt.NDArray[np.floating]) -> npt.NDArray[np.floating]:
        """As a multiple of the noise floor's amplitude."""
        moments, powers = np.array(self._powers[origin]).T
        floor = max(float(np.percentile(powers, 10)), _QUIETEST)
        smooth = np.convolve(
            np.interp(times, moments, powers, left=floor, right=floor), np.ones(5) / 5, "same"
        )
        return np.sqrt(smooth / floor)
