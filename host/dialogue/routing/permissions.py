"""Who may do what from a phone, in each phase. Taps, typed lines and speech go by the same table.

The microphone and the keyboard may do everything, since the whole table hears them. A phone acts for its own
player, and the shared phone for those who have none. What changes another's score, card or secret is either
refused or put to somebody from another side.
"""

import re
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from host.dialogue.scene import Role, Scene
from host.understanding.intents import ALWAYS, HARMLESS, Command

Verdict = Literal["allowed", "ask", "refused"]


class Right(NamedTuple):
    """Who may give a command at once, and what becomes of it from anybody else.

    "self" is the person whom the command names, and "named_side" anybody on that person's or team's side.
    "sole_side" is anybody, as long as no other side has a phone.
    """

    role: Role | Literal["anyone", "nobody", "self", "named_side", "sole_side"]
    others: Verdict = "refused"


ANYONE = Right("anyone")
AGREED = Right("nobody", "ask")
_HOUSE_RULES = "only_letters only_categories both shorter_fuse normal_fuse longer_fuse"
_BEFORE_A_GAME = {"undo rematch new_game switch quit": ANYONE}

# The first of the open phases that lists an intent decides. "*" is whatever no open phase lists.
RIGHTS: dict[str, dict[str, Right]] = {
    "setup.over": {"rematch new_game switch quit": ANYONE},
    "setup.teams": {"swap move_to_team": Right("self", "ask"), "name_team": Right("named_side", "ask")},
    "setup.players": {**_BEFORE_A_GAME, "remove": Right("self", "ask"), "again count": AGREED, "*": ANYONE},
    "setup.game": {**_BEFORE_A_GAME, "*": ANYONE},
    "setup.lobby": {**_BEFORE_A_GAME, "*": ANYONE},
    "bomb.absent": {"no": Right("asked", "ask"), "yes": ANYONE},
    "bomb.dispute": {"yes no next": Right("judge")},
    "bomb.correcting": {"held": Right("named_side", "ask"), "new_card": AGREED},
    "bomb.ticking": {"new_card": AGREED},
    "bomb.rulings": {"challenge appeal": ANYONE, "disown": Right("speaker")},
    "bomb.house": {_HOUSE_RULES: ANYONE},
    "party.correcting": {"solved": Right("opponent", "ask"), "pass foul": Right("team", "ask")},
    "party.claiming": {"credit nobody": Right("performer", "ask"), "unnamed": ANYONE},
    "party.perform": {
        "solved": Right("knowing"),
        "pass": Right("team"),
        "foul": Right("team", "ask"),
        "new_card": AGREED,
    },
    "party.study": {"next": Right("performer"), "new_card secrets": AGREED},
    "party.between": {"secrets": ANYONE},
    "punk.whose_tip": {"whose tip pass all_tip": Right("asked"), "never_mind": ANYONE},
    "punk.correction": {"fix_tip": AGREED},
    "punk.pitch": {"done next": Right("presenter")},
    "punk.pick": {"client pitch_client place any yes no": Right("actor")},
    "punk.traits": {"trait any": Right("actor")},
    "punk.choice": {"choose list": Right("actor")},
    "punk.presenting": {"pitch": Right("presenter"), "always_pitch host_pitches": ANYONE},
    "box.objection": {"object pass": Right("asked")},
    "punk.objection": {
        "object pass next": Right("player"),
        "objects passes": Right("named_side"),
        "nobody": AGREED,
    },
    "punk.debate": {"done": Right("player")},
    "punk.tips": {"tip pass": Right("player"), "all_tip": Right("named_side")},
    "box.choice": {"choose": Right("actor")},
    "box.tips": {"tips": Right("asked"), "pulse": ANYONE},
    "box.pulse": {"pulse": ANYONE, "tips": Right("asked")},
    "box.board": {"forward backward": Right("named_side", "ask")},
    "box.card": {"card timer": ANYONE},
    "box.read_back": {"card wrong": ANYONE},
    "box.study": {"next": Right("performer"), "new_card": AGREED},
    ALWAYS: {
        " ".join(HARMLESS - {"quit"}): ANYONE,
        "quit": Right("sole_side", "ask"),
        "resume skip next join kids family adults talk_less talk_more": ANYONE,
        "leave sit_out returns rename": Right("self", "ask"),
        "undo": Right("mover", "ask"),
        "free_seats rematch new_game switch": AGREED,
    },
}
_BY_INTENT = {
    phase: {intent: right for intents, right in rights.items() for intent in intents.split()}
    for phase, rights in RIGHTS.items()
}


def right_to(intent: str, phases: Sequence[str]) -> Right:
    """What the table does not list needs agreement."""
    rights = [listed for phase, listed in _BY_INTENT.items() if phase in (*phases, ALWAYS)]
    return next((listed[key] for key in (intent, "*") for listed in rights if key in listed), AGREED)


def verdict(scene: Scene, phases: Sequence[str], command: Command) -> Verdict:
    if command.seat is None or command.agreed or _changes_nothing(scene, command):
        return "allowed"
    role, others = right_to(command.intent, phases)
    people = scene.people_at(command.seat)
    match role:
        case "anyone":
            return "allowed"
        case "sole_side":
            has_right = scene.emcee.stage.seated().isdisjoint(other_sides(scene, command.seat))
        case "nobody":
            has_right = False
        case "self":
            named = [name for name in _named(scene, command) if scene.members(name) == (name,)]
            has_right = bool(named) and people.issuperset(named)
        case "named_side":
            sides = [scene.side_of(name) for name in _named(scene, command)]
            has_right = bool(sides) and not any(map(people.isdisjoint, sides))
        case _:
            has_right = not people.isdisjoint(scene.roles().get(role, ()))
    if has_right or (others == "ask" and people and not other_sides(scene, command.seat)):
        return "allowed"
    return others if people else "refused"


def other_sides(scene: Scene, seat: str) -> Collection[str]:
    """The people who may agree to what this phone asks for."""
    own = {mate for person in scene.people_at(seat) for mate in scene.side_of(person)}
    return [person for person in scene.seats if person not in own]


def _changes_nothing(scene: Scene, command: Command) -> bool:
    is_question = command.intent == "list" and not command.value
    return is_question or (command.intent == "undo" and not scene.can_undo())


def _named(scene: Scene, command: Command) -> list[str]:
    return [name for name in re.split("[,>:]", command.value) if name in scene.players]
