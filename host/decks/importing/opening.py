"""Opens a user's file, however it was saved. The content decides the format, since files get renamed."""

import re
from collections.abc import Callable
from pathlib import Path

import ftfy

from host.decks.importing.encoding import decode, refuse_garbled
from host.decks.importing.sheet import MAX_FILE_MB, MAX_ROWS, Sheet, limit_rows
from host.errors import HostError

_OTHER_FORMATS = {
    (b"\xd0\xcf\x11\xe0",): "an old Office file or has a password",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
    (b"{", b"[{"): "JSON",
    (b"<?xml",): "XML",
    (b"<html", b"<!DOCTYPE"): "a web page",
}


def open_sheets(
    path: Path,
    warnings: list[str],
    lay_out: Callable[[list[str]], Sheet],
    megabytes: int = MAX_FILE_MB,
    most_lines: int = MAX_ROWS,
) -> list[Sheet]:
    """A workbook's sheets, or the one that `lay_out` makes of a text's lines."""
    try:
        with path.open("rb") as file:
            data = file.read((megabytes << 20) + 1)
    except OSError as error:
        raise HostError(f"it cannot be read ({error.strerror}). Check the path.") from None
    if len(data) > megabytes << 20:
        raise HostError(f"it is over {megabytes} MB, the limit. Delete some rows, or split it.")
    if data.startswith(b"PK\x03\x04"):
        if b"collection.anki2" in data:
            raise HostError('it is an Anki package. In Anki, export it as "Notes in Plain Text".')
        from host.decks.importing.workbook import workbook_sheets  # openpyxl is slow to import

        return workbook_sheets(data, warnings)
    for starts, description in _OTHER_FORMATS.items():
        if data.startswith(starts):
            raise HostError(f"it is {description}. Save it as CSV, .xlsx or plain text.")
    text, encoding = decode(data)
    text = re.sub("\r\n?", "\n", text).replace("\0", "").replace("\ufeff", "")
    limit_rows(text.count("\n", 0, -1) + 1, most_lines)
    # A spreadsheet that opens UTF-8 as Windows-1252 saves "café" as "cafÃ©", which ftfy undoes.
    lines = (ftfy.fix_encoding(line, fix_c1_controls=False) for line in text.split("\n"))
    sheet = lay_out(["" if line.startswith("```") else line for line in lines])
    refuse_garbled(((row.place, cell) for row in sheet.rows for cell in row.cells), encoding)
    if encoding in ("mac-roman", "cp850"):
        warnings.append(f"it was read as {encoding}. If letters look wrong, save it as CSV UTF-8.")
    return [sheet]
