"""Gives each person a number for their avatar and colour, which they keep while they are at the table."""

from collections.abc import Sequence
from itertools import count


class Looks:
    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def of(self, names: Sequence[str]) -> dict[str, int]:
        """A newcomer gets the lowest free number, so whoever is renamed mostly keeps theirs."""
        numbers = {name: self._numbers[name] for name in names if name in self._numbers}
        free = (it for it in count() if it not in numbers.values())
        for name in names:
            if name not in numbers:
                numbers[name] = next(free)
        if names:
            self._numbers = numbers
        return numbers
