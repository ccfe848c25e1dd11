import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.engine.cards import POSITIONS, CategoryTask, LetterTask
from host.hearing import Certainty, Hypothesis, Transcript
from host.judge.letters import fits
from host.judge.referee import Referee
from host.judge.ruling import Ruling
from testkit import answer_sets

ART = LetterTask("ART")
DRINK = CategoryTask("cold drink")


@pytest.fixture(scope="module")
def english():
    return Referee("en")


@pytest.fixture(scope="module")
def german():
    return Referee("de")


def heard(*ranked, amid_talk=False):
    return Transcript(tuple(Hypothesis(text, math.log(share)) for text, share in ranked), amid_talk=amid_talk)


@pytest.fixture(params=["typed", "spoken"])
def given_as(request):
    return Transcript.of_typed if request.param == "typed" else lambda text: heard((text, 0.9))


@pytest.mark.parametrize(
    ("word", "whys"),
    [
        ("Karte", ("fits", "fits", "fits")),
        ("Marter", ("fits", "fits", "fits")),
        ("Scharte", ("fits", "fits", "fits")),
        ("Artikel", ("at_start", "fits", "fits")),
        ("Bart", ("fits", "fits", "at_end")),
        ("Start", ("fits", "fits", "at_end")),
    ],
)
def test_the_rulebooks_art_table(german, given_as, word, whys):
    rulings = [german.rule(LetterTask("ART", position), given_as(word)) for position in POSITIONS]
    assert rulings == [Ruling("accepted" if why == "fits" else "refused", word.lower(), why) for why in whys]


@pytest.mark.parametrize(
    ("letters", "text", "ruling"),
    [
        ("ART", "um, a carton", ("accepted", "carton", "fits")),
        ("ART", "I'll say carton", ("accepted", "carton", "fits")),
        ("ART", "carton, carton!", ("accepted", "carton", "fits")),
        ("ART", "Garden, no, carton.", ("accepted", "carton", "fits")),
        ("ART", "Carton. Party.", ("accepted", "carton", "fits")),
        ("ART", "carton party", ("accepted", "carton", "fits")),
        ("ART", "Martin", ("accepted", "martin", "fits")),
        ("ART", "Walmart", ("accepted", "walmart", "fits")),
        ("ART", "garden", ("refused", "garden", "missing_letters")),
        ("ART", "car tyre", ("refused", "car tyre", "missing_letters")),
        ("ART", "zwartle", ("refused", "zwartle", "not_a_word")),
        ("KN", "night", ("accepted", "knight", "other_spelling")),
        ("NFL", "sun flower", ("accepted", "sunflower", "fits")),
        ("REA", "ice cream", ("accepted", "ice cream", "fits")),
        ("OST", "Costa Rica", ("accepted", "costa rica", "fits")),
        ("IGH", "Right.", ("accepted", "right", "fits")),
        ("EVE", "7", ("accepted", "seven", "fits")),
    ],
)
def test_english_answers(english, given_as, letters, text, ruling):
    assert english.rule(LetterTask(letters), given_as(text)) == Ruling(*ruling)


@pytest.mark.parametrize(
    ("letters", "text", "word"),
    [
        ("ART", "der Bart", "bart"),
        ("ART", "Bar Theke", "bartheke"),
        ("ART", "ähm, Gartenzwergmütze", "gartenzwergmütze"),
        ("SS", "die Straße", "straße"),
    ],
)
def test_german_answers(german, given_as, letters, text, word):
    assert german.rule(LetterTask(letters), given_as(text)) == Ruling("accepted", word, "fits")


@pytest.mark.parametrize(
    "text",
    [
        "come on, start thinking!",
        "start thinking",
        "Hurry, Martin!",
        "that was smart",
        "nice party",
        "um",
        "",
        "art " * 99 + "x",
    ],
)
def test_table_talk_gets_no_reaction(english, given_as, text):
    assert english.rule(ART, given_as(text)).verdict == "ignored"
    assert english.rule(DRINK, given_as(text)).verdict == "ignored"


