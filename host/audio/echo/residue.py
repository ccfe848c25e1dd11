"""Suppresses the echo that subtraction leaves: late reverberation, distortion and a path that has moved."""

import numpy as np

from host.audio.samples import BLOCK, Samples, silence

WINDOW = np.sqrt(np.hanning(2 * BLOCK + 1)[:-1]).astype(np.float32)
_EDGES = np.array(sorted({round(it) for it in np.geomspace(3, BLOCK + 1, 25)}))
_STARTS = np.concatenate([[0], _EDGES[:-1]])
_WIDTHS = np.diff([*_STARTS, BLOCK + 1])
BANDS = len(_STARTS)
_RING = 0.75  # of a sound's power that is still in the room a block later
_HANGOVER = 20  # blocks


def band_power(spectrum: np.ndarray) -> np.ndarray:
    return np.asarray(np.add.reduceat(np.abs(spectrum) ** 2, _STARTS, axis=-1) / _WIDTHS + 1e-12)


class ResidueSuppressor:
    """Removes residue firmly while the host sounds alone, and gently while a player is heard above it.

    The output is one block late.
    """

    def __init__(self) -> None:
        self.player_heard = False  # in the latest block
        self.residue_power = 0.0  # that was expected in the latest block, as a mean square
        self._frame = silence(2 * BLOCK)
        self._overlap = silence(BLOCK)
        self._ringing = np.zeros(BANDS)
        self._loudest = np.zeros(BANDS)
        self._noise = np.full(BANDS, 1e-4)
        self._smoothed = np.full(BANDS, 1e-4)
        self._leak = np.ones(BANDS)  # residue over played power
        self._updates = np.zeros(BANDS)
        self._run = self._hangover = 0

    def expect(self, coupling: float) -> None:
        """Start again from a guess that this much of the played power is left."""
        self._leak[:] = coupling
        self._updates[:] = 0

    def process(
        self, block: Samples, played: Samples | None, upset: float = 0.0, unlearnt: Samples | None = None
    ) -> Samples:
        """`played` is the two blocks whose echo this is, or None if there is none.

        `upset` is the share of the played power to expect while the subtraction is not working.
        """
        spectrum, heard = self._analyse(block)
        if played is None:
            self._ringing[:] = 0
            self.player_heard, self.residue_power = True, 0.0
            return self._synthesise(spectrum)
        return self._synthesise(spectrum * np.repeat(self._gains(heard, played, upset, unlearnt), _WIDTHS))

    def _analyse(self, block: Samples) -> tuple[np.ndarray, np.ndarray]:
        self._frame = np.concatenate([self._frame[BLOCK:], block])
        spectrum = np.fft.rfft(self._frame * WINDOW)
        heard = band_power(spectrum)
        self._smoothed += 0.3 * (heard - self._smoothed)
        self._noise = np.minimum(self._noise * 1.01 + 1e-10, self._smoothed)
        return spectrum, heard

    def _synthesise(self, spectrum: np.ndarray) -> Samples:
        frame = np.fft.irfft(spectrum).astype(np.float32) * WINDOW
        out, self._overlap = self._overlap + frame[:BLOCK], frame[BLOCK:]
        return np.asarray(out, np.float32)

    def _gains(
        self, heard: np.ndarray, played: Samples, upset: float, unlearnt: Samples | None
    ) -> np.ndarray:
        source = band_power(np.fft.rfft(played * WINDOW))
        source += 0.01 * source.mean()  # a small loudspeaker spreads its distortion over all bands
        self._ringing = np.maximum(source, _RING * self._ringing)
        residue = leaked = np.maximum(self._leak, upset) * self._ringing
        if unlearnt is not None:  # bands that the filter has not learnt, as at the host's first "s"
            residue = np.maximum(leaked, 0.1 * band_power(np.sqrt(unlearnt)))
        self.residue_power = float(residue @ _WIDTHS) / BLOCK**2
        noise = 2 * self._noise

        above = heard > 12 * residue + 4 * noise
        self.player_heard = bool(above.sum() >= 3 and heard[above].sum() > 0.3 * heard.sum())
        self._run = self._run + 1 if self.player_heard else 0
        self._hangover = _HANGOVER if self._run >= 3 else max(self._hangover - 1, 0)
        if not upset:
            self._learn(heard - noise, leaked)

        caution = 2 if self._hangover else 12 if self.player_heard else 100
        audible = residue**2 / (residue + noise)  # residue below the room's noise need not be removed
        kept = np.maximum(1 - caution * audible / heard, 0) ** 2
        # Holes in the room's noise, in the rhythm of speech, would sound like speech.
        return np.asarray(np.sqrt(np.minimum(np.maximum(kept, noise / heard), 1)))

    def _learn(self, heard: np.ndarray, residue: np.ndarray) -> None:
        """Track a quantile of the leak, in the bands that the host is loud in."""
        self._loudest = np.maximum(0.9995 * self._loudest, self._ringing)
        loud = self._ringing > 0.02 * self._loudest
        self._updates += loud
        step = loud * (0.04 + 0.3 / (1 + self._updates / 20))
        self._leak *= np.exp(np.where(heard > residue, (0.3 if self._hangover else 1.5) * step, -0.5 * step))
        np.clip(self._leak, 1e-6, 1e3, out=self._leak)
