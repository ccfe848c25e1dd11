"""Changes who is at the table between games. The result may be too few or too many for a game."""

from collections.abc import Sequence
from itertools import starmap

from msgspec.structs import replace

from host.dialogue.evening import lineup
from host.dialogue.game import Game
from host.engine.setup import Setup, Team

SMALLEST_TEAM = 2


def team_of(setup: Setup, name: str) -> Team | None:
    """`name` is a member's, or the team's own."""
    return next((team for team in setup.teams if name == team.name or name in team.members), None)


def with_player(setup: Setup, name: str, beside: str = "") -> Setup:
    """They sit after `beside` and play in that team, or else sit last and play in the smallest."""
    players = list(setup.players)
    players.insert(players.index(beside) + 1 if beside in players else len(players), name)
    setup, team = replace(setup, players=tuple(players)), team_of(setup, beside)
    return moved(setup, name, team.name) if team else in_teams(setup, setup.teams)


def without(setup: Setup, name: str) -> Setup:
    return in_teams(replace(setup, players=tuple(it for it in setup.players if it != name)), setup.teams)


def renamed(setup: Setup, names: dict[str, str]) -> Setup:
    def called(old: Sequence[str]) -> tuple[str, ...]:
        return tuple(names.get(it, it) for it in old)

    teams = tuple(Team(names.get(team.name, team.name), called(team.members)) for team in setup.teams)
    rules = replace(setup.rules, more_time=called(setup.rules.more_time))
    return replace(setup, players=called(setup.players), teams=teams, rules=rules)


def moved(setup: Setup, name: str, to_team: str) -> Setup:
    members = {team.name: tuple(it for it in team.members if it != name) for team in setup.teams}
    members[to_team] += (name,)
    return replace(setup, teams=tuple(starmap(Team, members.items())))


def in_teams(setup: Setup, teams: Sequence[Team]) -> Setup:
    """As near to these teams as the present players allow."""
    members = {team.name: [it for it in team.members if it in setup.players] for team in teams}
    if not members:
        return replace(setup, teams=())

    def smallest() -> str:
        return min(members, key=lambda team: len(members[team]))

    while len(members) > max(len(setup.players) // SMALLEST_TEAM, lineup.TEAM_COUNTS[0]):
        del members[smallest()]
    for name in setup.players:
        if not any(name in team for team in members.values()):
            members[smallest()].append(name)
    while len(members[smallest()]) < SMALLEST_TEAM < len(largest := max(members.values(), key=len)):
        members[smallest()].append(largest.pop())
    return replace(setup, teams=tuple(Team(name, tuple(team)) for name, team in members.items()))


def in_sides(setup: Setup, sides: Sequence[Sequence[str]]) -> Setup:
    """The teams keep their names, and whoever is left out joins the smallest."""
    names = dict.fromkeys([it.name for it in setup.teams] + lineup.team_names(setup.lang, setup.players))
    teams = [Team(name, tuple(side)) for name, side in zip(names, sides, strict=False)]
    return in_teams(setup, teams[: lineup.TEAM_COUNTS[-1]])


def seated_for(game: Game, setup: Setup) -> Setup:
    """With the teams or computer players that the game needs. Teams that there are stay."""
    if (game.has_teams and setup.teams) or len(setup.players) not in game.people:
        return setup if game.has_teams else replace(setup, teams=())
    return lineup.seat(game, setup, setup.players)


def starting_with(setup: Setup, name: str | None) -> Setup:
    """The same order round the table, from this player or their team on."""
    if name and (team := team_of(setup, name)):
        at = setup.teams.index(team)
        return replace(setup, teams=setup.teams[at:] + setup.teams[:at])
    at = setup.players.index(name) if name in setup.players else 0
    return replace(setup, players=setup.players[at:] + setup.players[:at])
