"""Trains one language's classifier on one core, in a few minutes. It needs the extra `train`."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import nn

from host.understanding.classify import CLOSED, Label, Sentence, bag_features, word_features, word_weights
from training.intents.examples import ROOT, fingerprint
from training.intents.sentences import Sentences

_EPOCHS, _VARIANTS, _BATCH = 16, 4, 128
_BAG_SIZE, _WORD_SIZE, _HIDDEN = 48, 96, 128
_HIDDEN_FEATURES = 0.28  # the share that is hidden in training, as they are in a wording that no example has
_LEVELS = 7  # on each side of zero, for a stored weight
_ALWAYS_OPEN = "talk common.always common.score"
_ASKED = "common.confirm common.question"
# The phases that are open together.
_SITUATIONS = (
    "bomb.ticking bomb.rulings bomb.house bomb.banged box.read_back",
    "common.paused bomb.house bomb.banged",
    "box.card box.read_back bomb.house bomb.rulings common.question",
    *(
        f"{it} {_ASKED}"
        for it in ("bomb.dispute", "bomb.absent", "common.quitting", "setup.saved setup.game")
    ),
    "bomb.correcting bomb.banged common.question",
    "setup.over setup.game setup.box setup.teams common.question",
    "setup.game setup.box common.question",
    "setup.players setup.box common.question",
    "setup.lobby bomb.house setup.secrets setup.box setup.teams common.question",
    f"setup.lesson setup.lobby bomb.house setup.secrets setup.box {_ASKED}",
    "party.study setup.secrets",
    "party.perform setup.secrets",
    "party.perform party.correcting common.question",
    "party.claiming common.question",
    *(
        f"{it} punk.presenting punk.busy setup.secrets common.question"
        for it in ("punk.pick punk.correction", "punk.traits", "punk.choice")
    ),
    f"punk.objection punk.busy box.pulse {_ASKED}",
    "punk.tips punk.busy setup.secrets box.pulse common.question",
    "punk.debate punk.busy",
    "punk.pitch",
)

Rows = tuple[np.ndarray, np.ndarray]  # of a table, and their weights


class Table(nn.EmbeddingBag):
    """Each feature's vector. Starting a word's from a sentence encoder's read no better."""

    def __init__(self, rows: int, size: int) -> None:
        super().__init__(rows, size, mode="sum", sparse=True, _weight=torch.zeros(rows, size))

    def sums(self, rows: Sequence[Rows]) -> torch.Tensor:
        starts = torch.from_numpy(np.cumsum([0, *(len(it[0]) for it in rows[:-1])]))
        places, weights = (torch.from_numpy(np.concatenate(it)) for it in zip(*rows, strict=True))
        return self.forward(places, starts, nn.functional.dropout(weights, _HIDDEN_FEATURES))


class Network(nn.Module):
    def __init__(self, rows: dict[str, int], labels: int) -> None:
        super().__init__()
        self.bag, self.word = Table(rows["bag"], _BAG_SIZE), Table(rows["word"], _WORD_SIZE)
        self.gru = nn.GRU(_WORD_SIZE, _HIDDEN, bidirectional=True, batch_first=True)
        self.bag_out, self.word_out = nn.Linear(_BAG_SIZE, labels), nn.Linear(2 * _HIDDEN, labels)

    def forward(self, bags: Sequence[Rows], words: Sequence[Rows]) -> tuple[torch.Tensor, torch.Tensor]:
        """The sentences of a batch are equally long."""
        embedded = nn.functional.dropout(self.word.sums(words), 0.15).view(len(bags), -1, _WORD_SIZE)
        states = nn.functional.dropout(self.gru(embedded)[0].amax(dim=1), 0.25)
        return self.bag_out(self.bag.sums(bags)), self.word_out(states)


def rows_of(features: dict[str, float], keys: dict[str, int]) -> Rows:
    known = [it for it in features if it in keys]
    return np.array([keys[it] for it in known], np.int64), np.array(
        [features[it] for it in known], np.float32
    )


def common(features: Iterable[Iterable[str]], least: int) -> dict[str, int]:
    """A feature of only one example teaches little, and those would be most of the file."""
    counts = Counter(key for each in features for key in each)
    kept = (key for key, count in counts.items() if count >= least or (key.startswith("1 ") and count > 1))
    return {key: at for at, key in enumerate(kept)}


