"""What every language's word source shares: the readers, and the tables they end up in."""

import gzip
import sqlite3
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import closing
from enum import IntEnum
from string import ascii_lowercase

import msgspec

from host.languages.forms import plain
from host.lexicon.database import package_dir


class Standing(IntEnum):
    SEEN = 0  # it occurs in texts, but may be a typo
    NAME = 1  # a name, brand or rarity: it counts when said, but is never offered as another spelling
    WORD = 2


# word, Zipf frequency, standing, whether it can be a noun, lemmas other than itself, pronunciations
WordRow = tuple[str, float, Standing, bool, Iterable[str], Iterable[str]]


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


def is_slip(word: str, zipfs: Mapping[str, float], real: Container[str]) -> bool:
    """Whether it is one typo away from a real word that is ten times as common."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = {a + b[1:] for a, b in cuts} | {a + b[1:2] + b[:1] + b[2:] for a, b in cuts}
    slips |= {a + letter + b[skip:] for a, b in cuts for letter in ascii_lowercase for skip in (0, 1)}
    return any(zipfs[slip] > zipfs[word] + 1 and slip in real for slip in slips & zipfs.keys())


def lemma_pairs(lang: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary(lang)


def phonemes(package: str, file: str) -> Iterator[tuple[str, str]]:
    uri = f"{(package_dir(package) / file).as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as connection:
        yield from connection.execute("SELECT word, phonemes FROM word_phonemes")


def write(connection: sqlite3.Connection, entries: Iterable[WordRow]) -> None:
    connection.executescript("""
        CREATE TABLE words (word TEXT PRIMARY KEY, zipf REAL, standing INT, noun INT, lemmas TEXT,
            sounds TEXT) WITHOUT ROWID;
        CREATE TABLE spellings (sound TEXT, word TEXT, PRIMARY KEY (sound, word)) WITHOUT ROWID;
    """)
    spellings: list[tuple[str, str]] = []

    def rows() -> Iterator[tuple[str, float, int, bool, str, str]]:
        for word, zipf, standing, is_noun, lemmas, sounds in entries:
            if standing == Standing.WORD and zipf:
                spellings.extend((sound, word) for sound in sounds)
            yield word, zipf, int(standing), is_noun, " ".join(lemmas), " ".join(sounds)

    connection.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?)", rows())
    connection.executemany("INSERT OR IGNORE INTO spellings VALUES (?, ?)", sorted(spellings))
    connection.execute("CREATE INDEX common ON words (zipf, standing) WHERE zipf >= 2")
