import json
from pathlib import Path

import numpy as np
import pytest

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from host.errors import HostError
from host.hearing import Certainty, Expectation, Transcript
from host.languages import language
from host.recognition.cascade import Cascade
from host.recognition.recogniser import Transcribe
from host.recognition.selection import select
from host.recognition.whisper import WhisperRecogniser

FIXTURES = Path(__file__).parents[2] / "audio" / "fixtures" / "en"


@pytest.fixture(scope="module")
def whisper():
    return select("whisper", "en", "whisper-base").load()


def test_a_word_is_heard_at_any_level(whisper):
    word = np.pad(read_recording(FIXTURES / "apartment.flac"), (RATE // 4, 0))  # as the segmenter cuts it
    for gain in (1.0, 0.01):
        assert whisper.transcribe(Transcribe(word * gain)).text.lower() == "apartment"


def test_both_default_models_have_their_adapter():
    chosen = select("whisper", "en")
    for folder in (chosen.folder, chosen.second_opinion):
        assert json.loads((folder / "config.json").read_bytes())["adapted"]


def test_a_model_without_an_adapter_hears_words_and_sentences():
    stock = select("whisper", "en", "whisper-base.en").load()
    assert (
        stock.transcribe(Transcribe(read_recording(FIXTURES / "apartment.flac"))).text.lower() == "apartment"
    )
    sentence = stock.transcribe(Transcribe(read_recording(FIXTURES / "is-it-a-lighthouse-keeper.flac"))).text
    assert language("en").words(sentence) == ["is", "it", "a", "lighthouse", "keeper"]


def test_knocking_is_no_speech_whatever_is_expected(whisper):
    seconds = np.arange(RATE // 4) / RATE
    knock = np.sin(2 * np.pi * 310 * seconds) * np.exp(-40 * seconds)
    knocking = np.pad(np.tile(knock, 3), 3000) + np.random.default_rng(0).normal(0, 0.002, 18000)
    request = Transcribe(knocking.astype(np.float32), Expectation(("yes", "no", "Tom"), closed=True))
    assert whisper.transcribe(request).text == ""


def test_hundreds_of_phrases_do_not_force_a_sentence_onto_them(whisper):
    expected = Expectation(
        phrases=("<|endoftext|>", *(f"player {number}" for number in range(400))), closed=True
    )
    transcript = whisper.transcribe(
        Transcribe(read_recording(FIXTURES / "come-on-start-thinking.flac"), expected)
    )
    assert "thinking" in transcript.text.lower()


def test_an_english_model_is_refused_for_german():
    with pytest.raises(HostError, match="knows only English"):
        select("whisper", "de", "whisper-base.en").load()


def test_silence_is_empty(whisper):
    assert whisper.transcribe(Transcribe(np.zeros(RATE, np.float32))) == Transcript(())


def test_a_folder_that_is_no_model_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "models"))
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(HostError, match=r"it has no model\.safetensors"):
        select(None, "en", str(tmp_path)).load()
    with pytest.raises(HostError, match="not a model for --ears vosk"):
        select("vosk", "en", str(tmp_path)).load()


def test_a_damaged_second_model_leaves_the_first_working(tmp_path):
    both = WhisperRecogniser(select("whisper", "en", "whisper-base").folder, "en", tmp_path)
    cascade = Cascade(Transcribe(read_recording(FIXTURES / "apartment.flac")), both.stages)
    results = {}
    while request := cascade.request:
        results[request.stage] = both.transcribe(request)
        cascade.advance(results[request.stage], lambda _: Certainty.UNSURE)
    assert list(results) == ["first", "second"]
    assert cascade.transcript.hypotheses and cascade.transcript.text == results["first"].text
