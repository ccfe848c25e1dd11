import threading
import time
from pathlib import Path

import numpy as np
import pytest

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from host.hearing import Focus, Hypothesis, Transcript
from host.recognition.listener import MAX_BACKLOG, STUCK_SECONDS, Listener

FIXTURES = Path(__file__).parents[2] / "audio" / "fixtures" / "en"
WORD = read_recording(FIXTURES / "carton.flac")
SENTENCE = np.tile(read_recording(FIXTURES / "is-it-a-lighthouse-keeper.flac"), 2)


class Gated:
    """Answers when the gate is open, and notes the length of what it was given."""

    def __init__(self):
        self.gate, self.entered = threading.Event(), threading.Event()
        self.gate.set()
        self.seconds = []
        self.error = None

    def recognise(self, audio, focus):
        self.entered.set()
        self.gate.wait(30)
        if self.error:
            raise self.error
        self.seconds.append(len(audio) / RATE)
        return Transcript((Hypothesis(f"utterance {len(self.seconds)}"),))


class Table:
    def __init__(self, threaded):
        self.recogniser, self.now, self.wall = Gated(), 0.0, 0.0
        self.listener = Listener(self.recogniser, threaded, clock=lambda: self.wall)
        self.listener.focus = Focus(short_answers=True)

    def say(self, samples, pause=0.6):
        sound = np.pad(samples, (0, int(pause * RATE)))
        self.now += len(sound) / RATE
        self.listener.feed(sound, self.now)

    def until(self, condition):
        heard, deadline = [], time.monotonic() + 20
        while True:
            heard += self.listener.poll()
            if condition():
                return heard + self.listener.poll()
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def settled(self):
        return self.until(lambda: self.listener.pending_since is None)


@pytest.fixture
def live():
    table = Table(threaded=True)
    yield table
    table.recogniser.gate.set()
    table.listener.close()


def test_a_word_is_pending_from_its_start_until_it_is_polled():
    table = Table(threaded=False)
    table.say(WORD[:0], pause=1.0)
    assert table.listener.pending_since is None
    table.say(WORD, pause=0)
    assert table.listener.pending_since == pytest.approx(1.0, abs=0.15)
    table.say(WORD[:0])
    assert table.listener.pending_since is not None
    (heard,) = table.listener.poll()
    assert heard.ended == pytest.approx(1.0 + len(WORD) / RATE, abs=0.15)
    assert table.listener.pending_since is None


def test_a_word_is_decoded_once_although_decoding_starts_early(live):
    live.say(WORD)
    assert len(live.settled()) == len(live.recogniser.seconds) == 1


def test_two_quick_answers_keep_their_order(live):
    live.recogniser.gate.clear()
    live.say(WORD, pause=0.35)
    live.say(WORD)
    live.recogniser.gate.set()
    first, second = live.settled()
    assert first.ended < second.started


def test_under_talk_the_backlog_is_bounded_and_a_fresh_answer_goes_first(live):
    live.recogniser.gate.clear()
    live.say(SENTENCE)
    assert live.recogniser.entered.wait(20)
    for _ in range(10):
        live.say(SENTENCE)
    live.say(WORD)
    assert live.listener.backlog <= MAX_BACKLOG
    live.recogniser.gate.set()
    live.settled()
    assert live.recogniser.seconds[1] == min(live.recogniser.seconds) < 1.5


@pytest.mark.parametrize("threaded", [False, True])
def test_a_crash_is_a_fault_that_clears_without_anyone_speaking(threaded):
    table = Table(threaded)
    table.recogniser.error = RuntimeError("out of\nmemory")
    table.say(WORD)
    assert table.settled() == []
    assert table.listener.fault == "the recogniser failed: out of memory"
    table.recogniser.error = None
    table.until(lambda: table.listener.fault is None)
    table.say(WORD)
    assert len(table.settled()) == 1
    table.listener.close()


def test_a_stuck_recogniser_is_left_behind(live):
    stuck = live.recogniser.gate
    stuck.clear()
    live.say(WORD)
    assert live.recogniser.entered.wait(20)
    live.recogniser.gate = threading.Event()
    live.wall += STUCK_SECONDS + 1
    assert live.listener.poll() == []
    assert (live.listener.fault, live.listener.pending_since) == ("the recogniser is stuck", None)
    live.recogniser.gate.set()
    live.until(lambda: live.listener.fault is None)
    live.say(WORD)
    assert len(live.settled()) == 1
    stuck.set()
