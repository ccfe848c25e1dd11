"""Measures the room through the same path as a game: noise, echo, and a few spoken words."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from host.audio.microphone import Microphone
from host.audio.samples import RATE, Samples, decibels, is_digital_silence, power, silence
from host.errors import HostError
from host.hearing import Certainty, Expectation, Heard
from host.runtime.audio_io import AudioIO

_FRAME = RATE // 50
_CLIPS_AT = 0.985
_ANSWER_TIME = 5.0
_LONGEST_STEP = 40.0


@dataclass(frozen=True)
class Echo:
    level: float  # dB below full scale, like every level here
    removed: float  # dB
    left: float
    clipped: float  # share of the samples


@dataclass(frozen=True)
class SpokenWord:
    asked: str
    heard: tuple[str, ...]  # best first
    level: float
    clipped: float
    delay: float  # seconds from its end to the transcript


class SoundCheck:
    def __init__(self, audio: AudioIO, microphone: Microphone) -> None:
        self._audio, self._microphone = audio, microphone
        self._raw: list[Samples] = []
        self._cleaned: list[Samples] = []
        microphone.monitor = self._keep

    def noise(self) -> float | None:
        """The level of the quiet room, or None if the microphone gives exact silence."""
        self._wait(0.5)  # devices click as they open
        self._forget()
        self._wait(1.5)
        raw = _joined(self._raw)
        return decibels(float(np.median(_frame_powers(raw)))) if not is_digital_silence(raw) else None

    def echo(self, line: str) -> Echo | None:
        """Play a chime, the ticking and a line. None if the microphone does not hear them."""
        speech = self._audio.speech
        speech.cue("wake")
        speech.ticking(True)
        self._wait(2.5)
        self._forget()
        self._speak(line)
        self._wait(0.5)
        speech.ticking(False)
        if self._microphone.own_voice.canceller.offset is None:
            return None
        raw, cleaned = _joined(self._raw), _joined(self._cleaned)
        level, left = decibels(power(raw)), decibels(power(cleaned))
        return Echo(level, level - left, left, _clipped(raw))

    def word(self, word: str, request: str) -> SpokenWord | None:
        """Ask for a word. None if nobody answers."""
        audio = self._audio
        self._forget()
        if not (heard := self._speak(request)):
            self._forget()
            deadline = audio.now() + _ANSWER_TIME
            heard = self._until(lambda: audio.now() > deadline and audio.listener.pending_since is None, True)
        if not heard:
            return None
        texts = tuple(hypothesis.text for hypothesis in heard[0].transcript.hypotheses)
        level = decibels(float(np.sort(_frame_powers(_joined(self._cleaned)))[-15:].mean()))
        return SpokenWord(word, texts, level, _clipped(_joined(self._raw)), audio.now() - heard[0].ended)

    def _speak(self, line: str) -> list[Heard]:
        ticket = self._audio.speech.say(line)
        return self._until(lambda: self._audio.speech.is_done(ticket))

    def _wait(self, seconds: float) -> None:
        deadline = self._audio.now() + seconds
        self._until(lambda: self._audio.now() > deadline)

    def _until(self, is_over: Callable[[], bool], or_heard: bool = False) -> list[Heard]:
        heard: list[Heard] = []
        limit = self._audio.now() + _LONGEST_STEP
        while not is_over() and not (or_heard and heard) and self._audio.now() < limit:
            heard += self._audio.step(Expectation(), lambda _: Certainty.SURE)
            if (fault := self._audio.fault) and fault.kind in ("microphone", "loudspeaker"):
                raise HostError(f"The {fault.kind} stopped. Check its plug, or choose another device.")
        return heard

    def _keep(self, raw: Samples, cleaned: Samples) -> None:
        self._raw.append(raw)
        self._cleaned.append(cleaned)

    def _forget(self) -> None:
        self._raw.clear()
        self._cleaned.clear()


def _joined(blocks: list[Samples]) -> Samples:
    return np.concatenate([silence(_FRAME), *blocks])


def _frame_powers(samples: Samples) -> Samples:
    return np.asarray(samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME).var(axis=1))


def _clipped(samples: Samples) -> float:
    return float(np.mean(np.abs(samples) >= _CLIPS_AT))
