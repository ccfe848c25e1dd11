import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from host.audio.cues import CUES, load_cue
from host.audio.mixer import Mixer
from host.audio.samples import BLOCK, RATE
from host.voice.line_store import LineStore
from host.voice.speech_queue import SpeechQueue
from host.voice.voices import Interrupted, VoiceFailed


class ToneVoice:
    """A tenth of a second for every line, at the usual speed."""

    name, rate = "tone", RATE

    def __init__(self):
        self.rendered = []
        self.may_finish = threading.Event()
        self.may_finish.set()
        self.broken = self.interrupted = False

    def render(self, text, speed):
        self.rendered.append(text)
        self.may_finish.wait(30)
        if self.interrupted:
            self.interrupted = False
            raise Interrupted
        if self.broken:
            raise VoiceFailed("broken")
        return np.full(round(RATE / 10 / speed), 0.1, np.float32)

    def interrupt(self):
        self.interrupted = True
        self.may_finish.set()

    def close(self):
        self.may_finish.set()


class Stage:
    def __init__(self, voice, threaded=False):
        self.voice, self.mixer = voice, Mixer(RATE)
        self.speech = SpeechQueue(voice, self.mixer.obey, threaded)

    def play(self, seconds):
        blocks = []
        for _ in range(round(seconds * 100)):
            blocks.append(self.mixer.render(BLOCK))
            self.speech.follow(self.mixer.progress, 0.0)
        return np.concatenate(blocks)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def stage():
    return Stage(ToneVoice())


@pytest.fixture
def threaded():
    stage = Stage(ToneVoice(), threaded=True)
    yield stage
    stage.speech.close()


def test_lines_and_sounds_finish_in_order(stage):
    tickets = [stage.speech.say("One. Two."), stage.speech.sound("bang"), stage.speech.say("Three.")]
    for seconds, done in [(0.2, 0), (0.3, 1), (1.2, 1), (1.0, 3)]:
        stage.play(seconds)
        assert [stage.speech.is_done(ticket) for ticket in tickets] == [True] * done + [False] * (3 - done)
    assert [line.text for line in stage.speech.spoken] == ["One.", "Two.", "Three."]


def test_hush_drops_speech_but_not_the_next_line(stage):
    ticket = stage.speech.say("One. Two. Three.")
    stage.play(0.05)
    stage.speech.hush()
    assert stage.speech.is_done(ticket)
    assert not stage.play(1)[BLOCK:].any()
    ticket = stage.speech.say("Four.")
    assert stage.play(0.05).all() and not stage.speech.is_done(ticket)


def test_a_cue_sounds_in_the_next_block_over_speech(stage):
    stage.speech.say("One.")
    stage.speech.cue("pass")
    assert stage.play(0.01) == pytest.approx(0.1 + load_cue("pass", RATE)[:BLOCK])


def test_the_ticking_never_changes(stage):
    stage.speech.ticking(True)
    minute = stage.play(60).reshape(15, -1)
    assert minute.any() and (minute == minute[0]).all()
    stage.speech.ticking(False)
    assert not stage.play(0.1).any()


def test_full_volume_does_not_clip(stage):
    stage.speech.volume = 9
    stage.speech.cue("bang")
    assert stage.speech.volume == 2
    assert 0.9 < np.abs(stage.play(1)).max() <= 1


def test_without_a_voice_lines_are_done_at_once():
    speaker = Stage(None).speech
    speaker.sound("win")
    assert speaker.is_done(speaker.say("Hello."))


def test_every_cue_is_shipped():
    assert all(np.abs(load_cue(name, 48_000)).max() > 0.1 for name in CUES)


def test_a_sentence_is_rendered_once(stage):
    stage.speech.say("Ann. Bob.")
    stage.speech.say("Ann.")
    assert stage.voice.rendered == ["Ann.", "Bob."]


def begin_preparing(stage, lines):
    stage.voice.may_finish.clear()
    stage.speech.prepare(lines)
    eventually(lambda: stage.voice.rendered)


def test_an_urgent_line_interrupts_a_prepared_one_which_is_never_played(threaded):
    begin_preparing(threaded, ["Ann.", "Bob.", "Cy."])
    threaded.speech.say("Boom!")
    eventually(lambda: len(threaded.voice.rendered) == 5)
    assert threaded.voice.rendered == ["Ann.", "Boom!", "Ann.", "Bob.", "Cy."]
    threaded.play(3)
    assert [line.text for line in threaded.speech.spoken] == ["Boom!"]


