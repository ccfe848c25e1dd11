"""Keeps .venv and the built data in step with the project."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import built_data
from console import SetupError, must, say, works
from installer import Installer

ROOT = built_data.ROOT
LOCK = "constraints.txt"
VENV = ROOT / ".venv"
PROGRAMS, _SUFFIX = (VENV / "Scripts", ".exe") if sys.platform == "win32" else (VENV / "bin", "")
PYTHON = PROGRAMS / f"python{_SUFFIX}"
PRODUCT = PROGRAMS / f"party-host{_SUFFIX}"
STATE = VENV / "party-host"  # what has been installed and tried
EXTRAS = ("dev", "piper", "bench", "train")
LATER = ("fpdf2", "vosk", "hf-xet")  # a first game does without these
FIRST_MODEL = "whisper-base"
_HAS_PLAYED = """
from host.paths import data_dir, models_dir
raise SystemExit(not any([*data_dir().glob("*"), *models_dir().glob("*")]))
"""


def is_installed(*parts: str) -> bool:
    """A part is an extra, or "later"."""
    stamps, wanted = [_stamp(part) for part in ("core", *parts)], _fingerprint()
    return all(file.exists() for file in (PYTHON, PRODUCT, *stamps)) and all(
        stamp.read_bytes() == wanted for stamp in stamps
    )


def is_complete(*extras: str) -> bool:
    return is_installed("later", *extras) and not built_data.due()


def need(*extras: str) -> None:
    """Installs everything, with the named extras, unless these very versions are installed already."""
    if is_complete(*extras):
        return
    with _alone():
        if is_complete(*extras):
            return
        # An extra that was installed earlier is updated with the rest.
        extras = tuple(extra for extra in EXTRAS if extra in extras or _stamp(extra).exists())
        named = f" ({','.join(extras)})" if extras else ""
        what = "the rest of party-host" if is_installed() else "party-host"
        say(f"Installing {what}{named} into .venv. The first time takes about a minute.")
        with _installer() as installer, _compiling(built_data.due(), installer):
            if not is_installed("later", *extras):
                installer.install("--editable", f".[{','.join(extras)}]" if extras else ".")
        _mark("core", "later", *extras)


def need_for_first_game(lang: str, is_spoken: bool) -> None:
    """Installs no more than that game waits for, and fetches its speech model meanwhile."""
    with _alone():
        if is_installed():
            return
        say("Installing party-host into .venv. The first time takes about a minute.")
        fetching = None
        try:
            with _installer() as installer, _compiling(built_data.due(lang), installer):
                (STATE / "later.txt").write_text("\n".join(LATER), encoding="utf-8")
                installer.install(f"--excludes={STATE.relative_to(ROOT) / 'later.txt'}", "--editable", ".")
                if works(PYTHON, "-I", "-c", _HAS_PLAYED):  # the settings or the models may call for Vosk
                    installer.install(*_requirements("later"))
                    _mark("later")
                elif is_spoken:  # if this fails, the game tries again
                    fetch = [str(PRODUCT), "models", "fetch", FIRST_MODEL]
                    fetching = subprocess.Popen(fetch, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
            _mark("core")
            if fetching:
                fetching.wait()
        finally:
            if fetching:
                fetching.terminate()


def add(*extras: str) -> None:
    """Adds what the first game did without, and these extras. Nothing changes under a running host."""
    with _alone():
        if is_installed() and not is_complete(*extras):
            parts = [part for part in ("later", *extras) if not is_installed(part)]
            with _installer() as installer, _compiling(built_data.due(), installer):
                for part in parts:
                    installer.install(*_requirements(part))
                    _mark(part)


def _requirements(part: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["dependencies"] if part == "later" else project["optional-dependencies"][part])


@contextmanager
def _installer() -> Iterator[Installer]:
    if not os.access(ROOT, os.W_OK):
        raise SetupError(f"Cannot write to {ROOT}. Clone the project into a folder of your own.")
    if not works(PYTHON, "-I", "-c", ""):
        shutil.rmtree(VENV, ignore_errors=True)
        must(f"Creating {VENV} failed", [sys.executable, "-I", "-m", "venv", "--without-pip", VENV])
    STATE.mkdir(exist_ok=True)
    yield Installer(PYTHON, ROOT / LOCK, STATE / "cache")
    shutil.rmtree(STATE / "cache", ignore_errors=True)  # after a failure it saves downloading again


@contextmanager
def _compiling(files: list[str], installer: Installer) -> Iterator[None]:
    """Fetches these files' sources while the body installs the project, then makes them, and bytecode."""
    folder = STATE / "sources"
    with ThreadPoolExecutor() as pool:
        if files:
            say("Fetching the packages, and the sources of the word lists.")
            sources = pool.submit(installer.unpack, built_data.sources(files), folder)
        yield
        pool.submit(works, PYTHON, "-I", ROOT / "scripts" / "compile_imports.py")
        if files:
            sources.result()
            built_data.build(files, PYTHON, folder)


def _mark(*parts: str) -> None:
    for part in parts:
        _stamp(part).write_bytes(_fingerprint())


def _stamp(part: str) -> Path:
    return STATE / f"installed-{part}"


def _fingerprint() -> bytes:
    # The path is part of it, since an environment stops working when its folder is moved.
    parts = [os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / LOCK).read_bytes()]
    return hashlib.sha256(b"\0".join(parts)).hexdigest().encode()


@contextmanager
def _alone() -> Iterator[None]:
    """A second set-up waits for the first."""
    handle = os.open(ROOT / LOCK if sys.platform == "win32" else ROOT, os.O_RDONLY)
    try:
        with suppress(OSError):  # some network drives cannot lock
            _lock(handle)
        yield
    finally:
        os.close(handle)


def _lock(handle: int) -> None:
    if sys.platform == "win32":
        import errno
        import msvcrt

        os.lseek(handle, 1 << 30, os.SEEK_SET)  # beyond the end, so that the file can still be read
        while True:
            try:
                msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
                break
            except OSError as error:  # it gives up every ten seconds
                if error.errno != errno.EDEADLOCK:
                    raise
    else:
        import fcntl

        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say("Waiting for another ./run, which is still installing.")
            fcntl.flock(handle, fcntl.LOCK_EX)
