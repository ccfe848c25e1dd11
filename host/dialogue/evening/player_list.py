"""The list of who plays, while it is being told: in order, in teams, and with every change undoable."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from host.dialogue.evening.lineup import LONGEST_NAME, shortened


class Seat(NamedTuple):
    name: str  # empty for "me", until the host learns who that is
    team: int = 0


class PlayerList:
    def __init__(self, most: int) -> None:
        self.seats: list[Seat] = []
        self._most = most
        self._earlier: list[list[Seat]] = []

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.name]

    @property
    def teams(self) -> list[list[str]]:
        numbers = sorted({seat.team for seat in self.seats if seat.name})
        return [[seat.name for seat in self.seats if seat.name and seat.team == it] for it in numbers]

    @property
    def awaits_speaker(self) -> bool:
        return any(not seat.name for seat in self.seats)

    def add(self, sides: Sequence[Sequence[str]]) -> dict[str, str]:
        """Returns what each namesake is called, with the name that was said."""
        said = [shortened(name) for side in sides for name in side]
        self._earlier.append(list(self.seats))
        # Several names that are there already: the list is being said again, perhaps in teams.
        if len(repeated := set(said) & set(self.names)) > 1:
            self.seats = [seat for seat in self.seats if seat.name not in repeated]
        if self.awaits_speaker and len(said) == 1 and said[0] in self.names:  # "me" has been named already
            self.seats = [seat for seat in self.seats if seat.name]
            return {}
        last_team = max((seat.team for seat in self.seats), default=0)
        team = last_team if sides[1:] else self._smallest_team()
        namesakes: dict[str, str] = {}
        for at, side in enumerate(sides):
            if at > 0 and any(seat.team == team for seat in self.seats):
                team += 1
            for name in map(shortened, side):
                if not name:
                    self.seats += [] if self.awaits_speaker else [Seat("", team)]
                elif len(self.seats) < self._most:
                    called = self._distinct(name)
                    namesakes |= {called: name} if called != name else {}
                    if self.awaits_speaker and "" not in said:
                        self._replace("", called)
                    else:
                        self.seats.append(Seat(called, team))
        return namesakes

    def rename(self, wrong: str, right: str) -> str:
        """Returns what the player is called now."""
        self._earlier.append(list(self.seats))
        called = self._distinct(shortened(right), besides=wrong)
        self._replace(wrong, called)
        return called

    def remove(self, names: Collection[str]) -> None:
        self._earlier.append(self.seats)
        self.seats = [seat for seat in self.seats if seat.name not in names]

    def start_with(self, names: Iterable[str]) -> None:
        self._earlier.append(self.seats)
        self.seats = [Seat(name) for name in names]

    def undo(self) -> bool:
        if not self._earlier:
            return False
        self.seats = self._earlier.pop()
        return True

    def _replace(self, old: str, new: str) -> None:
        self.seats = [Seat(new, seat.team) if seat.name == old else seat for seat in self.seats]

    def _distinct(self, name: str, besides: str = "") -> str:
        taken = {other.casefold() for other in self.names if other != besides}
        numbered = (name if n == 1 else f"{name[: LONGEST_NAME - 3].strip()} {n}" for n in count(1))
        return next(called for called in numbered if called.casefold() not in taken)

    def _smallest_team(self) -> int:
        teams = [seat.team for seat in self.seats]
        return min(sorted(set(teams), reverse=True), key=teams.count, default=0)
