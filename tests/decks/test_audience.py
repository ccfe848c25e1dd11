from collections import Counter

import pytest

from host.decks.audience import deck_for
from host.decks.deck import Deck, builtin_deck, cards_in, combine, numbered_clients, party_cards, text_of
from host.decks.tasks import dealt_tasks
from host.dialogue.narrator import Narrator
from host.engine.cards import CategoryTask, LetterTask, Term
from host.judge.letters import fits
from host.languages import CODES
from host.languages.texts import adult_content, lines_for, load_lines
from host.lexicon.dictionary import open_lexicon
from host.paths import content_dir

pytestmark = pytest.mark.parametrize("lang", CODES)


def texts(cards):
    return set(map(text_of, cards))


def adult_cards(lang):
    adult = adult_content(lang)
    return adult["categories"] | adult["terms"] | adult["clients"]


def test_adults_get_the_whole_deck_and_every_line(lang):
    assert deck_for(lang, "adults") == builtin_deck(lang)
    assert lines_for(lang, "adults") == load_lines(lang)


def test_family_leaves_out_exactly_the_listed_cards(lang):
    whole, family = cards_in(builtin_deck(lang)), cards_in(deck_for(lang, "family"))
    assert set(family) < set(whole)
    assert texts(whole) - texts(family) == adult_cards(lang)


def test_family_cards_match_those_printed_for_adults(lang):
    whole, family = builtin_deck(lang), deck_for(lang, "family")
    cards = party_cards(family)
    assert set(cards) < set(party_cards(whole)) and len(cards) >= 180
    assert not texts(part for card in cards for part in (*card.terms, card.bomb)) & adult_cards(lang)
    assert set(numbered_clients(family)) < set(numbered_clients(whole))


@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize("audience", ["family", "kids"])
def test_all_own_cards_are_dealt_and_bring_no_adult_one_along(lang, audience, replace):
    own = Deck(
        tuple(Term("draw", f"own term {n}", 3, False) for n in range(250)),
        tuple(CategoryTask(f"own category {n}") for n in range(9)),
    )
    cards = party_cards(combine(deck_for(lang, audience), own, replace))
    dealt = texts(part for card in cards for part in (*card.terms, card.bomb))
    assert texts(cards_in(own)) <= dealt
    assert not dealt & adult_cards(lang)


def test_an_adult_card_that_the_user_brings_is_kept(lang):
    term = next(it for it in builtin_deck(lang).terms if it.text in adult_cards(lang))
    assert term in combine(deck_for(lang, "family"), Deck((term,)), replace=False).terms


def test_the_kids_deck_is_large_enough_and_harmless(lang):
    deck, grown_up = deck_for(lang, "kids"), adult_content(lang)["grown_up_clients"]
    assert len(set(deck.bombs)) == len(deck.bombs) >= 100
    assert len(texts(deck.terms)) == len(deck.terms) >= 300
    assert min(Counter(client.sex for client in deck.clients).values()) >= 45
    assert not texts(cards_in(deck)) & (adult_cards(lang) | grown_up)
    assert grown_up <= texts(builtin_deck(lang).clients)
    listed = (content_dir(lang) / "kids" / "categories.txt").read_text(encoding="utf-8").splitlines()
    assert set(listed) <= texts(deck.bombs)


def test_kids_letters_have_short_common_words_under_every_rule(lang):
    words = [word for word in open_lexicon(lang).common_words(4.0) if len(word) <= 8]
    for task in dealt_tasks(it for it in deck_for(lang, "kids").bombs if isinstance(it, LetterTask)):
        assert sum(fits(word, task) for word in words if task.letters.lower() in word) >= 15, task


def test_every_adult_wording_exists_and_leaves_its_line_another(lang):
    wordings = {text for line in load_lines(lang).values() for text in line}
    assert adult_content(lang)["lines"] - wordings == set()
    assert [key for key, line in lines_for(lang, "family").items() if not line] == []


@pytest.mark.parametrize("audience", ["family", "kids"])
def test_no_adult_wording_is_said_once_the_audience_changes(lang, audience):
    adult = adult_content(lang)["lines"]
    key, line = next(
        (key, line)
        for key, line in load_lines(lang).items()
        if adult & set(line) and "{" not in "".join(line)
    )
    for seed in range(5):
        narrator = Narrator(lang, seed)
        narrator.line(key)
        narrator.audience = audience
        assert {narrator.line(key) for _ in range(2 * len(line))} == set(line) - adult
