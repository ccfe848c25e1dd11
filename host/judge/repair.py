"""Finds the real words that a garbled hypothesis may have been."""

from collections.abc import Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from host.engine.cards import BombTask, CategoryTask
from host.judge.categories.membership import CategoryJudge
from host.languages import language
from host.lexicon import phonetics
from host.lexicon.dictionary import open_lexicon

Repairs = list[tuple[str, float]]  # answers, each with its sound distance

_COMMON_ZIPF = 2.3
_SIEVED = 24
_KEPT = 6
_WITHIN = 0.3


class Repairer:
    def __init__(self, lang: str, categories: CategoryJudge) -> None:
        self._language = language(lang)
        self._sounds = phonetics.open_sounds(lang)
        self._categories = categories
        self._words_like = lru_cache(maxsize=512)(self._find_words_like)
        self._listed = lru_cache(maxsize=4)(self._find_listed)

    def prepare(self, task: BombTask) -> None:
        _ = self._listed(task) if isinstance(task, CategoryTask) else _vocabulary(self._language.code)

    def repairs(self, task: BombTask, words: Sequence[str]) -> Repairs:
        """For letters, words that do not fit compete too, or some fitting word would always win."""
        key = self._sounds.key(words)
        return _nearest(key, *self._listed(task)) if isinstance(task, CategoryTask) else self._words_like(key)

    def _find_words_like(self, key: str) -> Repairs:
        words, outlines = _vocabulary(self._language.code)
        outline = phonetics.outline(key)
        sieved = process.extract(
            outline, outlines, scorer=Levenshtein.distance, score_cutoff=1 + len(outline) // 4, limit=_SIEVED
        )
        candidates = [words[place] for _, _, place in sieved]
        return _nearest(key, candidates, [self._sounds.key([word]) for word in candidates])

    def _find_listed(self, task: CategoryTask) -> tuple[list[str], list[str]]:
        answers = [self._language.words(answer) for answer in self._categories.answers(task)]
        return [" ".join(words) for words in answers], [self._sounds.key(words) for words in answers]


@cache
def _vocabulary(lang: str) -> tuple[list[str], list[str]]:
    spoken, sounds = open_lexicon(lang).base_forms(_COMMON_ZIPF), phonetics.open_sounds(lang)
    return [word for word, _ in spoken], [sounds.outline_of(sound) for _, sound in spoken]


def _nearest(key: str, answers: Sequence[str], keys: Sequence[str]) -> Repairs:
    return [(answers[place], far) for place, far in phonetics.nearest(key, keys, _WITHIN, _KEPT)]
