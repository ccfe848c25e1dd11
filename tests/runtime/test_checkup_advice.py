from dataclasses import replace

import pytest

from host.runtime.doctor.advice import advise
from host.runtime.doctor.sound_check import Echo, SpokenWord

GOOD = SpokenWord("garden", ("Garden.",), level=-25, clipped=0, delay=0.4)
ECHO = Echo(level=-25, removed=30, left=-55, clipped=0)


def test_a_good_room_needs_no_advice():
    assert advise(-60, ECHO, [GOOD]) == advise(None, None, [GOOD]) == []


@pytest.mark.parametrize(
    ("noise", "echo", "words", "expected"),
    [
        (None, None, [], "unmute"),
        (-60, ECHO, [], "Nobody was heard"),
        (-35, ECHO, [GOOD], "room's noise"),
        (-80, None, [replace(GOOD, level=-50)], "Move the microphone closer"),
        (-60, ECHO, [replace(GOOD, clipped=0.01)], "Lower its level"),
        (-60, replace(ECHO, clipped=0.01), [GOOD], "loudspeaker overloads"),
        (-60, replace(ECHO, left=-30), [GOOD], "drowns out"),
        (-60, ECHO, [replace(GOOD, heard=("Pardon.",))], "larger model"),
        (-60, ECHO, [replace(GOOD, delay=3)], "slow"),
    ],
)
def test_each_finding_gets_its_one_piece_of_advice(noise, echo, words, expected):
    (advice,) = advise(noise, echo, words)
    assert expected in advice
