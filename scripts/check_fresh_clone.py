"""Plays `./run demo bomb` in a fresh clone of HEAD, as a new user would, once for each Python.

Run `python3 scripts/check_fresh_clone.py [PYTHON...]`. With no Python named, micromamba fetches 3.11, 3.12
and 3.13 from conda-forge. Each run has an empty data folder, and downloads the packages. It also downloads
the models, unless PARTY_HOST_MODELS names a folder that has them.
"""

import os
import sys
import tempfile
from pathlib import Path

from check_platforms import PYTHONS
from console import SetupError, must, quietly, say
from environment import PYTHON, ROOT


def from_conda_forge(version: str, folder: Path) -> str:
    create = ["micromamba", "create", "--yes", "--override-channels", "--channel=conda-forge"]
    must(f"Fetching Python {version} failed", [*create, f"--prefix={folder}", f"python={version}"])
    return str(folder / "bin" / "python")


def plays(python: str) -> bool:
    with tempfile.TemporaryDirectory(prefix="party-host-") as folder:
        clone = Path(folder, "fresh clone")
        must("Cloning failed", ["git", "clone", ROOT, clone])
        settings = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        settings |= {"PYTHON": python, "PARTY_HOST_DATA": str(Path(folder, "data"))}
        settings.setdefault("PARTY_HOST_MODELS", str(Path(folder, "models")))
        done = quietly(["./run", "demo", "bomb"], cwd=clone, env=settings)
        print(done.stdout)
        used = quietly([clone / PYTHON.relative_to(ROOT), "--version"]).stdout.strip()
        print(f"== {'FAILED' if done.returncode else 'ok'}, status {done.returncode}: {used}", flush=True)
        return done.returncode == 0


def main(pythons: list[str]) -> int:
    with tempfile.TemporaryDirectory(prefix="party-host-") as folder:
        try:
            pythons = pythons or [from_conda_forge(version, Path(folder, version)) for version in PYTHONS]
            return int(False in [plays(python) for python in pythons])
        except SetupError as error:
            say(str(error))
            return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
