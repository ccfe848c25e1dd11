"""Tests the lowest version that pyproject.toml allows of each dependency, in a temporary environment.

Run `.venv/bin/python scripts/check_floors.py [PYTEST ARGS]` after `./check`, which brings uv and the models.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from environment import PYTHON, ROOT, VENV

UV = (sys.executable, "-m", "uv", "--quiet")


def main(arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        venv, floors = Path(folder, "venv"), Path(folder, "floors.txt")
        python = venv / PYTHON.relative_to(VENV)
        lowest = ["--resolution=lowest-direct", "--extra=piper", f"--output-file={floors}"]
        commands: list[list[str | Path]] = [
            [*UV, "venv", "--python=3.11", venv],
            [*UV, "pip", "compile", "--python", python, "pyproject.toml", *lowest],
            # The test tools have no floors, and get the newest versions that fit.
            [*UV, "pip", "install", "--python", python, "--constraint", floors, "--editable", ".[dev,piper]"],
            [python, "-m", "pytest", *arguments],
        ]
        for command in commands:
            if status := subprocess.call(command, cwd=ROOT):
                return status
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
