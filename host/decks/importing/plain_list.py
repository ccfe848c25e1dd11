"""Cards from a plain list: one a line, with its kind before it or in a heading above."""

import re

from host.decks.importing.columns import column_names
from host.decks.importing.fields import cell_text
from host.decks.importing.findings import ParsedDeck
from host.decks.importing.keywords import column_named, kind_named
from host.decks.importing.sheet import Sheet
from host.decks.text import has_words, quoted, unwrapped
from host.errors import HostError

_BULLET = re.compile(r"^([-*•–·]|\d{1,5}[.)])\s+")
_DEFAULT_KIND = "explain"  # the one way in which any term can be performed


def read_list(sheet: Sheet, reading: ParsedDeck) -> None:
    _refuse_headless_table(sheet)
    heading = kind_named(sheet.name)
    without_kind = []
    for row in sheet.rows:
        place = sheet.place(row)
        with reading.noting_faults(place):
            line = unwrapped(cell_text({"text": next(filter(has_words, row.cells))}, "text"))
            if named := kind_named(line):
                heading = named
                if line.isalpha():
                    reading.warn(place, f"{quoted(line)} was read as a heading. Add a colon if it is one.")
                continue
            if line.startswith("#") or (row is sheet.rows[0] and column_named(line) == "text"):
                continue
            line = _BULLET.sub("", line)
            prefix, _, rest = line.partition(":")
            kind, text = (kind_named(prefix), rest) if kind_named(prefix) else (heading, line)
            if line.endswith(":"):
                raise HostError(
                    f"the heading {quoted(line)} is not draw, explain, mime, letters or category. "
                    "Write one of these, or start the line with #."
                )
            if kind == "client":
                raise HostError(
                    "a client needs a table. Add a header: name,sex,age,job,virtue,flaw,topic,aim."
                )
            if not has_words(text):
                continue
            if kind is None:
                without_kind.append(place)
            reading.add(place, kind or _DEFAULT_KIND, {"text": text})
    if without_kind:
        reading.warn(
            without_kind[0],
            f"terms with no kind ({len(without_kind)}) are to be explained. "
            'For others, put a line "draw:" or "mime:" above them.',
        )


def _refuse_headless_table(sheet: Sheet) -> None:
    """Read as a list, each row of such a table would become one garbled term."""
    wide = [row for row in sheet.rows if sum(map(has_words, row.cells)) > 1]
    if sheet.rows and {"kind", "text"} <= set(column_names(sheet.rows[0].cells[0].split())):
        raise HostError(f"{sheet.place(sheet.rows[0])}: spaces do not separate columns. Use commas or tabs.")
    for separator in ",;\t":
        split = [
            row for row in sheet.rows if separator in row.cells[0].strip().rstrip(",;").partition('"')[0]
        ]
        if not wide and len(split) > max(1, len(sheet.rows) / 2):
            wide = split
    if wide:
        raise HostError(
            f"{sheet.place(wide[0])}: this looks like a table, but no header names its columns. "
            "Add a first row such as kind,text,value,open,answers."
        )
