"""Lines of text as a table, with any of the usual separators."""

import csv
import re
from collections.abc import Iterator

from host.decks.importing import keywords
from host.decks.importing.keywords import HEADER_WITHIN, kind_named
from host.decks.importing.sheet import MAX_CELL, MAX_COLUMNS, TOO_LONG, Row, Sheet, filled
from host.decks.text import has_words, unwrapped
from host.errors import HostError

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_END = "\0"  # appended as a last row, which an unclosed quotation mark would swallow


def numbered(lines: list[str]) -> Sheet:
    """Each line as a row of one cell."""
    rows = (Row(number, [line]) for number, line in enumerate(lines, 1) if has_words(line))
    return Sheet([row for row in rows if row.number > 1 or not _SEPARATOR_LINE.fullmatch(row.cells[0])])


def table_in(lines: list[str]) -> Sheet | None:
    """None if they are no table. A quoted cell may span several lines."""
    candidates = _SEPARATORS
    if declared := _SEPARATOR_LINE.fullmatch(lines[0]):
        lines, candidates = ["", *lines[1:]], declared[1].strip('" ') + candidates
    separator = _separator(list(filter(has_words, lines)), candidates)
    return Sheet(list(filled(_rows(lines, separator))), separator=separator) if separator else None


def split_lines(sheet: Sheet) -> Sheet:
    """Makes columns of a table that has each row in one cell, as when Excel expected another separator."""
    if any(has_words(cell) for row in sheet.rows for cell in row.cells[1:]):
        return sheet
    # A tab at the start of a line ends an empty cell.
    lines = [it if it.startswith("\t") else unwrapped(it) for it in (row.cells[0] for row in sheet.rows)]
    if not (separator := _separator(lines, _SEPARATORS)):
        return sheet
    rows = [row._replace(cells=_cells(line, separator)) for row, line in zip(sheet.rows, lines, strict=True)]
    return Sheet(rows, sheet.name, separator)


def _separator(lines: list[str], candidates: str) -> str | None:
    """The separator that yields a header, or else one that gives most lines a cell with a card's kind."""

    def has_header(rows: list[list[str]]) -> bool:
        return any(
            keywords.is_header(it) and (len(rows) > 1 or all(keywords.column_names(it))) for it in rows
        )

    def has_kinds(rows: list[list[str]]) -> bool:
        return 2 * sum(sum(map(has_words, it)) > 1 and any(map(kind_named, it[:2])) for it in rows) > len(
            rows
        )

    tables = {it: [_cells(line, it) for line in lines[:HEADER_WITHIN]] for it in candidates}
    # A lone line with more cells than any table has is a run of terms.
    fitting = [it for it in tables if len(lines) != 1 or len(tables[it][0]) <= len(keywords.CLIENT_COLUMNS)]
    tests = (has_header, has_kinds, keywords.is_word_table)
    return next((it for test in tests for it in fitting if test(tables[it])), None)


def _cells(line: str, separator: str) -> list[str]:
    line = " ".join(line[:MAX_CELL].splitlines())
    if separator == "\t" and line.count('"') % 2:  # programs that write tabs seldom quote
        return line.split(separator, MAX_COLUMNS)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))[:MAX_COLUMNS]


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    reader = csv.reader((line + "\n" for line in [*lines, _END]), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            later = [line.split(separator) for cell in cells for line in cell.split("\n")[1:]]
            if [_END] in later or any(len(it) > 1 and any(map(kind_named, it)) for it in later):
                raise HostError(f'row {number}: a quotation mark (") is never closed. Close or remove it.')
            yield Row(number, cells)
    except csv.Error:
        raise HostError(f"row {number + 1}: {TOO_LONG}") from None
