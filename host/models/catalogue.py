"""The models that can be fetched, as listed in models/catalogue.toml."""

import functools
import sys
from typing import Literal

import msgspec

from host.paths import shipped

Kind = Literal["whisper", "vosk", "piper", "turns"]

_RUN = r".\run.cmd" if sys.platform == "win32" else "./run"
INSTALL_PIPER = f"Run `{_RUN} install piper` in the clone (with pipx: `pipx inject party-host piper-tts`)"


class RemoteFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    path: str
    size: int  # exact where there is a checksum, else the publisher's figure
    sha256: str | None = None

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A model on Hugging Face (repository and revision) or on its publisher's site."""

    name: str
    kind: Kind
    languages: tuple[str, ...]
    about: str
    licence: str
    files: tuple[RemoteFile, ...]
    default_for: tuple[str, ...] = ()
    second_opinion: str = ""  # the slower model that is asked when this one is unsure
    repository: str = ""
    revision: str = ""
    site: str = ""

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def verified(self) -> bool:
        return all(file.sha256 for file in self.files)


@functools.cache
def catalogue() -> dict[str, Entry]:
    text = shipped("models/catalogue.toml").read_bytes()
    return {entry.name: entry for entry in msgspec.toml.decode(text, type=dict[str, list[Entry]])["model"]}
