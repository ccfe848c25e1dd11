"""A table on which the microphone hears the host's loudspeaker, computed rather than played."""

from dataclasses import dataclass, field

import numpy as np
import soxr
from scipy import signal

from host.audio.mixer import Mixer
from host.audio.samples import BLOCK, RATE
from host.voice.speech_queue import SpeechQueue
from testkit import acoustics

PLAYER_LEVEL = 0.05
HOST_LEVEL = 0.1  # of the host's speech before the echo path


@dataclass(frozen=True)
class EchoPath:
    over_player_db: float | None  # how much louder than a player the host arrives; None for no echo
    room: bool = True
    delay: float = 0.09
    distortion: float = 0.0  # 1 is about 3% at the level of speech
    drift_ppm: float = 0.0  # between the clocks of two devices
    dropout_every: float | None = None  # seconds between changes of the delay
    noise_db: float | None = 30.0  # under a player

    def echo_of(self, played):
        if self.over_player_db is None:
            return np.zeros_like(played)
        sound = played.astype(np.float64)
        if self.distortion:
            sound = np.tanh(2 * self.distortion * sound) / (2 * self.distortion)
            sound += 0.15 * self.distortion * sound**2
            sound = signal.sosfilt(signal.butter(2, 250, "highpass", fs=RATE, output="sos"), sound)
        if self.room:
            sound = acoustics.at_seat(sound.astype(np.float32), seed=5)
        if self.drift_ppm:
            sound = soxr.resample(sound, RATE, RATE * (1 + self.drift_ppm / 1e6))
        sound = np.pad(sound, (int(self.delay * RATE), RATE))
        source = np.arange(len(played))
        if self.dropout_every:
            stretch = source // int(self.dropout_every * RATE)
            source = np.maximum(
                source - np.random.default_rng(1).integers(0, 1200, stretch[-1] + 1)[stretch], 0
            )
        return (sound[source] * PLAYER_LEVEL / HOST_LEVEL * 10 ** (self.over_player_db / 20)).astype(
            np.float32
        )


@dataclass
class Turn:
    kind: str
    text: str
    started: float
    ended: float


@dataclass
class Take:
    """What the host played and what the players said, as two tracks."""

    voice: object
    turns: list = field(default_factory=list)
    spoken: list = field(default_factory=list)

    def __post_init__(self):
        self._mixer = Mixer(RATE)
        self.speech = SpeechQueue(self.voice, self._mixer.obey, threaded=False)
        self.speech.spoken = self.spoken  # all of it, not only the latest
        self._blocks = []
        self._said = []

    @property
    def now(self):
        return len(self._blocks) * BLOCK / RATE

    @property
    def played(self):
        return np.concatenate(self._blocks)

    def wait(self, seconds):
        for _ in range(round(seconds * RATE / BLOCK)):
            self._blocks.append(self._mixer.render(BLOCK))
            self.speech.follow(self._mixer.progress, self.now)

    def wait_for_host(self):
        while self.speech.is_busy:
            self.wait(0.01)

    def player_says(self, kind, text, samples):
        audible = np.flatnonzero(np.abs(samples) > 0.03 * np.abs(samples).max())
        samples = samples[max(audible[0] - 320, 0) : audible[-1] + 800]
        self._said.append(
            (len(self._blocks) * BLOCK, samples * PLAYER_LEVEL / acoustics.speech_level(samples))
        )
        self.turns.append(Turn(kind, text, self.now, self.now + len(samples) / RATE))
        self.wait(len(samples) / RATE)

    def players(self, path):
        """The microphone without the echo."""
        track = np.zeros(len(self._blocks) * BLOCK, np.float32)
        for number, (at, samples) in enumerate(self._said):
            sound = (acoustics.at_seat(samples, number % 4) if path.room else samples)[: len(track) - at]
            track[at : at + len(sound)] += sound
        if path.noise_db is not None:
            noise = acoustics.room_noise(len(track))
            track += noise * np.float32(PLAYER_LEVEL / noise.std() * 10 ** (-path.noise_db / 20))
        return track

    def microphone(self, path):
        return self.players(path) + path.echo_of(self.played)


def blocks(take, microphone):
    """Each 10 ms as (played, recorded, time at its end)."""
    played = take.played
    for end in range(BLOCK, len(played) + 1, BLOCK):
        yield played[end - BLOCK : end], microphone[end - BLOCK : end], end / RATE
