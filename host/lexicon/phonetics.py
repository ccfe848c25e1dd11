"""How alike two wordings sound."""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from host.files import read_yaml
from host.languages import language
from host.lexicon.dictionary import open_lexicon
from host.paths import content_dir

WIDTH = 3
_GAP = 2  # a lost or added sound costs as much as a swap between two groups of one family
_WEIGHTS = (_GAP, _GAP, 3)
# How fast likeness falls with distance. A lone word resembles many others. An awaited reply is likely.
_DECAY = {"word": 18.0, "phrase": 12.0, "awaited": 6.0}
_NO_MATCH = "(?!)"
_FAMILY, _GROUP = 0xE000, 0xE100  # private-use characters


class Sounds:
    """A key spells each sound as its family, its group and itself, so that edit distance is graded."""

    def __init__(self, lang: str) -> None:
        data = read_yaml(content_dir(lang) / "sounds.yaml")
        self._lexicon = open_lexicon(lang)
        groups = [(number, group) for number, family in enumerate(data["families"]) for group in family]
        self._spelled = {
            sound: chr(_FAMILY + family) + chr(_GROUP + number) + sound
            for number, (family, group) in enumerate(groups)
            for sound in group
        }
        self._guesses: list[str] = list(data["spellings"].values())
        self._spellings = re.compile("|".join(f"({pattern})" for pattern in data["spellings"]) or _NO_MATCH)
        self._word_key = lru_cache(maxsize=4096)(self._spell)
        self._text_key = lru_cache(maxsize=64)(lambda text: self.key(language(lang).words(text)))

    def key(self, words: Sequence[str]) -> str:
        # A sound that ends one word and starts the next is said once.
        return re.sub(r"(...)\1", r"\1", "".join(map(self._word_key, words)))

    def difference(self, text: str, other: str) -> float:
        """The distance between two wordings, measured against the longer one."""
        return distance(*sorted(map(self._text_key, (text, other)), key=len, reverse=True))

    def _spell(self, word: str) -> str:
        known = self._lexicon.pronunciations(word)
        sounds = known[0] if known else self._guess(word)
        return "".join(self._spelled.get(sound, sound * WIDTH) for sound in sounds)

    def _guess(self, word: str) -> str:
        for at in range(3, len(word) - 2):
            front, back = self._lexicon.pronunciations(word[:at]), self._lexicon.pronunciations(word[at:])
            if (
                front
                and back
                and self._lexicon.is_ordinary(word[:at])
                and self._lexicon.is_ordinary(word[at:])
            ):
                return front[0] + back[0]
        return self._spellings.sub(lambda match: self._guesses[(match.lastindex or 1) - 1], word)


@cache
def open_sounds(lang: str) -> Sounds:
    return Sounds(lang)


def length(key: str) -> int:
    return len(key) // WIDTH


def distance(key: str, other: str) -> float:
    """The share of `key`'s sounds that differ. A near sound counts as 1/3, a lost or added one as 2/3."""
    return Levenshtein.distance(key, other, weights=_WEIGHTS) / (max(len(key), WIDTH) * _WEIGHTS[2])


def likeness(distance: float, kind: Literal["word", "phrase", "awaited"] = "word") -> float:
    """The weight of a mishearing, against 1 for the same sounds."""
    return math.exp(-distance * _DECAY[kind])


def nearest(key: str, keys: Sequence[str], within: float, limit: int) -> list[tuple[int, float]]:
    """The places in `keys` of the nearest ones, with their distances."""
    # Unweighted distance is many times quicker, and is a safe first sieve.
    sieve = int(within * max(len(key), WIDTH) * _WEIGHTS[2] / _GAP)
    found = process.extract(key, keys, scorer=Levenshtein.distance, score_cutoff=sieve, limit=4 * limit)
    measured = sorted((distance(key, other), place) for other, _, place in found)
    return [(place, far) for far, place in measured[:limit] if far <= within]
