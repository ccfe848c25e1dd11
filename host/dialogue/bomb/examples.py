"""Words that would have fitted, for a round in which nobody found one."""

from collections.abc import Iterator
from functools import lru_cache

from host.engine.cards import BombTask, CategoryTask, Term
from host.judge.categories.membership import CategoryJudge
from host.judge.letters import fits
from host.languages import language
from host.lexicon.dictionary import open_lexicon

SHORTEST = 4  # letters; shorter words are mostly "the" and "of"


def examples(task: BombTask, terms: tuple[Term, ...], categories: CategoryJudge, lang: str) -> Iterator[str]:
    """Commonest first. Words for letters come from the deck's terms, which suit the company."""
    if isinstance(task, CategoryTask):
        return iter(categories.answers(task))
    letters = task.letters.lower()
    found = [word for word in _words(terms, lang) if letters in word and fits(word, task)]
    return iter(sorted(found, key=lambda word: (-open_lexicon(lang).zipf(word), word)))


@lru_cache(maxsize=2)
def _words(terms: tuple[Term, ...], lang: str) -> frozenset[str]:
    words = (word for term in terms for word in language(lang).words(term.text))
    return frozenset(word for word in words if len(word) >= SHORTEST and word.isalpha())
