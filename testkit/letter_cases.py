"""The tasks that a spoken word is tried against, with the right verdict known from its label."""

import random
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from host.decks.deck import builtin_bombs
from host.engine.cards import POSITIONS, LetterTask
from host.judge.letters import fits
from host.lexicon.dictionary import open_lexicon

_EACH = 4
_COMMON_ZIPF = 3.5


def letter_cases(word: str, lang: str, seed: int) -> dict[str, list[LetterTask]]:
    """Up to four tasks of each kind.

    right: two or three letters of the word, under a rule that they meet.
    missing: a combination from the deck that the word lacks.
    misplaced: its first or last letters, under the rule that forbids that place.
    near: letters that it lacks and a common word one edit away has ("coat" for OAD).
    No wrong task fits a homophone.
    """
    chance = random.Random(seed)
    spellings = (word, *open_lexicon(lang).homophones(word))
    neighbours = process.extract(word, _common(lang), scorer=Levenshtein.distance, score_cutoff=1, limit=None)
    own = [LetterTask(letters, position) for letters in _combinations(word) for position in POSITIONS]
    wrong = {
        "missing": [LetterTask(letters) for letters in _deck(lang)],
        "misplaced": own,
        "near": [LetterTask(letters) for other, _, _ in neighbours for letters in _combinations(other)],
    }
    cases = {"right": [task for task in own if fits(word, task)]}
    for kind, tasks in wrong.items():
        cases[kind] = [task for task in tasks if not any(fits(spelling, task) for spelling in spellings)]
    return {kind: chance.sample(tasks, min(_EACH, len(tasks))) for kind, tasks in cases.items()}


def _combinations(word: str) -> list[str]:
    word = word.upper()
    return sorted({word[at : at + size] for size in (2, 3) for at in range(len(word) - size + 1)})


@cache
def _common(lang: str) -> list[str]:
    return open_lexicon(lang).common_words(_COMMON_ZIPF)


@cache
def _deck(lang: str) -> list[str]:
    return sorted(card.letters for card in builtin_bombs(lang) if isinstance(card, LetterTask))
