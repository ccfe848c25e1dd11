import numpy as np
import pytest

from host.audio.samples import RATE
from host.hearing import Certainty, Transcript
from host.recognition.cascade import Cascade
from host.recognition.recogniser import Transcribe


def decided(certainty, hurried=False, **results):
    cascade = Cascade(Transcribe(np.zeros(RATE, np.float32)), frozenset(results))
    while cascade.request:
        result = Transcript.of_probabilities(results[cascade.request.stage])
        cascade.advance(result, lambda _: certainty, hurried)
    return dict(cascade.transcript.shares(out_of=1))


@pytest.mark.parametrize(
    ("certainty", "hurried", "expected"),
    [
        (Certainty.SURE, False, {"cart": 1.0}),
        (Certainty.UNSURE, True, {"cart": 1.0}),
        (Certainty.UNSURE, False, {"card": 0.7, "cart": 0.3}),
    ],
)
def test_only_an_unsure_hearing_gets_a_second_opinion_and_not_in_a_hurry(certainty, hurried, expected):
    assert decided(certainty, hurried, first={"cart": 1.0}, second={"card": 1.0}) == pytest.approx(expected)


def test_a_second_model_that_is_not_there_changes_nothing():
    assert decided(Certainty.UNSURE, first={"cart": 0.4}, second={}) == pytest.approx({"cart": 0.4})


def test_no_speech_keeps_its_share_and_wins_when_it_is_likelier_than_not():
    assert decided(Certainty.SURE, first={"": 0.4, "cart": 0.3}) == pytest.approx({"cart": 0.3})
    assert decided(Certainty.SURE, first={"": 0.6, "cart": 0.3}) == {}
    assert decided(Certainty.UNSURE, first={"cart": 0.6}, second={"": 0.9}) == {}
