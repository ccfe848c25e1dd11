"""The messages that pass between the recognisers, the judge and the dialogue."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum


@dataclass(frozen=True)
class Hypothesis:
    text: str
    log_probability: float = 0.0


@dataclass(frozen=True)
class Transcript:
    """What one utterance may have been, best first. Empty when it held no speech."""

    hypotheses: tuple[Hypothesis, ...]
    typed: bool = False
    amid_talk: bool = False  # cut out of running talk: may be an answer, but a command needs "host"

    @classmethod
    def of_typed(cls, text: str) -> "Transcript":
        return cls((Hypothesis(text),), typed=True)

    @classmethod
    def of_probabilities(cls, mass: Mapping[str, float]) -> "Transcript":
        ranked = sorted(filter(mass.get, mass), key=mass.__getitem__, reverse=True)
        return cls(tuple(Hypothesis(text, math.log(mass[text])) for text in ranked))

    def __str__(self) -> str:
        scored = ", ".join(f"{each.text!r} {each.log_probability:.2f}" for each in self.hypotheses)
        return scored + " (typed)" * self.typed + " (amid talk)" * self.amid_talk

    @property
    def text(self) -> str:
        return self.hypotheses[0].text if self.hypotheses else ""

    def shares(self, out_of: float | None = None) -> list[tuple[str, float]]:
        """Each wording's probability, as a share of `out_of` or of their sum if that is more.

        What the sum lacks of `out_of` stands for "none of these": 1 keeps the recogniser's probabilities, and
        0 only compares the wordings. By default it is 1 for a lone word, which Whisper writes for any noise,
        and less for a sentence, which is improbable even when it was said.
        """
        weights = [(each.text, math.exp(max(each.log_probability, -200.0))) for each in self.hypotheses]
        total = sum(weight for _, weight in weights)
        return [
            (text, weight / max(total, max(len(text.split()), 1) ** -3 if out_of is None else out_of))
            for text, weight in weights
        ]


@dataclass(frozen=True)
class Origin:
    source: str = "microphone"
    seat: str | None = None  # the player whose device it is
    private: bool = False  # the table has not heard it, so no shared screen may show it


KEYBOARD = Origin("keyboard")


@dataclass(frozen=True)
class Voiceprint:
    timbre: tuple[float, ...] = field(repr=False)  # of unit length
    decibels: float


@dataclass(frozen=True)
class Heard:
    """A transcript, with the times on the host's clock at which the speech began and ended."""

    transcript: Transcript
    started: float
    ended: float
    origin: Origin = Origin()
    voice: Voiceprint | None = None  # only from the table's microphone


@dataclass(frozen=True)
class Expectation:
    """What the host is listening for."""

    phrases: tuple[
        str, ...
    ] = ()  # scored beside the free wordings: commands, names, a term, a category's list
    closed: bool = False  # nothing but the phrases matters now
    short_answers: bool = False  # awaits a lone word: so utterances end sooner
    short_replies: bool = False  # a word amid talk may be a reply or a guess


class Certainty(IntEnum):
    """How well a transcript serves the game."""

    UNSURE = 0  # worth a second opinion
    SURE = 1
    SETTLED = 2  # so clear an answer that the speaker's pause need not be waited out