@pytest.mark.parametrize("text", ["Jetzt warte doch mal", "Karte ziehen bitte du", "schnell starten"])
def test_german_table_talk(german, given_as, text):
    assert german.rule(ART, given_as(text)).verdict == "ignored"


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("Yeah.", "EA"),
        ("Okay.", "AY"),
        ("Hahaha!", "AH"),
        ("Thank you.", "AN"),
        ("Come on.", "ART"),
        ("Right.", "ART"),
    ],
)
def test_backchannels_are_talk(english, text, letters):
    assert english.rule(LetterTask(letters), heard((text, 0.9))).verdict == "ignored"


@pytest.mark.parametrize(
    ("letters", "said", "text", "why"),
    [
        ("ART", "carton", "cartons", "repeat"),
        ("ART", "start", "starting", "repeat"),
        ("IGH", "knight", "night", "repeat"),
        ("ART", "cart", "cartwheel", "fits"),
        ("ART", "carton", "carton, party", "fits"),
    ],
)
def test_repeats(english, given_as, letters, said, text, why):
    assert english.rule(LetterTask(letters), given_as(text), [said]).why == why


def test_a_likely_second_hypothesis_that_fits_is_taken(english):
    assert english.rule(ART, heard(("Garden.", 0.4), ("Carton.", 0.2))) == Ruling(
        "accepted", "carton", "fits"
    )


def test_a_clearly_spoken_word_without_the_letters_never_passes():
    clear = heard(("Garden.", 0.95), ("Carton.", 0.004))
    assert Referee("en", "generous").rule(ART, clear) == Ruling("refused", "garden", "missing_letters")


def test_a_longer_neighbour_does_not_rescue_the_forbidden_place(english):
    ruling = english.rule(LetterTask("ART", "not-end"), heard(("Cart.", 0.7), ("Carts.", 0.12)))
    assert ruling == Ruling("refused", "cart", "at_end")


def test_a_neighbour_does_not_rescue_a_repeat(english):
    assert english.rule(ART, heard(("Carton.", 0.6), ("Cartoon.", 0.2)), ["carton"]).why == "repeat"


def test_a_clearly_heard_non_word_gets_a_second_opinion_and_yields_to_a_word(english):
    assert english.certainty(ART, heard(("Apartmint.", 0.9))) == Certainty.UNSURE
    assert english.rule(ART, heard(("Apartmint.", 0.9), ("Apartment.", 0.01))).word == "apartment"
    assert english.rule(ART, Transcript.of_typed("apardment")).verdict == "refused"


def test_a_word_with_no_rival_is_refused_however_improbable(german):
    faint = heard(("Artikel.", 0.07), ("Atikul.", 0.002))
    assert german.rule(LetterTask("ART", "not-start"), faint) == Ruling("refused", "artikel", "at_start")


def test_a_guess_at_a_clatter_does_not_pass(english):
    assert english.rule(DRINK, heard(("Water.", 0.011), ("Yeah.", 0.007))).verdict == "ignored"


def test_a_scrap_of_talk_is_no_listed_answer_and_draws_no_question(english):
    scrap = heard(("Connector.", 0.08), ("Reconnect.", 0.06), ("Lemonade.", 0.012))
    assert english.rule(DRINK, scrap).verdict == "ignored"


def test_a_grunt_is_not_the_short_answer_that_it_faintly_resembles(english):
    assert english.rule(DRINK, heard(("Uh.", 0.03), ("Coke.", 0.009))).verdict == "ignored"
    assert english.rule(DRINK, heard(("Okay.", 0.3), ("Coke.", 0.1))).verdict == "accepted"


def test_a_phrase_that_breaks_off_is_no_crash(english):
    assert english.categories.fit(DRINK, "chair of the") == "misfit"


def test_only_a_plain_fit_is_settled_before_the_pause_is_over(english):
    def is_settled(transcript):
        return english.certainty(ART, transcript) == Certainty.SETTLED

    assert is_settled(heard(("Carton.", 0.6)))
    assert not is_settled(heard(("Carton.", 0.35), ("Garden.", 0.3)))
    assert not is_settled(heard(("Garden.", 0.9)))


