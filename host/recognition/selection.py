"""Which recogniser to use, and with which models."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from host.errors import HostError
from host.models import store
from host.models.catalogue import catalogue
from host.recognition.recogniser import Recogniser
from host.recognition.whisper import WhisperRecogniser

Ears = Literal["whisper", "vosk"]


@dataclass(frozen=True)
class Selection:
    """Installed models, which any process can load."""

    ears: Ears
    lang: str
    folder: Path
    second_opinion: Path | None = None
    glances: bool = False

    def load(self) -> Recogniser:
        if self.ears == "whisper":
            return WhisperRecogniser(self.folder, self.lang, self.second_opinion, self.glances)
        from host.recognition.vosk_recogniser import VoskRecogniser

        return VoskRecogniser(self.folder, self.lang)


def select(ears: Ears | None, lang: str, model: str | None = None) -> Selection:
    """Fetches what is missing. `model` is a name or a folder, and is used without a second opinion."""
    if model:
        folder = path if (path := Path(model).expanduser()).is_dir() else store.ensure(model)
        kind: Ears = "whisper" if (folder / "tokenizer.json").is_file() else "vosk"
        if ears and ears != kind:
            raise HostError(f"{model} is not a model for --ears {ears}. `party-host models` lists them.")
        return Selection(kind, lang, folder)
    own_vosk = None if ears == "whisper" else store.installed_for("vosk", lang)
    if own_vosk or ears == "vosk":
        return Selection("vosk", lang, own_vosk or store.ensure(store.default_for("vosk", lang)))
    folder, second = store.ensure_or_stand_in(store.default_for("whisper", lang)), None
    try:
        second = store.ensure(catalogue()[folder.name].second_opinion)
    except HostError as error:
        print(f"Listening with {folder.name} alone, which mishears more. {error}", file=sys.stderr)
    return Selection("whisper", lang, folder, second, glances=True)
