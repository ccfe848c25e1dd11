"""How much a word is like a first name, and the words around names, from each language's names.yaml."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache

from host.files import read_yaml
from host.languages import language
from host.languages.forms import Phrases, phrases
from host.lexicon.dictionary import open_lexicon
from host.lexicon.first_names import locales_with
from host.lexicon.table_talk import table_talk
from host.paths import content_dir
from host.understanding.classify import open_classifier

_RARE = 3.5  # a word this rare (Zipf) is no everyday word
_WIDESPREAD = 1.5  # how much commoner (Zipf) a name may be when ten times as many locales have it


class Likeness(IntEnum):
    NEVER = 0  # "and", "okay"
    WORD = 1  # "beer"
    RARITY = 2  # "smudge"
    UNKNOWN = 3  # "zorblat"
    ALSO_A_WORD = 4  # "will"
    NAME = 5  # "priya", "grandma"


@dataclass(frozen=True)
class NameWords:
    capital_nouns: bool
    naming: Phrases
    introducing: Phrases
    units: Mapping[str, int]
    family: frozenset[str]
    titles: frozenset[str]
    second_names: frozenset[str]
    also_words: frozenset[str]
    never: frozenset[str]
    before: frozenset[str]
    after: frozenset[str]
    against: frozenset[str]
    another: frozenset[str]
    possessives: frozenset[str]
    fillers: frozenset[str]
    speaker: frozenset[str]
    determiners: frozenset[str]  # after these, "one" counts nobody
    that_is: frozenset[str]


@cache
def name_words(lang: str) -> NameWords:
    data = dict(read_yaml(content_dir(lang) / "names.yaml"))
    capital_nouns, naming, units = data.pop("capital_nouns"), data.pop("naming"), data.pop("units")
    introducing = phrases(data.pop("introducing"))
    sets = {key: frozenset(words.split()) for key, words in data.items()}
    return NameWords(str(capital_nouns).lower() == "true", phrases(naming), introducing, units, **sets)


@lru_cache(maxsize=4096)
def likeness(word: str, lang: str) -> Likeness:
    words, forms, lexicon = name_words(lang), language(lang), open_lexicon(lang)
    if word in words.family:
        return Likeness.NAME
    is_small = word in table_talk(lang) or word in forms.function_words or forms.hesitation.fullmatch(word)
    is_frame = word in words.never or word in words.against or forms.cardinal([word]) is not None
    if word not in words.also_words and (is_small or is_frame or len(word) < 2):
        return Likeness.NEVER
    locales, zipf = locales_with(word), lexicon.zipf(word)
    if word in _everyday_words(lang) or word in words.titles:
        is_name = word in words.also_words or (locales and zipf - _WIDESPREAD * math.log10(locales) < _RARE)
        return Likeness.ALSO_A_WORD if is_name else Likeness.WORD
    if locales and (zipf - _WIDESPREAD * math.log10(locales) < _RARE or not lexicon.is_ordinary(word)):
        return Likeness.NAME
    if locales or word in words.also_words:
        return Likeness.ALSO_A_WORD
    if not lexicon.is_ordinary(word) and not lexicon.parts(word):
        return Likeness.UNKNOWN
    return Likeness.RARITY if zipf < _RARE else Likeness.WORD


@cache
def _everyday_words(lang: str) -> frozenset[str]:
    """Those of the example sentences, which hold the slang and dialect that a dictionary lacks."""
    return frozenset().union(*open_classifier(lang).vocabulary.values())
