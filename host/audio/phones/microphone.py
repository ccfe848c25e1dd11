"""One phone's microphone, on the host's clock and with the host's own sound taken out."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

import numpy as np
import soxr

from host.audio.echo.own_voice import OwnVoiceFilter
from host.audio.samples import RATE, meter
from host.audio.source import AudioChunk, Playback
from host.audio.timing import RealClock
from host.hearing import Heard, Origin

_FULL_SCALE = 32768
_LAGS_KEPT = 100  # packets, about two seconds


class Handset(Protocol):
    rate: int
    packets: deque[tuple[bytes, float]]  # 16-bit sound, and when it arrived by time.monotonic

    @property
    def is_the_tables(self) -> bool: ...
    @property
    def seat(self) -> str | None: ...
    @property
    def send(self) -> Callable[[object], None]: ...


class PhoneMicrophone:
    def __init__(self, handset: Handset, clock: RealClock) -> None:
        self.origin = Origin("phone", handset.seat)
        self.level, self.heard_until = 0.0, clock.now()
        self.own_voice = OwnVoiceFilter()
        self._handset, self._clock = handset, clock
        self._resampler = soxr.ResampleStream(handset.rate, RATE, 1, quality="LQ")  # better ones lag
        self._seconds = self._fed = self._fed_until = 0.0
        self._lags: deque[float] = deque(maxlen=_LAGS_KEPT)

    def read(self, playback: Playback) -> list[AudioChunk]:
        chunks = []
        while self._handset.packets:
            pcm, arrived = self._handset.packets.popleft()
            sent = np.frombuffer(pcm, "<i2").astype(np.float32) / _FULL_SCALE
            samples = self._resampler.resample_chunk(sent)
            self._seconds += len(sent) / self._handset.rate
            self._fed += len(samples) / RATE
            # Wi-Fi delivers in bursts. The promptest recent packet tells when the sound was made.
            self.heard_until = self._clock.at(arrived)
            self._lags.append(self.heard_until - self._seconds)
            self._fed_until = max(self._fed + min(self._lags), self._fed_until)
            self.level = meter(self.level, samples)
            cleaned = self.own_voice.clean(samples, self._fed_until)
            chunks.append(AudioChunk(cleaned, self._fed_until - self.own_voice.held_back / RATE, self.origin))
        return [chunk for chunk in chunks if len(chunk.samples)]

    def is_echo(self, heard: Heard, playback: Playback) -> bool:
        return self.own_voice.screen(heard, playback.spoken) is None

    def fault(self, playback: Playback) -> None:
        """A phone that falls silent is dropped instead."""
