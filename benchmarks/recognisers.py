"""The recognisers under test and the baseline, with their transcripts kept on disk."""

import argparse
import hashlib
import json
import sqlite3
import tempfile
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from host.speech import cross_check

from host.audio.samples import RATE, Samples
from host.hearing import Focus, Hypothesis, Transcript
from host.models import store
from host.models.catalogue import catalogue
from host.paths import content_dir
from host.recognition import recogniser, whisper, whisper_features
from host.recognition.recogniser import Recogniser, open_recogniser

BASELINE_PAUSE = 0.7
CACHE = Path(tempfile.gettempdir()) / "party-host-transcripts.sqlite"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", default="en")
    parser.add_argument("--ears", choices=("whisper", "vosk"), default="whisper")
    parser.add_argument("--model", help="a model's name or folder, used alone")
    parser.add_argument("--split", choices=("tune", "report"), default="report")


def open_remembering(ears: recogniser.Ears, lang: str, model: str | None) -> Recogniser:
    """As `open_recogniser`, but no sound is decoded twice until the recogniser's code changes."""
    modules = (whisper, whisper_features, cross_check) if model else (whisper, whisper_features)
    sources = (*(module.__file__ for module in modules), content_dir(lang) / "whisper-prompt.txt")
    code = _digest(*(Path(source).read_bytes() for source in sources))

    def remembering(stage: Recogniser, name: str) -> Recogniser:
        takes_hints = any(name == entry.second_opinion for entry in catalogue().values())
        return _Remembering(f"{code} {ears} {lang} {name}", lambda: stage, takes_hints)

    if ears == "vosk" or model:
        return remembering(open_recogniser(ears, lang, model), f"alone {model}")
    return recogniser.open_default_whisper(lang, remembering)


class Baseline:
    """faster-whisper with its default settings and the best transcript only."""

    def __init__(self, lang: str, model: str | None = None, threads: int = 0) -> None:
        from faster_whisper import WhisperModel

        name = model or store.default_for("whisper", lang)
        self._lang = lang
        self._model = WhisperModel(
            name if Path(name).is_dir() else str(store.ensure(name)), cpu_threads=threads
        )

    def recognise(self, audio: Samples, focus: Focus) -> Transcript:
        segments, _ = self._model.transcribe(audio, language=self._lang)
        return Transcript((Hypothesis("".join(segment.text for segment in segments).strip()),))


def baseline_hears(lang: str, model: str | None, samples: Samples) -> list[Transcript]:
    """The baseline's transcripts of a recording, which it cuts at pauses of 0.7 s."""
    from faster_whisper.vad import get_speech_timestamps

    padded = np.pad(samples, (RATE // 4, RATE))
    spans = get_speech_timestamps(padded, min_silence_duration_ms=int(BASELINE_PAUSE * 1000))
    return [_baseline(lang, model).recognise(padded[span["start"] : span["end"]], Focus()) for span in spans]


@cache
def _baseline(lang: str, model: str | None) -> Recogniser:
    return _Remembering(
        f"baseline {lang} {model or store.default_for('whisper', lang)}",
        lambda: Baseline(lang, model, whisper.threads()),
    )


class _Remembering:
    def __init__(self, name: str, opener: Callable[[], Recogniser], takes_hints: bool = False) -> None:
        self._name, self._opener, self._takes_hints = name, opener, takes_hints
        self._database = sqlite3.connect(CACHE, timeout=60, isolation_level=None, check_same_thread=False)
        self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF")
        self._database.execute("CREATE TABLE IF NOT EXISTS transcripts (key TEXT PRIMARY KEY, json TEXT)")

    @cached_property
    def _recogniser(self) -> Recogniser:
        return self._opener()

    def recognise(self, audio: Samples, focus: Focus) -> Transcript:
        phrases, hint = focus.phrases if focus.closed else (), focus.hint if self._takes_hints else ""
        context = repr((self._name, phrases, focus.closed, hint))
        key = _digest(context.encode(), audio.tobytes())
        for (stored,) in self._database.execute(
            "SELECT json FROM transcripts WHERE key = ?", (key,)
        ).fetchall():
            return Transcript(tuple(Hypothesis(*pair) for pair in json.loads(stored)))
        transcript = self._recogniser.recognise(audio, focus)
        pairs = [(each.text, each.log_probability) for each in transcript.hypotheses]
        self._database.execute("REPLACE INTO transcripts VALUES (?, ?)", (key, json.dumps(pairs)))
        return transcript


def _digest(*parts: bytes) -> str:
    return hashlib.blake2b(b"\0".join(parts), digest_size=16).hexdigest()
