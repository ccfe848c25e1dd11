"""The bomb passes on its holder's word, by how the players have sounded so far."""

from pathlib import Path

import numpy as np
import pytest
import soxr
from msgspec.structs import replace

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from host.engine.cards import LetterTask, Term
from host.games.punk.intents import CHOICE_ASKED
from host.hearing import Heard, Hypothesis, Transcript, Voiceprint
from host.recognition.turns.voiceprints import voiceprint
from testkit.table import start

TIMBRES = {"Ann": (1.0, 0.0, 0.0, 0.0), "Bob": (0.0, 1.0, 0.0, 0.0), "Cy": (0.0, 0.0, 1.0, 0.0)}
STRANGER = (0.0, 0.0, 0.0, 1.0)
WORDS = ("carton", "party", "smart", "chart", "earth", "heart", "artist", "garter", "apartment")


def speak(table, text, timbre, decibels=-20.0):
    table.wait(2)
    heard = Transcript((Hypothesis(text),))
    table.conversation.hear(Heard(heard, table.time - 0.5, table.time, voice=Voiceprint(timbre, decibels)))
    return table.state.round.holder


def known(timbres=TIMBRES, **rules):
    """Each has said three words, and Ann holds the bomb."""
    table = start("bomb", task=LetterTask("ART"), fuse=600, **rules)
    for word in WORDS:
        speak(table, word, timbres[table.state.round.holder])
    return table


def test_a_hecklers_word_stays_free_for_the_holder():
    table = known()
    assert speak(table, "cartoon", TIMBRES["Cy"]) == "Ann"
    assert table.said[-1] == "Your voice, Ann!"
    assert speak(table, "cartoon", TIMBRES["Ann"]) == "Bob"


def test_the_holder_gets_through_by_saying_it_again():
    table = known()
    assert [speak(table, "cartoon", TIMBRES["Cy"]) for _ in range(2)] == ["Ann", "Bob"]


def test_the_holder_gets_through_by_that_counts():
    table = known()
    speak(table, "cartoon", TIMBRES["Cy"])
    table.say("that counts")
    assert table.state.round.holder == "Bob"


def test_to_disown_a_hecklers_word_leaves_the_last_good_one_alone():
    table = known()
    speak(table, "cartoon", TIMBRES["Cy"])
    assert "sound like Ann" in table.say("why not?")
    table.say("wasn't me")
    assert (table.state.round.holder, table.state.round.used_words) == ("Ann", WORDS)


def test_a_vote_counts_just_after_a_shout():
    table = known()
    table.say("challenge")
    table.conversation.hear(Heard(Transcript((Hypothesis("No"),), amid_talk=True), table.time, table.time))
    assert table.state.round.struck == WORDS[-1:]


def test_a_voice_that_is_nobodys_passes_unless_it_is_in_the_background():
    table = known()
    assert speak(table, "cartoon", STRANGER, decibels=-28.0) == "Ann" and table.said[-1] == "Your voice, Ann!"
    assert speak(table, "quarter", STRANGER) == "Bob"
    assert speak(table, "martyr", TIMBRES["Bob"], decibels=-30.0) == "Cy"


def test_one_person_may_speak_for_everybody():
    table, chance = start("bomb", task=LetterTask("AR"), fuse=600), np.random.default_rng(0)
    words = (
        *WORDS,
        "garden",
        "farm",
        "market",
        "card",
        "barn",
        "yard",
        "shark",
        "harbour",
        "marble",
        "parrot",
    )
    for word in words:
        timbre = chance.normal(size=8) + 0.7
        speak(table, word, tuple(timbre / np.linalg.norm(timbre)))
    assert table.state.round.used_words == words


def test_a_house_rule_turns_it_off():
    assert speak(known(any_voice=True), "cartoon", TIMBRES["Cy"]) == "Bob"
    table = known()
    table.say("don't go by our voices")
    assert speak(table, "cartoon", TIMBRES["Cy"]) == "Bob"


@pytest.mark.parametrize("correction", ["wasn't me", "undo"])
def test_a_word_that_was_taken_back_teaches_nothing(correction):
    table = start("bomb", task=LetterTask("ART"), fuse=600)
    for word in WORDS[:3]:
        speak(table, word, TIMBRES["Cy"])
        table.say(correction)
    assert table.scene.emcee.voices.whose(Voiceprint(STRANGER, -40.0), "Ann", table.scene.sides) == "theirs"


def test_i_means_the_voice_that_says_it():
    table = known()
    speak(table, "I'm sitting out", TIMBRES["Cy"])
    assert table.scene.away == ("Cy",)


def test_the_network_finds_one_voice_more_like_itself_than_like_a_higher_one():
    folder = Path(__file__).parents[2] / "audio" / "fixtures" / "en"
    one, other = (read_recording(folder / f"{it}.flac") for it in ("party", "is-it-a-lighthouse-keeper"))
    word, same, higher = (
        voiceprint(it).timbre for it in (one, other, soxr.resample(other, RATE * 1.4, RATE))
    )
    assert np.dot(word, same) > np.dot(word, higher) + 0.2


VOICES = {**TIMBRES, "Di": STRANGER}


def teach(table):
    for name, timbre in VOICES.items():
        for _ in range(3):
            table.scene.voices.learn(name, Voiceprint(timbre, -20.0))
    return table


def say_as(table, name, text):
    table.wait(1)
    voice = Voiceprint(VOICES[name], -20.0)
    table.conversation.hear(Heard(Transcript((Hypothesis(text),)), table.time - 0.5, table.time, voice=voice))


def performing(term):
    table = next(it for seed in range(20) if (it := start("party", seed=seed, secrets="paper")).state.term)
    table.say("ready")
    table.wait_for("task_started")
    table.scene.match.state = replace(table.state, term=term)
    return table


def test_an_open_round_goes_to_the_team_whose_voice_guessed():
    table = teach(performing(Term("mime", "lighthouse", open=True)))
    other = next(it for it in table.state.teams if it != table.state.team)
    say_as(table, other.members[0], "lighthouse")
    assert (
        not table.state.unclaimed
        and table.state.positions[other.name] == max(table.state.positions.values()) > 0
    )


def test_an_explainer_does_not_solve_their_own_term():
    table = performing(Term("explain", "lighthouse"))
    performer = table.state.performer
    (guesser,) = set(table.state.team.members) - {performer}
    for _ in range(3):
        table.scene.voices.learn(guesser, Voiceprint(VOICES[guesser], -20.0))
        say_as(table, performer, "it stands by the sea and shines at night")
    say_as(table, performer, "lighthouse")
    assert not table.of("task_ended")
    say_as(table, guesser, "lighthouse")
    assert table.of("task_ended")


def test_a_question_to_one_player_waits_for_them_unless_the_other_insists():
    table = teach(start("punk", "Ann", "Bob", "Cy", "Di", secrets="paper"))
    table.play_out(until=lambda: table.scene.listening().has(CHOICE_ASKED))
    (asked,), before = table.scene.roles()["actor"], table.state
    other = next(it for it in VOICES if it != asked)
    line = "number one"
    say_as(table, other, line)
    assert table.state == before and table.said[-1] == f"I asked {asked}."
    say_as(table, other, line)
    assert table.state != before
