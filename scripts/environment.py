"""Keeps .venv in step with pyproject.toml and the lock."""

import hashlib
import os
import shutil
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import installer
from console import SetupError, must, say, works

ROOT = Path(__file__).resolve().parents[1]
LOCK = "constraints.txt"
VENV = ROOT / ".venv"
PROGRAMS, _SUFFIX = (VENV / "Scripts", ".exe") if sys.platform == "win32" else (VENV / "bin", "")
PYTHON = PROGRAMS / f"python{_SUFFIX}"
PRODUCT = PROGRAMS / f"party-host{_SUFFIX}"
STATE = VENV / "party-host"  # what has been installed and tried
EXTRAS = ("dev", "piper", "bench", "train")


def is_installed(*extras: str) -> bool:
    stamps, wanted = [_stamp(part) for part in ("core", *extras)], _fingerprint()
    return all(file.exists() for file in (PYTHON, PRODUCT, *stamps)) and all(
        stamp.read_bytes() == wanted for stamp in stamps
    )


def need(*extras: str) -> None:
    """Installs the project with the named extras, unless these very versions are installed already."""
    if is_installed(*extras):
        return
    if not os.access(ROOT, os.W_OK):
        raise SetupError(f"Cannot write to {ROOT}. Clone the project into a folder of your own.")
    with _alone():
        if not is_installed(*extras):
            # An extra that was installed earlier is updated with the rest.
            _install([extra for extra in EXTRAS if extra in extras or _stamp(extra).exists()])


def add(extra: str) -> None:
    """Installs only an extra's own packages, so that nothing changes under a host that is running."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with _alone():
        if is_installed() and not is_installed(extra):
            installer.install(project["optional-dependencies"][extra], PYTHON, ROOT / LOCK, STATE / "cache")
            _stamp(extra).write_bytes(_fingerprint())


def _install(extras: list[str]) -> None:
    named = f" ({','.join(extras)})" if extras else ""
    say(f"Installing party-host{named} into .venv. The first time takes a minute or two.")
    if not works(PYTHON, "-I", "-c", ""):
        shutil.rmtree(VENV, ignore_errors=True)
        must(f"Creating {VENV} failed", [sys.executable, "-I", "-m", "venv", "--without-pip", VENV])
    STATE.mkdir(exist_ok=True)
    project = f".[{','.join(extras)}]" if extras else "."
    installer.install(["--editable", project], PYTHON, ROOT / LOCK, STATE / "cache")
    for part in ("core", *extras):
        _stamp(part).write_bytes(_fingerprint())


def _stamp(part: str) -> Path:
    return STATE / f"installed-{part}"


def _fingerprint() -> bytes:
    # The path is part of it, since an environment stops working when its folder is moved.
    parts = [os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / LOCK).read_bytes()]
    return hashlib.sha256(b"\0".join(parts)).hexdigest().encode()


@contextmanager
def _alone() -> Iterator[None]:
    """A second ./run waits for the first. Windows cannot lock a folder."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    folder = os.open(ROOT, os.O_RDONLY)
    try:
        with suppress(OSError):  # nor can some network drives
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)
