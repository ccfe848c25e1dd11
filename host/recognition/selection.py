"""Which recogniser to use, and with which models."""

import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from host.errors import HostError
from host.models import store
from host.models.catalogue import Entry, catalogue
from host.models.migration import converted
from host.models.model_files import fault_in, read_manifest
from host.recognition.recogniser import Recogniser
from host.worker import call_in_child

_FETCH_SECONDS = 600

Ears = Literal["whisper", "vosk"]


@dataclass(frozen=True)
class Selection:
    """Models that any process can load."""

    ears: Ears
    lang: str
    folder: Path
    second_opinion: Path | str | None = None  # a name, if it is still to be fetched

    def load(self, ahead: bool = False) -> Recogniser:
        """A live game loads the second opinion `ahead`. Otherwise that waits until it is asked for."""
        if self.ears == "whisper":
            from host.recognition.whisper import WhisperRecogniser

            # The files are read here and not in `select`, for which the greeting waits.
            is_damaged = read_manifest(self.folder) and fault_in(self.folder)
            folder = store.ensure_whisper(self.folder.name) if is_damaged else self.folder
            return WhisperRecogniser(folder, self.lang, self.second_opinion, ahead)
        from host.recognition.vosk_recogniser import VoskRecogniser

        return VoskRecogniser(self.folder, self.lang)


def select(ears: Ears | None, lang: str, model: str | None = None, waits: bool = True) -> Selection:
    """Fetches what is missing, but unless it `waits`, leaves the second opinion to be fetched meanwhile.

    `model` is a name or a folder, and is used without a second opinion.
    """
    if model:
        folder = path if (path := Path(model).expanduser()).is_dir() else store.ensure(model)
        kind: Ears = "whisper" if (folder / "tokenizer.json").is_file() else "vosk"
        if ears and ears != kind:
            raise HostError(f"{model} is not a model for --ears {ears}. `party-host models` lists them.")
        return Selection(kind, lang, converted(folder) if kind == "whisper" else folder)
    own_vosk = None if ears == "whisper" else store.installed_for("vosk", lang)
    if own_vosk or ears == "vosk":
        return Selection("vosk", lang, own_vosk or store.ensure(store.default_for("vosk", lang)))
    default = catalogue()[store.default_for("whisper", lang)]
    try:
        folder = store.ensure_whisper(default.name, quick=True)
    except HostError as error:
        if not (other := store.installed_for("whisper", lang)) or other.name == default.name:
            raise
        print(f"Listening with {other.name}. {error}", file=sys.stderr)
        second = catalogue()[other.name].second_opinion if other.name in catalogue() else ""
        return Selection("whisper", lang, converted(other), _installed(second))
    _fetch_turn_model(lang, waits)
    return Selection("whisper", lang, folder, _second_opinion(default, waits))


def _fetch_turn_model(lang: str, waits: bool) -> None:
    """The listener takes it up once it is there. The child's progress stays off the game's screen."""

    def fetch() -> None:
        with suppress(Exception):  # the game goes on without it
            call_in_child(store.ensure, name, timeout=_FETCH_SECONDS)

    if not store.installed(name := store.default_for("turns", lang)):
        fetch() if waits else threading.Thread(target=fetch, daemon=True).start()


def _installed(name: str) -> Path | None:
    with suppress(HostError):  # the game goes on without a second opinion that cannot be converted
        if folder := store.installed(name):
            return converted(folder, reads=False)
    return None


def _second_opinion(first: Entry, waits: bool) -> Path | str | None:
    second = catalogue()[first.second_opinion]
    if folder := _installed(second.name):
        return folder
    if not waits:
        if damaged := store.damage_report(second.name):
            print(damaged, file=sys.stderr)
        print(
            f"{second.name} ({second.size / 1e6:.0f} MB, once only) is fetched while you play, if there is a "
            "network. Until then the host mishears more. `party-host models fetch` gets it now.",
            file=sys.stderr,
        )
        return second.name
    try:
        return store.ensure_whisper(second.name)
    except HostError as error:
        print(f"Listening with {first.name} alone, which mishears more. {error}", file=sys.stderr)
        return None
