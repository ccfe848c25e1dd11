"""Rendered sentences on disk, so that each is rendered once and not once an evening.

Only the host's own fixed words are kept. A sentence with a name, an answer or a card in it never is.
"""

import contextlib
import hashlib
import io
import os
from collections.abc import Iterable
from pathlib import Path

import soundfile

from host.audio.samples import Samples
from host.files import write_file
from host.paths import data_dir
from host.voice.sentences import fixed_text
from host.voice.voices import VOICE_RATE

MOST_BYTES = 100_000_000  # for all voices and languages: about an hour of speech


class LineStore:
    """A file that is lost, damaged or cannot be written only means that its sentence is rendered again."""

    def __init__(self, voice: str, wordings: Iterable[str]) -> None:
        """`voice` changes whenever the sound does. `wordings` are the host's lines, with their {blanks}."""
        self._voice, self._folder = _digest(voice)[:8], data_dir() / "voice"
        self._fixed = fixed_text(wordings)
        self._room = 0  # bytes that may be written before the folder is measured again

    @property
    def is_empty(self) -> bool:
        return not any(self._folder.glob(f"{self._voice}-*"))

    def has(self, text: str, speed: float) -> bool:
        return os.path.isfile(self._path(text, speed))

    def get(self, text: str, speed: float) -> Samples | None:
        path = self._path(text, speed)
        try:
            samples: Samples = soundfile.read(io.BytesIO(path.read_bytes()), dtype="float32")[0]
        except (OSError, ValueError, soundfile.SoundFileError):
            return None
        with contextlib.suppress(OSError):
            path.touch()  # what has gone unused for longest is deleted first
        return samples

    def keep(self, text: str, speed: float, samples: Samples) -> bool:
        """Whether it is on disk now."""
        if text not in self._fixed or not len(samples):
            return False
        path, sound = self._path(text, speed), io.BytesIO()
        soundfile.write(sound, samples, VOICE_RATE, "PCM_16", format="FLAC")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._make_room(len(sound.getvalue()))
            write_file(path, sound.getvalue())
        except OSError:
            return False
        return True

    def _make_room(self, size: int) -> None:
        if self._room < size:
            files = sorted((it.stat().st_mtime, it.stat().st_size, it) for it in self._folder.glob("*.flac"))
            self._room = MOST_BYTES - sum(length for _, length, _ in files)
            for _, length, path in files:
                if self._room >= size + MOST_BYTES // 10:
                    break
                path.unlink(missing_ok=True)
                self._room += length
        self._room -= size

    def _path(self, text: str, speed: float) -> Path:
        return self._folder / f"{self._voice}-{speed:.2f}-{_digest(text)}.flac"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
