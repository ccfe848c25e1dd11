"""Check a file of your own cards."""

import argparse
import sys
from pathlib import Path

from host.decks.clients import trait_lines
from host.decks.deck import Card, identity, text_of
from host.engine.cards import CategoryTask, Term
from host.engine.clients import Client


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["check"], help="print the cards as understood, with warnings")
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, .xlsx or a plain list")


def run(args: argparse.Namespace) -> int:
    from host.decks.importing.review import review
    from host.decks.importing.user_deck import read_file

    reading = read_file(args.file, args.lang)
    deck = reading.deck()
    cards: tuple[Card, ...] = (*deck.terms, *deck.bombs, *deck.clients)
    for card in cards:
        print(f"{identity(card)[0]:<9} {text_of(card)}  [{_details(card, args.lang)}]")
    sys.stdout.flush()
    for warning in (*reading.warnings, *review(reading.entries.values(), args.lang)):
        print(f"Warning: {warning}", file=sys.stderr)
    counts = f"Terms: {len(deck.terms)}. Bomb tasks: {len(deck.bombs)}. Clients: {len(deck.clients)}."
    print(counts, file=sys.stderr)
    return 0


def _details(card: Card, lang: str) -> str:
    if isinstance(card, Client):
        return "; ".join([card.sex, *(f"{label}: {text}" for label, text in trait_lines(card, lang))])
    if isinstance(card, Term) and card.open:
        return f"value {card.value}, open"
    if isinstance(card, CategoryTask) and card.answers:
        return f"value {card.value}, answers: {' | '.join(card.answers)}"
    return f"value {card.value}"
