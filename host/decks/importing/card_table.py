"""Cards from a table."""

from bisect import bisect
from collections.abc import Sequence

from host.decks.importing.columns import (
    CLIENT_COLUMNS,
    DEFAULT_KIND,
    HEADER_WITHIN,
    NOTE,
    USUAL_ORDER,
    column_names,
    is_header,
    is_word_table,
    kind_columns,
)
from host.decks.importing.fields import cell_text
from host.decks.importing.findings import ParsedDeck
from host.decks.importing.keywords import kind_named, yes_or_no
from host.decks.importing.sheet import Row, Sheet, Unreadable
from host.decks.text import has_words, quoted
from host.errors import HostError

_KINDS = "Write draw, explain, mime, letters, category or client."


def is_table(sheet: Sheet) -> bool:
    return _header_at(sheet) is not None or _in_usual_order(sheet)


def read_table(sheet: Sheet, reading: ParsedDeck) -> None:
    """A further header starts a further table, so clients can stand below the terms."""
    start = _header_at(sheet)
    names: Sequence[str | None] = USUAL_ORDER
    kinds: dict[int, str] = {}
    for row in sheet.rows[: start or 0]:
        if any(map(kind_named, row.cells)):
            reading.warn(sheet.place(row), "it stands above the header, so it was skipped.")
    for row in sheet.rows[start or 0 :]:
        has_kind = any(name == "kind" and kind_named(c) for name, c in zip(names, row.cells, strict=False))
        if start is not None and (row is sheet.rows[start] or (not has_kind and is_header(row.cells))):
            kinds = kind_columns(row.cells)
            names = () if kinds else _header(sheet, row, reading)
            continue
        with reading.noting_faults(sheet.place(row)):
            if kinds:
                _read_side_by_side(sheet, row, kinds, reading)
            else:
                _read_row(sheet, row, names, reading)


def _header_at(sheet: Sheet) -> int | None:
    """The header with the most known columns, since an export's metadata rows can look like a header."""
    found: dict[int, int] = {}
    for at, row in enumerate(sheet.rows[:HEADER_WITHIN]):
        if is_header(row.cells):
            found[at] = len(set(column_names(row.cells)) - {None})
        if found and (len(found) > 1 or max(found.values()) > 2 or any(map(kind_named, row.cells))):
            break
    if not found and is_word_table([row.cells for row in sheet.rows[:HEADER_WITHIN]]):
        return 0
    return max(found, key=found.__getitem__, default=None)


def _in_usual_order(sheet: Sheet) -> bool:
    rows = sheet.rows[:HEADER_WITHIN]
    cards = sum(bool(kind_named(row.cells[0])) and any(map(has_words, row.cells[1:2])) for row in rows)
    return 2 * cards > len(rows)


def _header(sheet: Sheet, row: Row, reading: ParsedDeck) -> list[str | None]:
    """Each column's name: None if it has no heading, and empty if its heading means nothing to us."""
    place = sheet.place(row)
    names = column_names(row.cells, _has_kinds_under_category(sheet, row))
    for at, (cell, name) in enumerate(zip(row.cells, names, strict=True)):
        if name and name != NOTE and name in names[:at]:
            twin = row.cells[names.index(name)]
            raise HostError(f"{place}: {quoted(twin)} and {quoted(cell)} both head the {name}. Rename one.")
        if not name and has_words(cell):
            reading.warn(place, f"the column {quoted(cell)} is not one that a deck has, so it was skipped.")
            names[at] = ""

    needed: Sequence[str] = ("text",)
    if "sex" in names or ("name" in names and "age" in names):
        needed = CLIENT_COLUMNS[1:] if "text" in names else CLIENT_COLUMNS
    if missing := [name for name in needed if name not in names]:
        raise HostError(f"{place}: the header has no column {', '.join(missing)}. Add what is missing.")
    if "kind" not in names and "sex" not in names and not kind_named(sheet.name):
        reading.warn(place, "the terms are to be explained. For other kinds, add a column kind.")
    return names


def _has_kinds_under_category(sheet: Sheet, header: Row) -> bool:
    columns = [at for at, cell in enumerate(header.cells) if kind_named(cell) == "category"]
    start = bisect(sheet.rows, header.number, key=lambda row: row.number)
    below = sheet.rows[start : start + HEADER_WITHIN]
    cells = [row.cells[at] for row in below for at in columns if at < len(row.cells)]
    return 2 * sum(bool(kind_named(cell)) for cell in cells) >= sum(map(has_words, cells))


def _read_row(sheet: Sheet, row: Row, names: Sequence[str | None], reading: ParsedDeck) -> None:
    place = sheet.place(row)
    fields = {name: cell for name, cell in zip(names, row.cells, strict=False) if name}
    written = cell_text(fields, "kind")
    kind = kind_named(written or sheet.name)
    if kind is None and "kind" not in names:
        kind = DEFAULT_KIND
    if not written and (has_words(fields.get("sex", "")) or "text" not in names):
        kind = "client"
    if kind is None and written.startswith("#"):
        return
    if not has_words(cell_text(fields, "text") or cell_text(fields, "name")):
        if kind is None and any(mark in written for mark in ",;"):
            raise HostError("its separator differs from the header's. Use the same one in every row.")
        reading.warn(place, "it has no text, so it was skipped.")
        return
    if kind is None:
        raise HostError(
            f"{quoted(written)} is not a kind. {_KINDS}" if written else f"it has no kind. {_KINDS}"
        )

    loose = [at for at, cell in enumerate(row.cells) if has_words(cell) and _unnamed(names, at)]
    if names[-1] == NOTE:  # taboo words run on past their heading
        loose = [at for at in loose if at < len(names)]
    if loose and kind == "category" and "answers" in names and min(loose) > names.index("answers"):
        answers = [fields["answers"], *(row.cells[at] for at in loose)]
        unreadable = (cell for cell in answers if isinstance(cell, Unreadable))
        fields["answers"] = next(unreadable, "|".join(answers))
    elif loose and sheet.separator and max(loose) >= len(names):
        raise HostError(
            f"it has more cells than the header: {quoted(row.cells[max(loose)])} is left over. "
            f"Put a text with {sheet.separator!r} in quotation marks."
        )
    elif loose:
        reading.warn(place, f"{quoted(row.cells[loose[0]])} is in a column with no heading and was skipped.")
    if _has_slipped(fields):
        raise HostError(
            f"{quoted(fields['answers'])} stands under answers, so cells have slipped. "
            "Put a text or number with a comma in quotation marks."
        )
    if kind != "category" and has_words(fields.get("answers", "")):
        reading.warn(place, "only a category has answers, so these were skipped.")
    reading.add(place, kind, fields)


def _has_slipped(fields: dict[str, str]) -> bool:
    """An unquoted "4,0" in a comma-separated file pushes the yes or no one column on."""
    answers = fields.get("answers", "")
    return fields.get("open", "").strip().isdigit() and has_words(answers) and yes_or_no(answers) is not None


def _unnamed(names: Sequence[str | None], at: int) -> bool:
    return at >= len(names) or names[at] is None


def _read_side_by_side(sheet: Sheet, row: Row, kinds: dict[int, str], reading: ParsedDeck) -> None:
    for at, cell in enumerate(row.cells):
        if not has_words(cell):
            continue
        if at not in kinds:
            raise HostError(f"{quoted(cell)} is in a column with no heading. Move it, or head the column.")
        reading.add(sheet.place(row), kinds[at], {"text": cell})
