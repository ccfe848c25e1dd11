"""Turns a dry clip into what the table's microphone would hear, as the segmenter would cut it."""

import numpy as np
import soxr
from numpy.random import Generator
from scipy import signal

from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from testkit import speech
from testkit.acoustics import speech_level


class Table:
    """Rooms are made up at random, so none of them is a room of the benchmarks."""

    def __init__(self, chance: Generator, voices: list[Samples]) -> None:
        self._chance, self._voices = chance, voices
        clips = [clip for clip in speech.read_clips() if clip.split == "train"]
        self._talk = [read_recording(clip.path) for clip in clips if clip.kind == "chatter"]
        self._noises = [read_recording(clip.path) for clip in clips if clip.kind == "noise"]

    def hear(self, dry: Samples) -> Samples:
        uniform, happens = self._chance.uniform, self._happens
        # Played faster, a voice is higher and smaller, like a child's.
        sound = self._at_speed(dry, uniform(1.1, 1.25) if happens(0.12) else uniform(0.88, 1.1))
        sound = np.pad(sound, (int(uniform(0.08, 0.36) * RATE), int(uniform(0.0, 0.2) * RATE)))
        if happens(0.75):
            sound = self._in_room(sound)
        level = speech_level(sound)
        sound = sound + level * self._under(self._hiss(len(sound)), uniform(14, 45))
        if happens(0.2):
            sound = sound + level * self._under(self._piece(self._noises, len(sound)), uniform(8, 22))
        elif happens(0.25):
            sound = sound + level * self._under(self._piece(self._talk, len(sound)), uniform(8, 22))
        return self._through_microphone(sound)

    def no_speech(self) -> Samples:
        """A laugh, a cough, a clatter or a murmur, for which nothing is to be written."""
        length = int(self._chance.uniform(0.25, 1.5) * RATE)
        kind = self._chance.choice(3, p=(0.65, 0.2, 0.15))
        if kind == 0:
            pieces = [self._piece(self._noises, length) for _ in range(2)]
            sound = self._at_speed(max(pieces, key=np.std), self._chance.uniform(0.7, 1.3))
        elif kind == 1:
            sound = self._clatter(length)
        else:
            sound = np.sum([self._under(self._piece(self._voices, length), 0) for _ in range(7)], axis=0)
        return self.hear(np.asarray(sound + 1e-5 * self._hiss(len(sound)), np.float32))

    def _happens(self, probability: float) -> bool:
        return self._chance.random() < probability

    def _at_speed(self, sound: Samples, speed: float) -> Samples:
        return soxr.resample(sound, RATE * speed, RATE, quality="LQ")

    def _in_room(self, sound: Samples) -> Samples:
        """The direct sound, a few early reflections, and a tail whose treble dies first."""
        decay = self._chance.uniform(0.2, 0.8 if self._happens(0.3) else 0.5)
        seconds = np.arange(int(decay * RATE)) / RATE
        white = self._chance.standard_normal(len(seconds))
        bass = signal.lfilter([0.4], [1, -0.6], white)
        treble_decay = decay * self._chance.uniform(0.5, 1.0)
        response = bass * 10 ** (-3 * seconds / decay) + (white - bass) * 10 ** (-3 * seconds / treble_decay)
        response *= np.minimum(1, seconds / 0.015)
        response[self._chance.integers(16, 400, 8)] += self._chance.uniform(2, 8, 8)
        response *= 10 ** (-self._chance.uniform(-4, 8) / 20) / np.linalg.norm(response)
        response[0] = 1
        return signal.fftconvolve(sound, response)[: len(sound)]

    def _hiss(self, length: int) -> Samples:
        return signal.lfilter(
            [1], [1, -self._chance.uniform(0.3, 0.98)], self._chance.standard_normal(length)
        )

    def _clatter(self, length: int) -> Samples:
        """Struck things: a few resonances that ring out."""
        strikes = np.zeros(length)
        strikes[self._chance.integers(0, length // 2, self._chance.integers(1, 6))] = 1
        seconds = np.arange(RATE // 2) / RATE
        pitches = np.exp(self._chance.uniform(np.log(120), np.log(6000), 5))
        ring = np.sin(2 * np.pi * np.outer(pitches, seconds)).sum(0) + self._hiss(len(seconds)) / 3
        return signal.fftconvolve(strikes, ring * np.exp(-seconds / self._chance.uniform(0.01, 0.12)))[
            :length
        ]

    def _piece(self, sounds: list[Samples], length: int) -> Samples:
        sound = sounds[self._chance.integers(len(sounds))]
        return np.take(sound, self._chance.integers(len(sound)) + np.arange(length), mode="wrap")

    def _under(self, sound: Samples, decibels: float) -> Samples:
        return sound / speech_level(sound) * 10 ** (-decibels / 20)

    def _through_microphone(self, sound: Samples) -> Samples:
        uniform = self._chance.uniform
        sound = signal.lfilter([1, uniform(-0.6, 0.6)], [1], sound)
        if self._happens(0.2):
            band = signal.butter(2, (uniform(80, 350), uniform(3400, 7800)), "band", fs=RATE, output="sos")
            sound = signal.sosfilt(band, sound)
        if self._happens(0.08):  # a shout
            sound = np.tanh(sound / np.abs(sound).max() * uniform(1.5, 4))
        return np.asarray(sound, np.float32)