def test_the_line_being_prepared_is_not_begun_again_when_it_is_needed(threaded):
    begin_preparing(threaded, ["Ann."])
    ticket = threaded.speech.say("Ann.")
    threaded.voice.may_finish.set()
    eventually(lambda: threaded.play(0.01).size and threaded.speech.is_done(ticket))
    assert threaded.voice.rendered == ["Ann."]


def test_only_openings_without_a_blank_are_prepared_the_latest_first(threaded):
    begin_preparing(threaded, ["One. Two.", "{name} wins.", "Bang! It was {term}."])
    threaded.speech.prepare(["Three."])
    threaded.voice.may_finish.set()
    eventually(lambda: len(threaded.voice.rendered) == 3)
    assert threaded.voice.rendered == ["One.", "Three.", "Bang!"]


def test_preparing_gives_way_to_the_recogniser_but_speaking_does_not(threaded):
    begin_preparing(threaded, ["Ann."])
    threaded.speech.give_way(True)
    for line in ("Boom!", "Bang!"):
        ticket = threaded.speech.say(line)
        eventually(lambda ticket=ticket: threaded.play(0.01).size and threaded.speech.is_done(ticket))
    assert threaded.voice.rendered == ["Ann.", "Boom!", "Bang!"]
    threaded.speech.give_way(False)
    eventually(lambda: threaded.voice.rendered[3:] == ["Ann."])


def test_a_failed_voice_blocks_nothing_and_recovers_unasked(threaded):
    threaded.voice.broken = True
    ticket = threaded.speech.say("Hello.")
    eventually(lambda: threaded.play(0.01).size and threaded.speech.is_done(ticket))
    assert threaded.speech.voice_failed
    threaded.voice.broken = False
    eventually(lambda: not threaded.speech.voice_failed)


def test_a_cached_line_follows_a_new_speed(stage):
    stage.speech.say("Ann!")
    usual = np.count_nonzero(stage.play(1))
    stage.speech.speed = 0.5
    stage.speech.say("Ann!")
    assert np.count_nonzero(stage.play(1)) == pytest.approx(2 * usual, rel=0.1)


def test_a_prepared_line_is_prepared_anew_for_a_new_speed():
    stage = Stage(ToneVoice(), threaded=True)
    stage.speech.prepare(["Ann!"])
    eventually(lambda: stage.voice.rendered)
    stage.speech.speed = 0.5
    eventually(lambda: stage.voice.rendered.count("Ann!") > 1)
    stage.speech.close()


def with_piper_loading():
    """A stage whose first voice is the system's. It also gives the voices that were announced."""
    stage, piper, chosen = Stage(ToneVoice()), ToneVoice(), []
    piper.name = "piper"
    lines = LineStore("a voice", ["Hello. Over to {name}."])
    stage.speech.natural = SimpleNamespace(voice=piper, lines=lines, is_ready=False)
    stage.speech.on_voice = chosen.append
    return stage, stage.speech.natural, chosen


def test_piper_takes_over_once_it_is_ready_and_only_in_a_silence():
    stage, natural, chosen = with_piper_loading()
    stage.speech.say("Hello.")
    natural.is_ready = True
    stage.speech.say("Ann!")
    assert (stage.voice.rendered, chosen) == (["Hello.", "Ann!"], ["system"])
    stage.play(1)
    stage.speech.say("Ann!")
    assert (natural.voice.rendered, chosen) == (["Ann!"], ["system", "piper"])


def test_the_next_start_greets_from_disk_while_piper_loads_and_goes_back_if_it_fails():
    stage, natural, _ = with_piper_loading()
    natural.is_ready = True
    stage.speech.say("Hello. Over to Ann.")
    stage, natural, chosen = with_piper_loading()
    stage.speech.say("Hello. Over to Ann.")
    assert (stage.voice.rendered, natural.voice.rendered) == ([], ["Over to Ann."])
    natural.voice = None
    assert stage.play(2).any() and chosen == ["piper", "system"]


def test_what_the_fallback_says_for_piper_is_not_stored():
    stage, natural, chosen = with_piper_loading()
    natural.is_ready = True
    stage.play(0.01)
    natural.voice.name = "espeak-ng"
    stage.speech.say("Hello.")
    assert natural.lines.is_empty and chosen == ["piper", "system"]
