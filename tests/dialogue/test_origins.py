"""Whose seat a line comes from and whether it is private are two facts. The log keeps every secret."""

import logging

import pytest

from host.engine.cards import LetterTask
from host.hearing import Heard, Hypothesis, Origin, Transcript
from testkit import punk_table
from testkit.table import start


@pytest.fixture
def verbose(caplog):
    caplog.set_level(logging.INFO, "host")
    return caplog


def hear(table, origin, *wordings):
    transcript = Transcript(tuple(Hypothesis(text, -0.1 - 3 * at) for at, text in enumerate(wordings)))
    table.conversation.certainty(transcript)
    table.conversation.hear(Heard(transcript, table.time, table.time, origin))


def ticking():
    """With the name of the player who holds the bomb, and of one who does not."""
    table = start("bomb", "Ann", "Bob", task=LetterTask("ART"), fuse=60)
    holder = table.view().turn
    return table, holder, "Bob" if holder == "Ann" else "Ann"


def test_a_seats_speech_need_not_be_private():
    table, holder, other = ticking()
    hear(table, Origin("phone", other), "Party.")
    assert (table.view().heard, table.of("word_accepted")) == ("Party.", [])
    hear(table, Origin("phone", holder), "Carton.")
    assert [(it["who"], it["word"]) for it in table.of("word_accepted")] == [(holder, "carton")]
    assert table.view().heard == "Carton."
    assert not any(it.get("private") for it in table.of("heard"))


def test_a_private_line_need_not_have_a_seat():
    table, holder, _ = ticking()
    hear(table, Origin("headset", private=True), "Carton.")
    assert [it["who"] for it in table.of("word_accepted")] == [holder]
    assert table.view().heard == "" and table.of("heard")[-1]["private"]


def test_the_log_explains_a_miss(verbose):
    hear(ticking()[0], Origin(), "Garden.", "Pardon.")
    assert "from the microphone: 'Garden.' -0.10, 'Pardon.' -3.10" in verbose.text
    assert "missing_letters" in verbose.text


def test_the_log_holds_no_term_while_it_is_secret(verbose):
    tables = (start("party", seed=seed, secrets="paper") for seed in range(20))
    table = next(table for table in tables if table.state.term)
    term = table.state.term.text
    hear(table, Origin(), term)  # muttered while reading it
    table.tap(table.seats[0], "next")
    table.wait_for("task_started")
    hear(table, Origin(), "Is it a tree?", term)
    hear(table, Origin(), f"Host, {term}")
    assert verbose.text.count("withheld") == 3
    assert term.lower() not in verbose.text.lower()


def test_the_log_holds_no_card_of_a_hand(verbose):
    table = punk_table.at("heart")
    names = [client.name for hand in table.state.hands.values() for client in hand]
    played, kept = (client.name for client in table.state.hands[table.scene.player_to_act][:2])
    verbose.clear()
    hear(table, Origin(), played, kept)
    assert table.state.round.heart.name == played
    assert "withheld" in verbose.text
    assert not [name for name in names if name in verbose.text]
    punk_table.play_until(table, lambda state: state.phase == "choice")
    hear(table, Origin(), "Hm.")
    assert "'Hm.'" in verbose.text


def test_a_typed_line_is_no_copy_of_the_speech_at_that_moment():
    table, _, _ = ticking()
    table.speak("carton", ended=table.time + 0.1)
    table.say("party")
    assert table.state.round.used_words == ("carton", "party")
