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
from collections.abc import Container, Iterator
from pathlib import Path

import msgspec

from host.errors import HostError
from host.models import store_worker
from host.models.catalogue import Entry, Kind, catalogue
from host.models.model_files import checksum, find_model
from host.models.whisper_runtime import load_onnxruntime
from host.paths import models_dir

MANIFEST = "manifest.json"
_FORMAT = 1
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")
_ROOM_PER_DOWNLOADED_BYTE = {
    "whisper": 1.7,
    "vosk": 3.0,
    "piper": 1.0,
    "turns": 2.0,
}  # the download and its product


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


def ensure(name: str) -> Path:
    """The folder of a ready model, which is fetched first if it is missing or damaged."""
    if folder := installed(name):
        return folder
    entry = catalogue().get(name)
    damaged = damage_report(name)
    if entry is None:
        if damaged:
            raise HostError(f"{damaged} Install it again with `party-host models add PATH`.")
        raise HostError(f"There is no model called {name!r}. `party-host models` lists them.")
    try:
        with workspace(name) as work:
            if not installed(name):  # another host may have fetched it while we waited
                _fetch(entry, work)
    except HostError as error:
        if damaged:
            raise HostError(f"{damaged} {error}") from None
        raise
    if damaged:
        print(f"{damaged} It was fetched again.", file=sys.stderr)
    return folder_of(name)


def ensure_or_stand_in(name: str, lang: str) -> Path:
    """As `ensure`, but an installed stand-in serves if the fetch fails. Later games then stay offline."""
    stand_in, note = catalogue()[name].stand_in, models_dir() / ".work" / f"{name}.missed"
    if installed(name) or not (installed(stand_in) and lang in catalogue()[stand_in].languages):
        return ensure(name)
    if not note.exists():
        try:
            return ensure(name)
        except HostError:
            with contextlib.suppress(OSError):
                note.touch()
    advice = f"Using {stand_in}. {name} hears better: get it with `party-host models fetch`."
    print(f"{damage_report(name)} {advice}".lstrip(), file=sys.stderr)
    return folder_of(stand_in)


def installed(name: str) -> Path | None:
    manifest = manifest_of(name)
    return folder_of(name) if manifest and not _quick_fault(name, manifest) else None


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


def read_manifest(folder: Path) -> Manifest | None:
    try:
        manifest = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
    except (OSError, msgspec.DecodeError):
        return None
    return manifest if manifest.format == _FORMAT else None


def stored_names() -> list[str]:
    """Every model that the store has installed, whole or damaged."""
    try:
        names = os.listdir(models_dir())
    except OSError:
        return []
    return sorted(name for name in names if manifest_of(name))


def changed_file(name: str) -> str | None:
    """What is wrong with an installed model, by the checksums of all its files."""
    manifest = manifest_of(name)
    if manifest is None:
        raise HostError(f"{name!r} is not installed. `party-host models` lists what is.")
    return _first_fault(name, manifest, unread=())


def damage(name: str) -> str | None:
    """What is wrong with an installed model, by its checksums and by loading it. Mends its graphs."""
    from host.models.whisper_cache import prepare  # it needs NumPy, which is slow to import

    if changed := changed_file(name):
        return changed
    manifest = manifest_of(name)
    assert manifest
    if manifest.kind == "whisper":
        prepare(folder_of(name))  # here, where its notice is seen
    fault = store_worker.load_fault(manifest.kind, folder_of(name))
    return f"it does not load ({fault})" if fault else None


def remove(name: str) -> None:
    """Deletes a model, and what an unfinished download of it left behind."""
    from host.models.whisper_cache import forget

    ours = manifest_of(name) or (name in catalogue() and folder_of(name).exists())
    if not ours and not _work_folder(name).exists():
        raise HostError(f"{name!r} is not installed. `party-host models` lists what is.")
    with workspace(name) as work:
        if ours and folder_of(name).exists():
            forget(folder_of(name))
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
    """Checks that a built model loads, and moves it into place. Call it inside the name's workspace."""
    if fault := store_worker.load_fault(kind, built):
        raise HostError(f"{name} does not load ({fault}). Get a fresh copy of it.")
    (built / MANIFEST).unlink(missing_ok=True)
    paths = sorted(path for path in built.rglob("*") if path.is_file())
    files = {it.relative_to(built).as_posix(): StoredFile(it.stat().st_size, checksum(it)) for it in paths}
    manifest = Manifest(_FORMAT, kind, languages, source, files)
    (built / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)))
    for path in [*paths, built / MANIFEST]:  # or a power cut could leave a named but empty model
        with path.open("rb+") as file:
            os.fsync(file.fileno())
    if folder_of(name).exists():
        folder_of(name).rename(work / "old")
    built.rename(folder_of(name))


def _quick_fault(name: str, manifest: Manifest) -> str | None:
    """For every start. Whisper's weights are read only before graphs are made. Other kinds go by size."""
    if manifest.kind != "whisper":
        return _first_fault(name, manifest, unread=manifest.files)
    from host.models.whisper_cache import condition

    return _first_fault(name, manifest, unread=["model.bin"] if condition(folder_of(name)) == "whole" else [])


def _first_fault(name: str, manifest: Manifest, unread: Container[str]) -> str | None:
    for path, file in manifest.files.items():
        try:
            if (size := (folder_of(name) / path).stat().st_size) != file.size:
                return f"{path} has {size:,} bytes instead of {file.size:,}"
            if path not in unread and checksum(folder_of(name) / path) != file.sha256:
                return f"{path} has changed"
        except OSError:
            return f"{path} is missing or unreadable"
    return None


def damage_report(name: str) -> str:
    """A sentence on a model that is here but not whole, else nothing."""
    fault = None
    if manifest := manifest_of(name):
        fault = _quick_fault(name, manifest)
    elif name in catalogue() and os.path.isdir(folder_of(name)):
        fault = f"{MANIFEST} is missing or unreadable"
    return f"The installed {name} is damaged: {fault}." if fault else ""


def _fetch(entry: Entry, work: Path) -> None:
    from host.models.download import download
    from host.models.unpack import require_space, unpack_zip

    if entry.kind == "whisper":
        load_onnxruntime()  # fail before the long download
    fetched, built = work / "download", work / "built"
    have = sum(file.stat().st_size for file in fetched.glob("*"))
    require_space(fetched, int(entry.size * _ROOM_PER_DOWNLOADED_BYTE[entry.kind]) - have)
    source = download(entry, fetched)
    if entry.kind in ("whisper", "turns"):
        print(f"Converting {entry.name} for this computer.", file=sys.stderr, flush=True)
        built.mkdir()
        store_worker.convert(entry.name, fetched, built, entry.kind)
    elif entry.kind == "vosk":
        unpack_zip(fetched / entry.files[0].name, built)
        _, built = find_model(built, entry.files[0].name)
    else:
        fetched.rename(built)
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
