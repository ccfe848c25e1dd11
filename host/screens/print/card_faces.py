"""The faces of the printed cards."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from host.decks.clients import trait_lines
from host.decks.portraits import portrait_key
from host.engine.barometer import profile
from host.engine.cards import ACTIVITIES, LetterTask, PartyCard, Term
from host.engine.clients import Client, Sex
from host.screens.art.portrait import portrait
from host.screens.labels import labels
from host.screens.print.pdf import CARD_HEIGHT, CARD_WIDTH, GREY, INK, WHITE, Colour, Sheets

_EDGE = 2.5  # a margin for cutting
_INSET = 4.5
_INNER = CARD_WIDTH - 2 * _INSET
_PORTRAIT = 27.0
_RED: Colour = (200, 22, 60)
_PURPLE: Colour = (83, 38, 168)
_PALE: Colour = (236, 230, 250)
_SEX_COLOURS: dict[Sex, Colour] = {"woman": (176, 36, 110), "man": (16, 104, 140)}


def party_pdf(cards: Sequence[PartyCard], lang: str, paper: str, font: Path | None = None) -> bytes:
    words = labels(lang)
    sheets = Sheets(words["party_cards"], paper, font)
    for card, (x, y) in zip(cards, sheets.places(len(cards), words["sheet"]), strict=True):
        _frame(sheets, x, y, _PURPLE)
        sheets.write(str(card.number), (x + _INSET, y + 3.3, 24, 8), 19, _PURPLE, bold=True)
        sheets.write("Let's Party!", (x + _INSET, y + 3.3, _INNER, 8), 9, _PURPLE, bold=True, align="R")
        for row, kind in enumerate(ACTIVITIES):
            top = y + 11.5 + row * 18.5
            _heading(sheets, words[kind], x, top)
            for place, second in enumerate((False, True)):
                _term(sheets, words, place + 1, card.term(kind, second), x + _INSET, top + 4.2 + place * 7)
        bomb = card.bomb
        kind_of_bomb, text = (
            ("letters", bomb.letters) if isinstance(bomb, LetterTask) else ("category", bomb.name)
        )
        _heading(sheets, f"{words['bomb']}: {words[kind_of_bomb]}", x, y + 67)
        sheets.write(text, (x + _INSET + 4, y + 71.2, _INNER - 10, 7), 11, bold=True)
        _value(sheets, bomb.value, x + _INSET, y + 71.2, is_open=False)
    return bytes(sheets.pdf.output())


def client_pdf(
    clients: Sequence[tuple[int, Client]], lang: str, paper: str, font: Path | None = None
) -> bytes:
    """Each client comes with the number that the host calls it by."""
    words = labels(lang)
    sheets = Sheets(words["punk_cards"], paper, font)
    for (number, client), (x, y) in zip(clients, sheets.places(len(clients), words["sheet"]), strict=True):
        colour = _SEX_COLOURS[client.sex]
        _frame(sheets, x, y, colour)
        face = portrait(portrait_key(client.name, client.sex, profile(client)))
        sheets.picture(face, (x + _INSET, y + _INSET, _PORTRAIT, _PORTRAIT))
        left, width = x + _INSET + _PORTRAIT + 1.5, _INNER - _PORTRAIT - 1.5
        # Dark for women and light for men, so the piles can be told apart in black and white.
        dark = client.sex == "woman"
        sheets.panel((left, y + _INSET, width, 17.5), colour, filled=dark)
        ink = WHITE if dark else colour
        sheets.write(client.name, (left + 1.5, y + 11, width - 3, 10.5), 16, ink, bold=True)
        sheets.write(str(number), (left + 1.5, y + 5.3, width - 3, 6), 14, ink, bold=True)
        sheets.write(words[client.sex], (left, y + 6.3, width - 1.5, 4), 7, ink, align="R")
        age, *others = trait_lines(client, lang)
        _trait(sheets, 1, age, (left, y + 22.7, width), colour)
        for row, line in enumerate(others):
            _trait(sheets, row + 2, line, (x + _INSET, y + 32.5 + row * 9.2, _INNER), colour)
    return bytes(sheets.pdf.output())


def _trait(
    sheets: Sheets, number: int, line: tuple[str, str], place: tuple[float, float, float], colour: Colour
) -> None:
    (label, text), (left, top, width) = line, place
    sheets.panel((left, top + 1.4, 6, 6), _PALE, radius=2.9)
    sheets.write(str(number), (left, top + 1.4, 6, 6), 10, colour, bold=True, align="C")
    sheets.write(label, (left + 7.5, top, width - 7.5, 3), 6.5, GREY)
    sheets.write(text, (left + 7.5, top + 2.6, width - 7.5, 6.5), 10, bold=True)


def _frame(sheets: Sheets, x: float, y: float, colour: Colour) -> None:
    box = (x + _EDGE, y + _EDGE, CARD_WIDTH - 2 * _EDGE, CARD_HEIGHT - 2 * _EDGE)
    sheets.panel(box, colour, filled=False, radius=3)


def _heading(sheets: Sheets, text: str, x: float, top: float) -> None:
    sheets.panel((x + _INSET, top, _INNER, 4), _PALE)
    sheets.write(text.upper(), (x + _INSET + 1, top, _INNER - 2, 4), 7, _PURPLE, bold=True)


def _term(sheets: Sheets, words: Mapping[str, str], place: int, term: Term, left: float, top: float) -> None:
    sheets.write(f"{place}.", (left + 0.5, top, 4, 7), 8, GREY)
    width = _INNER - (19.5 if term.open else 10)
    sheets.write(term.text, (left + 4, top, width, 7), 10, _RED if term.open else INK, bold=term.open)
    _value(sheets, term.value, left, top, term.open)
    if term.open:
        sheets.write(
            words["open_round"].upper(), (left + _INNER - 14, top, 9, 7), 6.5, WHITE, bold=True, align="C"
        )


def _value(sheets: Sheets, value: int, left: float, top: float, is_open: bool) -> None:
    width = 14.5 if is_open else 5
    sheets.panel((left + _INNER - width, top + 1, width, 5), _RED if is_open else GREY, is_open, radius=2.4)
    sheets.write(str(value), (left + _INNER - 5, top + 1, 5, 5), 9, WHITE if is_open else INK, True, "C")
