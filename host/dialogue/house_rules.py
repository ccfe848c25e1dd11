"""How a game declares a house rule. The command line and the lobby are built from the declarations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from host.understanding.intents import Command


@dataclass(frozen=True)
class HouseRule:
    """Its sentences are in the phase "<game>.lobby". The line "<game>.set.<intent>" confirms a change."""

    name: str  # the field of HouseRules, and the flag
    kind: type | tuple[str, ...]  # bool, int, float (seconds) or the choices
    help: str
    switches: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # intent: the fields that it sets
    # The intent `name` sets it to one of `numbers`, which its sentences hold in this slot.
    slot: str = ""
    numbers: Sequence[int] = ()
    default: int = 0  # for a free wording that names no number, such as "let's play with lives"

    def number_in(self, command: Command) -> int:
        said = [int(it) for it in (command.value, *command.mentioned("number")) if it.isdecimal()]
        return min(max(said[0] if said else self.default, self.numbers[0]), self.numbers[-1])


def choice(name: str, choices: tuple[str, ...], help: str) -> HouseRule:
    """A rule whose every choice is an intent."""
    return HouseRule(name, choices, help, {value: {name: value} for value in choices})


# Rules that several games share. Every lobby hears REFEREE's sentences, so every game lists it.
REFEREE = choice("referee", ("strict", "normal", "generous"), "how unsure words are judged")
_LENGTHS = {"short": {"short": True, "goal": None}, "long": {"short": False, "goal": None}}
BOARD = (
    HouseRule("short", bool, "a short board", _LENGTHS),
    HouseRule("goal", int, "a board of this length"),
)
WAYS = ("phones", "paper", "screen")
SECRETS = HouseRule("secrets", WAYS, "how cards are shown")  # the lobby checks a spoken choice itself
