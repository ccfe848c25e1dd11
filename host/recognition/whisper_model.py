"""One Whisper model on ONNX Runtime: it encodes an utterance once, and decodes a tree of wordings."""

import json
import math
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from host.audio.samples import RATE, Samples
from host.errors import HostError
from host.models.sessions import session
from host.models.whisper_runtime import load_onnxruntime
from host.recognition.phrases import Phrases
from host.recognition.whisper_features import HOP, log_mel
from host.recognition.whisper_search import Guide, Limits, Scores, search
from host.recognition.whisper_vocabulary import Vocabulary

PEAK = 0.2  # every utterance is brought to one level
_LONGEST_SECONDS = 30
_WORD_SECONDS = 2.0
_WORDINGS, _SENTENCE_WORDINGS = 12, 4
_MARGIN_SECONDS = 0.3  # of silence after the speech; with less, a dry word is written twice
_STOCK_WINDOW, _STOCK_MARGIN = 8.0, 3.0  # with less, a stock model starts the utterance over again
_MULTILINGUAL_END = 50257  # the number of <|endoftext|>, which is one less where a model knows only English


class WhisperModel:
    def __init__(self, folder: Path, lang: str) -> None:
        load_onnxruntime()
        try:
            self._vocabulary = Vocabulary(folder / "tokenizer.json")
            config = json.loads((folder / "config.json").read_bytes())
            suppressed, self._is_adapted = config["suppress_ids"], config["adapted"]
            self._encoder, self._decoder = (
                session(folder / f"{it}.onnx", threads()) for it in ("encoder", "decoder")
            )
        except Exception as error:  # these libraries raise a bare Exception
            raise HostError(
                f"The Whisper model in {folder} does not load. Check it with `party-host models verify`."
            ) from error
        self._end = self._vocabulary.number("<|endoftext|>")
        is_multilingual = self._end == _MULTILINGUAL_END
        if not is_multilingual and lang != "en":
            raise HostError(f"{folder.name} knows only English. Choose another --model, or leave it out.")
        task = (lang, "transcribe") if is_multilingual else ()
        markers = ("startoftranscript", *task, "notimestamps")
        self._start = [self._vocabulary.number(f"<|{name}|>") for name in markers]
        self._suppressed = [token for token in suppressed if token < self._end]
        self._stop_marks = [self._vocabulary.number(mark) for mark in (".", "!", "?", "...")]

    def hear(
        self, audio: Samples, phrases: Phrases, begins_a_word: Callable[[str], bool]
    ) -> dict[str, float]:
        """The probability of each wording. "" stands for no speech."""
        audio = audio[: _LONGEST_SECONDS * RATE]
        peak, seconds = float(np.abs(audio).max(initial=0.0)), len(audio) / RATE
        if peak == 0.0:
            return {}
        window = (
            seconds + _MARGIN_SECONDS if self._is_adapted else max(_STOCK_WINDOW, seconds + _STOCK_MARGIN)
        )
        frames, bands = (
            int(min(window, _LONGEST_SECONDS) * RATE) // HOP,
            self._encoder.get_inputs()[0].shape[1],
        )
        heard = _run(self._encoder, {"features": log_mel(audio * (PEAK / peak), frames, bands)})
        tree = _Tree(self._decoder, heard, self._suppressed, self._end)
        # A short utterance ends at its first stop mark, which saves a step.
        is_word = seconds <= _WORD_SECONDS
        limits = Limits(
            _WORDINGS if is_word else _SENTENCE_WORDINGS,
            4 + math.ceil(6 * seconds),
            [self._end, *(self._stop_marks if is_word else ())],
        )
        guide = Guide(self._vocabulary.spell, begins_a_word, phrases)
        return search(tree.begin(self._start), tree.extend, guide, limits)


class _Tree:
    """The decoder's memory of all the wordings of one utterance. Each attends only to its own tokens."""

    def __init__(self, decoder: Any, heard: dict[str, Any], suppressed: list[int], end: int) -> None:
        self._decoder, self._suppressed, self._end = decoder, suppressed, end
        self._inputs = heard | {name.replace("heard", "memory"): it[:, :0] for name, it in heard.items()}
        self._own: NDArray[np.bool_] = np.zeros((0, 0), bool)

    def begin(self, tokens: Sequence[int]) -> Scores:
        return self._step(tokens, np.tri(len(tokens), dtype=bool), np.array([len(tokens) - 1]))

    def extend(self, rows: Sequence[int], tokens: Sequence[int]) -> Scores:
        own = np.hstack([self._own[list(rows)], np.eye(len(rows), dtype=bool)])
        return self._step(tokens, own, np.arange(len(rows)))

    def _step(self, tokens: Sequence[int], own: NDArray[np.bool_], wanted: NDArray[Any]) -> Scores:
        self._inputs |= {
            "tokens": np.array(tokens, np.int64),
            "positions": own.sum(axis=1, dtype=np.int64) - 1,
            "mask": np.where(own, 0, -np.inf).astype(np.float32),
            "wanted": wanted.astype(np.int64),
        }
        outputs = _run(self._decoder, self._inputs)
        scores: Scores = outputs.pop("scores")[:, : self._end + 1]
        scores[:, self._suppressed] = -np.inf
        self._inputs |= {name.removeprefix("next_"): it for name, it in outputs.items()}
        self._own = own[wanted]
        return scores


def _run(network: Any, inputs: dict[str, Any]) -> dict[str, Any]:
    return dict(zip((it.name for it in network.get_outputs()), network.run(None, inputs), strict=True))


def threads() -> int:
    """A second core nearly halves the delay. Beyond two, one is left to the voice and the screens."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return cores if cores <= 2 else min(4, cores - 1)
