"""The echo canceller and the screen behind it, on computed rooms with synthetic voices."""

import numpy as np
import pytest

from host.audio.echo.own_voice import OwnVoiceFilter
from host.audio.samples import BLOCK, RATE, decibels, power, resample
from host.hearing import Heard, Hypothesis, Transcript
from host.voice.voices import EspeakVoice, player_voice
from testkit.echo_table import EchoPath, Take, blocks

LINE = "At any time you can say pause or skip, and I will stop talking. Carton would do, and so would party."


@pytest.fixture(scope="module")
def take():
    take, player = Take(EspeakVoice("en-us")), player_voice("en", 1)
    take.speech.say(LINE)
    take.speech.say(LINE)
    take.wait(8)
    take.player_says("command", "skip", resample(player.render("skip"), player.rate, RATE))
    take.wait_for_host()
    take.wait(0.5)
    return take


def run(take, microphone):
    own_voice, cleaned = OwnVoiceFilter(), []
    for played, recorded, now in blocks(take, microphone):
        own_voice.played(played)
        cleaned.append(own_voice.clean(recorded, now))
    return own_voice, np.concatenate(cleaned)[BLOCK:]


def between(samples, start, end):
    return samples[int(start * RATE) : int(end * RATE)]


def utterance(text, started, ended):
    return Heard(Transcript((Hypothesis(text),)), started, ended)


@pytest.mark.parametrize(
    "path",
    [
        EchoPath(0),
        EchoPath(6, room=False, noise_db=None, dropout_every=3.1),
        EchoPath(0, delay=0.45, drift_ppm=60),
    ],
    ids=["room", "dropouts", "late and drifting"],
)
def test_the_echo_goes_and_a_player_saying_the_hosts_own_word_stays(take, path):
    microphone = take.microphone(path)
    own_voice, cleaned = run(take, microphone)
    turn = take.turns[0]
    assert decibels(power(between(microphone, 4, 6))) - decibels(power(between(cleaned, 4, 6))) > 20
    player = between(take.players(path), turn.started, turn.ended)
    assert decibels(power(player)) - decibels(power(between(cleaned, turn.started, turn.ended) - player)) > 10
    assert own_voice.screen(utterance("Skip.", turn.started, turn.ended), take.spoken)
    for start in np.arange(0.6, 7, 0.3):  # had any trace been recognised, as whatever word
        assert own_voice.screen(utterance("Marten.", start, start + 0.5), take.spoken) is None


def test_without_an_echo_the_microphone_is_untouched(take):
    microphone = take.microphone(EchoPath(None))
    own_voice, cleaned = run(take, microphone)
    turn = take.turns[0]
    assert between(cleaned, 1, 12) == pytest.approx(between(microphone, 1, 12), abs=1e-6)
    assert own_voice.screen(utterance("Skip.", turn.started, turn.ended), take.spoken)


def test_an_echo_that_cannot_be_subtracted_is_known_by_its_words_and_rhythm(take):
    scrambled = np.abs(np.roll(take.played, 2000)) * np.random.default_rng(0).choice(
        [-1, 1], len(take.played)
    )
    own_voice, _ = run(take, scrambled.astype(np.float32))
    assert own_voice.screen(utterance("say pause or skip", 1.1, 2.6), take.spoken) is None


def test_headphones_plugged_in_and_out_are_followed(take):
    echo = EchoPath(0).echo_of(take.played)
    echo[3 * RATE : 9 * RATE] = 0
    players = take.players(EchoPath(0))
    _, cleaned = run(take, players + echo)
    assert between(cleaned, 8, 9) == pytest.approx(between(players, 8, 9), abs=1e-6)
    assert decibels(power(between(echo, 11, 12))) - decibels(power(between(cleaned, 11, 12))) > 15


@pytest.fixture(scope="module")
def calls():
    """The host calls two players in turn over the ticking. The third "Yellow" is a player's answer."""
    take, player = Take(EspeakVoice("en-us")), player_voice("en", 1)
    take.speech.ticking(True)
    for name in ("Yellow!", "Purple!") * 5:
        take.speech.say(name)
        take.wait(1.7)
    take.wait(11)
    take.player_says("answer", "yellow", resample(player.render("yellow"), player.rate, RATE))
    take.wait(1)
    return take


def screened_live(take, microphone, utterances):
    """What gets through, if each utterance is recognised just after it has ended."""
    own_voice, waiting, passed = OwnVoiceFilter(), sorted(utterances, key=lambda it: it.ended), []
    for played, recorded, now in blocks(take, microphone):
        own_voice.played(played)
        own_voice.clean(recorded, now)
        if waiting and waiting[0].ended + 0.3 < now:
            spoken = [line for line in take.spoken if line.started < now]
            passed += filter(None, [own_voice.screen(waiting.pop(0), spoken)])
    return own_voice, passed


@pytest.mark.parametrize("delay", [2.8, 5.0, 10.0])
def test_a_late_echo_is_never_an_answer_and_is_found_again_or_reported(calls, delay):
    echoes = [utterance(line.text, line.started + delay, line.ended + delay) for line in calls.spoken]
    answer = utterance("Yellow.", calls.turns[0].started, calls.turns[0].ended)
    own_voice, passed = screened_live(calls, calls.microphone(EchoPath(0, delay=delay)), [*echoes, answer])
    assert passed == [answer]
    if delay < 7:
        assert -own_voice.canceller.offset / RATE == pytest.approx(delay, abs=0.05)
    assert own_voice.echo_is_too_late(calls.spoken, calls.now) == (delay > 7)


def test_a_late_echo_that_is_too_distorted_to_find_is_known_word_for_word(take):
    signs = np.random.default_rng(0).choice([-1, 1], len(take.played))
    scrambled = (np.abs(np.roll(take.played, 4 * RATE)) * signs).astype(np.float32)
    echoes = [utterance(line.text, line.started + 4, line.ended + 4) for line in take.spoken[:2]]
    assert screened_live(take, scrambled, echoes)[1] == []


def test_the_first_echo_from_a_reopened_card_is_known_by_its_sound_however_it_is_misheard(calls):
    line, path = calls.spoken[0], EchoPath(0, delay=1.2)
    microphone = calls.microphone(path)
    own_voice = OwnVoiceFilter()
    own_voice.canceller._line_up = lambda length: None  # it has not found the echo yet
    for played, recorded, now in blocks(calls, microphone):
        if now < 2.5:
            own_voice.played(played)
            own_voice.clean(recorded, now)
    assert own_voice.screen(utterance("Pause.", line.started + 1.2, line.ended + 1.2), [line]) is None
