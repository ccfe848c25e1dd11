"""The real sounddevice over a stand-in for PortAudio, which behaves as it is reported to on other systems."""

import platform
from contextlib import closing

import pytest

from host.audio.devices import SoundCard
from host.audio.samples import RATE
from host.errors import HostError
from host.hearing import Expectation
from host.recognition.runner import InlineRunner
from host.runtime.audio_io import open_live
from testkit import portaudio
from testkit.hearing import Counts, sure

DEFAULTS = {"input": None, "output": None}
LAPTOP = [("Microphone", 1, 0), ("Speakers", 0, 2)]
HDMI, ANALOG = ("HDA NVidia: HDMI 0 (hw:0,3)", 0, 8), ("HDA Intel PCH: ALC892 Analog (hw:1,0)", 2, 2)


@pytest.fixture
def system(monkeypatch, tmp_path):
    def install(name, devices=LAPTOP, default=(0, 1), **behaviour):
        monkeypatch.setattr(platform, "system", lambda: name)
        portaudio.install(monkeypatch, tmp_path, devices, default, **behaviour)

    return install


def check_devices():
    with closing(SoundCard(DEFAULTS)) as card:
        return card.warning()


@pytest.mark.parametrize(
    ("others", "default", "expected"),
    [
        (["pipewire", "pulse"], (1, 0), ("pulse", "pulse")),
        (["pipewire"], (1, 0), ("pipewire", "pipewire")),
        (["pipewire", "default"], (3, 3), ("default", "default")),
        ([], (1, 0), (ANALOG[0], HDMI[0])),
    ],
)
def test_the_sound_server_wins_over_a_raw_default_card(system, others, default, expected):
    system("Linux", [HDMI, ANALOG, *((name, 32, 32) for name in others)], default)
    with closing(SoundCard({"input": None, "output": None})) as card:
        assert (card.names["input"], card.names["output"]) == expected


def test_a_missing_sound_server_is_named(system):
    system("Linux", starts=False)
    with pytest.raises(HostError, match=r"Unanticipated host error.*Start PipeWire or PulseAudio"):
        check_devices()


def test_windows_is_told_where_to_allow_the_microphone(system):
    system("Windows", microphone="refused")
    with pytest.raises(HostError, match="Settings > Privacy & security > Microphone"):
        check_devices()


def test_a_mac_is_told_where_to_allow_the_microphone_before_any_download(system):
    system("Darwin")
    assert check_devices() is None
    system("Darwin", microphone="zeros")
    assert "Privacy & Security > Microphone" in check_devices()


def test_a_game_on_a_mac_is_held_within_five_seconds_of_zeros(system):
    system("Darwin", microphone="zeros")
    with open_live(InlineRunner(Counts()), None, SoundCard(DEFAULTS)) as (audio, microphone):
        recorded = []
        microphone.monitor = lambda raw, cleaned: recorded.append(len(raw))
        while audio.fault is None and sum(recorded) < 5 * RATE:
            audio.step(Expectation(), sure)
        assert audio.fault.kind == "denied"
