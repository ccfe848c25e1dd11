"""Scores every intent for a sentence. The weights are made by training/intents/.

Two readers vote. One is a bag of word and letter n-grams. The other is a recurrent network over the words,
which follows a negation or a change of mind.
"""

import json
import math
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from host import paths
from host.understanding.grammar import Words, small_words
from host.understanding.tokens import Mention, Token, apart, delexicalised

Vector = NDArray[np.float32]
Label = tuple[str, str]  # a phase, such as "bomb.ticking", and one of its intents
TALK: Label = ("talk", "talk")
CLOSED = -3.0  # added to the score of an intent that cannot be meant now

_LETTER_GRAMS = (3, 4, 5)
_PAIR_SPAN = 4  # words


class Sentence(NamedTuple):
    """As the classifier sees it. A name says nothing, so it stands as its kind in braces."""

    words: Words
    kinds: tuple[Words, ...]  # of the mentions that each word is part of, and "comma" if it follows one
    frame: Words  # the words with every mention as its kind


def sentence_of(tokens: Sequence[Token], mentions: Sequence[Mention]) -> Sentence:
    words, commas = [it.word for it in tokens], [at > 0 and it.opens_clause for at, it in enumerate(tokens)]
    kinds = [
        tuple(sorted({it.kind for it in mentions if it.start <= at < it.end} | {*["comma"] * has_comma}))
        for at, has_comma in enumerate(commas)
    ]
    for name in reversed(apart([it for it in mentions if it.is_name or it.kind == "client"])):
        marks = ("comma",) * commas[name.start] + ("excluded",) * name.excluded
        words[name.start : name.end] = [f"{{{name.kind}}}", *["s"] * name.possessive]
        kinds[name.start : name.end] = [marks, *[()] * name.possessive]
    return Sentence(tuple(words), tuple(kinds), delexicalised(tokens, mentions))


@lru_cache(maxsize=65536)
def word_features(word: str, kinds: Words) -> Words:
    grams = (f"<{word}>"[at : at + n] for n in _LETTER_GRAMS for at in range(len(word) + 3 - n))
    return f"1 {word}", *(f"1 {{{kind}}}" for kind in kinds), *(grams if word[0] != "{" else ())


def bag_features(sentence: Sentence, lang: str) -> dict[str, float]:
    """Of unit length, unknown ones included, so that strange words give no strong opinion."""
    small, weights = small_words(lang), dict[str, float]()
    for words in dict.fromkeys((sentence.words, sentence.frame)):
        weights |= {f"2 {one} {other}": 1.0 for one, other in pairwise(("^", *words, "$"))}
        # The "no" of "no, it's fine" negates nothing, and two negations cancel.
        negations = sum(
            it in small.negations and (at > 0 or it not in small.denials) for at, it in enumerate(words)
        )
        for at, word in enumerate(words):
            weights |= dict.fromkeys(word_features(word, ()), 0.4)
            weights[f"1 {word}"] = weights[f"n{negations % 2} {word}"] = 1.0
            weights |= {f"p {word} {later}": 0.5 for later in words[at + 2 : at + _PAIR_SPAN]}
    length = math.sqrt(sum(weight**2 for weight in weights.values()))
    return {key: weight / length for key, weight in weights.items()}


class _Rows:
    """Finds each feature's row by its hash, in a tenth of the memory that a dict of them takes."""

    def __init__(self, features: Sequence[str]) -> None:
        hashes = np.fromiter(map(hash, features), np.int64)
        self._rows = np.argsort(hashes)
        self._hashes = hashes[self._rows]

    def find(self, features: Iterable[str]) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """The rows of those that are known, and which those are."""
        hashes = np.fromiter(map(hash, features), np.int64)
        places = np.searchsorted(self._hashes[:-1], hashes)
        is_known = self._hashes[places] == hashes
        return self._rows[places[is_known]], is_known


class Classifier:
    def __init__(self, lang: str) -> None:
        with np.load(paths.shipped(f"models/intents/{lang}.npz")) as file:
            self._weights = dict(file)
        self._lang = lang
        self.labels: list[Label] = [(phase, intent) for phase, intent in self._json("labels")]
        self._rows = {table: _Rows(self._json(f"{table}.keys")) for table in ("bag", "word")}
        self.scores = lru_cache(maxsize=512)(self._scores)

    @cached_property
    def vocabulary(self) -> dict[Label, frozenset[str]]:
        """The words of each intent's examples."""
        return {
            label: frozenset(it.split())
            for label, it in zip(self.labels, self._json("vocabulary"), strict=True)
        }

    def _scores(self, sentence: Sentence) -> Vector:
        weights = self._weights
        bag = self._embedded("bag", bag_features(sentence, self._lang))
        features = (word_features(*it) for it in zip(sentence.words, sentence.kinds, strict=True))
        words = np.stack([self._embedded("word", word_weights(it)) for it in features])
        states = np.concatenate([self._recur(words, "forward"), self._recur(words[::-1], "backward")])
        scores: Vector = bag @ weights["bag.out"] + states @ weights["word.out"] + weights["bias"]
        return scores

    def _embedded(self, table: str, features: dict[str, float]) -> Vector:
        """The rows are stored as bytes, each with its scale."""
        rows, is_known = self._rows[table].find(features)
        factors = np.fromiter(features.values(), np.float32)[is_known]
        return np.asarray(
            factors * self._weights[f"{table}.scale"][rows] @ self._weights[table][rows], np.float32
        )

    def _recur(self, words: Vector, way: str) -> Vector:
        """The greatest value of each unit of a GRU."""
        inputs, hidden, input_bias, hidden_bias = (
            self._weights[f"{way}.{it}"] for it in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        size = hidden.shape[1]
        states = [np.zeros(size, np.float32)]
        for given in words @ inputs.T + input_bias:
            kept = hidden @ states[-1] + hidden_bias
            gates = 0.5 + 0.5 * np.tanh((given[: 2 * size] + kept[: 2 * size]) / 2)
            new = np.tanh(given[2 * size :] + gates[:size] * kept[2 * size :])
            states.append(new + gates[size:] * (states[-1] - new))
        return np.asarray(np.max(states[1:], axis=0), np.float32)

    def _json(self, name: str) -> list[Any]:
        listed: list[Any] = json.loads(self._weights.pop(name).tobytes())
        return listed


def word_weights(features: Words) -> dict[str, float]:
    """The word and its kinds count in full, and its letter n-grams as one."""
    grams = sum(" " not in it for it in features)
    return {it: 1.0 if " " in it else grams**-0.5 for it in features}


@cache
def open_classifier(lang: str) -> Classifier:
    return Classifier(lang)
