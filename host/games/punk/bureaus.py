"""Who runs the bureaus, and which cards the host deals from."""

from collections.abc import Sequence
from dataclasses import dataclass

from host.decks.deck import Deck
from host.engine.clients import Client
from host.engine.core import Action
from host.engine.punk_dealer import can_deal, computer_pile
from host.engine.punk_state import GOAL, HAND_OF_EACH_SEX, MAX_BUREAUS, SHORT_GOAL, Offer, PickHeart, Seating
from host.engine.setup import HouseRules, Setup
from host.errors import HostError

# The same in every language. Saved games hold these names, so they never change.
COMPUTERS = ("Venus", "Casanova", "Aphrodite", "Apollo", "Juno", "Orpheus")


@dataclass(frozen=True)
class Stock:
    dealt_from: tuple[Client, ...]
    set_aside: range = range(0)  # the places in the deck of the printed cards that the computer draws from


def goal_for(rules: HouseRules) -> int:
    return rules.goal or (SHORT_GOAL if rules.short else GOAL)


def seating_for(setup: Setup) -> Seating:
    """Beyond six people, the last neighbours in the list share in pairs."""
    alone = len(setup.players) - 2 * max(0, len(setup.players) - MAX_BUREAUS)
    partners = dict(zip(setup.players[alone + 1 :: 2], setup.players[alone::2], strict=True))
    owners = tuple(name for name in setup.players if name not in partners)
    taken = {name.casefold() for name in setup.players}
    computers = [name for name in COMPUTERS if name.casefold() not in taken][: max(0, setup.bots)]
    rules = setup.rules
    return Seating(
        (*owners, *computers),
        goal_for(rules),
        rules.any_couple,
        on_paper=owners if rules.secrets == "paper" else (),
        computers=tuple(computers),
        partners=partners,
        on_screen=rules.secrets == "screen",
    )


def stock_for(seating: Seating, clients: Sequence[Client], seed: int) -> Stock:
    bureaus = len(seating.bureaus)
    if not can_deal(clients, bureaus):
        each = bureaus * HAND_OF_EACH_SEX
        raise HostError(f"{bureaus} bureaus need {each} women and {each} men. Add clients to the deck.")
    if not seating.on_paper:
        # A client who shares a player's name would muddle every sentence.
        players = {name.casefold() for name in (*seating.bureaus, *seating.partners)}
        strangers = tuple(client for client in clients if client.name.casefold() not in players)
        return Stock(strangers if can_deal(strangers, bureaus) else tuple(clients))
    computers = bureaus - len(seating.on_paper)
    pile = computer_pile(clients, computers, bureaus, seed) if computers else range(0)
    if pile is None:
        raise HostError("No run of cards can be set aside for the computer. List women and men in turn.")
    return Stock(tuple(clients[pile.start : pile.stop]), pile)


def check_deck(setup: Setup, deck: Deck) -> None:
    stock_for(seating_for(setup), deck.clients, setup.seed)


def clients_seen(actions: Sequence[Action]) -> list[str]:
    return [action.client.name for action in actions if isinstance(action, PickHeart | Offer)]
