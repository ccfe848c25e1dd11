import pickle

import numpy as np
import pytest

from host.audio.samples import RATE
from host.hearing import Certainty, Expectation
from host.recognition.cascade import Cascade
from host.recognition.recogniser import Transcribe
from testkit.hearing import says
from testkit.table import start

SOUND = np.ones(RATE, np.float32)


def decided(expectation, certainty=Certainty.SURE, sound=SOUND, hurried=False, **results):
    """`results` names the recogniser's stages, each with its answer."""
    cascade = Cascade(Transcribe(sound, expectation), frozenset(results), "en")
    while cascade.request:
        cascade.advance(results[cascade.request.stage], lambda _: certainty, hurried)
    return cascade.transcript


def checked(prompted, unprompted, closed=True):
    return decided(Expectation(closed=closed, cross_check=True), first=prompted, unprompted=unprompted)


@pytest.mark.parametrize("copied", ["Five.", "Tick tock.", "I want to present them."])
def test_a_phrase_copied_from_the_prompt_loses_its_belief(copied):
    assert dict(checked(says(copied, -2.0), says("Button.", -4.0)).shares())[copied] < 0.04


def test_a_phrase_stands_if_the_sound_is_much_like_it():
    assert checked(says("Tick tack bumm.", -1.0), says("Tick attack bum.", -1.0)).text == "Tick tack bumm."


def test_talk_comes_back_as_what_it_was():
    assert checked(says("Elizabeth.", -4.0), says("We have a lot.", -5.0)).text == "We have a lot."


@pytest.mark.parametrize(("log_probability", "closed"), [(-0.2, True), (-3.0, False)])
def test_a_clear_or_unprompted_hearing_costs_no_second_one(log_probability, closed):
    first = says("Five.", log_probability)
    assert checked(first, None, closed) is first


@pytest.mark.parametrize(
    ("certainty", "hurried", "texts"),
    [
        (Certainty.SURE, False, ["quick"]),
        (Certainty.UNSURE, False, ["careful", "quick"]),
        (Certainty.UNSURE, True, ["quick"]),
    ],
)
def test_the_second_model_is_heard_only_when_asked_and_then_counts_for_more(certainty, hurried, texts):
    transcript = decided(
        Expectation(), certainty, SOUND, hurried, first=says("quick"), second=says("careful")
    )
    assert [hypothesis.text for hypothesis in transcript.hypotheses] == texts


@pytest.mark.parametrize(
    ("short_answers", "seconds", "certainty", "text"),
    [
        (True, 1, Certainty.SETTLED, "hasty"),
        (True, 1, Certainty.SURE, "full"),
        (True, 3, Certainty.SETTLED, "full"),
        (False, 1, Certainty.SETTLED, "full"),
    ],
)
def test_a_glance_stands_only_if_it_settles_a_short_answer(short_answers, seconds, certainty, text):
    expectation, sound = Expectation(short_answers=short_answers), np.tile(SOUND, seconds)
    assert decided(expectation, certainty, sound, glance=says("hasty"), first=says("full")).text == text


@pytest.mark.parametrize("game", ["bomb", "party", "punk"])
def test_every_request_of_a_game_is_plain_data(game):
    table, expectations = start(game, secrets="paper", rounds=1, fuse=4, goal=5), set()
    table.play_out(after_step=lambda: expectations.add(table.conversation.expectation()))
    assert len(expectations) > 1
    for expectation in expectations:
        copy = pickle.loads(pickle.dumps(Transcribe(SOUND, expectation, "second")))
        assert (copy.expectation, copy.stage) == (expectation, "second")
        assert np.array_equal(copy.audio, SOUND)
