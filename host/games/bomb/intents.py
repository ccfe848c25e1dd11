"""What may be said in a bomb round."""

from dataclasses import replace

from host.dialogue.intents import GRAVE, MORE_TIME, MOVE, SMALL
from host.games.bomb.house_rules import IN_PLAY, LEVEL
from host.understanding.intents import AGREED, ANYONE, PLAYER, ROUNDS, Intent, Phase, Right, Slot

_HELD = Intent(MOVE, Right("named_side", asks=True), (PLAYER,))
_RULING = Intent(MOVE, Right("judge"))

TICKING = Phase(
    "bomb.ticking",
    {
        "offer": Intent(SMALL, ANYONE, (Slot("choices", ("answer",), optional=True, last=True),)),
        "new_card": Intent(),
    },
)
EXPLODED = Phase("bomb.between", {})
RULINGS = Phase(
    "bomb.rulings",
    {
        "challenge": Intent(MOVE, ANYONE),
        "appeal": Intent(MOVE, ANYONE),
        "disown": Intent(MOVE, Right("speaker")),
    },
)
# In one breath with a change of score, "Finn is only six, give him more time" would give Finn six cards.
_MORE_TIME = {name: replace(intent, chains=0) for name, intent in MORE_TIME.items()}
HOUSE = Phase(
    "bomb.house", dict.fromkeys(IN_PLAY, Intent(MOVE, ANYONE, chains=2)) | _MORE_TIME, in_pause=True
)
LEVELS = Phase("bomb.house", LEVEL.intents, in_pause=True)
LENGTH = Phase("setup.lobby", {"rounds": Intent(GRAVE, AGREED, (ROUNDS,))}, in_pause=True)
LAST_ROUND = Phase("bomb.length", {"last_round": Intent(GRAVE, AGREED)}, in_pause=True)
DISPUTE = Phase("bomb.dispute", dict.fromkeys(("yes", "no", "next", "upheld", "stands"), _RULING))
WHO_HELD = Phase("bomb.correcting", {"held": _HELD, "new_card": Intent()})
# Unasked, it takes a card from one player and gives it to another.
AFTER_BANG = Phase("bomb.banged", {"held": _HELD}, in_pause=True)
LONG_AFTER_BANG = Phase("bomb.banged", {"held": replace(_HELD, cost=GRAVE, right=AGREED)}, in_pause=True)
ABSENT = Phase("bomb.absent", {"yes": Intent(MOVE, ANYONE), "no": Intent(MOVE, Right("asked", asks=True))})
