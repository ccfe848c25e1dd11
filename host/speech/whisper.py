"""Whisper on CTranslate2, set up for short utterances and ranked hypotheses."""

import copy
import math
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from host.errors import HostError
from host.hearing import Focus, Hypothesis, Transcript
from host.paths import content_dir
from host.speech.recordings import RATE, Samples
from host.speech.whisper_features import HOP, log_mel
from host.speech.whisper_runtime import load_ctranslate2

_LONGEST_SECONDS = 30
_WORD_SECONDS = 2.0  # up to here an utterance gets the wide beam
_PHRASE_SECONDS = 3.5
_PEAK = 0.2  # every utterance is brought to one level
_ECHO_PENALTY = 1.5  # in log probability: in doubt, Whisper repeats a word of its prompt
_WORD_REPETITION_PENALTY = 1.4  # in a short window Whisper writes a word twice, which wastes the beam
_PROMPT_TOKENS = 64
_FRAMES_A_SECOND = RATE // HOP
_MARKUP = re.compile(r"<\|.*?\|>")


class WhisperRecogniser:
    """Encodes `window` seconds in place of Whisper's 30, which costs far more and hears little better."""

    def __init__(
        self, folder: Path, lang: str, window: float = 8.0, beam: int = 16, takes_hints: bool = False
    ) -> None:
        ctranslate2 = load_ctranslate2()
        self._window, self._beam, self._takes_hints = window, beam, takes_hints
        self._silence = 3  # seconds; with none after the speech, the decoder starts the utterance over again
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

    def hasty(self) -> "WhisperRecogniser":
        """The same model in memory, at half the time and with more mistakes."""
        twin = copy.copy(self)
        twin._window, twin._beam, twin._silence = 4.0, 3, 2
        return twin

    def recognise(self, audio: Samples, focus: Focus) -> Transcript:
        audio = audio[: _LONGEST_SECONDS * RATE]
        peak = float(np.abs(audio).max(initial=0.0))
        if peak == 0.0:
            return Transcript(())
        seconds = len(audio) / RATE
        beam = (
            self._beam
            if seconds <= _WORD_SECONDS
            else min(self._beam, 4 if seconds <= _PHRASE_SECONDS else 2)
        )
        prompt = self._prompt(focus.phrases, focus.closed, focus.hint if self._takes_hints else "")
        most_tokens = 4 + math.ceil(5 * seconds)
        (result,) = self._model.generate(
            self._encode(audio * (_PEAK / peak), seconds),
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

    def _encode(self, audio: Samples, seconds: float) -> Any:
        import ctranslate2

        window = min(max(self._window, math.ceil(seconds + self._silence)), _LONGEST_SECONDS)
        features = log_mel(audio, int(window * _FRAMES_A_SECOND), self._model.n_mels)
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def _write_prompt(self, phrases: tuple[str, ...], closed: bool, hint: str) -> list[int]:
        """Text that Whisper takes for what was said before: it sets the style and the vocabulary."""
        tokens: list[int] = []
        for phrase in (hint,) if hint else phrases if closed else ():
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
