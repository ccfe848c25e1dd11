"""Warnings about cards that were read correctly but will play badly."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice

from host.decks.clients import unrated_traits
from host.decks.deck import Card, builtin_deck, cards_in, identity, text_of
from host.decks.text import has_words, quoted
from host.engine.cards import POSITIONS, CategoryTask, LetterTask, Term
from host.engine.clients import Client
from host.judge.letters import fits
from host.languages import language
from host.lexicon.dictionary import open_lexicon

ENOUGH_WORDS = 30
COMMON_ZIPF = 2.5  # about once in three million words
_WORDS_NAMED = 8
_POSSESSIVE = re.compile(r"'s\b")


def review(entries: Iterable[tuple[str, Card]], lang: str) -> Iterator[str]:
    builtin = builtin_deck(lang)
    shipped = set(map(identity, cards_in(builtin)))
    term_places = {identity(term)[1]: f"a built-in term to {term.kind}" for term in builtin.terms}
    for place, card in entries:
        text = quoted(text_of(card))
        kind, key = identity(card)
        if (kind, key) in shipped:
            yield f"{place}: {text} is also a built-in card, and takes its place."
        elif isinstance(card, Term) and key in term_places:
            yield f"{place}: {text} is a duplicate of {term_places[key]}, so it can come up twice."
        if isinstance(card, Term):
            term_places[key] = f"the term to {kind} in {place}"
        for trouble in _troubles(card, lang):
            yield f"{place}: {trouble}"


def unknown_words(text: str, lang: str) -> list[str]:
    """The words that are not in the lexicon, as the user wrote them."""
    lexicon, words = open_lexicon(lang), language(lang).words
    written = filter(has_words, _POSSESSIVE.sub("", text).split())
    return [word for word in written if not words(word) or not all(map(lexicon.knows, words(word)))]


def _troubles(card: Card, lang: str) -> Iterator[str]:
    if isinstance(card, LetterTask):
        if scarce := _scarce_rules(card.letters, lang):
            yield f"{card.letters} has too few common words ({scarce}); a round needs about {ENOUGH_WORDS}."
        return
    # Nobody has to say a category's name, only its answers.
    spoken = card.answers if isinstance(card, CategoryTask) else (text_of(card),)
    if unknown := [word for text in spoken for word in unknown_words(text, lang)]:
        named = ", ".join(map(quoted, unknown[:_WORDS_NAMED]))
        more = f" and {len(unknown) - _WORDS_NAMED} more" if len(unknown) > _WORDS_NAMED else ""
        yield f"the recogniser does not know {named}{more}, and may mishear. Check spelling and --lang."
    if isinstance(card, Client) and (unrated := unrated_traits(card)):
        yield (
            f"the barometer cannot place {card.name}'s {', '.join(unrated)}. "
            'Add a kind in brackets, such as "luge (sport)"; docs/reference.md lists them.'
        )


def _scarce_rules(letters: str, lang: str) -> str:
    sought = letters.lower()
    words = [word for word in _common_words(lang) if sought in word]
    fitting = {rule: filter(partial(fits, task=LetterTask(letters, rule)), words) for rule in POSITIONS}
    counts = {rule: len(list(islice(found, ENOUGH_WORDS))) for rule, found in fitting.items()}
    return ", ".join(f"{position}: {count}" for position, count in counts.items() if count < ENOUGH_WORDS)


@cache
def _common_words(lang: str) -> list[str]:
    return [word.replace("ß", "ss") for word in open_lexicon(lang).common_words(COMMON_ZIPF)]
