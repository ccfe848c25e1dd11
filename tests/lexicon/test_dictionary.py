import csv
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host import paths
from host.languages import CODES
from host.lexicon.dictionary import open_lexicon


@pytest.mark.parametrize(
    ("lang", "words", "known"),
    [
        (
            "en",
            "carton tartar colour color realise tyre aluminium tshirt selfie london nike fanta spotify",
            True,
        ),
        ("en", "teh recieve definately seperate smyth blart kartoon asdf", False),
        ("de", "bart marter scharte straße strasse handy nutella berlin", True),
        ("de", "gartenzwergmütze geburtstagskartenständer schulbusfahrer eisbärenfell", True),
        ("de", "blart schmarte gartan vieleicht artung", False),
    ],
)
def test_which_words_are_known(lang, words, known):
    assert [word for word in words.split() if open_lexicon(lang).knows(word) != known] == []


@pytest.mark.parametrize(
    ("lang", "pairs", "same"),
    [
        (
            "en",
            "cart/carts, mouse/mice, leaf/leaves, run/ran, start/starting, good/best, person/people",
            True,
        ),
        ("en", "night/knight, nights/knight, colour/color, jellybean/jellybeans, build/building", True),
        ("en", "ice cream/icecream, polar bear/polar bears, sun flower/sunflowers", True),
        ("en", "part/party, start/starter, sun/sunflower, art/artist, new/news, hop/hoping, sea/seen", False),
        ("en", "even/evening, bear/polar bear, brown bear/polar bear, mother/moth", False),
        ("de", "bart/bärte, gehen/ging, hart/härter, rad/rat, seite/saite, straße/strassen", True),
        ("de", "gartenzwergmütze/gartenzwergmützen, bar theke/bartheke", True),
        ("de", "bart/vollbart, fahrt/fahren, karte/karton, bar/bär, miete/mitte, staat/stadt", False),
    ],
)
def test_repeats(lang, pairs, same):
    same_word = open_lexicon(lang).same_word
    assert [pair for pair in pairs.split(", ") if same_word(*pair.split("/")) != same] == []


def test_homophones_are_real_spellings_and_no_surnames():
    english = open_lexicon("en")
    assert english.homophones("night") == ("knight",)
    assert english.homophones("smith") == ()
    assert "colour" in english.homophones("color")
    assert open_lexicon("de").homophones("lerche") == ("lärche",)


def test_a_pronunciation_has_one_character_a_phoneme():
    assert [len(sound) for sound in open_lexicon("en").pronunciations("choice")] == [3]
    assert open_lexicon("de").pronunciations("schmart") == ("ʃmart",)


def test_frequencies():
    english = open_lexicon("en")
    assert english.zipf("the") > english.zipf("carton") > english.zipf("blartock") == 0
    assert english.common_words(7.5) == ["the"]


@given(st.sampled_from(CODES), st.text(max_size=20), st.text("abenrstäß ", max_size=12))
def test_sameness_is_symmetric_for_any_text(lang, a, b):
    lexicon = open_lexicon(lang)
    assert lexicon.same_word(a, b) == lexicon.same_word(b, a)
    assert lexicon.same_word(b, b)
    assert a in lexicon.lemmas(a)


def test_threads_share_a_lexicon():
    words = open_lexicon("en").common_words(5)
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda word: open_lexicon("en").knows(word), words))


@pytest.mark.parametrize("lang", CODES)
def test_every_letter_card_has_thirty_common_words_under_every_rule(lang):
    with (paths.content_dir(lang) / "letters.csv").open(encoding="utf-8") as file:
        values = {row["text"].lower(): int(row["value"]) for row in csv.DictReader(file)}
    assert len(values) >= 120
    assert "art" in values
    assert set(values.values()) == {3, 4, 5}
    lexicon = open_lexicon(lang)
    common = lexicon.common_words(3)
    for letters in values:
        holding = [word for word in common if letters in word]
        for allowed in (slice(1, None), slice(None), slice(-1)):
            said, count = set(), 0
            for word in holding:
                if count < 30 and letters in word[allowed]:
                    count += said.isdisjoint(lexicon.lemmas(word))
                    said |= lexicon.lemmas(word)
            assert count == 30, (letters, allowed)
