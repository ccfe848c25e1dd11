"""The column names and keywords that a user's deck may use, in all languages at once."""

import unicodedata
from functools import cache, lru_cache

import msgspec

from host.decks.text import tidy
from host.languages import CODES
from host.paths import content_dir

_TICKS = frozenset("✓✔☑✅✗✘×☒")
_BLANKS = frozenset(("", "-", "–", "—", "☐"))


class _Words(msgspec.Struct):
    columns: dict[str, list[str]]
    kinds: dict[str, list[str]]
    values: dict[str, list[str]]
    open: list[str]
    closed: list[str]


def column_named(cell: str) -> str | None:
    """A hint in brackets, as in "Value (3-5)", is not part of the name, nor a note's number."""
    key, meanings = _key(cell.partition("(")[0]), _meanings("columns")
    return meanings.get(key) or ("note" if meanings.get(key.rstrip("0123456789")) == "note" else None)


def kind_named(cell: str) -> str | None:
    return _meanings("kinds").get(_key(cell))


def value_named(cell: str) -> str | None:
    return _meanings("values").get(_key(cell))


def is_blank(cell: str) -> bool:
    return tidy(cell) in _BLANKS


def yes_or_no(cell: str) -> bool | None:
    if is_blank(cell):
        return False
    if tidy(cell).rstrip("\ufe0f") in _TICKS:
        return True
    return _flags().get(_key(cell))


@lru_cache(maxsize=1024)
def _key(cell: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", tidy(cell)).casefold()))


@cache
def _all_words() -> list[_Words]:
    files = (content_dir(code) / "deck-words.yaml" for code in CODES)
    return [msgspec.yaml.decode(file.read_bytes(), type=_Words) for file in files]


@cache
def _meanings(section: str) -> dict[str, str]:
    return {
        _key(spelling): meaning
        for words in _all_words()
        for meaning, spellings in getattr(words, section).items()
        for spelling in spellings
    }


@cache
def _flags() -> dict[str, bool]:
    flags = {_key(word): True for words in _all_words() for word in words.open}
    return flags | {_key(word): False for words in _all_words() for word in words.closed}
