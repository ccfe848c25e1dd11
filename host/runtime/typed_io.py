"""What stands in for all audio in a typed game."""

import time
from collections.abc import Callable, Iterable

from host.hearing import Certainty, Expectation, Heard, Transcript

STEP = 0.01


class Mute:
    """Every line is over at once."""

    volume = speed = 1.0

    def say(self, text: str) -> int:
        return 0

    def is_done(self, ticket: int) -> bool:
        return True

    def _ignore(self, what: bool | Iterable[str] = "") -> None:
        """Nothing is played."""

    sound = say
    cue = ticking = hush = prepare = _ignore


class TypedIO:
    level = fault = None
    sources = dropouts = ()

    def __init__(self) -> None:
        self.speech = Mute()
        self.hurry = False  # once the input has ended, the clock runs without sleeping
        self._origin = time.monotonic()

    def now(self) -> float:
        return time.monotonic() - self._origin

    def step(self, expectation: Expectation, assess: Callable[[Transcript], Certainty]) -> list[Heard]:
        if self.hurry:
            self._origin -= 5 * STEP
        else:
            time.sleep(STEP)
        return []

    def pending_since(self) -> None:
        return None
