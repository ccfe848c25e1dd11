"""What is one phone's alone: the answer to what it last asked, and the moment that its taps belong to."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple


class _Reply(NamedTuple):
    lines: tuple[str, ...]
    moment: str  # it is dropped when this has passed
    until: float  # and there was time to read it


class SeatScreens:
    def __init__(self) -> None:
        self._situation: Hashable = None
        self._situations = 0
        self._taps: Counter[str] = Counter()
        self._replies: dict[str, _Reply] = {}

    def follow(self, situation: Hashable) -> None:
        self._situations += situation != self._situation
        self._situation = situation

    def moment(self, seat: str) -> str:
        """Changes when the game moves on, and with each tap of this phone, but not with another's."""
        return f"{self._situations}.{self._taps[seat]}"

    def note_tap(self, seat: str) -> None:
        self._taps[seat] += 1

    def answer(self, seat: str, lines: Sequence[str], until: float = 0.0) -> None:
        self._replies[seat] = _Reply(tuple(lines), self.moment(seat), until)

    def reply(self, seat: str, now: float) -> tuple[str, ...]:
        reply = self._replies.get(seat)
        return reply.lines if reply and (reply.moment == self.moment(seat) or now < reply.until) else ()
