"""The key that names a client's portrait. It holds no text of a card, and nothing about a hidden trait."""

import re
import zlib

from msgspec import Struct

from host.engine.barometer import TEMPERS, WORLDS, Profile
from host.engine.clients import TRAITS, Sex, TraitName

# The sex, a hash of the name, and a mark for each trait: its kind's number, "o" for other, "x" if hidden.
KEY = re.compile(r"[wm][0-9a-f]{8}[0-9x][0-9ox][0-5ox]{2}[0-9ox]{2}")
OTHER = "other"  # a known trait that fits no world or temper

_DECADES = tuple(str(age) for age in range(0, 100, 10))
_KINDS = dict(zip(TRAITS, (_DECADES, WORLDS, TEMPERS, TEMPERS, WORLDS, WORLDS), strict=True))


class Sitter(Struct, frozen=True):
    """All that a portrait is drawn from."""

    sex: Sex
    seed: int
    kinds: dict[TraitName, str]  # of the known traits; the age's is its decade, such as "40"


def portrait_key(name: str, sex: Sex, known: Profile) -> str:
    marks = "".join(_mark(trait, known) for trait in TRAITS)
    return f"{sex[0]}{zlib.crc32(name.encode(errors='replace')):08x}{marks}"


def _mark(name: TraitName, known: Profile) -> str:
    if name not in known:
        return "x"
    if name == "age":
        return str(min(int(known[name].text) // 10, 9))
    return str(_KINDS[name].index(known[name].kind)) if known[name].kind in _KINDS[name] else "o"


def sitter_of(key: str) -> Sitter:
    marks = {name: mark for name, mark in zip(TRAITS, key[9:], strict=True) if mark != "x"}
    kinds = {name: OTHER if mark == "o" else _KINDS[name][int(mark)] for name, mark in marks.items()}
    return Sitter("woman" if key[0] == "w" else "man", int(key[1:9], 16), kinds)
