"""Whisper as a recogniser: a quick model, and a slower one that is loaded or fetched while the game runs."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from host.hearing import Transcript
from host.lexicon.dictionary import open_lexicon
from host.models import store
from host.models.model_files import fault_in
from host.recognition.phrases import Phrases
from host.recognition.recogniser import Stage, Transcribe
from host.recognition.whisper_model import WhisperModel
from host.worker import call_in_child

_FETCH_SECONDS = 24 * 3600


class WhisperRecogniser:
    def __init__(
        self, folder: Path, lang: str, second_opinion: Path | str | None = None, ahead: bool = False
    ) -> None:
        """A `second_opinion` that is given by its name is still to be fetched, and is never waited for."""
        self.lang, self._first = lang, WhisperModel(folder, lang)
        self.stages: frozenset[Stage] = frozenset({"first", "second"} if second_opinion else {"first"})
        self._begins_a_word = lru_cache(maxsize=4096)(open_lexicon(lang).begins_a_word)
        self._phrases = lru_cache(maxsize=8)(Phrases)
        self._second: Future[WhisperModel | None] = Future()
        self._waits = isinstance(second_opinion, Path)
        self._is_wanted = threading.Event()
        if ahead and self._waits:
            self._is_wanted.set()
        if second_opinion:
            arguments = (second_opinion, lang, self._second, self._is_wanted)
            threading.Thread(target=_get_second, args=arguments, daemon=True).start()

    def transcribe(self, request: Transcribe) -> Transcript:
        model: WhisperModel | None = self._first
        if request.stage == "second":
            self._is_wanted.set()
            model = self._second.result() if self._waits or self._second.done() else None
        phrases = self._phrases(request.expectation.phrases)
        heard = model.hear(request.audio, phrases, self._begins_a_word) if model else {}
        if not self._waits:  # a gigabyte is not fetched before anybody plays
            self._is_wanted.set()
        return Transcript.of_probabilities(phrases.reweighed(heard))


def _get_second(
    model: Path | str, lang: str, second: Future[WhisperModel | None], is_wanted: threading.Event
) -> None:
    """Runs in a daemon thread, so that no exit waits for a download, and therefore only ever waits.

    A daemon that is inside a library while Python exits aborts the process. Python waits for an executor's
    work instead, and refuses new work once it is exiting.
    """
    is_wanted.wait()
    try:
        if isinstance(model, str) or fault_in(model):  # in a child, whose progress stays off the screen
            model = call_in_child(store.ensure_whisper, Path(model).name, timeout=_FETCH_SECONDS)
        with ThreadPoolExecutor(1) as loader:
            second.set_result(loader.submit(WhisperModel, model, lang).result())
    except Exception:  # whatever befalls the second model must not silence the first
        second.set_result(None)
