"""Which column of a table holds what."""

from collections.abc import Sequence

from host.decks.importing.keywords import column_named, kind_named
from host.decks.text import has_words

HEADER_WITHIN = 50  # rows that are not empty
DEFAULT_KIND = "explain"  # the one way in which any term can be performed
NOTE = "note"  # a column that other games need, such as a taboo word or a definition
USUAL_ORDER = ("kind", "text", "value", "open", "answers")
CLIENT_COLUMNS = ("name", "sex", "age", "job", "virtue", "flaw", "topic", "aim")


def column_names(cells: Sequence[str], has_kinds: bool = True) -> list[str | None]:
    """`has_kinds`: whether a column headed "Category" holds kinds, and not topics such as "Animals"."""
    names = [column_named(cell) for cell in cells]
    if "kind" not in names and "text" in names and has_kinds:
        # People also head the kinds with "Category".
        names = [
            "kind" if kind_named(cell) == "category" else name
            for cell, name in zip(cells, names, strict=True)
        ]
    if "text" not in names and "kind" in names:
        names = ["text" if name == "name" else name for name in names]
    return names


def kind_columns(cells: Sequence[str]) -> dict[int, str]:
    """For a header such as "Draw, Explain, Mime", the kind of each column. Otherwise empty."""
    kinds = {at: kind_named(cell) for at, cell in enumerate(cells) if has_words(cell)}
    known = {at: kind for at, kind in kinds.items() if kind and kind != "client"}
    return known if len(set(known.values())) > 1 and len(known) == len(kinds) else {}


def is_word_table(rows: Sequence[Sequence[str]]) -> bool:
    """Rows of one width under a header of which only the word column is known, such as "Wort;Englisch"."""
    is_even = len(rows) > 1 and len(rows[0]) > 1 and len(set(map(len, rows))) == 1 and has_words(rows[0][-1])
    return is_even and [name for name in map(column_named, rows[0]) if name] == ["text"]


def is_header(cells: Sequence[str]) -> bool:
    if kind_columns(cells):
        return True
    if any(kind_named(cell) not in (None, "category") for cell in cells):
        return False  # a card, though its text may be "word" and its last cell "open"
    names = set(column_names(cells)) - {None}
    return len(names) > 1 and bool(names & {"kind", "text", "name", "sex"})
