"""What every language's word source shares: the readers, and the tables they end up in."""

import gzip
import re
import sqlite3
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from string import ascii_lowercase

import msgspec

from host.languages.forms import plain, plain_vowels
from host.lexicon.dictionary import LEAST_COMMON, Standing

Tables = dict[str, Iterable[tuple[str, ...]]]
# word, Zipf frequency, standing, parts of speech, lemmas other than itself, pronunciations
WordRow = tuple[str, float, Standing, int, Iterable[str], Iterable[str]]

_IN_USE = 2.0  # Zipf
_SHORT, _SHORT_IN_USE = 5, 2.3  # most short strings are somebody's name or abbreviation
_LONGEST_NEAR_NAME, _NEAR_NAME_IN_USE = 6, 2.5  # a name of up to so many letters often looks like a typo
_STORED_FORM = re.compile("[a-zäöüß]+").fullmatch


def package_dir(name: str) -> Path:
    """Where a package keeps its data, without running its code."""
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(name)
    return Path(spec.submodule_search_locations[0])


def spelling(text: str) -> str:
    """The form a word is stored in, or "" for what is no single word."""
    word = text.lower()
    if _STORED_FORM(word):
        return word
    word = plain(word).replace("-", "")
    return word if word.isalpha() else ""


def frequencies(lang: str, floor: float) -> dict[str, float]:
    """wordfreq's list: a header, then the words in steps of 0.01 Zipf down from 9."""
    packed = (package_dir("wordfreq") / "data" / f"large_{lang}.msgpack.gz").read_bytes()
    found: dict[str, float] = {}
    for step, words in enumerate(msgspec.msgpack.decode(gzip.decompress(packed))[1:]):
        zipf = (900 - step) / 100
        if zipf < floor:
            break
        for text in words:
            if not text.endswith("'s"):
                found.setdefault(spelling(text), zipf)
    found.pop("", None)
    return found


class Typos:
    """Tells slips of the pen from rare words."""

    def __init__(self, zipfs: Mapping[str, float], real: Container[str]) -> None:
        self._zipfs, self._real = zipfs, real
        # Each common word under its own spelling, and under each with one letter left open.
        self._common: dict[str, list[str]] = defaultdict(list)
        for word in (word for word, zipf in zipfs.items() if zipf > _IN_USE + 1 and word in real):
            gaps = (f"{word[:at]}?{word[at + 1 :]}" for at, it in enumerate(word) if it in ascii_lowercase)
            for pattern in (word, *gaps):
                self._common[pattern].append(word)

    def meant_by(self, word: str) -> list[str]:
        """For a word in use, the real words that are one typo away, and ten times as common."""
        slips = [word + "?"]
        for at, letter in enumerate(word):
            a, b = word[:at], word[at + 1 :]
            slips += (a + b, f"{a}{b[:1]}{letter}{b[1:]}", f"{a}?{b}", f"{a}?{letter}{b}")
        near = (other for slip in self._common.keys() & slips for other in self._common[slip])
        return [other for other in near if self._zipfs[other] > self._zipfs[word] + 1]

    def standing_of_unlisted(self, word: str) -> Standing:
        """For a word that no dictionary has, by how much it is used."""
        zipf, needed = self._zipfs.get(word, 0.0), _SHORT_IN_USE if len(word) <= _SHORT else _IN_USE
        if zipf < needed or len(word) < 4 or not re.search("[aeiouyäöü]", word):
            return Standing.SEEN
        if not word.isascii() and plain_vowels(word) in self._real:  # "Zürich" is no typo of "Zurich"
            return Standing.SEEN
        meant = self.meant_by(word)
        if any(len(word) > _LONGEST_NEAR_NAME or set(other) == set(word) for other in meant):
            return Standing.MISTAKE
        return Standing.SEEN if meant and zipf < _NEAR_NAME_IN_USE else Standing.RARE


def lemma_pairs(lang: str) -> dict[str, str]:
    from simplemma.strategies.dictionaries.dictionary_factory import _load_dictionary_from_disk

    # Its public mapping looks every form up a second time.
    return {form.decode(): lemma.decode() for form, lemma in _load_dictionary_from_disk(lang).items()}


def phonemes(package: str, file: str) -> Iterator[tuple[str, str]]:
    uri = f"{(package_dir(package) / file).as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as connection:
        yield from connection.execute("SELECT word, phonemes FROM word_phonemes")


def grouped(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, ...]]:
    """One row for each key, with its values in the order given."""
    found = defaultdict(list)
    for key, value in pairs:
        found[key].append(value)
    return [(key, *found[key]) for key in sorted(found)]


def word_tables(entries: Iterable[WordRow]) -> Tables:
    words, spellings, common = [], [], []
    for word, zipf, standing, part, lemmas, sounds in entries:
        words.append((word, str(zipf), str(standing), str(part), " ".join(lemmas), " ".join(sounds)))
        if zipf and standing == Standing.WORD:
            spellings += [(sound, word) for sound in sounds]
            if zipf >= LEAST_COMMON:
                common.append((str(zipf), word))
    return {"words": words, "spellings": grouped(spellings), "common": grouped(common)}
