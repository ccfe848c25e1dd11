"""Mono float32 sound, and the few things that every part does to it."""

import numpy as np
import numpy.typing as npt
import soxr

Samples = npt.NDArray[np.float32]

RATE = 16_000  # of everything that is listened to
BLOCK = 160  # 10 ms


def silence(count: int) -> Samples:
    return np.zeros(count, np.float32)


def resample(samples: Samples, rate: int, to_rate: int) -> Samples:
    if rate == to_rate or not len(samples):
        return samples
    return np.asarray(soxr.resample(samples, rate, to_rate), np.float32)


def power(samples: Samples) -> float:
    return float(np.dot(samples, samples)) / max(len(samples), 1)


def is_digital_silence(samples: Samples) -> bool:
    """Far below one step of 16 bits. A working microphone is this quiet only behind a noise gate."""
    return bool(np.abs(samples).max(initial=0) <= 1e-6)


def decibels(mean_square: float) -> float:
    return 10 * float(np.log10(mean_square + 1e-12))


class Tape:
    """The latest stretch of an endless signal, read by position. Outside that stretch it is silent."""

    def __init__(self, seconds: float) -> None:
        self._keep = int(seconds * RATE)
        self._samples = silence(2 * self._keep)
        self._first = 0
        self.end = 0

    def append(self, samples: Samples) -> None:
        for start in range(0, len(samples), self._keep):
            piece = samples[start : start + self._keep]
            used = self.end - self._first
            if used + len(piece) > len(self._samples):
                self._samples[: self._keep] = self._samples[used - self._keep : used]
                self._first, used = self.end - self._keep, self._keep
            self._samples[used : used + len(piece)] = piece
            self.end += len(piece)

    def read(self, start: int, stop: int) -> Samples:
        out = silence(stop - start)
        low, high = max(start, self._first), min(stop, self.end)
        if low < high:
            out[low - start : high - start] = self._samples[low - self._first : high - self._first]
        return out


def meter(level: float, samples: Samples) -> float:
    """The next reading of a level meter from 0 (-60 dB) to 1 (-10 dB), which rises at once and sinks."""
    return min(max((decibels(power(samples)) + 60) / 50, level - 2 * len(samples) / RATE, 0.0), 1.0)
