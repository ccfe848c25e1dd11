"""Turns what was typed or heard into plain words. Each language fills in the tables."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from text_to_num import text2num

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

Phrases = tuple[tuple[str, ...], ...]

_OWN_LETTERS = "äöüß"
_UNACCENTED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_WITHOUT_UMLAUTS = str.maketrans("äöü", "aou")
_APOSTROPHES = re.compile("['’‘`ʼ\u00ad]")
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+")
_MOST_DIGITS = 6  # longer numbers are read digit by digit


def phrases(text: str) -> Phrases:
    """A comma-separated list as tuples of words, longest first."""
    found = {tuple(part.split()) for part in text.split(",") if part.strip()}
    return tuple(sorted(found, key=lambda phrase: (-len(phrase), phrase)))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def plain(text: str) -> str:
    """Lower case without accents or apostrophes; ä, ö, ü and ß stay."""
    if text.isascii():
        return _APOSTROPHES.sub("", text.lower())
    composed = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", text.replace("´", ""))).lower()
    parts = (c if c in _OWN_LETTERS else unicodedata.normalize("NFD", c) for c in composed)
    return "".join(c for c in "".join(parts) if not unicodedata.combining(c)).translate(_UNACCENTED)


def plain_vowels(word: str) -> str:
    return word.translate(_WITHOUT_UMLAUTS)


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    and_word: str
    articles: frozenset[str]
    hesitation: re.Pattern[str]
    lead_ins: Phrases
    tails: Phrases
    function_words: frozenset[str]  # they carry no meaning in an answer or a category's name
    prepositions: frozenset[str]  # what follows one is not the head: "cup of tea"
    setting_words: frozenset[str]  # the prepositions of place and time
    thing_words: frozenset[str]  # in a category's name they ask for any thing at all
    kind_words: frozenset[str]  # as in "kind of tree"
    letters: Mapping[str, str]  # letters that a voice would misread alone
    ordinals: tuple[str, ...]  # from "first"
    endings: tuple[str, ...]  # plural endings, for words that no list holds
    plural: re.Pattern[str]  # found in every plural, and in few other inflections
    plural_name: re.Pattern[str]  # a team's, whatever its last word is
    capitalises_nouns: bool = False
    feminine_endings: tuple[str, ...] = ()
    links: tuple[str, ...] = ()  # linking letters; empty where compounds are not coined freely
    prefixes: frozenset[str] = frozenset()  # the particles that a compound may begin with
    derivations: tuple[str, ...] = ()  # endings that make another word of the same stem
    short_parts: frozenset[str] = frozenset()  # the words under four letters that compounds are made of
    guess_sound: Callable[[str], str] | None = None  # where spelling tells the sound

    def words(self, text: str) -> list[str]:
        found: list[str] = []
        for token in _TOKEN.findall(plain(text.replace("&", f" {self.and_word} "))):
            found += self._spell(token) if token.isdecimal() else [token]
        return found

    def answer_words(self, text: str) -> list[str]:
        """The answer alone. A lone word always stays, unless it is a hesitation."""
        return list(self._answer_words(text))

    @cached_property
    def _answer_words(self) -> Callable[[str], list[str]]:
        """A judge asks several times about each of a dozen wordings."""
        return lru_cache(maxsize=2048)(self._find_answer_words)

    def _find_answer_words(self, text: str) -> list[str]:
        words = [word for word in self.words(text) if not self.hesitation.fullmatch(word)]
        while True:
            shorter = self._without_repetition(self._without_frame(words))
            if shorter == words:
                return words
            words = shorter

    def cardinal(self, words: Sequence[str]) -> int | None:
        """The number that is exactly these words."""
        return _cardinal(" ".join(words), self.code) if self.and_word not in (words[0], words[-1]) else None

    def number_wordings(self, number: int) -> list[str]:
        """As a count, a year and a rank."""
        from unicode_rbnf import FormatPurpose

        purposes = (FormatPurpose.CARDINAL, FormatPurpose.YEAR, FormatPurpose.ORDINAL)
        spoken = (self._speller.format_number(number, purpose).text for purpose in purposes)
        return list(dict.fromkeys(" ".join(_TOKEN.findall(plain(text))) for text in spoken))

    def join(self, names: Sequence[str]) -> str:
        if len(names) < 2:
            return "".join(names)
        return f"{', '.join(names[:-1])} {self.and_word} {names[-1]}"

    def letter_names(self, letters: str) -> str:
        return ", ".join(self.letters.get(c, c.upper()) for c in letters.lower() if c.isalpha())

    def _without_frame(self, words: list[str]) -> list[str]:
        if len(words) < 2 or (len(words) == 2 and words[0] == words[1]):
            return words[:1]
        for lead_in in self.lead_ins:
            if len(words) > len(lead_in) and tuple(words[: len(lead_in)]) == lead_in:
                return words[len(lead_in) :]
        if words[0] in self.articles:
            return words[1:]
        for tail in self.tails:
            if len(words) > len(tail) and tuple(words[-len(tail) :]) == tail:
                return words[: -len(tail)]
        return words

    def _without_repetition(self, words: list[str]) -> list[str]:
        """One answer out of "carton, carton" or "carton, I said a carton"."""
        for size in range(1, min(len(words) // 2, 5) + 1):
            first, rest = words[:size], words[size:]
            while rest:
                if rest[:size] == first:
                    rest = rest[size:]
                elif (shorter := self._without_frame(rest)) != rest:
                    rest = shorter
                else:
                    break
            if not rest:
                return first
        return words

    def _spell(self, digits: str) -> list[str]:
        numbers = [digits] if len(digits) <= _MOST_DIGITS else list(digits)
        spoken = " ".join(self._speller.format_number(int(number)).text for number in numbers)
        return _TOKEN.findall(plain(spoken))

    @cached_property
    def _speller(self) -> "RbnfEngine":
        from unicode_rbnf import RbnfEngine

        return RbnfEngine.for_language(self.code)


@lru_cache(maxsize=4096)
def _cardinal(text: str, lang: str) -> int | None:
    try:
        return int(text2num(text, lang))
    except ValueError:
        return None
