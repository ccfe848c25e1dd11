"""Gives each intent a probability for a sentence: logistic regression over word and letter n-grams."""

import math
import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from host import paths
from host.lexicon.database import open_compiled
from host.understanding.examples import Label, Words, load_examples, small_words

Vector = NDArray[np.float32]

BIAS, STRANGE = "", "?"
_LETTER_GRAMS = (3, 4, 5)
_PAIR_SPAN = 4  # words


class Classifier(Protocol):
    labels: Sequence[Label]

    def probabilities(self, words: Words) -> Vector:
        """One for each label."""


def strangeness(words: Words, is_known: Callable[[str], bool]) -> dict[str, float]:
    """One more feature: words that no other example holds are commonest in talk."""
    strange = sum(not is_known(word) for word in words)
    return {STRANGE: math.sqrt(strange) / 2}


def features(words: Words, lang: str) -> dict[str, float]:
    """Of unit length, unknown ones included, so that strange words give no strong opinion."""
    small, framed = small_words(lang), ("^", *words, "$")
    weights = {f"2 {one} {other}": 1.0 for one, other in pairwise(framed)}
    weights |= {f"3 {' '.join(framed[at : at + 3])}": 0.5 for at in range(len(words))}
    # The "no" of "no, it's fine" negates nothing, and two negations cancel.
    negating = [
        it in small.negations and not (at == 0 and it in small.denials) for at, it in enumerate(words)
    ]
    for at, word in enumerate(words):
        weights[f"1 {word}"] = weights[f"n{sum(negating) % 2} {word}"] = 1.0
        weights[f"{'+' if small.negations.isdisjoint(words[:at]) else '-'} {word}"] = 0.7
        weights |= {f"p {word} {later}": 0.5 for later in words[at + 2 : at + _PAIR_SPAN]}
        if word[0] != "{":
            weights |= {
                f"<{word}>"[at : at + n]: 0.4 for n in _LETTER_GRAMS for at in range(len(word) + 3 - n)
            }
    length = math.sqrt(sum(weight**2 for weight in weights.values()))
    return {key: weight / length for key, weight in weights.items()}


class NgramClassifier:
    """It is trained once on each computer, and again when the examples change."""

    def __init__(self, lang: str) -> None:
        self.labels: Sequence[Label] = list(load_examples(lang))
        self._lang = lang
        code = (Path(__file__), Path(__file__).with_name("training.py"))
        sources = (*code, *sorted(paths.shipped(f"grammars/{lang}").rglob("*.yaml")))
        version = zlib.crc32(b"".join(source.read_bytes() for source in sources)) >> 1
        builder = f"host.understanding.training:{lang}"
        self._database = open_compiled(f"intents-{lang}", version, builder, "example sentences")
        self.probabilities = lru_cache(maxsize=256)(self._probabilities)

    def _probabilities(self, words: Words) -> Vector:
        found = features(words, self._lang) | {BIAS: 1.0, STRANGE: 0.0}
        query = f"SELECT feature, weights FROM features WHERE feature IN ({','.join('?' * len(found))})"
        rows = self._database.rows(query, *found)
        known = {row[0] for row in rows}
        found |= strangeness(words, lambda word: f"1 {word}" in known)
        weights = np.frombuffer(b"".join(row[1] for row in rows), "<f2").reshape(len(rows), -1)
        scores = np.einsum("f,fl->l", np.array([found[row[0]] for row in rows], np.float32), weights)
        odds = np.exp(scores - scores.max())
        return np.asarray(odds / odds.sum(), np.float32)


@cache
def open_classifier(lang: str) -> Classifier:
    return NgramClassifier(lang)
