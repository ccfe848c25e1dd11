from collections import Counter, defaultdict
from itertools import product

import pytest

from host.decks.deck import builtin_deck, party_cards
from host.decks.importing.review import unknown_words
from host.engine.cards import ACTIVITIES, LetterTask
from host.languages import CODES, language
from host.lexicon.dictionary import open_lexicon

pytestmark = pytest.mark.parametrize("lang", CODES)


def test_there_are_220_full_cards(lang):
    deck = builtin_deck(lang)
    cards = party_cards(deck)
    assert Counter(term.kind for term in deck.terms) == dict.fromkeys(ACTIVITIES, 440)
    assert len(cards) == len({card.bomb for card in cards}) == 220
    assert {term for card in cards for term in card.terms} == set(deck.terms)
    for start in range(0, 220, 20):
        assert 0 < sum(isinstance(card.bomb, LetterTask) for card in cards[start : start + 20]) < 20


def test_values_are_spread_and_about_one_in_six_is_open(lang):
    for kind in ACTIVITIES:
        terms = [term for term in builtin_deck(lang).terms if term.kind == kind]
        values = Counter(term.value for term in terms)
        assert set(values) == {3, 4, 5} and min(values.values()) >= 44
        assert 1 / 8 < sum(term.open for term in terms) / len(terms) < 1 / 5


def test_terms_are_short_and_have_no_digits(lang):
    texts = [term.text for term in builtin_deck(lang).terms]
    assert [text for text in texts if len(text.split()) > 4 or any(map(str.isdigit, text))] == []


def test_no_two_terms_differ_only_by_inflection_or_spacing(lang):
    lexicon = open_lexicon(lang)
    spellings = defaultdict(list)
    for term in builtin_deck(lang).terms:
        forms = [{word, *lexicon.lemmas(word)} for word in language(lang).words(term.text)]
        for spelling in {"".join(words) for words in product(*forms)}:
            spellings[spelling].append(term.text)
    assert [texts for texts in spellings.values() if len(texts) > 1] == []


def test_the_lexicon_knows_every_word(lang):
    assert [word for term in builtin_deck(lang).terms for word in unknown_words(term.text, lang)] == []
