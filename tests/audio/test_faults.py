import numpy as np

from host.audio.mute import MuteWatch
from host.audio.timing import SleepWatch

SOUND, ZEROS = np.full(1600, 0.001, np.float32), np.zeros(1600, np.float32)


def was_ever_muted(*stretches, watch=None):
    watch, muted = watch or MuteWatch(), False
    for samples, scene, seconds in stretches:
        for _ in range(round(seconds * 10)):
            watch.hear(samples, scene)
            muted |= watch.muted
    return muted


def test_a_microphone_with_a_noise_floor_that_falls_silent_is_muted_until_the_first_sound():
    watch = MuteWatch()
    assert was_ever_muted((SOUND, "quiet", 5), (ZEROS, "ticking", 2.5), watch=watch)
    assert not was_ever_muted((SOUND, "ticking", 0.1), watch=watch)


def test_a_gated_microphone_may_be_silent_for_a_whole_fuse():
    assert not was_ever_muted((ZEROS, "quiet", 1), (SOUND, "quiet", 30), (ZEROS, "quiet", 65))


def test_a_gate_that_opens_for_the_hosts_voice_but_not_its_ticking_is_not_muted():
    assert not was_ever_muted((SOUND, "speech", 10), (ZEROS, "ticking", 60))


def test_a_virtual_card_is_muted_when_the_ticking_stops_coming_back():
    assert not was_ever_muted((ZEROS, "quiet", 1), (SOUND, "ticking", 5), (ZEROS, "quiet", 60))
    assert was_ever_muted((ZEROS, "quiet", 1), (SOUND, "ticking", 5), (ZEROS, "ticking", 2.5))


def test_a_gated_microphone_is_not_muted_when_a_long_round_is_paused():
    ticks_and_words = [(SOUND, "ticking", 0.2), (ZEROS, "quiet", 0.1), (SOUND, "quiet", 0.2)] * 200
    assert not was_ever_muted(*ticks_and_words, (ZEROS, "quiet", 30))
    assert not was_ever_muted((SOUND, "ticking", 70), (ZEROS, "quiet", 30))


def test_a_microphone_that_hears_the_warning_is_not_called_muted_again():
    watch = MuteWatch()
    assert was_ever_muted((SOUND, "quiet", 5), (ZEROS, "quiet", 2.3), watch=watch)
    assert not was_ever_muted((SOUND, "speech", 3), (ZEROS, "quiet", 300), watch=watch)


def test_a_microphone_can_be_muted_twice():
    watch = MuteWatch()
    assert was_ever_muted((SOUND, "quiet", 5), (ZEROS, "quiet", 8), watch=watch)
    assert not was_ever_muted((SOUND, "quiet", 1), watch=watch)
    assert was_ever_muted((ZEROS, "quiet", 2.5), watch=watch)


def test_a_microphone_that_never_sounds_is_muted_in_the_end():
    assert was_ever_muted((ZEROS, "quiet", 95))


def test_a_sleep_is_reported_for_a_moment_with_the_time_it_began():
    clocks = {"host": 10.0, "with sleep": 500.0}
    watch = SleepWatch(lambda: clocks["host"], lambda: clocks["with sleep"])
    assert watch.slept_at() is None
    clocks["with sleep"] += 600
    assert watch.slept_at() == 10.0
    clocks["host"] += 1.5
    assert watch.slept_at() is None
    watch.close()