def train(lang: str, target: Path) -> None:
    maker, random = Sentences(lang), Random(0)
    labels = list(maker.examples)
    taught = [it for _ in range(_VARIANTS) for it in maker.epoch()]
    bags = {sentence: bag_features(sentence, lang) for sentence, _ in taught}
    words = {it: word_weights(word_features(*it)) for sentence in bags for it in _words(sentence)}
    keys = {
        "bag": common((bags[it] for it, _ in taught), 3 * _VARIANTS),
        "word": common((words[word] for it, _ in taught for word in _words(it)), 4 * _VARIANTS),
    }
    bag_rows = {sentence: rows_of(it, keys["bag"]) for sentence, it in bags.items()}
    word_rows = {word: rows_of(it, keys["word"]) for word, it in words.items()}
    network = Network({table: len(it) for table, it in keys.items()}, len(labels))
    tables = [network.bag.weight, network.word.weight]
    dense = [it for it in network.parameters() if all(it is not table for table in tables)]
    optimisers = (
        torch.optim.SparseAdam(tables, 0.006),
        torch.optim.AdamW(dense, 0.005, weight_decay=0.05, fused=True),
    )
    rates = [it.param_groups[0]["lr"] for it in optimisers]
    size, is_open = len(taught) // _VARIANTS, _openness(labels)
    for epoch in range(_EPOCHS):
        batches = _batches(taught[epoch % _VARIANTS * size :][:size], random)
        for step, batch in enumerate(batches):
            scores = network(
                [bag_rows[it] for it, _ in batch], [word_rows[word] for it, _ in batch for word in _words(it)]
            )
            wanted = torch.tensor([labels.index(label) for _, label in batch])
            # Each example is learnt in one of the situations in which it can be said.
            closed = CLOSED * ~is_open[torch.multinomial(is_open.T[wanted].float(), 1)[:, 0]]
            voted = (*scores, (scores[0] + scores[1]) / 2)
            loss = sum(nn.functional.cross_entropy(it + closed, wanted) for it in voted)
            loss.backward()  # type: ignore[union-attr]
            for optimiser, rate in zip(optimisers, rates, strict=True):
                optimiser.param_groups[0]["lr"] = rate * (1 - (epoch + step / len(batches)) / _EPOCHS)
                optimiser.step()
                optimiser.zero_grad()
        print(f"epoch {epoch + 1} of {_EPOCHS}", file=sys.stderr, flush=True)
    vocabulary = [" ".join(sorted({word for it in maker.examples[label] for word in it})) for label in labels]
    lists = {"labels": labels, "vocabulary": vocabulary, "examples": [fingerprint(lang)]}
    _save(network, lists | {f"{table}.keys": list(it) for table, it in keys.items()}, target)


def _words(sentence: Sentence) -> Iterable[tuple[str, tuple[str, ...]]]:
    return zip(sentence.words, sentence.kinds, strict=True)


def _batches(taught: list[tuple[Sentence, Label]], random: Random) -> list[list[tuple[Sentence, Label]]]:
    by_length: dict[int, list[tuple[Sentence, Label]]] = {}
    for it in random.sample(taught, len(taught)):
        by_length.setdefault(len(it[0].words), []).append(it)
    batches = [same[at : at + _BATCH] for same in by_length.values() for at in range(0, len(same), _BATCH)]
    return random.sample(batches, len(batches))


def _openness(labels: list[Label]) -> torch.Tensor:
    """For each situation, whether each label is open in it."""
    return torch.tensor(
        [[phase in f"{_ALWAYS_OPEN} {it}".split() for phase, _ in labels] for it in _SITUATIONS]
    )


def _save(network: Network, lists: dict[str, Any], target: Path) -> None:
    """The two readers' scores are averaged."""
    trained = {name: it.numpy() for name, it in network.state_dict().items()}
    arrays = {
        name: np.frombuffer(json.dumps(it, ensure_ascii=False).encode(), np.uint8)
        for name, it in lists.items()
    }
    for table in ("bag", "word"):
        vectors = trained[f"{table}.weight"]
        scale = np.abs(vectors).max(axis=1) / _LEVELS + 1e-6
        arrays[table] = np.round(vectors / scale[:, None]).astype(np.int8)
        arrays[f"{table}.scale"], arrays[f"{table}.out"] = (
            scale.astype(np.float16),
            trained[f"{table}_out.weight"].T / 2,
        )
    arrays["bias"] = (trained["bag_out.bias"] + trained["word_out.bias"]) / 2
    for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh"):
        arrays[f"forward.{name}"], arrays[f"backward.{name}"] = (
            trained[f"gru.{name}_l0"],
            trained[f"gru.{name}_l0_reverse"],
        )
    np.savez_compressed(target, **arrays)  # type: ignore[arg-type]


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m training.intents", description=__doc__)
    parser.add_argument("lang")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    train(args.lang, ROOT / "models" / "intents" / f"{args.lang}.npz")
