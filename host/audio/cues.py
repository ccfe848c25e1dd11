"""The sound cues in audio/cues/, which audio/make_cues.py synthesises."""

import functools
import wave

import numpy as np

from host.audio.samples import Samples, resample
from host.paths import shipped

CUES = (
    *("pass", "refuse", "again", "bang", "start", "solved", "time_up", "win", "wake"),
    *(f"heartbeat_{pulse}" for pulse in range(8)),
)
TICKING = "ticking"  # a loop


@functools.lru_cache(maxsize=12)
def load_cue(name: str, rate: int) -> Samples:
    with wave.open(str(shipped(f"audio/cues/{name}.wav"))) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2").astype(np.float32)
        return resample(samples / np.float32(32768), sound.getframerate(), rate)
