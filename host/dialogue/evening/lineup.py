"""Turns names, or a number of people, into a game's players and teams."""

import math
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from host.dialogue.game import Game
from host.engine.setup import Setup, Team
from host.errors import HostError
from host.languages.texts import load_lines
from host.lexicon.rude_words import rude_words
from host.views import LONGEST_NAME as LONGEST_NAME

MOST_PEOPLE = 24  # in the largest game
TEAM_COUNTS = range(2, 5)


def shortened(name: str) -> str:
    return name[:LONGEST_NAME].strip()


def colours(lang: str) -> tuple[str, ...]:
    return load_lines(lang)["setup.colours"]


def sample_names(lang: str) -> tuple[str, ...]:
    """For simulated players."""
    return load_lines(lang)["common.actor.names"]


def seat_at_random(game: Game, setup: Setup) -> Setup:
    """A simulated table of any size that the game takes, up to twelve."""
    random, names = Random(f"table {setup.seed}"), sample_names(setup.lang)
    count = random.choice([size for size in game.seats or game.people if size <= len(names)])
    teams = random.choice([teams for teams in TEAM_COUNTS if teams * 2 <= count] or [0])
    return seat(game, setup, names[:count], teams)


def seat(game: Game, setup: Setup, names: Sequence[str], teams: int = 2) -> Setup:
    """Team mates stand next to each other in `names`."""
    _check_names(names)
    if any(map(rude_words(setup.lang).has_slur, names)):
        raise HostError("One of the names is a slur, which the host will not say. Choose another.")
    if len(names) not in game.people:
        least, most = game.people[0], game.people[-1]
        raise HostError(f"{game.name} takes {least} to {most} players, not {len(names)}. Change the list.")
    setup = replace(setup, players=tuple(names), teams=())
    if game.has_teams:
        free = team_names(setup.lang, names)
        edges = [math.ceil(len(names) * at / teams) for at in range(teams + 1)]
        members = (setup.players[start:end] for start, end in pairwise(edges))
        return replace(setup, teams=tuple(map(Team, free, members)))
    if game.seats is not None:
        free_seats = max(game.seats[-1] - len(names), 0)  # beyond that, people share
        setup = replace(setup, bots=min(max(setup.bots, game.seats[0] - len(names)), free_seats))
    return setup


def seat_sides(game: Game, setup: Setup, sides: Sequence[Sequence[str]]) -> Setup:
    """The teams as they were said, each under a colour. A single side is everybody."""
    if len(sides) == 1:
        return seat(game, setup, sides[0])
    free = team_names(setup.lang, [name for side in sides for name in side])
    return seat_teams(game, setup, [Team(free[at], tuple(side)) for at, side in enumerate(sides)])


def seat_unnamed(game: Game, setup: Setup, count: int, teams: int = 2) -> Setup:
    """People who give no names get colours."""
    palette = colours(setup.lang)
    if not game.has_teams:
        return seat(game, setup, palette[:count])
    sizes = {colour: len(range(at, count, teams)) for at, colour in enumerate(palette[:teams])}
    named = [Team(it, tuple(f"{it} {n + 1}" for n in range(size))) for it, size in sizes.items()]
    return seat_teams(game, setup, named)


def seat_teams(game: Game, setup: Setup, teams: Sequence[Team]) -> Setup:
    if game.has_teams and len(teams) not in TEAM_COUNTS:
        raise HostError(f"There must be 2 to 4 teams, not {len(teams)}. Write Red=Ann+Bob,Blue=Cy+Di.")
    _check_names([team.name for team in teams])
    if not game.has_teams:
        return seat(game, setup, [team.name for team in teams])
    if small := next((team for team in teams if len(team.members) < 2), None):
        raise HostError(f"Team {small.name!r} needs at least 2 players. Write Red=Ann+Bob,Blue=Cy+Di.")
    people = [name for team in teams for name in team.members]
    return replace(seat(game, setup, people), teams=tuple(teams))


def team_names(lang: str, people: Sequence[str]) -> list[str]:
    taken = {name.casefold() for name in people}
    free = [colour for colour in colours(lang) if colour.casefold() not in taken]
    return free + [f"Team {number}" for number in range(2, 6)]


def _check_names(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        start = name[:LONGEST_NAME]
        if not any(map(str.isalnum, name)) or name.startswith("@"):
            raise HostError(f"{start!r} cannot be a name. Use letters or digits, and no @ first.")
        if name != start:
            raise HostError(f"The name {start!r}... is over {LONGEST_NAME} characters. Shorten it.")
        if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name):
            raise HostError(f"The name {name!r} holds a control character. Remove it.")
        if name.casefold() in seen:
            raise HostError(f"The name {name!r} is there twice. Add an initial or a nickname.")
        seen.add(name.casefold())
