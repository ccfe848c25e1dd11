"""Keeps each Whisper model in the form that runs: ONNX graphs, with its adapter merged in.

The store keeps the stock weights, so a new adapter needs no new download. This form may be deleted.
"""

import contextlib
import hashlib
import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from host import paths
from host.errors import HostError
from host.models.whisper_adapter import MergedWeights, adapter_for
from host.models.whisper_weights import Variables, read_variables
from host.worker import call_in_child

_FORMAT = 1  # raise it when whisper_graph.py writes anything else
_BUILD_SECONDS = 900
_SIZES = "sizes.txt"
_SAMPLED_NUMBERS = 64


class Graphs(NamedTuple):
    folder: Path
    is_adapted: bool


def graphs_of(model: Path) -> Graphs:
    """Builds them if they are missing or cut. Raises ValueError or OSError if model.bin cannot be read."""
    variables = read_variables(model / "model.bin")
    adapter = adapter_for(variables)
    name = f"{_fingerprint(variables)}-{_FORMAT}-{_digest(adapter.read_bytes()) if adapter else 'stock'}"
    places = [folder / name for folder in _folders()]
    for place in places:
        if _is_whole(place):
            return Graphs(place, bool(adapter))
    for place in places:
        try:
            _build_once(model, place)
        except OSError as error:
            failure = error
        else:
            return Graphs(place, bool(adapter))
    raise HostError(
        f"Cannot prepare {model.name} in {places[0].parent} ({failure.strerror or failure}). "
        "Free some disk space, or set PARTY_HOST_MODELS."
    )


def prepare(model: Path) -> None:
    """Builds them now, so that no game waits for it. A fault is reported when the model is loaded."""
    with contextlib.suppress(Exception):
        graphs_of(model)


def forget(model: Path) -> None:
    with contextlib.suppress(OSError, ValueError, KeyError):
        for folder in _folders():
            _remove(folder, _fingerprint(read_variables(model / "model.bin")))


def _folders() -> list[Path]:
    """The second serves where the models are on a disk that cannot be written."""
    return [folder / ".graphs" for folder in (paths.models_dir(), paths.data_dir())]


def _fingerprint(variables: Variables) -> str:
    """The start of every variable tells models apart, without reading a quarter of a gigabyte."""
    return _digest(b"".join(value.flat[:_SAMPLED_NUMBERS].tobytes() for value in variables.values()))


def _digest(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=8).hexdigest()


def _sizes(folder: Path) -> str:
    return " ".join(f"{it.name}:{it.stat().st_size}" for it in sorted(folder.glob("*coder.*")))


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _SIZES).read_bytes() == _sizes(folder).encode() != b""
    except OSError:
        return False


def _remove(folder: Path, fingerprint: str) -> None:
    for graphs in folder.glob(f"{fingerprint}-*"):
        shutil.rmtree(graphs, ignore_errors=True)


def _build_once(model: Path, place: Path) -> None:
    from filelock import FileLock

    fingerprint = place.name.partition("-")[0]
    place.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(place.with_name(f"{fingerprint}.lock")):
        if _is_whole(place):
            return
        print(f"Preparing {model.name}, once only.", file=sys.stderr, flush=True)
        _remove(place.parent, fingerprint)
        partial = place.with_suffix(".partial")
        partial.mkdir()
        try:
            call_in_child(_build, model, partial, timeout=_BUILD_SECONDS)  # which frees its memory as it ends
            partial.rename(place)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def _build(model: Path, folder: Path) -> None:
    from host.models.whisper_graph import write_graphs

    write_graphs(MergedWeights(read_variables(model / "model.bin")), folder)
    (folder / _SIZES).write_bytes(_sizes(folder).encode())
    for path in folder.iterdir():  # or a power cut could leave a named but empty file
        with path.open("rb+") as file:
            os.fsync(file.fileno())
