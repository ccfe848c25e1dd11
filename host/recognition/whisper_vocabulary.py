"""Spells Whisper's tokens. The tokenizers library would take 20 MB, for an encoder that no game needs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from host.errors import HostError

# A token is written with one letter for each byte. Those that cannot be printed are numbered from 256 on.
_BYTES = dict(enumerate([*range(33), *range(127, 161), 173], start=256))


class _Model(msgspec.Struct):
    vocab: dict[str, int]


class _File(msgspec.Struct):
    model: _Model
    added_tokens: list[dict[str, Any]]


class Vocabulary:
    def __init__(self, path: Path) -> None:
        file = msgspec.json.decode(path.read_bytes(), type=_File)
        numbers = file.model.vocab | {token["content"]: token["id"] for token in file.added_tokens}
        tokens = [it.translate(_BYTES).encode("latin-1") for it in sorted(numbers, key=numbers.__getitem__)]
        self._text, self._starts = b"".join(tokens), np.cumsum([0, *map(len, tokens)])
        self._marks = {token: number for token, number in numbers.items() if token.startswith(tuple("<.!?"))}

    def spell(self, tokens: Sequence[int]) -> str:
        parts = (self._text[self._starts[token] : self._starts[token + 1]] for token in tokens)
        return b"".join(parts).decode(errors="replace")

    def number(self, mark: str) -> int:
        """Of a marker or a stop mark."""
        if mark not in self._marks:
            raise HostError(f"This Whisper model lacks {mark}. Choose another --model, or leave it out.")
        return self._marks[mark]
