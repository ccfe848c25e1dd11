"""Checks that the locked versions resolve to ready-made wheels on every supported system.

Run it with `.venv/bin/python scripts/check_platforms.py`. It asks the package index, and installs nothing.
"""

import os
import subprocess
import sys

from environment import LOCK, ROOT

PYTHONS = ("3.11", "3.12", "3.13")
OLDEST_MACOS = "14.0"
SYSTEMS = {
    "Linux, Intel": "x86_64-manylinux_2_35",
    "Linux, Arm": "aarch64-manylinux_2_35",
    "macOS, Arm": "aarch64-apple-darwin",
    "macOS, Intel": "x86_64-apple-darwin",
    "Windows, Intel": "x86_64-pc-windows-msvc",
}
# These have no wheel, and need no compiler.
PURE_PYTHON_SOURCES = ("srt", "font-roboto")


def resolution_fault(system: str, python: str) -> str | None:
    command = [
        *(sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra=piper", "--quiet"),
        f"--constraint={LOCK}",
        *(f"--python-platform={SYSTEMS[system]}", f"--python-version={python}", "--only-binary=:all:"),
        *(f"--no-binary={package}" for package in PURE_PYTHON_SOURCES),
    ]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, env=environment)
    return " ".join(done.stderr.split()) if done.returncode else None


def main() -> int:
    failed = False
    for system in SYSTEMS:
        for python in PYTHONS:
            fault = resolution_fault(system, python)
            failed = failed or fault is not None
            print(f"{system:15} Python {python}  {fault or 'ok'}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
