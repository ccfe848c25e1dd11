"""Decides whether an utterance has been heard well enough, or needs a second opinion."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from host.hearing import Certainty, Transcript
from host.recognition.recogniser import Stage, Transcribe

Assess = Callable[[Transcript], Certainty]

_SECOND_SHARE = 0.7


class Cascade:
    """The hearings of one utterance. `request` is the next one, and None once `transcript` is final."""

    def __init__(self, request: Transcribe, stages: frozenset[Stage]) -> None:
        self.request: Transcribe | None = request
        self.is_settled = False  # so clear an answer that the speaker's pause need not be waited out
        self._stages, self._heard = stages, Transcript(())

    @property
    def transcript(self) -> Transcript:
        """Empty if the wording "", which stands for no speech, is likelier than not."""
        is_noise = dict(self._heard.shares(out_of=1)).get("", 0.0) > 0.5
        return Transcript(tuple(each for each in self._heard.hypotheses if each.text and not is_noise))

    def advance(self, result: Transcript, assess: Assess, hurried: bool = False) -> None:
        """Takes the answer to `request`, and decides or asks again. In a hurry there is no second opinion."""
        assert self.request
        request, self.request = self.request, None
        self._heard = pooled(self._heard, result) if request.stage == "second" else result
        transcript = self.transcript
        certainty = assess(transcript) if transcript.hypotheses else Certainty.SURE
        self.is_settled = certainty == Certainty.SETTLED
        if (
            certainty == Certainty.UNSURE
            and request.stage == "first"
            and "second" in self._stages
            and not hurried
        ):
            self.request = replace(request, stage="second")


def pooled(first: Transcript, second: Transcript) -> Transcript:
    """The hypotheses of both, as one mixture."""
    mass: dict[str, float] = defaultdict(float)
    for transcript, share in ((first, 1 - _SECOND_SHARE), (second, _SECOND_SHARE)):
        for text, probability in transcript.shares(out_of=1):
            mass[text] += share * probability
    return Transcript.of_probabilities(mass) if second.hypotheses else first
