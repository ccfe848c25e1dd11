"""List every bomb task in the deck, one TASK a line."""

import argparse

from host.cli.decks import add_own_cards, own_cards
from host.decks.deck import Deck, builtin_bombs, combine
from host.decks.tasks import dealt_tasks

configure = add_own_cards


def run(args: argparse.Namespace) -> int:
    deck = combine(Deck(bombs=builtin_bombs(args.lang)), own_cards(args), args.replace)
    for task in dealt_tasks(sorted(deck.bombs, key=str)):
        print(task)
    return 0
