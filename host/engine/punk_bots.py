"""Computer-run bureaus. They decide from a Sight, so they cannot see what a player could not."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from host.engine.barometer import Profile, points, profile
from host.engine.clients import TRAITS, Client
from host.engine.core import Action, Event
from host.engine.punk import apply, start, to_act
from host.engine.punk_dealer import house_move
from host.engine.punk_sight import Sight, sight
from host.engine.punk_state import (
    TOLD_TRAITS,
    Choose,
    EndDebate,
    MarkTraits,
    Object,
    Offer,
    PickHeart,
    Seating,
    State,
    Tip,
    Waive,
)

# With the cards face up a computer could work out the pulse exactly, and nobody would enjoy that.
_HUNCH_ERROR = 1.3
_LEAD_TO_OBJECT = 1.0
_LEAD_TO_TIP = 0.5


def bot_move(state: State, bureau: str, seed: int, borrowed: tuple[Client, ...] = ()) -> Action:
    """The same place in the same game gives the same move, after a resume or an undo too."""
    seen = sight(state, bureau)
    seen = replace(seen, playable=seen.playable or borrowed)
    return decide(seen, Random(f"{seed} {state.round.number} {state.phase} {bureau}"))


def decide(seen: Sight, rng: Random) -> Action:
    def hunch(candidate: Profile) -> float:
        return points(seen.table[0].traits, candidate) + rng.gauss(0, _HUNCH_ERROR)

    def lead_over_chosen(bureau: str | None) -> float:
        return hunch(seen.of(bureau).traits) - hunch(seen.of(seen.chosen).traits)

    match seen.phase:
        case "heart":
            return PickHeart(rng.choice(seen.playable))
        case "traits":
            free = [name for name in TRAITS if name not in seen.fixed]
            return MarkTraits((*seen.fixed, *rng.sample(free, TOLD_TRAITS - len(seen.fixed))))
        case "offers":
            return Offer(seen.viewer, max(seen.playable, key=lambda client: hunch(profile(client))))
        case "choice":
            return Choose(max(seen.table[1:], key=lambda candidate: hunch(candidate.traits)).bureau)
        case "objection":
            keen = lead_over_chosen(seen.viewer) > _LEAD_TO_OBJECT
            return Object(seen.viewer) if keen else Waive((seen.viewer,))
        case "tips":
            # An objector stands by its own candidate.
            lead = _LEAD_TO_OBJECT if seen.rival == seen.viewer else lead_over_chosen(seen.rival)
            return Tip(seen.viewer, None if abs(lead) < _LEAD_TO_TIP else "rival" if lead > 0 else "chosen")
    return EndDebate()


def play_out(
    seating: Seating, clients: Sequence[Client], seed: int
) -> Iterator[tuple[Action, State, list[Event]]]:
    """A whole game among bots: each action, with the state and events it led to."""
    state, _ = start(seating)
    while state.phase != "over":
        action = house_move(state, clients, seed) or bot_move(
            state, to_act(state) or state.round.mediator, seed
        )
        state, events = apply(state, action)
        yield action, state, events
