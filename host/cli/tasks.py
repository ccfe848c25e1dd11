"""List every bomb task in the deck, one TASK a line."""

import argparse

from host.cli.decks import add_audience, add_own_cards, deck_from, own_cards
from host.decks.tasks import dealt_tasks


def configure(parser: argparse.ArgumentParser) -> None:
    add_own_cards(parser)
    add_audience(parser)


def run(args: argparse.Namespace) -> int:
    deck = deck_from(args, own_cards(args))
    for task in dealt_tasks(sorted(deck.bombs, key=str)):
        print(task)
    return 0
