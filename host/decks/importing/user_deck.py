"""A user's own deck, from CSV, .xlsx or a plain list."""

from itertools import accumulate
from pathlib import Path

from host.decks.deck import Deck
from host.decks.importing import flashcards
from host.decks.importing.card_table import is_table, read_table
from host.decks.importing.cards import Reading
from host.decks.importing.delimited import numbered, split_lines, table_in
from host.decks.importing.keywords import kind_named
from host.decks.importing.opening import open_sheets
from host.decks.importing.plain_list import parts, read_list
from host.decks.importing.sheet import Sheet, limit_rows
from host.decks.tasks import MAX_TEXT
from host.decks.text import has_words, quoted, tidy
from host.errors import HostError

_WARNINGS_BEFORE_PLAY = 5


def read_deck(path: Path | str, lang: str) -> tuple[Deck, list[str]]:
    """The cards, and the first few warnings."""
    reading = read_file(Path(path), lang)
    warnings = reading.warnings[:_WARNINGS_BEFORE_PLAY]
    if more := len(reading.warnings) - len(warnings):
        warnings.append(f"`party-host decks check` lists {more} more.")
    return reading.deck(), [f"{tidy(Path(path).name)}: {warning}" for warning in warnings]


def read_file(path: Path, lang: str) -> Reading:
    reading = Reading(lang)
    try:
        sheets = open_sheets(path, reading.warnings, lambda lines: _text_sheet(lines, reading.warnings))
        _read_sheets(list(map(split_lines, sheets)), reading)
        reading.raise_faults()
        if not reading.entries:
            raise HostError("it has no cards. Add rows such as draw,lighthouse under the header kind,text.")
    except HostError as fault:
        raise HostError(f"{tidy(str(path))}: {fault}") from None
    return reading


def _text_sheet(lines: list[str], warnings: list[str]) -> Sheet:
    if flashcards.anki_settings(lines).keys() & {"separator", "html"}:
        return flashcards.fronts(lines, warnings)
    lines = flashcards.with_tabs(lines)
    if table := table_in(lines):
        return table
    if flashcards.has_backs(list(filter(has_words, lines))):
        return flashcards.fronts(lines, warnings)
    for terms in accumulate(len(parts(line)) for line in lines if len(line) > MAX_TEXT):
        limit_rows(terms)  # before such lines are tidied, which takes far more memory
    return numbered(lines)


def _read_sheets(sheets: list[Sheet], reading: Reading) -> None:
    for sheet in sheets:
        if is_table(sheet):
            read_table(sheet, reading)
        elif len(sheets) == 1 or kind_named(sheet.name):
            read_list(sheet, reading)
        elif any(is_table(other) or kind_named(other.name) for other in sheets):
            reading.warnings.append(f"sheet {quoted(sheet.name)} has no header, so it was skipped.")
        else:
            raise HostError(
                "none of its sheets has a header, so cards cannot be told from notes. "
                "Add a first row kind,text, or name a sheet draw, explain or mime."
            )
