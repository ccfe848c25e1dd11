"""Learns how each player sounds from the words that were surely theirs. It lives in memory only."""

import math
from collections import deque
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations
from statistics import mean, median
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from host.hearing import Voiceprint

Whose = Literal["theirs", "another's", "background"]
Sides = Mapping[str, Collection[str]]  # each team's people; a person who plays alone is a side too
_Timbres = NDArray[np.float64]  # a row for each word

_KEPT = 16  # words of each player
_ALL_KEPT = 12 * _KEPT
_ENOUGH = 3  # to know a voice; a word's likeness is that to as many of them, so a team may have several
_CLEARLY = 0.17  # the lead in likeness that makes a word clearly one player's
_WELL_KNOWN = 8  # words; with fewer, it takes more of a lead
_DISTINCT = 0.12  # the mean difference between players from which they are several people
_FAMILIAR = 0.3  # the likeness from which a soft word is still a player's
_SOFTER = 5.0  # decibels below the table's usual word


def each_alone(people: Iterable[str]) -> Sides:
    return dict.fromkeys(people, ())


class Voices:
    def __init__(self) -> None:
        self._words: deque[tuple[str, Voiceprint]] = deque(maxlen=_ALL_KEPT)

    def learn(self, name: str, voice: Voiceprint | None) -> None:
        if voice:
            self._words.append((name, voice))

    def forget(self, voice: Voiceprint | None) -> None:
        """The table has said that this word was not the player's after all."""
        self._words = deque((it for it in self._words if it[1] is not voice), _ALL_KEPT)

    def rename(self, old: str, new: str) -> None:
        self._words = deque(((new if it == old else it, voice) for it, voice in self._words), _ALL_KEPT)

    def speaker(self, voice: Voiceprint | None, among: Sides) -> str | None:
        """Only if every one of them is known, and one is clearly the likeliest."""
        known = self._known(among)
        if voice is None or len(known) < max(len(among), 2):
            return None
        *_, second, first = sorted(known, key=lambda it: _likeness(voice, known[it]))
        return first if _is_clearly(voice, first, second, known) else None

    def whose(self, voice: Voiceprint | None, name: str, among: Sides) -> Whose:
        """In doubt, a word is that of the player who was to speak."""
        known, levels = self._known(among), [it.decibels for _, it in self._words]
        if voice is None or len(levels) < _ENOUGH:
            return "theirs"
        usual = min(median(levels), median([it.decibels for who, it in self._words if who == name] or levels))
        is_familiar = name in known and _likeness(voice, known[name]) >= _FAMILIAR
        if voice.decibels < usual - _SOFTER and not is_familiar:
            return "background"
        is_anothers = name in known and any(_is_clearly(voice, other, name, known) for other in known)
        return "another's" if is_anothers else "theirs"

    def _known(self, among: Sides) -> dict[str, _Timbres]:
        heard = {
            side: [it.timbre for who, it in self._words if who == side or who in people][-_KEPT:]
            for side, people in among.items()
        }
        return {name: np.array(timbres) for name, timbres in heard.items() if len(timbres) >= _ENOUGH}


def _likeness(voice: Voiceprint, words: _Timbres) -> float:
    return float(np.sort(words @ voice.timbre)[-_ENOUGH:].mean())


def _is_clearly(voice: Voiceprint, name: str, rather_than: str, known: dict[str, _Timbres]) -> bool:
    """Where one person speaks for several names, a word is like one of them only by chance."""
    one, other = known[name], known[rather_than]
    needed = _CLEARLY * math.sqrt(max(1, _WELL_KNOWN / len(other)))
    if _likeness(voice, one) - _likeness(voice, other) < needed:
        return False
    at_the_table = mean(_difference(*pair) for pair in combinations(known.values(), 2))
    return at_the_table >= _DISTINCT and _difference(one, other) >= _DISTINCT / 2


def _difference(one: _Timbres, other: _Timbres) -> float:
    """How much more two players' words are like their own than like each other's."""
    own = (((it @ it.T).sum() - len(it)) / (len(it) * (len(it) - 1)) for it in (one, other))
    return float(sum(own) / 2 - (one @ other.T).mean())
