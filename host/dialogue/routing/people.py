"""People come, go, sit out, return and are renamed, at any point of a game."""

from collections.abc import Callable
from typing import Any

from host.dialogue.evening import lineup
from host.dialogue.game_scene import GameScene
from host.engine.core import IllegalAction
from host.engine.people import Join, Leave, PeopleAction, Rename, Return
from host.engine.setup import team_by_name
from host.understanding.intents import Command

INTENTS = ("join", "leave", "sit_out", "returns", "rename")
_ILLEGAL = {Join: "table_full", Return: "table_full", Leave: "too_few", Rename: "not_now"}


def change_people(scene: GameScene[Any], command: Command, interrupt: Callable[[], None]) -> None:
    for name in command.people or command.players:
        action = _action(scene, command, name)
        if isinstance(action, str):
            scene.emcee.say_aside(f"people.{action}", name=name)
        elif refusal := refusal_of(scene, action):
            scene.emcee.say_aside(f"people.{refusal}", name=name)
        else:
            interrupt()
            scene.change_people(action)


def _action(scene: GameScene[Any], command: Command, name: str) -> PeopleAction | str:
    """The move, or the key of the line that says why there is none."""
    present, known = scene.setup.players, {it.casefold(): it for it in scene.players}
    if command.intent == "rename":
        old, new = command.player, name
        return "taken" if known.get(new.casefold(), old) != old else Rename(old, lineup.shortened(new))
    name = known.get(name.casefold(), lineup.shortened(name))
    if command.intent in ("leave", "sit_out"):
        if name in (*present, *scene.bots):
            return Leave(name, for_now=command.intent == "sit_out")
        return "is_away" if name in scene.away else "is_a_team"
    if name in scene.away:
        return Return(name)
    if name in scene.players:
        return "never_left" if command.intent == "returns" else "is_here"
    teams = team_by_name(scene.setup.teams)
    beside = next((it for it in command.beside if it not in scene.away), "")
    return Join(name, after=beside if beside in present else None, team=teams.get(beside))


def refusal_of(scene: GameScene[Any], action: PeopleAction) -> str:
    """The key of the line that says why this cannot be done, if it cannot."""
    try:
        after = scene.match.check(action)
    except IllegalAction:
        return _ILLEGAL[type(action)]
    name = action.to if isinstance(action, Rename) else action.name
    return "has_seen" if scene.sightings.bars(name, name, scene.secrets_in(after)) else ""
