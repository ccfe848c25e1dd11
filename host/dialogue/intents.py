"""The intents that every scene hears. Each game declares its own in its folder."""

from dataclasses import replace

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
    ROUNDS,
    SPEAKER,
    Cost,
    Intent,
    Phase,
    Right,
    Slot,
)

HOW_LONG = ROUNDS._replace(optional=True)
SMALL, MOVE, GRAVE = Cost.SMALL, Cost.MOVE, Cost.GRAVE
_ONESELF = Right("self", asks=True)
_QUESTIONS = (
    "repeat help score turn rules louder quieter slower faster time_left progress why hint games winner tally"
)

ALWAYS = Phase(
    "common.always",
    {
        **dict.fromkeys(_QUESTIONS.split(), QUESTION),
        "who_plays": QUESTION,
        "describe": Intent(Cost.NONE, ANYONE, (GAME,), otherwise="games"),
        "duration": Intent(Cost.NONE, ANYONE, (GAME._replace(many=True, optional=True),)),
        "recommend": Intent(Cost.NONE, ANYONE, (HEADS,), chains=4),
        "alone": Intent(Cost.NONE, ANYONE, (HEADS._replace(default=1),), means="recommend"),
        "pause": Intent(SMALL, ANYONE),
        "quit": Intent(SMALL, Right("sole_side", asks=True)),  # it asks for a yes
        **dict.fromkeys(("resume", "skip", "next"), Intent(MOVE, ANYONE)),
        "undo": Intent(MOVE, Right("mover", asks=True)),
        "free_seats": Intent(GRAVE),
        **dict.fromkeys(("kids", "family", "adults"), Intent(MOVE, ANYONE, chains=2)),
        **dict.fromkeys(("talk_less", "talk_more"), Intent(SMALL, ANYONE)),
        # People
        "join": Intent(
            GRAVE,
            ANYONE,
            (PEOPLE, Slot("beside", ("player",), many=True, optional=True)),
            otherwise="rejoin",
            chains=1,
        ),
        "rejoin": Intent(MOVE, _ONESELF, (PLAYERS,), means="returns", otherwise="join_unnamed"),
        "join_unnamed": Intent(MOVE, ANYONE, (PEOPLE,), means="join"),
        "leave": Intent(GRAVE, _ONESELF, (PLAYERS,), chains=1),
        "sit_out": Intent(MOVE, _ONESELF, (PLAYERS,), chains=1),
        "returns": Intent(MOVE, _ONESELF, (PLAYERS,), chains=1),
        "rename": Intent(GRAVE, _ONESELF, (PERSON, PLAYER), chains=1),
        "i_leave": Intent(GRAVE, _ONESELF, (SPEAKER,), means="leave"),
        "i_sit_out": Intent(MOVE, _ONESELF, (SPEAKER,), means="sit_out"),
        "i_return": Intent(MOVE, _ONESELF, (SPEAKER,), means="returns"),
        "call_me": Intent(GRAVE, _ONESELF, (PERSON, SPEAKER), means="rename"),
        "names_are": Intent(GRAVE, AGREED, (PEOPLE,), otherwise="change_players", chains=4),
        "change_players": Intent(MOVE),
        # Other games
        "rematch": Intent(
            GRAVE,
            AGREED,
            (
                PEOPLE._replace(optional=True),
                Slot("without", ("player",), many=True, optional=True),
                HOW_LONG,
            ),
        ),
        "new_game": Intent(GRAVE),
        "switch": Intent(GRAVE, AGREED, (GAME, HOW_LONG), otherwise="new_game"),
    },
    same={"resume": "next"},
)
# With no game in play these cost little, and are anybody's to ask for.
BETWEEN_GAMES = Phase(
    "common.between",
    {
        name: replace(ALWAYS.intents[name], cost=min(ALWAYS.intents[name].cost, MOVE), right=ANYONE)
        for name in ("undo", "rematch", "new_game", "switch", "quit", "change_players", "join")
    },
    in_pause=True,
)
SCORE = Phase(
    "common.score",
    {
        **dict.fromkeys(
            ("forward", "backward"), Intent(GRAVE, AGREED, (PLAYER, NUMBER._replace(default=1)), chains=1)
        ),
        "set_score": Intent(GRAVE, AGREED, (PLAYER, NUMBER._replace(last=True)), chains=1),
    },
    in_pause=True,
)
_WHOM = PLAYERS._replace(optional=True)
MORE_TIME = {
    "more_time": Intent(MOVE, AGREED, (_WHOM._replace(default=ME),), chains=2),
    "same_time": Intent(MOVE, AGREED, (_WHOM,), chains=2),
}
CONFIRM = Phase("common.confirm", dict.fromkeys(("yes", "no"), Intent(MOVE, ANYONE)))
UNSURE = Phase("common.question", {"unsure": Intent(SMALL, ANYONE)})
PAUSED = Phase("common.paused", {"resume": Intent(MOVE, ANYONE)}, same={"next": "resume", "resume": "resume"})
QUITTING = Phase(
    "common.quitting", CONFIRM.intents, same={"quit": "yes", "resume": "no", "next": "no", "undo": "no"}
)
OVER = Phase(
    "setup.over", {it: BETWEEN_GAMES.intents[it] for it in ("rematch", "new_game", "switch", "quit")}
)


# "We have no phones, use the screen" can only choose among the others.
OTHER_WAYS = {
    f"no_{way}": {it: it for it in ("phones", "paper", "screen") if it != way} for way in ("phones", "paper")
}


def secrets_phase(right: Right) -> Phase:
    way = Slot("choices", ("way",), last=True)

    def lacking(name: str) -> Intent:
        slots = way._replace(optional=True), Slot("without", (), default=name, optional=True)
        return Intent(MOVE, right, slots, means="secrets", chains=2)

    choice = Intent(MOVE, right, (way,), chains=2)
    return Phase(
        "setup.secrets",
        {
            "secrets": choice,
            "no_paper": lacking("paper"),
            "no_phones": lacking("phones"),
            "no_props": Intent(MOVE, right, (Slot("choices", (), default="screen"),), "secrets", chains=2),
            "cannot_see": Intent(MOVE, right, means="secrets"),
        },
    )
