"""The recognisers under test and the baseline, with their transcripts kept on disk."""

import argparse
import hashlib
import json
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from host.audio.samples import RATE, Samples
from host.hearing import Hypothesis, Transcript
from host.paths import shipped
from host.recognition import whisper_model
from host.recognition.recogniser import Recogniser, Stage, Transcribe
from host.recognition.selection import Ears, select

BASELINE_PAUSE = 0.7
_BASELINE_MODELS = {"en": "whisper-base.en", "de": "whisper-base"}
CACHE = Path(tempfile.gettempdir()) / "party-host-transcripts.sqlite"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", default="en")
    parser.add_argument("--ears", choices=("whisper", "vosk"), default="whisper")
    parser.add_argument("--model", help="a model's name or folder, used alone")
    parser.add_argument("--split", choices=("tune", "report"), default="report")


def open_remembering(ears: Ears, lang: str, model: str | None) -> Recogniser:
    """The game's recogniser, but no sound is decoded twice until the recogniser's code changes."""
    selection, folder = select(ears, lang, model), Path(whisper_model.__file__).parent
    sources = (
        *folder.glob(f"{selection.ears}*.py"),
        folder / "phrases.py",
        *shipped("models/adapters").glob("*"),
    )
    code = _digest(*(source.read_bytes() for source in sorted(sources)))
    return _Remembering(f"{code} {selection}", selection.load())


class Baseline:
    """faster-whisper with its default settings and the best transcript only, on stock 8-bit weights.

    It downloads its own model, unless BASELINE_MODELS names a folder with whisper-base.en/ and the like
    in CTranslate2's format.
    """

    stages: frozenset[Stage] = frozenset({"first"})

    def __init__(self, lang: str, model: str | None = None, threads: int = 0) -> None:
        from faster_whisper import WhisperModel

        name = model or _BASELINE_MODELS[lang]
        self.lang = lang
        if not Path(name).is_dir():
            folder = os.environ.get("BASELINE_MODELS")
            name = str(Path(folder, name)) if folder else name.removeprefix("whisper-")
        self._model = WhisperModel(name, compute_type="int8", cpu_threads=threads)

    def transcribe(self, request: Transcribe) -> Transcript:
        segments, _ = self._model.transcribe(request.audio, language=self.lang)
        return Transcript((Hypothesis("".join(segment.text for segment in segments).strip()),))


def baseline_hears(lang: str, model: str | None, samples: Samples) -> list[Transcript]:
    return [transcript for _, _, transcript in baseline_utterances(lang, model, samples)]


def baseline_utterances(
    lang: str, model: str | None, samples: Samples
) -> Iterator[tuple[float, float, Transcript]]:
    """The baseline cuts a recording at pauses of 0.7 s. The times leave out its padding."""
    from faster_whisper.vad import VadOptions, get_speech_timestamps

    padded, margin = np.pad(samples, (RATE // 4, RATE)), VadOptions().speech_pad_ms / 1000
    for span in get_speech_timestamps(padded, min_silence_duration_ms=int(BASELINE_PAUSE * 1000)):
        transcript = _baseline(lang, model).transcribe(Transcribe(padded[span["start"] : span["end"]]))
        yield span["start"] / RATE - 0.25 + margin, span["end"] / RATE - 0.25 - margin, transcript


@cache
def _baseline(lang: str, model: str | None) -> Recogniser:
    return _Remembering(
        f"baseline {lang} {model or _BASELINE_MODELS[lang]}",
        Baseline(lang, model, whisper_model.threads()),
    )


class _Remembering:
    def __init__(self, name: str, recogniser: Recogniser) -> None:
        self.lang, self.stages = recogniser.lang, recogniser.stages
        self._name, self._recogniser = name, recogniser
        self._database = sqlite3.connect(CACHE, timeout=60, isolation_level=None)
        self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF")
        self._database.execute("CREATE TABLE IF NOT EXISTS transcripts (key TEXT PRIMARY KEY, json TEXT)")

    def transcribe(self, request: Transcribe) -> Transcript:
        key = _digest(
            repr((self._name, request.stage, request.expectation)).encode(), request.audio.tobytes()
        )
        if row := self._database.execute("SELECT json FROM transcripts WHERE key = ?", (key,)).fetchone():
            return Transcript(tuple(Hypothesis(*pair) for pair in json.loads(row[0])))
        transcript = self._recogniser.transcribe(request)
        pairs = [(each.text, each.log_probability) for each in transcript.hypotheses]
        self._database.execute("REPLACE INTO transcripts VALUES (?, ?)", (key, json.dumps(pairs)))
        return transcript


def _digest(*parts: bytes) -> str:
    return hashlib.blake2b(b"\0".join(parts), digest_size=16).hexdigest()
