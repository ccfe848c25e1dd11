"""Retell a saved game. A term that is still in play stays secret."""

import argparse
from pathlib import Path

from host.dialogue.routing.slurs import without_slurs
from host.runtime.saves import saved_games
from host.runtime.saves.journal import read_journal
from host.runtime.saves.retelling import retell
from host.screens.escaping import printable, warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help="a saved game (default: the latest one)")
    parser.add_argument("--list", action="store_true", help="list the saved games, the latest first")


def run(args: argparse.Namespace) -> int:
    if args.list:
        for game in saved_games.latest_first(warn=warn):
            state = "finished" if game.finished else "unfinished"
            setup = game.header.setup
            print(game.path, state, _shown(", ".join(setup.players), setup.lang), sep="\t")
        return 0
    if_none = "There is no saved game to retell. Play one with `party-host`."
    saved = read_journal(args.file) if args.file else saved_games.latest(lambda _: True, warn, if_none)
    for line in retell(saved):
        print(_shown(line, saved.header.setup.lang))
    if saved.damaged_line is not None:
        warn(f"Line {saved.damaged_line} of {saved.path} is damaged, so the story ends there.")
    return 0


def _shown(text: str, lang: str) -> str:
    return without_slurs(printable(text), lang)
