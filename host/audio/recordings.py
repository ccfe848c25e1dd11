"""Reads sound files as mono at the listening rate."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr

from host.audio.samples import RATE, Samples
from host.errors import HostError

MAX_HOURS = 4
_LOWEST_RATE = 4_000
_BLOCK_SAMPLES = 1 << 17
_MOST_OUTLIERS = 200  # samples, and at most one in a hundred
_OUTLIER = 8.0  # times the level that the other samples reach


class Recording:
    """A WAV, FLAC or OGG file of any rate and channel count. It is read in blocks, so any length fits."""

    def __init__(self, path: Path | str) -> None:
        """Reads the file once, to check it and to learn its level and how its channels relate."""
        self._path = path
        products, loudest, count = np.zeros(()), np.zeros(0, np.float32), 0
        for block, _ in self._read():
            signs = np.sign(block)  # signs only, so that an outlier cannot decide the polarity
            products = products + np.einsum("ti,tj->ij", signs, signs)
            loudest = np.sort(np.concatenate([loudest, np.abs(block).max(axis=1)]))[-_MOST_OUTLIERS - 1 :]
            count += len(block)
        if not count:
            raise HostError(f"The recording {path} is empty; record it again.")
        self._limit = _OUTLIER * float(loudest[-1 - min(count // 100, _MOST_OUTLIERS)])
        peak = float(loudest[loudest <= self._limit][-1])
        # A channel that is wired the wrong way round would cancel the others.
        polarity = np.where(products[products.diagonal().argmax()] < 0, -1, 1)
        self._mix = (polarity / len(polarity) / max(1.0, peak)).astype(np.float32)

    def blocks(self) -> Iterator[Samples]:
        resampler = None
        for block, rate in self._read():
            resampler = resampler or soxr.ResampleStream(rate, RATE, 1, dtype="float32")
            block[np.abs(block) > self._limit] = 0
            yield resampler.resample_chunk(np.einsum("tc,c->t", block, self._mix))
        if resampler:
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)

    def _read(self) -> Iterator[tuple[Samples, int]]:
        """Blocks with a column for each channel, and their rate."""
        import soundfile

        path = self._path
        try:
            with open(path, "rb") as stream, soundfile.SoundFile(stream) as sound:
                if sound.samplerate < _LOWEST_RATE:
                    raise HostError(f"{path} is sampled at {sound.samplerate} Hz; record at 8000 Hz or more.")
                if sound.frames > MAX_HOURS * 3600 * sound.samplerate:
                    raise HostError(
                        f"{path} is cut off or longer than {MAX_HOURS} hours; save a shorter one."
                    )
                frames = _BLOCK_SAMPLES // sound.channels
                while len(block := sound.read(frames, dtype="float32", always_2d=True)):
                    yield np.nan_to_num(block, posinf=0.0, neginf=0.0), sound.samplerate
        except OSError as error:
            raise HostError(f"Cannot read the recording {path}: {error.strerror}. Check the path.") from error
        except soundfile.SoundFileError as error:
            raise HostError(
                f"{path} is empty, damaged or not a recording; use a WAV, FLAC or OGG file."
            ) from error


def read_recording(path: Path | str) -> Samples:
    return np.concatenate(list(Recording(path).blocks()))
