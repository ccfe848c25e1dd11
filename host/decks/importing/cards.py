"""Cards from the cells of rows, with the warnings and faults that they gave."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from host.decks.clients import make_client
from host.decks.deck import Card, Deck, identity, text_of
from host.decks.importing.keywords import CLIENT_COLUMNS, named
from host.decks.importing.sheet import DATE, UNSAVED, Row
from host.decks.tasks import MAX_TEXT, parse_letters
from host.decks.text import has_words, quoted, tidy
from host.engine.cards import ACTIVITIES, BombTask, CategoryTask, LetterTask, Term
from host.engine.clients import Client
from host.errors import HostError

_FAULTS_NAMED = 6
_SPREADSHEET_ERROR = re.compile(r"#(N/?[AV]|[A-Z/0]{3,10}[!?])")
_UNREADABLE = {
    DATE: "has become a date or time. Format the cell as text and type it again.",
    UNSAVED: "is a formula with no saved result. Open the file in a spreadsheet and save it again.",
}
_NUMBER = re.compile(r"'?\+?(\d+(?:[.,]\d*)?(?:[eE][+-]?\d+)?)")
_DEALT_RULE = re.compile(r":\s*(anywhere|(not-)?(start|end))$")


class Reading:
    """What has been found in a user's file so far."""

    def __init__(self, lang: str) -> None:
        self.warnings: list[str] = []
        self.entries: dict[tuple[str, str], tuple[str, Card]] = {}  # each card with its place
        self._lang = lang
        self._faults: dict[str, str] = {}

    def add(self, row: Row, kind: str, fields: Mapping[str, str]) -> None:
        card = _card(kind, fields, self._lang)
        place, first = self.entries.setdefault(identity(card), (row.place, card))
        if first is not card:
            self.warn(row, f"{quoted(text_of(card))} is a duplicate of {place}, which is kept.")

    def warn(self, row: Row, message: str) -> None:
        self.warnings.append(f"{row.place}: {message}")

    @contextmanager
    def noting_faults(self, row: Row) -> Iterator[None]:
        """Read on after a faulty row, so that one message can name several."""
        try:
            yield
        except HostError as fault:
            self._faults.setdefault(row.place, tidy(str(fault)))
            if len(self._faults) > _FAULTS_NAMED:
                self.raise_faults(" and further on")

    def raise_faults(self, further: str = "") -> None:
        if self._faults:
            first, *others = self._faults
            also = f" Also check {'; '.join(others)}{further}." if others else ""
            raise HostError(f"{first}: {self._faults[first]}{also}")

    def deck(self) -> Deck:
        cards = [card for _, card in self.entries.values()]
        return Deck(
            tuple(card for card in cards if isinstance(card, Term)),
            tuple(card for card in cards if isinstance(card, BombTask)),
            tuple(card for card in cards if isinstance(card, Client)),
        )


def cell_text(cell: str, column: str) -> str:
    if _SPREADSHEET_ERROR.fullmatch(text := tidy(cell)):
        fault = f"is the spreadsheet error {text}. Mend its formula, or type it in."
        raise HostError(f"the {column} {_UNREADABLE.get(text, fault)}")
    return text


def _card(kind: str, fields: Mapping[str, str], lang: str) -> Card:
    """`fields` holds the row's cells by column name."""

    def cell(column: str) -> str:
        return cell_text(fields.get(column, ""), column)

    if kind == "client":
        name, sex, age, *traits = map(cell, CLIENT_COLUMNS)
        sex = unicodedata.normalize("NFKC", sex).rstrip(".")
        return make_client(lang, name or cell("text"), sex, _plain_number(age), *traits)
    text, value, flag = map(cell, ("text", "value", "open"))
    if len(text) > MAX_TEXT:
        raise HostError(f"the text {quoted(text)} is over the limit of {MAX_TEXT} characters. Shorten it.")
    if (points := named("values", value) or _plain_number(value)) not in ("3", "4", "5"):
        hint = ", and put a text with a comma in quotation marks" if " " in value else ""
        raise HostError(f"the value {quoted(value)} is not 3, 4 or 5. Write one of these{hint}.")
    if (is_open := named("open", flag) or _plain_number(flag)) not in ("0", "1"):
        raise HostError(f"{quoted(flag)} in the column open is neither yes nor no. Write one of these.")
    if kind in ACTIVITIES:
        return Term(kind, text, int(points), is_open == "1")
    if kind == "letters":
        return LetterTask(parse_letters(_DEALT_RULE.sub("", text)), value=int(points))
    return CategoryTask(text, int(points), _answers(fields.get("answers", "")))


def _plain_number(text: str) -> str:
    """Such as "4" for "4,0". Any other text stays."""
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text))
    return f"{float(match[1].replace(',', '.')):.12g}" if match else text


def _answers(cell: str) -> tuple[str, ...]:
    answers: dict[str, str] = {}
    for written in filter(has_words, re.split(r"[|\n]" if "|" in cell else r"[;,\n]", cell)):
        if len(answer := cell_text(written, "answer")) > MAX_TEXT:
            raise HostError(f"the answer {quoted(answer)} is over {MAX_TEXT} characters. Put | between them.")
        answers.setdefault(answer.casefold(), answer)
    return tuple(answers.values())
