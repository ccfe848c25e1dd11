"""Recognises the host's own voice when it comes back later than the echo canceller searches."""

import re
from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz

from host.audio.echo.canceller import fft_size
from host.audio.samples import RATE, Samples
from host.audio.source import Spoken
from host.hearing import Heard

_DECIMATION = 4  # the search runs at every utterance, so it must be quick
_SAME_SOUND = 0.45  # correlation; another voice saying the same word stays below
_SENTENCE_WORDS = 4  # a player may well repeat fewer
_WORD_FOR_WORD = 90


def find_sound(sound: Samples, played: Samples) -> float | None:
    """The seconds into `played` at which the very same waveform starts."""
    if not (sound.any() and played.any()) or len(played) < len(sound):
        return None
    size = fft_size(len(played) // _DECIMATION)
    cross = np.fft.rfft(_decimated(played), size) * _whitened(_decimated(sound), size).conj()
    lags = (len(played) - len(sound)) // _DECIMATION + 1
    start = int(np.abs(np.fft.irfft(cross)[:lags]).argmax()) * _DECIMATION
    return start / RATE if _likeness(sound, played[start : start + len(sound)]) > _SAME_SOUND else None


def find_sentence(heard: Heard, spoken: Sequence[Spoken]) -> Spoken | None:
    """The latest sentence that the utterance repeats word for word, however distorted its sound."""
    words = _words(heard.transcript.text)
    for line in reversed(spoken):
        said = _words(line.text)
        if len(said) >= _SENTENCE_WORDS and fuzz.ratio(said, words[: len(said)]) >= _WORD_FOR_WORD:
            return line
    return None


def _likeness(one: Samples, other: Samples) -> float:
    """The correlation of two sounds that are lined up to within a few samples."""
    size = fft_size(len(one))
    first, second = _whitened(one, size), _whitened(other, size)
    correlation = np.roll(np.fft.irfft(first * second.conj()), _DECIMATION)[: 2 * _DECIMATION + 1]
    scale = np.linalg.norm(first) * np.linalg.norm(second) / len(first)
    return float(np.abs(correlation).max() / (scale + 1e-12))


def _whitened(samples: Samples, size: int) -> np.ndarray:
    """A flattened spectrum. Without that, any two vowels of the same pitch would correlate."""
    spectrum = np.fft.rfft(samples, size)
    return np.asarray(spectrum / np.sqrt(np.abs(spectrum) + np.float32(1e-9)))


def _decimated(samples: Samples) -> Samples:
    count = len(samples) // _DECIMATION
    return np.asarray(sum(samples[at::_DECIMATION][:count] for at in range(_DECIMATION)), np.float32)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
