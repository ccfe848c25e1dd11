"""Vosk, the light recogniser: the expected phrases as a grammar, beside an open vocabulary."""

import contextlib
import functools
import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np

from host.audio.samples import RATE, Samples, silence
from host.errors import HostError
from host.hearing import Hypothesis, Transcript
from host.recognition.recogniser import Stage, Transcribe

_ALTERNATIVES = 10
_CACHED_GRAMMARS = 4
_SHORTEST_SAMPLES = RATE // 20
_LOG_NOTHING = -3
_UNKNOWN_WORDS = ("[unk]", "<unk>", "<UNK>")
_HEARD_IN_SILENCE = frozenset({"the", "huh", "einen"})
# A grammar bends any sound into one of its phrases. When free decoding explains the sound this much
# better (natural log), although it pays far more for each word, something else was said.
_FORCED_MARGIN = 15.0

Scored = list[tuple[str, float]]  # texts and their unnormalised log scores, best first


class VoskRecogniser:
    stages: frozenset[Stage] = frozenset({"follow", "first"})

    def __init__(self, model_dir: Path, lang: str) -> None:
        self.lang = lang
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise HostError(f"Vosk does not start here ({error}). Use --ears whisper.") from None
        vosk.SetLogLevel(_LOG_NOTHING)
        self._vosk = vosk
        try:
            self._model = load_model(model_dir)
        except Exception:  # Vosk raises nothing narrower
            raise HostError(
                f"{model_dir} is not a working Vosk model. Run `party-host models verify`."
            ) from None
        # The large models have a fixed graph, and would ignore a grammar.
        self._takes_grammars = any(Path(model_dir).glob("**/Gr.fst"))
        self._open_decoder = self._new_decoder()
        # Swapping a decoder's grammar can abort the process, so each grammar has its own decoder.
        self._grammar_for = functools.lru_cache(_CACHED_GRAMMARS)(self._new_grammar)
        self._following: tuple[Any, ...] = ()
        self._fed = silence(0)

    def transcribe(self, request: Transcribe) -> Transcript:
        audio, expected = request.audio, request.expectation
        if len(audio) < _SHORTEST_SAMPLES or not audio.any():
            return Transcript(())
        grammar = self._grammar_for(expected.phrases)
        self._feed(audio, (self._open_decoder, grammar[0]) if grammar else (self._open_decoder,))
        if request.stage == "follow":
            return Transcript(())
        free, *others = self._finish()
        if grammar:
            bound, phrases = others[0], grammar[1]
            if expected.closed and bound[0][0] in phrases and bound[0][1] >= free[0][1] - _FORCED_MARGIN:
                return to_transcript(bound, phrases.__contains__)
            if not expected.closed:  # an answer is never forced: it competes with the free wordings
                free += [(text, score) for text, score in bound if text in phrases]
        return to_transcript(free, lambda text: text not in _HEARD_IN_SILENCE or text in expected.phrases)

    def unknown_words(self, phrases: Iterable[str]) -> list[str]:
        """The words of these phrases that the model can never hear."""
        words = {word for phrase in phrases for word in self._words(phrase)}
        return sorted(word for word in words if not self._knows(word))

    def _feed(self, audio: Samples, decoders: tuple[Any, ...]) -> None:
        """Only what is new, if these decoders have been following this utterance."""
        if decoders != self._following or not np.array_equal(audio[: len(self._fed)], self._fed):
            self._finish()
        sound = (np.clip(audio[len(self._fed) :], -1, 1) * 32767).astype("<i2").tobytes()
        for decoder in decoders:  # never asked for Result(), Vosk does not split the utterance at a pause
            decoder.AcceptWaveform(sound)
        self._following, self._fed = decoders, audio

    def _finish(self) -> list[Scored]:
        decoders, self._following, self._fed = self._following, (), silence(0)
        return [_alternatives(decoder) for decoder in decoders]

    def _new_grammar(self, phrases: tuple[str, ...]) -> tuple[Any, frozenset[str]] | None:
        """Leaves out a phrase with an unknown word, since Vosk would keep the rest of that phrase."""
        sayable = (phrase for phrase in phrases if not self.unknown_words([phrase]))
        wordings = frozenset(" ".join(self._words(phrase)) for phrase in sayable) - {""}
        if not wordings or not self._takes_grammars:
            return None
        grammar = [*sorted(wordings), *filter(self._knows, _UNKNOWN_WORDS)]
        return self._new_decoder(json.dumps(grammar, ensure_ascii=False)), wordings

    def _new_decoder(self, *grammar: str) -> Any:
        decoder = self._vosk.KaldiRecognizer(self._model, RATE, *grammar)
        decoder.SetMaxAlternatives(_ALTERNATIVES)
        return decoder

    def _words(self, phrase: str) -> list[str]:
        # lower(), since casefold() turns ß into ss, which is another word to the model.
        words = re.findall(r"\w+(?:['-]\w+)*", phrase.lower().replace("’", "'"))
        return [part for word in words for part in ([word] if self._knows(word) else word.split("-"))]

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def load_model(folder: Path) -> Any:
    import vosk

    if str(folder).isascii():
        return vosk.Model(model_path=str(folder))
    # Vosk hands its path on as UTF-8, and Windows reads that in the local code page. A relative path
    # needs no such letters. The working folder is every thread's, so it is changed only where it must be.
    with contextlib.chdir(folder):
        return vosk.Model(model_path=".")


def to_transcript(scored: Scored, is_speech: Callable[[str], bool]) -> Transcript:
    """Log probabilities over the alternatives. Those that are no speech keep their share, unlisted."""
    total = np.logaddexp.reduce([score for _, score in scored])
    merged: dict[str, float] = {}
    for text, score in scored:
        words = " ".join(word for word in text.split() if word not in _UNKNOWN_WORDS)
        key = words if words and is_speech(text) else ""
        merged[key] = float(np.logaddexp(merged.get(key, -np.inf), score - total))
    ranked = sorted(merged.items(), key=lambda item: -item[1])
    if not ranked[0][0]:
        return Transcript(())
    return Transcript(tuple(Hypothesis(text, min(score, 0.0)) for text, score in ranked if text))


def _alternatives(decoder: Any) -> Scored:
    alternatives = json.loads(decoder.FinalResult()).get("alternatives", [])
    scored = [(" ".join(it["text"].split()), float(it["confidence"])) for it in alternatives]
    return scored or [("", 0.0)]
