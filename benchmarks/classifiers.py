"""Intent classifiers side by side: the same examples, the same sentences and the same open intents.

hassil's fuzzy matcher is gone from releases after 3.8.1, so that one must come first on the path:

pip install --no-deps --target OLD hassil==3.8.1
PYTHONPATH=OLD OPENBLAS_NUM_THREADS=1 python -m benchmarks.classifiers [--lang de]
"""

import argparse
import json
import math
import sqlite3
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import numpy as np
import psutil

from host.languages import language
from host.languages.texts import load_lines
from host.understanding.classifier import NgramClassifier
from host.understanding.examples import TALK, load_examples, small_words
from host.understanding.mentions import Spotter, delexicalised, references, tokenise
from host.understanding.synonyms import synonyms_in
from host.understanding.training import labelled
from testkit import wordings

ASKING = "common.confirm common.question"
PHASES = {
    "lesson": f"setup.lesson setup.lobby {ASKING}",
    "lobby": "setup.lobby",
    "bomb": "bomb.ticking bomb.rulings",
    "refused": "bomb.ticking bomb.rulings",
    "dispute": f"bomb.dispute {ASKING}",
    "paused": "common.paused",
    "quitting": f"common.quitting {ASKING}",
    "study": "party.study",
    "act": "party.perform",
    "object": f"punk.objection punk.objection_asked punk.busy {ASKING}",
    "debate": "punk.debate punk.busy",
}
MISTAKES = 0.02  # of all rows
CLOSED = 0.05  # the weight of an intent that cannot be meant now, as in the sentence reader
MODEL, MODEL_FILES = "Xenova/all-MiniLM-L6-v2", ("onnx/model_quantized.onnx", "tokenizer.json")
STAND_INS = {"{player}": "tom", "{client}": "anna", "{person}": "lisa", "{number}": "four", "{game}": "chess"}
STAND_INS |= {"{way}": "paper", "{word}": "carton", "{trait}": "job", "{language}": "german"}
PENALTIES = (0.3, 0.1, 0.03, 0.01)
ORDER, DISCOUNT = 3, 0.75  # of the language models for hassil


def meaning(phases, intent):
    same = synonyms_in(phases.split()) | ({"next": "done", "resume": "done"} if "debate" in phases else {})
    return same.get(intent, intent)


@cache
def open_intents(lang, phases):
    """Each intent, with the places of the labels that mean it."""
    found = defaultdict(list)
    for at, (phase, intent) in enumerate(load_examples(lang)):
        if phase in (*phases.split(), "common.always") and intent != "offer":
            found[meaning(phases, intent)].append(at)
    return dict(found)


def cases(lang):
    """Each row's phases, words and intent. Names, and a house rule's value, become placeholders."""
    lines = load_lines(lang)
    ways = {word: way for way in ("phones", "paper", "screen") for word in lines[f"setup.way.{way}"]}
    spotter = Spotter(lang, references(player={name: name for name in wordings.PLAYERS}, way=ways))
    for row in wordings.read(lang, "tune"):
        phases, intent = PHASES.get(row.situation), row.means.partition(":")[0]
        if phases and intent != "offer":
            tokens = [it for it in tokenise(row.said, lang) if it.word not in small_words(lang).host_names]
            mentions = [it for it in spotter.spot(tokens) if it.is_name or "lobby" in phases]
            yield phases, delexicalised(tokens, spotter.settle(tokens, mentions)), meaning(phases, intent)


def softmax(scores):
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def reader(lang, *classifiers):
    """Gives the likeliest open intent and its probability, by the geometric mean of the classifiers."""
    talk = list(load_examples(lang)).index(TALK)

    def read(phases, words):
        masses = softmax(np.mean([np.log(it.probabilities(words) + 1e-30) for it in classifiers], axis=0))
        pooled = {intent: masses[places].sum() for intent, places in open_intents(lang, phases).items()}
        possible, best = sum(pooled.values()) + masses[talk], max(pooled, key=pooled.get)
        return best, pooled[best] / (possible + CLOSED * (1 - possible))

    return read


class Encoder:
    def __init__(self, files):
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(files[0], options)
        self._tokenizer = Tokenizer.from_file(files[1])
        self._tokenizer.no_padding()

    def embed(self, sentences):
        """Unit vectors, each with a 1 for the bias. Sentences of one length share a batch, unpadded."""
        ids = [
            self._tokenizer.encode(" ".join(STAND_INS.get(it, it) for it in words)).ids for words in sentences
        ]
        vectors = {}
        for length in {len(it) for it in ids}:
            places = [at for at, it in enumerate(ids) if len(it) == length]
            for chunk in np.array_split(places, math.ceil(len(places) / 32)):
                batch = np.array([ids[at] for at in chunk])
                inputs = {"input_ids": batch, "attention_mask": batch * 0 + 1, "token_type_ids": batch * 0}
                vectors.update(zip(chunk, self._session.run(None, inputs)[0].mean(axis=1), strict=True))
        return np.float32([np.append(vectors[at] / np.linalg.norm(vectors[at]), 1) for at in range(len(ids))])


