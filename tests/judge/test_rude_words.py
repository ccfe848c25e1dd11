"""These tests have to name the words that the host avoids."""

from math import log
from random import Random

import pytest

from host.decks.audience import deck_for
from host.decks.deck import cards_in, text_of
from host.dialogue.emcee import spelled
from host.dialogue.routing.slurs import without_slurs
from host.engine.cards import CategoryTask, LetterTask
from host.files import read_yaml
from host.hearing import Hypothesis, Transcript
from host.judge.referee import Referee
from host.languages import CODES
from host.languages.texts import load_lines
from host.lexicon.rude_words import rude_words
from host.paths import content_dir
from host.views import Button, CardFace, Score, View


@pytest.mark.parametrize(
    ("lang", "text", "said"),
    [
        ("en", "Does spic count?", "Does that word count?"),
        ("en", "Spelled S-P-I-C.", "Spelled that word."),
        ("en", "it's a s p i c, I said", "it's a that word, I said"),
        ("en", "Spic's turn, rag-head", "that word's turn, that word"),
        ("en", "anti-spic sp\u200bic", "anti-that word that word"),
        ("de", "Zählt Zigeunerlager?", "Zählt dieses Wort?"),
    ],
)
def test_a_slur_becomes_that_word(lang, text, said):
    assert rude_words(lang).sayable(text) == said


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "spicy spices, S-P-I-C-Y, Scunthorpe, raccoon, Japan, Pakistan, Niger, snigger, shiitake"),
        ("en", "Maine Coon, Homo sapiens, honky-tonk, spick and span, a bot, cocktail, class"),
        ("de", "Abo, wog, Möhre, Mohrrübe, Mongolei, homogen, weniger, Barsch, Marsch"),
    ],
)
def test_harmless_words_stay(lang, text):
    assert rude_words(lang).showable(text) == text
    assert not rude_words(lang).has_swearing(text)


@pytest.mark.parametrize("lang", CODES)
def test_every_slur_is_hidden_however_it_is_written(lang):
    random = Random(1)
    for word in read_yaml(content_dir(lang) / "rude.yaml")["slurs"].replace("*", "").split():
        for form in (word, word.upper(), word.title(), spelled(word), " ".join(word)):
            before, after = random.choice(["", "well ", "(", "3. "]), random.choice(["", "!", ", then", "'s"])
            after = "" if " " in form and after == "'s" else after
            assert rude_words(lang).showable(before + form + after) == f"{before}***{after}"


@pytest.mark.parametrize("lang", CODES)
def test_no_card_or_line_of_ours_is_taken_for_a_slur(lang):
    cards = [text_of(card) for audience in ("adults", "kids") for card in cards_in(deck_for(lang, audience))]
    lines = [text for line in load_lines(lang).values() for text in line]
    assert list(filter(rude_words(lang).has_slur, cards + lines)) == []


def test_a_view_shows_no_slur_and_its_buttons_still_work():
    def view(word):
        return View(
            turn=word,
            scores=(Score(word, 1),),
            words=("spicy", word),
            cards=(CardFace("Card", lines=(("Job", word),)),),
            buttons=(Button(word, "holder", "Spic"),),
            heard=f"I said {word}",
        )

    assert without_slurs(view("Spic"), "en") == view("***")


@pytest.mark.parametrize(
    ("lang", "letters", "word"), [("en", "IT", "shit"), ("en", "IC", "spic"), ("de", "EI", "Scheiße")]
)
def test_rude_answers_are_refused_only_with_children_at_the_table(lang, letters, word):
    referee, task = Referee(lang), LetterTask(letters)
    assert referee.rule(task, Transcript.of_typed(word)).why != "rude"
    for referee.audience in ("family", "kids"):
        ruling = referee.rule(task, Transcript.of_typed(word))
        assert (ruling.verdict, ruling.why) == ("refused", "rude")


def test_a_listed_answer_is_taken_in_its_harmless_sense():
    ruling = Referee("en", audience="kids").rule(CategoryTask("bird"), Transcript.of_typed("blue tits"))
    assert ruling.verdict == "accepted"


def test_the_referee_is_generous_to_kids_unless_the_table_chose_strict():
    def verdicts(strictness, audience):
        referee = Referee("en", strictness, audience)
        mumbles = (
            Transcript((Hypothesis("garden", log(0.6)), Hypothesis("cartoon", log(share / 1000))))
            for share in range(2, 200, 4)
        )
        return [referee.rule(LetterTask("ART"), heard).verdict for heard in mumbles]

    assert verdicts("normal", "kids") == verdicts("generous", "adults") != verdicts("normal", "family")
    assert verdicts("strict", "kids") == verdicts("strict", "adults")
