"""Reads grammars/<lang>/: sentence templates by file, phase and intent."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from hassil import parse_sentence
from hassil.sample import sample_sentence

from host import paths
from host.languages.texts import read_yaml


@dataclass(frozen=True)
class Grammar:
    prefixes: tuple[str, ...]  # ways to address the host, the proper one first
    padding: tuple[str, ...]  # words around a command that change nothing
    templates: Mapping[str, Mapping[str, list[str]]]  # "file.phase" -> intent -> templates


@cache
def load_grammar(lang: str) -> Grammar:
    files = {file.stem: read_yaml(file) for file in sorted(paths.shipped(f"grammars/{lang}").glob("*.yaml"))}
    address, _ = files.pop("address"), files.pop("words")
    templates = {
        f"{name}.{phase}": intents for name, file in files.items() for phase, intents in file.items()
    }
    return Grammar(_spell_out(address["prefixes"]), _spell_out(address["padding"]), templates)


@cache
def sentences(lang: str, phase: str) -> Mapping[str, tuple[str, ...]]:
    """Every sentence of each intent. A sentence may hold one `{slot}`."""
    return {
        intent: _spell_out(templates) for intent, templates in load_grammar(lang).templates[phase].items()
    }


def _spell_out(templates: list[str]) -> tuple[str, ...]:
    """In the templates' order, each without its optional words first."""
    parsed = [parse_sentence(template) for template in templates]
    texts = (
        text
        for plain in (True, False)
        for sentence in parsed
        for text in sample_sentence(sentence, expand_lists=False, skip_optionals=plain)
    )
    return tuple(dict.fromkeys(" ".join(text.split()) for text in texts if text.strip()))
