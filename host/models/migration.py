"""Gives a converted copy to a Whisper model that is not in the form that runs.

That is one which an earlier release installed, or a folder that --model names. The original is left as it
is, since it may be read-only or the user's own.
"""

import shutil
import sys
from pathlib import Path

from host import paths
from host.errors import HostError
from host.files import replacing
from host.models import store_worker
from host.models.model_files import CONVERTED, fault_in, read_manifest, write_manifest

_OF_EARLIER_RELEASES = "[0-9a-f]" * 16 + "-[12]-*"  # their own copies, which only take room now


def converted(model: Path, reads: bool = True) -> Path:
    """The folder to load. A copy that is outdated or damaged is made anew; `reads` is as in `fault_in`."""
    if (model / CONVERTED).exists():
        return model
    model = model.resolve()
    stamp = " ".join(f"{it.name}:{it.stat().st_mtime_ns}" for it in sorted(model.glob("model.*")))
    places = _places(model.name)
    for place in places:
        if _is_current(place, stamp, reads):
            return place
    if read_manifest(model) and (fault := fault_in(model)):
        raise HostError(f"{model.name} is damaged: {fault}. Remove it, then fetch or add it again.")
    for place in places:
        try:
            return _convert(model, place, stamp)
        except OSError as error:
            failure = error
    raise HostError(
        f"Cannot prepare {model.name} in {places[0].parent} ({failure.strerror or failure}). "
        "Free some disk space, or set PARTY_HOST_MODELS."
    )


def forget(name: str) -> None:
    for place in _places(name):
        shutil.rmtree(place, ignore_errors=True)


def _places(name: str) -> list[Path]:
    """The second serves where the models are on a disk that cannot be written."""
    return [folder / ".graphs" / name for folder in (paths.models_dir(), paths.data_dir())]


def _is_current(place: Path, stamp: str, reads: bool) -> bool:
    manifest = read_manifest(place)
    return bool(manifest and manifest.source == stamp and not fault_in(place, reads))


def _convert(model: Path, place: Path, stamp: str) -> Path:
    from filelock import FileLock

    place.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(place.parent / ".lock"):
        if not _is_current(place, stamp, reads=True):  # another host may have made it while we waited
            print(f"Preparing {model.name}, once only.", file=sys.stderr, flush=True)
            for outdated in (place, *place.parent.glob(".*.part"), *place.parent.glob(_OF_EARLIER_RELEASES)):
                shutil.rmtree(outdated, ignore_errors=True)
            with replacing(place) as draft:
                store_worker.convert(model.name, model, draft)
                write_manifest(draft, "whisper", (), stamp)
    return place
