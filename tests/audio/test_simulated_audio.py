from contextlib import closing
from pathlib import Path

import pytest
import soundfile

from host.audio.recordings import read_recording
from host.audio.samples import RATE, resample, silence
from host.audio.simulation import SimulatedLoudspeaker, SimulatedSource
from host.audio.timing import VirtualClock
from host.errors import HostError
from host.hearing import Expectation, Origin
from host.recognition.runner import InlineRunner
from host.recognition.selection import select
from host.runtime.audio_io import AudioIO, open_simulated
from host.voice.voices import open_voice, player_voice
from testkit.hearing import Counts, sure


def play_scene(out):
    runner = InlineRunner(select("whisper", "en", "whisper-base").load())
    player, heard = player_voice("en", 0), []
    with open_simulated(runner, open_voice("system", "en"), out) as (audio, source):
        audio.speech.ticking(True)
        audio.speech.say("Ann has the bomb.")
        source.inject([resample(player.render("Good morning everybody"), player.rate, RATE)])
        while audio.now() < 3:
            heard += audio.step(Expectation(), sure)
        assert not source.injecting
    return heard


def test_a_scene_is_heard_recorded_and_repeatable(tmp_path):
    (heard,) = play_scene(tmp_path / "first.wav")
    assert "morning" in heard.transcript.text.lower()
    assert 0 <= heard.started < heard.ended < 2.2
    assert soundfile.info(tmp_path / "first.wav").duration == 3
    assert play_scene(tmp_path / "second.wav") == [heard]


def test_a_recording_that_cannot_be_written_is_refused_at_once(tmp_path):
    with (
        pytest.raises(HostError, match="--out"),
        open_simulated(None, None, tmp_path / "no folder" / "table.wav"),
    ):
        pass


def test_two_sources_feed_one_recogniser_and_each_utterance_knows_its_origin():
    clock, recogniser, heard = VirtualClock(), Counts(), []
    table, phone = SimulatedSource(clock), SimulatedSource(clock, Origin("phone", "Ann"))
    loudspeaker = SimulatedLoudspeaker(table, None, False, None)
    word = read_recording(Path(__file__).parents[2] / "audio/fixtures/en/carton.flac")
    table.inject([word])
    phone.inject([silence(RATE * 3 // 10), word])  # while the table is still speaking
    with closing(AudioIO(clock, loudspeaker, [table, phone], InlineRunner(recogniser), None)) as audio:
        while audio.now() < 3:
            heard += audio.step(Expectation(), sure)
    first, second = heard
    assert (first.origin, second.origin) == (Origin("microphone"), Origin("phone", "Ann"))
    assert (first.transcript.text, second.transcript.text) == ("utterance 1", "utterance 2")
    assert first.ended > second.started == pytest.approx(first.started + 0.3, abs=0.1)
