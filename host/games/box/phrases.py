"""Cuts a sentence into the phrases of content/<lang>/box-words.yaml and numbers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from host import paths
from host.files import read_yaml
from host.languages import language
from host.languages.forms import Language
from host.understanding.grammar import Words
from host.understanding.tokens import Token, tokenise

LONGEST_SENTENCE = 60  # words; a longer one is talk
_LONGEST_PHRASE = 6  # words
_MOST_DIGITS = 9


class Vocabulary(NamedTuple):
    phrases: Mapping[Words, tuple[str, str]]  # each one's kind and value
    numbers: Language | None  # whose numbers are phrases too


class Phrase(NamedTuple):
    kind: str  # "other" for a word that the vocabulary lacks
    value: str
    start: int
    end: int


@cache
def _sections(lang: str) -> Mapping[str, Mapping[str, str]]:
    sections: dict[str, dict[str, str]] = read_yaml(paths.content_dir(lang) / "box-words.yaml")
    return sections


@lru_cache(maxsize=64)
def vocabulary(lang: str, section: str, numbers: bool = False) -> Vocabulary:
    words, known = language(lang).words, dict[Words, tuple[str, str]]()
    for key, wordings in _sections(lang)[section].items():
        kind, _, value = key.partition(":")
        known |= {tuple(words(wording)): (kind, value) for wording in wordings.split(",")}
    return Vocabulary(known, language(lang) if numbers else None)


def tokens_of(text: str, lang: str) -> tuple[Token, ...]:
    tokens = tokenise(text, lang)
    return tokens if len(tokens) <= LONGEST_SENTENCE else ()


def phrase_at(tokens: Sequence[Token], start: int, known: Vocabulary) -> Phrase:
    """The longest phrase that starts there and stays within its clause."""
    if known.numbers and (digits := tokens[start].written).isdecimal():
        return Phrase("number", digits[:_MOST_DIGITS], start, start + len(known.numbers.words(digits)))
    for end in range(min(len(tokens), start + _LONGEST_PHRASE), start, -1):
        words = tuple(token.word for token in tokens[start:end])
        if any(token.opens_clause for token in tokens[start + 1 : end]):
            continue
        if words in known.phrases:
            return Phrase(*known.phrases[words], start, end)
        if known.numbers and (number := known.numbers.cardinal(words)) is not None:
            return Phrase("number", str(number), start, end)
    return Phrase("other", "", start, start + 1)


def scan(tokens: Sequence[Token], known: Vocabulary, start: int = 0) -> list[Phrase]:
    found = []
    while start < len(tokens):
        found.append(phrase_at(tokens, start, known))
        start = found[-1].end
    return found


def values(phrases: Iterable[Phrase], kind: str) -> list[str]:
    return [phrase.value for phrase in phrases if phrase.kind == kind]
