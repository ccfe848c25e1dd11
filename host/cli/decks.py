"""Check a file of your own cards."""

import argparse
import sys
from pathlib import Path
from typing import get_args

from host.decks.audience import deck_for
from host.decks.clients import trait_lines
from host.decks.deck import Card, Deck, cards_in, combine, identity, text_of
from host.engine.cards import CategoryTask, Term
from host.engine.clients import Client
from host.engine.setup import Audience
from host.errors import HostError
from host.screens.escaping import warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["check"], help="print the cards as understood, with warnings")
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, .xlsx or a plain list")


def run(args: argparse.Namespace) -> int:
    from host.decks.importing.review import review
    from host.decks.importing.user_deck import read_file

    reading = read_file(args.file, args.lang)
    deck = reading.deck()
    for card in cards_in(deck):
        print(f"{identity(card)[0]:<9} {text_of(card)}  [{_details(card, args.lang)}]")
    sys.stdout.flush()
    for warning in (*reading.warnings, *review(reading.entries.values(), args.lang)):
        print(f"Warning: {warning}", file=sys.stderr)
    counts = f"Terms: {len(deck.terms)}. Bomb tasks: {len(deck.bombs)}. Clients: {len(deck.clients)}."
    print(counts, file=sys.stderr)
    return 0


def add_own_cards(parser: argparse.ArgumentParser) -> None:
    """The flags by which other commands take such a file."""
    parser.add_argument("--deck", type=Path, metavar="FILE", help="add your own cards")
    parser.add_argument("--replace", action="store_true", help="use them in place of the built-in ones")


def add_audience(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--audience",
        choices=get_args(Audience),
        help="kids: easy cards; family: no adult cards or swear words (default: adults)",
    )


def audience_from(args: argparse.Namespace) -> Audience:
    audience: Audience = args.audience or args.settings.rules.audience
    return audience


def deck_from(args: argparse.Namespace, own: Deck) -> Deck:
    """The audience's built-in cards together with the user's."""
    return combine(deck_for(args.lang, audience_from(args)), own, args.replace)


def own_cards(args: argparse.Namespace) -> Deck:
    if args.deck is None:
        if args.replace:
            raise HostError("--replace needs your own cards. Add --deck FILE.")
        return Deck()
    from host.decks.importing.user_deck import read_deck

    deck, warnings = read_deck(args.deck, args.lang)
    for warning in warnings:
        warn(warning)
    return deck


def _details(card: Card, lang: str) -> str:
    if isinstance(card, Client):
        return "; ".join([card.sex, *(f"{label}: {text}" for label, text in trait_lines(card, lang))])
    if isinstance(card, Term) and card.open:
        return f"value {card.value}, open"
    if isinstance(card, CategoryTask) and card.answers:
        return f"value {card.value}, answers: {' | '.join(card.answers)}"
    return f"value {card.value}"
