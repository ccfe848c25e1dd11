"""Learns the path from loudspeaker to microphone, and predicts the echo.

A partitioned frequency-domain Kalman filter. It learns slowly from sound that it cannot explain, so a player
who talks over the host does not upset it, and subtracting its prediction leaves that player's voice whole.
"""

import numpy as np

from host.audio.samples import BLOCK, Samples

PARTITIONS = 26
TAPS = PARTITIONS * BLOCK
SPAN = TAPS + BLOCK  # of played sound that one block of echo depends on
_CHANGE = 4e-4  # how much of the path is expected to change in a block
_DRIFT_EVERY = 8  # blocks
_MOST_DRIFT = 300e-6 * _DRIFT_EVERY * BLOCK
_SHIFT_FFT = 4608


class EchoFilter:
    def __init__(self, coupling: float) -> None:
        """`coupling` is a first guess of the echo's power over the played power."""
        shape = (PARTITIONS, BLOCK + 1)
        self._path = np.zeros(shape, np.complex64)
        self._played = np.zeros(shape, np.complex64)
        self._decay = (0.7 ** np.arange(PARTITIONS, dtype=np.float32))[:, None]
        self._variance = np.full(shape, coupling, np.float32) * self._decay
        self._unexplained = np.zeros(BLOCK + 1, np.float32)
        self._padded = np.zeros(2 * BLOCK, np.float32)
        self._echo: Samples = np.zeros(BLOCK, np.float32)
        self.unlearnt = np.zeros(BLOCK + 1, np.float32)  # the power spectrum of the echo it expects to miss
        self._updates = 0
        self._lateness = self._drift = 0.0  # in samples

    def load(self, played: Samples) -> None:
        """Replace the memory of what was played with these SPAN samples."""
        frames = np.lib.stride_tricks.sliding_window_view(played, 2 * BLOCK)[::BLOCK]
        self._played[:] = np.fft.rfft(frames[::-1])

    def predict(self, played: Samples) -> Samples:
        """The next block of echo, given the latest two blocks that were played."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(played)
        self._echo = np.fft.irfft((self._played * self._path).sum(axis=0))[BLOCK:].astype(np.float32)
        return self._echo

    def learn(self, error: Samples) -> None:
        """`error` is the microphone less the last prediction."""
        self._padded[BLOCK:] = error
        spectrum = np.fft.rfft(self._padded)
        self._unexplained += 0.3 * (np.abs(spectrum) ** 2 - self._unexplained)
        expected = self._variance * np.abs(self._played) ** 2
        self.unlearnt = expected.sum(axis=0)
        weight = 1 / (self.unlearnt + 2 * self._unexplained + 1e-9)
        step = np.fft.irfft(self._variance * self._played.conj() * (weight * spectrum))
        step[:, BLOCK:] = 0
        self._path += np.fft.rfft(step)
        strength = np.abs(self._path) ** 2
        self._variance *= 1 - _CHANGE - 0.25 * weight * expected
        self._variance += _CHANGE * (strength + 0.02 * self._decay * strength.sum(axis=0))
        self._follow_drift(error)

    def _follow_drift(self, error: Samples) -> None:
        """Two devices' clocks differ, so the delay drifts. The error then follows the echo's slope."""
        slope = (self._echo[2:] - self._echo[:-2]) / 2
        slope_power = float(slope @ slope)
        trust = 1 / (slope_power + 4 * float(error @ error) + 1e-9)
        self._lateness -= trust * float(slope @ error[1:-1])
        self._updates += 1
        if self._updates % _DRIFT_EVERY == 0:
            lateness, self._lateness = self._lateness / _DRIFT_EVERY, 0.0
            self._drift = min(max(self._drift + 0.15 * lateness, -_MOST_DRIFT), _MOST_DRIFT)
            if abs(shift := self._drift + lateness) > 0.002:
                turn = np.exp(-2j * np.pi * shift * np.fft.rfftfreq(_SHIFT_FFT))
                self.taps = np.fft.irfft(np.fft.rfft(self.taps, _SHIFT_FFT) * turn)[:TAPS].astype(np.float32)

    @property
    def taps(self) -> Samples:
        return np.asarray(np.fft.irfft(self._path)[:, :BLOCK].ravel(), np.float32)

    @taps.setter
    def taps(self, taps: Samples) -> None:
        self._path[:] = np.fft.rfft(taps.reshape(PARTITIONS, BLOCK), 2 * BLOCK)
