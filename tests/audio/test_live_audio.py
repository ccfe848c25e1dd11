"""Real PortAudio streams on the virtual sound card."""

import os
import signal
import time
from contextlib import closing

import numpy as np
import pytest

from host.audio.devices import SoundCard, has_microphone
from host.audio.samples import RATE, resample
from host.errors import HostError
from host.hearing import Expectation, Origin
from host.recognition.runner import InlineRunner
from host.runtime.audio_io import open_live
from host.voice.voices import EspeakVoice, player_voice
from testkit import virtual_room
from testkit.hearing import Counts, sure

pytestmark = pytest.mark.skipif(not virtual_room.is_available(), reason=virtual_room.NEEDS)


@pytest.fixture
def room(monkeypatch):
    with virtual_room.VirtualRoom(rate=44_100, channels=2) as room:
        for name, value in room.environment.items():
            monkeypatch.setenv(name, value)
        yield room


@pytest.fixture
def audio(room):
    card = SoundCard({"input": "default", "output": "0"})
    with open_live(InlineRunner(Counts()), EspeakVoice("en-us"), card) as (audio, _):
        yield audio


@pytest.fixture
def microphone(audio):
    return audio.sources[Origin()]


def step_until(audio, condition):
    heard, deadline = [], time.monotonic() + 45
    while not condition():
        assert time.monotonic() < deadline, f"the fault is {audio.fault}"
        heard += audio.step(Expectation(), sure)
    return heard


def hears_a_player(room, audio):
    player = player_voice("en", 1)
    talker = room.say(np.pad(resample(player.render("Good morning"), player.rate, RATE), (RATE // 4, RATE)))
    return bool(step_until(audio, lambda: talker.poll() is not None and audio.listener.pending_since is None))


def test_the_host_hears_a_player_over_its_voice_and_never_itself(room, audio):
    assert has_microphone()
    ticket = audio.speech.say("You can say pause or skip at any time. Carton would do. Ann has the bomb.")
    assert step_until(audio, lambda: audio.speech.is_done(ticket)) == []
    audio.speech.say("Meet Angela, nineteen, a hairdresser who lives for the disco and for long walks.")
    assert hears_a_player(room, audio)


@pytest.mark.parametrize("accident", ["unplugged", "frozen", "crashed"])
def test_a_lost_card_is_reported_blocks_nothing_and_comes_back(room, audio, microphone, accident):
    step_until(audio, lambda: microphone.heard_until > 0)
    happened = audio.now()
    crash = lambda: os.kill(microphone._card.worker.pid, signal.SIGKILL)  # noqa: E731
    {"unplugged": room.unplug, "frozen": room.freeze, "crashed": crash}[accident]()
    step_until(audio, lambda: audio.fault and audio.fault.kind in ("microphone", "loudspeaker"))
    assert audio.fault.since == pytest.approx(happened, abs=1)
    ticket = audio.speech.say("The microphone is gone.")
    step_until(audio, lambda: audio.speech.is_done(ticket))
    {"unplugged": room.plug_in, "frozen": room.thaw, "crashed": lambda: None}[accident]()
    step_until(audio, lambda: audio.fault is None)
    assert hears_a_player(room, audio)


def test_muting_is_noticed_and_clears(room, audio, microphone):
    audio.speech.ticking(True)
    step_until(audio, lambda: microphone.own_voice.is_audible)
    proven = audio.now() + 3
    step_until(audio, lambda: microphone.heard_until > proven)
    room.mute(True)
    step_until(audio, lambda: audio.fault and audio.fault.kind == "muted")
    assert microphone.heard_until == pytest.approx(audio.fault.since, abs=1)
    room.mute(False)
    step_until(audio, lambda: audio.fault is None)


def test_an_unknown_device_is_one_clear_line(room):
    with (
        pytest.raises(HostError, match="no microphone 'webcam'"),
        open_live(InlineRunner(Counts()), None, SoundCard({"input": "webcam", "output": None})),
    ):
        pass


def test_a_device_is_chosen_by_its_name_on_the_sound_server(room):
    room.add_microphone("USB Hand Microphone")
    with closing(SoundCard({"input": "hand mic"})):
        assert room.recording_from() - {"speaker.monitor"} == {"second"}  # the room's echo aside
