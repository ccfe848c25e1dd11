"""pyttsx3's own drivers for Windows and macOS, over stand-ins for those systems."""

import os
from pathlib import Path

import numpy as np
import pytest

from host.voice import voices
from host.worker import Worker
from testkit.system_speech import ENGLISH_PITCH, GERMAN_PITCH


@pytest.mark.parametrize(("lang", "pitch"), [("en", ENGLISH_PITCH), ("de", GERMAN_PITCH)])
@pytest.mark.parametrize("driver", ["sapi5", "nsss"])
def test_one_worker_says_line_after_line_in_the_right_voice(monkeypatch, driver, lang, pitch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)
    monkeypatch.setattr(voices, "Worker", lambda *_: Worker("testkit.system_speech", driver, lang))
    voice = voices.WorkerVoice("system", lang)
    try:
        for text in ("Ann!", "Bob has the bomb.", "Jürgen?", "Boom."):
            samples = voice.render(text)
            seconds = len(samples) / voice.rate
            assert seconds == pytest.approx(len(text) / 10, abs=0.01)
            assert np.abs(np.fft.rfft(samples)).argmax() / seconds == pytest.approx(pitch, abs=5)
    finally:
        voice.close()
