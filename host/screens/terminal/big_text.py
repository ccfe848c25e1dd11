"""Letters several rows high, drawn with block characters."""

import unicodedata
from collections.abc import Sequence
from itertools import zip_longest

# Five rows of pixels for each character, top row first.
_GLYPHS = {
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "...# ...# ...# #..# .##.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "Q": ".##.. #..#. #..#. #.##. .##.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    "Z": "#### ...# .##. #... ####",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    " ": ".. .. .. .. ..",
    "-": "... ... ### ... ...",
    "+": "... .#. ### .#. ...",
    "&": ".#... #.#.. .##.# #..#. .##.#",
    "/": "..# ..# .#. #.. #..",
    ".": ". . . . #",
    ",": ".. .. .. .# #.",
    ":": ". # . # .",
    "!": "# # # . #",
    "?": "##. ..# .#. ... .#.",
    "'": "# # . . .",
    "’": "# # . . .",
    "(": ".# #. #. #. .#",
    ")": "#. .# .# .# #.",
}
_DIAERESIS = "\u0308"
_LARGEST_SCALE = 4


def half_blocks(pixels: Sequence[Sequence[bool]]) -> list[str]:
    """Two rows of pixels to a row of text, which makes the pixels about square."""
    return [
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip_longest(upper, lower, fillvalue=False))
        for upper, lower in zip_longest(pixels[::2], pixels[1::2], fillvalue=())
    ]


def big_text(text: str, width: int, height: int) -> list[str] | None:
    """The text as large as fits, or None if it does not fit or has a character that we cannot draw."""
    text = unicodedata.normalize("NFD", text.upper())
    text = "".join(char for char in text if char == _DIAERESIS or not unicodedata.combining(char))
    if not text or text[0] == _DIAERESIS or not set(text) <= {*_GLYPHS, _DIAERESIS}:
        return None
    for scale in range(_LARGEST_SCALE, 0, -1):
        lines = [_draw(line, scale) for line in _wrap(text, width // scale)]
        rows = [row for line in lines for row in line]
        if len(rows) <= height and all(len(row) <= width for row in rows):
            return rows
    return None


def _wrap(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and len(_pixels(f"{lines[-1]} {word}")[0]) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _pixels(line: str) -> list[str]:
    glyphs: list[list[str]] = []
    for char in line:
        if char == _DIAERESIS:
            glyphs[-1][0] = "#" + "." * (len(glyphs[-1][0]) - 2) + "#" * (len(glyphs[-1][0]) > 1)
        else:
            body = _GLYPHS[char].split()
            blank = "." * len(body[0])
            glyphs.append([blank, blank, *body, blank])
    rows = [".".join(parts) for parts in zip(*glyphs, strict=True)]
    return rows if _DIAERESIS in line else rows[2:]


def _draw(line: str, scale: int) -> list[str]:
    rows = [[pixel == "#" for pixel in row for _ in range(scale)] for row in _pixels(line)]
    return half_blocks([row for row in rows for _ in range(scale)])
