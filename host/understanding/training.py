"""Fits the classifier's weights to the example sentences. The same examples give the same weights."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from host.languages import language
from host.understanding.classifier import BIAS, STRANGE, Vector, features, strangeness
from host.understanding.examples import TALK, Label, Words, example_words, load_examples
from host.understanding.grammar import load_grammar, sentences

_EPOCHS = 4
_BATCH = 48
_RATE = 1.0
_SHARPENING = 1.4  # training on hidden features leaves the probabilities too even
_PADDED = 0.3  # the share of examples that are padded in an epoch
_REMARKS = 0.4  # and of those, the share that get a remark
_DROPPED = 0.4  # and of features that are hidden, as they are in a wording that no example has


def labelled(lang: str) -> Iterator[tuple[Words, Label]]:
    """The examples, and the templates' sentences that have no slot."""
    templates = load_grammar(lang).templates
    for label, texts in load_examples(lang).items():
        plain = sentences(lang, label[0]).get(label[1], ()) if label[0] in templates else ()
        every = (example_words(text, lang) for text in (*texts, *(it for it in plain if "{" not in it)))
        yield from ((words, label) for words in dict.fromkeys(every))


def fill(connection: sqlite3.Connection, lang: str) -> None:
    labels = {label: at for at, label in enumerate(load_examples(lang))}
    padding = [tuple(language(lang).words(text)) for text in load_grammar(lang).padding]
    taught = list(labelled(lang))
    uses = Counter(word for words, _ in taught for word in words)
    # Pairs and triples that only one example holds teach little, and would be most of the file.
    seen = Counter(key for words, _ in taught for key in features(words, lang))
    kept = (key for key, count in seen.items() if count > 1 or not key.startswith(("3 ", "p ")))
    random, columns = Random(0), {key: at for at, key in enumerate((BIAS, STRANGE, *kept))}

    def encoded(words: Words) -> tuple[NDArray[np.int64], Vector]:
        found = features(words, lang) | {BIAS: 1.0} | strangeness(words, lambda word: uses[word] > 1)
        known = [key for key in found if key in columns]
        return np.array([columns[it] for it in known]), np.array([found[it] for it in known], np.float32)

    def padded(words: Words) -> Words:
        """With a filler before it, or with a remark after it, as people give their reasons."""
        return (
            words + random.choice(remarks) if random.random() < _REMARKS else random.choice(padding) + words
        )

    remarks = [
        words for words, label in taught if label == TALK and len(words) < 7 and "{" not in "".join(words)
    ]
    examples = [(encoded(words), encoded(padded(words)), labels[label]) for words, label in taught]
    weights = np.zeros((len(columns), len(labels)), np.float32)
    squares, noise = np.full(len(columns), 3e-3, np.float32), np.random.default_rng(0)
    for _ in range(_EPOCHS):
        random.shuffle(examples)
        for start in range(0, len(examples), _BATCH):
            batch = examples[start : start + _BATCH]
            rows = [longer if random.random() < _PADDED else plain for plain, longer, _ in batch]
            used, places = np.unique(np.concatenate([row[0] for row in rows]), return_inverse=True)
            values = np.concatenate([row[1] for row in rows])
            shown = (noise.random(len(values)) > _DROPPED) / (1 - _DROPPED)
            inputs = np.zeros((len(batch), len(used)), np.float32)
            inputs[np.repeat(np.arange(len(rows)), [len(row[0]) for row in rows]), places] = values * shown
            inputs[:, 0] = 1.0
            touched = weights[used]
            scores = inputs @ touched
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), [example[2] for example in batch]] -= 1
            gradient = inputs.T @ errors
            squares[used] += np.einsum("fl,fl->f", gradient, gradient)  # Adagrad, with one rate for a feature
            gradient *= (_RATE / np.sqrt(squares[used]))[:, None]
            weights[used] = touched - gradient
    connection.execute("CREATE TABLE features (feature TEXT PRIMARY KEY, weights BLOB) WITHOUT ROWID")
    connection.executemany(
        "INSERT INTO features VALUES (?, ?)",
        sorted(zip(columns, map(bytes, (_SHARPENING * weights).astype("<f2")), strict=True)),
    )
