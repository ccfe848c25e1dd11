"""An .xlsx workbook as sheets of text."""

import datetime
import io
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any
from warnings import catch_warnings

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from host.decks.importing import sheet as limits
from host.decks.importing.sheet import DATE, UNSAVED, Row, Sheet, filled, limit_rows
from host.decks.text import has_words, quoted
from host.errors import HostError

_LAST_ROW = 1_048_576  # Excel's own


def workbook_sheets(data: bytes, warnings: list[str]) -> list[Sheet]:
    try:
        with catch_warnings(action="ignore"):  # about styles and features that we do not read
            return list(_sheets(io.BytesIO(data), warnings))
    except HostError:
        raise
    except Exception as error:  # damage surfaces from zip, XML and openpyxl as a dozen unrelated types
        raise HostError("it is damaged, or not an Excel workbook. Save it again as .xlsx or CSV.") from error


def _sheets(file: io.BytesIO, warnings: list[str]) -> Iterator[Sheet]:
    if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > limits.MAX_UNPACKED_MB * 2**20:
        raise HostError(f"it unpacks to over {limits.MAX_UNPACKED_MB} MB. Save the cards alone as CSV.")
    typed, results = (load_workbook(file, read_only=True, data_only=it).worksheets for it in (False, True))
    if len(typed) > limits.MAX_SHEETS:
        raise HostError(f"it has over {limits.MAX_SHEETS} sheets, the limit. Delete some.")
    count = 0
    for tab, calculated in zip(typed, results, strict=True):
        if tab.sheet_state != "visible":
            warnings.append(f"sheet {quoted(tab.title)} is hidden, so it was skipped.")
            continue
        label = f"sheet {quoted(tab.title)}, " if len(typed) > 1 else ""
        cells = _cells(tab)
        limit_rows(count := count + len(cells))
        values = _cells(calculated) if any(it.data_type == "f" for _, row in cells for it in row) else cells
        texts = (Row(n, list(map(_text, a, b)), label) for (n, a), (_, b) in zip(cells, values, strict=True))
        if rows := list(filled(texts)):
            margin = min(next(at for at, cell in enumerate(row.cells) if has_words(cell)) for row in rows)
            yield Sheet([row._replace(cells=row.cells[margin:]) for row in rows], tab.title)


def _cells(tab: Any) -> list[tuple[int, Any]]:
    tab.reset_dimensions()  # some programs write a wrong size, which would cut the table short
    rows = enumerate(islice(tab.iter_rows(), _LAST_ROW), 1)
    return list(islice(((n, row[: limits.MAX_COLUMNS]) for n, row in rows if row), limits.MAX_ROWS + 1))


def _text(typed: Any, result: Any) -> str:
    if result.value is None:
        # A formula whose result is the empty text is saved with the type "str".
        return UNSAVED if typed.data_type == "f" and result.data_type != "str" else ""
    if isinstance(result.value, datetime.date | datetime.time | datetime.timedelta):
        return DATE
    return f"{result.value:.12g}" if isinstance(result.value, float) else str(unescape(str(result.value)))
