"""Installs with uv. pip only fetches uv, and never reads the lock: pip 24.2 to 25.3 crash on its markers."""

import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pip_settings
import system_packages
from console import Command, SetupError, must, works

_SERVES_OTHERS = "import pip; assert int(pip.__version__.partition('.')[0]) >= 23"


class Installer:
    """Installs for one Python. Several threads may use it at once."""

    def __init__(self, python: Path, lock: Path, cache: Path) -> None:
        pip = _pip_for(python)
        with ThreadPoolExecutor() as pool:
            settings = pool.submit(pip_settings.for_uv, pip)
            _need_uv(pip, lock)
        flags, variables = settings.result()
        flags += ["--quiet", "--no-config", f"--cache-dir={cache}", f"--python={python}"]
        self._command = [str(python), "-I", "-m", "uv", "pip", "install", *flags]
        self._lock = lock
        # The user's settings for uv are for other projects, and would change what is installed, or where.
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
        # The set-up makes the built data itself, beside the downloads.
        self._variables = inherited | variables | {"HATCH_BUILD_NO_HOOKS": "1"}

    def install(self, *arguments: str) -> None:
        """At the locked versions. Paths count from the lock's folder: uv splits a whole one at a space."""
        self._run("--constraint", self._lock.name, *arguments)

    def unpack(self, packages: list[str], folder: Path) -> None:
        """Into a folder of their own, without their dependencies."""
        stored = "--config-setting=--build-option=--compression=stored"  # a wheel built here lives a second
        # Only data is read, and for this system there are wheels, where others would need a compiler.
        self._run(
            "--no-deps", "--python-platform=x86_64-manylinux_2_28", stored, f"--target={folder}", *packages
        )

    def _run(self, *arguments: str) -> None:
        must("Installing failed", [*self._command, *arguments], cwd=self._lock.parent, env=self._variables)


def _pip_for(python: Path) -> Command:
    own = [str(python), "-I", "-m", "pip"]
    if works(python, "-I", "-c", "import pip"):
        return own
    if works(sys.executable, "-I", "-c", _SERVES_OTHERS):  # which saves the seconds of setting one up
        return [sys.executable, "-I", "-m", "pip", f"--python={python}"]
    if not works(python, "-I", "-c", "import ensurepip"):  # Debian ships it separately
        package = [f"python3.{sys.version_info.minor}-venv"]
        if not system_packages.install(package):
            raise SetupError(f"Python's venv module is incomplete. {system_packages.advice(package)}")
    must("Setting up pip failed", [python, "-I", "-m", "ensurepip", "--default-pip"])
    return own


def _need_uv(pip: Command, lock: Path) -> None:
    locked = re.search(r"^uv==\S+", lock.read_text(encoding="utf-8"), re.MULTILINE)
    if not locked:
        raise SetupError(f"{lock} names no version of uv. To restore it, type: git checkout {lock.name}")
    options = ["--quiet", "--disable-pip-version-check", "--no-cache-dir", "--no-user", "--only-binary=:all:"]
    must("Fetching the installer uv failed", [*pip, "install", *options, locked[0]])
