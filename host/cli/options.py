"""The flags that several commands share, and what they make."""

import argparse
import secrets
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from host.cli.decks import add_audience, add_own_cards
from host.dialogue.evening import lineup
from host.engine.setup import HouseRules, Setup, Team
from host.errors import HostError
from host.games import GAMES
from host.runtime.settings import Settings

T = TypeVar("T", bound=msgspec.Struct)

_EVENING_RULES = ("audience", "box", "narration")  # their flags are the same whichever games declare them
_FLAG_FORMS: dict[type, dict[str, Any]] = {
    bool: {"action": argparse.BooleanOptionalAction},
    int: {"type": int, "metavar": "N"},
    float: {"type": float, "metavar": "SECONDS"},
}


def add_ears_and_voice(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("sound")
    group.add_argument("--ears", choices=("whisper", "vosk"), help="the recogniser")
    group.add_argument("--model", metavar="NAME", help="one model from `party-host models`, or a folder")
    group.add_argument("--voice", choices=("system", "piper", "none"), help="the host's voice")
    group.add_argument("--output", metavar="DEVICE", help="the loudspeaker, by name or number")
    parser.add_argument("--log", type=Path, metavar="FILE", help="write the events as JSON Lines")
    return group


def add_table(parser: argparse.ArgumentParser) -> None:
    group = add_ears_and_voice(parser)
    group.add_argument("--input", metavar="DEVICE", help="the microphone, by name or number, or `phone`")
    source = group.add_mutually_exclusive_group()
    source.add_argument(
        "--type", action="store_true", help="type answers and commands, or @FILE for a recording"
    )
    source.add_argument("--listen", type=Path, metavar="FILE", help="a recording in place of the microphone")
    parser.add_argument(
        "--phones",
        action=argparse.BooleanOptionalAction,
        help="serve the phone page (default: on, except in `play bomb`)",
    )
    parser.add_argument("--tv", action="store_true", help="open the TV's page in this computer's browser")
    parser.add_argument("--port", type=int, metavar="N", help="the phone page's port (default 8642)")


def add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--record", type=Path, metavar="FOLDER", help="keep what is said, and a script that plays it again"
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same number deals the same game")


def add_cards_and_rules(parser: argparse.ArgumentParser) -> None:
    add_seed(parser)
    add_own_cards(parser)
    group = parser.add_argument_group("house rules")
    add_audience(group)
    for rule in {rule.name: rule for game in GAMES.values() for rule in game.house_rules}.values():
        if rule.name in _EVENING_RULES:
            continue
        games = [game.name for game in GAMES.values() if rule in game.house_rules]
        text = rule.help if len(games) == len(GAMES) else f"{', '.join(games)}: {rule.help}"
        form = {"choices": rule.kind} if isinstance(rule.kind, tuple) else _FLAG_FORMS[rule.kind]
        group.add_argument(f"--{rule.name.replace('_', '-')}", help=text, **form)


def add_hosting(parser: argparse.ArgumentParser) -> None:
    """All that the commands share which host a new game for people."""
    add_table(parser)
    add_cards_and_rules(parser)
    group = parser.add_argument_group("the evening")
    group.add_argument("--box", help="play with the real game's cards", **_FLAG_FORMS[bool])
    group.add_argument("--narration", choices=("less", "normal", "more"), help="how much the host talks")


def add_players(parser: argparse.ArgumentParser) -> None:
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--players", metavar="Ann,Bob,Cy", help="the players, clockwise")
    who.add_argument("--teams", metavar="Red=Ann+Bob,Blue=Cy+Di", help="party: the teams, clockwise")
    parser.add_argument(
        "--bots", type=int, default=0, metavar="N", help="bomb, punk: players that the computer adds"
    )


def settings_from(args: argparse.Namespace) -> Settings:
    """The settings file, overridden by the flags that were given."""
    settings: Settings = args.settings
    return msgspec.structs.replace(_with_flags(settings, args), rules=_with_flags(settings.rules, args))


def _with_flags(defaults: T, args: argparse.Namespace) -> T:
    values: dict[str, Any] = msgspec.structs.asdict(defaults)
    given = {name: value for name in values if (value := getattr(args, name, None)) is not None}
    for name, value in given.items():
        try:
            msgspec.convert({name: value}, type(defaults))
        except msgspec.ValidationError as error:
            limit = str(error).partition(" - at ")[0].replace("Expected `float`", "a number")
            raise HostError(
                f"--{name} cannot be {value}. Give {limit.replace('Expected `int`', 'a number')}."
            ) from error
    return msgspec.structs.replace(defaults, **given)


def seed_from(args: argparse.Namespace) -> int:
    seed: int | None = args.seed
    if seed is not None and abs(seed) >= 2**62:
        raise HostError("--seed is too long. Give a number of at most 18 digits.")
    return secrets.randbelow(2**48) if seed is None else seed


def setup_from(args: argparse.Namespace, rules: HouseRules) -> Setup:
    """Has no players if the flags name none."""
    game = GAMES[args.game]
    if args.bots and game.seats is None:
        raise HostError("--bots is for bomb and punk. Leave it out.")
    if args.bots and game.seats and not 0 < args.bots < game.seats[-1]:
        raise HostError(f"--bots takes 1 to {game.seats[-1] - 1} in {game.name}. Change it or leave it out.")
    setup = Setup(game.name, args.lang, seed_from(args), bots=args.bots, rules=rules)
    if args.teams is not None:
        return lineup.seat_teams(game, setup, [_team(text) for text in _names(args.teams, ",")])
    return setup if args.players is None else lineup.seat(game, setup, _names(args.players, ","))


def _team(text: str) -> Team:
    name, equals, members = text.partition("=")
    if not equals:
        raise HostError(f"The team {text[:40]!r} has no players. Write Red=Ann+Bob,Blue=Cy+Di.")
    return Team(name.strip(), tuple(_names(members, "+")))


def _names(text: str, separator: str) -> list[str]:
    return [
        " ".join(name.split()) for name in unicodedata.normalize("NFC", text).split(separator) if name.strip()
    ]
