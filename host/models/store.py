"""The models on this computer.

A model is built in a work folder under its own lock and then renamed into place, so its folder is
whole or absent. Finding a ready model takes no lock, writes nothing and never touches the network.
"""

import contextlib
import errno
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from host.errors import HostError
from host.files import replacing
from host.models import migration, store_worker
from host.models.catalogue import Entry, Kind, catalogue
from host.models.model_files import MANIFEST, Manifest, fault_in, find_model, read_manifest, write_manifest
from host.models.whisper_runtime import load_onnxruntime
from host.paths import models_dir

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")
# About the room for a download and what is made of it, as a multiple of the download.
_ROOM = {"whisper": 1.5, "vosk": 3.0, "piper": 1.0, "turns": 2.0}


def ensure(name: str, quick: bool = False) -> Path:
    """The folder of a ready model, which is fetched first if it is missing or damaged.

    The files' sizes tell. A damaged Whisper would load and mishear, so it is read too, unless `quick`.
    """
    entry, manifest = catalogue().get(name), manifest_of(name)
    reads = bool(not quick and manifest and manifest.kind == "whisper")
    damaged = damage_report(name, reads)
    if manifest and not damaged:
        return folder_of(name)
    if entry is None:
        if damaged:
            raise HostError(f"{damaged} Install it again with `party-host models add PATH`.")
        raise HostError(f"There is no model called {name!r}. `party-host models` lists them.")
    try:
        with workspace(name) as work:
            if fault_in(folder_of(name), reads):  # another host may have fetched it while we waited
                _fetch(entry, work)
    except HostError as error:
        if damaged:
            raise HostError(f"{damaged} {error}") from None
        raise
    if damaged:
        print(f"{damaged} It was fetched again.", file=sys.stderr)
    return folder_of(name)


def ensure_whisper(name: str, quick: bool = False) -> Path:
    """As `ensure`, in the form that runs."""
    return migration.converted(ensure(name, quick), reads=not quick)


def installed(name: str) -> Path | None:
    return folder_of(name) if manifest_of(name) and not fault_in(folder_of(name), reads=False) else None


def installed_for(kind: Kind, lang: str, quietly: bool = False) -> Path | None:
    """A ready model for the language. One that the user chose wins over the default, the newest first."""
    defaults = {entry.name for entry in catalogue().values() if lang in entry.default_for}
    ready = []
    for name in stored_names():
        manifest = manifest_of(name)
        if manifest and manifest.kind == kind and lang in manifest.languages:
            if not (damaged := damage_report(name)):
                ready.append(folder_of(name))
            elif not quietly:
                print(f"{damaged} Fetch, add or remove it with `party-host models`.", file=sys.stderr)
    return max(ready, key=lambda it: (it.name not in defaults, (it / MANIFEST).stat().st_mtime), default=None)


def default_for(kind: Kind, lang: str) -> str:
    for entry in catalogue().values():
        if entry.kind == kind and lang in entry.default_for:
            return entry.name
    raise HostError(f"The catalogue has no {kind} model for {lang!r}. Add one with `party-host models add`.")


def folder_of(name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise HostError(f"{name[:100]!r} is not a model's name. Use letters, digits, '.', '_' and '-'.")
    return models_dir() / name


def manifest_of(name: str) -> Manifest | None:
    return read_manifest(folder_of(name)) if _NAME.fullmatch(name) else None


def stored_names() -> list[str]:
    """Every model that the store has installed, whole or damaged."""
    try:
        names = os.listdir(models_dir())
    except OSError:
        return []
    return sorted(name for name in names if manifest_of(name))


def damage(name: str) -> str | None:
    """What is wrong with an installed model, by its checksums and by loading it."""
    if (manifest := manifest_of(name)) is None:
        raise HostError(f"{name!r} is not installed. `party-host models` lists what is.")
    if changed := fault_in(folder := folder_of(name)):
        return changed
    runnable = migration.converted(folder) if manifest.kind == "whisper" else folder
    fault = store_worker.load_fault(manifest.kind, runnable)
    return f"it does not load ({fault})" if fault else None


def remove(name: str) -> None:
    """Deletes a model, and what an unfinished download of it left behind."""
    ours = manifest_of(name) or (name in catalogue() and folder_of(name).exists())
    if not ours and not _work_folder(name).exists():
        raise HostError(f"{name!r} is not installed. `party-host models` lists what is.")
    with workspace(name) as work:
        if ours and folder_of(name).exists():
            migration.forget(name)
            folder_of(name).rename(work / "old")


@contextlib.contextmanager
def workspace(name: str) -> Iterator[Path]:
    """Locks the name and yields a work folder on the store's disk. A failure keeps only download/."""
    import filelock

    work = _work_folder(name)
    try:
        work.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(work.with_name(f"{name}.lock"))
        try:
            lock.acquire(timeout=0)
        except filelock.Timeout:
            print(f"Waiting for another party-host that is installing {name}.", file=sys.stderr, flush=True)
            lock.acquire()
        keep_download = True
        try:
            _clear(work, keep_download=True)
            work.mkdir(exist_ok=True)
            yield work
            keep_download = False
        except OSError as error:
            keep_download = error.errno != errno.ENOSPC  # on a full disk, free the space
            raise
        finally:
            _clear(work, keep_download)
            lock.release()
    except OSError as error:
        raise HostError(
            f"Cannot install {name} in {models_dir()}: {error.strerror or error}. "
            "Set PARTY_HOST_MODELS to a folder that is writable and has room."
        ) from None


def publish(name: str, built: Path, work: Path, kind: Kind, languages: tuple[str, ...], source: str) -> None:
    """Moves a built model into place. Call it inside the name's workspace."""
    write_manifest(built, kind, languages, source)
    with replacing(folder_of(name)) as draft:
        built.rename(draft)
        if folder_of(name).exists():
            folder_of(name).rename(work / "old")
    migration.forget(name)


def damage_report(name: str, reads: bool = False) -> str:
    """A sentence on a model that is here but not whole, else nothing."""
    is_here = manifest_of(name) or (name in catalogue() and os.path.isdir(folder_of(name)))
    fault = is_here and fault_in(folder_of(name), reads)
    return f"The installed {name} is damaged: {fault}." if fault else ""


def _fetch(entry: Entry, work: Path) -> None:
    from host.models.download import download
    from host.models.unpack import require_space, unpack_zip

    if entry.kind == "whisper":
        load_onnxruntime()  # fail before the long download
    fetched, built = work / "download", work / "built"
    have = sum(file.stat().st_size for file in fetched.glob("*"))
    require_space(fetched, int(entry.size * _ROOM[entry.kind]) - have)
    source = download(entry, fetched)
    if entry.kind in ("whisper", "turns"):
        print(f"Converting {entry.name} for this computer.", file=sys.stderr, flush=True)
        store_worker.convert(entry.name, fetched, built, entry.kind)
    elif entry.kind == "vosk":
        unpack_zip(fetched / entry.files[0].name, built)
        _, built = find_model(built, entry.files[0].name)
    else:
        fetched.rename(built)
    if not entry.verified:
        store_worker.require_loading(entry.name, entry.kind, built)
    publish(entry.name, built, work, entry.kind, entry.languages, source)


def _work_folder(name: str) -> Path:
    return models_dir() / ".work" / folder_of(name).name


def _clear(work: Path, keep_download: bool) -> None:
    for part in work.glob("*"):
        if part.is_symlink() or part.is_file():
            part.unlink()
        elif not (keep_download and part.name == "download" and any(part.iterdir())):
            shutil.rmtree(part, ignore_errors=True)
    with contextlib.suppress(OSError):
        work.rmdir()
