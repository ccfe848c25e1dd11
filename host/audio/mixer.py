"""Mixes queued speech, cues and the ticking into the one signal that the loudspeaker plays."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from host.audio.cues import TICKING, load_cue
from host.audio.samples import Samples, resample, silence


@dataclass(frozen=True)
class Clip:
    """Play this after the clips before it. Numbers rise."""

    number: int
    samples: Samples
    rate: int
    pause: float = 0.0


@dataclass(frozen=True)
class Cue:
    name: str


@dataclass(frozen=True)
class Ticking:
    on: bool


@dataclass(frozen=True)
class Volume:
    gain: float


@dataclass(frozen=True)
class Hush:
    pass


Command = Clip | Cue | Ticking | Volume | Hush


@dataclass(frozen=True)
class Progress:
    """The numbers of the latest clips to have started and to have finished."""

    started: int = 0
    finished: int = 0


_FADE = 0.008  # seconds; a sound that is cut dead clicks
_KNEE = 0.8


class Mixer:
    """`obey` does the slow work and `render` never waits, so each may have a thread of its own."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.progress = Progress()
        self._inbox: deque[Clip | Hush | Samples] = deque()
        self._clips: deque[Clip] = deque()
        self._position = 0  # in the first clip; negative during the pause before it
        self._cues: list[Samples] = []
        self._loop = load_cue(TICKING, rate)
        self._loop_position = 0
        self._ticking = False
        self._gain = 1.0

    def obey(self, command: Command) -> None:
        match command:
            case Clip(number, samples, rate, pause):
                self._inbox.append(Clip(number, resample(samples, rate, self.rate), self.rate, pause))
            case Cue(name):
                self._inbox.append(load_cue(name, self.rate))
            case Hush():
                self._inbox.append(command)
            case Ticking(on):
                self._ticking = on
            case Volume(gain):
                self._gain = gain

    def render(self, count: int) -> Samples:
        while self._inbox:
            item = self._inbox.popleft()
            if isinstance(item, Clip):
                self._clips.append(item)
            elif isinstance(item, Hush):
                self._hush()
            else:
                self._cues.append(item)
        out = silence(count)
        self._add_clips(out)
        for cue in self._cues:
            out[: len(cue)] += cue[:count]
        self._cues = [cue[count:] for cue in self._cues if len(cue) > count]
        if self._ticking:  # the same loop from the same start, whatever the fuse
            out += self._loop.take(np.arange(self._loop_position, self._loop_position + count), mode="wrap")
        self._loop_position = (self._loop_position + count) % len(self._loop) if self._ticking else 0
        out *= self._gain
        return _limit(out)

    def _add_clips(self, out: Samples) -> None:
        filled = 0
        while filled < len(out):
            if self._position < 0:
                rest = min(-self._position, len(out) - filled)
                self._position += rest
                filled += rest
                continue
            if not self._clips:
                return
            clip = self._clips[0]
            part = clip.samples[self._position : self._position + len(out) - filled]
            out[filled : filled + len(part)] = part
            filled += len(part)
            self._position += len(part)
            if self._position < len(clip.samples):
                self.progress = Progress(clip.number, self.progress.finished)
            else:
                self.progress = Progress(clip.number, clip.number)
                self._clips.popleft()
                self._position = -int(clip.pause * self.rate)

    def _hush(self) -> None:
        if self._clips and self._position > 0:
            tail = self._clips[0].samples[self._position : self._position + int(_FADE * self.rate)]
            self._cues.append(tail * np.linspace(1, 0, len(tail), dtype=np.float32))
        self._clips.clear()
        self._position = 0
        self.progress = Progress(self.progress.started, self.progress.started)


def _limit(out: Samples) -> Samples:
    """Round off what would clip."""
    over = np.abs(out) > _KNEE
    if over.any():
        excess = (np.abs(out[over]) - _KNEE) / (1 - _KNEE)
        out[over] = np.sign(out[over]) * (_KNEE + (1 - _KNEE) * np.tanh(excess))
    return out
