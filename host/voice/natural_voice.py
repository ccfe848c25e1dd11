"""Brings Piper in while the evening goes on: fetches it, loads it, and drops it if the computer is slow."""

import contextlib
import os
import threading
import time
from collections.abc import Iterable
from pathlib import Path

from host.models import store
from host.models.catalogue import catalogue
from host.models.model_files import read_manifest
from host.voice.line_store import LineStore
from host.voice.voice_worker import IF_QUICK
from host.voice.voices import (
    INSTALLER,
    BackedVoice,
    Voice,
    WorkerVoice,
    has_piper,
    has_system_voice,
    install_piper,
    piper_model,
    piper_voice,
    system_voice,
)
from host.worker import call_in_child

_FETCH_AFTER = 60  # seconds in which the first round and the recogniser's downloads have the computer
_FETCH_SECONDS = 3600


class NaturalVoice:
    """`first` speaks at the start. `voice` is Piper if installed, and may take over when `is_ready`."""

    def __init__(self, lang: str, wordings: Iterable[str], is_demanded: bool, is_live: bool) -> None:
        """Unless it `is_live`, Piper is waited for and nothing is stored, so that a run can be repeated."""
        self.voice: Voice | None = None
        self.lines: LineStore | None = None
        self.is_ready = self._is_closed = False
        self._piper: WorkerVoice | None = None
        self._lang, self._wordings, self._is_live = lang, wordings, is_live
        self._model = model = piper_model(lang, fetch=is_demanded)
        if model and (is_demanded or not is_live or not has_system_voice()):
            self.first = piper_voice(model, lang)
            self._open_store(model)
        else:
            self.first = system_voice(lang)
            if model:
                self._offer(model)

    def catch_up(self) -> None:
        """Loads Piper, and quietly gets what is missing. After a failure, the next start tries again."""
        threading.Thread(target=self._load, name="load voice", daemon=True).start()
        if INSTALLER in os.environ or (self._model is None and has_piper()):
            threading.Thread(target=self._fetch, name="fetch voice", daemon=True).start()

    def close(self) -> None:
        self._is_closed = True
        (self.voice or self.first).close()

    def _fetch(self) -> None:
        time.sleep(_FETCH_AFTER)
        with contextlib.suppress(Exception):  # the system's voice goes on
            if not (self._is_closed or store.installed_for("piper", self._lang, quietly=True)):
                call_in_child(store.ensure, store.default_for("piper", self._lang), timeout=_FETCH_SECONDS)
        with contextlib.suppress(Exception):
            install_piper()  # also without a voice, since it completes the set-up
            if not (self._model or self._is_closed) and (model := piper_model(self._lang, quietly=True)):
                self._offer(model)
                self._load()

    def _load(self) -> None:
        if piper := self._piper:
            self.is_ready = piper.wait_until_ready()
            if not self.is_ready:
                self.voice = None
                piper.close()

    def _offer(self, model: Path) -> None:
        self._open_store(model)
        entry = catalogue().get(model.parent.name)
        is_users_choice = not (entry and entry.default_for)
        has_spoken_here = self.lines and not self.lines.is_empty
        condition = "" if is_users_choice or has_spoken_here else IF_QUICK
        self._piper = WorkerVoice("piper", str(model), condition, is_lazy=True)
        self.voice = BackedVoice(self._piper, self.first)

    def _open_store(self, model: Path) -> None:
        if self._is_live and (manifest := read_manifest(model.parent)):
            self.lines = LineStore(" ".join(it.sha256 for it in manifest.files.values()), self._wordings)
