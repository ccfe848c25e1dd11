"""Makes the files that come out of other packages, for the set-up and the wheel. Standard library only."""

import hashlib
import os
import shutil
import tomllib
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any

from console import must, say

ROOT = Path(__file__).resolve().parents[1]
_BUILDERS = ROOT / "host" / "lexicon" / "build"
_COPY = """
import importlib.util, shutil, sys
package, member = sys.argv[1].split("/")
shutil.copyfile(f"{importlib.util.find_spec(package).submodule_search_locations[0]}/{member}", sys.argv[2])
"""


def _recipes() -> dict[str, Any]:
    """By the path of the file that each makes."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return dict(project.get("tool", {}).get("party-host", {}).get("built", {}))


def languages() -> set[str]:
    return {recipe["lang"] for recipe in _recipes().values() if "lang" in recipe}


def due(lang: str | None = None) -> list[str]:
    """The files that are missing or out of date, of those that one language needs or of all."""
    wanted = [file for file, recipe in _recipes().items() if not lang or recipe.get("lang", lang) == lang]
    return [file for file in wanted if not ((ROOT / file).exists() and _stamp(file).exists())]


def sources(files: list[str]) -> list[str]:
    """The packages that these files are made from."""
    return sorted({package for file in files for package in _recipes()[file]["sources"]})


def build(files: list[str], python: Path, sources_folder: Path | None = None) -> None:
    """That Python must find the `sources`, by itself or in the folder."""
    settings = os.environ | ({"PYTHONPATH": str(sources_folder)} if sources_folder else {})

    def build_one(file: str) -> None:
        target, member = ROOT / file, _recipes()[file].get("copy")
        target.parent.mkdir(exist_ok=True)
        for outdated in target.parent.glob(f".{target.stem}-*"):
            outdated.unlink()
        arguments = ["-c", _COPY, member] if member else ["-m", "host.lexicon.build", target.stem]
        must(f"Making {file} failed", [python, *arguments, target], cwd=ROOT, env=settings)
        _stamp(file).touch()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for count, job in enumerate(as_completed([pool.submit(build_one, file) for file in files]), 1):
            job.result()
            say(f"Preparing word lists and data: {count} of {len(files)} done.")
    if sources_folder and not due():  # until then, the other language needs most of them
        shutil.rmtree(sources_folder, ignore_errors=True)


def _stamp(file: str) -> Path:
    """Named after all that the file is made from."""
    code = [*sorted(_BUILDERS.glob("*.py")), _BUILDERS.with_name("tables.py")]
    made_from = [*sources([file]), *(each.read_text(encoding="utf-8") for each in code)]
    digest = hashlib.sha256("".join(made_from).encode()).hexdigest()
    return (ROOT / file).with_name(f".{Path(file).stem}-{digest[:16]}")
