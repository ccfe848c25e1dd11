import pytest
import soundfile
from host.speech.audio import open_simulated

from host.audio.samples import RATE, resample
from host.errors import HostError
from host.recognition.recogniser import open_recogniser
from host.voice.voices import open_voice, player_voice


def play_scene(out):
    audio = open_simulated(open_recogniser("whisper", "en", "whisper-base"), open_voice("system", "en"), out)
    player, heard = player_voice("en", 0), []
    audio.speaker.ticking(True)
    audio.speaker.say("Ann has the bomb.")
    audio.inject(resample(player.render("Good morning everybody"), player.rate, RATE))
    while audio.now() < 3:
        heard += audio.step()
    assert not audio.injecting
    audio.close()
    return heard


def test_a_scene_is_heard_recorded_and_repeatable(tmp_path):
    (heard,) = play_scene(tmp_path / "first.wav")
    assert "morning" in heard.transcript.text.lower()
    assert 0 <= heard.started < heard.ended < 2.2
    assert soundfile.info(tmp_path / "first.wav").duration == 3
    assert play_scene(tmp_path / "second.wav") == [heard]


def test_a_recording_that_cannot_be_written_is_refused_at_once(tmp_path):
    with pytest.raises(HostError, match="--out"):
        open_simulated(None, None, tmp_path / "no folder" / "table.wav")
