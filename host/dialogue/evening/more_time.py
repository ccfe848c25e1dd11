"""Gives somebody an easier time with the bomb, before a game or in it."""

from collections.abc import Sequence

from host.dialogue.scene import Scene
from host.understanding.intents import Command


def helped_after(scene: Scene, command: Command, meant: Sequence[str] = ()) -> tuple[str, ...]:
    """Who has more time after the command, which is confirmed. `meant` serves if it names nobody."""
    helped, is_more = scene.setup.rules.more_time, command.intent == "more_time"
    meant = meant if scene.seats[1:] else scene.seats
    sides = command.players or (meant if is_more else helped)
    names = [name for side in sides for name in scene.members(side) if name not in scene.bots]
    if not names and (is_more or not scene.seats):
        scene.emcee.say("bomb.help.more_time")
        return helped
    scene.emcee.say(f"bomb.set.{command.intent}", names=scene.emcee.join(names or scene.seats))
    return tuple(dict.fromkeys((*helped, *names) if is_more else (it for it in helped if it not in names)))
