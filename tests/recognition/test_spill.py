import numpy as np
import pytest

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from host.audio.source import AudioChunk
from host.hearing import Origin
from host.paths import shipped
from host.recognition.spill import Spill

ANN, BOB = Origin("phone", "Ann"), Origin("phone", "Bob")


def spoken(name):
    word = read_recording(shipped(f"audio/fixtures/en/{name}.flac"))
    return np.pad(word, (2 * RATE, 2 * RATE - len(word)))


def spills(ann, bob, bobs_gain=1.0, bobs_delay=0.0):
    spill, noise = Spill(), np.random.default_rng(0).normal(0, 1e-3, (2, 4 * RATE))
    spill.note(AudioChunk(ann + noise[0], 4.0, ANN))
    spill.note(AudioChunk((bob + noise[1]) * bobs_gain, 4.0 + bobs_delay, BOB))
    return [spill.is_spill(origin, 2.0, 3.0) for origin in (ANN, BOB)]


@pytest.mark.parametrize(("gain", "delay"), [(1, 0), (8, 0), (1, 0.1)])
def test_a_word_belongs_to_the_phone_that_it_is_nearest_to(gain, delay):
    assert spills(spoken("carton"), spoken("carton") / 5, gain, delay) == [False, True]


def test_a_louder_neighbour_does_not_drown_another_word():
    word, shout = spoken("carton") / 3, spoken("come-on-start-thinking")
    assert spills(word + shout / 10, shout + word / 10) == [False, False]
