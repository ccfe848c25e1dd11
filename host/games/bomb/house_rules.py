"""The house rules of the bomb. Let's Party! shares those of a single round."""

from host.dialogue.house_rules import MOST_ROUNDS, HouseRule

ROUNDS = HouseRule(
    "rounds", int, "the number of rounds (default 8)", numbers=range(1, MOST_ROUNDS + 1), usual=(3, 5, 8, 12)
)
LIVES = HouseRule(
    "lives",
    int,
    "each bang costs a life, and the last one alive wins",
    {"no_lives": {"lives": None}},
    numbers=range(1, 21),
    default=3,
    usual=(3,),
)
FUSE = HouseRule("fuse", float, "a fixed fuse (default: 10 to 60, hidden)")
FUSE_LENGTH = HouseRule(
    "fuse_length",
    ("short", "normal", "long"),
    "a hidden fuse of 6 to 25, 10 to 60 or 30 to 90 seconds",
    {
        "shorter_fuse": {"fuse_length": "short", "fuse": None},
        "normal_fuse": {"fuse_length": "normal", "fuse": None},
        "longer_fuse": {"fuse_length": "long", "fuse": None},
    },
)
ONLY = HouseRule(
    "only",
    ("letters", "categories"),
    "one kind of bomb task (default: both)",
    {"only_letters": {"only": "letters"}, "only_categories": {"only": "categories"}, "both": {"only": None}},
)
ANY_VOICE = HouseRule(
    "any_voice",
    bool,
    "a word passes the bomb even if it sounds like another player's",
    {"any_voice": {"any_voice": True}, "own_voice": {"any_voice": False}},
)
LEVEL = HouseRule(
    "level",
    ("easy", "adaptive", "hard"),
    "how well the computer plays (default: it adapts to the people)",
    {f"{level}_bots": {"level": level} for level in ("easy", "adaptive", "hard")},
    is_for_bots=True,
)

# These may change during a game too, from the next card on.
IN_PLAY = {**FUSE_LENGTH.switches, **ONLY.switches, **ANY_VOICE.switches}
