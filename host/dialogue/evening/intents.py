"""What may be said between games."""

from host.dialogue.intents import GRAVE, HOW_LONG, MOVE, SMALL
from host.understanding.intents import (
    AGREED,
    ANYONE,
    GAME,
    HEADS,
    ME,
    NUMBER,
    PEOPLE,
    PERSON,
    PLAYER,
    PLAYERS,
    QUESTION,
    SIDES,
    Intent,
    Phase,
    Right,
    Slot,
)

_REPLY = Intent(MOVE, ANYONE)
_YES_NO = {"yes": _REPLY, "no": _REPLY}
_ONESELF = Right("self", asks=True)

ASLEEP = Phase("setup.asleep", {"wake": QUESTION})
SAVED = Phase("setup.saved", _YES_NO, same={"next": "yes", "resume": "yes", "new_game": "no"})
WHICH_GAME = Phase(
    "setup.game",
    {
        "game": Intent(MOVE, ANYONE, (GAME, SIDES, HEADS, HOW_LONG), chains=3),
        "any": Intent(MOVE, ANYONE, (SIDES, HEADS)),
        "that_one": _REPLY,
        "one": Intent(SMALL, ANYONE, (Slot("heads", (), default=1),), means="recommend"),
        "language": Intent(MOVE, ANYONE, (Slot("choices", ("language",)),)),
        "take_up": Intent(MOVE, ANYONE, (GAME._replace(optional=True),)),
    },
)
WHO_PLAYS = Phase(
    "setup.players",
    {
        "names": Intent(MOVE, ANYONE, (PEOPLE, SIDES), chains=1),
        "count": Intent(MOVE, AGREED, (Slot("numbers", ("heads",)),)),
        "done": Intent(MOVE, ANYONE, chains=9),
        **dict.fromkeys(("more", "me"), Intent(SMALL, ANYONE)),
        "again": Intent(GRAVE, AGREED),
        "remove": Intent(MOVE, _ONESELF, (PLAYERS,), chains=1),
        "rename": Intent(MOVE, ANYONE, (Slot("players", ("player", "misheard")), PERSON), otherwise="names"),
        "same": _REPLY,
        "list": QUESTION,
        "back": Intent(MOVE, ANYONE, (GAME._replace(optional=True),)),
        **dict.fromkeys(
            ("join", "names_are", "call_me"),
            Intent(MOVE, ANYONE, (PEOPLE, SIDES), means="names", otherwise="more"),
        ),
    },
    same={
        "next": "done",
        "resume": "done",
        "leave": "remove",
        "sit_out": "remove",
        "new_game": "back",
        "switch": "back",
        "who_plays": "list",
        "change_players": "again",
    },
)
# After a game, a wish for another keeps the people. Its bare name asks for them, as in the menu.
GAME_ALONE = Phase("setup.over", {"game_alone": Intent(MOVE, ANYONE, (GAME, HOW_LONG))})
LESSON = Phase("setup.lesson", _YES_NO, same={"rules": "yes", "next": "no", "resume": "no", "skip": "no"})
LOBBY = {
    "house_rules": QUESTION,
    "starts": Intent(MOVE, ANYONE, (PLAYER,), chains=2),
    "next": Intent(MOVE, ANYONE, chains=9),
}
WITH_TEAMS = {"teams": Intent(MOVE, ANYONE, (NUMBER,), chains=2), "shuffle": Intent(MOVE, ANYONE, chains=2)}
WITH_BOTS = {"add_bot": Intent(MOVE, ANYONE, chains=2)}
BOX = Phase(
    "setup.box",
    {
        "box": Intent(MOVE, ANYONE, (GAME._replace(optional=True),), chains=2),
        "no_box": Intent(MOVE, ANYONE, chains=2),
    },
)
TEAMS = Phase(
    "setup.teams",
    {
        "swap": Intent(MOVE, _ONESELF, (PLAYERS,)),
        "sides": Intent(MOVE, AGREED, (SIDES._replace(kinds=("player",)),), means="swap"),
        "move_to_team": Intent(MOVE, _ONESELF, (PLAYERS,), chains=1),
        "name_team": Intent(
            MOVE, Right("named_side", asks=True), (PLAYER._replace(default=ME), Slot("people", ("title",)))
        ),
        "same_teams": _REPLY,
    },
)
