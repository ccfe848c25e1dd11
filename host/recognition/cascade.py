"""Decides whether an utterance has been heard well enough, or which stage hears it next.

A quick pass, the glance, settles a clear answer. A slower model hears those that stay unsure. A prompt of the
awaited phrases helps Whisper with a real reply, but makes it write one for any cough. So a doubtful reply is
heard again without the prompt. Its figures were tuned with `python -m benchmarks.questions --split tune`.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from host.audio.samples import RATE
from host.hearing import Certainty, Transcript
from host.lexicon.phonetics import likeness, open_sounds
from host.recognition.recogniser import Stage, Transcribe

Assess = Callable[[Transcript], Certainty]

_LONGEST_GLANCE = 1.6 * RATE
_SECOND_SHARE = 0.7
_CLEAR = math.log(0.5)  # a wording that was only copied from the prompt stays below this
_ENOUGH = 0.025  # the unprompted support at which a prompted wording keeps all of its probability
_UNPROMPTED_WEIGHT = 0.3


class Cascade:
    """The hearings of one utterance. `request` is the next one, and None once `transcript` is final."""

    def __init__(self, request: Transcribe, stages: frozenset[Stage], lang: str) -> None:
        is_brief = request.expectation.short_answers and len(request.audio) <= _LONGEST_GLANCE
        stage: Stage = "glance" if is_brief and "glance" in stages else "first"
        self.request: Transcribe | None = replace(request, stage=stage)
        self.transcript = Transcript(())
        self._stages, self._lang = stages, lang

    def advance(self, result: Transcript, assess: Assess, hurried: bool = False) -> None:
        """Takes the answer to `request`, and decides or asks again. In a hurry there is no second opinion."""
        assert self.request
        stage, expectation = self.request.stage, self.request.expectation
        if stage == "unprompted":
            result = reconciled(self.transcript, result, self._lang)
        elif stage == "second":
            result = pooled(self.transcript, result)
        following: Stage | None = None
        if stage == "glance":
            following = None if assess(result) == Certainty.SETTLED else "first"
        elif (
            stage == "first"
            and "second" in self._stages
            and not hurried
            and assess(result) == Certainty.UNSURE
        ):
            following = "second"
        elif (
            stage != "unprompted"
            and "unprompted" in self._stages
            and expectation.closed
            and expectation.cross_check
        ):
            following = (
                "unprompted" if result.hypotheses and result.hypotheses[0].log_probability < _CLEAR else None
            )
        self.transcript, self.request = result, replace(self.request, stage=following) if following else None


def pooled(first: Transcript, second: Transcript) -> Transcript:
    """The hypotheses of both, as one mixture."""
    mass: dict[str, float] = defaultdict(float)
    for transcript, share in ((first, 1 - _SECOND_SHARE), (second, _SECOND_SHARE)):
        for text, probability in transcript.shares(out_of=1):
            mass[text] += share * probability
    return Transcript.of_probabilities(mass) if second.hypotheses else first


def reconciled(prompted: Transcript, unprompted: Transcript, lang: str) -> Transcript:
    """Merges both hearings. A prompted wording loses probability unless an unprompted one sounds like it."""
    mass: dict[str, float] = defaultdict(float)
    witnesses, difference = unprompted.shares(), open_sounds(lang).difference
    for text, probability in prompted.shares(out_of=1):
        support = sum(share * likeness(difference(text, witness), "phrase") for witness, share in witnesses)
        mass[text] += min(1.0, support / _ENOUGH) * probability
    for text, probability in unprompted.shares(out_of=1):
        mass[text] += _UNPROMPTED_WEIGHT * probability
    return Transcript.of_probabilities(mass)
