"""Word data compiled once to SQLite, so that later starts are instant and small."""

import gc
import os
import sqlite3
import sys
import tempfile
import threading
from contextlib import closing, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from host import paths
from host.errors import HostError
from host.worker import call_in_child

_BUILD_SECONDS = 900


class Database:
    """A read-only SQLite file that any thread may query."""

    def __init__(self, path: Path) -> None:
        uri = f"{path.resolve().as_uri()}?immutable=1"
        self._connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self._lock = threading.Lock()
        self._path = path

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise HostError(f"{self._path} is damaged ({error}); delete it and start again.") from error


def package_dir(name: str) -> Path:
    """Where a package keeps its data, without running its code."""
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise HostError(f"The package {name} is missing; install party-host again.")
    return Path(spec.submodule_search_locations[0])


def open_compiled(name: str, version: int, builder: str, title: str) -> Database:
    """Opens the file, which `fill` of the `builder` ("module" or "module:argument") writes if need be."""
    file = f"{name}-{version}.sqlite"
    places = [folder / "words" / file for folder in (paths.models_dir(), paths.data_dir())]
    for place in places:
        if _is_whole(place, version):
            return Database(place)
    for place in places:
        try:
            _compile_once(place, version, builder, title)
        except OSError as error:
            print(f"Cannot keep the {title} in {place.parent} ({error}).", file=sys.stderr)
        else:
            for outdated in set(place.parent.glob(f"{name}-*")) - set(place.parent.glob(f"{place.stem}.*")):
                with suppress(OSError):
                    outdated.unlink()
            return Database(place)
    try:
        # An open SQLite file stays readable after its folder is gone.
        with tempfile.TemporaryDirectory(prefix="party-host-", ignore_cleanup_errors=True) as folder:
            _compile_once(Path(folder) / file, version, builder, title)
            return Database(Path(folder) / file)
    except OSError as error:
        raise HostError(
            f"Cannot prepare the {title} ({error}); free some disk space, or set PARTY_HOST_MODELS."
        ) from error


def _is_whole(path: Path, version: int) -> bool:
    """Whether the SQLite header names this version, and as many pages as the file has."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
        size = path.stat().st_size
    except OSError:
        return False
    page_size, pages, found = (int.from_bytes(header[a:b]) for a, b in ((16, 18), (28, 32), (60, 64)))
    return header.startswith(b"SQLite format 3") and found == version and size == page_size * pages


def _compile_once(path: Path, version: int, builder: str, title: str) -> None:
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=_BUILD_SECONDS):
        if _is_whole(path, version):
            return
        print(
            f"Preparing the {title}, once only. This can take a minute or two.", file=sys.stderr, flush=True
        )
        partial = path.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        try:
            # The sources take a few hundred megabytes, which a child process frees when it ends.
            call_in_child(_build, builder, partial, version, timeout=_BUILD_SECONDS)
            partial.replace(path)
        except Exception as error:  # SQLite has its own error for a full disk; another folder may have room
            raise OSError(" ".join(str(error).split()) or type(error).__name__) from error
        finally:
            partial.unlink(missing_ok=True)


def _build(builder: str, path: Path, version: int) -> None:
    gc.disable()  # millions of small objects and no cycles: collecting only costs time
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA user_version = {version};"
        )
        module, *arguments = builder.split(":")
        import_module(module).fill(connection, *arguments)
        connection.commit()
    with open(path, "r+b") as file:
        os.fsync(file.fileno())
