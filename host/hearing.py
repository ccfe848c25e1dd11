"""The messages that pass between the recognisers, the judge and the dialogue."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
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
    amid_talk: bool = False  # cut out of running talk: good for an answer, too weak for a bare command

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

    def shares(self) -> list[tuple[str, float]]:
        """Each hypothesis with its share of the belief.

        Whisper writes some word for any noise, but gives it little probability. So a lone word gets no more
        than its probability, while a sentence, which is improbable even when it was said, is scaled up.
        """
        weights = [math.exp(min(each.log_probability, 0)) for each in self.hypotheses]
        return [
            (each.text, weight / max(sum(weights), max(len(each.text.split()), 1) ** -3))
            for each, weight in zip(self.hypotheses, weights, strict=True)
        ]


@dataclass(frozen=True)
class Origin:
    source: str = "microphone"
    seat: str | None = None  # the player whose device it is
    private: bool = False  # the table has not heard it, so no shared screen may show it


KEYBOARD = Origin("keyboard")


@dataclass(frozen=True)
class Heard:
    """A transcript, with the times on the host's clock at which the speech began and ended."""

    transcript: Transcript
    started: float
    ended: float
    origin: Origin = Origin()


@dataclass(frozen=True)
class Expectation:
    """What the host is listening for."""

    phrases: tuple[str, ...] = ()  # expected wordings: commands, names, a term
    closed: bool = False  # nothing but the phrases matters now, so a grammar is safe
    short_answers: bool = False  # a lone word is awaited: end utterances sooner, cut a near word out of talk
    hint: str = ""  # an expected wording that only a second opinion may lean towards
    cross_check: bool = False  # a faint likeness would count as a reply, so beware of the prompt's words


class Certainty(IntEnum):
    """How well a transcript serves the game."""

    UNSURE = 0  # worth a second opinion
    SURE = 1
    SETTLED = 2  # even if it comes from a first glance
