"""Cards from a table."""

from collections.abc import Sequence

from host.decks.importing import keywords
from host.decks.importing.cards import Reading, cell_text
from host.decks.importing.keywords import CLIENT_COLUMNS, HEADER_WITHIN, column_names, is_header, kind_named
from host.decks.importing.sheet import Row, Sheet
from host.decks.text import has_words, quoted
from host.errors import HostError

_USUAL_ORDER = ("kind", "text", "value", "open", "answers")


def is_table(sheet: Sheet) -> bool:
    """With a header, or with most rows in the usual order."""
    rows = sheet.rows[:HEADER_WITHIN]
    cards = sum(bool(kind_named(row.cells[0])) and any(map(has_words, row.cells[1:2])) for row in rows)
    return _header_at(sheet) is not None or 2 * cards > len(rows)


def read_table(sheet: Sheet, reading: Reading) -> None:
    """A further header starts a further table, so clients can stand below the terms."""
    start = _header_at(sheet)
    names: Sequence[str | None] = _USUAL_ORDER
    kinds: dict[int, str] = {}
    for at, row in enumerate(sheet.rows):
        has_kind = any(name == "kind" and kind_named(c) for name, c in zip(names, row.cells, strict=False))
        if at < (start or 0):
            if any(map(kind_named, row.cells)):
                reading.warn(row, "it stands above the header, so it was skipped.")
        elif at == start or (start is not None and not has_kind and is_header(row.cells)):
            kinds = keywords.kind_columns(row.cells)
            names = () if kinds else _header(sheet, at, reading)
        else:
            with reading.noting_faults(row):
                if kinds:
                    _read_side_by_side(row, kinds, reading)
                else:
                    _read_row(sheet, row, names, reading)


def _header_at(sheet: Sheet) -> int | None:
    """The header with the most known columns, since an export's metadata rows can look like a header."""
    rows = [row.cells for row in sheet.rows[:HEADER_WITHIN]]
    found: dict[int, int] = {}
    for at, cells in enumerate(rows):
        if is_header(cells):
            found[at] = len(set(column_names(cells)) - {None})
        if found and (len(found) > 1 or max(found.values()) > 2 or any(map(kind_named, cells))):
            break
    return max(found, key=found.__getitem__, default=0 if keywords.is_word_table(rows) else None)


def _header(sheet: Sheet, start: int, reading: Reading) -> list[str | None]:
    """Each column's name: None if it has no heading, and empty if its heading means nothing to us."""
    row, *below = sheet.rows[start : start + 1 + HEADER_WITHIN]
    pairs = (pair for other in below for pair in zip(row.cells, other.cells, strict=False))
    topics = [cell for heading, cell in pairs if kind_named(heading) == "category" and has_words(cell)]
    names = column_names(row.cells, has_kinds=2 * sum(bool(kind_named(it)) for it in topics) >= len(topics))
    for at, (cell, name) in enumerate(zip(row.cells, names, strict=True)):
        if name and name != "note" and name in names[:at]:  # a card may have many taboo words
            twins = f"{quoted(row.cells[names.index(name)])} and {quoted(cell)}"
            raise HostError(f"{row.place}: {twins} both head the {name}. Rename one.")
        if not name and has_words(cell):
            reading.warn(row, f"the column {quoted(cell)} is not one that a deck has, so it was skipped.")
            names[at] = ""

    needed: Sequence[str] = ("text",)
    if "sex" in names or ("name" in names and "age" in names):
        needed = CLIENT_COLUMNS[1:] if "text" in names else CLIENT_COLUMNS
    if missing := [name for name in needed if name not in names]:
        raise HostError(f"{row.place}: the header has no column {', '.join(missing)}. Add what is missing.")
    if "kind" not in names and "sex" not in names and not kind_named(sheet.name):
        reading.warn(row, "the terms are to be explained. For other kinds, add a column kind.")
    return names


def _read_row(sheet: Sheet, row: Row, names: Sequence[str | None], reading: Reading) -> None:
    fields = {name: cell for name, cell in zip(names, row.cells, strict=False) if name}
    written = cell_text(fields.get("kind", ""), "kind")
    kind = kind_named(written or sheet.name) or (None if "kind" in names else keywords.DEFAULT_KIND)
    if not written and (has_words(fields.get("sex", "")) or "text" not in names):
        kind = "client"
    if kind is None and written.startswith("#"):
        return
    if not has_words(fields.get("text", "") + fields.get("name", "")):
        if kind is None and any(mark in written for mark in ",;"):
            raise HostError("its separator differs from the header's. Use the same one in every row.")
        reading.warn(row, "it has no text, so it was skipped.")
        return
    if kind is None:
        fault = f"{quoted(written)} is not a kind" if written else "it has no kind"
        raise HostError(f"{fault}. Write draw, explain, mime, letters, category or client.")

    cells = row.cells[: len(names)] if names[-1] == "note" else row.cells  # taboo words run on
    loose = [at for at, it in enumerate(cells) if has_words(it) and (at >= len(names) or names[at] is None)]
    if loose and kind == "category" and "answers" in names[: loose[0]]:
        fields["answers"] = "|".join([fields["answers"], *(cells[at] for at in loose)])
    elif loose and sheet.separator and loose[-1] >= len(names):
        raise HostError(
            f"it has more cells than the header: {quoted(cells[loose[-1]])} is left over. "
            f"Put a text with {sheet.separator!r} in quotation marks."
        )
    elif loose:
        reading.warn(row, f"{quoted(cells[loose[0]])} is in a column with no heading and was skipped.")
    if has_words(answers := fields.get("answers", "")):
        # An unquoted "4,0" in a comma-separated file pushes the yes or no one column on.
        if fields.get("open", "").strip().isdigit() and keywords.named("open", answers):
            raise HostError(
                f"{quoted(answers)} stands under answers, so cells have slipped. "
                "Put a text or number with a comma in quotation marks."
            )
        if kind != "category":
            reading.warn(row, "only a category has answers, so these were skipped.")
    reading.add(row, kind, fields)


def _read_side_by_side(row: Row, kinds: dict[int, str], reading: Reading) -> None:
    for at, cell in enumerate(row.cells):
        if has_words(cell) and at not in kinds:
            raise HostError(f"{quoted(cell)} is in a column with no heading. Move it, or head the column.")
        if has_words(cell):
            reading.add(row, kinds[at], {"text": cell})
