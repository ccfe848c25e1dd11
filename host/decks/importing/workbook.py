"""An .xlsx workbook as sheets of text."""

import datetime
import io
import re
import warnings as python_warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from host.decks.importing.sheet import (
    MAX_CELL,
    MAX_COLUMNS,
    MAX_SHEETS,
    MAX_UNPACKED_MB,
    Row,
    Sheet,
    Unreadable,
    cell_too_long,
    limit_rows,
)
from host.decks.text import has_words, quoted
from host.errors import HostError

_LAST_ROW = 1_048_576  # Excel's own
_ROW_WITH_CELLS = re.compile(rb"</(?:\w+:)?row>")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_ESCAPED_CONTROL = re.compile(r"_x00([01][0-9A-F])_")
_NO_RESULT = Unreadable("is a formula with no saved result. Open the file in a spreadsheet and save it again")
_DATE = Unreadable("has become a date or time. Format the cell as text and type it again")


def workbook_sheets(data: bytes, warnings: list[str]) -> list[Sheet]:
    try:
        has_formulas = _survey(data)
        with python_warnings.catch_warnings(action="ignore"):  # about styles and features we do not read
            return list(_sheets(data, has_formulas, warnings))
    except HostError:
        raise
    except Exception as error:  # damage surfaces from zip, XML and openpyxl as a dozen unrelated types
        raise HostError("it is damaged, or not an Excel workbook. Save it again as .xlsx or CSV.") from error


def _survey(data: bytes) -> bool:
    """Hold the workbook to the limits before the slow parsing. True if it has formulas."""
    rows, has_formulas = 0, False
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED_MB * 2**20:
            raise HostError(
                f"it unpacks to over {MAX_UNPACKED_MB} MB, the limit for a deck. Save the cards alone as CSV."
            )
        sheets = [part for part in parts if re.fullmatch(r"xl/worksheets/[^/]+", part.filename)]
        if len(sheets) > MAX_SHEETS:
            raise HostError(f"it has over {MAX_SHEETS} sheets, the limit for a deck. Delete some.")
        for part in sheets:
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            rows += len(_ROW_WITH_CELLS.findall(xml))
            limit_rows(rows)
            has_formulas = has_formulas or bool(_FORMULA.search(xml))
    return has_formulas


def _sheets(data: bytes, has_formulas: bool, warnings: list[str]) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sources = load_workbook(io.BytesIO(data), read_only=True, keep_links=False) if has_formulas else None
    for tab in results.worksheets:
        if tab.sheet_state != "visible":
            warnings.append(f"sheet {quoted(tab.title)} is hidden, so it was skipped.")
            continue
        label = f"sheet {quoted(tab.title)}, " if len(results.worksheets) > 1 else ""
        formulas = set() if sources is None else _formula_cells(sources[tab.title])
        rows = []
        for number, cells in _filled_rows(tab):
            texts = [_text(cell, (number, at) in formulas) for at, cell in enumerate(cells)]
            if any(len(text) > MAX_CELL for text in texts):
                raise cell_too_long(f"{label}row {number}")
            if any(map(has_words, texts)):
                rows.append(Row(number, texts))
        if rows:
            margin = min(next(at for at, cell in enumerate(row.cells) if has_words(cell)) for row in rows)
            yield Sheet([Row(row.number, row.cells[margin:]) for row in rows], tab.title, label)


def _filled_rows(tab: Any) -> Iterator[tuple[int, Any]]:
    tab.reset_dimensions()  # some programs write a wrong size, which would cut the table short
    for number, cells in zip(range(1, _LAST_ROW + 1), tab.iter_rows(), strict=False):
        if cells:
            yield number, cells[:MAX_COLUMNS]


def _formula_cells(tab: Any) -> set[tuple[int, int]]:
    rows = _filled_rows(tab)
    return {(number, at) for number, cells in rows for at, cell in enumerate(cells) if cell.data_type == "f"}


def _text(cell: Any, is_formula: bool) -> str:
    value = cell.value
    if value is None:
        # A formula whose result is the empty text is saved with the type "str".
        return _NO_RESULT if is_formula and cell.data_type != "str" else ""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return _DATE
    if isinstance(value, float):
        return f"{value:.12g}"
    return _ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), str(value))
