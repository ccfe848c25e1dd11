"""Reads grammars/<lang>/examples/: what people say, by phase and intent, and how some of it was heard."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from host.files import read_yaml
from host.understanding.classify import TALK, Label

ROOT = Path(__file__).parents[2]


def folder(lang: str) -> Path:
    return ROOT / "grammars" / lang / "examples"


@cache
def load_examples(lang: str) -> Mapping[Label, list[str]]:
    """A mention stands as its kind in braces: "i'll take {client}"."""
    examples: dict[Label, list[str]] = {}
    for file in sorted(folder(lang).glob("*.yaml")):
        for phase, intents in read_yaml(file).items():
            for intent, lines in intents.items():
                label = TALK if file.stem == "talk" else (f"{file.stem}.{phase}", intent)
                examples.setdefault(label, []).extend(filter(None, lines.splitlines()))
    return examples


def misheard(lang: str) -> list[list[str]]:
    """Each sentence that was said, with a wording that the recogniser gave for it."""
    return [line.split("\t") for line in (folder(lang) / "misheard.tsv").read_text("utf-8").splitlines()]


def fingerprint(lang: str) -> str:
    """It is stored with the weights, so that a test can tell when they are out of date."""
    texts = (file.read_text("utf-8") for file in sorted(folder(lang).iterdir()))
    return hashlib.sha256("".join(texts).encode()).hexdigest()
