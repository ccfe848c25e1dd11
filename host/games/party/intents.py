"""What may be said in an Activity task. Guesses count only while the performer performs."""

from host.dialogue.intents import MOVE, SMALL, secrets_phase
from host.understanding.intents import AGREED, ANYONE, PLAYER, Intent, Phase, Right

_TEAMS_OWN, _PERFORMERS = Intent(MOVE, Right("team", asks=True)), Right("performer", asks=True)

BETWEEN = Phase("party.between", {})
STUDY = Phase("party.study", {"next": Intent(MOVE, Right("performer")), "new_card": Intent()})
SECRETS_BETWEEN, SECRETS_IN_STUDY = secrets_phase(ANYONE), secrets_phase(AGREED)
PERFORM = Phase(
    "party.perform",
    {
        "solved": Intent(MOVE, Right("knowing")),
        "pass": Intent(MOVE, Right("team")),
        "foul": _TEAMS_OWN,
        "new_card": Intent(),
    },
)
CLAIMING = Phase(
    "party.claiming",
    {
        "credit": Intent(MOVE, _PERFORMERS, (PLAYER,)),
        "nobody": Intent(MOVE, _PERFORMERS),
        "unnamed": Intent(SMALL, ANYONE),
    },
)
CORRECTING = Phase(
    "party.correcting", {"solved": Intent(MOVE, Right("opponent", asks=True)), "pass": _TEAMS_OWN}
)
