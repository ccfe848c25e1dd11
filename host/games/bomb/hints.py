"""Words that fit a card, for hints and for the computer's players, and the hints of one turn."""

from dataclasses import dataclass
from functools import cache, lru_cache

from host.decks.audience import deck_for
from host.dialogue.emcee import Emcee, spelled
from host.engine.cards import BombTask, CategoryTask, LetterTask
from host.engine.setup import Audience, Setup
from host.judge.categories.answer_lists import cards
from host.judge.categories.membership import CategoryJudge
from host.judge.letters import fits
from host.languages import language
from host.lexicon.dictionary import open_lexicon
from host.lexicon.rude_words import rude_words

SLOW_BURN = 3.0  # how many times as long the fuse lasts in the hands of somebody with more time
HINT_EVERY = 8.0  # seconds for which they are stuck
MOST_HINTS = 2  # that come unasked
SHORTEST = 4  # letters; shorter words are mostly "the" and "of"
COMMONEST = 25  # of a category's answers; further down, not all suit children


def examples(task: BombTask, setup: Setup, categories: CategoryJudge) -> list[str]:
    """Commonest first. Words for letters come from the cards for families or kids, which suit any company."""
    lang, rude = setup.lang, rude_words(setup.lang)
    if isinstance(task, CategoryTask):
        found = tuple(categories.answers(task))
    else:
        found = _fitting(task, lang, "kids") * (setup.rules.audience == "kids")
        found += _fitting(task, lang, "family")
    return [word for word in dict.fromkeys(found) if not (rude.has_swearing(word) or rude.has_slur(word))]


@lru_cache(maxsize=8)
def _fitting(task: LetterTask, lang: str, audience: Audience) -> tuple[str, ...]:
    found = (word for word in _words(lang, audience) if task.letters.lower() in word and fits(word, task))
    lexicon = open_lexicon(lang)
    return tuple(sorted(filter(lexicon.is_ordinary, found), key=lambda word: (-lexicon.zipf(word), word)))


@cache
def _words(lang: str, audience: Audience) -> frozenset[str]:
    deck = deck_for(lang, audience)
    words = [word for term in deck.terms for word in language(lang).words(term.text)]
    for category in (cards(lang)[it.name] for it in deck.bombs if isinstance(it, CategoryTask)):
        words += [
            spellings[0].lower() for spellings in category.own_answers()[:COMMONEST] if not category.names
        ]
    return frozenset(word for word in words if len(word) >= SHORTEST and word.isalpha())


@dataclass
class Turn:
    """One side's hold of the bomb."""

    key: object = None  # changes with the card, the holder and the words said
    holder: str = ""
    seconds: float = 0.0  # for which the fuse has burnt
    hints: int = 0

    def give_hint(self, emcee: Emcee, word: str, may_tell: bool) -> None:
        """Each tells more of the word. Only a child is told all of it."""
        self.hints += 1
        start = spelled(word.split()[0][: min(self.hints + 1, len(word) // 2) or 1])
        if may_tell and self.hints > 1:
            emcee.say("bomb.hint.word", word=emcee.written(word))
        else:
            emcee.say("bomb.hint.start", letters=start, n=sum(map(str.isalpha, word)))
