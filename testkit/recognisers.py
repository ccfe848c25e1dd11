"""The recognisers under test, with their transcripts kept on disk."""

import argparse
import hashlib
import json
import sqlite3
import tempfile
from pathlib import Path

from host.hearing import Hypothesis, Transcript
from host.paths import shipped
from host.recognition import whisper_model
from host.recognition.recogniser import Recogniser, Transcribe
from host.recognition.selection import Ears, select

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
