"""List every bomb task in the deck, one TASK a line."""

import argparse
import sys
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", type=Path, metavar="FILE", help="add your own cards")
    parser.add_argument("--replace", action="store_true", help="use them in place of the built-in ones")


def run(args: argparse.Namespace) -> int:
    from host.decks.deck import Deck, builtin_bombs, combine
    from host.decks.tasks import dealt_tasks
    from host.errors import HostError

    deck = Deck(bombs=builtin_bombs(args.lang))
    if args.deck:
        from host.decks.importing.user_deck import read_deck

        own, warnings = read_deck(args.deck, args.lang)
        for warning in warnings:
            print(warning, file=sys.stderr)
        deck = combine(deck, own, args.replace)
    elif args.replace:
        raise HostError("--replace needs your own cards. Add --deck FILE.")
    for task in dealt_tasks(sorted(deck.bombs, key=str)):
        print(task)
    return 0
