"""Whisper on CTranslate2, set up for short utterances and ranked hypotheses."""

import math
import os
import re
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from host.audio.samples import RATE, Samples
from host.errors import HostError
from host.hearing import Hypothesis, Transcript
from host.models.whisper_runtime import load_ctranslate2
from host.paths import content_dir
from host.recognition.recogniser import Stage, Transcribe
from host.recognition.whisper_features import HOP, log_mel

_LONGEST_SECONDS = 30
_WORD_SECONDS = 2.0  # up to here an utterance gets the wide beam
_PHRASE_SECONDS = 3.5
_PEAK = 0.2  # every utterance is brought to one level
_ECHO_PENALTY = 1.5  # in log probability: in doubt, Whisper repeats a word of its prompt
_WORD_REPETITION_PENALTY = 1.4  # in a short window Whisper writes a word twice, which wastes the beam
_PROMPT_TOKENS = 64
_FRAMES_A_SECOND = RATE // HOP
_MARKUP = re.compile(r"<\|.*?\|>")


class _Effort(NamedTuple):
    window: float  # seconds that are encoded; Whisper's own 30 cost far more and hear little better
    beam: int
    silence: int  # seconds after the speech; with none, the decoder starts the utterance over again


_EFFORTS: dict[Stage, _Effort] = {
    "glance": _Effort(4.0, 3, 2),
    "first": _Effort(8.0, 16, 3),
    "second": _Effort(6.0, 8, 3),
    "unprompted": _Effort(8.0, 16, 3),
}


class WhisperRecogniser:
    def __init__(
        self, folder: Path, lang: str, second_opinion: Path | None = None, glances: bool = False
    ) -> None:
        self.lang, self._first = lang, _Model(folder, lang)
        stages: set[Stage] = {"first", "unprompted"}
        if glances and self._first.is_english_only:  # a multilingual model is too seldom sure at a glance
            stages.add("glance")
        if second_opinion:
            stages.add("second")
            loader = ThreadPoolExecutor(1, "load-recogniser")  # the host can start talking meanwhile
            self._second = loader.submit(_Model, second_opinion, lang)
            loader.shutdown(wait=False)
        self.stages = frozenset(stages)

    def transcribe(self, request: Transcribe) -> Transcript:
        expected, effort = request.expectation, _EFFORTS[request.stage]
        phrases = expected.phrases if expected.closed and request.stage != "unprompted" else ()
        if request.stage != "second":
            return self._first.transcribe(request.audio, phrases, effort)
        try:
            second = self._second.result()
        except HostError:  # a damaged second model must not silence the first
            return Transcript(())
        return second.transcribe(request.audio, (expected.hint,) if expected.hint else phrases, effort)


class _Model:
    def __init__(self, folder: Path, lang: str) -> None:
        ctranslate2 = load_ctranslate2()
        try:
            self._tokenizer = _shared_tokenizer((folder / "tokenizer.json").read_bytes())
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads()
            )
        except Exception as error:  # tokenizers raises a bare Exception
            raise HostError(
                f"The Whisper model in {folder} does not load. Check it with `party-host models verify`."
            ) from error
        if self.is_english_only and lang != "en":
            raise HostError(f"{folder.name} knows only English. Choose another --model, or leave it out.")
        task = () if self.is_english_only else (lang, "transcribe")
        self._start = [self._marker(name) for name in ("startoftranscript", *task, "notimestamps")]
        self._examples = (content_dir(lang) / "whisper-prompt.txt").read_text("utf-8").strip()
        self._example_words = {example.strip() for example in self._examples.split(".")} - {""}
        self._prompt = lru_cache(maxsize=8)(self._write_prompt)

    @property
    def is_english_only(self) -> bool:
        return not self._model.is_multilingual

    def transcribe(self, audio: Samples, phrases: tuple[str, ...], effort: _Effort) -> Transcript:
        audio = audio[: _LONGEST_SECONDS * RATE]
        peak = float(np.abs(audio).max(initial=0.0))
        if peak == 0.0:
            return Transcript(())
        seconds = len(audio) / RATE
        beam = min(effort.beam, 16 if seconds <= _WORD_SECONDS else 4 if seconds <= _PHRASE_SECONDS else 2)
        prompt = self._prompt(phrases)
        most_tokens = 4 + math.ceil(5 * seconds)
        (result,) = self._model.generate(
            self._encode(audio * (_PEAK / peak), max(effort.window, math.ceil(seconds + effort.silence))),
            [prompt],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0.0,
            no_repeat_ngram_size=3,
            repetition_penalty=_WORD_REPETITION_PENALTY if seconds <= _WORD_SECONDS else 1.0,
            # CTranslate2 writes at most half of max_length, and counts the prompt against the whole.
            max_length=max(len(prompt) + most_tokens, 2 * most_tokens),
            return_scores=True,
        )
        texts = (self._tokenizer.decode(tokens).strip() for tokens in result.sequences_ids)
        hypotheses = [
            Hypothesis(text, score - (_ECHO_PENALTY if text.rstrip(".!?") in self._example_words else 0.0))
            for text, score in zip(texts, result.scores, strict=True)
        ]
        return Transcript(tuple(sorted(hypotheses, key=lambda each: -each.log_probability)))

    def _encode(self, audio: Samples, window: float) -> Any:
        import ctranslate2

        features = log_mel(audio, int(min(window, _LONGEST_SECONDS) * _FRAMES_A_SECOND), self._model.n_mels)
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def _write_prompt(self, phrases: tuple[str, ...]) -> list[int]:
        """Text that Whisper takes for what was said before: it sets the style and the vocabulary."""
        tokens: list[int] = []
        for phrase in phrases:
            more = self._tokens(f"{phrase[:1].upper()}{phrase[1:]}.")
            if len(tokens) + len(more) > _PROMPT_TOKENS:
                break
            tokens += more
        if not tokens:
            tokens = self._tokens(self._examples)
        return [self._marker("startofprev"), *tokens, *self._start]

    def _marker(self, name: str) -> int:
        token: int | None = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise HostError(f"This Whisper model lacks <|{name}|>. Choose another --model, or leave it out.")
        return token

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(" " + _MARKUP.sub("", text), add_special_tokens=False).ids)


@lru_cache(maxsize=1)
def _shared_tokenizer(description: bytes) -> Any:
    """A model and its second opinion have the same one, and it takes 10 MB."""
    from tokenizers import Tokenizer

    return Tokenizer.from_buffer(description)


def threads() -> int:
    """A second core nearly halves the delay. Beyond two, one is left to the voice and the screens."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return cores if cores <= 2 else min(4, cores - 1)
