"""Carry on with a saved game. A ticking bomb or a running hourglass comes back paused."""

import argparse
from pathlib import Path

from host.cli import options
from host.cli.decks import add_audience
from host.cli.hosting import host
from host.decks.deck import Deck
from host.errors import HostError
from host.runtime.saves import saved_games
from host.runtime.saves.journal import read_journal
from host.screens.escaping import warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, help="a saved game (default: the latest unfinished one)"
    )
    options.add_table(parser)
    add_audience(parser)


def run(args: argparse.Namespace) -> int:
    if_none = "There is no unfinished game to resume. Start one with `party-host`."
    saved = (
        read_journal(args.file) if args.file else saved_games.latest(saved_games.can_resume, warn, if_none)
    )
    if saved.finished:
        raise HostError(f"The game in {saved.path} is over. `party-host replay` retells it.")
    return host(args, "one_game", saved.header.setup, Deck(), resume=saved.path)
