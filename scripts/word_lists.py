"""Compiles the word lists into words/, for the set-up and the wheel. It needs only the standard library."""

import hashlib
import os
import shutil
import tomllib
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from console import must, say

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "words"
_BUILDERS = ROOT / "host" / "lexicon" / "build"


def _lists() -> dict[str, dict[str, list[str]]]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return dict(project.get("tool", {}).get("party-host", {}).get("word-lists", {}))


def languages() -> set[str]:
    return {lang for each in _lists().values() for lang in each["languages"]}


def due(lang: str | None = None) -> list[str]:
    """The lists that are missing or out of date, of one language or of all."""
    wanted = [name for name, each in _lists().items() if lang is None or lang in each["languages"]]
    return [name for name in wanted if not (_file(name).exists() and _stamp(name).exists())]


def sources(names: list[str]) -> list[str]:
    """The packages that these lists are read from."""
    return sorted({package for name in names for package in _lists()[name]["sources"]})


def build(names: list[str], python: Path, sources_folder: Path | None = None) -> None:
    """That Python must find the `sources`, by itself or in the folder."""
    FOLDER.mkdir(exist_ok=True)
    settings = os.environ | ({"PYTHONPATH": str(sources_folder)} if sources_folder else {})

    def build_one(name: str) -> None:
        for outdated in FOLDER.glob(f".{name}-*"):
            outdated.unlink()
        command: list[str | Path] = [python, "-m", "host.lexicon.build", name, _file(name)]
        must(f"Compiling the word list {name} failed", command, cwd=ROOT, env=settings)
        _stamp(name).touch()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for count, job in enumerate(as_completed([pool.submit(build_one, name) for name in names]), 1):
            job.result()
            say(f"Word lists: {count} of {len(names)} compiled.")
    if sources_folder and not due():  # until then, the other language needs most of them
        shutil.rmtree(sources_folder, ignore_errors=True)


def _file(name: str) -> Path:
    return FOLDER / f"{name}.tables"


def _stamp(name: str) -> Path:
    """Named after all that the list is made from."""
    code = [*sorted(_BUILDERS.glob("*.py")), _BUILDERS.with_name("tables.py")]
    made_from = [*sources([name]), *(file.read_text(encoding="utf-8") for file in code)]
    return FOLDER / f".{name}-{hashlib.sha256(''.join(made_from).encode()).hexdigest()[:16]}"
