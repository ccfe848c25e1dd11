"""Reads grammars/<lang>/: the plain sentences of each phase and intent, and the small words around them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from host import paths
from host.files import read_yaml
from host.languages import language

Words = tuple[str, ...]
SLOT = re.compile(r"\{(\w+)\}")
_MOST_PADDINGS = 8


@dataclass(frozen=True)
class SmallWords:
    host_names: frozenset[str]
    negations: frozenset[str]
    denials: frozenset[str]
    excluding: frozenset[str]
    excluding_after: frozenset[str]
    questioning: frozenset[str]
    hedging: frozenset[str]
    correcting: frozenset[str]
    joining: frozenset[str]
    reserving: frozenset[str]
    before_mention: frozenset[str]
    after_mention: frozenset[str]
    in_amounts: frozenset[str]
    rounds: frozenset[str]
    numbers: Mapping[str, str]
    fractions: Mapping[str, str]
    seconds: Mapping[str, str]


@dataclass(frozen=True)
class Grammar:
    prefixes: tuple[Words, ...]  # ways to address the host, the proper one first
    padding: tuple[Words, ...]  # words around a command that change nothing, the longest first
    templates: Mapping[str, Mapping[str, list[str]]]  # "file.phase" -> intent -> templates

    def besides_address(self, words: Words) -> slice:
        """The words without a "hey, host" before them or a "host" after them."""
        at, name = 0, self.prefixes[0]
        while not (prefix := _start(words[at:], self.prefixes)) and (
            filler := _start(words[at:], self.padding)
        ):
            at += filler
        if not prefix and name[0] in words[:-1]:  # in a noisy room it may follow somebody else's words
            at, prefix = words.index(name[0]), 1
        return slice(at + prefix, None) if prefix else slice(0, -1 if words[-1:] == name else None)

    def cores(self, words: Words) -> Iterator[Words]:
        """The words as said, then with more and more of the padding taken off."""
        for _ in range(_MOST_PADDINGS):
            yield words
            end = next((len(it) for it in self.padding if words[-len(it) :] == it), 0)
            once = next(
                (words[:n] for n in range(1, len(words)) if words[:n] * (len(words) // n) == words), ()
            )
            inside = tuple(word for word in words if (word,) not in self.padding)
            shorter = (words[: len(words) - end], words[_start(words, self.padding) :], once, inside)
            if not (words := next((it for it in shorter if 0 < len(it) < len(words)), ())):
                return


@cache
def small_words(lang: str) -> SmallWords:
    data = read_yaml(paths.shipped(f"grammars/{lang}/words.yaml"))
    fields: dict[str, Any] = {
        key: frozenset(it.split()) if isinstance(it, str) else it for key, it in data.items()
    }
    return SmallWords(**fields)


@cache
def load_grammar(lang: str) -> Grammar:
    files = {file.stem: read_yaml(file) for file in sorted(paths.shipped(f"grammars/{lang}").glob("*.yaml"))}
    address, _ = files.pop("address"), files.pop("words")
    prefixes, padding = (
        [words_of(it, lang) for it in _spell_out(address[key])] for key in ("prefixes", "padding")
    )
    templates = {
        f"{name}.{phase}": intents for name, file in files.items() for phase, intents in file.items()
    }
    return Grammar(tuple(prefixes), tuple(sorted(padding, key=len, reverse=True)), templates)


@cache
def sentences(lang: str, phase: str) -> Mapping[str, tuple[str, ...]]:
    """Every plain sentence of each intent. A mention stands as its kind in braces: "i take {client}"."""
    return {intent: _spell_out(it) for intent, it in load_grammar(lang).templates.get(phase, {}).items()}


@cache
def plain_intents(lang: str, phase: str) -> Mapping[Words, str]:
    said = ((text, intent) for intent, texts in sentences(lang, phase).items() for text in texts)
    return {words_of(text, lang): intent for text, intent in reversed(list(said))}


@lru_cache(maxsize=16384)
def words_of(text: str, lang: str) -> Words:
    """Of a sentence of the grammar, whose slots stay."""
    parts = enumerate(SLOT.split(text))
    return tuple(
        word for at, part in parts for word in ([f"{{{part}}}"] if at % 2 else language(lang).words(part))
    )


def _start(words: Words, starts: Sequence[Words]) -> int:
    return max((len(it) for it in starts if words[: len(it)] == it), default=0)


def _spell_out(templates: list[str]) -> tuple[str, ...]:
    """In the templates' order, each without its optional words first."""
    from hassil import parse_sentence  # slow to import, and the greeting needs no grammar
    from hassil.sample import sample_sentence

    parsed = [parse_sentence(template) for template in templates]
    texts = (
        text
        for plain in (True, False)
        for sentence in parsed
        for text in sample_sentence(sentence, expand_lists=False, skip_optionals=plain)
    )
    return tuple(dict.fromkeys(" ".join(text.split()) for text in texts if text.strip()))
