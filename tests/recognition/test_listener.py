import time
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import pytest

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from host.audio.source import AudioChunk
from host.errors import HostError
from host.hearing import Certainty, Expectation, Origin
from host.recognition.listener import MAX_BACKLOG, STUCK_SECONDS, Listener
from host.recognition.runner import InlineRunner, ProcessRunner
from host.recognition.selection import Selection, select
from testkit.hearing import Counts, sure

FIXTURES = Path(__file__).parents[2] / "audio" / "fixtures" / "en"
WORD = read_recording(FIXTURES / "carton.flac")
SENTENCE = np.tile(read_recording(FIXTURES / "is-it-a-lighthouse-keeper.flac"), 2)


class SlowRunner(InlineRunner):
    """Stands in for the child process: while `is_held`, its answer does not come."""

    is_concurrent, is_held = True, False

    def result(self):
        return None if self.is_held else super().result()


class Table:
    def __init__(self, runner):
        self.runner, self.now, self.wall = runner, 0.0, 0.0
        self.listener = Listener(runner, clock=lambda: self.wall)
        self.listener.expectation = Expectation(short_answers=True)
        self.heard, self.assess = [], sure

    def say(self, samples, pause=0.6, polls=True):
        sound = np.pad(samples, (0, int(pause * RATE)))
        for block in np.array_split(sound, len(sound) // 800):
            self.now += len(block) / RATE
            self.listener.feed(AudioChunk(block, self.now, Origin()))
            if polls:
                self.heard += self.listener.poll(self.assess)

    def until(self, condition):
        deadline = time.monotonic() + 120
        while True:
            self.heard += self.listener.poll(sure)
            if condition():
                heard, self.heard = self.heard, []
                return heard
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def settled(self):
        return self.until(lambda: self.listener.pending_since is None)

    def recovers_unprompted(self):
        self.wall += 2
        return self.until(lambda: self.listener.fault is None) == []


@pytest.fixture
def recogniser():
    return Counts()


@pytest.fixture
def live(recogniser):
    return Table(SlowRunner(recogniser))


def test_a_word_is_pending_from_its_start_until_it_is_polled(recogniser):
    table = Table(InlineRunner(recogniser))
    table.say(WORD[:0], pause=1.0)
    assert table.listener.pending_since is None
    table.say(WORD, pause=0)
    assert table.listener.pending_since == pytest.approx(1.0, abs=0.15)
    table.say(WORD[:0], polls=False)
    assert table.listener.pending_since is not None
    (heard,) = table.listener.poll(sure)
    assert heard.ended == pytest.approx(1.0 + len(WORD) / RATE, abs=0.15)
    assert table.listener.pending_since is None


def test_a_word_is_decoded_once_although_decoding_starts_early(live, recogniser):
    live.say(WORD)
    assert len(live.settled()) == len(recogniser.seconds) == 1


@pytest.mark.parametrize("runner", [InlineRunner, SlowRunner])
def test_a_clear_answer_does_not_wait_out_the_pause_and_counts_once(runner):
    def reported_at(certainty):
        table = Table(runner(recogniser := Counts()))
        table.assess = lambda _: certainty
        table.say(WORD, pause=0)
        while not table.heard:
            table.say(WORD[:0], pause=0.05)
        now = table.now
        table.say(WORD[:0])
        assert len(table.settled()) == len(recogniser.seconds) == 1
        return now

    assert reported_at(Certainty.SETTLED) < reported_at(Certainty.SURE)


def test_a_recogniser_that_follows_gets_the_word_while_it_is_spoken():
    requests = []

    class Follows(Counts):
        stages = frozenset({"follow", "first"})

        def transcribe(self, request):
            requests.append(request)
            return super().transcribe(request)

    table = Table(SlowRunner(Follows()))
    table.say(WORD)
    assert len(table.settled()) == 1
    following, last = [it for it in requests if it.stage == "follow"], requests[-1]
    assert len(following) > 2 and last.stage == "first"
    assert all(np.array_equal(it.audio, last.audio[: len(it.audio)]) for it in following)
    assert len(last.audio) - len(following[-1].audio) < 0.2 * RATE


def test_two_quick_answers_keep_their_order(live):
    live.runner.is_held = True
    live.say(WORD, pause=0.35)
    live.say(WORD)
    live.runner.is_held = False
    first, second = live.settled()
    assert first.ended < second.started


@pytest.mark.slow
def test_under_talk_the_backlog_is_bounded_and_a_fresh_answer_goes_first(live, recogniser):
    live.runner.is_held = True
    live.say(SENTENCE)
    assert len(recogniser.seconds) == 1
    for _ in range(10):
        live.say(SENTENCE)
    live.say(WORD)
    assert live.listener.backlog <= MAX_BACKLOG
    live.runner.is_held = False
    live.settled()
    assert recogniser.seconds[1] < 1.5 < recogniser.seconds[-1]


@pytest.mark.parametrize("runner", [InlineRunner, SlowRunner])
def test_a_crash_is_a_fault_that_clears_without_anyone_speaking(runner, recogniser):
    table = Table(runner(recogniser))
    recogniser.error = RuntimeError("out of\nmemory")
    table.say(WORD)
    assert table.settled() == []
    assert table.listener.fault == "the recogniser failed: out of memory"
    recogniser.error = None
    assert table.recovers_unprompted()
    table.say(WORD)
    assert len(table.settled()) == 1
    table.listener.close()


def test_a_replacement_that_is_slow_to_load_is_not_taken_for_stuck(live):
    live.runner.is_held = True
    live.say(WORD)
    for seconds in (STUCK_SECONDS + 1, 2, 3 * STUCK_SECONDS):  # stuck, probed, still loading
        live.wall += seconds
        live.listener.poll(sure)
        assert live.listener.fault == "the recogniser is stuck"
    live.runner.is_held = False
    live.listener.poll(sure)
    assert live.listener.fault is None


def test_a_stuck_or_crashed_process_is_killed_and_replaced():
    with closing(ProcessRunner(select("whisper", "en", "whisper-base"))) as runner:
        table, stuck = Table(runner), psutil.Process(runner.worker.pid)
        stuck.suspend()
        table.say(WORD)
        assert table.listener.fault is None and table.listener.pending_since is not None
        table.wall += STUCK_SECONDS + 1
        assert table.listener.poll(sure) == []
        assert (table.listener.fault, table.listener.pending_since) == ("the recogniser is stuck", None)
        table.until(lambda: not stuck.is_running())
        assert table.recovers_unprompted()

        crashed = psutil.Process(runner.worker.pid)
        crashed.kill()
        table.say(WORD, polls=False)
        assert table.settled() == []
        assert table.listener.fault == "the recogniser failed: it crashed or ran out of memory"
        assert table.recovers_unprompted()

        table.say(read_recording(FIXTURES / "come-on-start-thinking.flac"))
        assert "thinking" in " ".join(heard.transcript.text.lower() for heard in table.settled())
        last = psutil.Process(runner.worker.pid)
    table.until(lambda: not last.is_running())


def test_a_model_that_does_not_load_in_the_process_is_one_clear_line(tmp_path):
    with pytest.raises(HostError, match="does not load"):
        ProcessRunner(Selection("whisper", "en", tmp_path))
