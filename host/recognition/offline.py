"""Hears a recording as a fresh listener would, with silence before and after it."""

from collections.abc import Iterable, Iterator
from itertools import chain

from host.audio.samples import RATE, Samples, silence
from host.hearing import Expectation, Heard, Origin
from host.recognition.cascade import Assess, Cascade
from host.recognition.listener import Reporter
from host.recognition.recogniser import Recogniser, Transcribe
from host.recognition.turns.segmenter import Segmenter, Utterance

_ANYTHING = Expectation()


def cut_recording(blocks: Iterable[Samples], expectation: Expectation = _ANYTHING) -> Iterator[Utterance]:
    segmenter, before, after = Segmenter(), RATE // 4, RATE
    position = -before
    for block in chain([silence(before)], blocks, [silence(after)]):
        position += len(block)
        yield from (it for it in segmenter.feed(block, position / RATE, expectation) if it.kind != "draft")


def hear_utterances(
    recogniser: Recogniser, utterances: Iterable[Utterance], expectation: Expectation, assess: Assess
) -> Iterator[Heard]:
    reporter, audio = Reporter(), None
    for utterance in utterances:
        if utterance.audio is not audio:
            audio = utterance.audio
            cascade = Cascade(Transcribe(audio, expectation), recogniser.stages)
        while cascade.request:
            cascade.advance(recogniser.transcribe(cascade.request), assess)
        is_due = utterance.kind != "early" or cascade.is_settled
        if is_due and (heard := reporter.report(utterance, cascade.transcript, Origin())):
            yield heard
