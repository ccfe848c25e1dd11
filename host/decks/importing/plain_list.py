"""Cards from a plain list: one a line, with its kind before it or in a heading above."""

import re
from collections.abc import Sequence
from itertools import compress, islice

from host.decks.importing.cards import Reading, cell_text
from host.decks.importing.keywords import DEFAULT_KIND, column_named, column_names, kind_named
from host.decks.importing.sheet import MAX_ROWS, Row, Sheet, limit_rows
from host.decks.tasks import MAX_TEXT
from host.decks.text import has_words, quoted, tidy, unwrapped
from host.errors import HostError

_BULLET = re.compile(r"^([-*•–·]|\d{1,5}[.)])\s+")
_ORDINAL = re.compile(r"(\d{1,5})\.\s")
# A comma in brackets or in "20,000" parts nothing.
_PART = re.compile(r"(?:[^,;，、(]++|\([^()]*+\)|\(|[,;，、](?=\d{3}\b))++")
_FEWEST_IN_A_RUN = 3
_AS_HEADING = 'a heading. Put "explain:" before it if it is a term'
_AS_TERM = "a term. Add a colon if it is a heading"
_NO_KIND = 'are to be explained. For others, put a line "draw:" or "mime:" above them'


def read_list(sheet: Sheet, reading: Reading) -> None:
    cells = [next(filter(has_words, row.cells)) for row in sheet.rows]
    lines = [unwrapped(tidy(cell)) for cell in cells]
    texts, headings = _unbulleted(lines), _headings(sheet.rows, lines)
    is_run = _is_run([cell for at, cell in enumerate(cells) if at not in headings and cell[0] != "#"])
    _refuse_headless_table(sheet.rows, is_run)
    heading, without_kind, count = kind_named(sheet.name), [], 0
    for at, (row, line) in enumerate(zip(sheet.rows, lines, strict=True)):
        with reading.noting_faults(row):
            cell_text(line, "text")  # refuses a date or a spreadsheet's error
            if kind_named(line) and _is_bare(line):
                reading.warn(
                    row, f"{quoted(line)} was read as {_AS_HEADING if at in headings else _AS_TERM}."
                )
            if at in headings:
                heading = kind_named(line)
            elif not (line.startswith("#") or (at == 0 and column_named(line) == "text")):
                kind, text = _kind_and_text(texts[at], heading)
                is_several = is_run or (len(text) > MAX_TEXT and len(parts(text)) > 2 * _FEWEST_IN_A_RUN)
                terms = parts(text) if is_several else [text] * has_words(text)
                count += len(terms)  # duplicates too
                without_kind += [] if kind else [row] * len(terms)
                for term in terms:
                    reading.add(row, kind or DEFAULT_KIND, {"text": term})
        limit_rows(count)
    if without_kind:
        reading.warn(without_kind[0], f"terms with no kind ({len(without_kind)}) {_NO_KIND}.")


def parts(line: str) -> list[str]:
    found = list(islice(filter(has_words, (part[0] for part in _PART.finditer(line))), MAX_ROWS + 1))
    limit_rows(len(found))
    return [part.strip().strip('"') for part in found]


def _kind_and_text(line: str, heading: str | None) -> tuple[str | None, str]:
    prefix, colon, rest = line.partition(":")
    kind, text = (kind_named(prefix), rest) if colon and kind_named(prefix) else (heading, line)
    if line.endswith(":"):
        raise HostError(
            f"the heading {quoted(line)} is not draw, explain, mime, letters or category. "
            "Write one of these, or start the line with #."
        )
    if kind == "client":
        raise HostError("a client needs a table. Add a header: name,sex,age,job,virtue,flaw,topic,aim.")
    return kind, text


def _headings(rows: Sequence[Row], lines: Sequence[str]) -> set[int]:
    """The places of the kind words that are headings. Any other, such as "letter" or "mime", is a term."""
    named = [at for at, line in enumerate(lines) if kind_named(line)]
    terms = [at for at, line in enumerate(lines) if _is_term(line)]
    gaps = {at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1}
    marks = [
        (line.isupper(), line[:1].isupper(), not _BULLET.match(line), at in gaps, at + 1 in gaps)
        for at, line in enumerate(lines)
    ]
    rare = [2 * sum(marks[at][mark] for at in terms) <= len(terms) for mark in range(5)]
    opening = lines[named[0]] if named and (not terms or named[0] < terms[0]) else ""

    def is_set_off(at: int) -> bool:
        is_like_opening = opening and (_is_bare(opening) or opening[0].isupper() == lines[at][0].isupper())
        return kind_named(lines[at]) != "client" and bool(is_like_opening or any(compress(marks[at], rare)))

    return {at for at in named if not _is_bare(lines[at]) or is_set_off(at)}


def _unbulleted(lines: Sequence[str]) -> list[str]:
    """A number is part of its term, as in "1. FC Köln", unless the list has bullets or is numbered."""
    numbers = [int(found[1]) if (found := _ORDINAL.match(line)) else None for line in lines]
    terms = list(filter(_is_term, lines))
    bulleted = list(filter(_BULLET.match, terms))
    is_numbered = 2 * len(bulleted) > len(terms) or not all(map(_ORDINAL.match, bulleted))
    around = zip(lines, [None, *numbers], numbers, [*numbers[1:], None], strict=False)
    return [
        _BULLET.sub("", line) if it is None or is_numbered or it - 1 == before or it + 1 == after else line
        for line, before, it, after in around
    ]


def _is_term(line: str) -> bool:
    return not (kind_named(line) or line.startswith("#"))


def _is_bare(line: str) -> bool:
    return _BULLET.sub("", line).replace(" ", "").isalpha()


def _is_run(lines: Sequence[str]) -> bool:
    """Whether commas part the terms. Lines of equal length are a table, unless a comma ends them."""
    counts = [len(parts(line)) for line in lines]
    has_prefixes = any(":" in line and kind_named(line.partition(":")[0]) for line in lines)
    is_quoted = any(unwrapped(line) != line.strip().rstrip(",;") for line in lines)
    is_ragged = len(set(counts)) > 1 or all(line.rstrip().endswith(",") for line in lines[:-1])
    is_long = min(counts[:-1] or counts, default=0) >= _FEWEST_IN_A_RUN
    return is_ragged and is_long and not (has_prefixes or is_quoted)


def _refuse_headless_table(rows: Sequence[Row], is_run: bool) -> None:
    """Read as a list, each row of such a table would become one garbled term."""
    if rows and not is_run and {"kind", "text"} <= set(column_names(rows[0].cells[0].split())):
        raise HostError(f"{rows[0].place}: spaces do not separate columns. Use commas or tabs.")
    wide = [row for row in rows if sum(map(has_words, row.cells)) > 1]
    for separator in "" if is_run else ",;\t":
        split = [row for row in rows if separator in row.cells[0].strip().rstrip(",;").partition('"')[0]]
        wide += split if len(split) > max(1, len(rows) / 2) else []
    if wide:
        raise HostError(
            f"{wide[0].place}: this looks like a table, but no header says where the terms are. "
            "Head the column of terms with word, or put each term on a line of its own."
        )
