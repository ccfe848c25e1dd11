"""What has been asked and answered since the last move. None of it is saved: a resumed game asks again."""

import math
from dataclasses import dataclass, field

from host.engine.clients import TraitName


@dataclass
class Progress:
    asked: bool = False  # the question has been put, so short answers count
    follow_up: bool = False  # the same question just went to somebody else, so a name is enough
    marked: list[TraitName] = field(default_factory=list)  # traits named so far
    ruled_out: tuple[str, ...] = ()  # candidates whom the mediator does not want
    pitching: str | None = None  # the bureau that is presenting its client itself
    correcting: bool = False  # a tip of the last round was misheard
    whose_tip: str | None = None
    at_screen: tuple[str, float] | None = None  # the bureau called to it, and when its hand comes up


@dataclass
class Reveal:
    """How much of a measured round the table has been told. Screens show no more than that."""

    unbroken_since: float | None = None  # when it began; None once the table has had its say
    begun: int = 0  # couples that have been put on the barometer
    beating_since: float = math.inf  # when the heartbeat of the latest began
    told: int = 0  # couples whose pulse has been said
