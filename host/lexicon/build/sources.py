"""What every language's word source shares: the readers, and the tables they end up in."""

import gzip
import re
import sqlite3
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import closing
from enum import IntEnum, IntFlag
from string import ascii_lowercase

import msgspec

from host.languages.forms import plain, plain_vowels
from host.lexicon.database import package_dir


class Standing(IntEnum):
    MISTAKE = -1  # a misspelling or a wrong inflection
    SEEN = 0  # it occurs in texts, too seldom to count
    RARE = 1  # in no dictionary, but in use: it counts when typed or clearly heard
    NAME = 2  # a name, brand or rarity: it counts when said, but is never offered as another spelling
    WORD = 3


class Part(IntFlag):
    """Of speech. Other words have none."""

    NOUN = 1
    ADJECTIVE = 2


# word, Zipf frequency, standing, parts of speech, lemmas other than itself, pronunciations
WordRow = tuple[str, float, Standing, int, Iterable[str], Iterable[str]]

_IN_USE = 2.0  # Zipf
_SHORT, _SHORT_IN_USE = 5, 2.3  # most short strings are somebody's name or abbreviation
_LONGEST_NEAR_NAME, _NEAR_NAME_IN_USE = 6, 2.5  # a name of up to so many letters often looks like a typo


def spelling(text: str) -> str:
    """The form a word is stored in, or "" for what is no single word."""
    word = text.lower()
    if not (word.isalpha() and word.isascii()):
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


def meant_by(word: str, zipfs: Mapping[str, float], real: Container[str]) -> list[str]:
    """The real words that are one typo away, and ten times as common."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = {a + b[1:] for a, b in cuts} | {a + b[1:2] + b[:1] + b[2:] for a, b in cuts}
    slips |= {a + letter + b[skip:] for a, b in cuts for letter in ascii_lowercase for skip in (0, 1)}
    return [slip for slip in slips if slip in zipfs and zipfs[slip] > zipfs[word] + 1 and slip in real]


def standing_of_unlisted(word: str, zipfs: Mapping[str, float], real: Container[str]) -> Standing:
    """For a word that no dictionary has, by how much it is used."""
    needed = _SHORT_IN_USE if len(word) <= _SHORT else _IN_USE
    if zipfs.get(word, 0.0) < needed or len(word) < 4 or not re.search("[aeiouyäöü]", word):
        return Standing.SEEN
    if not word.isascii() and plain_vowels(word) in real:  # "Zürich" is no typo of "Zurich"
        return Standing.SEEN
    meant = meant_by(word, zipfs, real)
    is_typo = any(len(word) > _LONGEST_NEAR_NAME or set(other) == set(word) for other in meant)
    if is_typo:
        return Standing.MISTAKE
    return Standing.SEEN if meant and zipfs[word] < _NEAR_NAME_IN_USE else Standing.RARE


def lemma_pairs(lang: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary(lang)


def phonemes(package: str, file: str) -> Iterator[tuple[str, str]]:
    uri = f"{(package_dir(package) / file).as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as connection:
        yield from connection.execute("SELECT word, phonemes FROM word_phonemes")


def write(connection: sqlite3.Connection, entries: Iterable[WordRow]) -> None:
    connection.executescript("""
        CREATE TABLE words (word TEXT PRIMARY KEY, zipf REAL, standing INT, part INT, lemmas TEXT,
            sounds TEXT) WITHOUT ROWID;
        CREATE TABLE spellings (sound TEXT, word TEXT, PRIMARY KEY (sound, word)) WITHOUT ROWID;
    """)
    spellings: list[tuple[str, str]] = []

    def rows() -> Iterator[tuple[str, float, int, int, str, str]]:
        for word, zipf, standing, part, lemmas, sounds in entries:
            if standing == Standing.WORD and zipf:
                spellings.extend((sound, word) for sound in sounds)
            yield word, zipf, int(standing), int(part), " ".join(lemmas), " ".join(sounds)

    connection.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?)", rows())
    connection.executemany("INSERT OR IGNORE INTO spellings VALUES (?, ?)", sorted(spellings))
    connection.execute("CREATE INDEX common ON words (zipf, standing) WHERE zipf >= 2")
