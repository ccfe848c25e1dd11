"""The column names and keywords that a user's deck may use, in all languages at once."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from host.decks.text import has_words, tidy
from host.files import read_yaml
from host.languages import CODES
from host.paths import content_dir

HEADER_WITHIN = 50  # rows that are not empty
DEFAULT_KIND = "explain"  # the one way in which any term can be performed
CLIENT_COLUMNS = ("name", "sex", "age", "job", "virtue", "flaw", "topic", "aim")


def named(section: Literal["columns", "kinds", "values", "open"], cell: str) -> str | None:
    return _meanings().get((section, _key(cell)))


def kind_named(cell: str) -> str | None:
    return named("kinds", cell)


def column_named(cell: str) -> str | None:
    """A hint in brackets, as in "Value (3-5)", is not part of the name, nor a note's number."""
    name = _key(cell.partition("(")[0])
    return "note" if named("columns", name.rstrip("0123456789")) == "note" else named("columns", name)


def column_names(cells: Sequence[str], has_kinds: bool = True) -> list[str | None]:
    """`has_kinds`: whether a column headed "Category" holds kinds, and not topics such as "Animals"."""
    names = [column_named(cell) for cell in cells]
    if "kind" not in names and "text" in names and has_kinds:
        names = ["kind" if kind_named(cell) == "category" else column_named(cell) for cell in cells]
    if "text" not in names and "kind" in names:
        names = ["text" if name == "name" else name for name in names]
    return names


def kind_columns(cells: Sequence[str]) -> dict[int, str]:
    """For a header such as "Draw, Explain, Mime", the kind of each column. Otherwise empty."""
    kinds = {at: kind_named(cell) or "" for at, cell in enumerate(cells) if has_words(cell)}
    found = set(kinds.values())
    return kinds if len(found) > 1 and not found & {"", "client"} else {}


def is_word_table(rows: Sequence[Sequence[str]]) -> bool:
    """Rows of one width under a header of which only the word column is known, such as "Wort;Englisch"."""
    is_even = len(rows) > 1 and len(rows[0]) > 1 and len(set(map(len, rows))) == 1 and has_words(rows[0][-1])
    return is_even and [name for name in map(column_named, rows[0]) if name] == ["text"]


def is_header(cells: Sequence[str]) -> bool:
    if any(kind_named(cell) not in (None, "category") for cell in cells):
        return bool(kind_columns(cells))  # or else a card, though it may hold "word" and "open"
    names = set(column_names(cells)) - {None}
    return len(names) > 1 and bool(names & {"kind", "text", "name", "sex"})


@lru_cache(maxsize=1024)
def _key(cell: str) -> str:
    """Its letters and digits. A cell with none, such as a tick, is taken as it is."""
    text = tidy(cell).rstrip("\ufe0f")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold())) or text


@cache
def _meanings() -> dict[tuple[str, str], str]:
    return {
        (section, _key(spelling)): meaning
        for code in CODES
        for section, meanings in read_yaml(content_dir(code) / "deck-words.yaml").items()
        for meaning, spellings in meanings.items()
        for spelling in spellings
    }
