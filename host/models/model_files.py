"""A model's folder: which kind of model it holds, and whether it is as its manifest says."""

import hashlib
from pathlib import Path

import msgspec

from host.errors import HostError
from host.models.catalogue import Kind

MANIFEST = "manifest.json"
CONVERTED = "decoder.weights"  # marks a Whisper model in the form that runs
_FORMAT = 1
_MARKS: tuple[tuple[Kind, str], ...] = (
    ("vosk", "am/final.mdl"),
    ("vosk", "final.mdl"),  # the older, flat layout
    ("whisper", "model.bin"),
    ("whisper", "model.safetensors"),
    ("whisper", CONVERTED),
    ("whisper", "onnx/encoder_model_quantized.onnx"),
    ("piper", "*.onnx"),
)
_WRAPPERS = ("", "*/", "*/*/")  # archives wrap a model in a folder, and unpacking often adds another


class StoredFile(msgspec.Struct, frozen=True):
    size: int
    sha256: str


class Manifest(msgspec.Struct, frozen=True):
    """What a model's folder held when it was installed."""

    format: int
    kind: Kind
    languages: tuple[str, ...]
    source: str
    files: dict[str, StoredFile]


def read_manifest(folder: Path) -> Manifest | None:
    try:
        manifest = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
    except (OSError, msgspec.DecodeError):
        return None
    return manifest if manifest.format == _FORMAT else None


def write_manifest(folder: Path, kind: Kind, languages: tuple[str, ...], source: str) -> None:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path != folder / MANIFEST)
    files = {it.relative_to(folder).as_posix(): StoredFile(it.stat().st_size, checksum(it)) for it in paths}
    manifest = Manifest(_FORMAT, kind, languages, source, files)
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)))


def fault_in(folder: Path, reads: bool = True) -> str | None:
    """How the folder differs from its manifest. Unless it `reads` the files, it goes by their sizes."""
    if (manifest := read_manifest(folder)) is None:
        return f"{MANIFEST} is missing or unreadable"
    for path, file in manifest.files.items():
        try:
            if (size := (folder / path).stat().st_size) != file.size:
                return f"{path} has {size:,} bytes instead of {file.size:,}"
            if reads and checksum(folder / path) != file.sha256:
                return f"{path} has changed"
        except OSError:
            return f"{path} is missing or unreadable"
    return None


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def find_model(root: Path, label: str) -> tuple[Kind, Path]:
    """The kind and folder of the one model at or just below the root."""
    for wrapper in _WRAPPERS:
        found = [
            (kind, file.parents[mark.count("/")])
            for kind, mark in _MARKS
            for file in root.glob(wrapper + mark)
        ]
        if len({folder for _, folder in found}) > 1 or (len(found) > 1 and found[0][0] == "piper"):
            raise HostError(f"{label} holds several models. Name one of them.")
        if found:
            return found[0]
    raise HostError(
        f"{label} holds no model. Expected am/final.mdl (Vosk), model.safetensors or model.bin (Whisper), "
        "or a .onnx file (Piper)."
    )
