"""The moves of Punk seeks Lady that no bureau makes: dealing, and reading the barometer."""

from collections.abc import Collection, Sequence
from random import Random

from host.engine.barometer import pulse
from host.engine.clients import SEXES, Client
from host.engine.core import Action
from host.engine.punk import may_present, needs_cards
from host.engine.punk_state import HAND_OF_EACH_SEX, Deal, Measure, State


def house_move(
    state: State, clients: Sequence[Client], seed: int, recent: Collection[str] = ()
) -> Action | None:
    """The move that is due, or None while the game waits for the players."""
    if needs_cards(state):
        return deal(state, clients, seed, recent)
    if state.phase == "measure":
        heart, chosen, rival = state.round.heart, state.round.chosen, state.round.rival
        assert heart and chosen
        return Measure(pulse(heart, chosen.client), pulse(heart, rival.client) if rival else None)
    return None


def borrowed_hand(
    state: State, bureau: str, pile: Sequence[Client], deck: Sequence[Client], seed: int
) -> tuple[Client, ...]:
    """What the computer plays from for somebody whose printed cards it cannot see. Those stay face down.

    It is as large as a hand and drawn anew each round, from the computer's own pile while that lasts.
    """
    free = [client for client in deck if may_present(state, bureau, client)]
    Random(f"{seed} borrow {state.round.number} {bureau}").shuffle(free)
    free.sort(key=lambda client: (client in state.gone, client not in pile))
    return tuple(it for sex in SEXES for it in [it for it in free if it.sex == sex][:HAND_OF_EACH_SEX])


def computer_pile(clients: Sequence[Client], computers: int, bureaus: int, seed: int) -> range | None:
    """A run of printed cards for the computer bureaus to draw from; None if no run leaves enough for all.

    It is their share of the deck and not their hands, so setting it aside shows nobody what they hold.
    """
    share = len(clients) * computers // bureaus // 2 * 2
    runs = [range(start, start + share) for start in range(len(clients) - share + 1)]
    fair = [
        run
        for run in runs
        if can_deal(clients[run.start : run.stop], computers)
        and can_deal([*clients[: run.start], *clients[run.stop :]], bureaus - computers)
    ]
    return Random(f"{seed} pile").choice(fair) if fair else None


def can_deal(clients: Sequence[Client], hands: int) -> bool:
    return all(sum(client.sex == sex for client in clients) >= hands * HAND_OF_EACH_SEX for sex in SEXES)


def deal(state: State, clients: Sequence[Client], seed: int, recent: Collection[str] = ()) -> Deal:
    """Clients from `recent` games lie at the bottom of the deck."""
    rng = Random(f"{seed} deal {state.round.number}")
    held = {client.name for hand in state.hands.values() for client in hand}
    gone = {client.name for client in state.gone}
    cards: dict[str, tuple[Client, ...]] = dict.fromkeys(state.hands, ())
    reshuffled: list[Client] = []
    for sex in SEXES:
        free = [client for client in clients if client.sex == sex and client.name not in held]
        deck = [client for client in free if client.name not in gone]
        rng.shuffle(deck)
        deck.sort(key=lambda client: client.name not in recent)
        for who, hand in state.hands.items():
            for _ in range(HAND_OF_EACH_SEX - sum(client.sex == sex for client in hand)):
                if not deck:
                    deck = [client for client in free if client.name in gone]
                    reshuffled += deck
                    rng.shuffle(deck)
                cards[who] += (deck.pop(),)
    return Deal({who: new for who, new in cards.items() if new}, tuple(client.name for client in reshuffled))
