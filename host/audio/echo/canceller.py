"""Takes what the host played out of what the microphone recorded.

The two streams are lined up by correlation, and again whenever a device drops samples. Until an echo has
been found the microphone is left alone, so a headset or hand microphone loses nothing.
"""

import numpy as np

from host.audio.echo.adaptive_filter import SPAN, TAPS, EchoFilter
from host.audio.echo.residue import ResidueSuppressor
from host.audio.samples import BLOCK, RATE, Samples, Tape, power, silence

_WINDOW = 6400  # of microphone sound that is looked for in what was played
_USUAL_REACH = 36_000  # the longest delay that is searched at first; Bluetooth takes a fifth of it
_FFT_STEP = 16_384
_TRIAL = 8 * BLOCK
_WORKING = 0.25  # a filter that leaves less of the sound than this is not compared with a new one
_LEARNT = 0.003  # and one that leaves less than this learns only now and then, to save CPU
_REVISION = 4 * BLOCK
_LEAD = 64  # taps before the direct sound
_CLEAR_PEAK = 9.0  # standard deviations
_SILENT = 1e-9
_FIRST_LOOK = 150  # blocks of sound after which an echo would have been found
_TRAINING = 60  # blocks that a new filter learns from at once


class EchoCanceller:
    def __init__(self) -> None:
        self.played, self.recorded = Tape(35), Tape(3)
        self.reach = _USUAL_REACH  # samples; searching further costs more
        self.offset: int | None = None  # a recorded position plus this is the played position
        self.suppressor = ResidueSuppressor()
        self.is_audible = False  # the host's sound is reaching the microphone
        self._filter: EchoFilter | None = None
        self._done = 0  # recorded samples that have been cleaned
        self._sounded_until = -10 * RATE  # in played positions
        self._sounding_blocks = self._since_search = self._misses = 0
        self._recorded_power = self._echo_power = self._error_power = 0.0
        self._has_moved = False
        self._coupling = 1.0
        self._upset_blocks = 0
        self._candidate = self._sightings = 0

    @property
    def held_back(self) -> int:
        """Samples that have gone in and not yet come out."""
        return self.recorded.end - self._done + BLOCK

    @property
    def is_upset(self) -> bool:
        """The echo has moved, and subtracting it does not work until it is found again."""
        return self._upset_blocks > 0 or self._has_moved

    def expect_move(self) -> None:
        """Distrust the alignment for a moment, and check it."""
        if self._filter:
            self._upset_blocks = 15

    def play(self, samples: Samples) -> None:
        self.played.append(samples)
        if power(samples) > _SILENT:
            self._sounded_until = self.played.end

    def clean(self, samples: Samples) -> Samples:
        out = [silence(0)]
        for start in range(0, len(samples), RATE):
            self.recorded.append(samples[start : start + RATE])
            while self._done + BLOCK <= self.recorded.end:
                self._done += BLOCK
                out.append(self._clean_block(self.recorded.read(self._done - BLOCK, self._done)))
        return np.concatenate(out)

    def _clean_block(self, block: Samples) -> Samples:
        self.is_audible = self._has_moved = False
        if self.played.end - self._sounded_until > self.reach + TAPS:
            return self.suppressor.process(block, None)
        self._sounding_blocks += self.played.end - self._sounded_until < 5 * BLOCK
        self._since_search += 1
        if self.offset is not None and self._done + self.offset > self.played.end + 2 * BLOCK:
            self.expect_move()  # the offset points at sound that has not been played yet, so it is wrong
        hurried = self._upset_blocks or (self._filter is None and self._sounding_blocks < _FIRST_LOOK)
        # An echo whose delay has changed looks like a player.
        suspicious = (
            self._filter and self.suppressor.player_heard and self._error_power < 4 * self._echo_power
        )
        if self._since_search >= (5 if hurried or suspicious else 25):
            self._since_search = 0
            self._line_up(_WINDOW // 3 if self._upset_blocks or suspicious else _WINDOW)
        if self._filter is None:
            return self.suppressor.process(block, None)

        played = self._played_before(self._done, 2 * BLOCK)
        echo = self._filter.predict(played)
        error = block - echo
        self.is_audible = power(played) > _SILENT
        self._recorded_power += 0.3 * (power(block) - self._recorded_power)
        self._echo_power += 0.3 * (power(echo) - self._echo_power)
        self._error_power += 0.3 * (power(error) - self._error_power)
        # Subtracting an echo that is not there adds sound, which a player's voice does not do.
        if self._error_power > 1.5 * self._recorded_power + _SILENT:
            self.expect_move()
        elif self._upset_blocks:
            self._upset_blocks -= 1
        if not self._upset_blocks:
            is_learnt = self._error_power < _LEARNT * self._recorded_power
            if not is_learnt or self._done % _REVISION < BLOCK:
                self._filter.learn(error)
            return self.suppressor.process(error, played, unlearnt=self._filter.unlearnt)
        return self.suppressor.process(block, played, upset=self._coupling)

    def _played_before(self, recorded_position: int, count: int) -> Samples:
        assert self.offset is not None
        return self.played.read(recorded_position + self.offset - count, recorded_position + self.offset)

    def _line_up(self, length: int) -> None:
        recorded = self.recorded.read(self._done - length, self._done)
        first = self.played.end - self.reach - length - TAPS
        played = self.played.read(first, self.played.end)
        if power(played) < _SILENT or not recorded.any():  # a muted microphone tells nothing about the room
            return
        size = fft_size(len(played))
        cross = np.fft.rfft(played, size) * np.fft.rfft(recorded * _taper(length), size).conj()
        to_offset = first - (self._done - length)
        if self._filter:
            # Against the predicted echo there is one sharp peak, however many walls reflect.
            found = _peak(cross * np.fft.rfft(self._filter.taps, size), len(played) - length + _LEAD)
            if found is not None:
                self._follow(self._filter, found + to_offset)
            if self._error_power < _WORKING * self._recorded_power and not self._upset_blocks:
                self._misses = self._sightings = 0
                self._centre_taps()
                return
        found = _peak(cross, len(played) - length)
        if found is None:
            self._miss()
            return
        offset = found + to_offset + _LEAD
        self._sightings = self._sightings + 1 if abs(offset - self._candidate) <= 3 else 1
        self._candidate = offset
        # An echo that turns up late may be a chance likeness between a player and the host.
        if self._sightings >= (2 if self._sounding_blocks < _FIRST_LOOK else 3):
            self._sightings = 0
            self._try_new_filter(offset)

    def _follow(self, echo_filter: EchoFilter, offset: int) -> None:
        """Move to the offset if the filter explains the sound better there."""
        if self.offset is not None and offset != self.offset:
            there, here = (self._unexplained(echo_filter, at) for at in (offset, self.offset))
            if there < min(0.8 * here, 0.9):
                self._adopt(echo_filter, offset)

    def _adopt(self, echo_filter: EchoFilter, offset: int) -> None:
        self._filter, self.offset, self._has_moved = echo_filter, offset, True
        self._upset_blocks = self._misses = 0
        self._error_power = 0.0
        echo_filter.load(self.played.read(self._done - BLOCK + offset - SPAN, self._done - BLOCK + offset))

    def _unexplained(self, echo_filter: EchoFilter, offset: int) -> float:
        """The share of the latest sound that the filter would leave at that offset."""
        count = _TRIAL
        recorded = self.recorded.read(self._done - count, self._done)
        played = self.played.read(self._done + offset - count - TAPS, self._done + offset)
        echo = np.fft.irfft(np.fft.rfft(played, 8192) * np.fft.rfft(echo_filter.taps, 8192))
        return power(recorded - echo[TAPS : TAPS + count].astype(np.float32)) / (power(recorded) + _SILENT)

    def _centre_taps(self) -> None:
        """Two devices' clocks drift apart, which would walk the direct sound off the filter's start."""
        assert self._filter
        assert self.offset is not None
        taps = self._filter.taps
        direct = int(np.argmax(np.abs(taps) > 0.5 * np.abs(taps).max()))
        if not _LEAD // 2 <= direct <= 3 * _LEAD:
            self._filter.taps = np.roll(taps, _LEAD - direct)
            self.offset += _LEAD - direct
            self._filter.load(self._played_before(self._done - BLOCK, SPAN))

    def _miss(self) -> None:
        """Drops the filter when the echo is not found again, as after headphones were plugged in."""
        if self._upset_blocks:
            self._misses += 1
            if self._misses > 20:
                self._filter, self.offset, self._upset_blocks, self._misses = None, None, 0, 0

    def _try_new_filter(self, offset: int) -> None:
        """Train a filter on the latest sound. It replaces one that does far worse on a fresh trial."""
        recorded = self.recorded.read(self._done - _WINDOW, self._done)
        played = self.played.read(self._done + offset - _WINDOW, self._done + offset)
        coupling = min(power(recorded) / (power(played) + _SILENT), 100.0)
        fresh = EchoFilter(coupling)
        stop = self._done - (_TRIAL if self._filter else BLOCK)
        start = stop - BLOCK * (_TRAINING // 3 if self._filter else _TRAINING)
        for _ in range(2):
            fresh.load(self.played.read(start + offset - SPAN, start + offset))
            for end in range(start + BLOCK, stop + 1, BLOCK):
                echo = fresh.predict(self.played.read(end + offset - 2 * BLOCK, end + offset))
                fresh.learn(self.recorded.read(end - BLOCK, end) - echo)
        if self._filter and self.offset is not None:
            to_beat = min(0.5 * self._unexplained(self._filter, self.offset), 0.5)
            if self._unexplained(fresh, offset) > to_beat:
                return
        self._adopt(fresh, offset)
        self._coupling = coupling
        self.suppressor.expect(0.1 * coupling)


def fft_size(length: int) -> int:
    return -(-length // _FFT_STEP) * _FFT_STEP


def _taper(length: int) -> Samples:
    """Hard edges would correlate with each other."""
    ramp = np.minimum(np.arange(length), np.arange(length)[::-1]) / BLOCK
    return np.asarray(np.minimum(ramp, 1), np.float32)


def _peak(cross: np.ndarray, lags: int) -> int | None:
    """The lag at which the whitened correlation stands out, if there is one."""
    size = np.abs(cross)
    correlation = np.abs(np.fft.irfft(cross / (size + 1e-4 * size.mean() + 1e-20))[:lags])
    best = int(correlation.argmax())
    around = correlation[max(best - 1500, 0) : best + 1500]
    return best if correlation[best] > _CLEAR_PEAK * np.sqrt(np.mean(around**2)) else None
