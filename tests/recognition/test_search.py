"""The search and the expected phrases, over a table of probabilities in place of a model."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.recognition.phrases import Phrases
from host.recognition.whisper_search import Guide, Limits, search

END = "<end>"


def searched(sentences, phrases=(), wordings=8, words=("a", "b", "c", "cart", "card", "curtain")):
    """`sentences` maps tokens, joined by |, to their probability."""
    table = {(*filter(None, text.split("|")), END): it for text, it in sentences.items()}
    tokens = sorted({token for sentence in table for token in sentence})
    rows = [()]

    def mass(start):
        return sum(it for sentence, it in table.items() if sentence[: len(start)] == start)

    def scores():
        with np.errstate(divide="ignore"):
            return np.log([[mass((*row, it)) / mass(row) for it in tokens] for row in rows], dtype=np.float32)

    def extend(parents, ids):
        rows[:] = [(*rows[parent], tokens[id]) for parent, id in zip(parents, ids, strict=True)]
        return scores()

    def spell(ids):
        return "".join(tokens[id] for id in ids)

    guide = Guide(spell, lambda start: any(word.startswith(start) for word in words), Phrases(phrases))
    return search(scores(), extend, guide, Limits(wordings, 10, [tokens.index(END)]))


SENTENCES = st.dictionaries(
    st.lists(st.sampled_from([" a", " b", " c"]), max_size=3).map("|".join),
    st.floats(0.1, 1),
    min_size=1,
    max_size=8,
)


@given(SENTENCES)
def test_a_wide_search_finds_every_wording_with_its_probability(sentences):
    total = sum(sentences.values())
    expected = {text.replace("|", "").strip(): it / total for text, it in sentences.items()}
    assert searched(sentences) == pytest.approx(expected, rel=1e-4)


def test_spellings_of_one_wording_are_summed():
    heard = searched({" Cart": 0.3, " C|art": 0.1, " cart|!": 0.2, " Card": 0.4})
    assert heard == pytest.approx({"Cart": 0.6, "Card": 0.4}, rel=1e-4)


def test_a_narrow_search_keeps_the_likeliest_non_word_and_then_prefers_words():
    heard = searched({" Kard": 0.5, " Karrt": 0.3, " Carrd": 0.15, " Cart": 0.05}, wordings=2)
    assert heard == pytest.approx({"Kard": 0.5, "Cart": 0.05}, rel=1e-4)


def test_an_expected_name_is_scored_although_the_free_search_loses_it():
    sentences = {" Curse| them": 0.6, " Cur|tain": 0.39, " Kers|tin": 0.01}
    assert "Kerstin" not in searched(sentences, wordings=3)
    assert searched(sentences, ["Kerstin"], wordings=3)["Kerstin"] == pytest.approx(0.01, rel=1e-4)


def test_an_expected_phrase_wins_a_close_call_but_not_against_clear_words_or_noise():
    def best(heard):
        weights = Phrases(["Kerstin", "Tom"]).reweighed(heard)
        return max(weights, key=weights.get)

    assert best({"Curtain": 0.5, "Kerstin": 0.1}) == "Kerstin"
    assert best({"I take curtain": 0.5, "I take Kerstin": 0.1}) == "I take Kerstin"
    assert best({"Curtain": 0.95, "Kerstin": 0.0001}) == "Curtain"
    assert best({"": 0.9, "Tom": 0.01}) == ""


def test_a_phrase_counts_as_whole_words_however_it_is_spaced():
    phrases = Phrases(["party host"])
    assert phrases.lift("Hey, Partyhost!") == phrases.lift("party host") > 0
    assert phrases.lift("party hostess") == phrases.lift("party ho") == 0
    assert 0 < phrases.lift("party ho", is_finished=False) <= phrases.lift("party host")


@given(SENTENCES, st.lists(st.text("abc !", max_size=12)))
def test_reweighed_wordings_are_still_probabilities(sentences, phrases):
    heard = {text: it / 8 for text, it in sentences.items()}
    weights = Phrases(phrases).reweighed(heard)
    assert min(weights.values()) > 0 and math.fsum(weights.values()) <= 1 + 1e-9
    assert all(weights[it] <= heard[it] + 1e-12 for it in heard if not Phrases(phrases).lift(it))
