"""Talk and noise just after a question must not be taken for the reply."""

import pytest

from host.engine.setup import Setup
from host.hearing import Heard, Hypothesis, Transcript
from host.recognition.offline import cut_recording
from host.recognition.selection import select
from host.runtime.evening import Plan
from testkit import punk_table, speech
from testkit.hearing import heard_at
from testkit.table import FakeTable, start


def ask_game():
    return FakeTable(Plan("menu", Setup("", "en", 1)))


def ask_players():
    return FakeTable(Plan("one_game", Setup("bomb", "en", 1)))


def hear(table, *hypotheses, amid_talk=False):
    """What the host says back."""
    before = len(table.said)
    transcript = Transcript(tuple(Hypothesis(*each) for each in hypotheses), amid_talk=amid_talk)
    table.conversation.hear(Heard(transcript, table.time, table.time))
    return " ".join(table.said[before:])


@pytest.mark.parametrize(
    "heard", [("Mm.", -0.2), ("Right.", -0.2), ("Hahaha.", -0.2), ("Thanks.", -0.2), ("Button.", -5.0)]
)
def test_a_grunt_is_no_player(heard):
    assert hear(ask_players(), heard) == ""


def test_the_spellings_of_an_unusual_name_count_together():
    spellings = [(name, -3.0) for name in ("Leena.", "Lina.", "Lena.", "Leenah.")]
    assert not hear(ask_players(), spellings[0]).startswith("I have")
    assert "Leena" in hear(ask_players(), *spellings)


def test_a_name_amid_talk_must_be_plain():
    assert hear(ask_players(), ("Peter.", -1.5), amid_talk=True) == ""
    assert "Peter" in hear(ask_players(), ("Peter.", -0.2), amid_talk=True)


def test_a_sentence_that_is_a_little_like_a_house_rule_sets_none():
    assert hear(start("party"), ("Time for me to make some decisions.", -0.2)) == ""
    assert hear(start("party"), ("We have.", -1.0), amid_talk=True) == ""


def test_ready_to_begin_starts_the_game():
    table = start("party")
    hear(table, ("We're ready to begin.", -0.5))
    assert table.of("game_started")


@pytest.mark.parametrize("talk", ["I am much better.", "James ate a little salt.", "What I'm having is"])
def test_a_word_of_talk_that_sounds_like_a_trait_marks_none(talk):
    assert hear(punk_table.at("traits"), (talk, -0.5)) == ""


def test_every_game_is_among_the_phrases_expected():
    phrases = ask_game().conversation.expectation().phrases
    assert {"tick tack bumm", "let's party", "punk seeks lady"} <= set(phrases)


def test_real_laughter_and_clatter_seat_no_players(shared):
    recogniser, table = select("whisper", "en", "whisper-base").load(), ask_players()
    said = table.said
    heard = [each for it in speech.sounds("noise").values() for each in heard_at(table, recogniser, it)]
    for each in heard:
        table.conversation.hear(each)
    assert table.said == said
    assert sum(len(list(cut_recording([it]))) for it in speech.sounds("noise").values()) > len(heard)


@pytest.mark.parametrize(
    "talk", ["No one had to know.", "There he is on the back seat.", "Because of course this is 18."]
)
def test_an_overheard_sentence_just_after_a_question_gets_no_reply(talk):
    assert hear(punk_table.at("objection"), (talk, -0.5)) == ""