class EmbeddingClassifier:
    def __init__(self, lang, folder):
        self.labels = list(load_examples(lang))
        self._encoder = Encoder(json.loads((folder / "files.json").read_text()))
        self._weights = np.load(folder / "head.npy")

    def probabilities(self, words):
        return softmax(self._encoder.embed([words])[0] @ self._weights)


def fit_head(inputs, targets):
    """Logistic regression by L-BFGS, with the L2 penalty that suits a held-out fifth of the examples."""
    from scipy.optimize import minimize

    def log_loss(weights, rows):
        errors, right = softmax(inputs[rows] @ weights), (np.arange(rows.sum()), targets[rows])
        loss = -np.log(errors[right]).sum(dtype=float)
        errors[right] -= 1
        return loss, inputs[rows].T @ errors

    # The embeddings' principal axes, rescaled, let it converge in few steps. The optimum is the same.
    variances, axes = np.linalg.eigh(inputs.T @ inputs)

    def fit(start, rows, penalty):
        basis = axes / np.sqrt(variances / start.shape[1] / 4 + penalty)

        def objective(flat):
            weights = basis @ flat.reshape(start.shape).astype(np.float32)
            loss, gradient = log_loss(weights, rows)
            loss += penalty / 2 * np.square(weights).sum(dtype=float)
            return loss, (basis.T @ (gradient + penalty * weights)).ravel().astype(float)

        first = np.linalg.solve(basis, start).ravel()
        found = minimize(objective, first, jac=True, method="L-BFGS-B", options={"ftol": 1e-4})
        return basis @ found.x.reshape(start.shape).astype(np.float32)

    held = np.random.default_rng(0).random(len(targets)) < 0.2
    weights, tried = np.zeros((inputs.shape[1], targets.max() + 1), np.float32), {}
    for penalty in PENALTIES:
        tried[penalty] = weights = fit(weights, ~held, penalty)
    penalty = min(tried, key=lambda it: log_loss(tried[it], held)[0])
    print(f"The head's penalty is {penalty}, out of {PENALTIES}.")
    return fit(tried[penalty], held | ~held, penalty)


def prepare_embedding(examples, folder):
    """Returns the size of the download."""
    from huggingface_hub import hf_hub_download

    files = [hf_hub_download(MODEL, name) for name in MODEL_FILES]
    (folder / "files.json").write_text(json.dumps(files))
    sentences, targets = zip(*examples, strict=True)
    np.save(folder / "head.npy", fit_head(Encoder(files).embed(sentences), np.array(targets)))
    return sum(Path(file).stat().st_size for file in files)


def fuzzy_text(words):
    """hassil strips punctuation, so a placeholder becomes a word of its own."""
    return " ".join(words).replace("{", "slot").replace("}", "").replace("'", "")


def fuzzy_models(lang, phases, folder):
    """One language model for each open intent, and one for talk: its labels and its file."""
    pooled = open_intents(lang, phases) | {"talk": [list(load_examples(lang)).index(TALK)]}
    return {intent: (places, folder / "-".join(map(str, places))) for intent, places in pooled.items()}


def write_language_model(texts, path):
    """Interpolated absolute discounting, in the tables that hassil reads. A word is its own id."""
    framed = [("<s>", *text.split(), "</s>") for text in texts]
    counts = Counter(
        it[at : at + size]
        for size in range(1, ORDER + 1)
        for it in framed
        for at in range(len(it) - size + 1)
    )
    totals, followers, probabilities = Counter(), Counter(gram[:-1] for gram in counts), {}
    for gram, count in counts.items():
        totals[gram[:-1]] += count
    backoff = {context: DISCOUNT * followers[context] / total for context, total in totals.items()}
    for gram, count in counts.items():
        lower = probabilities[gram[1:]] if gram[1:] else 1 / followers[()]
        probabilities[gram] = (count - DISCOUNT) / totals[gram[:-1]] + backoff[gram[:-1]] * lower
    rows = ((" ".join(it), math.log10(p), math.log10(backoff.get(it, 1))) for it, p in probabilities.items())
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE ngrams (word_ids TEXT PRIMARY KEY, log_prob, backoff) WITHOUT ROWID")
        database.executemany("INSERT INTO ngrams VALUES (?, ?, ?)", rows)
    path.with_suffix(".json").write_text(json.dumps({it[0]: it[0] for it in counts if len(it) == 1}))


