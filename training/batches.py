"""An endless, seeded stream of batches. Clips of like length go together, so that little is padding."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from host.audio.samples import RATE, Samples
from host.recognition.whisper_features import HOP, log_mel
from host.recognition.whisper_model import PEAK
from training import corpus
from training.augment import Table

IGNORED = -100
_NO_SPEECH_SHARE = 9
_BATCH_SECONDS = 12
_POOL = 96
_BANDS = 80


class Batch(NamedTuple):
    features: NDArray[np.float32]
    tokens: NDArray[np.int64]
    targets: NDArray[np.int64]


def batches(folder: Path, tokenizer: Tokenizer, seed: int) -> Iterator[Batch]:
    chance = np.random.default_rng(seed)
    parts = [corpus.load(name, folder) for name in corpus.PARTS]
    table = Table(chance, [example.sound for part in parts for example in part[:100]])
    shares = np.array([*(part.share for part in corpus.PARTS.values()), _NO_SPEECH_SHARE], float)
    orders: list[list[int]] = [[] for _ in parts]

    def dry(number: int) -> corpus.Example:
        orders[number] = orders[number] or list(chance.permutation(len(parts[number])))
        return parts[number][orders[number].pop()]

    def heard() -> corpus.Example:
        number = chance.choice(len(shares), p=shares / shares.sum())
        if number == len(parts):
            return corpus.Example(table.no_speech(), "", ("en", "de")[chance.integers(2)])
        sound, text, lang = dry(number)
        while (
            text.count(" ") > 1 and len(sound) < 4.5 * RATE and chance.random() < 0.12
        ):  # the speaker goes on
            more = dry(number)
            sound = np.concatenate([sound, np.zeros(int(chance.uniform(0.05, 0.3) * RATE)), more.sound])
            text = f"{text}, {more.text}"
        return corpus.Example(table.hear(sound.astype(np.float32)), text, lang)

    while True:
        pool = sorted((heard() for _ in range(_POOL)), key=lambda example: len(example.sound))
        groups: list[list[corpus.Example]] = [[]]
        for example in pool:
            if (len(groups[-1]) + 1) * len(example.sound) > _BATCH_SECONDS * RATE:
                groups.append([])
            groups[-1].append(example)
        for index in chance.permutation(len(groups)):
            yield _batch(groups[index], tokenizer, chance)


def _batch(examples: list[corpus.Example], tokenizer: Tokenizer, chance: np.random.Generator) -> Batch:
    frames = len(examples[-1].sound) // HOP + int(chance.integers(4, 16))
    rows = [_tokens(example, tokenizer) for example in examples]
    tokens = np.zeros((len(rows), max(map(len, rows)) - 1), np.int64)
    targets = np.full_like(tokens, IGNORED)
    for number, row in enumerate(rows):
        tokens[number, : len(row) - 1] = row[:-1]
        targets[number, 3 : len(row) - 1] = row[4:]
    return Batch(np.concatenate([_features(it.sound, frames, chance) for it in examples]), tokens, targets)


def _features(sound: Samples, frames: int, chance: np.random.Generator) -> NDArray[np.float32]:
    features = log_mel(sound * (PEAK / np.abs(sound).max()), frames, _BANDS)
    if chance.random() < 0.15:  # a notch, so that no one band is relied on
        band = chance.integers(_BANDS)
        features[:, band : band + chance.integers(2, 8)] -= chance.uniform(0.1, 0.4)
    return features


def _tokens(example: corpus.Example, tokenizer: Tokenizer) -> list[int]:
    text = f" {example.text[0].upper()}{example.text[1:]}." if example.text else ""
    marked = f"<|startoftranscript|><|{example.lang}|><|transcribe|><|notimestamps|>{text}<|endoftext|>"
    return list(tokenizer.encode(marked, add_special_tokens=False).ids)
