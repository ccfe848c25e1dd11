"""Simulated bureaus: whole games for `simulate`, and the players' lines for `demo`."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from host.decks.deck import Deck
from host.engine import punk
from host.engine.clients import TRAITS
from host.engine.core import Event
from host.engine.punk_bots import play_out
from host.engine.punk_sight import sight
from host.engine.punk_state import TOLD_TRAITS, Choose, Deal, EndDebate, MarkTraits, Measure, Object, Offer
from host.engine.setup import Setup
from host.games.punk.announcements import cast
from host.games.punk.bureaus import seating_for, stock_for
from host.games.punk.scene import PunkScene

# Roughly how long a table takes over a move and the narration after it.
_SECONDS = {Deal: 0, MarkTraits: 15, Offer: 20, Choose: 25, Object: 10, EndDebate: 45, Measure: 30}
_SHORT_MOVE = 5


def simulate(setup: Setup, deck: Deck) -> Iterator[tuple[float, Event]]:
    seating, now = replace(seating_for(setup), on_paper=()), 0.0
    stock = stock_for(seating, deck.clients, setup.seed)
    yield from ((now, event) for event in punk.start(seating)[1])
    for action, _, events in play_out(seating, stock.dealt_from, setup.seed):
        now += _SECONDS.get(type(action), _SHORT_MOVE)
        yield from ((now, event) for event in events)


def actor(scene: PunkScene, random: Random) -> tuple[str, str] | None:
    if not scene.is_waiting or not scene.progress.asked:
        return None
    key, values = _reply(scene, random)
    who = scene.state.seating.staff(scene.player_to_act or scene.staffed[0])[0]
    return who, scene.lines.line(f"punk.actor.{key}", **values)


def _reply(scene: PunkScene, random: Random) -> tuple[str, dict[str, object]]:
    state, progress, played = scene.state, scene.progress, scene.state.round
    if progress.correcting:
        return "never_mind", {}
    if progress.pitching:
        return "done", {}
    if scene.doubt.awaits_yes:
        return "yes", {}
    who = scene.player_to_act or ""
    seen = sight(state, who)
    match state.phase:
        case "heart" | "offers" if seen.playable:
            return "place", {"n": random.randint(1, len(seen.playable))}
        case "heart" | "offers":
            theirs = [client for client in scene.clients.values() if client not in scene.stock.dealt_from]
            playable = [client for client in theirs if punk.may_present(state, who, client)]
            unplayed = [client for client in playable if client not in state.gone]
            return "present", {"name": random.choice(unplayed or playable).name}
        case "traits":
            free = [name for name in TRAITS if name not in scene.marked]
            traits = random.sample(free, TOLD_TRAITS - len(TRAITS) + len(free))
            return "traits", {"traits": scene.descriptions.trait_names(traits)}
        case "choice":
            return "choose", {"name": random.choice(played.offers).client.name}
        case "objection":
            # The first round always has an objection, so that the shortest demo shows one.
            return "object" if played.number == 1 or random.random() < 0.3 else "pass", {}
        case "tips":
            return "tip", {"name": cast(played)[random.choice(("chosen", "rival"))]}
    return "ready", {}
