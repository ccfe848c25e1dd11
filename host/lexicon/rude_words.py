"""Swear words and slurs, from each language's rude.yaml. Only whole words count, so "spicy" is none."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from host.files import read_yaml
from host.paths import content_dir

HIDDEN = "***"

_LETTER = r"[^\W\d_]"
# Combining accents, and marks that take no space.
_UNSEEN = r"[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u0300-\u036f\u200b-\u200f\u202a-\u202e\u2060-\u2069]"
_WORD = rf"{_LETTER}(?:{_LETTER}|{_UNSEEN})*"
_SPACED_LETTERS = rf"(?<!['’]){_LETTER}([ .,]{{1,2}}){_LETTER}(?:\1{_LETTER})+(?!{_LETTER}|[-'’])"  # "a r t"
_PHRASE = re.compile(rf"{_SPACED_LETTERS}|{_WORD}(?:-{_WORD})*")  # with hyphens, it may be spelled: "A-R-T"
_PART = re.compile(_WORD)


class RudeWords:
    def __init__(self, lang: str) -> None:
        lists = read_yaml(content_dir(lang) / "rude.yaml")
        self._said_instead: str = lists["said_instead"]
        self._swearing, self._slurs = _any_of(lists["swearing"]), _any_of(lists["slurs"])
        phrases = "|".join(phrase.replace(" ", "[ -]") for phrase in lists["harmless"])
        self._harmless = re.compile(rf"\b(?:{phrases})\b", re.IGNORECASE)
        self._slurs_in = lru_cache(maxsize=2048)(self._find_slurs)  # screens ask at every refresh

    def has_swearing(self, text: str) -> bool:
        return any(self._find(self._swearing, text))

    def has_slur(self, text: str) -> bool:
        return bool(self._slurs_in(text))

    def sayable(self, text: str) -> str:
        """With "that word" for each slur."""
        return self._replace(text, self._said_instead)

    def showable(self, text: str) -> str:
        """With asterisks for each slur."""
        return self._replace(text, HIDDEN)

    def _replace(self, text: str, instead: str) -> str:
        for start, end in reversed(self._slurs_in(text)):
            text = text[:start] + instead + text[end:]
        return text

    def _find_slurs(self, text: str) -> tuple[tuple[int, int], ...]:
        return tuple(self._find(self._slurs, text))

    def _find(self, listed: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
        text = self._harmless.sub(lambda found: "_" * len(found[0]), text)
        for phrase in _PHRASE.finditer(text):
            parts = list(_PART.finditer(text, *phrase.span()))
            # The first of some spaced letters may be a word of its own: "a".
            starts = parts[:2] if " " in phrase[0] else parts[:1]
            whole = next(
                (it for it in starts if listed.fullmatch(_letters(text[it.start() : phrase.end()]))), None
            )
            if whole:
                yield whole.start(), phrase.end()
            elif len(parts) > 1:
                yield from (part.span() for part in parts if listed.fullmatch(_letters(part[0])))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", text).casefold()))


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile("|".join(words.casefold().split()).replace("*", ".*"))


@cache
def rude_words(lang: str) -> RudeWords:
    return RudeWords(lang)
