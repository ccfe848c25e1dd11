"""How a game declares a house rule. The command line and the lobby are built from the declarations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from host.dialogue.narrator import Narrator
from host.engine.setup import HouseRules, Setup
from host.understanding.intents import ANYONE, Command, Intent, Slot


@dataclass(frozen=True)
class HouseRule:
    """Its sentences are in the phase "setup.lobby". The line "<game>.set.<intent>" confirms a change."""

    name: str  # the field of HouseRules, and the flag
    kind: type | tuple[str, ...]  # bool, int, float (seconds) or the choices
    help: str
    switches: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # intent: the fields that it sets
    numbers: range = range(0)  # if it has any, the intent `name` sets it to one of them
    default: int | None = None  # for a wording that names no number, such as "let's play with lives"
    usual: tuple[int, ...] = ()  # the numbers that its button goes through
    is_for_bots: bool = False

    def applies_to(self, setup: Setup) -> bool:
        return not self.is_for_bots or setup.bots > 0

    @property
    def intents(self) -> dict[str, Intent]:
        kinds = ("duration", "number") if self.kind is float else ("number",)
        slot = Slot("numbers", kinds, default=self.default)
        switches = dict.fromkeys(self.switches, Intent(right=ANYONE, chains=2))
        return switches | ({self.name: Intent(right=ANYONE, slots=(slot,), chains=2)} if self.numbers else {})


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
MOST_ROUNDS = 20
WAYS = ("phones", "paper", "screen")
SECRETS = HouseRule("secrets", WAYS, "how cards are shown")  # the lobby checks a spoken choice itself


def spoken_ways(lines: Narrator) -> dict[str, str]:
    return {word: way for way in WAYS for word in lines.wordings(f"setup.way.{way}")}


def as_long_as_wished(rules: HouseRules, wish: Command) -> HouseRules:
    """Takes the number of rounds from a wish such as "the bomb, three rounds"."""
    if not wish.numbers:
        return rules
    return replace(rules, rounds=min(max(wish.numbers[0], 1), MOST_ROUNDS), lives=None)
