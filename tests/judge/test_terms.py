import pytest

from host.hearing import Certainty, Hypothesis, Transcript
from host.judge.terms import TermSpotter


def spoken(text):
    return Transcript((Hypothesis(text, -0.2),))


def spotted(lang, term, guess):
    """The exactness levels under which the guess solves the term, typed and spoken alike."""
    spotter = TermSpotter(lang)
    typed, said = (
        [level for level in ("exact", "close") if spotter.spots(term, transcript, level)]
        for transcript in (Transcript.of_typed(guess), spoken(guess))
    )
    assert typed == said
    return typed


@pytest.mark.parametrize(
    ("lang", "term", "guess"),
    [
        ("en", "lighthouse keeper", "Is it a lighthouse keeper?"),
        ("en", "lighthouse keeper", "Tower! Sailor! Light house keepers! Boat!"),
        ("en", "ice cream", "icecream"),
        ("en", "snowman", "two snow men"),
        ("en", "flat tire", "a flat tyre"),
        ("en", "suit of armor", "suit of armour"),
        ("en", "Noah's ark", "Noah's arc"),
        ("en", "milking a cow", "milking the cow"),
        ("en", "seven dwarfs", "the 7 dwarfs"),
        ("en", "merry-go-round", "merry go round"),
        ("de", "Leuchtturmwärter", "ist es ein Leuchtturm Wärter"),
        ("de", "Schneemann", "Schneemänner"),
        ("de", "Fußball", "Fussball"),
    ],
)
def test_spelling_spacing_articles_and_plurals_never_matter(lang, term, guess):
    assert spotted(lang, term, guess) == ["exact", "close"]


@pytest.mark.parametrize(
    ("lang", "term", "guess"),
    [
        ("en", "milking a cow", "you milk a cow"),
        ("en", "milking a cow", "cow milking"),
        ("en", "brushing your teeth", "brush my teeth"),
        ("en", "ice skating", "ice skate"),
        ("de", "Zähne putzen", "er putzt die Zähne"),
    ],
)
def test_inflections_and_near_wordings_pass_only_when_close_is_enough(lang, term, guess):
    assert spotted(lang, term, guess) == ["close"]


@pytest.mark.parametrize(
    ("lang", "term", "guess"),
    [
        ("en", "lighthouse keeper", "lighthouse"),
        ("en", "lighthouse keeper", "a house keeper"),
        ("en", "lighthouse keeper", "lighthouse, zoo keeper"),
        ("en", "snowball", "snowfall"),
        ("en", "houseboat", "boat house"),
        ("en", "cart horse", "go-cart"),
        ("en", "ice cream", "nice cream"),
        ("en", "ice cream", ""),
        ("de", "Leuchtturmwärter", "Leuchtturm"),
        ("de", "Hausboot", "Bootshaus"),
    ],
)
def test_half_a_term_or_another_word_is_not_the_term(lang, term, guess):
    assert spotted(lang, term, guess) == []


def test_a_mishearing_is_forgiven_only_in_speech():
    spotter = TermSpotter("en")
    assert spotter.spots("lighthouse keeper", spoken("Lighthouse keeber."), "exact")
    assert not spotter.spots("lighthouse keeper", Transcript.of_typed("lighthouse keeber"), "exact")


def test_only_a_sound_alike_gets_a_second_opinion():
    def is_unsure(transcript):
        return TermSpotter("en").certainty("lighthouse keeper", transcript) == Certainty.UNSURE

    assert is_unsure(spoken("White house keeper."))
    assert not is_unsure(spoken("Lighthouse keeper."))
    assert not is_unsure(spoken("Lighthouse."))
    assert not is_unsure(spoken("Is it a fisherman?"))


def test_a_lone_s_in_a_german_guess_is_no_error():
    assert not TermSpotter("de").spots("Sandburg", Transcript((Hypothesis("geht s noch"),)), "close")
