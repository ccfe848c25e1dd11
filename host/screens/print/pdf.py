"""A PDF of playing cards, nine to a sheet, with cut marks. Lengths are in millimetres."""

import unicodedata
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Literal

from fpdf import FPDF
from fpdf.enums import MethodReturnValue

from host.errors import HostError
from host.screens.escaping import printable

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]  # left, top, width, height

CARD_WIDTH, CARD_HEIGHT = 63.0, 82.0  # three by three fit both papers, inside any printer's margins
INK: Colour = (26, 16, 56)
GREY: Colour = (105, 98, 125)
WHITE: Colour = (255, 255, 255)
_ACROSS = _DOWN = 3
_MM_A_POINT = 25.4 / 72
_LEADING = 1.12
_SMALLEST_POINTS = 4.0


class Sheets:
    def __init__(self, title: str, paper: str, extra_font: Path | None = None) -> None:
        self.pdf = FPDF(format=paper)
        self.pdf.set_title(title)
        self.pdf.set_auto_page_break(False)
        self.pdf.c_margin = 0
        self.pdf.alias_nb_pages("")  # or "{nb}" on a card would become the page count
        fonts = files("font_roboto") / "files"
        self.pdf.add_font("text", "", str(fonts / "Roboto-Regular.ttf"))
        self.pdf.add_font("text", "B", str(fonts / "Roboto-Bold.ttf"))
        if extra_font is not None:
            try:
                self.pdf.add_font("extra", "", extra_font)
            except Exception as error:  # a broken font fails in many ways
                raise HostError(f"{extra_font} cannot be read as a font; give --font a .ttf file.") from error
            self.pdf.set_fallback_fonts(["extra"], exact_match=False)
        self._characters = {
            chr(code) for font in self.pdf.fonts.values() for code in getattr(font, "cmap", ())
        }

    def places(self, count: int, footer: str) -> Iterator[tuple[float, float]]:
        """The top left corner of each card, turning the page as needed."""
        left = (self.pdf.w - _ACROSS * CARD_WIDTH) / 2
        top = (self.pdf.h - _DOWN * CARD_HEIGHT) / 2
        for index in range(count):
            page, place = divmod(index, _ACROSS * _DOWN)
            if place == 0:
                self.pdf.add_page()
                self._cut_marks(left, top)
                text = footer.format(page=page + 1, pages=-(-count // (_ACROSS * _DOWN)))
                self.write(text, (left, self.pdf.h - top + 6, _ACROSS * CARD_WIDTH, 4), 7, GREY, align="C")
            yield left + place % _ACROSS * CARD_WIDTH, top + place // _ACROSS * CARD_HEIGHT

    def write(
        self,
        text: str,
        box: Box,
        points: float,
        colour: Colour = INK,
        bold: bool = False,
        align: Literal["L", "C", "R"] = "L",
    ) -> None:
        """Centred from top to bottom, and wrapped and shrunk until it fits the box."""
        text = self._checked(text)
        left, top, width, height = box
        while True:
            self.pdf.set_font("text", "B" if bold else "", points)
            lines = self._wrapped(text, width)
            line_height = points * _MM_A_POINT * _LEADING
            words_whole = " ".join(lines) == text or points <= 7
            if points <= _SMALLEST_POINTS or (words_whole and len(lines) * line_height <= height):
                break
            points -= 0.5
        self.pdf.set_text_color(colour)
        top += (height - len(lines) * line_height) / 2
        for index, line in enumerate(lines):
            self.pdf.set_xy(left, top + index * line_height)
            self.pdf.cell(width, line_height, line, align=align)

    def panel(self, box: Box, colour: Colour, filled: bool = True, radius: float = 1.5) -> None:
        self.pdf.set_fill_color(colour)
        self.pdf.set_draw_color(colour)
        self.pdf.set_line_width(0.35)
        self.pdf.rect(*box, style="F" if filled else "D", round_corners=True, corner_radius=radius)

    def picture(self, svg: str, box: Box) -> None:
        with self.pdf.rect_clip(*box):
            self.pdf.image(svg.encode(), *box)

    def _wrapped(self, text: str, width: float) -> list[str]:
        if self.pdf.get_string_width(text) <= width:
            return [text]
        lines = self.pdf.multi_cell(width, 1, text, align="L", dry_run=True, output=MethodReturnValue.LINES)
        assert isinstance(lines, list)
        return lines

    def _checked(self, text: str) -> str:
        text = unicodedata.normalize("NFC", printable(text))
        for char in text:
            if unicodedata.bidirectional(char) in ("R", "AL") or unicodedata.category(char) in ("Mn", "Mc"):
                raise HostError(
                    f"{text[:40]!r} has right-to-left or combining characters, which cannot be printed; "
                    "reword it, or play with phones."
                )
            if char not in self._characters:
                raise HostError(
                    f"The font lacks {char!r} for {text[:40]!r}; reword it, or give a .ttf with --font."
                )
        return text

    def _cut_marks(self, left: float, top: float) -> None:
        right, bottom = self.pdf.w - left, self.pdf.h - top
        self.pdf.set_draw_color(0)
        self.pdf.set_line_width(0.15)
        columns = [left + column * CARD_WIDTH for column in range(_ACROSS + 1)]
        rows = [top + row * CARD_HEIGHT for row in range(_DOWN + 1)]
        for x in columns:
            self.pdf.line(x, top - 5, x, top)
            self.pdf.line(x, bottom, x, bottom + 5)
        for y in rows:
            self.pdf.line(left - 5, y, left, y)
            self.pdf.line(right, y, right + 5, y)
            for x in columns:
                self.pdf.line(x - 1, y, x + 1, y)
                self.pdf.line(x, y - 1, x, y + 1)