def prepare_fuzzy(lang, examples, folder):
    for phases in PHASES.values():
        for places, path in fuzzy_models(lang, phases, folder).values():
            if not path.exists():
                write_language_model([fuzzy_text(words) for words, at in examples if at in places], path)


def fuzzy_reader(lang, folder):
    """Gives the best open intent and its lead over the next, or over talk. That takes two matches."""
    from hassil import Intents, fuzzy, ngram

    fuzzy.MIN_DIFF_SCORE = 0  # it would name no intent in a close race; here the threshold decides

    @cache
    def model(path):
        opened = ngram.Sqlite3NgramModel(ORDER, json.loads(path.with_suffix(".json").read_text()), path)
        cursor = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True).cursor()
        opened._get_cursor = lambda: (None, cursor)  # it would spend most of its time reopening the file
        return opened

    @cache
    def matcher(phases):
        files = fuzzy_models(lang, phases, folder)
        names = {intent.replace("_", "-"): path for intent, (_, path) in files.items()}
        models = {f"game_{name}": model(path) for name, path in names.items()}
        combinations = {name: {(): fuzzy.SlotCombinationInfo(context_area=False)} for name in names}
        stop_words = language(lang).function_words
        return fuzzy.FuzzyNgramMatcher(Intents(lang, {}), models, {}, combinations, {}, stop_words)

    def best(phases, words, without):
        for name, combinations in matcher(phases).slot_combinations.items():
            combinations[()].context_area = name == without  # it skips an intent that needs an area
        return matcher(phases).match(fuzzy_text(words), min_score=None, close_score=None, equal_score=None)

    def read(phases, words):
        first = best(phases, words, "talk")
        return first.intent_name.replace("-", "_"), first.score - best(phases, words, first.intent_name).score

    return read


CANDIDATES = {
    "hassil fuzzy": fuzzy_reader,
    "n-grams": lambda lang, folder: reader(lang, NgramClassifier(lang)),
    "MiniLM": lambda lang, folder: reader(lang, EmbeddingClassifier(lang, folder)),
    "MiniLM and n-grams": lambda lang, folder: reader(
        lang, EmbeddingClassifier(lang, folder), NgramClassifier(lang)
    ),
}


def right_at_threshold(readings):
    """The most right readings that any one threshold gives within the allowed mistakes."""
    right = wrong = 0
    for _, tied in groupby(sorted(readings, reverse=True), key=lambda it: it[0]):
        verdicts = [is_right for _, is_right in tied]
        wrong += verdicts.count(False)
        if wrong > MISTAKES * len(readings):
            break
        right += sum(verdicts)
    return right


def measure(name, lang, rows, folder):
    """Runs in a process of its own, so that the memory is this candidate's."""
    load_examples(lang), small_words(lang), language(lang).words("one")
    before = psutil.Process().memory_info().rss
    read, readings, times = CANDIDATES[name](lang, folder), [], []
    for phases in PHASES.values():
        read(phases, ("warm", "up"))
    for phases, words, meant in rows:
        start = time.process_time()
        intent, confidence = read(phases, words)
        times.append(1000 * (time.process_time() - start))
        readings.append((float(confidence), intent == meant))
    memory = (psutil.Process().memory_info().rss - before) / 1e6
    commands = sum(meant != "talk" for *_, meant in rows)
    top, sure = sum(it[1] for it in readings) / commands, right_at_threshold(readings) / commands
    return f"{top:.1%} | {sure:.1%} | {statistics.median(times):.1f} | {max(times):.1f} | {memory:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lang", default="en", choices=("en", "de"))
    lang = parser.parse_args().lang
    if not find_spec("hassil.fuzzy"):
        parser.exit(1, "This hassil has no fuzzy matcher; --help says how to get one that has.\n")
    places = {label: at for at, label in enumerate(load_examples(lang))}
    examples, rows = [(words, places[label]) for words, label in labelled(lang)], list(cases(lang))
    talk = sum(meant == "talk" for *_, meant in rows)
    print(f"{len(examples)} examples; {len(rows) - talk} rows of commands and {talk} of talk.")
    with tempfile.TemporaryDirectory() as name, ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        folder = Path(name)
        NgramClassifier(lang)  # trains it if need be
        prepare_fuzzy(lang, examples, folder)
        download = prepare_embedding(examples, folder) if lang == "en" else None  # MiniLM knows only English
        print("| Classifier | Top intent | At 2% mistakes | Median ms | Worst ms | Memory MB | Download MB |")
        print("|---|---|---|---|---|---|---|")
        for candidate in CANDIDATES:
            size = download if "MiniLM" in candidate else 0
            if size is not None:
                figures = pool.submit(measure, candidate, lang, rows, folder).result()
                print(f"| {candidate} | {figures} | {size / 1e6:.0f} |", flush=True)


if __name__ == "__main__":
    main()
