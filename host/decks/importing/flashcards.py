"""Anki's and Quizlet's exports, and any other list with a term first and notes after a tab."""

import csv
import html
import re

from host.decks.importing.keywords import DEFAULT_KIND, HEADER_WITHIN, kind_named
from host.decks.importing.sheet import TOO_LONG, Row, Sheet, limit_rows
from host.decks.text import has_words, unwrapped
from host.errors import HostError

_ANKI_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_DEFINED = re.compile(r"^(\w[^\t,;]{0,79}?)(?: [-–—=]|:) (\S[^\t]*)$")
_FEWEST_DEFINED = 3
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::|\}\}|$)", re.MULTILINE)


def anki_settings(lines: list[str]) -> dict[str, str]:
    return {it[1]: it[2] for line in lines[:HEADER_WITHIN] if (it := _ANKI_SETTING.match(line.rstrip()))}


def with_tabs(lines: list[str]) -> list[str]:
    """Quizlet can also put semicolons between its cards, or a dash or colon before each definition."""
    filled = list(filter(has_words, lines))
    if len(filled) == 1 and filled[0].count("\t") > 1 and ";" in filled[0]:
        limit_rows(len(lines := [card for card in filled[0].split(";") if "\t" in card]))
        return lines
    terms = {card[1] for card in map(_DEFINED.fullmatch, filled) if card and not kind_named(card[1])}
    is_defined = len(terms) == len(filled) >= _FEWEST_DEFINED
    return [_DEFINED.sub(r"\1\t\2", line) for line in lines] if is_defined else lines


def has_backs(lines: list[str]) -> bool:
    """Whether most of the lines have notes after a tab, which follows no number and no kind."""
    fronts = [line.partition("\t")[0] for line in lines if "\t" in line.strip() and line[0] != "\t"]
    has_prefixes = any(front.endswith(":") and kind_named(front) for front in fronts)
    return 2 * len(fronts) > len(lines) and any(map(str.isalpha, fronts[0])) and not has_prefixes


def fronts(lines: list[str], warnings: list[str]) -> Sheet:
    """A table of each card's first field."""
    settings = anki_settings(lines)
    named = settings.get("separator", "tab")
    own_columns = {value for key, value in settings.items() if key.endswith(" column")}
    front = next(at for at in range(len(own_columns) + 1) if str(at + 1) not in own_columns)
    reader = csv.reader(
        (line + "\n" for line in lines),
        delimiter=_SEPARATORS.get(named.lower(), named[:1] or "\t"),
        quoting=csv.QUOTE_MINIMAL if settings else csv.QUOTE_NONE,  # only Anki quotes its fields
    )
    rows = [Row(0, ["kind", "text"])]
    try:
        for cells in (cells for cells in reader if len(cells) > front):
            # A card may begin with # too, but it has a back.
            is_comment = cells[0].startswith("#") and not any(map(has_words, cells[1:]))
            if not (is_comment or _ANKI_SETTING.match(cells[0])) and (term := _text(cells[front])):
                rows.append(Row(reader.line_num, [DEFAULT_KIND, unwrapped(term)]))
    except csv.Error:
        raise HostError(f"row {reader.line_num}: {TOO_LONG}") from None
    warnings.append("only the first field of each row was read, as a term to explain.")
    return Sheet(rows)


def _text(field: str) -> str:
    """The first line. In a cloze card, the gap is what is asked for."""
    gap = _CLOZE.search(field)
    lines = html.unescape(_MARKUP.sub("", _BREAK.sub("\n", gap[1] if gap else field))).split("\n")
    return next(filter(has_words, lines), "")
