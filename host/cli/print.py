"""Make numbered cards to print, as a PDF."""

import argparse
import os
import re
from bisect import bisect_left, bisect_right
from pathlib import Path

from host.cli.decks import add_audience, add_own_cards, deck_from, own_cards
from host.decks.deck import numbered_clients, party_cards
from host.errors import HostError
from host.files import write_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=["party", "punk"], default="party", help="default: party")
    parser.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4", help="default: a4")
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: GAME-cards-LANG.pdf")
    add_own_cards(parser)
    add_audience(parser)
    parser.add_argument("--cards", metavar="FIRST-LAST", help="only these numbers, such as 221-240")
    parser.add_argument(
        "--font", type=Path, metavar="FILE", help="a .ttf for other than Latin, Greek, Cyrillic"
    )


def run(args: argparse.Namespace) -> int:
    from host.screens.print.card_faces import client_pdf, party_pdf

    deck = deck_from(args, own_cards(args))
    if args.game == "party":
        cards = party_cards(deck)
        chosen = _chosen(args.cards, [card.number for card in cards])
        pdf = party_pdf(cards[chosen], args.lang, args.paper, args.font)
    else:
        clients = numbered_clients(deck)
        chosen = _chosen(args.cards, [number for number, _ in clients])
        pdf = client_pdf(clients[chosen], args.lang, args.paper, args.font)
    out = args.out or Path(f"{args.game}-cards-{args.lang}.pdf")
    _save(pdf, out)
    print(out)
    return 0


def _chosen(numbers: str | None, in_deck: list[int]) -> slice:
    """The deck's numbers have gaps where cards are left out for the audience."""
    if numbers is None:
        return slice(None)
    count = in_deck[-1]
    given = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", numbers)
    if not given or not 1 <= int(given[1]) <= int(given[2] or given[1]) <= count:
        raise HostError(f"--cards cannot be {numbers[:20]!r}; give a number or range within 1-{count}.")
    chosen = slice(bisect_left(in_deck, int(given[1])), bisect_right(in_deck, int(given[2] or given[1])))
    if not in_deck[chosen]:
        raise HostError(f"--cards {numbers} holds only adult cards; give others, or add --audience adults.")
    return chosen


def _save(pdf: bytes, out: Path) -> None:
    """An earlier PDF is replaced in one step, and any other file is left alone."""
    target = Path(os.path.realpath(out))
    try:
        if target.exists() and not _may_replace(target):
            raise HostError(f"{out} exists and is not a PDF file; choose another name with --out.")
        write_file(target, pdf)
    except OSError as error:
        raise HostError(f"{out} cannot be written ({error.strerror}); choose another --out.") from error


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(5) in (b"", b"%PDF-")
