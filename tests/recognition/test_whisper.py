from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from host.errors import HostError
from host.hearing import Focus, Transcript
from host.languages import language
from host.models.whisper_convert import SOURCE_FILES, convert_whisper
from host.recognition.cascade import FirstGlance, SecondOpinion
from host.recognition.recogniser import open_recogniser
from testkit.hearing import Says

FIXTURES = Path(__file__).parents[2] / "audio" / "fixtures" / "en"


@pytest.fixture(scope="module")
def whisper():
    return open_recogniser("whisper", "en", "whisper-base.en")


def test_a_word_gets_ranked_hypotheses_at_any_level(whisper):
    word = read_recording(FIXTURES / "apartment.flac")
    for gain in (1.0, 0.01):
        transcript = whisper.recognise(word * gain, Focus())
        scores = [hypothesis.log_probability for hypothesis in transcript.hypotheses]
        # Summed over spellings: the first place alone is a near tie that rounding decides.
        weights = Counter()
        for hypothesis in transcript.hypotheses:
            weights[" ".join(language("en").words(hypothesis.text))] += np.exp(hypothesis.log_probability)
        assert max(weights, key=weights.get) == "apartment"
        assert len(scores) > 4 and scores == sorted(scores, reverse=True)


def test_hundreds_of_phrases_do_not_force_a_sentence_onto_them(whisper):
    focus = Focus(phrases=("<|endoftext|>", *(f"player {number}" for number in range(400))), closed=True)
    transcript = whisper.recognise(read_recording(FIXTURES / "come-on-start-thinking.flac"), focus)
    assert "thinking" in transcript.text.lower()


def test_an_english_model_is_refused_for_german():
    with pytest.raises(HostError, match="knows only English"):
        open_recogniser("whisper", "de", "whisper-base.en")


def test_silence_is_empty(whisper):
    assert whisper.recognise(np.zeros(RATE, np.float32), Focus()) == Transcript(())


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with pytest.raises(HostError, match="no config"):
        convert_whisper(tmp_path, tmp_path / "out")
    for name in SOURCE_FILES:
        (tmp_path / name).write_text("{}")
    with pytest.raises(HostError, match="damaged"):
        convert_whisper(tmp_path, tmp_path / "out")
    with pytest.raises(HostError, match="does not load"):
        open_recogniser(None, "en", str(tmp_path))
    with pytest.raises(HostError, match="not a model for --ears vosk"):
        open_recogniser("vosk", "en", str(tmp_path))


@pytest.mark.parametrize(("unsure", "texts"), [(False, ["quick"]), (True, ["careful", "quick"])])
def test_the_careful_model_is_heard_only_when_asked_and_then_counts_for_more(unsure, texts):
    both = SecondOpinion(Says("quick"), lambda: Says("careful"))
    transcript = both.recognise(np.ones(RATE, np.float32), Focus(is_unsure=lambda _: unsure))
    assert [hypothesis.text for hypothesis in transcript.hypotheses] == texts


@pytest.mark.parametrize(("is_settled", "text"), [(bool, "hasty"), (lambda _: False, "full"), (None, "full")])
def test_a_glance_stands_only_if_it_settles_the_matter(is_settled, text):
    both = FirstGlance(Says("hasty"), Says("full"))
    assert both.recognise(np.ones(RATE, np.float32), Focus(is_settled=is_settled)).text == text


def test_a_damaged_careful_model_leaves_the_quick_one_working():
    def fail():
        raise HostError("does not load")

    both = SecondOpinion(Says("quick"), fail)
    assert both.recognise(np.ones(RATE, np.float32), Focus(is_unsure=lambda _: True)).text == "quick"
