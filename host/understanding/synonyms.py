"""Intents that mean another in some phase. Their evidence is pooled, and they are logged under one name."""

from collections.abc import Sequence

_BY_PHASE: dict[str, dict[str, str]] = {
    "common.paused": {"next": "resume"},
    "common.quitting": {"quit": "yes", "resume": "no", "next": "no", "undo": "no"},
    "setup.saved": {"next": "yes", "resume": "yes"},
    "setup.game": {"switch": "game"},
    "setup.players": {
        "next": "done",
        "resume": "done",
        "join": "names",
        "leave": "remove",
        "new_game": "back",
    },
    "setup.lesson": {"rules": "yes", "next": "no", "resume": "no", "skip": "no"},
    "punk.objection_asked": {"yes": "object", "no": "pass", "next": "pass", "resume": "pass"},
}

# Intents of different phases that are worded alike, so that each learns from the others' examples.
WORDED_ALIKE = (
    (("punk.pick", "client"), ("punk.choice", "choose"), ("punk.tips", "tip")),
    (("punk.pick", "any"), ("punk.traits", "any")),
    (("punk.objection", "consequences"), ("punk.tips", "consequences")),
)


def synonyms_in(phases: Sequence[str]) -> dict[str, str]:
    found = {} if "common.paused" in phases else {"resume": "next"}
    for phase in reversed(phases):
        found |= _BY_PHASE.get(phase, {})
    return found
