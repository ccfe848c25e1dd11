"""Floors under the benchmark's figures, on a few of the recordings that nothing was trained or tuned on."""

from argparse import Namespace
from functools import partial
from statistics import mean

import pytest

from host.decks.deck import builtin_bombs
from host.decks.tasks import dealt_tasks
from host.engine.cards import LetterTask
from host.hearing import Expectation
from host.judge.referee import Referee
from host.recognition.offline import cut_recording, hear_utterances
from testkit import recognisers, referee_bench, speech


@pytest.fixture(autouse=True)
def no_earlier_transcripts(shared, tmp_path, monkeypatch):
    monkeypatch.setattr(recognisers, "CACHE", tmp_path / "transcripts.sqlite")


@pytest.mark.parametrize(
    ("lang", "collection", "room", "floor"),
    [("en", "gcompris-en", "table", 90), ("de", "gcompris-de", "table", 90)],
)
def test_right_answers_pass_and_wrong_ones_do_not(lang, collection, room, floor):
    unheard = filter(speech.is_unheard_word, speech.read_clips())
    clips = [clip for clip in unheard if (clip.collection, clip.split) == (collection, "report")]
    bench = referee_bench.Bench(Namespace(lang=lang, ears="whisper", model=None, plot=None, no_baseline=True))
    scores = bench.words(room, referee_bench.lone_words(clips, lang)[:24], room)
    assert scores.percent("normal", "right") >= floor
    assert scores.percent("normal", "wrong") <= 3
    assert scores.percent("normal", "near") <= 16


def test_a_minute_of_meeting_talk_seldom_passes_the_bomb():
    recogniser, referee = recognisers.open_remembering("whisper", "en", None), Referee("en")
    cuts = [
        cut
        for name in ("trn04", "tst00")
        for cut in cut_recording([speech.sounds("chatter")[name]], Expectation(short_answers=True))
    ]
    tasks = [task for task in dealt_tasks(builtin_bombs("en")) if isinstance(task, LetterTask)][::10]
    passes = [
        sum(
            referee.rule(task, heard.transcript).verdict == "accepted"
            for heard in hear_utterances(
                recogniser, cuts, referee.expect(task), partial(referee.certainty, task)
            )
        )
        for task in tasks
    ]
    assert len(cuts) > 10 and mean(passes) <= 0.2
