import tracemalloc
from pathlib import Path

import numpy as np
import pytest
import soundfile

from host.audio.recordings import Recording, read_recording
from host.audio.samples import RATE
from host.errors import HostError
from host.hearing import Expectation
from host.recognition.offline import cut_recording


@pytest.mark.parametrize(
    ("suffix", "rate", "channels"), [("wav", 8000, 1), ("flac", 44100, 2), ("ogg", 48000, 2)]
)
def test_any_format_comes_out_as_16_khz_mono(tmp_path, suffix, rate, channels):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)
    soundfile.write(tmp_path / f"tone.{suffix}", np.tile(tone[:, None], channels), rate)
    samples = read_recording(tmp_path / f"tone.{suffix}")
    assert (samples.dtype, samples.shape) == (np.float32, (2 * RATE,))
    assert np.abs(np.fft.rfft(samples)).argmax() == 880


def test_wild_float_samples_are_tamed(tmp_path):
    soundfile.write(tmp_path / "wild.wav", np.array([np.nan, np.inf, 30000.0, -15000.0]), RATE, "FLOAT")
    assert read_recording(tmp_path / "wild.wav").tolist() == [0, 0, 1, -0.5]


@pytest.mark.parametrize("name", ["missing.wav", "no-bytes.wav", "text.wav", "no-samples.wav", "folder.wav"])
def test_a_bad_recording_is_one_line_that_names_it(tmp_path, name):
    (tmp_path / "no-bytes.wav").touch()
    (tmp_path / "text.wav").write_text("carton")
    (tmp_path / "folder.wav").mkdir()
    soundfile.write(tmp_path / "no-samples.wav", np.zeros(0), RATE)
    with pytest.raises(HostError, match=rf"\A[^\n]*{name}[^\n]*\Z"):
        read_recording(tmp_path / name)


TONE = (0.1 * np.sin(np.arange(RATE) / 5)).astype(np.float32)


@pytest.mark.parametrize(("other", "level"), [(1, 1), (-1, 1), (0, 0.5)])
def test_an_inverted_channel_cancels_nothing(tmp_path, other, level):
    soundfile.write(tmp_path / "stereo.wav", np.stack([TONE, other * TONE], axis=1), RATE, "FLOAT")
    assert read_recording(tmp_path / "stereo.wav") == pytest.approx(level * TONE, abs=1e-5)


@pytest.mark.parametrize("wild", [1.0, -3e4, 3e38])
def test_one_wild_sample_does_not_drown_the_rest(tmp_path, wild):
    soundfile.write(tmp_path / "wild.wav", np.append(TONE, wild), RATE, "FLOAT")
    assert read_recording(tmp_path / "wild.wav") == pytest.approx(np.append(TONE, 0), abs=1e-5)


def test_a_long_recording_is_never_held_whole(tmp_path):
    soundfile.write(tmp_path / "long.wav", np.resize(TONE, 600 * RATE), RATE)
    tracemalloc.start()
    length = sum(map(len, Recording(tmp_path / "long.wav").blocks()))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (length, peak < length) == (600 * RATE, True)  # under a quarter of its four bytes a sample


def test_a_recording_is_cut_the_same_in_blocks_as_whole():
    word = read_recording(Path(__file__).parents[2] / "audio/fixtures/en/carton.flac")
    whole, in_blocks = (
        list(cut_recording(np.array_split(word, count), Expectation(short_answers=True)))[-1]
        for count in (1, 7)
    )
    assert np.array_equal(whole.audio, in_blocks.audio)
    assert whole.ended == pytest.approx(in_blocks.ended)
