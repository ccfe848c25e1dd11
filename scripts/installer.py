"""Installs with uv. pip only fetches uv, and never reads the lock: pip 24.2 to 25.3 crash on its markers."""

import os
import re
import shutil
import sys
from pathlib import Path

import pip_settings
import system_packages
from console import SetupError, must, works


def install(packages: list[str], python: Path, lock: Path, cache: Path) -> None:
    """Installs for that Python. `packages` are uv's arguments, read in the lock's folder."""
    _need_pip(python)
    _need_uv(python, lock)
    # The user's settings for uv are meant for other projects, and would change what is installed, or where.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
    flags, variables = pip_settings.for_uv(python)
    flags += ["--quiet", "--no-config", f"--cache-dir={cache}", f"--python={python}"]
    wanted = ["--constraint", lock.name, *packages]  # uv would split a whole path at a space
    command = [str(python), "-I", "-m", "uv", "pip", "install", *flags, *wanted]
    must("Installing failed", command, cwd=lock.parent, env=inherited | variables)
    shutil.rmtree(cache, ignore_errors=True)  # after a failure it saves downloading again


def _need_pip(python: Path) -> None:
    if works(python, "-I", "-c", "import pip"):
        return
    if not works(python, "-I", "-c", "import ensurepip"):  # Debian ships it separately
        package = [f"python3.{sys.version_info.minor}-venv"]
        if not system_packages.install(package):
            raise SetupError(f"Python's venv module is incomplete. {system_packages.advice(package)}")
    must("Setting up pip failed", [python, "-I", "-m", "ensurepip", "--default-pip"])


def _need_uv(python: Path, lock: Path) -> None:
    locked = re.search(r"^uv==\S+", lock.read_text(encoding="utf-8"), re.MULTILINE)
    if not locked:
        raise SetupError(f"{lock} names no version of uv. To restore it, type: git checkout {lock.name}")
    options = ["--quiet", "--disable-pip-version-check", "--no-cache-dir", "--no-user", "--only-binary=:all:"]
    must("Fetching the installer uv failed", [python, "-I", "-m", "pip", "install", *options, locked[0]])
