import pytest

from host.audio.devices import Device, choose_device
from host.errors import HostError

DEVICES = (
    Device(0, "HDMI", 0, 8, 48_000),
    Device(1, "USB Hand Microphone (hw:1,0)", 1, 0, 44_100),
    Device(2, "sysdefault", 2, 2, 48_000),
    Device(3, "default", 32, 32, 44_100, default_input=True, default_output=True),
)


@pytest.mark.parametrize(("wanted", "number"), [(None, 3), ("1", 1), ("hand mic", 1), ("Default", 3)])
def test_a_microphone_is_chosen_by_default_number_or_name(wanted, number):
    assert choose_device(DEVICES, "input", wanted).number == number


@pytest.mark.parametrize("wanted", ["0", "HDMI", "99", "-1", "webcam"])
def test_a_wrong_choice_lists_the_right_ones(wanted):
    with pytest.raises(HostError, match=r"--input one of: 1 \(USB Hand"):
        choose_device(DEVICES, "input", wanted)


def test_no_microphone_at_all_suggests_typing():
    with pytest.raises(HostError, match="--type"):
        choose_device(DEVICES[:1], "input", None)


@pytest.mark.parametrize("wanted", ["hand mic", "USB Hand Microphone (hw:1,0)", "PCM2902"])
def test_a_raw_cards_name_leads_to_the_same_card_on_the_sound_server(wanted):
    served = Device(4, "PCM2902 Mono", 1, 0, 44_100, gateway=3, node="usb", card=DEVICES[1].name)
    assert choose_device((*DEVICES, served), "input", wanted) == served
