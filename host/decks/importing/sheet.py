"""The form that every file is read into: numbered rows of text, within size limits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from host.decks.text import has_words
from host.errors import HostError

MAX_FILE_MB = 10
MAX_UNPACKED_MB = 50
MAX_SHEETS = 50
MAX_ROWS = 50_000
MAX_COLUMNS = 200
MAX_CELL = 20_000
TOO_LONG = f"a cell is over the limit of {MAX_CELL:,} characters. Shorten it, or close its quotation mark."

# What stands for a workbook's cell with no usable text, in the manner of a spreadsheet's own errors.
DATE, UNSAVED = "#DATE!", "#UNSAVED!"


class Row(NamedTuple):
    number: int
    cells: list[str]
    label: str = ""  # of its sheet, where there are several

    @property
    def place(self) -> str:
        return f"{self.label}row {self.number}"


class Sheet(NamedTuple):
    rows: list[Row]  # none of them empty
    name: str = ""  # of a workbook's tab
    separator: str = ""  # what split a text file's lines, if anything did


def filled(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        if any(len(cell) > MAX_CELL for cell in row.cells):
            raise HostError(f"{row.place}: {TOO_LONG}")
        if any(map(has_words, row.cells[MAX_COLUMNS:])):
            raise HostError(f"{row.place}: it is over the limit of {MAX_COLUMNS} columns. Remove some.")
        if any(map(has_words, row.cells)):
            yield row._replace(cells=row.cells[:MAX_COLUMNS])


def limit_rows(count: int, most: int = MAX_ROWS) -> None:
    if count > most:
        raise HostError(f"it has over {most:,} rows or terms, the limit. Delete some, or split it.")
