"""Turns the shared flags into a hosted evening."""

import argparse
from pathlib import Path

from host.cli import options
from host.cli.decks import own_cards
from host.decks.deck import Deck
from host.engine.setup import Setup
from host.errors import HostError
from host.runtime.evening import Mode, Plan
from host.runtime.session import Wiring, host_evening


def host(args: argparse.Namespace, mode: Mode, setup: Setup, own: Deck, resume: Path | None = None) -> int:
    settings = options.settings_from(args)
    if args.tv and args.phones is False:
        raise HostError("--tv needs the pages that --no-phones switches off. Leave one of them out.")
    phones = None if args.tv and not settings.phones else settings.phones
    replace = getattr(args, "replace", False)
    plan = Plan(mode, setup, own, replace, phones, settings.port, resume, asleep=mode == "serve")
    record = getattr(args, "record", None)
    plan.is_seeded = getattr(args, "seed", None) is not None or record is not None
    play_out = getattr(args, "rounds", None) is not None
    command = _replay_command(args, plan) if record else ()
    wiring = Wiring(settings, args.log, args.type, args.listen, None, play_out, record, command, tv=args.tv)
    host_evening(plan, wiring)
    return 0


def _replay_command(args: argparse.Namespace, plan: Plan) -> tuple[str, ...]:
    """The arguments as given, without this table's devices and files, and with what was left to chance."""
    dropped = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in ("--record", "--log", "--listen", "--input", "--output", "--voice", "--seed"):
        dropped.add_argument(flag)
    words = [
        word for word in dropped.parse_known_args(args.command_line)[1] if word not in ("--type", "--tv")
    ]
    if plan.resume:
        return ("resume", "COPY", *(word for word in words[1:] if Path(word) != args.file), "--type")
    return (*words, "--lang", plan.setup.lang, "--seed", str(plan.setup.seed), "--type")


def host_by_voice(args: argparse.Namespace, mode: Mode) -> int:
    setup = Setup("", args.lang, options.seed_from(args), rules=options.settings_from(args).rules)
    return host(args, mode, setup, own_cards(args))
