"""The recordings that the hearing benchmarks use, and the rooms that they are played in."""

import csv
import random
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from host.errors import HostError
from testkit import acoustics

SHARED = Path(__file__).resolve().parents[2] / "shared" / "speech"
_MOSTLY_PAUSES = ("trn01", "tst01")


@dataclass(frozen=True)
class Clip:
    path: Path
    text: str
    lang: str
    speaker: str
    kind: str

    @property
    def collection(self) -> str:
        return self.path.parent.name

    @property
    def seed(self) -> int:
        return zlib.crc32(f"{self.collection}/{self.path.name}".encode())

    @property
    def split(self) -> str:
        """By speaker where there are many speakers and few words, otherwise by word."""
        key = self.speaker if self.collection == "speech-commands" else self.text.lower().rpartition(" ")[2]
        return ("tune", "report")[zlib.crc32(key.encode()) % 2]


@cache
def read_clips(folder: Path = SHARED) -> tuple[Clip, ...]:
    """The rows of manifest.tsv, in a fixed random order. Only `file` and `text` are required."""
    try:
        with (folder / "manifest.tsv").open(encoding="utf-8-sig", newline="") as file:
            clips = [
                Clip(
                    folder / row["file"],
                    row["text"],
                    row.get("lang", ""),
                    row.get("speaker", ""),
                    row.get("kind", "word"),
                )
                for row in csv.DictReader(file, delimiter="\t")
            ]
    except (OSError, KeyError) as error:
        raise HostError(
            f"No recordings: {folder} needs a manifest.tsv with the columns file and text."
        ) from error
    return tuple(sorted(clips, key=lambda clip: clip.seed))


@cache
def sounds(kind: str) -> dict[str, Samples]:
    """All the `chatter`, `noise` or `rir` recordings, by name."""
    return {clip.path.stem: read_recording(clip.path) for clip in read_clips() if clip.kind == kind}


def placed(samples: Samples, room: str, seed: int) -> Samples:
    """The speech as the microphone gets it in `room`, with the room's sound before and after."""
    if room == "clean":
        return samples
    chance = random.Random(seed)
    margin = int(RATE * (1.5 if room == "talk" else 0.4))
    padded = np.pad(samples, margin)
    if room == "table":
        return acoustics.at_table(padded, seed)
    if room == "rooms":
        return acoustics.in_room(padded, chance.choice(list(sounds("rir").values())))
    choices = sounds("chatter" if room == "talk" else "noise")
    source = choices[chance.choice([name for name in choices if name not in _MOSTLY_PAUSES])]
    start = chance.randrange(max(1, len(source) - len(padded)))
    return acoustics.mixed(padded, np.resize(source[start:], len(padded)), 10.0)
