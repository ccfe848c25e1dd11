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


@pytest.mark.parametrize(
    ("lang", "term", "right", "wrong"),
    [
        ("en", "Superman II", "superman two, superman 2, Superman II", "superman, superman three"),
        ("en", "Henry VIII", "Henry the eighth, henry the 8th", "henry"),
        ("en", "Rocky 4", "Rocky IV", "Rocky V"),
        ("en", "Cars (movie)", "cars, is it cars the movie", "movie"),
        ("en", "cab/taxi", "taxi, a cab", "bus"),
        ("en", "ice/roller skates", "ice skates, roller skates", "ice, skates"),
        ("en", "AC/DC", "AC DC, ACDC", "AC"),
        ("en", "Dr. Jekyll", "doctor jekyll, dr jekyll", "doctor"),
        ("en", "Saint Patrick", "St. Patrick", "Patrick"),
        (
            "en",
            "101 balloons",
            "a hundred and one balloons, one hundred and one balloons, one oh one balloons",
            "one balloon",
        ),
        ("en", "1984", "nineteen eighty-four, 1984", "eighty-four"),
        ("en", "20,000 leagues", "twenty thousand leagues", "twenty leagues"),
        ("en", "4th of July", "fourth of July", "July"),
        ("en", "U.S.A.", "the USA", "us"),
        ("en", "$100 bill", "hundred dollar bill, one hundred dollar bill", "dollar bill"),
        ("en", "to buy sth.", "buy, to buy something", "something"),
        ("de", "etw. kaufen", "kaufen, etwas kaufen", "etwas"),
        ("de", "der Hund, -e", "Hund", "e"),
        ("de", "Kaesekuchen", "Käsekuchen", "Kuchen"),
        ("de", "Feuerlöscher", "Feuerloescher", "Feuer"),
        ("de", "Ludwig XIV.", "Ludwig der Vierzehnte, Ludwig der 14.", "Ludwig"),
        ("de", "101 Dalmatiner", "hundertundein Dalmatiner, einhunderteins Dalmatiner", "Dalmatiner"),
        ("de", "St. Martin", "Sankt Martin", "Martin"),
        ("de", "Lehrer/in", "Lehrer, Lehrerin", "in"),
    ],
)
def test_a_term_is_matched_as_it_is_spoken(lang, term, right, wrong):
    guesses = f"{right}, {wrong}".split(", ")
    spotter = TermSpotter(lang)
    assert [it for it in guesses if spotter.spots(term, Transcript.of_typed(it), "exact")] == right.split(
        ", "
    )


@pytest.mark.parametrize(
    ("lang", "term", "synonym", "other"),
    [
        ("en", "animal lover", "animal friend", "animal doctor"),
        ("en", "taxi driver", "cab driver", "bus driver"),
        ("de", "Tierliebhaber", "Tierfreund", "Tierarzt"),
    ],
)
def test_a_synonym_is_a_close_guess(lang, term, synonym, other):
    def spots(guess, exactness):
        return TermSpotter(lang).spots(term, Transcript.of_typed(guess), exactness)

    assert (spots(synonym, "close"), spots(synonym, "exact"), spots(other, "close")) == (True, False, False)


@pytest.mark.parametrize(
    ("lang", "one", "other", "is_solved"),
    [
        ("en", "airplane", "aeroplanes", True),
        ("en", "colouring book", "coloring book", True),
        ("en", "anaesthetise", "anesthetize", True),
        ("en", "amphitheatre", "amphitheater", True),
        ("en", "scouring", "scoring", False),
        ("de", "Rauhfasertapete", "Raufasertapete", True),
        ("de", "Adventskalender", "Adventkalender", True),
        ("de", "Portemonnaie", "Portmonee", True),
        ("de", "Schweinestall", "Schweinsstall", True),
        ("de", "Eisbecher", "Eibecher", False),
    ],
)
def test_another_accepted_spelling_solves_the_term(lang, one, other, is_solved):
    for term, guess in ((one, other), (other, one)):
        assert TermSpotter(lang).spots(term, Transcript.of_typed(guess), "exact") == is_solved
