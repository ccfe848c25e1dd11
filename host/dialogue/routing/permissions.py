"""Applies an intent's right to a phone. Taps, typed lines and speech go by the same rule.

The microphone and the keyboard may do everything, since the whole table hears them. A phone acts for its own
player, and the shared phone for those who have none.
"""

from collections.abc import Collection
from typing import Literal

from host.dialogue.scene import Scene
from host.understanding.intents import AGREED, Command
from host.understanding.listening import Listening

Verdict = Literal["allowed", "ask", "refused"]


def verdict(scene: Scene, listening: Listening, command: Command) -> Verdict:
    if command.seat is None or command.agreed or (command.intent == "undo" and not scene.can_undo()):
        return "allowed"
    intent, people = listening.intents.get(command.intent), scene.people_at(command.seat)
    if command.intent == "returns" and command.players == (command.seat,):
        return "allowed"
    role, asks = intent.right if intent else AGREED
    match role:
        case "anyone":
            return "allowed"
        case "sole_side":
            has_right = scene.emcee.stage.seated().isdisjoint(other_sides(scene, command.seat))
        case "self":
            named = [name for name in command.players if scene.members(name) == (name,)]
            has_right = bool(named) and people.issuperset(named)
        case "named_side":
            sides = [scene.side_of(it) for it in command.players]
            has_right = bool(sides) and not any(map(people.isdisjoint, sides))
        case _:
            has_right = not people.isdisjoint(scene.roles().get(role, ()))
    if has_right or (asks and people and not other_sides(scene, command.seat)):
        return "allowed"
    return "ask" if asks and people else "refused"


def other_sides(scene: Scene, seat: str) -> Collection[str]:
    """The people who may agree to what this phone asks for."""
    own = {mate for person in scene.people_at(seat) for mate in scene.side_of(person)}
    return [person for person in scene.seats if person not in own]
