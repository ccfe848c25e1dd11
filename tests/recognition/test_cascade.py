import numpy as np
import pytest
from host.speech.cross_check import CrossCheck

from host.hearing import Focus
from host.lexicon.phonetics import open_sounds
from testkit.hearing import Says

SOUND = np.ones(16_000, np.float32)


def checked(prompted, unprompted, closed=True):
    focus = Focus(closed=closed, difference=open_sounds("en").difference)
    return CrossCheck(prompted, unprompted).recognise(SOUND, focus)


@pytest.mark.parametrize("copied", ["Five.", "Tick tock.", "I want to present them."])
def test_a_phrase_copied_from_the_prompt_loses_its_belief(copied):
    assert dict(checked(Says(copied, -2.0), Says("Button.", -4.0)).shares())[copied] < 0.04


def test_a_phrase_stands_if_the_sound_is_much_like_it():
    assert checked(Says("Tick tack bumm.", -1.0), Says("Tick attack bum.", -1.0)).text == "Tick tack bumm."


def test_talk_comes_back_as_what_it_was():
    assert checked(Says("Elizabeth.", -4.0), Says("We have a lot.", -5.0)).text == "We have a lot."


@pytest.mark.parametrize(("log_probability", "closed"), [(-0.2, True), (-3.0, False)])
def test_a_clear_or_unprompted_hearing_costs_no_second_one(log_probability, closed):
    first = Says("Five.", log_probability)
    assert checked(first, None, closed) is first.transcript
