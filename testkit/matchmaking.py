"""How the Love Barometer rates a deck's couples, and what listening is worth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import mean

from host.engine.barometer import points, profile, pulse
from host.engine.clients import TRAITS, Client
from host.engine.punk_state import TOLD_TRAITS


@dataclass(frozen=True)
class Choices:
    blind: float  # mean pulse of a candidate taken at random
    listening: float  # of the favourite by the told traits
    best: float
    overturned: float  # share of rounds in which another candidate beats the favourite


def spread(clients: Sequence[Client]) -> Counter[int]:
    women = [client for client in clients if client.sex == "woman"]
    return Counter(pulse(woman, man) for woman in women for man in clients if man.sex == "man")


def choices(clients: Sequence[Client], bureaus: int, rounds: int) -> Choices:
    """The listener uses only the three told traits of both clients, not the rest of its own card."""
    rng = Random(1)
    rows = []
    for _ in range(rounds):
        heart = rng.choice(clients)
        told = rng.sample(TRAITS, TOLD_TRAITS)
        candidates = rng.sample([client for client in clients if client.sex != heart.sex], bureaus - 1)
        hunches = [points(profile(heart, told), profile(candidate, told)) for candidate in candidates]
        pulses = [pulse(heart, candidate) for candidate in candidates]
        favourite = pulses[hunches.index(max(hunches))]
        rows.append((mean(pulses), favourite, max(pulses), max(pulses) > favourite))
    return Choices(*(mean(column) for column in zip(*rows, strict=True)))
