"""Titles, long names and sentences count where they are asked for, and talk still does not."""

import pytest

from host.engine.cards import CategoryTask, LetterTask
from host.hearing import Hypothesis, Transcript
from host.judge.categories.membership import builtin_categories
from host.judge.long_answers import LongAnswers
from host.judge.referee import Referee
from host.languages import CODES, language


def passed(lang, category, answers):
    referee, task = Referee(lang), CategoryTask(category)
    return [it for it in answers if referee.rule(task, Transcript.of_typed(it)).verdict == "accepted"]


@pytest.mark.parametrize(
    ("lang", "category", "right", "wrong"),
    [
        ("en", "film", "When Harry Met Sally; catch me if you can; 1917; nineteen seventeen", "12; New York"),
        # on no list
        ("en", "film", "Snakes on a Plane; um, The Hunt for Red October; 2012", "Thanks Tom; Come on Dave"),
        ("en", "film", "What We Do in the Shadows; Dr. Strangelove", "WHAT IS GOING ON; I went to London"),
        ("en", "film", "While You Were Sleeping", "Oh My God; Over to Tom; Is it Monday; You and I"),
        (
            "en",
            "band",
            "Simon and Garfunkel; Florence and the Machine; Guns and Roses; 50 Cent",
            "Tom is a singer",
        ),
        ("en", "band", "crosby and nash; katrina and the waves; Death Cab for Cutie", "salt and pepper"),
        ("en", "song", "Born in the USA; Dancing in the Dark", "pass me the crisps; I love that song"),
        ("en", "TV show", "Dr. Who; Doctor Who; dr who", "who"),
        ("en", "cold drink", "Doctor Pepper; Dr. Pepper; seven up", "Snakes on a Plane; 1917"),
        ("en", "country", "Federal Republic of Germany; the Kingdom of Spain", "Republic of Cheese; kingdom"),
        ("en", "material", "cotton; brick", "banana"),
        (
            "en",
            "an excuse for being late",
            "I overslept; my alarm didn't go off; sorry, the bus broke down; the dog ate my keys",
            "hurry up; whose turn is it; I don't know; does anyone want the last slice; give me the bomb",
        ),
        ("en", "animal", "dog", "the dog ate my keys; Gone with the Wind"),
        (
            "de",
            "Land",
            "Vereinigte Staaten von Amerika; Bundesrepublik Deutschland; Volksrepublik China",
            "Freistaat Bayern; ich war in China",
        ),
        ("de", "Bundesland", "Freistaat Bayern; Freie und Hansestadt Hamburg", "Volksrepublik China"),
        ("de", "Fußballverein", "Schalke null vier; Schalke 04", "null vier"),
        ("de", "Stadt", "Busan; Pune; Cusco", "Blarzen; nähmlich"),
        (
            "de",
            "Film",
            "Der Himmel über Berlin; Die Brücke am Fluss",
            "Das wäre eine Traumhochzeit; Gib mir die Chips; Tom ist in der Küche",
        ),
        ("de", "Ein Material", "Baumwolle; Beton", "Banane"),
        ("de", "Möbelstück", "Stockerl", "Busan"),
        ("de", "zum Frühstück", "Weckle", "Pune"),
        (
            "de",
            "Grund fürs Zuspätkommen",
            "ich habe verschlafen; der Bus kam nicht",
            "du bist dran; wer will Bier",
        ),
    ],
)
def test_typed(lang, category, right, wrong):
    assert passed(lang, category, f"{right}; {wrong}".split("; ")) == right.split("; ")


@pytest.mark.parametrize(
    ("lang", "category", "first", "second"),
    [
        ("en", "TV show", "Dr. Who", "Doctor Who"),
        ("en", "film", "1917", "nineteen seventeen"),
        ("de", "Land", "Bundesrepublik Deutschland", "Deutschland"),
    ],
)
def test_another_form_is_a_repeat(lang, category, first, second):
    referee, task = Referee(lang), CategoryTask(category)
    for one, other in ((first, second), (second, first)):
        said = [referee.rule(task, Transcript.of_typed(one)).word]
        assert referee.rule(task, Transcript.of_typed(other), said).why == "repeat"


def test_a_heard_title_counts_and_a_heard_rarity_does_not():
    def verdict(lang, category, text):
        return Referee(lang).rule(CategoryTask(category), Transcript((Hypothesis(text, -0.5),))).verdict

    assert verdict("en", "film", "Snakes on a Plane.") == "accepted"
    assert verdict("de", "Stadt", "Nashik") != "accepted"


def test_a_sentence_out_of_running_talk_is_no_answer():
    referee, task = Referee("en"), CategoryTask("an excuse for being late")
    wordings = (Hypothesis("The bus broke down again.", -0.5),)
    assert referee.rule(task, Transcript(wordings)).verdict == "accepted"
    assert referee.rule(task, Transcript(wordings, amid_talk=True)).verdict == "ignored"


@pytest.mark.parametrize("lang", CODES)
def test_no_dealt_card_takes_a_sentence_of_talk(lang):
    talk = {"en": "the pizza has been cold for an hour", "de": "die Pizza ist seit einer Stunde kalt"}[lang]
    words, long = language(lang).words(talk), LongAnswers(lang)
    assert [it.name for it in builtin_categories(lang) if long.is_wanted_sentence(it.name, talk, words)] == []


def test_a_rare_verb():
    assert Referee("de").rule(LetterTask("AUB"), Transcript.of_typed("ertauben")).verdict == "accepted"
