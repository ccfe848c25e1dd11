"""What may be said in a round. The short replies of a phase ending in _asked wait for the host's question."""

from host.dialogue.intents import MOVE, SMALL, secrets_phase
from host.understanding.intents import (
    AGREED,
    ANYONE,
    NUMBER,
    ONCE,
    PLAYER,
    PLAYERS,
    QUESTION,
    Cost,
    Intent,
    Phase,
    Right,
    Slot,
)

_ACTOR, _PLAYER, _NAMED = Right("actor"), Right("player"), Right("named_side")
_CLIENT = Slot("choices", ("client",))
_CANDIDATE = Slot("choices", ("client", "player", "number"))  # also "Tom's", and "number two"
_ANY = Intent(MOVE, _ACTOR)
_PLACE = Intent(MOVE, _ACTOR, (Slot("choices", ("place", "number")),), means="client", otherwise="no_place")
_CHOOSE = Intent(MOVE, _ACTOR, (_CANDIDATE,), otherwise="narrow")
_READY_IS_DONE = {"next": "done", "resume": "done"}
# In one breath those who are named answer first, then the speaker, then the rest.
_OWN = Intent(MOVE, _PLAYER, chains=ONCE)
_OTHERS = Intent(MOVE, _NAMED, (PLAYERS,), chains=1)

PICK = Phase(
    "punk.pick",
    {
        "client": Intent(MOVE, _ACTOR, (_CLIENT,), otherwise="place"),
        "pitch_client": Intent(MOVE, _ACTOR, (_CLIENT,), otherwise="pitch"),
        "place": _PLACE,
        "no_place": _ANY,
        "any": _ANY,
    },
)
PICK_ASKED = Phase("punk.pick_asked", {"place": _PLACE})
TRAITS = Phase(
    "punk.traits",
    {"trait": Intent(MOVE, _ACTOR, (Slot("choices", ("trait", "number"), many=True),)), "any": _ANY},
)
PRESENTING = Phase(
    "punk.presenting",
    {
        "pitch": Intent(MOVE, Right("presenter")),
        **dict.fromkeys(("always_pitch", "host_pitches"), Intent(MOVE, ANYONE)),
    },
)
PITCH = Phase("punk.pitch", {"done": Intent(MOVE, Right("presenter"))}, same=_READY_IS_DONE)
_REFUSED = Slot("without", ("client",), many=True)
CHOICE = Phase(
    "punk.choice",
    {
        "choose": _CHOOSE,
        "rule_out": Intent(MOVE, _ACTOR, (_CLIENT, _REFUSED), means="choose", otherwise="narrow"),
        "narrow": Intent(SMALL, _ACTOR, (_REFUSED,)),
    },
)
CHOICE_ASKED = Phase("punk.choice_asked", {"choose": _CHOOSE})
OBJECTION = Phase(
    "punk.objection",
    {
        **dict.fromkeys(("object", "pass", "next"), _OWN),
        **dict.fromkeys(("objects", "passes"), _OTHERS),
        "nobody": Intent(MOVE, _PLAYER, chains=ONCE + 1),
        "consequences": QUESTION,
    },
)
OBJECTION_ASKED = Phase(
    "punk.objection_asked",
    {it: OBJECTION.intents[it] for it in ("object", "pass", "nobody")},
    same={"yes": "object", "no": "pass", "next": "pass", "resume": "pass"},
)
DEBATE = Phase("punk.debate", {"done": Intent(MOVE, _PLAYER)})
DEBATE_ASKED = Phase("punk.debate", DEBATE.intents, same=_READY_IS_DONE)
_SIDE = Slot("choices", ("client", "player"))
TIPS = Phase(
    "punk.tips",
    {
        "tip": Intent(MOVE, _PLAYER, (_SIDE,), chains=ONCE),
        **dict.fromkeys(("chosen", "rival", "same", "pass"), _OWN),
        "tips_for": Intent(MOVE, _NAMED, (_SIDE._replace(last=True), PLAYERS), chains=1),
        "passes": _OTHERS,
        "all_tip": Intent(MOVE, _PLAYER, (_SIDE,), chains=ONCE + 1),
        "rest_pass": Intent(MOVE, AGREED, chains=ONCE + 1),
        "consequences": QUESTION,
    },
)
WHOSE_TIP = Phase(
    "punk.whose_tip",
    {
        "whose": Intent(MOVE, Right("asked"), (PLAYER,)),
        "tip": Intent(MOVE, Right("asked"), (_SIDE,)),
        "pass": Intent(MOVE, Right("asked")),
        "never_mind": Intent(SMALL, ANYONE),
    },
)
CORRECTION = Phase("punk.correction", {"fix_tip": Intent()})
MEASURED = Phase("punk.measured", CORRECTION.intents)
BUSY = Phase(
    "punk.busy",
    {
        "about": Intent(
            Cost.NONE,
            ANYONE,
            (_CLIENT._replace(optional=True), Slot("traits", ("trait",), many=True, optional=True)),
        ),
        **dict.fromkeys(("list", "why"), QUESTION),
    },
)
SECRETS = secrets_phase(AGREED)
PULSE = Phase("box.pulse", {"pulse": Intent(MOVE, ANYONE, (NUMBER._replace(many=True),))})
PULSE_ASKED = Phase("box.pulse_asked", PULSE.intents)