def test_a_mumble_is_asked_for_again(english):
    assert english.rule(ART, heard(("Window.", 0.2), ("Mellow.", 0.1), ("Widow.", 0.1))).verdict == "unclear"


def test_a_word_out_of_talk_can_pass_but_is_not_refused(english):
    assert english.rule(ART, heard(("Carton.", 0.6), amid_talk=True)).verdict == "accepted"
    assert english.rule(ART, heard(("Garden.", 0.4), amid_talk=True)).verdict == "ignored"


def test_strictness_orders_the_benefit_of_the_doubt():
    def passes(strictness):
        referee = Referee("en", strictness)
        doubts = (
            heard(("Banana.", 0.6 - share), ("Carton.", share)) for share in (0.01, 0.03, 0.06, 0.1, 0.2)
        )
        return sum(referee.rule(ART, doubt).verdict == "accepted" for doubt in doubts)

    assert passes("strict") < passes("normal") < passes("generous")


def test_a_second_opinion_is_asked_only_when_it_could_matter(english):
    def is_unsure(transcript):
        return english.certainty(ART, transcript) == Certainty.UNSURE

    assert is_unsure(heard(("Garden.", 0.3), ("Carton.", 0.03)))
    assert not is_unsure(heard(("Carton.", 0.8)))
    assert not is_unsure(heard(("I think we should get some more crisps.", 0.3)))


def test_categories(english, given_as):
    assert english.rule(DRINK, given_as("um, iced tea")) == Ruling("accepted", "iced tea", "listed")
    assert english.rule(DRINK, given_as("elephant")) == Ruling("refused", "elephant", "not_in_category")
    assert english.rule(DRINK, given_as("colas"), ["cola"]).why == "repeat"
    assert english.rule(CategoryTask("fruit", answers=("pear",)), given_as("pair")).word == "pear"


@pytest.mark.parametrize(
    ("category", "text", "verdict"),
    [
        ("cold drink", "cold water", "accepted"),
        ("in winter", "we built a snowman", "ignored"),
        ("in winter", "painting a snowman", "accepted"),
        ("at the beach", "towel and spade", "accepted"),
        ("at the beach", "pass the remote", "ignored"),
    ],
)
def test_a_phrase_with_small_words(english, given_as, category, text, verdict):
    assert english.rule(CategoryTask(category), given_as(text)).verdict == verdict


def test_the_recogniser_is_told_a_categorys_list(english):
    assert "lemonade" in english.expect(DRINK).phrases and not english.expect(ART).phrases


@settings(max_examples=150, deadline=None)
@given(
    st.text(max_size=30)
    | st.lists(st.sampled_from(["car", "art", "tyre", "um", "a", ",", "party", "no"])).map(" ".join),
    st.sampled_from(POSITIONS),
)
def test_whatever_is_accepted_has_the_letters(english, text, position):
    task = LetterTask("ART", position)
    for transcript in (Transcript.of_typed(text), heard((text, 0.3))):
        ruling = english.rule(task, transcript)
        assert ruling.verdict != "accepted" or fits(ruling.word, task)


@pytest.mark.parametrize(
    ("lang", "words", "others"),
    [
        (
            "en",
            "keychain racecar airfryer Chewbacca Zürich doppelgänger wilco",
            "childs thinked gooder recieve",
        ),
        (
            "de",
            "alberner untypische Honiglöffel E-Gitarre Oberammergau Muetze",
            "Aberart Bartbart Nichtbart Standart",
        ),
    ],
)
def test_everyday_words_count_and_made_up_ones_do_not(lang, words, others):
    cases = [(LetterTask(word[0].upper()), word) for word in f"{words} {others}".split()]
    assert [word for _, word in answer_sets.accepted(Referee(lang), cases)] == words.split()


def test_a_rare_word_must_be_heard_clearly(english):
    task = LetterTask("CH")
    assert english.rule(task, heard(("Chatfield.", 0.5))).verdict == "accepted"
    assert english.rule(task, heard(("Hatfield.", 0.5), ("Chatfield.", 0.1))).verdict != "accepted"
